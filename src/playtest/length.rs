//! How long people would take over a deal.

use crate::table::Outcome;

/// The model of a game's length, in seconds: to shuffle, deal and score; to choose a move, and to look at each of
/// those on offer; to make a forced one.
const DEAL_SECONDS: f64 = 45.0;
const CHOICE_SECONDS: f64 = 2.0;
const OPTION_SECONDS: f64 = 0.25;
const FORCED_SECONDS: f64 = 1.5;

pub(super) fn minutes(outcome: &Outcome) -> f64 {
    let forced = outcome.moves - outcome.choices;
    let choosing =
        CHOICE_SECONDS * f64::from(outcome.choices) + OPTION_SECONDS * (outcome.offered - u64::from(forced)) as f64;
    (DEAL_SECONDS + choosing + FORCED_SECONDS * f64::from(forced)) / 60.0
}
