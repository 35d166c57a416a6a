//! The villages that are worth a playtest, when one game is wanted soon.
//!
//! A playtest takes a second or more, and a first look at a candidate a few thousandths. The look only passes villages
//! over or puts them in order: it passes no game.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::rc::Rc;

use super::{Order, is_short_enough};
use crate::book::{Filter, Visit};
use crate::game::Game;
use crate::game::grammar::{Brief, Grammar};
use crate::plain::sort_few;
use crate::playtest::{Estimate, usual_count};
use crate::{Stop, parallel};

/// So many prospects are compared at a time, in so many rounds at most.
const ROUND: usize = 5;
const MOST_ROUNDS: usize = 4;
/// The most candidates that are played in looking for them.
const MOST_PLAYED: usize = 500;
/// A looser filter is suggested if it has so many prospects, among so many candidates.
const ENOUGH_TO_SUGGEST: usize = 3;
const MOST_PLAYED_TO_SUGGEST: usize = 60;

/// By how many times an estimate may exceed a limit of minutes: among novices, and among pupils.
const ROUGH_LEEWAY: f64 = 1.4;
const CLOSE_LEEWAY: f64 = 1.05;
/// A game that is estimated at more than this share of the limit may well be over it.
const NEAR_THE_LIMIT: f64 = 0.95;
/// Games that cost no more than this, about a quick trick game's, are taken as they come, or the very cheapest would crowd out the rest.
const CHEAP: u64 = 600;

/// The first candidates of likely villages, a few at a time, each few in the order in which to try them.
pub(super) fn rounds(order: &Order, stop: &Stop) -> impl Iterator<Item = Vec<Visit>> {
    let (filter, mut played) = (&order.filter, 0);
    let round = move || {
        let suitable = first_candidates(order, filter).filter(|visit| filter.suits(&visit.candidate));
        let (look, mut found) = (|visit: Visit| Some((cost(&visit, filter)?, visit)), Vec::new());
        parallel::in_order(suitable.take(MOST_PLAYED).skip(played), order.threads, look, |prospect| {
            played += 1;
            found.extend(prospect);
            if found.len() == ROUND || stop.is_stopped() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        sort_few(&mut found, |(cost, _)| CHEAP.max(*cost));
        Vec::from_iter(found.into_iter().map(|(_, visit)| visit))
    };
    std::iter::repeat_with(round).take(MOST_ROUNDS).take_while(|round| !round.is_empty())
}

/// What to loosen in an order's filter, as the end of a sentence.
pub(super) fn advice(order: &Order, stop: &Stop) -> String {
    let open = Filter::default();
    let (undrawn, drawn) = (RefCell::new(first_candidates(order, &open)), RefCell::new(Vec::<Rc<Visit>>::new()));
    let nth = |place: usize| {
        let mut drawn = drawn.borrow_mut();
        if place == drawn.len() {
            drawn.push(Rc::new(undrawn.borrow_mut().next()?));
        }
        Some(Rc::clone(&drawn[place]))
    };
    let enough = if order.villages.are_built_in() { ENOUGH_TO_SUGGEST } else { 1 };
    order.filter.advice(&|looser| {
        let candidates = (0..).map_while(nth).take_while(|_| !stop.is_stopped());
        let played = candidates.filter(|visit| looser.suits(&visit.candidate)).take(MOST_PLAYED_TO_SUGGEST);
        played.filter(|visit| cost(visit, looser).is_some()).nth(enough - 1).is_some()
    })
}

/// Only a village's first candidate is sure to be its game, if it passes.
fn first_candidates(order: &Order, filter: &Filter) -> impl Iterator<Item = Visit> {
    let villages = order.villages.shuffled(order.seed).into_iter();
    let villages = villages.filter(|village| filter.allows(Brief::family(order.seed, village)));
    villages.filter_map(|village| Visit::all(order.seed, &village).next())
}

/// Roughly the work to be spent on such candidates, for each that passes and fits. None if this one has little hope.
pub(super) fn cost(visit: &Visit, filter: &Filter) -> Option<u64> {
    let game = visit.fitted().filter(|game| filter.suits(game))?;
    let usual = usual_count(game.players());
    let share_of_limit =
        filter.minutes.map_or(Some(0.0), |limit| share_of_limit(&game, filter.players, limit.into()))?;
    let doubts = [
        share_of_limit > NEAR_THE_LIMIT,
        filter.players.is_some_and(|count| count != usual),
        visit.brief.dilemma.is_in_reserve(),
        filter.families.is_empty() && Grammar::of(game.family()).share == 0,
    ];
    let work = Estimate::rough(&game, usual)?.work;
    is_short_enough(&game, filter).then(|| work << doubts.into_iter().filter(|&doubt| doubt).count())
}

/// How much of the time a game takes, at the table that is wanted or else its longest. None if it is clearly too long.
fn share_of_limit(game: &Game, players: Option<u8>, limit: f64) -> Option<f64> {
    let counts = game.players().iter().rev().filter(|&&count| players.is_none_or(|wanted| wanted == count));
    let longest = |estimate: fn(&Game, u8) -> Option<Estimate>, leeway: f64| {
        counts.clone().try_fold(0.0, |longest: f64, &count| {
            Some(longest.max(estimate(game, count)?.minutes / limit)).filter(|&share| share <= leeway)
        })
    };
    longest(Estimate::rough, ROUGH_LEEWAY).and_then(|_| longest(Estimate::close, CLOSE_LEEWAY))
}
