//! Turning to the villages' old games, when their own do not fit a filter or do not fill a book.
//!
//! The dilemmas leave out the tarot pack, and some sizes of table in some families. Flags that ask for those gave games in the
//! first release, and so must still.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::{Order, invent, is_short_enough, prospects, try_in_order};
use crate::Stop;
use crate::book::{Invention, Visit};
use crate::game::Village;
use crate::game::grammar::{Brief, Grammar};
use crate::plain::sort_by_key;
use crate::playtest::Reason;

/// A search gives up once so many candidates in a row have failed, or looked as if they would not fit.
const MOST_IN_VAIN: usize = 400;

/// The old quarters whose games might fit. A user's own list is not padded with them, unless a filter has thinned it.
fn villages(order: &Order) -> impl Iterator<Item = Arc<Village>> + use<'_> {
    let Order { seed, filter, .. } = order;
    let mut all =
        if filter.is_open() && !order.villages.are_built_in() { Vec::new() } else { order.villages.old(*seed) };
    sort_by_key(&mut all, |village| filter.is_open() && Grammar::mixed(Brief::family(*seed, village)).dear);
    let of_family = |village: &Arc<Village>| filter.allows(Brief::family(*seed, village));
    let suits =
        |village: &Arc<Village>| Visit::all(*seed, village).next().is_some_and(|it| filter.suits(&it.candidate));
    all.into_iter().filter(of_family).filter(suits)
}

/// Hands over each old game that fits, as `finish` makes it up, with the reasons for which candidates fell before it.
pub(super) fn each<T: Send + 'static, B>(
    order: &Order,
    stop: &Stop,
    finish: impl Fn(Invention) -> T + Sync,
    mut consume: impl FnMut(Option<T>, Vec<Reason>) -> ControlFlow<B>,
) -> Option<B> {
    let search = |village: Arc<Village>, signal: &Stop| {
        let mut rejected = Vec::new();
        (game_of(&village, order, signal, &mut rejected).map(&finish), rejected)
    };
    let mut in_vain = 0;
    try_in_order(villages(order).collect(), order.threads, stop, search, |(game, rejected)| {
        in_vain = if game.is_some() { 0 } else { in_vain + rejected.len().max(1) };
        let ending = consume(game, rejected).break_value();
        if ending.is_none() && in_vain < MOST_IN_VAIN && !stop.is_stopped() {
            return ControlFlow::Continue(());
        }
        ControlFlow::Break(ending)
    })?
}

/// A village's old game, if it fits. The village is given up at the first candidate that looks as if it would not.
fn game_of(village: &Arc<Village>, order: &Order, stop: &Stop, rejected: &mut Vec<Reason>) -> Option<Invention> {
    let filter = &order.filter;
    let may_fit = |visit: &Visit| filter.minutes.is_none() && !filter.easy || prospects::cost(visit, filter).is_some();
    let mut visits = Visit::all(order.seed, village).take_while(|visit| !stop.is_stopped() && may_fit(visit));
    let mut invention = visits.find_map(|visit| invent(&visit, stop).map_err(|reason| rejected.push(reason)).ok())?;
    (invention.fits(filter) && is_short_enough(&invention.game, filter)).then_some(invention)
}
