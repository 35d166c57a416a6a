//! Narrowing the cards that a player may play.

use crate::cards::CardSet;
use crate::rules::{Duty, Fired, Must, Section};
use crate::table::{Masked, Table};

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
    #[inline]
    pub(crate) fn apply(&mut self, index: usize, wanted: CardSet, table: &mut Table<'_>) {
        let (binds, before) = (self.legal.meets(wanted), self.legal);
        table.open.lacks[table.open.turn] |= (wanted & self.allowed).only_if(!binds);
        let kept = wanted | CardSet::ALL.only_if(!binds);
        (self.legal, self.allowed) = (self.legal & kept, self.allowed & kept);
        table.fired.note_if(self.legal != before, Fired::rule(Section::Duties, index));
    }
}

impl Table<'_> {
    /// Those of some cards that the player whose turn it is may use, where every duty is to play or avoid some.
    /// Nothing is learnt here from a duty that lapses: the hands in such games change too often for that to last.
    #[inline]
    pub(crate) fn dutiful(&mut self, cards: CardSet) -> CardSet {
        let (setup, mut narrowing) = (self.setup, Narrowing::new(cards, cards));
        for duty in &setup.duties {
            narrowing.apply(duty.place, self.named_by(duty), self);
        }
        narrowing.legal
    }

    /// Whether a duty that lasts until one of some cards has been played still binds.
    #[inline]
    pub(crate) fn is_unbroken(&self, duty: &Masked<Duty>) -> bool {
        !self.open.played.meets(self.cards(&duty.when, self.open.turn))
    }

    /// The cards that meet a duty to play some cards, or to avoid them.
    #[inline]
    pub(crate) fn named_by(&self, duty: &Masked<Duty>) -> CardSet {
        let cards = self.cards(&duty.what, self.open.turn);
        if matches!(duty.rule.must, Must::Avoid(_)) { self.deck().all - cards } else { cards }
    }
}
