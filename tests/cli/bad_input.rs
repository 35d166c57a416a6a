//! Bad input gets exit status 2 and a message that names the cause.

use hyloe::Game;
use proptest::prelude::*;
use serde_json::json;
use tempfile::tempdir;

use super::{HEARTS, cases, file, json, mangle, odd_values, refused, run, stdout};

fn hearts() -> String {
    std::fs::read_to_string(HEARTS).unwrap()
}

#[test]
fn bad_flags() {
    refused(&["generate", "--words", "0"], "1 to 1500000 words");
    refused(&["generate", "--format", "docx"], "`docx` is not a format");
    refused(&["generate", "--family", "poker"], "`poker` is not a family");
    refused(&["generate", "--family", "melding", "--pack", "tarot"], "0 words");
    refused(&["generate", "-o", "no/such/folder/book.html"], "cannot write no/such/folder/book.html");
    refused(&["game", "Absdorf"], "seed");
    refused(&["game", "Absdrof", "--seed", "1"], "Absdorf");
    refused(&["game", HEARTS, "--minutes", "40"], "do not go with");
    refused(&["game", HEARTS, "--players", "3"], "Hearts is for 4 players, not 3");
    refused(&["simulate", HEARTS, "--players", "3"], "for 4 players, not 3");
    refused(&["simulate", HEARTS, "--players", "4", "--bots", "novice,random"], "one for each");
    refused(&["play", HEARTS, "--seat", "4"], "from 0 to 3");
    refused(&["play", HEARTS, "--bots", "novice,random"], "one for each");
    refused(&["render", HEARTS], "it is a rule file");
    refused(&["check", "absent.json"], "absent.json");
}

#[test]
fn bad_codes() {
    let code = Game::from_json(&hearts()).unwrap().code();
    refused(&["game", &code[..code.len() - 4]], "checksum");
    refused(&["game", &code.replacen('2', "U", 1)], "no code has `U`");
}

#[test]
fn bad_rule_files() {
    let folder = tempdir().unwrap();
    for (old, new, cause) in [
        ("\"duties\"", "\"dutys\"", "unknown key `dutys` (did you mean `duties`?)"),
        ("follow-suit", "folow-suit", "(did you mean `follow-suit`?)"),
        ("2C", "1C", "game.json: line 10: first.holder: `1c` is not a card"),
        ("\"first\"", "\"end\": {}, \"first\"", "the key `end` is given twice at line 21"),
        ("\"format\": 1", "\"format\": 2", "format 2"),
        ("[4]", "[4, 9]", "players"),
        ("\"end\"", "end", "line"),
        ("\"trick\"", "\"melding\"", "has no meaning in a melding game"),
        ("{ \"captured\": \"QS\" }", "{ \"captured\": \"trumps\" }", "speaks of trumps"),
    ] {
        refused(&["game", &file(&folder, "game.json", hearts().replacen(old, new, 1))], cause);
    }
    refused(&["check", &file(&folder, "deep.json", "[".repeat(100_000))], "not JSON");
    refused(&["check", &file(&folder, "big.json", " ".repeat(2 << 20))], "limit of 1 MB");
}

#[test]
fn a_rejected_game_fails_check_and_is_printed_with_a_warning() {
    let folder = tempdir().unwrap();
    let path = file(&folder, "game.json", hearts().replace("\"hand\": 13", "\"hand\": 14"));
    let (checked, printed) = (run(&["check", &path, "--json"]), run(&["game", &path]));
    let verdict = json(&String::from_utf8_lossy(&checked.stdout));
    assert_eq!((checked.status.code(), &verdict["reasons"][0]["reason"]), (Some(1), &json!("cards-do-not-go-round")));
    assert!(printed.status.success() && String::from_utf8_lossy(&printed.stderr).contains("would reject"));
}

#[test]
fn files_are_read_as_people_save_them() {
    let (folder, text) = (tempdir().unwrap(), hearts().replace("Hearts", "C\u{153}urs").replace('\n', "\r\n"));
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let unmarked: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let windows: Vec<u8> = text.chars().map(|letter| if letter.is_ascii() { letter as u8 } else { 0x9c }).collect();
    for bytes in [format!("\u{feff}{text}").into_bytes(), utf16, unmarked, windows] {
        assert_eq!(json(&stdout(&["game", &file(&folder, "game.json", bytes), "--format", "json"])), json(&text));
    }
}

#[test]
fn letter_case_and_stray_spaces_do_not_matter() {
    let shouted = hearts().to_uppercase().replacen("HEARTS", "Hearts", 1).replace("\"LEFT\"", "\" Left \"");
    assert_eq!(Game::from_json(&shouted).unwrap(), Game::from_json(&hearts()).unwrap());
}

#[test]
fn an_absurdly_large_game_is_rejected_without_being_played_at_length() {
    let monster = json!({
        "format": 1, "name": "Monster", "family": "melding", "players": [2], "pack": {"double": true}, "wild": "2",
        "deal": {"hand": 45}, "play": {"runs": "mixed", "one-wild": true}, "end": {"deals": 40},
        "score": [{"count": {"held": "any"}, "then": {"each": -1}}],
    });
    let report = json!(Game::from_json(&monster.to_string()).unwrap().check());
    assert_eq!((&report["reasons"][0]["reason"], &report["tables"]), (&json!("unwieldy"), &json!([])));
}

proptest! {
    #![proptest_config(cases(3000))]

    #[test]
    fn a_mangled_rule_file_is_refused_or_played(which: prop::sample::Index, place in 2..70_usize, new in odd_values()) {
        let mut paths: Vec<_> = std::fs::read_dir("examples/games").unwrap().map(|entry| entry.unwrap().path()).collect();
        paths.sort();
        let mut rules = json(&std::fs::read_to_string(which.get(&paths)).unwrap());
        mangle(&mut rules, &mut place.clone(), &new);
        if let Ok(game) = Game::from_json(&rules.to_string()) {
            let mut simulation = hyloe::Simulation::new(0);
            simulation.players = Some(game.players()[0]);
            (simulation.deals, simulation.bots) = (2, vec![hyloe::Player::Novice]);
            prop_assert_eq!(&Game::from_code(&game.code()).unwrap(), &game);
            // Seating a person trains an expert, which is too slow to do every time.
            if place == 32 {
                let played = game.play(&hyloe::Seating::new(1), &mut &b"1\nqs\nrules\n"[..], &mut std::io::sink());
                prop_assert!(played.as_ref().err().is_none_or(hyloe::Error::is_input), "{:?}", played);
            }
            prop_assert!(game.simulate(&simulation, Some(&mut std::io::sink())).ok().is_none_or(|summary| summary.deals == 2));
        }
    }

    #[test]
    fn a_mangled_code_never_opens_as_another_game(place in 0..60_usize, stray in "\\PC{0,3}") {
        let game = Game::from_json(&hearts()).unwrap();
        let mut code = game.code();
        code.replace_range(place..=place, &stray);
        // One wrong code in 32,768 has the right checksum, and of those hardly any is a game.
        prop_assert!(Game::from_code(&code).ok().is_none_or(|opened| opened == game));
    }
}
