//! The first and cheapest tests: can the game be played and won at all, and does each rule get used?

use super::measure::Figure;
use super::run::{Run, percent, seed_for};
use super::{Reason, Rejection};
use crate::game::Game;
use crate::rules::Clause;
use crate::table::{Bot, Engine};

const MOST_ALL_LEVEL: f64 = 0.2;
pub(super) const MOST_STANDSTILLS: f64 = 0.15;
pub(super) const MOST_BLOCKED: f64 = 0.5;
const LEAST_USE: f64 = 0.05;

/// Plays a few games among random players and more among novices.
///
/// A sound game comes back with the rules, if any, whose use is too near the limit to be sure of.
pub(super) fn test(game: &Game, engine: &dyn Engine, seed: u64, effort: u32) -> Result<Vec<Clause>, Rejection> {
    let seats = engine.setup().seats;
    if let Some(why) = engine.shortfall() {
        return Err(Reason::CardsDoNotGoRound.at(seats, why.to_string()));
    }
    let optional = game.optional_rules();
    let mut run = Run::new();
    run.fired = optional.iter().map(|&(_, bit)| (bit, 0)).collect();
    let doubtful = loop {
        run.play(engine, Bot::NOVICE, seed_for(seed, "novices", seats), 15)?;
        let last = run.deals >= 1200 * effort && run.matches >= 90;
        let mut undecided = run.matches < 45;
        let mut exceeds = |hits: u32, trials: u32, limit: f64| {
            let share = Figure::share_near(limit, hits.into(), trials);
            // As with the floors, a game must be clear of the limit by the noise, and by more if it is to stop early.
            undecided |= share.above(limit) > -1.25;
            let doubt = if share.value > limit { "" } else { " (which is within the noise of the limit)" };
            (share.above(limit) > if last { -1.0 } else { 1.5 }).then(|| (percent(share.value), doubt))
        };
        if let Some((share, doubt)) = exceeds(run.all_level, run.matches, MOST_ALL_LEVEL) {
            return Err(Reason::NoWinner.at(seats, format!("everybody finished level in {share} of games{doubt}")));
        }
        if let Some((share, doubt)) = exceeds(run.blocked, run.deals, MOST_BLOCKED) {
            return Err(Reason::MostlyBlocked.at(seats, format!("{share} of deals ended blocked{doubt}")));
        }
        if let Some((share, doubt)) = exceeds(run.standstills, run.deals, MOST_STANDSTILLS) {
            return Err(
                Reason::Standstill.at(seats, format!("{share} of deals left the standings as they were{doubt}"))
            );
        }
        let winless = (0..seats).find(|&seat| run.wins[seat].figure().value == 0.0);
        if let Some(seat) = winless.filter(|_| run.matches >= 90) {
            return Err(Reason::SeatNeverWins.at(seats, format!("seat {seat} won none of {} games", run.matches)));
        }
        let mut doubtful = Vec::new();
        for ((rule, _), &(_, deals)) in optional.iter().zip(&run.fired) {
            let share = Figure::share_near(LEAST_USE, deals.into(), run.deals);
            if share.above(LEAST_USE) < -1.5 && winless.is_none() {
                let detail = format!("`{rule}` came into play in {} of deals", percent(share.value));
                return Err(Reason::IdleRule.at(seats, detail).blaming(rule));
            }
            doubtful.extend((share.above(LEAST_USE) < 1.0).then(|| rule.clone()));
        }
        if last || !undecided && doubtful.is_empty() && winless.is_none() {
            break doubtful;
        }
    };
    Run::new().play(engine, Bot::Random, seed_for(seed, "random", seats), 8 * effort)?;
    Ok(doubtful)
}
