//! Habits of fishing, and the ruts that a player may fall into.

use arrayvec::ArrayVec;

use super::Fishing;
use super::features::{Trial, threats};
use crate::cards::{Card, CardSet};
use crate::table::{Bearing, Lazy, Maxim, Move, Moves, View};

type At<'v> = View<'v, Fishing>;

pub(super) const MAXIMS: &[Maxim<Fishing>] = &[
    Maxim("catch-the-best", |view, moves| {
        let trial = &mut Trial::new(view);
        best(view, moves, |card, catch| trial.gain(card, catch));
    }),
    Maxim("catch-most", catch_most),
    Maxim("catch-nothing", |view, moves| best(view, moves, |_, catch| -size(catch))),
    Maxim("leave-no-sweep", |view, moves| {
        let kinds = kinds(view);
        by_table_left(view, moves, |_, left| {
            let can_sweep = |card: Card| !left.is_empty() && largest(view, card, left) == size(left);
            -kinds.iter().copied().filter(|&(card, _)| can_sweep(card)).map(|(_, copies)| copies).sum::<i32>()
        });
    }),
    Maxim("leave-little", |view, moves| {
        let kinds = kinds(view);
        by_table_left(view, moves, |_, left| {
            -kinds.iter().copied().map(|(card, copies)| copies * largest(view, card, left)).sum::<i32>()
        });
    }),
    Maxim("bait-your-own", |view, moves| {
        by_table_left(view, moves, |card, left| {
            let mut rest = (view.hand() - card).into_iter();
            i32::from(!left.has(card) || rest.any(|other| largest(view, other, left) > 0))
        });
    }),
    Maxim("spend-powers", |view, moves| moves.cards = moves.cards.preferring(view.power_cards())),
    Maxim("play-high", |view, moves| moves.cards = moves.cards.best_by(|card| view.height(card))),
    Maxim("play-low", |view, moves| moves.cards = moves.cards.best_by(|card| -view.height(card))),
    Maxim("poison-the-table", |view, moves| {
        let trial = &mut Trial::new(view);
        let threat = threats(trial);
        best(view, moves, |card, catch| {
            let reply = threat(view.rules.table_after(card, catch, view.open.face_up));
            1000 * trial.gain(card, catch) + (1000.0 * reply) as i32
        });
    }),
];

pub(super) const RUTS: &[Lazy<Fishing>] = &[
    Lazy("always making the largest catch", Bearing::Aside, catch_most),
    Lazy("never declining a catch", Bearing::Key("optional"), |_, moves| moves.prefer(|offered| offered != Move::Pass)),
];

pub(super) fn catch_if_able(view: &At<'_>, moves: &mut Moves) {
    best(view, moves, |_, catch| i32::from(!catch.is_empty()));
}

fn catch_most(view: &At<'_>, moves: &mut Moves) {
    best(view, moves, |_, catch| size(catch));
}

fn size(cards: CardSet) -> i32 {
    cards.len() as i32
}

/// The size of the largest catch that a card could make among some cards.
fn largest(view: &At<'_>, card: Card, among: CardSet) -> i32 {
    let mut most = 0;
    view.rules.options(card, among, view.deck, &mut |catch| most = most.max(size(catch)));
    most
}

/// For each rank, a card that the others may hold, and how many such there are. Their suits are varied.
pub(super) fn kinds(view: &At<'_>) -> ArrayVec<(Card, i32), 16> {
    let (outstanding, mut kinds) = (view.outstanding(), ArrayVec::new());
    for level in 0..view.deck.ranks.len() as u8 {
        let cards = outstanding & view.deck.at_level(level);
        let copies = cards.len() as u8;
        kinds.extend(
            level
                .checked_rem(copies)
                .and_then(|place| cards.into_iter().nth(place.into()))
                .map(|card| (card, copies.into())),
        );
    }
    kinds
}

/// The card and the catch of the best way in which a move could end, by some key, and that key.
pub(super) fn best_ending(
    view: &At<'_>,
    made: Move,
    mut key: impl FnMut(Card, CardSet) -> i32,
) -> Option<(Card, CardSet, i32)> {
    if let Some(card) = view.play.cast {
        return Some((card, made.cards(), key(card, made.cards())));
    }
    let (card, mut best) = (made.cards().first()?, None);
    view.rules
        .options(card, view.open.face_up, view.deck, &mut |catch| best = best.max(Some((key(card, catch), catch))));
    best.map(|(key, catch)| (card, catch, key))
}

/// Keeps the moves that can end with the greatest key, of a card and its catch.
fn best(view: &At<'_>, moves: &mut Moves, mut key: impl FnMut(Card, CardSet) -> i32) {
    moves.best_by(|offered| best_ending(view, offered, &mut key).map_or(0, |(.., key)| key));
}

/// The same for a key of the card and the table that it leaves.
fn by_table_left(view: &At<'_>, moves: &mut Moves, key: impl Fn(Card, CardSet) -> i32) {
    best(view, moves, |card, catch| key(card, view.rules.table_after(card, catch, view.open.face_up)));
}
