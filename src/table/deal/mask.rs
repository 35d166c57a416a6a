//! "Which cards", compiled.

use crate::cards::{CardSet, Deck, Suit, each_bit};
use crate::rules::{Class, Which};
use crate::table::{Seat, Table};

/// The cards that a rule speaks of: those known before the deal, and the classes that vary with it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Mask {
    pub(crate) fixed: CardSet,
    varying: Vec<Class>,
}

impl Mask {
    /// The cards that a rule names, if it names any.
    pub(crate) fn of(which: Option<&Which>, deck: &Deck) -> Self {
        Self::new(which.map_or(&[], |which| which), deck)
    }

    /// Its cards, if they are the same in every deal.
    pub(crate) fn if_fixed(&self) -> Option<CardSet> {
        self.varying.is_empty().then_some(self.fixed)
    }

    pub(crate) fn new(classes: &[Class], deck: &Deck) -> Self {
        Self {
            fixed: deck.matching(|face| classes.iter().any(|class| class.includes(face) == Some(true))),
            varying: classes.iter().copied().filter(|class| class.varies()).collect(),
        }
    }
}

/// A duty or a power, with its place in its list and the cards in its two halves.
#[derive(Debug)]
pub(crate) struct Masked<R> {
    pub(crate) rule: R,
    pub(crate) place: usize,
    pub(crate) when: Mask,
    pub(crate) what: Mask,
}

impl<R: Clone> Masked<R> {
    pub(in crate::table) fn list(rules: &[R], deck: &Deck, halves: impl Fn(&R) -> [Option<&Which>; 2]) -> Vec<Self> {
        let masked = |(place, rule): (usize, &R)| {
            let [when, what] = halves(rule).map(|which| Mask::of(which, deck));
            Self { rule: rule.clone(), place, when, what }
        };
        rules.iter().enumerate().map(masked).collect()
    }
}

impl Table<'_> {
    /// The cards of a mask as things stand, for one player.
    #[inline]
    pub(crate) fn cards(&self, mask: &Mask, seat: Seat) -> CardSet {
        mask.varying.iter().fold(mask.fixed, |cards, &class| cards | self.varying(class, seat))
    }

    /// The cards that are wild for the player whose turn it is.
    #[inline]
    pub(crate) fn wilds(&self) -> CardSet {
        self.cards(&self.setup.wild, self.open.turn)
    }

    fn varying(&self, class: Class, seat: Seat) -> CardSet {
        let (deck, open) = (self.deck(), &self.open);
        match class {
            Class::Trumps => open.trumps,
            Class::TopTrump => self.trump_suit().best_by(|card| deck.level(card).into()),
            Class::HighTrump => (self.trump_suit() & open.played).last().into(),
            Class::LowTrump => (self.trump_suit() & open.played).first().into(),
            Class::OfTrumps(_) | Class::OfColour(_) => super::trumps::cards_of(class, self.trump_suit(), deck),
            Class::TurnedRank => open.turned.map_or(CardSet::EMPTY, |card| deck.rank_of(card)),
            Class::NamedSuit => open.named_suit.map_or(CardSet::EMPTY, |suit| deck.suit(suit)),
            Class::OwnSuit => self.own_suit(seat),
            Class::Forsworn => each_bit(open.forsworn[seat].into()).map(|suit| deck.suit(Suit::PLAIN[suit])).collect(),
            Class::Shown => open.shown,
            Class::DealRank => deck.at_level((open.deal % deck.ranks.len()) as u8),
            Class::NeededRank => {
                let level = deck.ranks.iter().position(|rank| rank.pips() == Some(open.needed[seat]));
                level.map_or(CardSet::EMPTY, |level| deck.at_level(level as u8))
            }
            _ => CardSet::EMPTY,
        }
    }
}
