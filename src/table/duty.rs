//! Narrowing the cards that a player may play.

use std::hint::select_unpredictable;

use super::{Mask, Table};
use crate::cards::CardSet;
use crate::rules::{Fired, Must, Section};

/// The cards still playable as duties are applied one after another.
#[derive(Clone, Copy)]
pub(crate) struct Narrowing {
    pub(crate) legal: CardSet,
    /// The cards of the whole pack that the duties so far would allow.
    allowed: CardSet,
}

impl Narrowing {
    #[inline]
    pub(crate) fn new(hand: CardSet, allowed: CardSet) -> Self {
        Self { legal: hand & allowed, allowed }
    }

    /// Applies the duty at an index. If it lapses, the table learns what the player cannot be holding.
    #[inline(always)]
    pub(crate) fn apply(&mut self, index: usize, wanted: CardSet, table: &mut Table<'_>) {
        let (binds, before) = (self.legal.meets(wanted), self.legal);
        table.open.lacks[table.open.turn] |= select_unpredictable(binds, CardSet::EMPTY, wanted & self.allowed);
        let kept = select_unpredictable(binds, wanted, CardSet::ALL);
        (self.legal, self.allowed) = (self.legal & kept, self.allowed & kept);
        table.fired.note_if(self.legal != before, Fired::rule(Section::Duties, index));
    }
}

impl Table<'_> {
    /// Those of some cards that the player whose turn it is may use, where every duty is to play or avoid some.
    #[inline]
    pub(crate) fn dutiful(&mut self, cards: CardSet) -> CardSet {
        let (setup, mut narrowing) = (self.setup, Narrowing::new(cards, cards));
        for (index, (duty, masks)) in setup.rules.duties.iter().zip(&setup.duties).enumerate() {
            narrowing.apply(index, self.named_by(&duty.must, &masks.what), self);
        }
        narrowing.legal
    }

    /// The cards that meet a duty to play some cards, or to avoid them.
    #[inline]
    pub(crate) fn named_by(&self, must: &Must, cards: &Mask) -> CardSet {
        let cards = self.cards(cards, self.open.turn);
        if matches!(must, Must::Avoid(_)) { self.deck().all - cards } else { cards }
    }
}
