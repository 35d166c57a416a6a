//! Getting one game: by what is remembered of it, or by what it must fit.

use hyloe::{Error, Family, Game, Order, PackKind, Stop, Villages};
use serde_json::{Value, json};
use tempfile::tempdir;

use super::server::Server;
use super::{HEARTS, file, json, known, refused, saved_book, stdout};

fn find(text: &str, seed: Option<u64>) -> Result<Game, Error> {
    Game::find(text, seed, &Villages::default())
}

fn why_not(text: &str) -> String {
    find(text, None).unwrap_err().to_string()
}

#[test]
fn a_known_game_opens_by_its_name() {
    for name in ["oh hell", "OH-HELL", " \"Oh Hell\". "] {
        assert_eq!(find(name, Some(1)).unwrap(), known("oh-hell"), "{name}");
    }
}

#[test]
fn a_code_opens_with_whatever_was_pasted_round_it() {
    let (game, code) = (known("oh-hell"), known("oh-hell").code());
    for pasted in [
        format!("\u{201c}{code}\u{201d}"),
        format!("Try 1 of these ({code}). It is for 4."),
        format!("`{}`.", code.to_lowercase()),
        code.replacen('-', "-\r\n", 3),
        format!("http://10.0.0.1:8019/#code={code}&pane=read"),
        format!("sheet?game={}&card=true", code.replace('-', "%2D")),
    ] {
        assert_eq!(find(&pasted, None).unwrap(), game, "{pasted}");
    }
    assert!(stdout(&["game", &format!("http://host/#code={code}"), "--card"]).starts_with("Oh Hell\n"));
}

#[test]
fn a_spoilt_code_is_not_taken_for_a_village() {
    let code = known("oh-hell").code();
    assert!(why_not(&code[..23]).ends_with(&format!("cut short, so look for more after `{}`", &code[18..23])));
    assert!(why_not(&code[6..]).contains("the beginning of this one is missing"));
    assert!(why_not(&code.replacen('Y', "V", 1)).ends_with(&format!("did you mean {code}, which is Oh Hell?")));
    assert_eq!(why_not("http://host/#pane=read"), "that link has no game's code in it");
}

#[test]
fn part_of_a_name_lists_the_names_that_have_it() {
    assert!(why_not("rumm").contains("\n  known games: Rummy, Gin Rummy"));
    assert!(why_not("bsdorf").contains("\n  villages: Absdorf"));
    refused(&["game", "Absdor", "--seed", "1"], "Absdorf");
}

#[test]
fn another_name_from_the_index_opens_with_the_books_seed() {
    let book = json(saved_book());
    let game = book["games"].as_array().unwrap().iter().find(|game| game["aliases"][0].is_string()).unwrap();
    let alias = game["aliases"][0].as_str().unwrap();
    assert_eq!(find(&alias.to_uppercase(), Some(5)).unwrap().code(), game["code"]);
    assert!(why_not(alias).contains("give the book's seed"));
}

#[test]
fn a_quick_game_for_two_passes_the_whole_playtest_and_has_its_usual_report() {
    let mut order = Order::new(3);
    (order.filter.players, order.filter.minutes, order.filter.easy, order.threads) = (Some(2), Some(10), true, 2);
    let (game, report) = Game::pick_with_report(&order, &Stop::new()).unwrap();
    assert!(report == game.report() && report.accepted() && report.remarks().is_empty());
    let tables = json!(report)["tables"].take();
    assert!(tables[0]["players"] == 2 && tables[0]["minutes"]["value"].as_f64().unwrap() <= 10.0, "{tables}");
}

#[test]
fn a_search_that_fails_says_what_to_loosen() {
    let mut order = Order::new(1);
    (order.filter.families, order.filter.pack) = (vec![Family::Duel], Some(PackKind::Standard));
    order.filter.players = Some(4);
    let why = Game::pick(&order).unwrap_err().to_string();
    assert_eq!(why, "no game fits all of that; allow any family, or 2 players");
    let server = Server::start();
    for route in ["find", "game"] {
        let (status, answer) = server.get(&format!("api/{route}?family=duel&pack=standard&players=4&seed=1"));
        assert_eq!((status, &json(&answer)["error"]), (400, &json!(why)));
    }
}

#[test]
fn an_entry_for_one_table_speaks_of_no_other_and_keeps_the_code() {
    let (server, game) = (Server::start(), known("crazy-eights"));
    let entry = json(&server.get("api/game?game=crazy+eights&players=2").1);
    let text = |part: &str| entry["text"][part].as_str().unwrap();
    assert!(text("strip").starts_with(&format!("2 players · 52 cards · about {} minutes", entry["minutes"])));
    assert!(text("rules").contains("deal seven cards each.") && !text("rules").contains("five cards"), "{entry}");
    assert_eq!([&entry["code"], &entry["players"]], [&json!(game.code()), &json!(game.players())]);
    assert_eq!([&entry["aliases"], &entry["hook"]], [&json!([]), &json!(text("hook").trim_matches('*'))]);
    assert_eq!(entry["report"]["usual_players"], 2);
    let (status, answer) = server.get("api/game?game=hearts&players=3");
    assert_eq!((status, &json(&answer)["error"]), (400, &json!("Hearts is for 4 players, not 3")));
}

#[test]
fn every_known_game_can_be_cut_down_to_each_of_its_tables() {
    for path in std::fs::read_dir("examples/games").unwrap() {
        let game = known(path.unwrap().path().file_stem().unwrap().to_str().unwrap());
        for &players in game.players() {
            assert_eq!(game.at_table(players).unwrap().players(), [players], "{}", game.name());
        }
    }
}

#[test]
fn a_rule_file_is_not_replaced_by_one_of_its_tables() {
    let folder = tempdir().unwrap();
    let rules = file(&folder, "mine.json", known("oh-hell").to_json());
    refused(&["game", &rules, "--players", "4", "-o", &rules], "would destroy the rule file");
}

#[test]
fn a_table_card_has_the_hook_a_turn_the_score_and_the_code() {
    let card = stdout(&["game", HEARTS, "--card", "--format", "markdown"]);
    let code = known("hearts").code();
    for words in ["avoid capturing hearts", "**Turn.** Play one card to the trick.", "a penalty of 13", &code] {
        assert!(card.contains(words), "{words}: {card}");
    }
    let sheet = Server::start().get(&format!("sheet?game={code}&card=true"));
    assert_eq!(sheet, (200, stdout(&["game", HEARTS, "--card", "--format", "html"])));
    refused(&["game", HEARTS, "--card", "--format", "json"], "html, markdown or text");
}

#[test]
fn a_bad_query_is_answered_in_plain_words() {
    let server = Server::start();
    for (query, words) in [
        ("seed=99999999999999999999999", "the seed must be a whole number"),
        ("seed=-1", "the seed must be a whole number"),
        ("minutes=soon", "the minutes must be a whole number"),
        ("players=300", "players"),
        ("easy=very", "easy"),
        ("pack=%FF", "pack"),
        ("game=1002E-J35C5", "cut short"),
    ] {
        let ((status, answer), (sheet_status, page)) =
            (server.get(&format!("api/game?{query}")), server.get(&format!("sheet?{query}")));
        let answer: Value = json(&answer);
        let error = answer["error"].as_str().unwrap();
        assert!(status == 400 && error.contains(words) && !error.contains("eserializ"), "{query}: {error}");
        assert!(sheet_status == 400 && page.starts_with("<!DOCTYPE html>") && page.contains(words), "{query}");
    }
}
