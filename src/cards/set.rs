//! Cards as bits.

use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::processor::{Processor, nth_bit};

/// Each card as a set. Looking it up is quicker than shifting 128 bits.
static SINGLES: [u128; 128] = {
    let (mut singles, mut index) = ([0; 128], 0);
    while index < 128 {
        singles[index] = 1 << index;
        index += 1;
    }
    singles
};

/// The places of the bits that are set, lowest first.
#[inline]
pub(crate) fn each_bit(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

#[cold]
#[inline(never)]
fn count_seldom(bits: u64) -> u32 {
    bits.count_ones()
}

/// One physical card: its bit in a [`CardSet`]. The [`Deck`](super::Deck) knows its face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Card(pub(super) u8);

impl Card {
    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0 & 127)
    }
}

/// Any set of cards from one deck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct CardSet(pub(super) u128);

impl CardSet {
    pub(crate) const EMPTY: Self = Self(0);
    /// Every card of any deck.
    pub(crate) const ALL: Self = Self(!0);

    #[inline]
    pub(crate) fn len(self) -> usize {
        // Where the processor's own count may not be used, each word takes a dozen steps, and most packs need only one.
        let (low, high) = (self.0 as u64, (self.0 >> 64) as u64);
        (low.count_ones() + if high == 0 { 0 } else { count_seldom(high) }) as usize
    }

    /// The cards in the low word, which are all that a single pack has. It lets the compiler leave out half of each sum.
    #[inline]
    pub(crate) fn of_small_pack(self) -> Self {
        Self((self.0 as u64).into())
    }

    /// The same as a number.
    #[inline]
    pub(crate) fn low_word(self) -> u64 {
        self.0 as u64
    }

    #[inline]
    pub(crate) fn from_low_word(word: u64) -> Self {
        Self(word.into())
    }

    /// The number of cards, and quicker for a set that is seldom of more than one card, in code for any processor.
    #[inline]
    pub(crate) fn len_of_few(self) -> usize {
        if self.0 & self.0.wrapping_sub(1) == 0 { usize::from(!self.is_empty()) } else { self.len() }
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) fn has(self, card: Card) -> bool {
        self.meets(card.into())
    }

    /// Whether the two sets have a card in common.
    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub(crate) fn first(self) -> Option<Card> {
        (!self.is_empty()).then(|| Card(self.0.trailing_zeros() as u8))
    }

    #[inline]
    pub(crate) fn last(self) -> Option<Card> {
        self.0.checked_ilog2().map(|bit| Card(bit as u8))
    }

    /// The cards that come after one in the sets' own order, in which each suit of a single pack runs from low to high.
    #[inline]
    pub(crate) fn after(self, card: Card) -> Self {
        Self(self.0 & (SINGLES[card.index()].wrapping_neg() << 1))
    }

    /// The card at a position in the set's own order, which must be less than its length.
    #[inline]
    pub(crate) fn at(self, position: usize) -> Card {
        self.at_by(nth_bit, position)
    }

    #[inline]
    pub(crate) fn at_on(self, processor: Processor, position: usize) -> Card {
        self.at_by(|bits, position| processor.only_nth_bit(bits, position).trailing_zeros() as u8, position)
    }

    /// The same in a small pack, as a set.
    #[inline(always)]
    pub(crate) fn single_at(self, processor: Processor, position: usize) -> Self {
        Self(processor.only_nth_bit(self.0 as u64, position as u32).into())
    }

    #[inline]
    fn at_by(self, nth_bit: impl Fn(u64, u32) -> u8, position: usize) -> Card {
        let (low, position) = (self.0 as u64, position as u32);
        Card(match position.checked_sub(low.count_ones()) {
            None => nth_bit(low, position),
            Some(beyond) => 64 + nth_bit((self.0 >> 64) as u64, beyond),
        })
    }

    /// These cards or none, without a jump.
    #[inline]
    pub(crate) fn only_if(self, holds: bool) -> Self {
        Self(select_unpredictable(holds, self.0, 0))
    }

    /// Those of the cards that are also in `wanted`; all of them if none is.
    #[inline]
    pub(crate) fn preferring(self, wanted: Self) -> Self {
        Self(select_unpredictable(self.meets(wanted), (self & wanted).0, self.0))
    }

    #[inline]
    pub(crate) fn filter(self, keep: impl Fn(Card) -> bool) -> Self {
        self.into_iter().filter(|&card| keep(card)).collect()
    }

    /// All the cards that tie for the greatest key.
    #[inline]
    pub(crate) fn best_by(self, key: impl Fn(Card) -> i32) -> Self {
        let (mut best, mut cards) = (i32::MIN, Self::EMPTY);
        for card in self {
            let key = key(card);
            cards = cards.only_if(key <= best) | Self::from(card).only_if(key >= best);
            best = best.max(key);
        }
        cards
    }
}

impl From<Card> for CardSet {
    #[inline]
    fn from(card: Card) -> Self {
        Self(SINGLES[card.index()])
    }
}

impl From<Option<Card>> for CardSet {
    #[inline]
    fn from(card: Option<Card>) -> Self {
        card.map_or(Self::EMPTY, Self::from)
    }
}

macro_rules! set_operator {
    ($op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<T: Into<CardSet>> $op<T> for CardSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: T) -> Self {
                let ($a, $b) = (self.0, other.into().0);
                Self($bits)
            }
        }

        impl<T: Into<CardSet>> $assign<T> for CardSet {
            #[inline]
            fn $assign_method(&mut self, other: T) {
                *self = self.$method(other);
            }
        }
    };
}
set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl<T: Into<CardSet>> FromIterator<T> for CardSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        items.into_iter().fold(Self::EMPTY, |set, item| set | item)
    }
}

/// The cards of a set, lowest bit first.
#[derive(Clone)]
pub(crate) struct Cards(CardSet);

impl Iterator for Cards {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        let card = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(card)
    }
}

impl IntoIterator for CardSet {
    type Item = Card;
    type IntoIter = Cards;

    #[inline]
    fn into_iter(self) -> Cards {
        Cards(self)
    }
}
