//! A game's shared rules, compiled for one number of players.

use super::one_score::Tariff;
use super::trumps::TrumpOrder;
use crate::cards::{CardSet, Deck, Face};
use crate::rules::{Changes, Class, Count, Duty, Hand, Line, Power, Role, Rules, Sides, Which, Widow, Worth};
use crate::table::players::price::Price;
use crate::table::{Allowance, BySeat, Dependence, Mask, Masked, Seat, Seats};

#[derive(Debug)]
pub(crate) struct Setup {
    pub(crate) rules: Rules,
    pub(crate) deck: Deck,
    pub(crate) seats: usize,
    pub(crate) allowance: Allowance,
    /// For each seat, the lowest of its fixed side.
    pub(in crate::table) captains: BySeat<Seat>,
    /// The masks of each list of rules, in the same order as the list.
    pub(crate) steps: Vec<Mask>,
    pub(crate) duties: Vec<Masked<Duty>>,

    pub(crate) powers: Vec<Masked<Power>>,
    pub(crate) lines: Vec<Vec<Mask>>,
    pub(in crate::table) prices: Vec<Price>,
    pub(crate) wild: Mask,
    pub(crate) trumps: TrumpOrder,
    /// The worth of all the cards for which the score pays only at a threshold, as in "61 or more".
    pub(crate) contested: i32,
    /// The card that must open the play, with its twin.
    pub(crate) opener: CardSet,
    /// Whether a rule speaks of the rank of a turned card.
    pub(crate) has_turned_rank: bool,
    pub(in crate::table) asks_who_is_behind: bool,
    /// Whether what a card is worth depends on a player's other cards, so that bots must ask the score about each move.
    pub(crate) collects: bool,
    pub(crate) counts_captured_cards: bool,
    pub(crate) reads_hands: bool,
    pub(in crate::table) dependence: Dependence,
    pub(super) tariff: Option<Tariff>,
    /// Whether a deal that runs out of stock has been blocked, and has not merely reached its end.
    pub(in crate::table) can_be_blocked: bool,
    values: [u8; 128],
    /// The values that depend on the deal, each for the cards that no earlier entry covers.
    pub(in crate::table) varying_values: Vec<(Mask, CardSet, Worth)>,
}

impl Setup {
    pub(crate) fn new(rules: &Rules, seats: usize) -> Self {
        let (deck, is_paired) = (Deck::new(&rules.pack), rules.sides == Sides::Partners && seats > 2);
        let mask = |which: Option<&Which>| Mask::of(which, &deck);

        let masks = |count: &Count| count.cards().iter().map(|which| mask(Some(which))).collect();
        let (mut values, mut varying_values, mut unvalued) = ([0; 128], Vec::new(), deck.all);
        for (&class, &worth) in &rules.values {
            let mask = Mask::new(&[class], &deck);
            for card in mask.fixed & unvalued {
                values[card.index()] = worth.of(deck.face(card));
            }
            unvalued -= mask.fixed;
            if class.varies() {
                varying_values.push((mask, unvalued, worth));
            }
        }
        let counts_captured_cards = rules.counts_captured_cards();
        let mut setup = Self {
            captains: std::array::from_fn(|seat| if is_paired && seat < seats { seat % (seats / 2) } else { seat }),
            steps: rules.before.iter().map(|step| mask(step.cards())).collect(),
            duties: Masked::list(&rules.duties, &deck, |duty| [duty.on.cards(), duty.must.cards()]),

            powers: Masked::list(&rules.powers, &deck, |power| [power.when.cards(), power.then.cards()]),
            lines: rules.score.iter().map(|line| line.count.as_ref().map_or_else(Vec::new, masks)).collect(),
            prices: Price::list(&rules.score, &deck),
            wild: mask(Some(&rules.wild)),
            trumps: TrumpOrder::new(&rules.top_trumps, &deck),
            contested: 0,
            opener: Mask::new(rules.first.card().map(Class::Card).as_slice(), &deck).fixed,
            has_turned_rank: rules.needs_turned_rank(),
            asks_who_is_behind: rules.roles().any(|role| role == Role::Behind),
            collects: rules.score.iter().any(Line::collects) || counts_captured_cards,
            can_be_blocked: !rules.is_unhurried(),
            counts_captured_cards,
            reads_hands: rules.reads_hands(),
            dependence: Dependence::of(rules),
            tariff: Tariff::of(rules),
            rules: rules.clone(),
            deck,
            seats,
            allowance: Allowance::default(),
            values,
            varying_values,
        };
        setup.contested = setup.prices.iter().map(|price| price.contested(&setup)).sum();
        setup
    }

    /// What some cards are worth, leaving aside values that depend on the deal.
    #[inline]
    pub(in crate::table) fn fixed_value(&self, cards: CardSet) -> i32 {
        cards.into_iter().map(|card| i32::from(self.values[card.index()])).sum()
    }

    /// The size of a widow that is dealt as a number of cards.
    pub(crate) fn widow_size(&self) -> usize {
        match self.rules.deal.widow {
            Some(Widow::Cards(cards)) => cards.into(),
            _ => 0,
        }
    }

    /// The cards that go to a counted widow, the table and reserves.
    fn set_aside(&self) -> usize {
        self.widow_size() + usize::from(self.rules.deal.table) + 2 * usize::from(self.rules.deal.reserve) * self.seats
    }

    /// The cards in a hand of the first deal; the smaller size, if they cannot all be equal.
    pub(crate) fn full_hand(&self) -> usize {
        let deal = &self.rules.deal;
        match (deal.hand, deal.crowded) {
            (_, Some(crowded)) if self.seats >= crowded.from.into() => crowded.hand.into(),
            (Hand::Cards(cards), _) => cards.into(),
            (Hand::Needed, _) => self.rules.end.target.unwrap_or(1) as usize,
            _ => self.deck.all.len().saturating_sub(self.set_aside()) / self.seats,
        }
    }

    /// The cards in a hand of some deal, counted from 0. A deal to break a tie is like the first.
    pub(crate) fn hand_size(&self, deal: usize) -> usize {
        let full = self.full_hand();
        match self.rules.deal.changes {
            Some(_) if deal < full => full - deal,
            Some(Changes::DownUp) if deal + 1 < 2 * full => deal + 2 - full,
            _ => full,
        }
    }

    /// The cards that the first deal gives out, before any that do not divide evenly.
    pub(crate) fn cards_dealt(&self) -> usize {
        let deal = &self.rules.deal;
        let hands = self.full_hand().max(1) * self.seats + usize::from(deal.one_more.is_some());
        hands - usize::from(deal.one_fewer.is_some()) + self.set_aside()
    }

    pub(crate) fn spare(&self) -> usize {
        self.deck.all.len().saturating_sub(self.cards_dealt())
    }

    /// The most deals that a game can last before any tie is broken.
    pub(crate) fn deal_limit(&self) -> Option<usize> {
        match self.rules.deal.changes {
            Some(Changes::Down) => Some(self.full_hand()),
            Some(Changes::DownUp) => Some((2 * self.full_hand()).saturating_sub(1)),
            None => self.rules.end.deals.map(|deals| deals.at(self.seats)),
        }
    }

    /// The number of sides that are fixed for the whole game.
    #[inline]
    pub(crate) fn sides(&self) -> usize {
        if self.rules.sides == Sides::Partners && self.seats > 2 { self.seats / 2 } else { self.seats }
    }

    /// The lowest seat of a player's fixed side.
    #[inline]
    pub(crate) fn side(&self, seat: Seat) -> Seat {
        self.captains[seat]
    }

    pub(crate) fn partner(&self, seat: Seat) -> Option<Seat> {
        (0..self.seats).find(|&other| other != seat && self.side(other) == self.side(seat))
    }

    pub(crate) fn is_one_side(&self, seats: Seats) -> bool {
        seats.len() * self.sides() == self.seats
    }
}

impl Worth {
    pub(in crate::table) fn of(self, face: Face) -> u8 {
        match (self, face) {
            (Self::Points(points), _) | (Self::Face, Face::Major(points)) => points,
            (Self::Face, _) => face.rank().and_then(|rank| rank.pips()).unwrap_or(0),
        }
    }
}
