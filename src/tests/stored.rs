//! What each release stored still opens, and its games are still played by the same rules.
//!
//! If one of these fails, mend the program: the files are never rewritten.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Write;

use serde_json::{Value, json};

use super::{legal_move, legal_texts, vocabulary};
use crate::book::samples;
use crate::game::known;
use crate::table::{Ending, Standing, Streams};
use crate::{Book, Family, Format, Game, Simulation};

/// The `--seed` with which the deals were logged.
const SEED: u64 = 1;

/// The folders of `tests/data/`, the oldest first.
const RELEASES: [&str; 2] = ["format-1", "release-2"];

fn path(release: &str, name: &str) -> String {
    format!("{}/tests/data/{release}/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// Each line has a game's `code`, its `rules` and the log of some `deals`.
fn records_of(releases: &[&str]) -> Vec<Value> {
    let files = releases.iter().map(|release| std::fs::read_to_string(path(release, "games.jsonl")).unwrap());
    String::from_iter(files).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn records() -> Vec<Value> {
    records_of(&RELEASES)
}

fn words_lacking(records: &[Value]) -> BTreeSet<String> {
    let games = records.iter().map(|record| Game::from_code(record["code"].as_str().unwrap()).unwrap());
    &vocabulary::all() - &games.flat_map(|game| vocabulary::used_in(&game)).collect()
}

#[test]
fn every_word_is_in_a_stored_game() {
    assert_eq!(words_lacking(&records()), BTreeSet::new());
}

/// Not a test, but the way to store games for the last of the releases, with every word that the others lack.
#[test]
#[ignore = "writes to tests/data"]
fn store_the_new_words() {
    let (newest, earlier) = RELEASES.split_last().unwrap();
    let (mut lacking, mut file) =
        (words_lacking(&records_of(earlier)), File::create_new(path(newest, "games.jsonl")).unwrap());
    for game in known::games().iter().cloned().chain(samples(2, 400_000)) {
        let (words, mut log) = (vocabulary::used_in(&game), Vec::new());
        let simulation = Simulation { deals: 2, ..Simulation::new(SEED) };
        if !words.is_disjoint(&lacking) && game.simulate(&simulation, Some(&mut log)).is_ok_and(|it| it.unfinished == 0)
        {
            let deals: Vec<Value> =
                serde_json::Deserializer::from_slice(&log).into_iter().map(Result::unwrap).collect();
            writeln!(file, "{}", json!({"code": game.code(), "rules": game.to_value(), "deals": deals})).unwrap();
            lacking = &lacking - &words;
        }
        if lacking.is_empty() {
            break;
        }
    }
}

#[test]
fn codes_and_rule_files_of_every_family_open_as_the_same_games() {
    let mut families = BTreeSet::<Family>::new();
    for record in records() {
        let game = Game::from_code(record["code"].as_str().unwrap()).unwrap();
        let from_file = Game::from_json(&record["rules"].to_string()).unwrap();
        assert_eq!((game.name(), &game.rules, &game.play), (from_file.name(), &from_file.rules, &from_file.play));
        families.insert(game.family());
    }
    assert_eq!(families.len(), Family::ALL.len());
}

#[test]
fn logged_deals_replay_with_the_same_legal_moves_and_scores() {
    for record in records() {
        let game = Game::from_code(record["code"].as_str().unwrap()).unwrap();
        let deals = record["deals"].as_array().unwrap();
        let engine = game.engine(deals[0]["hands"].as_array().unwrap().len() as u8);
        let (setup, mut standing, mut streams) = (engine.setup(), Standing::default(), Streams::new(SEED, 0));
        for logged in deals {
            if logged["deal"] == 0 {
                (standing, streams) = (Standing::default(), Streams::new(SEED, logged["match"].as_u64().unwrap()));
            }
            let mut deal = engine.start(&standing, streams.shuffled(setup));
            for turn in logged["moves"].as_array().unwrap().iter().filter(|turn| turn["chance"].is_null()) {
                let mut legal: Vec<String> = serde_json::from_value(turn["legal"].clone()).unwrap();
                legal.sort();
                let offered = (json!(deal.table().open.turn), legal_texts(deal.as_mut()));
                assert_eq!(offered, (turn["seat"].clone(), legal), "{}", game.name());
                let made = legal_move(deal.as_mut(), turn["move"].as_str().unwrap()).unwrap();
                deal.make(made);
            }
            let winners: Vec<usize> = match standing.record(setup, &deal.outcome()) {
                Some(Ending::Won(winners)) => winners.iter().collect(),
                _ => Vec::new(),
            };
            let result = json!([deal.legal().len(), standing.totals[..setup.seats], winners]);
            assert_eq!(result, json!([0, logged["totals"], logged["winners"]]), "{}", game.name());
        }
    }
}

#[test]
fn saved_books_open_whole() {
    let families_in_each: [usize; RELEASES.len()] = [7, 6];
    for (release, families) in RELEASES.into_iter().zip(families_in_each) {
        let text = std::fs::read_to_string(path(release, "book.json")).unwrap();
        let (book, file) = (Book::from_json(&text).unwrap(), serde_json::from_str::<Value>(&text).unwrap());
        let (printed, saved) = (book.render(Format::Markdown).unwrap(), book.render(Format::Json).unwrap());
        let saved: Value = serde_json::from_str(&saved).unwrap();
        let texts =
            |book: &Value| Vec::from_iter(book["games"].as_array().unwrap().iter().map(|it| it["text"].clone()));
        assert_eq!(texts(&saved), texts(&file));
        assert_eq!(book.games().len(), file["games"].as_array().unwrap().len());
        assert_eq!(book.games().map(Game::family).collect::<BTreeSet<_>>().len(), families);
        for entry in file["games"].as_array().unwrap().iter().chain(file["apocrypha"].as_array().unwrap()) {
            let text = &entry["text"];
            // Only a chapter of several games has common rules, and so brief entries.
            let brief = text.get("brief").filter(|brief| printed.contains(brief.as_str().unwrap()));
            let rules = brief.unwrap_or(&text["rules"]);
            let kept = [&entry["code"], rules, &text["notes"], &entry["rules_text"]];
            assert!(kept.into_iter().filter_map(Value::as_str).all(|it| printed.contains(it)), "{}", entry["name"]);
        }
    }
}
