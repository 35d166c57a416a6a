//! What the player whose turn it is can see. Bots are given nothing else.

use super::sight::Sight;
use crate::cards::{CardSet, Chance};
use crate::table::{Deal, Gameplay, Move, Setup};

/// A [`Sight`] of the shared table, with the family's part.
pub(crate) struct View<'v, F: Gameplay> {
    sight: Sight<'v>,
    pub(crate) rules: &'v F::Rules,
    pub(crate) play: &'v F,
    deal: &'v Deal<'v, F>,
    /// What each move on offer would gain, in their order, if the player has already looked ahead.
    pub(super) foreseen: &'v [(Move, i32)],
}

impl<'v, F: Gameplay> std::ops::Deref for View<'v, F> {
    type Target = Sight<'v>;

    #[inline]
    fn deref(&self) -> &Sight<'v> {
        &self.sight
    }
}

impl<'v, F: Gameplay> View<'v, F> {
    #[inline]
    pub(in crate::table) fn of(deal: &'v Deal<'v, F>) -> Self {
        Self { sight: Sight::of(&deal.table), rules: deal.rules, play: &deal.play, deal, foreseen: &[] }
    }

    /// The view of a player who reckons by the score and the powers of another game, with the same pack.
    pub(super) fn believing(mut self, setup: &'v Setup) -> Self {
        self.sight.setup = setup;
        self
    }

    pub(super) fn having_foreseen(&self, foreseen: &'v [(Move, i32)]) -> Self {
        Self { foreseen, ..*self }
    }

    pub(super) fn collected(&self) -> CardSet {
        self.deal.collected(self.seat)
    }

    /// This deal with the secrets wiped off, to be [resumed](Self::resume) before a move is tried in it.
    #[inline(never)]
    pub(super) fn wiped(&self) -> Deal<'v, F> {
        self.deal.on(self.wiped_table())
    }

    /// Brings a wiped deal, whose rules may be another game's, to this point in the play.
    pub(super) fn resume(&self, wiped: &mut Deal<'v, F>) {
        wiped.table.resume_from(&self.deal.table);
    }

    /// A deal that agrees with all that the player has seen, and is otherwise random.
    pub(in crate::table) fn imagine(&self, chance: &mut Chance) -> Deal<'v, F> {
        let mut deal = *self.deal;
        deal.imagine(chance);
        deal
    }
}
