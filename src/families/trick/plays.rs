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

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Plays {
    items: [Played; 2 * MAX_SEATS],
    len: usize,
    /// The latest eight cards, a byte each and the last lowest.
    latest: u64,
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
        self.latest = self.latest << 8 | card.index() as u64;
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

    /// The place of a card that is in the trick, if it is among the latest eight, which are compared all at once.
    #[inline]
    pub(super) fn place_of(&self, card: Card) -> Option<usize> {
        const ONES: u64 = 0x0101_0101_0101_0101;
        // Taking 1 from each byte sets the top bit first in the one that is 0, where the cards are the same.
        let same = (self.latest ^ (ONES * card.index() as u64)).wrapping_sub(ONES) & ONES << 7;
        (same != 0).then(|| self.len - 1 - same.trailing_zeros() as usize / 8)
    }
}
