//! The Apocrypha's proofs, against games that only just can be finished and against play.

use serde_json::{Value, json};

use super::game;
use crate::book::apocrypha;
use crate::playtest::Proof;
use crate::{Player, Simulation};

fn proof(players: u8, hand: u8, count: Value, tests: Value) -> Option<Proof> {
    let score = json!([{"count": count, "if": tests, "then": {"points": 1}}]);
    Proof::of(&game(
        "trick",
        json!({"players": [players], "deal": {"hand": hand}, "score": score, "end": {"target": 5}}),
    ))
}

#[test]
fn a_proof_is_found_only_where_the_game_cannot_be_finished() {
    let ways = vec![vec![3, 0], vec![2, 1]];
    assert_eq!(proof(2, 3, json!("tricks"), json!("matched")), Some(Proof::Shares { tricks: 3, ways }));
    assert_eq!(proof(2, 4, json!("tricks"), json!("matched")), None);
    let courts = || json!({"captured": "courts"});
    assert_eq!(proof(4, 13, courts(), json!({"at-least": 13})), Some(Proof::Ceiling { most: 12, needed: 13 }));
    assert_eq!(proof(4, 13, courts(), json!({"at-least": 12})), None);
}

#[test]
fn gamenian_as_written_can_go_round_for_ever_and_the_mended_game_cannot() {
    assert!(matches!(Proof::of(super::known("Gamenian")), Some(Proof::Cycle { .. })));
    assert_eq!(Proof::of(super::known("Gamenian Mended")), None);
}

#[test]
fn play_bears_out_the_proofs_of_the_apocrypha() {
    for (game, proof) in (0..6).flat_map(apocrypha) {
        let mut simulation = Simulation::new(0);
        simulation.bots = vec![Player::Novice];
        let summary = game.simulate(&simulation, None).unwrap();
        let may_finish = matches!(proof, Proof::Cycle { .. });
        assert!(summary.unfinished > 0 && (summary.matches == 0 || may_finish), "{proof:?} {}", game.to_json());
    }
    assert_eq!(super::prose::book().apocrypha.len(), 4);
}
