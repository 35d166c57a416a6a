//! The blunders of trick play, which no bot makes but the random one.

use super::Trick;
use super::maxims::{is_master, power, winners};
use super::play::suit_in_play;
use crate::cards::{Card, CardSet};
use crate::rules::Step;
use crate::table::{Move, Moves, View, Whereabouts};

type At<'v> = View<'v, Trick>;

#[inline]
pub(super) fn take_care(view: &At<'_>, moves: &mut Moves) {
    if view.is_playing() && view.rules.spoils.is_none() {
        let dear = moves.cards & view.costly(Whereabouts::Captured);
        if !dear.is_empty() {
            spare_own_trick(view, dear, moves);
        }
    } else if let Some(Step::Forecast { .. }) = view.step() {
        let sure = sure_trumps(view);
        moves.prefer(|offered| matches!(offered, Move::Bid(bid) if usize::from(bid) >= sure));
    }
}

/// Nobody takes a trick with a card that costs them, while holding one that costs less.
fn spare_own_trick(view: &At<'_>, dear: CardSet, moves: &mut Moves) {
    let (play, cheapest) = (view.play, moves.cards.best_by(|card| view.worth(card.into(), Whereabouts::Captured)));
    let heads = if play.plays.is_empty() { moves.cards } else { winners(view, moves) };
    let is_last = play.plays.len() + 1 == play.size(view.setup.seats);
    let is_sure = |card: Card| {
        let is_ruffable = !view.open.trumps.has(card) && view.outstanding().meets(view.open.trumps);
        is_last || play.is_plain && !is_ruffable && is_master(view, card)
    };
    moves.cards -= ((dear & heads) - cheapest).filter(is_sure);
}

/// How many trumps in the hand must each take a trick, for none that is out can beat them.
fn sure_trumps(view: &At<'_>) -> usize {
    if !view.play.is_plain || view.rules.keep > 0 || !view.setup.powers.is_empty() {
        return 0;
    }
    let out = view.outstanding() - view.open.turned;
    let is_sure = |card: Card| {
        let mut rivals = (out & suit_in_play(card, view.open.trumps, view.setup)).into_iter();
        rivals.all(|other| power(view, other) < power(view, card))
    };
    (view.hand() & view.open.trumps).filter(is_sure).len()
}
