//! Whole deals, and what the table shows of them.

use serde_json::{Value, json};

use super::Cafe;
use super::driver::{ENTER, TAB};
use crate::{known, one_of_each};

/// Games in which cards are picked from the table, set apart and banked.
const WITH_SPOILS: [&str; 3] = [
    "13V1Z-XXNBW-AW4SS-FZW6F-XD5W2-1WC99",
    "12KXZ-BQPNF-JY2CM-QZY2Z-YPJY1-0Y4DJ",
    "130NN-TEPBT-PS0A2-NWDXC-21B8Q-R43RN-9H",
];
const DUEL: &str = "15CXJ-XFBZG-BHKNB-BT4YD-YQZX0-KYFZ4-YPQF9-F08FR-ZVB";
/// What to tap next, the likeliest to end a turn first.
const NEXT: [&str; 4] = [
    "#moves:has([data-key='put back']) .chief",
    "#cloth .usable:not([aria-pressed=true])",
    ":is(#hand, #tray) .usable[aria-pressed=false]",
    "#moves .chief",
];

impl Cafe {
    fn deal(&self, code: &str) {
        self.open(code, "play");
        self.page.value("void (Math.random = () => 0.25, document.querySelector('#sit').bot.value = 'novice')");
        self.page.tap("#sit button");
    }

    fn tap_until(&self, selector: &str) {
        let wanted = json!([["#notice:not([hidden])", selector].as_slice(), &NEXT].concat());
        for _ in 0..1000 {
            match self.page.value(&format!("{wanted}.findIndex((it) => document.querySelector(it))")).as_i64().unwrap()
            {
                1 => return,
                next @ 2.. => self.page.tap(NEXT[next as usize - 2]),
                _ => break,
            }
        }
        panic!("no {selector} in {}", self.page.text("body"));
    }

    /// Taps through a deal, which must end on its score as the server has it, and wait there even through a reload.
    fn tap_through(&self, code: &str) {
        self.deal(code);
        self.tap_until("#score-of-deal");
        let record = self.kept(&format!("match {code}"))["match"].take();
        let view = self.server.ask("view", &json!({"match": record, "seat": 0}));
        let mine = self.page.text("#score-of-deal tfoot td");
        assert_eq!(
            mine.trim_start_matches('\u{2212}'),
            view["deals"][0]["scores"][0].as_i64().unwrap().abs().to_string()
        );
        let table = self.page.text("#view");
        self.open(code, "play");
        assert_eq!(self.page.text("#view"), table, "{code}");
    }
}

#[test]
#[ignore = "needs chromedriver"]
fn a_deal_of_each_family_is_played_by_tapping() {
    let cafe = Cafe::start();
    for (name, _) in one_of_each() {
        // Tile Election's one deal is a whole game, of some hundreds of taps, unless its goal is brought nearer.
        let rules = std::fs::read_to_string(format!("examples/games/{name}.json")).unwrap();
        cafe.tap_through(&hyloe::Game::from_json(&rules.replace("\"goal\": 5", "\"goal\": 2")).unwrap().code());
    }
}

#[test]
#[ignore = "needs chromedriver"]
fn so_are_the_classics_and_games_with_spoils() {
    let cafe = Cafe::start();
    for name in ["euchre", "briscola", "spades"] {
        cafe.tap_through(&known(name).code());
    }
    assert!(cafe.page.text(".seat.n").contains("your partner"));
    WITH_SPOILS.iter().for_each(|code| cafe.tap_through(code));
}

#[test]
#[ignore = "needs chromedriver"]
fn captures_are_seen_in_play_and_a_scored_deal_can_be_looked_at_later() {
    let cafe = Cafe::start();
    cafe.deal(DUEL);
    cafe.tap_until(".captures");
    assert_eq!(cafe.page.count("#score-of-deal"), 0);
    cafe.tap_until("#score-of-deal");
    let end = cafe.page.text("#view");
    cafe.page.pause();
    cafe.page.tap("[data-key=next]");
    cafe.open(DUEL, "play");
    assert!(cafe.page.text("#status").contains("deal 2"));
    cafe.page.tap("#show-history");
    cafe.page.tap("#story button");
    assert_eq!(cafe.page.text("#view"), end);
}

#[test]
#[ignore = "needs chromedriver"]
fn the_bots_move_one_at_a_time_until_they_are_skipped() {
    let cafe = Cafe::start();
    cafe.keep("options", &json!({"beat": 600_000, "order": 0}));
    cafe.sit("agram", 3);
    cafe.play_a_card();
    assert_eq!((cafe.page.count(".played .card"), cafe.page.text("#prompt")), (1, "It is Bela's turn.".into()));
    cafe.page.tap("#skip");
    assert!(cafe.page.text("#prompt").starts_with("Your turn"));
}

#[test]
#[ignore = "needs chromedriver"]
fn a_card_is_played_by_the_keyboard_alone() {
    let cafe = Cafe::start();
    let code = cafe.sit("agram", 3);
    let is_on_a_card = |_: &u8| {
        cafe.page.press(TAB);
        cafe.page.count("#hand :focus") == 1
    };
    (0..12).find(is_on_a_card).expect("the hand is never reached");
    let card = cafe.page.value("document.activeElement.value");
    [ENTER; 2].iter().for_each(|key| cafe.page.press(key));
    assert_eq!(cafe.my_moves(&code), [format!("play {}", card.as_str().unwrap())]);
    assert_eq!(cafe.page.count("#dock :focus"), 1);
}

#[test]
#[ignore = "needs chromedriver"]
fn the_matches_and_pads_of_the_first_release_open() {
    let (cafe, fixtures) = (Cafe::start(), include_str!("../../data/format-1/matches.jsonl").lines().map(crate::json));
    // That page drew its seeds from a million. Larger ones came through the routes alone.
    let is_the_pages = |stored: &Value| stored["match"]["seed"].as_u64().unwrap() < 1_000_000;
    let stored = Vec::from_iter(fixtures.filter(|stored| stored["turn"] == 0).filter(is_the_pages));
    let code = |stored: &Value| stored["match"]["code"].as_str().unwrap().to_owned();
    for stored in &stored {
        cafe.keep(
            &format!("match {}", code(stored)),
            &json!({"match": stored["match"], "bot": "practised", "mine": []}),
        );
    }
    let whist = known("whist").code();
    cafe.keep(&format!("match {whist}"), &Value::Null);
    cafe.keep(&format!("scores {whist}"), &json!({"players": 4, "names": [null, "Them"], "deals": [[2, 0], [0, 5]]}));
    cafe.page.open(&cafe.server.url);
    assert_eq!([cafe.page.count("#playing li"), cafe.page.count("#others li")], [3, 1]);
    cafe.page.tap("#others .resume");
    assert_eq!(cafe.page.text("#verdict"), "Them wins the game.");
    for stored in &stored {
        cafe.open(&code(stored), "play");
        let mut held = stored["hands"][0].as_array().unwrap().clone();
        held.sort_by_key(Value::to_string);
        assert_eq!(
            cafe.page.value("[...document.querySelectorAll('#hand .face')].map((it) => it.value).sort()"),
            json!(held)
        );
        assert!(cafe.page.text(".mine .total").ends_with(&stored["totals"][0].as_i64().unwrap().abs().to_string()));
        assert_eq!(cafe.kept(&format!("match {}", code(stored)))["match"], stored["match"]);
    }
}
