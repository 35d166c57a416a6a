//! Which cards a new one claims.

use super::rules::{Strong, Takes};
use super::{Placement, PlacementRules};
use crate::cards::{Card, Deck, Face};
use crate::table::{Cells, Layout, Setup, each_cell};

/// What a strong side, or a trump, adds to a card's level.
const STRONG: u8 = 20;
/// Under `near`, a card overpowers those at most so many ranks below it.
const REACH: u8 = 3;

/// A card or a tile as it lies in the grid.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Piece {
    pub(super) card: Card,
    pub(super) turned: u8,
    /// Its strength on each side, in the grid's order of sides.
    sides: [u8; 6],
}

/// The places that one card claims, and those of them that it claims a second time.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strike {
    pub(super) once: Cells,
    pub(super) twice: Cells,
}

impl Piece {
    #[inline]
    pub(super) fn new(card: Card, turned: u8, rules: &PlacementRules, setup: &Setup) -> Self {
        let sides = match setup.deck.face(card) {
            Face::Tile(number) => {
                let mut sides = setup.rules.pack.tiles[usize::from(number - 1)];
                sides.rotate_right(turned.into());
                sides
            }
            face => {
                let (suit, left) = (face.suit(), if rules.layout == Layout::Square { 3 } else { 4 });
                let is_strong = |side: usize| match rules.strong {
                    Some(Strong::Compass) => suit.is_some_and(|suit| suit as usize == side),
                    Some(Strong::Colour) => suit.is_some_and(|suit| suit.is_red() == (side == 1 || side == left)),
                    Some(Strong::Ends) => side % 2 == usize::from(turned),
                    None => suit == rules.trumps,
                };
                std::array::from_fn(|side| setup.deck.level(card) + STRONG * u8::from(is_strong(side)))
            }
        };
        Self { card, turned, sides }
    }
}

impl Placement {
    /// The neighbours of a piece at some place that pass a test, which is given the piece and then the neighbour,
    /// each with its strength where they touch.
    #[inline]
    fn touching(
        &self,
        piece: Piece,
        cell: usize,
        rules: &PlacementRules,
        test: impl Fn((Card, u8), (Card, u8)) -> bool,
    ) -> Cells {
        let (sides, mut cells) = (rules.grid().sides(), 0);
        for side in 0..sides {
            if let Some(other) = self.neighbours[cell][side].filter(|&other| self.filled >> other & 1 == 1) {
                let (theirs, facing) = (
                    self.pieces[usize::from(other)],
                    if side < sides / 2 { side + sides / 2 } else { side - sides / 2 },
                );
                cells |=
                    Cells::from(test((piece.card, piece.sides[side]), (theirs.card, theirs.sides[facing]))) << other;
            }
        }
        cells
    }

    #[inline]
    pub(super) fn overpowered(&self, piece: Piece, cell: usize, rules: &PlacementRules, deck: &Deck) -> Cells {
        self.touching(piece, cell, rules, |ours, theirs| overpowers(ours, theirs, rules.takes, deck))
    }

    #[inline]
    pub(super) fn overpowering(&self, piece: Piece, cell: usize, rules: &PlacementRules, deck: &Deck) -> Cells {
        self.touching(piece, cell, rules, |ours, theirs| overpowers(theirs, ours, rules.takes, deck))
    }

    /// What a piece would claim from an empty place.
    #[inline]
    pub(super) fn strike(&self, piece: Piece, cell: usize, rules: &PlacementRules, deck: &Deck) -> Strike {
        let mut strike = Strike { once: self.overpowered(piece, cell, rules, deck), twice: 0 };
        let onward = |from: usize| self.overpowered(self.pieces[from], from, rules, deck);
        if let Some(least) = rules.matches {
            let matched = self.touching(piece, cell, rules, |ours, theirs| ours.1 == theirs.1);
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

#[inline]
fn overpowers((card, ours): (Card, u8), (other, theirs): (Card, u8), takes: Takes, deck: &Deck) -> bool {
    match takes {
        Takes::Higher => ours > theirs,
        Takes::Lower => ours < theirs,
        Takes::Near => ours > theirs && ours - theirs <= REACH,
        Takes::Suit => ours > theirs || deck.suit_of(card).has(other),
    }
}
