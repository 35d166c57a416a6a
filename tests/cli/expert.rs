//! The expert, and the verdicts of experts, as users meet them.

use serde_json::json;

use super::server::Server;
use super::{json, known, run, stdout};

/// A game of the first release in which nobody should ever bid.
const BISEL: &str = "145DQ-ZNYYP-BZJA4-VVZB3-5EDGH-Z995D-6JYQG-6JK";

fn simulated(bots: &str, threads: &str) -> String {
    let flags = ["--players", "4", "--deals", "3000", "--seed", "1", "--json"];
    stdout(&[&["simulate", "examples/games/president.json", "--bots", bots, "--threads", threads][..], &flags].concat())
}

#[test]
fn an_expert_beats_practised_players_by_the_same_moves_on_any_number_of_threads() {
    let text = simulated("expert,practised,practised,practised", "1");
    let share = |text: &str| json(text)["wins"][0].as_f64().unwrap() / json(text)["matches"].as_f64().unwrap();
    assert!(share(&text) > share(&simulated("practised", "1")) + 0.1, "{text}");
    assert_eq!(simulated("expert,practised,practised,practised", "3"), text);
}

#[test]
fn the_server_gives_the_same_experts_moves_after_a_restart() {
    let record = json!({"code": known("agram").code(), "players": 3, "seed": 1, "moves": []});
    let moves =
        |server: &Server, bot: &str| server.ask("bots", &json!({"match": record, "seats": [0, 1, 2], "bot": bot}));
    let server = Server::start();
    let (practised, first) = (moves(&server, "practised"), moves(&server, "expert"));
    assert_ne!(practised, first);
    assert_eq!([moves(&server, "expert"), moves(&Server::start(), "expert")], [first.clone(), first]);
}

#[test]
fn a_game_that_is_now_rejected_is_still_printed_and_played_with_a_warning() {
    for command in ["game", "play"] {
        let output = run(&[command, BISEL]);
        let warning = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success() && !output.stdout.is_empty(), "{warning}");
        assert!(warning.contains("would reject this game: with 3 players, passing every time"), "{warning}");
    }
}

#[test]
fn a_dull_game_passes_check_with_its_remarks() {
    let (mut questions, game) = (Vec::new(), known("agram"));
    let report = game.check_with_progress(|question| questions.push(question.to_owned()));
    assert!(questions.iter().any(|it| it == "3 players: does any lazy line do as well as choosing?"), "{questions:?}");
    assert!(report.accepted() && report.remarks().iter().any(|it| it.contains("one habit")), "{report:?}");
    let text = game.describe(&report).unwrap();
    assert!(text.starts_with("Agram: accepted, with remarks\n") && text.contains("(shallow)"), "{text}");
}
