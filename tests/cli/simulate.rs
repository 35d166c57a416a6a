//! `simulate`, and its log.

use serde_json::{Value, json};
use tempfile::tempdir;

use super::{file, json, stdout};

#[test]
fn the_log_tells_the_same_story_as_the_summary_on_any_number_of_threads() {
    let folder = tempdir().unwrap();
    let (path, command) = (
        file(&folder, "log", ""),
        ["simulate", "examples/games/crazy-eights.json", "--players", "3", "--deals", "300", "--seed", "4", "--json"],
    );
    let summary = json(&stdout(&[&command[..], &["--log", &path, "--threads", "2"]].concat()));
    assert_eq!(json(&stdout(&[&command[..], &["--threads", "1"]].concat())), summary);

    let deals: Vec<Value> = std::fs::read_to_string(&path).unwrap().lines().map(json).collect();
    let list = |value: &Value| value.as_array().unwrap().clone();
    let (shuffles, moves): (Vec<Value>, Vec<Value>) =
        deals.iter().flat_map(|deal| list(&deal["moves"])).partition(|it| it["chance"] == "shuffle");
    let wins = |seat: usize| deals.iter().filter(|deal| list(&deal["winners"]).contains(&seat.into())).count();
    let matches = deals.iter().filter(|deal| deal["winners"] != json!([])).count();
    assert_eq!(
        summary,
        json!({"deals": deals.len(), "matches": matches, "moves": moves.len(), "wins": [wins(0), wins(1), wins(2)], "unfinished": 0})
    );
    assert!(!shuffles.is_empty() && moves.iter().all(|it| list(&it["legal"]).contains(&it["move"])));

    let piles = deals[0]["table"].as_object().unwrap().values().cloned().chain(list(&deals[0]["hands"]));
    assert_eq!((piles.map(|pile| list(&pile).len()).sum::<usize>(), &deals[0]["dealer"]), (52, &json!(2)));
}

#[test]
fn each_bot_beats_the_one_below_it() {
    for (game, bots, deals) in
        [("rummy", "novice,random", "400"), ("rummy", "practised,novice", "400"), ("agram", "search,practised", "2500")]
    {
        let path = format!("examples/games/{game}.json");
        let wins = json(&stdout(&[
            "simulate",
            &path,
            "--players",
            "2",
            "--bots",
            bots,
            "--deals",
            deals,
            "--seed",
            "1",
            "--json",
        ]))["wins"]
            .clone();
        assert!(wins[0].as_u64() > wins[1].as_u64(), "{bots}: {wins}");
    }
}
