//! A rule is open to each family that offers what it needs, and to no other.

use serde_json::{Value, json};

use super::game;
use crate::game::{BadFile, Family, Game};
use crate::render::Templates;
use crate::rules::Flaw;
use crate::{Player, Simulation, book};

/// Why a family's plain game cannot count something, if it cannot.
fn flaw(family: &str, count: Value) -> Option<Flaw> {
    let mut file = game(family, json!({})).to_value();
    file["score"] = json!([{"count": count, "then": {"each": 1}}]);
    match Game::from_value(file) {
        Err(BadFile::Flaw(flaw)) => Some(flaw),
        other => other.map(|_| None).unwrap(),
    }
}

#[test]
fn a_count_of_captured_cards_is_open_wherever_cards_are_captured() {
    for family in ["trick", "climbing", "duel"] {
        assert_eq!(flaw(family, json!("shortest-suit")), None);
    }
    let family = "placement";
    assert_eq!(flaw(family, json!("shortest-suit")), Some(Flaw::Meaningless { word: "shortest-suit".into(), family }));
    for family in ["melding", "matching", "voting"] {
        assert!(flaw(family, json!("shortest-suit")).is_some(), "{family} captures nothing unless it says how");
    }
}

#[test]
fn a_familys_own_count_is_its_alone_and_is_written_one_way() {
    let first_line = |flaw: Flaw| Some(Flaw::Listed(crate::rules::Section::Score, 0, Box::new(flaw)));
    assert_eq!(flaw("voting", json!("lost-votes")), None);
    assert_eq!(
        flaw("trick", json!("lost-votes")),
        first_line(Flaw::Meaningless { word: "lost-votes".into(), family: "trick" })
    );
    assert_eq!(flaw("voting", json!("met")), first_line(Flaw::CardsWanted("met")));
    assert_eq!(flaw("voting", json!({"lost-votes": "any"})), first_line(Flaw::CardsUnwanted("lost-votes")));
    assert!(flaw("voting", json!("lost-vote")).unwrap().to_string().ends_with("(did you mean `lost-votes`?)"));
}

/// No grammar pairs these rules with these families.
#[test]
fn a_rule_is_played_and_told_in_a_family_that_merely_offers_enough() {
    let staked = |when: Value, line: Value| json!({"before": [{"auction": {"top": 3}}], "powers": [{"when": when, "then": "double-stake"}], "score": [line]});
    let (most, out) =
        (json!({"count": "tricks", "if": "most", "then": "stake"}), json!({"if": "out", "then": "stake"}));
    let needed = |when: Value| json!({"powers": [{"when": when, "then": "skip"}], "score": [{"if": "out", "then": {"points": 1}}], "end": {"target": 5}});
    let runs = json!({"play": {"replace": true}, "score": [{"count": "longest-run", "then": {"each": 1}}]});
    for (family, changes, words) in [
        ("voting", runs, "longest sequence"),
        ("trick", staked(json!({"played": "7"}), most), "the stake doubles"),
        ("melding", staked(json!({"discarded": "7"}), out.clone()), "the stake doubles"),
        ("matching", staked(json!({"played": "7"}), out), "the stake doubles"),
        ("climbing", needed(json!({"played": "needed-rank"})), "of your own rank"),
        ("melding", needed(json!({"discarded": "needed-rank"})), "of your own rank"),
    ] {
        let game = game(family, changes);
        let text = Templates::built_in().rules(&game).unwrap();
        assert!(text.contains(words), "{text}");
        let summary = game.simulate(&Simulation { bots: vec![Player::Novice], ..Simulation::new(1) }, None).unwrap();
        assert!(
            summary.unfinished == 0 && summary.wins.iter().all(|&wins| wins < summary.matches),
            "{family}: {summary:?}"
        );
    }
}

#[test]
fn the_keys_of_play_are_listed_as_a_rule_file_has_them() {
    let mut families = Family::ALL.to_vec();
    for game in book::samples(2, 400) {
        let (file, named) = (game.to_value(), game.clauses());
        let keys = file["play"].as_object().into_iter().flatten().map(|(key, _)| format!("play {key}"));
        assert!(keys.eq(named.iter().map(ToString::to_string).filter(|name| name.starts_with("play"))), "{file}");
        families.retain(|&family| family != game.family());
    }
    assert_eq!(families, []);
}
