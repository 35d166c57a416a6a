//! Habits of duelling.

use std::cmp::Ordering;

use super::Duel;

use super::play::Stage;
use super::rules::{Announce, Runners};
use crate::cards::{Card, CardSet};
use crate::table::{Maxim, Move, Moves, View, Whereabouts};

type At<'v> = View<'v, Duel>;

pub(super) const MAXIMS: &[Maxim<Duel>] = &[
    Maxim("answer-narrowly", |view, moves| {
        moves.cards = moves.cards.preferring(winners(view, moves).best_by(|card| -strength(view, card)))
    }),
    Maxim("concede-cheaply", |view, moves| {
        if facing(view).is_some() && winners(view, moves).is_empty() {
            moves.cards = moves.cards.best_by(|card| -worth(view, card.into()));
        }
    }),
    Maxim("meet-like-with-like", |view, moves| {
        moves.cards = moves.cards.preferring(opposed_class(view).unwrap_or_default())
    }),
    Maxim("answer-in-the-other-class", |view, moves| {
        moves.cards = moves.cards.preferring(moves.cards - opposed_class(view).unwrap_or_default())
    }),
    Maxim("open-with-runners", |view, moves| commit_to(view, moves, false)),
    Maxim("open-with-keepers", |view, moves| commit_to(view, moves, true)),
    Maxim("pay-the-price", |view, moves| {
        if !view.play.pot.is_empty() {
            let average = worth(view, view.deck.all) / view.deck.all.len() as i32;
            let sign = if worth(view, view.play.pot) > average { 1 } else { -1 };
            moves.cards = moves.cards.best_by(|card| sign * strength(view, card));
        }
    }),
    Maxim("spend-powers", |view, moves| moves.cards = moves.cards.preferring(view.power_cards())),
    Maxim("open-strongly", |view, moves| when_opening(view, moves, |card| strength(view, card))),
    Maxim("open-weakly", |view, moves| when_opening(view, moves, |card| -strength(view, card))),
    Maxim("play-high", |view, moves| moves.cards = moves.cards.best_by(|card| strength(view, card))),
    Maxim("play-low", |view, moves| moves.cards = moves.cards.best_by(|card| -strength(view, card))),
];

/// How a card stands within its class.
pub(super) fn strength(view: &At<'_>, card: Card) -> i32 {
    let is_low_good = view.rules.runners == Runners::Lower && !view.play.keepers.has(card);
    view.height(card) * if is_low_good { -1 } else { 1 } + 30 * i32::from(view.open.trumps.has(card))
}

fn worth(view: &At<'_>, cards: CardSet) -> i32 {
    view.worth(cards, Whereabouts::Captured) + view.worth(cards, Whereabouts::Held)
}

/// The card to be answered, if it can be seen.
pub(super) fn facing(view: &At<'_>) -> Option<Card> {
    view.play.plays.top().filter(|_| view.play.stage == Stage::Answering && view.rules.announce != Announce::Nothing)
}

fn winners(view: &At<'_>, moves: &Moves) -> CardSet {
    let beats = |card, other| view.play.against(card, other, view.rules, view.deck, view.open) == Ordering::Greater;
    facing(view).map_or(CardSet::EMPTY, |other| moves.cards.filter(|card| beats(card, other)))
}

/// The class of the opponent's card, where it has been seen or announced.
pub(super) fn opposed_class(view: &At<'_>) -> Option<CardSet> {
    let keepers = view.play.keepers;
    match facing(view) {
        Some(card) => Some(if keepers.has(card) { keepers } else { view.deck.all - keepers }),
        None => {
            (view.play.stage == Stage::Opening && view.rules.announce == Announce::Class).then_some(view.play.promised)
        }
    }
}

/// Picks a class, where the opponent's is not known.
fn commit_to(view: &At<'_>, moves: &mut Moves, keeper: bool) {
    if opposed_class(view).is_none() {
        let is_of_class = |cards: CardSet| !cards.is_empty() && cards.meets(view.play.keepers) == keeper;
        moves.prefer(|offered| offered == Move::Announce(keeper) || is_of_class(offered.cards()));
    }
}

fn when_opening(view: &At<'_>, moves: &mut Moves, key: impl Fn(Card) -> i32) {
    if view.play.stage == Stage::Opening {
        moves.cards = moves.cards.best_by(key);
    }
}
