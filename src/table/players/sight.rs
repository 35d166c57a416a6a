//! What the player whose turn it is can see of the shared table. It has nothing of the family in it, and so is compiled once.

use crate::cards::{Card, CardSet, Deck};
use crate::rules::{Effect, Step};
use crate::table::{Hidden, Open, Seat, Setup, Table, Whereabouts};

#[derive(Clone, Copy)]
pub(crate) struct Sight<'v> {
    pub(crate) setup: &'v Setup,
    pub(crate) deck: &'v Deck,
    pub(crate) open: &'v Open,
    pub(crate) seat: Seat,
    table: &'v Table<'v>,
}

impl<'v> Sight<'v> {
    #[inline]
    pub(super) fn of(table: &'v Table<'v>) -> Self {
        Self { setup: table.setup, deck: table.deck(), open: &table.open, seat: table.open.turn, table }
    }

    pub(super) fn asking(&self) -> Option<usize> {
        self.table.asking()
    }

    pub(super) fn step_index(&self) -> Option<usize> {
        self.table.step_index()
    }

    #[inline]
    pub(crate) fn step(&self) -> Option<&'v Step> {
        self.table.step()
    }

    #[inline]
    pub(crate) fn is_playing(&self) -> bool {
        self.table.is_playing()
    }

    #[inline]
    pub(crate) fn question(&self) -> Option<&'v Effect> {
        self.table.question()
    }

    /// The player's cards: none, while they may not yet be looked at.
    #[inline]
    pub(crate) fn hand(&self) -> CardSet {
        if self.step().is_some_and(Step::is_blind) { CardSet::EMPTY } else { self.table.hand() }
    }

    /// The cards that the player has put down unseen in the turn so far.
    pub(crate) fn chosen(&self) -> CardSet {
        self.table.hidden.chosen[self.seat]
    }

    #[inline]
    pub(crate) fn hand_size(&self, seat: Seat) -> usize {
        self.table.hidden.hands[seat].len()
    }

    /// The size of the smallest hand among the others who are still in.
    pub(crate) fn shortest_rival(&self) -> usize {
        let rivals = (0..self.setup.seats).filter(|&seat| seat != self.seat && self.table.is_in(seat));
        rivals.map(|seat| self.hand_size(seat)).min().unwrap_or(0)
    }

    pub(crate) fn forecast(&self) -> Option<u8> {
        self.table.hidden.forecasts[self.seat]
    }

    #[inline]
    pub(crate) fn wilds(&self) -> CardSet {
        self.table.wilds()
    }

    #[inline]
    pub(crate) fn value(&self, cards: CardSet) -> i32 {
        self.table.value(cards, self.seat)
    }

    /// A card's level, as the ranking now stands.
    #[inline]
    pub(crate) fn height(&self, card: Card) -> i32 {
        self.deck.height(card, self.open.inverted)
    }

    /// The cards that set off some power.
    pub(crate) fn power_cards(&self) -> CardSet {
        self.setup.powers.iter().map(|power| self.table.cards(&power.when, self.seat)).collect()
    }

    /// Roughly what the score pays for these cards, if they end the deal in one way.
    #[inline]
    pub(crate) fn worth(&self, cards: CardSet, whereabouts: Whereabouts) -> i32 {
        let mut worth = 0;
        for price in self.setup.prices.iter().filter(|price| price.whereabouts == whereabouts) {
            let cards = cards & self.table.cards(&price.cards, self.seat);
            worth += price.rate * if price.by_value { self.value(cards) } else { cards.len_of_few() as i32 };
        }
        worth
    }

    /// The cards for which some line of the score charges, if they end the deal in one way.
    #[inline]
    pub(crate) fn costly(&self, whereabouts: Whereabouts) -> CardSet {
        let charges = self.setup.prices.iter().filter(|price| price.whereabouts == whereabouts && price.rate < 0);
        charges.map(|price| self.table.cards(&price.cards, self.seat)).collect()
    }

    pub(crate) fn own_suit(&self) -> CardSet {
        self.table.own_suit(self.seat)
    }

    pub(crate) fn buried(&self) -> CardSet {
        self.table.hidden.buried[self.seat]
    }

    /// The cards that the step under way speaks of.
    pub(super) fn step_cards(&self) -> CardSet {
        if self.step().is_some() { self.table.step_cards() } else { CardSet::EMPTY }
    }

    /// The cards that the player knows another to hold.
    pub(crate) fn known_in(&self, seat: Seat) -> CardSet {
        self.table.hidden.hands[seat] & self.table.hidden.known[self.seat]
    }

    /// The cards that the others may hold or draw, for all that the player knows.
    pub(crate) fn outstanding(&self) -> CardSet {
        let held: CardSet = (0..self.setup.seats).map(|seat| self.known_in(seat)).collect();
        ((self.deck.all - self.open.played - self.table.hidden.known[self.seat]) | held) - self.hand()
    }

    pub(crate) fn stock_size(&self) -> usize {
        self.table.hidden.stock.len()
    }

    /// The next player who is still in.
    pub(crate) fn next_seat(&self) -> Seat {
        self.table.next_in(self.seat)
    }

    /// The points that the powers of some cards score on the spot.
    pub(crate) fn power_points(&self, cards: CardSet) -> i32 {
        let named = self.setup.powers.iter().filter(|power| self.table.cards(&power.when, self.seat).meets(cards));
        named.map(|power| i32::from(power.rule.then.points())).sum()
    }

    /// The table with every secret but the player's own wiped off.
    ///
    /// It is one expression, so that a table, which is large, is built where it is wanted and not copied there.
    #[inline(never)]
    pub(super) fn wiped_table(&self) -> Table<'v> {
        let only = |cards: CardSet| std::array::from_fn(|seat| cards.only_if(seat == self.seat));
        let known = |seat: Seat| if seat == self.seat { self.forecast() } else { self.open.forecasts[seat] };
        Table {
            setup: self.setup,
            open: *self.open,
            hidden: Hidden {
                hands: only(self.hand().only_if(self.setup.collects)),
                buried: only(self.buried()),
                forecasts: std::array::from_fn(known),
                ..Hidden::default()
            },
            fired: Default::default(),
        }
    }
}
