//! Habits of placement, and the little that a novice knows.

use super::Placement;
use super::rules::{Counters, Takes};

use crate::cards::{Card, Chance, Face, quickly};
use crate::table::{Cells, Maxim, Move, Moves, View, Whereabouts};

type At<'v> = View<'v, Placement>;

pub(super) const MAXIMS: &[Maxim<Placement>] = &[
    Maxim("claim-what-scores", |view, moves| {
        best(moves, |card, cell, turned| {
            let fresh = view.play.strike(view.play.piece(card, turned, view.setup), cell, view.rules).once & !own(view);
            view.worth(view.play.cards_at(fresh) | card, Whereabouts::Laid)
        });
    }),
    Maxim("grab-most", |view, moves| best(moves, |card, cell, turned| gain(view, card, cell, turned))),
    Maxim("stay-together", |view, moves| best(moves, |_, cell, _| i32::from(view.play.around[cell] & own(view) != 0))),
    Maxim("crowd-in", |view, moves| best(moves, |_, cell, _| size(view.play.around[cell] & view.play.filled))),
    Maxim("hug-the-edge", |view, moves| best(moves, |_, cell, _| -size(view.play.around[cell] & !view.play.filled))),
    Maxim("keep-your-distance", |view, moves| {
        best(moves, |_, cell, _| -size(view.play.around[cell] & view.play.filled))
    }),
    Maxim("spend-powers", |view, moves| best(moves, |card, _, _| i32::from(view.power_cards().has(card)))),
    Maxim("weakest-first", |view, moves| best(moves, |card, _, _| -strength(view, card))),
    Maxim("strongest-first", |view, moves| best(moves, |card, _, _| strength(view, card))),
];

/// How many moves a novice looks at, for one that claims something.
const GLANCES: usize = 6;

#[inline]
pub(super) fn novice(view: &At<'_>, moves: &mut Moves, chance: &mut Chance) {
    for _ in 0..GLANCES {
        if let found @ Move::Place(card, cell, turned) = moves.others[chance.below(moves.others.len())]
            && gain(view, card, cell.into(), turned) > 0
        {
            return moves.keep_only(found);
        }
    }
}

/// Keeps the moves with the greatest key, of a card, its place and how it is turned.
fn best(moves: &mut Moves, key: impl Fn(Card, usize, u8) -> i32) {
    let key = |offered| if let Move::Place(card, cell, turned) = offered { key(card, cell.into(), turned) } else { 0 };
    quickly(
        #[inline(always)]
        || moves.best_by(key),
    );
}

pub(super) fn size(cells: Cells) -> i32 {
    cells.count_ones() as i32
}

pub(super) fn own(view: &At<'_>) -> Cells {
    view.play.counters[view.seat]
}

pub(super) fn strength(view: &At<'_>, card: Card) -> i32 {
    let level = match view.deck.face(card) {
        Face::Tile(number) => view.setup.rules.pack.tiles[usize::from(number - 1)].iter().sum(),
        _ => view.deck.level(card),
    };
    i32::from(level) * if view.rules.takes == Takes::Lower { -1 } else { 1 }
        + 30 * i32::from(view.open.trumps.has(card))
}

/// The counters that a move gains on the other players: those put down, those taken off, and those captured again.
#[inline(always)]
pub(super) fn gain(view: &At<'_>, card: Card, cell: usize, turned: u8) -> i32 {
    let (play, rules, piece) = (view.play, view.rules, view.play.piece(card, turned, view.setup));
    let (strike, shares) = (play.strike(piece, cell, rules), rules.counters == Counters::Share);
    if strike.once == 0 && !rules.backfire {
        return 0;
    }
    let cleared = if shares { strike.once & own(view) | strike.twice } else { strike.once };
    let mut taken = -size(own(view) & cleared);
    for &counters in &play.counters[..view.setup.seats] {
        taken += size(counters & cleared);
    }
    let backfires =
        rules.backfire && play.overpowering(piece, cell, rules) & play.counters[1 - view.seat] & !cleared != 0;
    size(strike.once & !own(view)) + taken * if shares { 2 } else { 1 }
        - i32::from(backfires) * if shares { 1 } else { 2 }
}
