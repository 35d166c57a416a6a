//! What the player whose turn it is can see. Bots are given nothing else.

use crate::cards::{Card, CardSet, Chance, Deck};
use crate::rules::{Effect, Step};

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

    /// The view of a player who reckons by the score and the powers of another game, with the same pack.
    pub(super) fn believing(self, setup: &'v Setup) -> Self {
        Self { setup, ..self }
    }

    pub(super) fn asking(&self) -> Option<usize> {
        self.deal.table.asking()
    }

    pub(super) fn step_index(&self) -> Option<usize> {
        self.deal.table.step_index()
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

    /// The cards for which some line of the score charges, if they end the deal in one way.
    #[inline]
    pub(crate) fn costly(&self, whereabouts: Whereabouts) -> CardSet {
        let charges = self.setup.prices.iter().filter(|price| price.whereabouts == whereabouts && price.rate < 0);
        charges.map(|price| self.deal.table.cards(&price.cards, self.seat)).collect()
    }

    pub(crate) fn own_suit(&self) -> CardSet {
        self.deal.table.own_suit(self.seat)
    }

    pub(super) fn collected(&self) -> CardSet {
        self.deal.collected(self.seat)
    }

    pub(super) fn buried(&self) -> CardSet {
        self.deal.table.hidden.buried[self.seat]
    }

    /// The cards that the step under way speaks of.
    pub(super) fn step_cards(&self) -> CardSet {
        if self.step().is_some() { self.deal.table.step_cards() } else { CardSet::EMPTY }
    }

    /// The cards that the player knows another to hold.
    pub(crate) fn known_in(&self, seat: Seat) -> CardSet {
        self.deal.table.hidden.hands[seat] & self.deal.table.hidden.known[self.seat]
    }

    /// The cards that the others may hold or draw, for all that the player knows.
    pub(crate) fn outstanding(&self) -> CardSet {
        let held: CardSet = (0..self.setup.seats).map(|seat| self.known_in(seat)).collect();
        ((self.deck.all - self.open.played - self.deal.table.hidden.known[self.seat]) | held) - self.hand()
    }

    pub(crate) fn stock_size(&self) -> usize {
        self.deal.table.hidden.stock.len()
    }

    /// The next player who is still in.
    pub(crate) fn next_seat(&self) -> Seat {
        self.deal.table.next_in(self.seat)
    }

    /// The points that the powers of some cards score on the spot.
    pub(crate) fn power_points(&self, cards: CardSet) -> i32 {
        let named = self.setup.powers.iter().filter(|power| self.deal.table.cards(&power.when, self.seat).meets(cards));
        named.map(|power| i32::from(power.rule.then.points())).sum()
    }

    /// This deal, on a table that a player has made up from what they know. Its steps are over, and it has this game's powers.
    #[inline]
    pub(super) fn with_table(&self, mut table: Table<'v>) -> Deal<'v, F> {
        table.resume_from(&self.deal.table);
        self.deal.on(table)
    }

    /// A deal that agrees with all that the player has seen, and is otherwise random.
    pub(in crate::table) fn imagine(&self, chance: &mut Chance) -> Deal<'v, F> {
        let mut deal = *self.deal;
        deal.imagine(chance);
        deal
    }
}
