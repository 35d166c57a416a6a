//! The cards of a trick, in the order in which they were played.

use crate::cards::Card;
use crate::rules::MAX_SEATS;
use crate::table::Seat;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Played {
    pub(super) seat: u8,
    pub(super) card: Card,
    /// The card that it stands for: itself, unless it is a wild joker.
    pub(super) counts_as: Card,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Plays {
    items: [Played; 2 * MAX_SEATS],
    len: usize,
    /// For each card that is in the trick, its place there.
    places: [u8; 128],
}

impl Default for Plays {
    fn default() -> Self {
        Self { items: Default::default(), len: 0, places: [0; 128] }
    }
}

impl std::ops::Deref for Plays {
    type Target = [Played];

    #[inline]
    fn deref(&self) -> &[Played] {
        &self.items[..self.len]
    }
}

impl Plays {
    #[inline]
    pub(super) fn push(&mut self, seat: Seat, card: Card) {
        self.items[self.len] = Played { seat: seat as u8, card, counts_as: card };
        self.places[card.index()] = self.len as u8;
        self.len += 1;
    }

    /// Says which card the last one played stands for.
    pub(super) fn name_last(&mut self, card: Card) {
        self.items[self.len - 1].counts_as = card;
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    #[inline]
    pub(super) fn place_of(&self, card: Card) -> usize {
        self.places[card.index()].into()
    }
}
