//! Users' own villages and templates, and help with the command line.

use tempfile::tempdir;

use super::{HEARTS, file, json, refused, stdout};

#[test]
fn a_book_of_own_villages_has_games_that_open_by_name_and_by_code() {
    let folder = tempdir().unwrap();
    let list = file(&folder, "ours.csv", "name;region\r\nAbsdorf;\r\n<script>*a* | {{b}};the {near} [fens]\r\n");
    let command = ["generate", "--seed", "1", "--villages", &list, "--words"];
    let book = json(&stdout(&[&command[..], &["1100", "--format", "json"]].concat()));
    let own = book["games"].as_array().unwrap().iter().find(|game| game["name"] != "Absdorf").unwrap();
    let by_code = stdout(&["game", own["code"].as_str().unwrap()]);
    assert_eq!(stdout(&["game", "script a b", "--seed", "1", "--villages", &list]), by_code);
    assert!(by_code.starts_with("<script>*a* | {{b}}\n") && !by_code.contains("GeoNames"));
    assert!(by_code.replace('\n', " ").contains("the {near} [fens]"));
    assert!(!stdout(&[&command[..], &["1100"]].concat()).contains("<script"));
    refused(&[&command[..], &["50000"]].concat(), "reach only");
}

#[test]
fn a_template_or_a_word_can_be_overridden() {
    let folder = tempdir().unwrap();
    ["entry", "words"].iter().for_each(|inner| std::fs::create_dir(folder.path().join(inner)).unwrap());
    let command = ["game", HEARTS, "--templates", folder.path().to_str().unwrap()];
    refused(&command, "no .tera or .json file");
    file(&folder, "entry/hook.tera", "\u{feff}A fine game, {{ name | md }}.\r\n");
    file(&folder, "words/entry.json", r#"{"players": ["Ada", "Bo", "Cy", "Di"]}"#);
    let text = stdout(&command);
    assert!(text.contains("A fine game, Hearts.") && text.contains("Ada, Bo, Cy and Di"), "{text}");
    for (text, cause) in [
        ("{{ nmae }}", "entry/hook.tera"),
        ("{% if %}", "entry/hook.tera"),
        ("{% include \"entry/hook.tera\" %}", "ircular"),
    ] {
        file(&folder, "entry/hook.tera", text);
        refused(&command, cause);
    }
    file(&folder, "entry/hok.tera", "");
    refused(&command, "did you mean `entry/hook.tera`?");
}

#[test]
fn a_game_in_html_is_a_sheet_for_the_table() {
    let sheet = stdout(&["game", HEARTS, "--format", "html"]);
    assert!(
        ["id=\"at-a-glance\"", "<strong>Trick.</strong>", "id=\"score-sheet\""].iter().all(|part| sheet.contains(part))
    );
    assert!(!sheet.contains("<strong>Meld.</strong>"));
}

#[test]
fn every_command_is_completed_and_has_an_example() {
    let script = stdout(&["completions", "bash"]);
    for command in
        ["generate", "game", "render", "check", "compare", "simulate", "play", "serve", "schema", "completions"]
    {
        assert!(script.contains(command) && stdout(&[command, "--help"]).contains("Example"), "{command}");
    }
}

#[test]
fn an_override_of_a_template_that_has_gone_is_passed_over_with_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("rules")).unwrap();
    file(&folder, "rules/duty.tera", "{{ duty.must }}");
    let book = "tests/data/format-1/book.json";
    let output = crate::run(&["render", book, "--templates", folder.path().to_str().unwrap()]);
    let warning = String::from_utf8(output.stderr).unwrap();
    assert!(warning.contains("rules/duty.tera") && warning.contains("tell/duties.tera"), "{warning}");
    assert!(output.stdout == stdout(&["render", book]).as_bytes());
}
