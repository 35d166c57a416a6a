//! Matches with a person in them: what is typed, what is refused and what is shown.

use serde_json::{Value, json};

use super::{game, known};
use crate::book::samples;
use crate::cards::Chance;
use crate::game::Game;
use crate::sitting::Sitting;
use crate::table::Bot;

/// What a text is taken for at the start of a match: a move, or the rule that refuses it.
fn read(game: &Game, texts: impl Fn(&[Value]) -> Vec<String>) -> Vec<String> {
    let engine = game.engine(game.players()[0]);
    let mut sitting = Sitting::new(game, engine.as_ref(), 1);
    let hand = sitting.view(0, 0, 0).unwrap()["hand"].take();
    let read = |text: String| {
        sitting.read_typed(&text).map_or_else(|refusal| refusal.rule, |made| made.text(&engine.setup().deck))
    };
    texts(hand.as_array().unwrap()).into_iter().map(read).collect()
}

#[test]
fn a_card_is_read_however_it_is_typed() {
    let typed =
        |_: &[Value]| ["qs", " Q\u{2660} ", "give QS", "queen of spades", "g qs", "13"].map(String::from).into();
    assert_eq!(read(known("Hearts"), typed), ["give QS"; 6]);
    let wrong = |_: &[Value]| ["2c", "99", "", "pass", "fiddlesticks"].map(String::from).into();
    assert_eq!(read(known("Hearts"), wrong), ["not-held", "unread", "unread", "before 1", "unread"]);
}

#[test]
fn a_pack_is_typed_in_its_own_words() {
    let latin = game("trick", json!({"players": [2], "pack": {"kind": "latin"}, "deal": {"hand": 20}}));
    let results = read(&latin, |_| ["kn cups", "kncu", "knight of cups", "QH", "7c"].map(String::from).into());
    assert!(["play QH", "not-held"].contains(&results[0].as_str()) && results[1..4].iter().all(|it| *it == results[0]));
    assert_eq!(results[4], "unclear-card");
}

#[test]
fn a_number_is_a_bid_where_there_is_bidding() {
    assert_eq!(read(known("Oh Hell"), |_| ["0", "3", "11"].map(String::from).into()), ["bid 0", "bid 3", "before 1"]);
}

#[test]
fn a_number_or_a_letter_is_a_rank_where_one_is_named() {
    let cheat = game("matching", json!({"play": {"bluff": "near"}}));
    assert_eq!(read(&cheat, |_| ["7", "Q", "ace"].map(String::from).into()), ["name 7", "name Q", "name A"]);
}

#[test]
fn a_duty_that_forbids_a_card_is_named_and_quoted() {
    let (engine, mut refused) = (known("Hearts").engine(4), std::collections::BTreeMap::new());
    let mut sitting = Sitting::new(known("Hearts"), engine.as_ref(), 3);
    while let Some(turn) = sitting.turn() {
        for card in sitting.view(turn, usize::MAX, usize::MAX).unwrap()["hand"].as_array().unwrap() {
            refused.extend(sitting.read_typed(card.as_str().unwrap()).err().map(|it| (it.rule, it.message)));
        }
        sitting.suggest(Bot::NOVICE).into_iter().for_each(|made| sitting.make(made));
    }
    assert_eq!(refused["duties 1"], "You must play a card of the suit led if you can.");
    assert!(refused["duties 3"].starts_with("Until a heart or the queen of spades has been played"));
    assert!(refused["opener"].starts_with("Whoever holds the 2 of clubs leads"));
}

#[test]
fn every_game_can_be_shown_and_every_refusal_has_words() {
    let verbs = crate::Templates::built_in().words["moves"].as_array().unwrap();
    for (seed, game) in (0..).zip(samples(9, 150)) {
        let (engine, mut chance) = (game.engine(game.players()[0]), Chance::new(seed, "attempts"));
        let mut sitting = Sitting::new(&game, engine.as_ref(), seed);
        while let Some(turn) = sitting.turn().filter(|_| sitting.progress().1 == 0) {
            if chance.one_in(3) {
                let view = sitting.view(turn, sitting.progress().0.saturating_sub(4), 0).unwrap();
                let (menu, hand) = (sitting.menu().unwrap(), view["hand"].as_array().unwrap());
                let screen = sitting.screen(turn, sitting.progress().0.saturating_sub(4), 0).unwrap();
                let cards: Vec<&str> = (0..chance.below(4)).filter_map(|_| chance.pick(hand)?.as_str()).collect();
                let attempt = format!("{} {}", chance.pick(verbs).unwrap().as_str().unwrap(), cards.join(" "));
                let message = sitting.read_logged(&attempt).err().map_or("Fine.".into(), |refusal| refusal.message);
                assert!(
                    message.ends_with('.') && !format!("{message}{screen}").contains(['{', '^']),
                    "{attempt}: {message}\n{screen}"
                );
                assert!(!message.contains("template") && !message.contains("null"), "{attempt}: {message}");
                for offer in menu.as_array().unwrap().iter().take(8) {
                    let by_key = sitting.read_typed(offer["key"].as_str().unwrap()).unwrap();
                    assert_eq!(sitting.read_logged(offer["move"].as_str().unwrap()).unwrap(), by_key);
                }
            }
            sitting.suggest(Bot::NOVICE).into_iter().for_each(|made| sitting.make(made));
        }
        let sheet = sitting.view(0, 0, 0).unwrap()["deals"][0].take();
        let lines = sheet["lines"].as_array().unwrap().iter().map(|line| &line["points"]).chain([&sheet["in_play"]]);
        assert_eq!(lines.map(|points| points[0].as_i64().unwrap()).sum::<i64>(), sheet["scores"][0]);
    }
}

#[test]
fn what_another_player_passes_is_not_shown() {
    let engine = known("Hearts").engine(4);
    let mut sitting = Sitting::new(known("Hearts"), engine.as_ref(), 1);
    (0..12).for_each(|_| sitting.suggest(Bot::NOVICE).into_iter().for_each(|made| sitting.make(made)));
    let events = sitting.view(1, 0, 0).unwrap()["events"].take();
    let mut received = Vec::new();
    for event in events.as_array().unwrap() {
        let mut parts = event["text"].as_str().unwrap().split("You receive");
        let is_hidden = !parts.next().unwrap().contains('[');
        assert_eq!((event["move"] == "give", is_hidden), (event["seat"] != 1, event["seat"] != 1), "{event}");
        received.extend(parts.map(|cards| cards.matches('[').count()));
    }
    assert_eq!(received, [3]);
}
