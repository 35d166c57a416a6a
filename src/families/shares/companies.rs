//! What happens to the companies: shares, presidents, trains, dividends and bankruptcy.
//!
//! Nothing here looks at anything hidden, so bots may try it.

use super::rules::{BANKRUPTCY, Bankruptcy, DEBT, EARNS, Earns, FAR, LOW_FARE, RUST, Rust, Selling};
use super::{Shares, SharesRules};
use crate::cards::{Card, CardSet, Deck, Suit};
use crate::table::{Seat, Table};

pub(super) const COMPANIES: [Suit; 4] = Suit::PLAIN;
/// The fewest shares that make a president.
const QUORUM: usize = 2;
/// What is withheld is multiplied by this. Were it less, a president would do as well by always paying.
const GROWTH: i32 = 2;

/// A company that has earned something, which its president has yet to pay or withhold.
#[derive(Clone, Copy, Debug)]
pub(super) struct Earnings {
    pub(super) company: Suit,
    pub(super) amount: i32,
}

pub(super) fn company_of(card: Card, deck: &Deck) -> Suit {
    deck.face(card).suit().unwrap_or(COMPANIES[0])
}

impl Shares {
    #[inline]
    pub(super) fn worth(&self, company: Suit) -> i32 {
        self.worths[company as usize]
    }

    #[inline]
    pub(super) fn president(&self, company: Suit) -> Option<Seat> {
        self.presidents[company as usize].map(Seat::from)
    }

    /// How many shares a player has face up in a company.
    #[inline]
    pub(super) fn holding(&self, seat: Seat, company: Suit, deck: &Deck) -> usize {
        (self.shares[seat] & deck.suit(company)).len()
    }

    /// A company's shares that are face up, whoever has them.
    #[inline]
    pub(super) fn issued(&self, company: Suit, deck: &Deck) -> CardSet {
        self.shares.into_iter().collect::<CardSet>() & deck.suit(company)
    }

    /// The share that a new one must beat and push out, if the company has all that it may.
    #[inline]
    fn weakest(&self, rules: &SharesRules, company: Suit, deck: &Deck) -> Option<Card> {
        let issued = self.issued(company, deck);
        issued.first().filter(|_| issued.len() >= rules.issue())
    }

    /// The cards that are high enough to be shares.
    #[inline]
    pub(super) fn eligible(&self, rules: &SharesRules, deck: &Deck) -> CardSet {
        let of =
            |company| self.weakest(rules, company, deck).map_or(deck.suit(company), |it| deck.suit(company).after(it));
        COMPANIES.into_iter().map(of).collect()
    }

    /// The cards whose number is no more than this.
    fn up_to(&self, number: u8, deck: &Deck) -> CardSet {
        deck.at_levels(self.levels_up_to[usize::from(number)].into())
    }

    /// The trains that a new one of some number would rust.
    #[inline]
    pub(super) fn rusted_by(&self, number: u8, rules: &SharesRules, deck: &Deck) -> CardSet {
        let up_to = |number: u8| self.trains & self.up_to(number, deck);
        match rules.rust {
            Rust::Half => up_to(number / 2),
            Rust::Gap => up_to(number.saturating_sub(FAR)),
            Rust::Near => up_to(number - 1) - up_to(number.saturating_sub(FAR)),
            Rust::Lowest => (1..number).map(up_to).find(|trains| !trains.is_empty()).unwrap_or_default(),
        }
    }

    /// The office stays where it is unless somebody has more, or its holder too few. A tie goes to that player's left.
    fn elect(&mut self, company: Suit, table: &Table<'_>) {
        let (sitting, seats) = (self.president(company).unwrap_or(0), table.seats());
        let holdings = (sitting..seats).chain(0..sitting).map(|seat| (seat, self.holding(seat, company, table.deck())));
        let largest = holdings.rev().max_by_key(|&(_, shares)| shares);
        self.presidents[company as usize] = largest.filter(|&(_, shares)| shares >= QUORUM).map(|(seat, _)| seat as u8);
    }

    pub(super) fn lay_share(&mut self, rules: &SharesRules, table: &mut Table<'_>, seat: Seat, card: Card) {
        let company = company_of(card, table.deck());
        let ousted = self.weakest(rules, company, table.deck());
        self.shares[seat] |= card;
        self.lose_shares(company, ousted.into(), table);
    }

    fn lose_shares(&mut self, company: Suit, cards: CardSet, table: &mut Table<'_>) {
        self.shares.iter_mut().for_each(|shares| *shares -= cards);
        table.open.cleared |= cards;
        self.elect(company, table);
    }

    pub(super) fn sell(&mut self, rules: &SharesRules, table: &mut Table<'_>, seat: Seat, company: Suit) {
        let held = self.shares[seat] & table.deck().suit(company);
        let sold = if rules.selling == Selling::All { held } else { held.first().into() };
        table.open.points[seat] += self.worth(company) * sold.len() as i32;
        self.lose_shares(company, sold, table);
    }

    /// Puts a player's card to work. Its earnings are given back if there is a president to decide on them.
    pub(super) fn run(
        &mut self,
        rules: &SharesRules,
        table: &mut Table<'_>,
        seat: Seat,
        card: Card,
    ) -> Option<Earnings> {
        let (deck, company) = (table.deck(), company_of(card, table.deck()));
        let rusted = self.rusted_by(deck.number(card), rules, deck);
        self.trains = (self.trains - rusted) | card;
        table.open.cleared |= rusted;
        table.fired.note_if(!rusted.is_empty(), RUST);
        for other in COMPANIES {
            if rusted.meets(deck.suit(other)) && !self.trains.meets(deck.suit(other)) {
                self.fail(rules, table, other, seat);
            }
        }
        let trains = self.trains & deck.suit(company);
        let amount = match rules.earns {
            Earns::Trains => trains.len() as i32,
            Earns::Holders => self.shares.iter().filter(|shares| shares.meets(deck.suit(company))).count() as i32,
            Earns::Scrap => 1 + rusted.len() as i32,
            Earns::Low => LOW_FARE * (trains & self.up_to(self.highest_low, deck)).len() as i32,
        };
        table.fired.note_if(amount > 0 && amount != trains.len() as i32, EARNS);
        let earnings = Earnings { company, amount };
        if self.president(company).is_none() {
            self.withhold(earnings);
        }
        self.president(company).and(Some(earnings)).filter(|_| amount > 0)
    }

    pub(super) fn pay(&self, table: &mut Table<'_>, Earnings { company, amount }: Earnings) {
        for seat in 0..table.seats() {
            table.open.points[seat] += amount * self.holding(seat, company, table.deck()) as i32;
        }
    }

    pub(super) fn withhold(&mut self, Earnings { company, amount }: Earnings) {
        self.worths[company as usize] += GROWTH * amount;
    }

    /// A company goes bankrupt, by a train of the wrecker's.
    pub(super) fn fail(&mut self, rules: &SharesRules, table: &mut Table<'_>, company: Suit, wrecker: Seat) {
        let (deck, worth) = (table.deck(), std::mem::take(&mut self.worths[company as usize]));
        let Some(president) = self.president(company) else { return };
        table.fired.note(BANKRUPTCY);
        let (seats, points) = (table.seats(), &mut table.open.points);
        let mut owe = |creditor: Seat, debt: i32| {
            points[president] -= debt;
            points[creditor] += debt;
        };
        match rules.bankruptcy {
            Bankruptcy::Fine => points[president] -= rules.fine(),
            Bankruptcy::Wrecker => owe(wrecker, rules.fine()),
            Bankruptcy::Creditors => {
                (0..seats).for_each(|seat| owe(seat, DEBT * self.holding(seat, company, deck) as i32))
            }
            Bankruptcy::Worth => points[president] -= worth * self.holding(president, company, deck) as i32,
            Bankruptcy::Forfeit => self.lose_shares(company, self.shares[president] & deck.suit(company), table),
        }
    }
}
