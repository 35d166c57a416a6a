//! Table manners: whether people would spend the time choosing, and whether winning would feel like it.

use super::{Going, Hearing};
use crate::playtest::Reason;
use crate::playtest::circle::{Circle, Kept};
use crate::playtest::length::{seconds_of_counting, seconds_of_play};
use crate::playtest::measure::{Figure, Mean};
use crate::playtest::rigour::{Clearance, Plan, Reading};
use crate::playtest::run::percent;
use crate::table::Setup;

const LEAST_CHOICES: f64 = 0.45;
const MOST_WON_ON_NOTHING: f64 = 0.5;
/// In seconds, on average, between two choices of one player's.
const LONGEST_WAIT: f64 = 30.0;

const PLAN: Plan = Plan::new(100, 600, 1.0);

pub(super) fn test(circle: &mut Circle<'_>, hearing: &mut Hearing<'_>) -> Going {
    let setup = circle.setup();
    for limit in [choices, wait, counting] {
        hearing.note(hearing.rigour.settle(PLAN, &mut |deals| Ok(vec![limit(circle.deals(deals)?, setup)])))?;
    }
    hearing.note(hearing.rigour.settle(PLAN, &mut |deals| winners_total(circle, deals)))
}

fn mean(deals: &[Kept], of: &dyn Fn(&Kept) -> f64) -> Figure {
    let mut mean = Mean::default();
    deals.iter().for_each(|deal| mean.add(of(deal)));
    mean.figure()
}

fn choices(deals: &[Kept], setup: &Setup) -> Clearance {
    let share = mean(deals, &|deal| f64::from(deal.outcome.choices) / f64::from(deal.outcome.moves.max(1)));
    let detail = format!("only {} of moves are choices", percent(share.value));
    Clearance(share.above(LEAST_CHOICES), Reason::ManyForcedMoves.at(setup.seats, detail))
}

fn wait(deals: &[Kept], setup: &Setup) -> Clearance {
    let others = (setup.seats - 1) as f64;
    let wait = mean(deals, &|deal| seconds_of_play(&deal.outcome) * others / f64::from(deal.outcome.choices.max(1)));
    let detail = format!("a player waits about {:.0} seconds from one choice to the next", wait.value);
    Clearance(-wait.above(LONGEST_WAIT), Reason::LongWait.at(setup.seats, detail))
}

fn counting(deals: &[Kept], setup: &Setup) -> Clearance {
    let playing = mean(deals, &|deal| seconds_of_play(&deal.outcome));
    let counting = mean(deals, &|deal| seconds_of_counting(&deal.items, setup));
    let detail = format!("a deal takes about {:.0} seconds to play and {:.0} to count", playing.value, counting.value);
    Clearance(playing.minus(counting).above(0.0), Reason::MuchCounting.at(setup.seats, detail))
}

fn winners_total(circle: &mut Circle<'_>, deals: u32) -> Reading {
    // Where points are only ever lost they are penalties, as in Hearts, and nobody looks to end above zero.
    if circle.deals(deals)?.iter().all(|deal| deal.outcome.scores.iter().all(|&score| score <= 0)) {
        return Ok(Vec::new());
    }
    let (seats, run) = (circle.setup().seats, circle.matches(deals / 10)?);
    let share = Figure::share_near(MOST_WON_ON_NOTHING, run.won_on_nothing.into(), run.matches);
    let detail = format!("the winner ends on zero or less in {} of games", percent(share.value));
    Ok(vec![Clearance(-share.above(MOST_WON_ON_NOTHING), Reason::WinnerOnNothing.at(seats, detail))])
}
