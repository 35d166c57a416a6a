//! Finding the sets and runs in a hand.

use std::ops::Range;

use super::{CardSet, Deck, Suit, each_bit};

/// The kinds of combination. Those of five cards are in the order of poker.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Shape {
    /// One or more cards of a rank.
    #[default]
    Set,
    PairRun,
    Run,
    Flush,
    FullHouse,
    FourAndOne,
    StraightFlush,
    /// Three cards whose numbers make a given total.
    Sum,
}

/// Cards that are played or melded together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Group {
    pub(crate) cards: CardSet,
    pub(crate) shape: Shape,
    /// The level of a set, of the top of a run, or of the larger part of a full house.
    pub(crate) level: u8,
    pub(crate) has_wild: bool,
}

/// Calls `found` with each way of adding so many of `from` to `chosen`.
#[inline]
pub(crate) fn subsets(from: CardSet, size: usize, chosen: CardSet, found: &mut impl FnMut(CardSet)) {
    match size {
        0 => found(chosen),
        1 => from.into_iter().for_each(|card| found(chosen | card)),
        _ => larger_subsets(from, size, chosen, found),
    }
}

fn larger_subsets(from: CardSet, size: usize, chosen: CardSet, found: &mut impl FnMut(CardSet)) {
    let mut rest = from;
    for card in from {
        rest -= card;
        subsets(rest, size - 1, chosen | card, found);
    }
}

/// A hand, parted into natural and wild cards. Every group that it finds has a natural card.
#[derive(Clone, Copy)]
pub(crate) struct Grouper<'d> {
    pub(crate) deck: &'d Deck,
    pub(crate) naturals: CardSet,
    pub(crate) wilds: CardSet,
    /// The most wild cards in one group.
    pub(crate) most_wild: usize,
}

impl Grouper<'_> {
    /// The longest new run in a game. Runs that mix suits or may hold wild cards would be too many to choose from.
    #[inline]
    pub(crate) fn longest_run(&self, suited: bool, has_wilds: bool) -> usize {
        if suited && !has_wilds { self.deck.ranks.len() } else { 5 }
    }
    #[inline]
    fn wilds_to_spend(&self) -> usize {
        self.most_wild.min(self.wilds.len_of_few())
    }

    /// Every set of exactly this size.
    #[inline(always)]
    pub(crate) fn sets(&self, size: usize, found: &mut impl FnMut(Group)) {
        let spare = self.wilds_to_spend().min(size - 1);
        for level in each_bit(self.deck.levels_with(self.naturals, size - spare).into()) {
            self.sets_at(level as u8, size, spare, found);
        }
    }

    fn sets_at(&self, level: u8, size: usize, spare: usize, found: &mut impl FnMut(Group)) {
        let naturals = self.naturals & self.deck.at_level(level);
        if spare == 0 && naturals.len() == size {
            return found(Group { cards: naturals, shape: Shape::Set, level, has_wild: false });
        }
        for wild in 0..=spare {
            subsets(naturals, size - wild, CardSet::EMPTY, &mut |cards| {
                self.complete(cards, wild, Shape::Set, level, found)
            });
        }
    }

    /// Every run whose length is in a range, from 3 up. With `either_end`, the lowest rank may also follow the highest.
    #[inline]
    pub(crate) fn runs(&self, suited: bool, lengths: [usize; 2], either_end: bool, found: &mut impl FnMut(Group)) {
        let (ranks, spare, by_suit) =
            (self.deck.ranks.len(), self.wilds_to_spend(), self.deck.levels_by_suit(self.naturals));
        let any_suit = [by_suit[0] | by_suit[1] | by_suit[2] | by_suit[3]];
        for (&levels, suit) in if suited { &by_suit[..] } else { &any_suit }.iter().zip(Suit::PLAIN) {
            let levels = levels | (levels & u32::from(either_end)) << ranks;
            // A run can start only where the wild cards are enough for the gaps in its first three places.
            let (first, second, third) = (levels, levels >> 1, levels >> 2);
            let starts = match spare {
                0 => first & second & third,
                1 => first & (second | third) | second & third,
                _ => first | second | third,
            };
            if starts != 0 {
                let naturals = if suited { self.naturals & self.deck.suit(suit) } else { self.naturals };
                Self { naturals, ..*self }.runs_from(starts, levels, lengths, ranks + usize::from(either_end), found);
            }
        }
    }

    /// The runs that begin at some places and end below `end`, given the places for which there is a natural card.
    fn runs_from(&self, starts: u32, held: u32, lengths: [usize; 2], end: usize, found: &mut impl FnMut(Group)) {
        let (ranks, spare) = (self.deck.ranks.len(), self.wilds_to_spend());
        for low in each_bit(starts.into()) {
            let mut gaps = 0;
            for (length, top) in (1..=lengths[1].min(ranks)).zip(low..end) {
                gaps += usize::from(held >> top & 1 == 0);
                if gaps > spare {
                    break;
                }
                // A run of every rank is the same run whichever end the lowest is put at.
                if length >= lengths[0] && (low == 0 || length < ranks) {
                    self.fill(low..top + 1, CardSet::EMPTY, spare, found);
                }
            }
        }
    }

    /// Fills the remaining places of a run, each with a natural card or, so many times, a wild one.
    fn fill(&self, mut places: Range<usize>, cards: CardSet, spare: usize, found: &mut impl FnMut(Group)) {
        let Some(place) = places.next() else {
            if !cards.is_empty() {
                self.complete(cards, self.wilds_to_spend() - spare, Shape::Run, places.end as u8 - 1, found);
            }
            return;
        };
        for card in self.naturals & self.deck.at_place(place) {
            self.fill(places.clone(), cards | card, spare, found);
        }
        if spare > 0 {
            self.fill(places, cards, spare - 1, found);
        }
    }

    #[inline]
    fn complete(&self, cards: CardSet, wild: usize, shape: Shape, level: u8, found: &mut impl FnMut(Group)) {
        subsets(self.wilds, wild, cards, &mut |cards| found(Group { cards, shape, level, has_wild: wild > 0 }));
    }
}
