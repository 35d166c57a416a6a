//! The critic, set against known games and against games with a planted fault.

use serde_json::{Value, json};

use super::{game, known};
use crate::game::{Game, known};
use crate::playtest::{Playtest, Reason};

fn reasons(game: &Game) -> Vec<(Reason, u8)> {
    Playtest::of(game)
        .verdict(game, &mut |_| {})
        .reasons
        .iter()
        .map(|rejection| (rejection.reason, rejection.players))
        .collect()
}

fn fails(reason: Reason, family: &str, changes: Value) {
    assert_eq!(reasons(&game(family, changes)).first().map(|first| first.0), Some(reason));
}

#[test]
fn every_example_file_is_a_known_game_in_its_usual_layout() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/games")).unwrap();
    let texts: Vec<String> = files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    assert_eq!(texts.len(), known::games().len());
    texts.iter().for_each(|text| assert_eq!(&Game::from_json(text).unwrap().to_json(), text));
}

#[test]
fn the_classics_pass() {
    for name in
        ["Hearts", "Oh Hell", "Whist", "President", "Rummy", "Crazy Eights", "Spades", "Euchre", "Briscola", "Scopa"]
    {
        // At six, President's eldest wins nearly twice a fair share of matches.
        assert!(reasons(known(name)).iter().all(|&(_, players)| (name, players) == ("President", 6)), "{name}");
    }
}

#[test]
fn broken_games_are_rejected_for_what_is_broken() {
    let tricks = json!({"count": "tricks", "then": {"each": 1}});
    fails(Reason::CardsDoNotGoRound, "trick", json!({"deal": {"hand": 18}}));
    fails(Reason::CardsDoNotGoRound, "trick", json!({"deal": {"hand": "all"}}));
    fails(Reason::NoLegalMove, "trick", json!({"before": [{"pass": {"cards": 8, "to": "left"}}]}));
    fails(Reason::MatchDoesNotEnd, "trick", json!({"end": {"floor": -10}}));
    fails(
        Reason::NoWinner,
        "trick",
        json!({"score": [{"count": "tricks", "if": {"at-most": 9}, "then": {"points": 1}}]}),
    );
    fails(Reason::SeatNeverWins, "climbing", json!({"deal": {"hand": 1}, "end": {"deals": 1}}));
    fails(
        Reason::Standstill,
        "trick",
        json!({"score": [{"count": {"captured": "QS"}, "then": {"each": 1}}], "end": {"deals": 40}}),
    );
    fails(
        Reason::IdleRule,
        "trick",
        json!({"score": [tricks, {"count": "tricks", "if": {"exactly": 9}, "then": {"points": 5}}]}),
    );
    fails(Reason::MostlyBlocked, "melding", json!({"deal": {"hand": 16}}));
}

#[test]
fn dull_games_are_rejected_for_what_is_dull() {
    let (tricks, follow) = (json!({"count": "tricks", "then": {"each": 1}}), json!([{"must": "follow-suit"}]));
    fails(Reason::FewChoices, "trick", json!({"deal": {"hand": 1}, "end": {"deals": 13}}));
    // With one long deal and nothing else to choose between, the seat that names trumps has it all its own way.
    let namer = json!([{"exchange": 8}, {"name-trumps": {"by": "eldest"}}]);
    fails(
        Reason::UnfairSeat,
        "trick",
        json!({"pack": {"double": true}, "deal": {"hand": 32}, "before": namer, "duties": follow, "end": {"deals": 1}}),
    );
    let ace = json!([tricks, {"count": {"captured": "AS"}, "then": {"each": 50}}]);
    fails(
        Reason::OneCardDecides,
        "trick",
        json!({"players": [4], "deal": {"hand": 13}, "play": {"trumps": "spades"}, "duties": follow, "score": ace}),
    );
    let doubled = json!([tricks, {"count": "tricks", "then": {"each": 2}}]);
    fails(Reason::IdleTwist, "trick", json!({"duties": follow, "score": doubled, "twists": {"object": "score 2"}}));
    fails(Reason::TooShort, "trick", json!({"duties": follow, "end": {"deals": 1}}));
    fails(Reason::TooLong, "trick", json!({"duties": follow, "end": {"deals": 40}, "deal": {"hand": 13}}));
}

#[test]
fn seats_are_taken_to_be_alike_only_if_the_rules_make_them_so() {
    let is_alike = |family: &str, changes: Value| {
        let game = game(family, changes);
        game.treats_seats_alike(game.engine(3).setup())
    };
    assert!(is_alike("trick", json!({})) && is_alike("climbing", json!({"end": {"deals": "one-each"}})));
    for (family, changes) in [
        ("trick", json!({"end": {"deals": 7}})),
        ("trick", json!({"end": {"deals": 6, "target": 10}})),
        ("trick", json!({"end": {"deals": 6, "tie": "starter"}})),
        ("trick", json!({"play": {"trumps": "rotating"}})),
        ("trick", json!({"before": [{"name-trumps": {"by": "behind"}}]})),
        ("trick", json!({"before": [{"pass": {"cards": 1, "to": ["left", "right"]}}]})),
        ("climbing", json!({"first": "winner"})),
        ("melding", json!({"play": {"opening": "alternate"}})),
    ] {
        assert!(!is_alike(family, changes.clone()), "{changes}");
    }
}

#[test]
fn a_limit_is_set_near_what_a_careless_player_collects() {
    let line = json!({"count": {"captured": "any"}, "if": {"at-most": 1}, "then": {"each": 1}});
    let candidate = game("trick", json!({"deal": {"hand": 10}, "score": [line]}));
    let fitted = crate::playtest::fitted(&candidate, &mut crate::cards::Chance::new(0, "")).unwrap();
    assert_eq!(fitted.to_value()["score"][0]["if"], json!({"at-most": 11}));
}

#[test]
fn a_ban_on_runs_is_not_idle_for_want_of_runs() {
    let sets_only = game("melding", json!({"wild": "2", "play": {"runs": "none", "restock": true}}));
    assert!(Playtest::of(&sets_only).is_sound(&sets_only));
}

#[test]
fn a_known_game_with_new_numbers_is_too_near_it() {
    let file = known("Oh Hell").to_json().replace("\"points\": 10", "\"points\": 7").replace("Oh Hell", "Mine");
    assert_eq!(Game::from_json(&file).unwrap().too_near().map(Game::name), Some("Oh Hell"));
    assert_eq!(game("trick", json!({"play": {"winner": "second", "next-lead": "left"}})).too_near(), None);
}
