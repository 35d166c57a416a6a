//! `hyloe compare`

use serde_json::{Value, json};
use tempfile::tempdir;

use super::{file, json, refused, stdout};

fn rules(changes: &Value) -> String {
    let mut rules = json!({
        "format": 1, "name": "Plain", "family": "trick", "players": [3], "deal": {"hand": 5}, "play": {"trumps": "spades"},
        "duties": [{"must": "follow-suit"}], "score": [{"count": "tricks", "then": {"each": 1}}], "end": {"deals": 3},
    });
    changes.as_object().unwrap().iter().for_each(|(key, value)| rules[key] = value.clone());
    rules.to_string()
}

/// What `run` makes of the command that compares the plain game with a changed one.
fn compared<T>(changes: &Value, flags: &[&str], run: impl Fn(&[&str]) -> T) -> T {
    let folder = tempdir().unwrap();
    let files =
        [("plain.json", &json!({})), ("changed.json", changes)].map(|(name, it)| file(&folder, name, rules(it)));
    run(&[&["compare", &files[0], &files[1]], flags].concat())
}

#[test]
fn a_rule_that_does_nothing_measures_as_nothing() {
    let found = json(&compared(&json!({"before": [{"name-suit": {"by": "dealer"}}]}), &["--json"], stdout));
    assert_eq!(found["same_winners"]["value"], 1.0);
    for figure in found["figures"].as_array().unwrap() {
        // Naming a suit takes a moment, and is a choice.
        let takes_time = ["minutes", "choices"].contains(&figure["measure"].as_str().unwrap());
        assert_eq!((figure["differs"] == true, figure["change"]["value"] != 0.0), (takes_time, takes_time), "{figure}");
    }
}

#[test]
fn what_differs_is_said_in_words() {
    let text = compared(&json!({"name": "Long_*er*", "end": {"deals": 6}}), &[], stdout);
    assert!(text.starts_with("Plain and Long_*er*\n") && text.contains("Deals: up from 3.0 to 6.0."), "{text}");
    assert!(!text.contains("Moves that are choices:"), "{text}");
}

#[test]
fn games_that_cannot_sit_at_one_table_are_refused() {
    compared(&json!({"players": [4]}), &[], |args| refused(args, "no number of players in common"));
    compared(&json!({"players": [3, 4]}), &["--players", "4"], |args| refused(args, "Plain is for 3 players, not 4"));
    compared(&json!({"name": "Endless", "end": {"floor": -1}}), &[], |args| {
        refused(args, "Endless cannot be measured")
    });
}
