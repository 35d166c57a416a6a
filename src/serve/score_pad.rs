//! The route that keeps the score of a game played with real cards.

use serde::Deserialize;
use serde_json::{Value, json};

use super::Failure;
use crate::Stop;
use crate::game::Game;
use crate::rules::{First, MAX_SEATS};
use crate::table::{Ending, LARGEST_SCORE, Outcome, Standing};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Scores {
    code: String,
    players: u8,
    deals: Vec<Vec<i32>>,
    /// The seat that dealt first; by default the last.
    first: Option<u8>,
    /// Whether deals after the end of the game are passed over, and not refused.
    #[serde(default)]
    overrun: bool,
}

pub(super) fn score(Scores { code, players, deals, first, overrun }: Scores, stop: &Stop) -> Result<Value, Failure> {
    let engine = Game::from_code(&code)?.table_for(players, stop)?;
    let (setup, mut standing, mut ending) = (engine.setup(), Standing::default(), None);
    let first = usize::from(first.unwrap_or(players - 1));
    if first >= setup.seats {
        return Err(Failure::bad(format!("there is no seat {first}: they count from 0")));
    }
    let dealer = |standing: &Standing| (first + standing.deal) % setup.seats;
    for (number, scores) in deals.iter().enumerate() {
        let fits = |&score: &i32| (-LARGEST_SCORE..=LARGEST_SCORE).contains(&score);
        if ending.is_some() && overrun {
            break;
        } else if ending.is_some() {
            return Err(Failure::bad(format!("the game was over before deals[{number}]")));
        } else if scores.len() != setup.sides() || !scores.iter().all(fits) {
            return Err(Failure::bad(format!(
                "deals[{number}]: give {} scores, each within a million of 0",
                setup.sides()
            )));
        }
        let scores = std::array::from_fn(|seat| if seat < setup.seats { scores[setup.side(seat)] } else { 0 });
        let starter = match setup.rules.first {
            First::Dealer => dealer(&standing),
            First::Eldest => (dealer(&standing) + 1) % setup.seats,
            // The scores do not show who it was, so a tie that would go to the starter is left for the table to settle.
            _ => MAX_SEATS,
        };
        ending = standing.record(setup, &Outcome { scores, starter, ..Outcome::default() });
    }
    let winners = match ending {
        Some(Ending::Won(winners)) => winners.iter().filter(|&seat| seat < setup.sides()).collect(),
        _ => Vec::new(),
    };
    Ok(
        json!({"totals": standing.totals[..setup.sides()], "winners": winners, "dealer": dealer(&standing), "counted": standing.deal}),
    )
}
