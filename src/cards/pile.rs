//! Cards in an order.

use super::{Card, CardSet, Chance};

/// A stack of cards, held inline so that a whole deal can be copied.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pile {
    cards: [Card; 128],
    len: usize,
}

impl Default for Pile {
    fn default() -> Self {
        Self { cards: [Card::default(); 128], len: 0 }
    }
}

impl Pile {
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub(crate) fn push(&mut self, card: Card) {
        self.cards[self.len] = card;
        self.len += 1;
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<Card> {
        self.len = self.len.checked_sub(1)?;
        Some(self.cards[self.len])
    }

    #[inline]
    pub(crate) fn top(&self) -> Option<Card> {
        self.iter().next()
    }

    /// Puts a card at the bottom.
    pub(crate) fn tuck(&mut self, card: Card) {
        self.push(card);
        self.cards[..self.len].rotate_right(1);
    }

    /// Takes so many cards from the top, or as many as there are.
    #[inline]
    pub(crate) fn take(&mut self, count: usize) -> CardSet {
        let left = self.len.saturating_sub(count);
        let taken = self.cards[left..self.len].iter().copied().collect();
        self.len = left;
        taken
    }

    /// Takes so many cards from the bottom, in their order. There must be as many.
    pub(crate) fn take_under(&mut self, count: usize) -> Self {
        self.cards[..self.len].rotate_left(count);
        self.len -= count;
        self.cards[self.len..self.len + count].iter().copied().collect()
    }

    /// The cards from the bottom up.
    pub(crate) fn as_slice(&self) -> &[Card] {
        &self.cards[..self.len]
    }

    /// The cards from the top down.
    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = Card> + '_ {
        self.cards[..self.len].iter().rev().copied()
    }

    pub(crate) fn shuffle(&mut self, chance: &mut Chance) {
        chance.shuffle_by(self.len, |one, other| self.cards.swap(one % 128, other % 128));
    }
}

/// Stacks the cards, the last on top.
impl Extend<Card> for Pile {
    #[inline]
    fn extend<I: IntoIterator<Item = Card>>(&mut self, cards: I) {
        for card in cards {
            self.push(card);
        }
    }
}

impl FromIterator<Card> for Pile {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut pile = Self::default();
        pile.extend(cards);
        pile
    }
}
