//! What the player whose turn it is can see. Bots are given nothing else.

use crate::cards::{Card, CardSet, Chance, Deck};
use crate::rules::{Effect, Step};
use crate::table::Hidden;
use crate::table::{Deal, Gameplay, Open, Seat, Setup, Table, Whereabouts};

pub(crate) struct View<'v, F: Gameplay> {
    pub(crate) setup: &'v Setup,
    pub(crate) deck: &'v Deck,
    pub(crate) rules: &'v F::Rules,
    pub(crate) open: &'v Open,
    pub(crate) play: &'v F,
    pub(crate) seat: Seat,
    deal: &'v Deal<'v, F>,
}

impl<'v, F: Gameplay> View<'v, F> {
    #[inline]
    pub(in crate::table) fn of(deal: &'v Deal<'v, F>) -> Self {
        let Table { setup, open, .. } = &deal.table;
        Self { setup, deck: &setup.deck, rules: deal.rules, open, play: &deal.play, seat: open.turn, deal }
    }

    #[inline]
    pub(crate) fn step(&self) -> Option<&'v Step> {
        self.deal.table.step()
    }

    #[inline]
    pub(crate) fn is_playing(&self) -> bool {
        self.deal.table.is_playing()
    }

    #[inline]
    pub(crate) fn question(&self) -> Option<&'v Effect> {
        self.deal.table.question()
    }

    /// The player's cards: none, while they may not yet be looked at.
    #[inline]
    pub(crate) fn hand(&self) -> CardSet {
        if self.step().is_some_and(Step::is_blind) { CardSet::EMPTY } else { self.deal.table.hand() }
    }

    /// The cards that the player has put down unseen in the turn so far.
    pub(crate) fn chosen(&self) -> CardSet {
        self.deal.table.hidden.chosen[self.seat]
    }

    #[inline]
    pub(crate) fn hand_size(&self, seat: Seat) -> usize {
        self.deal.table.hidden.hands[seat].len()
    }

    /// The size of the smallest hand among the others who are still in.
    pub(crate) fn shortest_rival(&self) -> usize {
        let rivals = (0..self.setup.seats).filter(|&seat| seat != self.seat && self.deal.table.is_in(seat));
        rivals.map(|seat| self.hand_size(seat)).min().unwrap_or(0)
    }

    pub(crate) fn forecast(&self) -> Option<u8> {
        self.deal.table.hidden.forecasts[self.seat]
    }

    #[inline]
    pub(crate) fn wilds(&self) -> CardSet {
        self.deal.table.wilds()
    }

    #[inline]
    pub(crate) fn value(&self, cards: CardSet) -> i32 {
        self.deal.table.value(cards, self.seat)
    }

    /// A card's level, as the ranking now stands.
    #[inline]
    pub(crate) fn height(&self, card: Card) -> i32 {
        self.deck.height(card, self.open.inverted)
    }

    /// The cards that set off some power.
    pub(crate) fn power_cards(&self) -> CardSet {
        self.setup.powers.iter().map(|power| self.deal.table.cards(&power.when, self.seat)).collect()
    }

    /// Roughly what the score pays for these cards, if they end the deal in one way.
    #[inline]
    pub(crate) fn worth(&self, cards: CardSet, whereabouts: Whereabouts) -> i32 {
        let mut worth = 0;
        for price in self.setup.prices.iter().filter(|price| price.whereabouts == whereabouts) {
            let cards = cards & self.deal.table.cards(&price.cards, self.seat);
            worth += price.rate * if price.by_value { self.value(cards) } else { cards.len_of_few() as i32 };
        }
        worth
    }

    /// How far the player would be ahead of the rest if a seat took some cards as a trick and the deal ended there.
    pub(crate) fn lead_if_taken(&self, seat: Seat, cards: CardSet) -> i32 {
        let table = &self.deal.table;
        let mut hidden = Hidden { forecasts: self.open.forecasts, ..Hidden::default() };
        hidden.forecasts[self.seat] = self.forecast();
        hidden.buried[self.seat] = table.hidden.buried[self.seat];
        let (mut imagined, mut play) = (Table { hidden, ..*table }, *self.play);
        play.capture(&mut imagined, seat, cards, 1);
        let scores = imagined.score(&|count, seat| play.tally(self.rules, &imagined, count, seat), &mut |_| {});
        scores[self.seat] * self.setup.seats as i32 - scores.iter().sum::<i32>()
    }

    /// A deal that agrees with all that the player has seen, and is otherwise random.
    pub(in crate::table) fn imagine(&self, chance: &mut Chance) -> Deal<'v, F> {
        let mut deal = *self.deal;
        deal.imagine(chance);
        deal
    }
}
