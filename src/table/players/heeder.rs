//! What leanings ask of a player's view, so that they need not be compiled for each family.

use std::ops::Range;

use super::expert::decision;
use super::maxims;
use super::sight::Sight;
use crate::cards::CardSet;
use crate::table::{Gameplay, Habits, Moves, Seats, View};

/// A way of putting a number to the cards of a move.
pub(super) type Measure<'m> = &'m mut dyn FnMut(CardSet) -> i32;

pub(in crate::table) trait Heeder {
    fn sight(&self) -> &Sight<'_>;
    fn decision(&self) -> usize;
    fn collected(&self) -> CardSet;
    /// The places of the family's own maxims and tips.
    fn own_maxims(&self) -> Range<usize>;
    fn follow(&self, maxim: usize, moves: &mut Moves);
    /// Lends a measure of the scores that some players would have if each collected the cards.
    fn by_gift(&self, seats: Seats, with: &mut dyn FnMut(Measure<'_>));
    /// And one of how far behind the player would be without them.
    fn by_loss(&self, with: &mut dyn FnMut(Measure<'_>));
}

impl<F: Gameplay> Heeder for View<'_, F> {
    fn sight(&self) -> &Sight<'_> {
        self
    }

    fn decision(&self) -> usize {
        decision(self)
    }

    fn collected(&self) -> CardSet {
        View::collected(self)
    }

    fn own_maxims(&self) -> Range<usize> {
        maxims::own::<F>()
    }

    fn follow(&self, maxim: usize, moves: &mut Moves) {
        maxims::follow(Habits::default().with(maxim), self, moves);
    }

    fn by_gift(&self, seats: Seats, with: &mut dyn FnMut(Measure<'_>)) {
        let mut ledger = self.ledger();
        ledger.give_a_trick_each();
        with(&mut |cards| seats.iter().map(|seat| ledger.score_with(seat, cards)).sum());
    }

    fn by_loss(&self, with: &mut dyn FnMut(Measure<'_>)) {
        let mut ledger = self.ledger();
        ledger.give_a_trick_each();
        with(&mut |cards| -ledger.if_holding(self.hand() - cards));
    }
}
