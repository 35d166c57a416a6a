//! How long people would take over a deal.

use crate::table::{Item, Outcome, Setup};

/// The model of a game's length, in seconds: to shuffle, deal and score; to choose a move, and to look at each of
/// those on offer; to make a forced one.
const DEAL_SECONDS: f64 = 45.0;
const CHOICE_SECONDS: f64 = 2.0;
const OPTION_SECONDS: f64 = 0.25;
const FORCED_SECONDS: f64 = 1.5;

/// To add up what one line of the score counts for one player: cards or tricks, or the values of cards.
const COUNTING_SECONDS: f64 = 3.0;
const VALUING_SECONDS: f64 = 8.0;

/// From the deal to the last card.
pub(super) fn seconds_of_play(outcome: &Outcome) -> f64 {
    let forced = outcome.moves - outcome.choices;
    let choosing =
        CHOICE_SECONDS * f64::from(outcome.choices) + OPTION_SECONDS * (outcome.offered - u64::from(forced)) as f64;
    choosing + FORCED_SECONDS * f64::from(forced)
}

pub(super) fn seconds_of_counting(items: &[Item], setup: &Setup) -> f64 {
    let of = |item: &Item| {
        let counters = (0..setup.sides()).filter(|&side| item.counts[side] != 0 || item.points[side] != 0).count();
        counters as f64 * if setup.rules.score[item.line].by_value { VALUING_SECONDS } else { COUNTING_SECONDS }
    };
    items.iter().map(of).sum()
}

pub(super) fn minutes(outcome: &Outcome) -> f64 {
    (DEAL_SECONDS + seconds_of_play(outcome)) / 60.0
}
