//! Books, and getting their games back.

use hyloe::Book;
use tempfile::tempdir;

use super::{SMALL_BOOK, file, json, saved_book, stdout};

#[test]
fn one_thread_gives_the_same_bytes_as_two() {
    assert!(stdout(&[&SMALL_BOOK[..], &["--format", "json", "--threads", "1"]].concat()) == saved_book());
}

#[test]
fn two_seeds_give_two_books() {
    let names = |seed| {
        json(&stdout(&["generate", "--seed", seed, "--words", "1000", "--format", "json"]))["games"][0]["name"].clone()
    };
    assert_ne!(names("1"), names("2"));
}

#[test]
fn a_saved_book_renders_as_the_book_itself() {
    let folder = tempdir().unwrap();
    let saved = file(&folder, "book.json", saved_book());
    let html = stdout(&["render", &saved]);
    assert!(html == stdout(&SMALL_BOOK));
    assert!(html.is_ascii() && html.contains("<meta charset=\"utf-8\">") && html.contains("GeoNames"));
    assert!(stdout(&["render", &saved, "--format", "json"]) == saved_book());
}

#[test]
fn a_book_has_the_words_asked_for_and_no_entry_to_spare() {
    let book = Book::from_json(saved_book()).unwrap();
    let (words, games) = (book.words().unwrap(), book.games().len());
    assert!(words >= 4000);
    let games_for = |words: usize| {
        json(&stdout(&["generate", "--seed", "5", "--words", &words.to_string(), "--format", "json"]))["games"]
            .as_array()
            .unwrap()
            .len()
    };
    assert_eq!((games_for(words), games_for(words + 1)), (games, games + 1));
}

#[test]
fn a_game_by_name_or_by_code_is_the_books_game() {
    for game in json(saved_book())["games"].as_array().unwrap().iter().step_by(2) {
        let (name, code) = (game["name"].as_str().unwrap(), game["code"].as_str().unwrap());
        let by_code = stdout(&["game", &code.to_lowercase(), "--format", "markdown"]);
        assert_eq!(stdout(&["game", &name.to_uppercase(), "--seed", "5", "--format", "markdown"]), by_code);
        // Two parts are only for a chapter, in place of the complete rules.
        for (part, text) in
            game["text"].as_object().unwrap().iter().filter(|(part, _)| !["common", "brief"].contains(&part.as_str()))
        {
            assert!(by_code.contains(text.as_str().unwrap()), "{part} of {name}");
        }
    }
}

#[test]
fn check_accepts_a_books_game_with_the_books_report() {
    let game = &json(saved_book())["games"][0];
    let mut report = json(&stdout(&["check", game["code"].as_str().unwrap(), "--json"]));
    for only_in_check in ["ladder", "search"] {
        assert!(report.as_object_mut().unwrap().shift_remove(only_in_check).is_some());
    }
    assert_eq!((&report, &report["accepted"], &report["remarks"]), (&game["report"], &true.into(), &json("[]")));
}

#[test]
fn the_colophon_gives_the_counts_of_what_was_rejected() {
    let (book, folder) = (json(saved_book()), tempdir().unwrap());
    let markdown = stdout(&["render", &file(&folder, "book.json", saved_book()), "--format", "markdown"]);
    let colophon = markdown.split("## Colophon").nth(1).unwrap();
    let printed: Vec<u64> = colophon.lines().filter_map(|row| row.split('|').nth(2)?.trim().parse().ok()).collect();
    let saved: Vec<u64> = book["rejected"].as_object().unwrap().values().map(|count| count.as_u64().unwrap()).collect();
    assert!(!saved.is_empty() && printed == saved);
}

#[test]
fn filters_choose_among_games() {
    let book = json(&stdout(&[
        "generate",
        "--seed",
        "3",
        "--words",
        "2000",
        "--family",
        "melding,climbing",
        "--players",
        "3",
        "--pack",
        "latin",
        "--format",
        "json",
    ]));
    for game in book["games"].as_array().unwrap() {
        assert!(["melding", "climbing"].contains(&game["family"].as_str().unwrap()));
        assert!(game["players"].as_array().unwrap().contains(&3.into()) && game["rules"]["pack"]["kind"] == "latin");
    }
}
