//! The JSON routes.

use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use super::server::Server;
use super::{cases, json, known, mangle, odd_values, one_of_each};

fn record(name: &str, players: u8) -> Value {
    json!({"code": known(name).code(), "players": players, "seed": 1, "moves": []})
}

#[test]
fn a_whole_match_of_each_family_survives_a_restart() {
    for (name, players) in one_of_each() {
        let (mut server, mut record, seats) = (Server::start(), record(&name, players), Vec::from_iter(1..players));
        for round in 0.. {
            let after = server.ask("bots", &json!({"match": record, "seats": seats, "bot": "novice"}));
            record["moves"] = after["moves"].clone();
            if after["turn"].is_null() {
                break;
            } else if round == 3 {
                server = Server::start();
            }
            let first = server.ask("legal", &json!({"match": record}))["legal"][0]["move"].take();
            record["moves"] = server.ask("move", &json!({"match": record, "seat": 0, "move": first}))["moves"].take();
        }
        let view = server.ask("view", &json!({"match": record, "seat": 0}));
        assert!(
            view["winners"] != json!([])
                && view["deals"].as_array().unwrap().last().unwrap()["totals"] == view["totals"],
            "{name}"
        );
        assert_eq!(server.post("move", &json!({"match": record, "seat": 0, "move": "pass"})).1["rule"], "over");
    }
}

#[test]
fn a_move_is_refused_with_the_rule_that_forbids_it() {
    let (server, mut record) = (Server::start(), record("hearts", 4));
    record["moves"] = json!(["give 5S", "give QS", "give 9S"]);
    record["moves"] = server.ask("bots", &json!({"match": record, "seats": [1, 2, 3]}))["moves"].take();
    let refusal = |seat: u8, made: &str| server.post("move", &json!({"match": record, "seat": seat, "move": made}));
    assert_eq!(
        refusal(0, "play QH"),
        (422, json!({"error": "You must play a card of the suit led if you can.", "rule": "duties 1"}))
    );
    assert_eq!(
        [refusal(1, "play QH"), refusal(0, "play QS")].map(|it| it.1["rule"].clone()),
        ["out-of-turn", "not-held"]
    );
}

#[test]
fn a_game_is_found_by_code_by_village_or_by_what_it_must_fit_but_never_in_a_file() {
    let server = Server::start();
    let picked = json(&server.get("api/game?players=4&minutes=30&pack=standard&seed=3").1);
    assert!(picked["players"].as_array().unwrap().contains(&json!(4)) && picked["rules"]["pack"]["kind"].is_null());
    let plain_name = picked["name"].as_str().unwrap().bytes().map(|byte| format!("%{byte:02X}")).collect::<String>();
    assert_eq!(json(&server.get(&format!("api/game?game={plain_name}&seed=3")).1), picked);
    assert!(server.get(&format!("sheet?game={}", picked["code"].as_str().unwrap())).1.contains("Score sheet"));
    let statuses =
        ["api/game?game=examples/games/hearts.json", "api/game?playres=4", "api/game?players=9", "nowhere", "api/move"];
    assert_eq!(statuses.map(|path| server.get(path).0), [400, 400, 400, 404, 405]);
}

#[test]
fn the_score_of_a_real_table_is_kept_by_the_rules() {
    let (server, code) = (Server::start(), known("whist").code());
    let score = |deals: Value| server.post("score", &json!({"code": code, "players": 4, "deals": deals}));
    assert_eq!(score(json!([[2, 0], [0, 4]])).1, json!({"totals": [2, 4], "winners": [], "dealer": 1, "counted": 2}));
    assert_eq!(score(json!([[2, 0], [0, 4], [0, 1]])).1["winners"], json!([1]));
    assert_eq!([score(json!([[7, 0], [0, 1]])).0, score(json!([[1, 0, 1]])).0], [400, 400]);
}

#[test]
fn the_stated_limits_are_kept() {
    let (server, mut record) = (Server::start(), record("hearts", 4));
    record["moves"] = json!(vec!["pass"; 20_001]);
    assert!(server.post("legal", &json!({"match": record})).1["error"].as_str().unwrap().contains("20000 moves"));
    record["moves"] = json!(["x".repeat(1 << 20)]);
    assert_eq!(server.post("legal", &json!({"match": record})).0, 413);
}

#[test]
fn a_mangled_request_is_answered_or_refused() {
    let (server, mut record) = (Server::start(), record("hearts", 4));
    record["moves"] = json!(["give 5S", "give QS"]);
    let requests = vec![
        ("view", json!({"match": record, "seat": 0, "since": 0})),
        ("table", json!({"match": record, "seat": 0, "since": 1})),
        ("legal", json!({"match": record})),
        ("move", json!({"match": record, "seat": 0, "move": "give 4C"})),
        ("bots", json!({"match": record, "seats": [0, 1], "bot": "practised", "habits": ["duck"], "most": 3})),
        ("score", json!({"code": record["code"], "players": 4, "deals": [[0, 1, 2, 3]]})),
    ];
    let mangled =
        (prop::sample::select(requests), 1..16_usize, prop_oneof![odd_values(), "\\PC{0,12}".prop_map(Value::from)]);
    let outcome = TestRunner::new(cases(800)).run(&mangled, |((route, mut body), mut place, new)| {
        mangle(&mut body, &mut place, &new);
        let (status, answer) = server.post(route, &body);
        prop_assert!(status == 200 || [400, 422].contains(&status) && answer["error"].is_string(), "{status} {answer}");
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn a_tie_is_not_given_to_a_starter_whom_the_scores_do_not_show() {
    let server = Server::start();
    let winners = |first: &str| {
        let mut rules: Value = serde_json::from_str(&known("crazy-eights").to_json()).unwrap();
        (rules["first"], rules["end"]) = (json!(first), json!({"deals": 2, "tie": "starter"}));
        let code = hyloe::Game::from_json(&rules.to_string()).unwrap().code();
        server.post("score", &json!({"code": code, "players": 3, "deals": [[1, 0, 0], [0, 1, 0]]})).1["winners"].take()
    };
    assert_eq!([winners("eldest"), winners("winner")], [json!([1]), json!([0, 1])]);
}

/// Each line is a match as the page kept it in format 1, and where it had got to. The file is never rewritten.
#[test]
fn stored_matches_open_with_the_same_cards() {
    let server = Server::start();
    let releases = [include_str!("../data/format-1/matches.jsonl"), include_str!("../data/release-2/matches.jsonl")];
    for stored in releases.into_iter().flat_map(str::lines).map(crate::json) {
        for (seat, hand) in stored["hands"].as_array().unwrap().iter().enumerate() {
            let view = server.ask("view", &json!({"match": stored["match"], "seat": seat, "since": 20_000}));
            assert_eq!(&view["hand"], hand, "{}", stored["match"]["code"]);
            assert!(["deal", "turn", "totals"].iter().all(|key| view[key] == stored[key]), "{view}");
        }
    }
}

#[test]
fn a_pad_may_name_its_first_dealer_and_run_past_the_end_of_the_game() {
    let pad =
        json!({"code": known("whist").code(), "players": 4, "deals": [[7, 0], [0, 1]], "first": 1, "overrun": true});
    assert_eq!(
        Server::start().ask("score", &pad),
        json!({"totals": [7, 0], "winners": [0], "dealer": 2, "counted": 1})
    );
}

#[test]
fn the_table_has_a_frame_for_each_move_and_two_for_the_last_of_a_deal_and_keeps_secrets() {
    let (server, mut record) = (Server::start(), record("hearts", 4));
    let bots = json!({"match": record, "seats": [0, 1, 2, 3], "bot": "novice", "most": 65});
    record["moves"] = server.ask("bots", &bots)["moves"].take();
    let table = server.ask("table", &json!({"match": record, "seat": 0}));
    let frames = table["frames"].as_array().unwrap();
    let ends = Vec::from_iter(frames[63..].iter().map(|it| json!([it["moves"], it["deal"], it["over"]])));
    assert_eq!(json!(ends), json!([[63, 0, false], [64, 0, true], [64, 1, false], [65, 1, false]]));
    assert_eq!(frames[64]["trick"]["plays"].as_array().unwrap().len(), 4);
    // The first three moves are this seat's gifts, and the next another's.
    assert_eq!([&frames[3], &frames[4]].map(|it| it["last"]["cards"].as_array().unwrap().len()), [1, 0]);
    assert_eq!(frames[12]["last"]["received"].as_array().unwrap().len(), 3);
    let line = &table["deals"][0]["lines"][0];
    let cards = line["cards"].as_array().unwrap().iter().map(|cards| cards.as_array().unwrap().len());
    assert_eq!(json!(Vec::from_iter(cards)), line["counts"]);
}

#[test]
fn a_hint_is_a_legal_move_with_a_reason() {
    let (server, body) = (Server::start(), json!({"match": record("agram", 3)}));
    let (hint, legal) = (server.ask("hint", &body), server.ask("legal", &body));
    assert!(legal["legal"].as_array().unwrap().iter().any(|offer| offer["move"] == hint["move"]));
    assert!(hint["reason"].as_str().unwrap().contains("imagined deals"), "{hint}");
}
