//! What makes a meld, and what may be added to one.

use super::MeldingRules;
use super::rules::Runs;
use crate::cards::{Card, CardSet, Deck, Group, Grouper, Shape, subsets};
use crate::table::Seat;

/// The longest new run that mixes suits or may hold a wild card.
const LONGEST_LOOSE_RUN: usize = 5;

/// A meld on the table.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Meld {
    pub(super) group: Group,
    pub(super) owner: Seat,
}

/// A game's melds, in one deal.
#[derive(Clone, Copy)]
pub(super) struct Melder<'a> {
    pub(super) rules: &'a MeldingRules,
    pub(super) deck: &'a Deck,
    pub(super) wilds: CardSet,
}

impl Melder<'_> {
    fn most_wild(&self) -> usize {
        if self.rules.one_wild { 1 } else { 2 }
    }

    /// Every new meld that could be made from a hand.
    #[inline]
    pub(super) fn melds(&self, hand: CardSet, found: &mut impl FnMut(Group)) {
        let (rules, deck, hand) = (self.rules, self.deck, self.deck.distinct(hand));
        let grouper =
            Grouper { deck, naturals: hand - self.wilds, wilds: hand & self.wilds, most_wild: self.most_wild() };
        if !rules.no_sets {
            grouper.sets(3, found);
            grouper.sets(4, found);
        }
        if rules.runs != Runs::None {
            let suited = rules.runs == Runs::Suited;
            let longest = if suited && self.wilds.is_empty() { usize::MAX } else { LONGEST_LOOSE_RUN };
            grouper.runs(suited, [3, longest], rules.either_end, found);
        }
        if let Some(level) = rules.single.and_then(|rank| deck.ranks.iter().position(|&other| other == rank)) {
            for card in hand & deck.at_level(level as u8) {
                found(Group { cards: card.into(), shape: Shape::Set, level: level as u8, has_wild: false });
            }
        }
        if let Some(total) = rules.total {
            subsets(hand, 3, CardSet::EMPTY, &mut |cards| {
                if cards.into_iter().map(|card| deck.pips(card)).sum::<u8>() == total && !self.is_set_or_run(cards) {
                    found(Group { cards, shape: Shape::Sum, level: 0, has_wild: false });
                }
            });
        }
    }

    fn is_set_or_run(&self, cards: CardSet) -> bool {
        let (plain, mut found) = (MeldingRules { total: None, single: None, ..self.rules.clone() }, false);
        Melder { rules: &plain, ..*self }.melds(cards, &mut |_| found = true);
        found
    }

    /// The natural cards that belong at a place in a run. The place above the top rank is the lowest again.
    fn at_place(&self, run: Group, place: usize) -> CardSet {
        let cards = self.deck.at_level((place % self.deck.ranks.len()) as u8) - self.wilds;
        match (run.cards - self.wilds).first() {
            Some(card) if self.rules.runs == Runs::Suited => cards & self.deck.suit_of(card),
            _ => cards,
        }
    }

    /// The natural cards of a set's rank, in the suits that it lacks.
    fn missing_from(&self, set: Group) -> CardSet {
        let suits: CardSet = (set.cards - self.wilds).into_iter().map(|card| self.deck.suit_of(card)).collect();
        self.deck.at_level(set.level) - suits - self.wilds
    }

    /// The cards that may be added to a meld: to a set or the top of a run, and to the bottom of a run.
    #[inline]
    pub(super) fn fits(&self, meld: Group) -> [CardSet; 2] {
        let (size, ranks, top) = (meld.cards.len(), self.deck.ranks.len(), usize::from(meld.level));
        let wilds = if (meld.cards & self.wilds).len() < self.most_wild() { self.wilds } else { CardSet::EMPTY };
        let end = |room: bool, place: usize| if room { self.at_place(meld, place) | wilds } else { CardSet::EMPTY };
        match meld.shape {
            Shape::Set if size == 3 => [self.missing_from(meld) | wilds, CardSet::EMPTY],
            Shape::Run if size < ranks => [
                end(top + 1 < ranks + usize::from(self.rules.either_end), top + 1),
                end(top >= size, top.wrapping_sub(size)),
            ],
            _ => [CardSet::EMPTY; 2],
        }
    }

    /// The cards that may take the place of a meld's one wild card.
    pub(super) fn replacements(&self, meld: Group) -> CardSet {
        match meld.shape {
            _ if !meld.cards.meets(self.wilds) => CardSet::EMPTY,
            Shape::Run => {
                let (top, naturals) = (usize::from(meld.level), meld.cards - self.wilds);
                let mut places = (top + 1 - meld.cards.len()..=top).map(|place| self.at_place(meld, place));
                places.find(|cards| !cards.meets(naturals)).unwrap_or_default()
            }
            _ => self.missing_from(meld),
        }
    }

    /// Whether a card could make a meld with one more, together with some card of a hand.
    pub(super) fn has_company(&self, card: Card, hand: CardSet) -> bool {
        let (deck, others, level) = (self.deck, hand - card - self.wilds, self.deck.level(card));
        let pool = if self.rules.runs == Runs::Suited { others & deck.suit_of(card) } else { others };
        let neighbours =
            self.rules.runs != Runs::None && u64::from(deck.levels_with(pool, 1)) << 1 >> level & 0b101 != 0;
        neighbours || !self.rules.no_sets && others.meets(deck.rank_of(card))
    }
}
