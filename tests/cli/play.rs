//! `play`, driven through its standard input.

use assert_cmd::Command;

use super::{HEARTS, one_of_each};

fn play(args: &[&str], typed: impl Into<Vec<u8>>) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hyloe"));
    let output = command.arg("play").args(args).args(["--seed", "1"]).write_stdin(typed).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_whole_match_of_each_family() {
    for (name, players) in one_of_each() {
        let screen =
            play(&[&format!("examples/games/{name}.json"), "--players", &players.to_string()], "1\n".repeat(3000));
        assert!(screen.contains("Score of deal 1") && screen.trim_end().ends_with(" the game."), "{name}: {screen}");
    }
}

#[test]
fn an_illegal_move_is_answered_with_its_rule() {
    assert!(play(&[HEARTS], "5s qs 9s\nqh\n").contains("> You must play a card of the suit led if you can."));
}

#[test]
fn a_step_before_play_is_told_by_its_rule() {
    assert!(play(&[HEARTS], "quit\n").contains("three cards"));
}

#[test]
fn only_your_own_cards_are_shown() {
    let screen = play(&[HEARTS], "quit\n1\n");
    let (hand, menu) = screen.split_once("Your hand:").unwrap().1.split_once("(1)").unwrap();
    assert_eq!([screen.as_str(), hand, menu].map(|text| text.matches('[').count()), [26, 13, 13]);
}

#[test]
fn undo_puts_the_table_back_as_it_was() {
    let screen = play(&[HEARTS], "5s qs 9s\n6c\nundo\n");
    let tables: Vec<&str> = screen.split("\n> ").filter_map(|part| Some(part.split_once("Deal 1.")?.1)).collect();
    assert!(tables.len() == 4 && tables[1] == tables[3] && tables[1] != tables[2], "{screen}");
}

#[test]
fn rules_hints_and_rubbish_leave_the_match_where_it_is() {
    let typed = [&b"undo\nrules\nhint\n\xff\xfe\n"[..], &[b'x'; 100_000], b"\nhelp\n"].concat();
    let screen = play(&[HEARTS], typed);
    for words in ["no move to take back", "Whoever holds the 2 of clubs", "> Try ", "ends the match"] {
        assert!(screen.contains(words), "{words}: {screen}");
    }
    assert_eq!((screen.matches("Your hand:").count(), screen.matches("That is not a move").count()), (1, 2));
}

#[test]
fn you_are_told_what_you_were_passed_and_what_was_captured() {
    let screen = play(&["hearts", "--bots", "novice"], "1\n".repeat(16));
    let words = Vec::from_iter(screen.split_whitespace()).join(" ");
    let (passed, rest) = words.split_once("You receive ").unwrap().1.split_once('.').unwrap();
    let hand = rest.split_once("Your hand:").unwrap().1.split_once("(1)").unwrap().0;
    assert_eq!(passed.split(' ').filter(|card| hand.contains(card)).count(), 3, "{passed} into {hand}");
    let told = words.split(" captures ").skip(1).map(|rest| rest.split_once('.').unwrap().0);
    assert_eq!(told.map(|cards| cards.matches('[').count()).sum::<usize>(), 14, "thirteen hearts and the queen");
}

#[test]
fn a_tile_that_is_down_is_named_by_its_place_and_a_hint_names_what_is_on_the_screen() {
    let screen = play(&["bare bones", "--bots", "novice"], "1\nhint\n");
    let log = Vec::from_iter(screen.lines().filter(|line| line.contains(" lays ")));
    assert!(
        log.len() == 2 && log.iter().all(|line| line.contains("lays a tile at ") && !line.contains('[')),
        "{log:?}"
    );
    let (table, hint) = screen.rsplit_once("Your hand:").unwrap().1.split_once("> Try ").unwrap();
    let (tile, rest) = hint.split_once("t ").unwrap();
    let (hand, places) = table.split_once("such as").unwrap();
    assert!(
        hand.contains(&format!("[tile {tile}:")) && places.contains(&rest[..2]) && !hint.contains("“ "),
        "{screen}"
    );
}
