//! A value that does not fit its place, in a rule file or a saved book, is refused in the user's terms.

use regex::Regex;
use serde_json::{Value, json};

use crate::game::BadFile;
use crate::reading::{Fault, Place, Step, Wanted, read};
use crate::rules::Which;
use crate::{Book, Game};

const HEARTS: &str = include_str!("../../examples/games/hearts.json");
const BOOK: &str = include_str!("../../tests/data/format-1/book.json");

fn changed(pointer: &str, new: Value) -> String {
    let mut file: Value = serde_json::from_str(HEARTS).unwrap();
    let (outer, key) = pointer.rsplit_once('/').unwrap();
    match file.pointer_mut(outer).unwrap() {
        Value::Array(items) => items[key.parse::<usize>().unwrap()] = new,
        entries => entries[key] = new,
    }
    file.to_string()
}

fn fault(pointer: &str, new: Value) -> Fault {
    match Game::from_text(&changed(pointer, new)) {
        Err(BadFile::Misread(misread)) => misread.fault,
        other => panic!("{pointer}: {other:?}"),
    }
}

#[test]
fn a_number_out_of_range_is_given_the_range_that_the_game_allows() {
    for (pointer, new, least, most) in [
        ("/score/0/then", json!({"each": -129}), -128, 127),
        ("/score/0/then", json!([{"each": 1}, {"points": 1e30}]), -128, 127),
        ("/players/0", json!(-4), 2, 6),
        ("/pack", json!({"jokers": 256}), 0, 2),
        ("/deal/hand", json!(300), 1, 255),
        ("/end/deals", json!(1000), 1, 40),
        ("/end/floor", json!(-50_000), -32_768, -1),
    ] {
        assert_eq!(fault(pointer, new), Fault::OutOfRange { least, most }, "{pointer}");
    }
}

#[test]
fn a_value_of_the_wrong_kind_is_told_what_was_wanted() {
    for (pointer, new, wanted) in [
        ("/players", json!(4), Fault::Wrong(Wanted::List)),
        ("/players/0", json!(4.5), Fault::Wrong(Wanted::WholeNumber)),
        ("/deal", json!(13), Fault::Wrong(Wanted::Braces)),
        ("/deal", json!([13]), Fault::Wrong(Wanted::Braces)),
        ("/pack", json!({"double": "yes"}), Fault::Wrong(Wanted::Truth)),
        ("/pack", json!({"tiles": [[1, 2]]}), Fault::Length { least: 6, most: 6 }),
        ("/score/0/then", json!([]), Fault::Length { least: 1, most: 8 }),
        ("/score/0/then", json!("each"), Fault::Bare),
        ("/score/0/count", json!("held"), Fault::Bare),
        ("/score/0/then", json!({"each": 1, "points": 2}), Fault::NotOneRule),
        ("/score/0/count", json!({}), Fault::NotOneRule),
        ("/score/0/then", json!({"collect": true}), Fault::Wrong(Wanted::Nothing)),
        ("/deal", json!({}), Fault::MissingKey("hand")),
    ] {
        assert_eq!(fault(pointer, new), wanted, "{pointer}");
    }
}

#[test]
fn a_message_says_where_what_and_what_to_write() {
    for (pointer, new, wanted) in [
        (
            "/score/1/then",
            json!({"points": 200}),
            "score 2, then.points: 200 is out of range: write a whole number from -128 to 127",
        ),
        ("/end/floor", json!("-100"), "end.floor: write -100 without quotation marks"),
        ("/end/floor", json!(-100.0), "end.floor: -100.0 does not belong here: write the whole number -100"),
        ("/pack", json!({"without": ["2", 3]}), "pack.without 2: write 3 in quotation marks"),
        ("/deal/hand", json!("13"), "deal.hand: \"13\" is in quotation marks, so it is not a number: write a number"),
        ("/deal/hand", json!(6.5), "deal.hand: 6.5 is not written as a whole number: write a number of cards"),
        ("/deal/hand", json!("evnly"), "deal.hand: unknown word `evnly` (did you mean `evenly`?): write a number"),
        ("/deal/widdow", json!(2), "deal: unknown key `widdow` (did you mean `widow`?): write one of `hand`, "),
        ("/score/0/if", json!(["most", "evn"]), "score 1, if 2: unknown word `evn` (did you mean `even`?): write"),
        ("/score/0/count", json!({"held": "harts"}), "score 1, count.held: `harts` names no cards: write a suit"),
        ("/score/0/count", json!(3), "score 1, count: 3 does not belong here: write one count, such as `tricks`"),
        ("/values", json!({"queens": 1}), "values: `queens` names no cards"),
        ("/village", json!(-1), "village: -1 does not belong here: write the number of a built-in village"),
    ] {
        let message = Game::from_json(&changed(pointer, new)).unwrap_err().to_string();
        assert!(message.starts_with(&format!("line 1: {wanted}")), "{message}");
    }
}

#[test]
fn the_line_is_that_of_the_thing_at_fault_though_its_word_is_on_others() {
    let text = r#"{"format": 1, "name": "x", "family": "trick", "players": [4], "deal": {"hand": 13},
        "score": [{"count": "tricks", "then": {"each": 1}},
                  {"count": "tricks",
                   "THEN": {"each": 2}}],
        "end": {"deals": 3}}"#;
    for (old, new, line) in
        [("2}", "2.5}", 4), ("THEN", "each", 4), ("2}", "0}", 3), ("[4]", "[1]", 1), ("deals", "floor", 5)]
    {
        let message = Game::from_json(&text.replace(old, new)).unwrap_err().to_string();
        assert!(message.starts_with(&format!("line {line}: ")), "{message}");
    }
}

#[test]
fn a_long_or_noisy_word_is_quoted_short_and_quiet() {
    let word = format!("\u{1b}[2J{}", "a".repeat(5000));
    for pointer in ["/sides", "/family", "/wild", "/deal/hand", "/players", &format!("/{word}")] {
        let message = Game::from_json(&changed(pointer, json!(word))).unwrap_err().to_string();
        assert!(message.len() < 400 && !message.contains('\u{1b}'), "{message}");
    }
}

#[test]
fn the_odd_forms_of_format_1_are_still_read() {
    for (pointer, odd, usual) in [
        ("/deal", json!([13, null, null, null, null, null]), json!({"hand": 13})),
        ("/pack", json!([]), json!({})),
        ("/sides", json!({"alone": null}), json!("alone")),
        ("/deal/hand", json!({"all": null}), json!("all")),
        ("/deal", json!({"hand": 13, "widow": null}), json!({"hand": 13})),
    ] {
        assert_eq!(
            Game::from_text(&changed(pointer, odd)).unwrap(),
            Game::from_text(&changed(pointer, usual)).unwrap()
        );
    }
}

#[test]
fn one_or_many_is_read_alike_by_any_deserializer() {
    for cards in [json!("hearts"), json!(["hearts", "QS"]), json!([]), json!("harts")] {
        assert_eq!(serde_json::from_value::<Which>(cards.clone()).ok(), read(&cards).ok());
    }
}

/// Every place in some JSON, but only the first few items of a list.
fn places(value: &Value, most_items: usize) -> Vec<Place> {
    let inner: Vec<(Step, &Value)> = match value {
        Value::Object(entries) => entries.iter().map(|(key, value)| (key.as_str().into(), value)).collect(),
        Value::Array(items) => (0..most_items).map(Step::Item).zip(items).collect(),
        _ => Vec::new(),
    };
    let under =
        |(step, value): (Step, &Value)| places(value, most_items).into_iter().map(move |it| it.under(step.clone()));
    inner.into_iter().flat_map(under).chain([Place::default()]).collect()
}

/// Puts odd values at each of some places, and returns how many of the files were refused, all in plain words.
fn refusals(file: &Value, places: Vec<Place>, open: fn(&str) -> Option<crate::Error>) -> usize {
    let rust = r"\b([iuf](8|16|32|64|size)|struct|enum|variant|sequence|map|EOF|tuple|field|unit|integer|boolean|string|floating|invalid|expected|untagged)\b";
    let rust = Regex::new(rust).unwrap();
    let odd = json!([null, true, 1e12, 1.5, "7", "zz", [], [[]], ["zz", 1], {}, {"zz": 1}, {"any": 1, "zz": 2}]);
    let mut refused = 0;
    for place in places.iter().filter(|place| !place.0.is_empty()) {
        for new in odd.as_array().unwrap() {
            let mut file = file.clone();
            *place.find(&mut file).unwrap() = new.clone();
            let Some(message) = open(&file.to_string()).map(|why| why.to_string()) else { continue };
            // A report has a key, and a fishing game a way to catch, of the same name as one of Rust's.
            let others = message.replace("report.variant", "").replace("`sequence`", "");
            assert!(!rust.is_match(&others), "{new} at {place}: {message}");
            refused += 1;
        }
    }
    refused
}

#[test]
fn no_change_to_any_value_of_an_example_game_is_refused_in_rusts_words() {
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/games")).unwrap() {
        let file: Value = serde_json::from_str(&std::fs::read_to_string(entry.unwrap().path()).unwrap()).unwrap();
        assert!(refusals(&file, places(&file, usize::MAX), |text| Game::from_json(text).err()) > 100);
    }
}

/// The stored book, with one game and one of the Apocrypha, and hardly any prose.
fn small_book() -> Value {
    let mut book: Value = serde_json::from_str(BOOK).unwrap();
    ["games", "apocrypha"].iter().for_each(|list| book[list].as_array_mut().unwrap().truncate(1));
    (book["games"][0]["text"], book["apocrypha"][0]["rules_text"]) = (json!({"hook": "A game."}), json!(""));
    book["games"][0]["report"]["example"]["moves"].as_array_mut().unwrap().truncate(1);
    book
}

#[test]
fn no_change_to_any_value_of_a_saved_book_is_refused_in_rusts_words() {
    let book = small_book();
    assert!(refusals(&book, places(&book, 1), |text| Book::from_json(text).err()) > 500);
}

#[test]
fn a_saved_book_is_refused_with_the_line_and_the_place() {
    let text = format!("{:#}", small_book());
    let line_of = |part: &str| 1 + text.lines().position(|line| line.contains(part)).unwrap();
    for (old, new, line, wanted) in [
        ("\"A game.\"", "7", line_of("A game."), ": games 1, text.hook: write 7 in quotation marks"),
        ("\"A game.\"", "'A game.'", line_of("A game."), ", column 17: these are single quotation marks"),
        ("\"score\"", "\"scor\"", line_of("\"rules\""), ": games 1, rules: unknown key `scor` (did you mean `score`?)"),
    ] {
        let message = Book::from_json(&text.replacen(old, new, 1)).unwrap_err().to_string();
        assert!(message.contains(&format!("line {line}{wanted}")), "{message}");
    }
}
