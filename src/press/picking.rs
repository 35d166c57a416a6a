//! Picking one game that fits a filter.

use std::ops::ControlFlow;

use super::{Order, invent, is_printable, is_short_enough, old_games, prospects, try_in_order};
use crate::book::{Invention, Visit};
use crate::game::Game;
use crate::playtest::Report;
use crate::{Error, Stop};

impl Game {
    /// A village's game that fits an order's filter, under its seed. Those that are quick to playtest are tried first.
    ///
    /// It gives up after twenty that looked as if they might fit. The error then says what to loosen.
    pub fn pick(order: &Order) -> Result<Self, Error> {
        Self::pick_until(order, &Stop::new())
    }

    /// The same, unless it is stopped first.
    pub fn pick_until(order: &Order, stop: &Stop) -> Result<Self, Error> {
        stop.unless_stopped(search(order, stop).map(|invention| invention.game))
    }

    /// The same with the game's [`report`](Self::report), which need not then repeat the playtest.
    pub fn pick_with_report(order: &Order, stop: &Stop) -> Result<(Self, Report), Error> {
        let reported = search(order, stop).map(|mut invention| (invention.report_on(order.threads), invention.game));
        stop.unless_stopped(reported.map(|(report, game)| (game, report)))
    }
}

fn search(order: &Order, stop: &Stop) -> Result<Invention, Error> {
    order.filter.check().map_err(Error::input)?;
    let mut rounds = prospects::rounds(order, stop).peekable();
    let has_prospects = rounds.peek().is_some();
    let found = rounds.find_map(|prospects| first_fitting(prospects, order, stop));
    found.or_else(|| old_games::each(order, stop, |game| game, |game, _| until_found(game))).ok_or_else(|| {
        let advice = prospects::advice(order, stop);
        Error::input(match has_prospects {
            true => format!(
                "few games could fit, and none of those tried did; try another seed{}",
                advice.replacen(';', ", or", 1)
            ),
            false => format!("no game fits all of that{advice}"),
        })
    })
}

fn first_fitting(prospects: Vec<Visit>, order: &Order, stop: &Stop) -> Option<Invention> {
    try_in_order(prospects, order.threads, stop, |visit, signal| fitting(&visit, order, signal), until_found)
}

fn until_found(invention: Option<Invention>) -> ControlFlow<Invention> {
    invention.map_or(ControlFlow::Continue(()), ControlFlow::Break)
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
