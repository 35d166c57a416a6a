//! What was stored in format 1 still opens, and its games are still played by the same rules.
//!
//! If one of these fails, mend the program: the files are never rewritten.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{legal_move, legal_texts};
use crate::table::{Ending, Standing, Streams};
use crate::{Book, Family, Format, Game};

/// The `--seed` with which the deals were logged.
const SEED: u64 = 1;

fn stored(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/data/format-1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Each line has a game's `code`, its `rules` and the log of some `deals`.
fn records() -> Vec<Value> {
    stored("games.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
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
    assert_eq!(families.len(), 7);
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
fn a_saved_book_opens_whole() {
    let (text, file) = (stored("book.json"), serde_json::from_str::<Value>(&stored("book.json")).unwrap());
    let book = Book::from_json(&text).unwrap();
    let (printed, games) = (book.render(Format::Markdown).unwrap(), book.games());
    assert_eq!(games.len(), file["games"].as_array().unwrap().len());
    assert_eq!(games.map(Game::family).collect::<BTreeSet<_>>().len(), 7);
    for entry in file["games"].as_array().unwrap().iter().chain(file["apocrypha"].as_array().unwrap()) {
        let kept = [&entry["code"], &entry["text"]["rules"], &entry["text"]["notes"], &entry["rules_text"]];
        assert!(kept.into_iter().filter_map(Value::as_str).all(|it| printed.contains(it)), "{}", entry["name"]);
    }
}
