//! Finding the sets and runs in a hand.

use super::{CardSet, Deck, Suit};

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
    if size == 0 {
        return found(chosen);
    }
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
    fn wilds_to_spend(&self) -> usize {
        if self.wilds.is_empty() { 0 } else { self.most_wild.min(self.wilds.len()) }
    }

    /// Every set of exactly this size.
    #[inline]
    pub(crate) fn sets(&self, size: usize, found: &mut impl FnMut(Group)) {
        let spare = self.wilds_to_spend().min(size - 1);
        let mut levels = self.deck.levels_with(self.naturals, size - spare);
        while levels != 0 {
            let level = levels.trailing_zeros() as u8;
            levels &= levels - 1;
            let naturals = self.naturals & self.deck.at_level(level);
            for wild in 0..=spare {
                subsets(naturals, size - wild, CardSet::EMPTY, &mut |cards| {
                    self.complete(cards, wild, Shape::Set, level, found)
                });
            }
        }
    }

    /// Every run whose length is in a range. With `either_end`, the lowest rank may also follow the highest.
    pub(crate) fn runs(&self, suited: bool, lengths: [usize; 2], either_end: bool, found: &mut impl FnMut(Group)) {
        let ranks = self.deck.ranks.len();
        let (shortest, longest) = (lengths[0], lengths[1].min(ranks));
        let (top, spare) = (ranks + usize::from(either_end), self.wilds_to_spend());
        let pools = Suit::PLAIN.map(|suit| self.naturals & self.deck.suit(suit));
        for &pool in if suited { &pools[..] } else { std::slice::from_ref(&self.naturals) } {
            let levels = self.deck.levels_with(pool, 1);
            let levels = levels | (levels & u32::from(either_end)) << ranks;
            if levels == 0 || spare == 0 && levels & levels >> 1 & levels >> 2 == 0 {
                continue;
            }
            for low in 0..top {
                for length in shortest..=longest.min(top - low) {
                    let missing = length - (levels >> low & ((1 << length) - 1)).count_ones() as usize;
                    if missing > spare {
                        break;
                    }
                    // A run of every rank is the same run whichever end the lowest is put at.
                    if low == 0 || length < ranks {
                        self.fill(pool, low, low + length - 1, CardSet::EMPTY, 0, found);
                    }
                }
            }
        }
    }

    /// Fills the places of a run from `place` up to `top`, each with a card of the pool or a wild one.
    fn fill(
        &self,
        pool: CardSet,
        place: usize,
        top: usize,
        cards: CardSet,
        wild: usize,
        found: &mut impl FnMut(Group),
    ) {
        if place > top {
            if !cards.is_empty() {
                self.complete(cards, wild, Shape::Run, top as u8, found);
            }
            return;
        }
        for card in pool & self.deck.at_level((place % self.deck.ranks.len()) as u8) {
            self.fill(pool, place + 1, top, cards | card, wild, found);
        }
        if wild < self.wilds_to_spend() {
            self.fill(pool, place + 1, top, cards, wild + 1, found);
        }
    }

    #[inline]
    fn complete(&self, cards: CardSet, wild: usize, shape: Shape, level: u8, found: &mut impl FnMut(Group)) {
        subsets(self.wilds, wild, cards, &mut |cards| found(Group { cards, shape, level, has_wild: wild > 0 }));
    }
}
