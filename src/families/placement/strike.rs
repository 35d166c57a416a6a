//! Which cards a new one claims.

use std::array::from_fn;

use super::rules::{Strong, Takes};
use super::{Placement, PlacementRules};
use crate::cards::{Card, Face, Suit};
use crate::table::{Cells, Layout, Setup, each_cell};

/// What a strong side, or a trump, adds to a card's level.
const STRONG: u8 = 20;
/// Under `near`, a card overpowers those at most so many ranks below it.
const REACH: i16 = 3;

/// A figure for each side, in the grid's order of sides.
pub(super) type Sides = [u8; 6];
/// What is added to the level of a card of each suit, as it lies upright and sideways.
pub(super) type Boosts = [[Sides; 2]; 4];

/// A card or a tile as it lies in the grid.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Piece {
    pub(super) card: Card,
    pub(super) suit: u8,
    pub(super) turned: u8,
    /// Its strength on each side.
    pub(super) sides: Sides,
}

/// The places that one card claims, and those of them that it claims a second time.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strike {
    pub(super) once: Cells,
    pub(super) twice: Cells,
}

pub(super) fn boosts(rules: &PlacementRules) -> Boosts {
    let left = if rules.layout == Layout::Square { 3 } else { 4 };
    let is_strong = |suit: Suit, turned: usize, side: usize| match rules.strong {
        Some(Strong::Compass) => suit as usize == side,
        Some(Strong::Colour) => suit.is_red() == (side == 1 || side == left),
        Some(Strong::Ends) => side % 2 == turned,
        None => Some(suit) == rules.trumps,
    };
    Suit::PLAIN.map(|suit| from_fn(|turned| from_fn(|side| STRONG * u8::from(is_strong(suit, turned, side)))))
}

impl Placement {
    #[inline(always)]
    pub(super) fn piece(&self, card: Card, turned: u8, setup: &Setup) -> Piece {
        let (level, sixths) = (setup.deck.level(card), usize::from(turned));
        let (suit, sides) = match setup.deck.face(card) {
            Face::Plain(suit, _) => (suit, self.boosts[suit as usize][sixths].map(|boost| level + boost)),
            _ => {
                let edges = setup.rules.pack.tiles[usize::from(level)];
                (Suit::Majors, from_fn(|side| edges[(side + 6 - sixths) % 6]))
            }
        };
        Piece { card, suit: suit as u8, turned, sides }
    }

    /// The neighbours of a piece at some place that pass a test of its strength and theirs, where they touch.
    #[inline]
    fn touching(&self, piece: Piece, cell: usize, test: impl Fn(u8, u8) -> bool) -> Cells {
        let (neighbours, facing, mut cells) = (&self.neighbours[cell], self.facing[cell], 0);
        for side in 0..6 {
            cells |= neighbours[side] * Cells::from(test(piece.sides[side], facing[side]));
        }
        cells & self.filled
    }

    /// The neighbours that a piece overpowers or, with a sign of -1, that overpower it.
    #[inline(always)]
    fn contest(&self, piece: Piece, cell: usize, takes: Takes, sign: i16) -> Cells {
        let (rises, of_suit) = match takes {
            Takes::Higher => (1..=i16::MAX, 0),
            Takes::Lower => (i16::MIN..=-1, 0),
            Takes::Near => (1..=REACH, 0),
            Takes::Suit => (1..=i16::MAX, self.suits[usize::from(piece.suit)] & self.around[cell]),
        };
        self.touching(piece, cell, |ours, theirs| {
            let rise = sign * (i16::from(ours) - i16::from(theirs));
            (rise >= *rises.start()) & (rise <= *rises.end())
        }) | of_suit
    }

    #[inline]
    pub(super) fn overpowered(&self, piece: Piece, cell: usize, rules: &PlacementRules) -> Cells {
        self.contest(piece, cell, rules.takes, 1)
    }

    pub(super) fn overpowering(&self, piece: Piece, cell: usize, rules: &PlacementRules) -> Cells {
        self.contest(piece, cell, rules.takes, -1)
    }

    /// What a piece would claim from an empty place.
    #[inline]
    pub(super) fn strike(&self, piece: Piece, cell: usize, rules: &PlacementRules) -> Strike {
        let direct = Strike { once: self.overpowered(piece, cell, rules), twice: 0 };
        if rules.matches.is_some() || rules.chain { self.spread(direct, piece, cell, rules) } else { direct }
    }

    /// Adds to a strike what follows from matches and chains.
    fn spread(&self, mut strike: Strike, piece: Piece, cell: usize, rules: &PlacementRules) -> Strike {
        let onward = |from: usize| self.overpowered(self.pieces[from], from, rules);
        if let Some(least) = rules.matches {
            let matched = self.touching(piece, cell, |ours, theirs| ours == theirs);
            if matched.count_ones() >= least.into() {
                for cells in each_cell(matched).map(onward).chain([matched]) {
                    strike = Strike { once: strike.once | cells, twice: strike.twice | strike.once & cells };
                }
            }
        }
        let mut fresh = if rules.chain { strike.once } else { 0 };
        while fresh != 0 {
            fresh = each_cell(fresh).fold(0, |cells, from| cells | onward(from)) & !strike.once;
            strike.once |= fresh;
        }
        strike
    }
}
