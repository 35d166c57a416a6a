//! What the command says and does with a list of villages. The forms of a list are tested beside their reader.

use tempfile::tempdir;

use super::{HEARTS, file, json, refused, run, stdout};

#[test]
fn what_was_read_and_passed_over_is_said_on_standard_error() {
    let folder = tempdir().unwrap();
    let list = file(&folder, "ours.csv", "Our trips\nname,altitude\nSutton,4\nOakhurst,9\nSutton,30\n");
    let output = run(&["simulate", HEARTS, "--deals", "1", "--json", "--villages", &list]);
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        Vec::from_iter(said.lines().filter_map(|line| line.strip_prefix(&list))),
        [
            ": read 2 villages, from Sutton to Oakhurst",
            ": passed over 1 title, heading or remark: `Our trips` (line 1)",
            ": passed over 1 repeated name: `Sutton` (line 5)",
            ": passed over 1 column: `altitude`",
        ]
    );
    assert_eq!(json(&String::from_utf8_lossy(&output.stdout))["deals"], 1);
}

#[test]
fn a_refusal_names_the_file_and_the_cause() {
    let folder = tempdir().unwrap();
    refused(&["game", "--villages", &file(&folder, "ours.json", "[\"Ham\"]")], "ours.json: this is JSON");
    refused(&["game", "--villages", &file(&folder, "ours.csv", "obec;okres\nLhota;Kladno")], "ours.csv: line 1 has");
    refused(&["game", "--villages", &file(&folder, "big.txt", "Ham\n".repeat(2 << 20))], "limit of 4 MB");
}

#[test]
fn each_of_two_villages_that_sound_alike_has_its_own_game_in_a_book() {
    let folder = tempdir().unwrap();
    let list = file(&folder, "ours.txt", "山西\n陕西\n");
    let book = json(&stdout(&["generate", "--seed", "1", "--villages", &list, "--words", "1200", "--format", "json"]));
    for name in ["山西", "陕西"] {
        let game = json(&stdout(&["game", name, "--seed", "1", "--villages", &list, "--format", "json"]));
        assert!(game["name"] == name && book["games"].as_array().unwrap().iter().any(|entry| entry["rules"] == game));
    }
}
