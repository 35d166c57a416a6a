//! Choosing among a saved book's games, and finding the way about a book.

use regex::Regex;
use serde_json::{Value, json};
use tempfile::tempdir;

use super::{file, json, refused, run, saved_book, stdout};

/// It is long enough to have indexes and the Apocrypha.
const LONG_BOOK: &str = "tests/data/format-1/book.json";

fn games_of(book: &str) -> Vec<Value> {
    json(book)["games"].as_array().unwrap().clone()
}

fn listed(book: &str, filters: &[&str]) -> Vec<Value> {
    json(&stdout(&[&["list", book, "--json"], filters].concat())).as_array().unwrap().clone()
}

/// The first two groups of each match.
fn pairs(pattern: &str, text: &str) -> Vec<(String, String)> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|it| (it[1].to_owned(), it[2].to_owned())).collect()
}

fn section<'t>(markdown: &'t str, heading: &str) -> &'t str {
    markdown.split_once(&format!("\n## {heading}\n")).unwrap().1.split("\n## ").next().unwrap()
}

#[test]
fn a_list_has_the_games_that_fit_under_the_books_numbers() {
    let is_quick_for_three =
        |table: &Value| table["players"] == 3 && table["minutes"]["value"].as_f64().unwrap() <= 20.0;
    let games = (1..).zip(games_of(&std::fs::read_to_string(LONG_BOOK).unwrap()));
    let fitting = games.filter(|(_, game)| game["report"]["tables"].as_array().unwrap().iter().any(is_quick_for_three));
    let fitting = Vec::from_iter(fitting.map(|(number, game)| json!([number, game["name"], game["code"]])));
    let filters = ["--players", "3", "--minutes", "20"];
    let list = listed(LONG_BOOK, &filters);
    assert!(fitting.len() > 1);
    assert_eq!(Vec::from_iter(list.iter().map(|it| json!([it["number"], it["name"], it["code"]]))), fitting);
    let lines = stdout(&[&["list", LONG_BOOK], &filters[..]].concat());
    assert_eq!(lines.lines().count(), list.len());
    for (line, game) in lines.lines().zip(&list) {
        assert!(
            ["name", "pack", "hook", "code"].iter().all(|key| line.contains(game[key].as_str().unwrap())),
            "{line}"
        );
    }
}

#[test]
fn an_easy_game_has_short_rules_and_no_bidding() {
    let (games, easy) = (games_of(&std::fs::read_to_string(LONG_BOOK).unwrap()), listed(LONG_BOOK, &["--easy"]));
    assert!((1..games.len() / 2).contains(&easy.len()), "{}", easy.len());
    for listing in easy {
        let game = &games[listing["number"].as_u64().unwrap() as usize - 1];
        let rules = game["text"]["rules"].as_str().unwrap();
        assert!(rules.split_whitespace().count() < 350, "{rules}");
        assert!(!["forecast", " bid", "partner", "multipl"].iter().any(|word| rules.contains(word)), "{rules}");
    }
}

#[test]
fn when_nothing_fits_a_list_is_empty_and_a_booklet_is_refused() {
    let filters = ["--family", "duel", "--players", "4"];
    let output = run(&[&["list", LONG_BOOK], &filters[..]].concat());
    let advice = "no game of this book fits; allow any family, or 2 players";
    assert!(output.status.success() && output.stdout.is_empty());
    assert_eq!(String::from_utf8_lossy(&output.stderr).trim(), advice);
    refused(&[&["render", LONG_BOOK], &filters[..]].concat(), advice);
}

#[test]
fn a_booklet_has_contents_of_its_own_and_no_link_that_leads_nowhere() {
    for filters in [["--family", "duel"], ["--players", "4"]] {
        let render = |format| stdout(&[&["render", LONG_BOOK, "--format", format], &filters[..]].concat());
        let (markdown, html, list) = (render("markdown"), render("html"), listed(LONG_BOOK, &filters));
        let names =
            Vec::from_iter((1..).zip(&list).map(|(n, it)| (format!("{n}"), it["name"].as_str().unwrap().into())));
        assert_eq!(pairs(r"(?m)^### (\w+)\. (.+)$", &markdown.replace('\\', "")), names);
        assert_eq!(pairs(r"\[(\d+)\. ([^\]]+)\]", &section(&markdown, "Contents").replace('\\', "")), names);
        assert!(markdown.contains(&format!("Chosen by `{}` from the 34 of", filters.join(" "))));
        for (_, anchor) in pairs(r##"(href)="#([^"]+)""##, &html) {
            assert!(html.contains(&format!("id=\"{anchor}\"")), "{filters:?}: {anchor}");
        }
        assert!(html.contains("<nav class=\"way-back\"><a href=\"#contents\">"));
    }
}

#[test]
fn a_booklet_answers_its_own_problems_and_can_be_saved_but_not_over_its_book() {
    let (folder, games) = (tempdir().unwrap(), games_of(saved_book()));
    let book = file(&folder, "book.json", saved_book());
    let family = games.iter().rfind(|game| game["text"]["answer"].is_string()).unwrap()["family"].as_str().unwrap();
    let booklet = stdout(&["render", &book, "--family", family, "--format", "markdown"]);
    let mut number = 0;
    for game in &games {
        number += usize::from(game["family"] == family);
        let Some(answer) = game["text"]["answer"].as_str() else { continue };
        let line = section(&booklet, "Answers").lines().find(|line| line.ends_with(answer));
        let is_numbered = line.map(|line| line.starts_with(&format!("**[{number}. ")));
        assert_eq!(is_numbered, (game["family"] == family).then_some(true));
    }
    let saved = file(&folder, "booklet.json", stdout(&["render", &book, "--family", family, "--format", "json"]));
    assert_eq!(stdout(&["render", &saved, "--format", "markdown"]), booklet);
    refused(&["render", &book, "--family", family, "-o", &book], "would destroy the saved book");
}

#[test]
fn the_index_by_length_has_every_game_under_the_time_that_its_entry_gives() {
    let markdown = stdout(&["render", LONG_BOOK, "--format", "markdown"]);
    let stated = pairs(r"(?s)\n### (\d+)\. .*?(\d+) minutes · ", &markdown);
    let headings = pairs(r"Up to (\d+) minutes(.*)", section(&markdown, "Index by length"));
    let under = |(minutes, links): (String, String)| {
        pairs(r"\[(\d+)\](.)", &links).into_iter().map(move |(number, _)| (number, minutes.clone()))
    };
    let mut indexed = Vec::from_iter(headings.into_iter().flat_map(under));
    indexed.sort_by_key(|(number, _)| number.parse::<usize>().unwrap());
    assert_eq!((stated.len(), indexed), (34, stated));
}
