//! The whole vocabulary as a list, such as `effect skip` or `trick winner second`, to check coverage against.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::book;
use crate::game::{Family, Game};
use crate::rules::{Class, Count, word};

/// Where each kind of word stands in a rule file. `*` is every item of a list, or the one item without brackets.
const PLACES: [(&str, &str); 22] = [
    ("pack", "pack/>"),
    ("kind", "pack/kind"),
    ("ranking", "pack/ranking"),
    ("sides", "sides"),
    ("deal", "deal/>"),
    ("hand", "deal/hand"),
    ("changes", "deal/changes"),
    ("widow", "deal/widow"),
    ("first", "first"),
    ("step", "before/*"),
    ("must", "duties/*/must"),
    ("moment", "duties/*/on"),
    ("event", "powers/*/when"),
    ("effect", "powers/*/then"),
    ("count", "score/*/count"),
    ("test", "score/*/if/*"),
    ("reward", "score/*/then/*"),
    ("end", "end/>"),
    ("deals", "end/deals"),
    ("tie", "end/tie"),
    ("rob", "before/*/rob"),
    ("blind", "before/*/blind-forecast"),
];

/// What a rule file says by leaving a key out, and words that only head others.
const UNSAID: [&str; 11] = [
    "kind standard",
    "ranking ace-high",
    "sides alone",
    "first eldest",
    "moment always",
    "tie shared",
    "pack kind",
    "pack ranking",
    "deal hand",
    "deal changes",
    "end tie",
];

fn words_at(value: &Value, path: &[&str]) -> Vec<String> {
    match (path, value) {
        (_, Value::Null) => Vec::new(),
        ([], _) => vec![word(value)],
        ([">"], _) => value.as_object().unwrap().keys().cloned().collect(),
        (["*", rest @ ..], Value::Array(items)) => items.iter().flat_map(|item| words_at(item, rest)).collect(),
        (["*", rest @ ..], _) => words_at(value, rest),
        ([key, rest @ ..], _) => words_at(&value[key], rest),
    }
}

/// The words that a place will take, read from the complaint about one that it will not.
fn accepted(family: Family, path: &[&str]) -> Vec<String> {
    let probe = path.iter().rev().fold(json!("?"), |inner, &key| match key {
        ">" => json!({"?": 0}),
        "*" => json!([inner]),
        key => json!({key: inner}),
    });
    let mut file = probe;
    let rest = json!({"format": 1, "name": "x", "family": family, "players": [3], "deal": {"hand": 7}, "score": [], "end": {}});
    rest.as_object()
        .unwrap()
        .iter()
        .for_each(|(key, value)| _ = file.as_object_mut().unwrap().entry(key).or_insert(value.clone()));
    let complaint = Game::from_value(file).unwrap_err().to_string();
    let words = complaint.split('`').skip(1).step_by(2).filter(|word| *word != "?");
    if complaint.contains("is not a") { Vec::new() } else { words.map(str::to_owned).collect() }
}

pub(super) fn all() -> BTreeSet<String> {
    let mut rules = BTreeSet::new();
    for (kind, path) in PLACES {
        let own = Family::ALL.iter().flat_map(|family| family.own_counts()).map(|count| count.word);
        let words = match kind {
            "count" => Count::shared_words().iter().copied().chain(own).map(str::to_owned).collect(),
            _ => accepted(Family::Trick, &path.split('/').collect::<Vec<_>>()),
        };
        assert!(!words.is_empty(), "nothing is known of {path}");
        rules.extend(words.iter().map(|word| format!("{kind} {word}")));
    }
    rules.extend(accepted(Family::Voting, &["play", "aims", "any"]).iter().map(|word| format!("aim {word}")));
    rules.extend(["held", "melded", "marked"].map(|cards| format!("among {cards}")));
    rules.extend(Class::WORDS.map(|(_, word)| format!("cards {word}")));
    rules.extend(["cards trump-J", "cards colour-J"].map(String::from));
    for &family in Family::ALL {
        for (key, default) in family.defaults().as_object().unwrap() {
            let named = if ["supreme", "not-last", "keepers"].contains(&key.as_str()) {
                Vec::new()
            } else {
                accepted(family, &["play", key])
            };
            rules.extend(named.is_empty().then(|| format!("{family} {key}")));
            rules.extend(named.iter().filter(|word| default != *word).map(|word| format!("{family} {key} {word}")));
        }
    }
    // Climbing refuses this one.
    rules.retain(|rule| !UNSAID.contains(&rule.as_str()) && rule != "climbing until last-turns");
    rules
}

pub(super) fn used_in(game: &Game) -> BTreeSet<String> {
    let (file, family) = (game.to_value(), game.family());
    let at = |(kind, path): (&'static str, &str)| {
        words_at(&file, &path.split('/').collect::<Vec<_>>()).into_iter().map(move |word| format!("{kind} {word}"))
    };
    let play = file["play"].as_object().into_iter().flatten();
    let play = play.flat_map(|(key, value)| [format!("{family} {key}"), format!("{family} {key} {}", word(value))]);
    PLACES
        .into_iter()
        .chain([("among", "score/*/among")])
        .flat_map(at)
        .chain(play)
        .chain(file["play"]["aims"].as_object().into_iter().flatten().map(|(_, aim)| format!("aim {}", word(aim))))
        .chain(game.rules.classes().into_iter().map(|class| format!("cards {class}")))
        .collect()
}

/// Tiles are left to rule files, since the book is for people who have a pack.
fn missing_from(mut games: impl Iterator<Item = Game>) -> BTreeSet<String> {
    let mut missing = &all() - &BTreeSet::from(["pack tiles".to_owned()]);
    while let Some(game) = games.next().filter(|_| !missing.is_empty()) {
        used_in(&game).iter().for_each(|rule| _ = missing.remove(rule));
    }
    missing
}

#[test]
fn the_reference_gives_every_rule_in_its_json_form() {
    let reference = include_str!("../../docs/rules.md");
    let is_listed = |rule: &String| {
        let (family, words) = rule.split_once(' ').unwrap();
        let own_section = reference
            .split("\n## ")
            .find(|section| section.to_lowercase().starts_with(family) && family.parse::<Family>().is_ok());
        let rows =
            own_section.unwrap_or(reference).lines().filter_map(|row| row.strip_prefix("| `")?.split(" | ").next());
        rows.into_iter().any(|form| words.split(' ').all(|word| form.contains(&format!("\"{word}\""))))
    };
    assert_eq!(all().into_iter().filter(|rule| !is_listed(rule)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_games_that_tests_sample_have_every_rule() {
    assert_eq!(missing_from(book::samples(1, 250_000)), BTreeSet::new());
}
