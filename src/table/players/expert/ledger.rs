//! Asking the game's own score what something would be worth.

use crate::cards::CardSet;
use crate::table::{Gameplay, Hidden, Outcome, Seat, Table, View};

/// The table with every secret but the player's own wiped off, as if the deal ended now.
pub(crate) struct Ledger<'v, F: Gameplay> {
    view: &'v View<'v, F>,
    pub(crate) table: Table<'v>,
    pub(crate) play: F,
}

impl<'v, F: Gameplay> View<'v, F> {
    pub(crate) fn ledger(&'v self) -> Ledger<'v, F> {
        let mut hidden = Hidden { forecasts: self.open.forecasts, ..Hidden::default() };
        (hidden.forecasts[self.seat], hidden.buried[self.seat]) = (self.forecast(), self.buried());
        let table = Table { setup: self.setup, open: *self.open, hidden, fired: Default::default() };
        Ledger { view: self, table, play: *self.play }
    }
}

impl<F: Gameplay> Ledger<'_, F> {
    fn outcome(&self) -> Outcome {
        let Self { view, table, play } = self;
        table.conclude(&Outcome::default(), &|count, seat| play.tally(view.rules, table, count, seat))
    }

    /// The player's score.
    pub(crate) fn score(&self) -> i32 {
        self.outcome().scores[self.view.seat]
    }

    /// How far that is ahead of the table's mean, times the number of players.
    pub(crate) fn lead(&self) -> i32 {
        self.outcome().lead(self.view.seat, self.view.setup) as i32
    }

    /// How much better the player would stand as the soloist with every trick, than with none.
    pub(super) fn appetite(mut self) -> i32 {
        let (seat, all, tricks) = (self.view.seat, self.view.deck.all, self.view.setup.full_hand() as u8);
        (self.table.open.contract.soloist, self.table.open.contract.stake) = (Some(seat), 1);
        let [with, without] = [seat, self.table.left_of(seat)].map(|taker| {
            let open = &mut self.table.open;
            (open.captured, open.tricks) = Default::default();
            (open.captured[taker], open.tricks[taker]) = (all, tricks);
            self.lead()
        });
        with - without
    }

    /// What the lead would be if a seat took some cards as a trick.
    pub(crate) fn if_taken(&mut self, seat: Seat, cards: CardSet) -> i32 {
        let open = &self.table.open;
        let before = (self.play, open.captured[seat], open.tricks[seat], open.last_trick);
        self.play.capture(&mut self.table, seat, cards, 1);
        let (lead, open) = (self.lead(), &mut self.table.open);
        (self.play, open.captured[seat], open.tricks[seat], open.last_trick) = before;
        lead
    }
}
