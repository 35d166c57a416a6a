//! Picking one game that fits a filter.

use std::ops::ControlFlow;

use super::{Order, invent, is_printable, is_short_enough, prospects};
use crate::book::{Invention, Visit};
use crate::game::Game;
use crate::playtest::Report;
use crate::{Error, Stop, parallel};

impl Game {
    /// A village's game that fits an order's filter, under its seed. Those that are quick to playtest are tried first.
    ///
    /// It gives up after sixteen that looked as if they might fit. The error then says what to loosen.
    pub fn pick(order: &Order) -> Result<Self, Error> {
        Self::pick_until(order, &Stop::new())
    }

    /// The same, unless it is stopped first.
    pub fn pick_until(order: &Order, stop: &Stop) -> Result<Self, Error> {
        stop.unless_stopped(search(order, stop).map(|invention| invention.game))
    }

    /// The same with the game's [`report`](Self::report), which need not then repeat the playtest.
    pub fn pick_with_report(order: &Order, stop: &Stop) -> Result<(Self, Report), Error> {
        let reported = search(order, stop).map(|mut invention| (invention.report(), invention.game));
        stop.unless_stopped(reported.map(|(report, game)| (game, report)))
    }
}

fn search(order: &Order, stop: &Stop) -> Result<Invention, Error> {
    order.filter.check().map_err(Error::input)?;
    let prospects = prospects::find(order, stop);
    // Each has a signal of its own, since the one that is chosen must be able to go on to its report.
    let signals = Vec::from_iter(prospects.iter().map(|_| stop.for_part()));
    let (tried, mut later) = (prospects.len(), signals.iter());
    let playtest = |(visit, signal): (Visit, Stop)| fitting(&visit, order, &signal);
    let found = parallel::in_order(prospects.into_iter().zip(signals.clone()), order.threads, playtest, |invention| {
        later.next();
        let Some(invention) = invention else { return ControlFlow::Continue(()) };
        later.by_ref().for_each(Stop::stop);
        ControlFlow::Break(invention)
    });
    found.ok_or_else(|| {
        let advice = prospects::advice(order, stop);
        Error::input(match (tried, advice.strip_prefix(';')) {
            (0, _) => format!("no game fits all of that{advice}"),
            (_, advice) => format!(
                "few games could fit, and none that was tried passed its playtest and did; try another seed{}",
                advice.map_or_else(String::new, |advice| format!(", or{advice}"))
            ),
        })
    })
}

/// The game of a first candidate's village, if it fits.
fn fitting(first: &Visit, order: &Order, stop: &Stop) -> Option<Invention> {
    let mut invention = match order.filter.players {
        // A user's own villages are too few for any to be given up lightly.
        _ if !order.villages.are_built_in() => {
            let visits = Visit::all(order.seed, &first.brief.village).take_while(|_| !stop.is_stopped());
            visits.filter_map(|visit| invent(&visit, stop).ok()).next()
        }
        Some(count) => first.invent_for(count, is_printable, stop),
        None => invent(first, stop).ok(),
    }?;
    (invention.fits(&order.filter) && is_short_enough(&invention.game, &order.filter)).then_some(invention)
}
