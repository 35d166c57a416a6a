//! Finding the patterns that the score pays for, in each side's cards.

use crate::cards::{CardSet, Suit};
use crate::rules::{Among, Count, Line, MAX_SEATS};
use crate::table::{BySeat, Mask, OwnTallies, Seat, Table, Tally};

/// How many cards a side has of each suit, a byte each with the majors fifth. They are one word so as to be stored at once.
type Lengths = u64;

/// What all the sides have, for a count that compares them.
pub(super) struct Heaps {
    cards: BySeat<CardSet>,
    lengths: BySeat<Lengths>,
}

impl Heaps {
    pub(super) const NONE: Self = Self { cards: [CardSet::EMPTY; MAX_SEATS], lengths: [0; MAX_SEATS] };
}

/// What each card of a poison costs, where any other pays 1.
pub(crate) const POISON: i32 = 2;

impl Table<'_> {
    /// A line's count for each side, at its captain's seat.
    #[inline(never)]
    pub(super) fn patterns(
        &self,
        count: &Count,
        line: &Line,
        masks: &[Mask],
        captains: &BySeat<Seat>,
        own: OwnTallies<'_>,
    ) -> BySeat<i32> {
        let (mut pooled, mut heaps, mut counts) = (BySeat::<CardSet>::default(), Heaps::NONE, BySeat::default());
        (0..self.seats()).for_each(|seat| pooled[captains[seat]] |= self.heap(line, seat, own));
        self.gather(count, &mut heaps, |side| pooled[side]);
        for side in (0..self.seats()).filter(|&seat| captains[seat] == seat) {
            counts[side] = self.pattern(pooled[side], count, masks, side, &heaps);
        }
        counts
    }

    /// The cards that a player has captured, seen or unseen.
    #[inline(always)]
    pub(super) fn captures(&self, seat: Seat) -> CardSet {
        let seen = self.open.captured[seat];
        if self.open.widow_winner == Some(seat) { seen | self.hidden.won_widow } else { seen }
    }

    /// Those of a player's cards among which a line looks.
    #[inline(always)]
    pub(in crate::table) fn heap(&self, line: &Line, seat: Seat, own: OwnTallies<'_>) -> CardSet {
        match &line.among {
            None => self.captures(seat),
            Some(Among::Held) => self.hidden.hands[seat],
            Some(Among::Own(count)) => match own(count, seat) {
                Tally::Cards(cards) => cards,
                Tally::Number(_) => CardSet::EMPTY,
            },
        }
    }

    /// Notes as much of every side's heap as a count compares.
    #[inline(always)]
    pub(super) fn gather(&self, count: &Count, heaps: &mut Heaps, heap: impl Fn(Seat) -> CardSet) {
        for side in 0..self.seats() {
            match count {
                Count::SoleRanks | Count::Keyed => heaps.cards[side] = heap(side),
                Count::BeyondLeft | Count::Majorities | Count::Outnumbered => {
                    heaps.lengths[side] = self.deck().lengths(heap(side))
                }
                _ => return,
            }
        }
    }

    /// One side's count, from its own cards and perhaps those of the others.
    #[inline(never)]
    pub(super) fn pattern(&self, cards: CardSet, count: &Count, masks: &[Mask], side: Seat, heaps: &Heaps) -> i32 {
        let (deck, all) = (self.deck(), || cards.len() as i32);
        let kind = |place: usize| (cards & self.cards(&masks[place], side)).len() as i32;
        let ranks_with = |least: usize| deck.levels_with(cards, least).count_ones() as i32;
        let others = || (0..self.seats()).map(|other| heaps.cards[other].only_if(other != side)).collect::<CardSet>();
        match *count {
            _ if cards.is_empty() => 0,
            Count::Product(_) => kind(0) * kind(1),
            Count::Difference(_) => (kind(0) - kind(1)).abs(),
            Count::Balance(_) => {
                let (one, other) = (kind(0), kind(1));
                2 * one.min(other) - (one - other).abs()
            }
            Count::Poison(_) => all() - (1 + POISON) * kind(0),
            Count::Sets(size) if self.setup.rules.pack.double => (0..deck.ranks.len() as u8)
                .filter(|&level| (cards & deck.at_level(level)).len() >= size.into())
                .count() as i32,
            Count::Sets(size) => ranks_with(size.into()),
            Count::LoneRanks => ranks_with(1) - 2 * ranks_with(2),
            Count::ExactPairs => ranks_with(2) - 2 * ranks_with(3),
            Count::SoleRanks => (cards - deck.at_levels(deck.levels_with(others(), 1))).len() as i32,
            Count::Spaced => {
                // No lane is full, so nothing spills from one into the next.
                let lanes = deck.lanes(cards);
                all() - 2 * (lanes & (lanes << 1 | lanes >> 1)).count_ones() as i32
            }
            Count::Keyed => {
                let (own, rest) = (deck.lanes(cards), deck.lanes(others()));
                let lowest = |lanes: u64, lane: u64| lanes & lane & (lanes & lane).wrapping_neg();
                let keyed = |lane: u64| {
                    if lowest(own, lane).wrapping_sub(1) < lowest(rest, lane).wrapping_sub(1) { lane } else { 0 }
                };
                (own & (0..4).fold(0, |all, suit| all | keyed(0xffff << (16 * suit)))).count_ones() as i32
            }
            Count::Straight => longest_run(deck.levels_with(cards, 1).into()),
            Count::LongestRun => {
                longest_run(deck.lanes(cards)).max(longest_run(deck.levels(cards & deck.suit(Suit::Majors)).into()))
            }
            Count::LowestCards => deck.levels_by_suit(cards).iter().map(|&levels| deck.pips_of_lowest(levels)).sum(),
            Count::BestCards => {
                let best = |suit| (cards & deck.suit(suit)).into_iter().map(|card| self.value(card.into(), side)).max();
                Suit::PLAIN.into_iter().filter_map(best).sum()
            }
            _ => self.by_suits(count, side, deck.lengths(cards), &heaps.lengths),
        }
    }

    /// The patterns that go only by how many cards there are of each suit.
    #[inline(always)]
    fn by_suits(&self, count: &Count, side: Seat, lengths: Lengths, theirs: &BySeat<Lengths>) -> i32 {
        let [a, b, c, d] = [length(lengths, 0), length(lengths, 1), length(lengths, 2), length(lengths, 3)];
        let (longest, shortest, all) = (a.max(b).max(c.max(d)), a.min(b).min(c.min(d)), a + b + c + d);
        let second = a.max(b).min(c.max(d)).max(a.min(b)).max(c.min(d));
        match *count {
            Count::ShortestSuit if self.deck().suit(Suit::Majors).is_empty() => shortest,
            Count::ShortestSuit => shortest.min(length(lengths, Suit::Majors as usize)),
            Count::SecondSuit => second,
            Count::BestSuits(suits) => 2 * [longest, longest + second, all - shortest][usize::from(suits) - 1] - all,
            Count::SuitsUpTo(most) => sum(lengths, 0, |own, _| own * i32::from(own <= most.into())),
            Count::EvenSuits => sum(lengths, 0, |own, _| if own % 2 == 0 { own } else { -own }),
            Count::Ventures(cost) => sum(lengths, 0, |own, _| own - i32::from(cost) * i32::from(own > 0)),
            Count::Majorities => {
                sum(lengths, longest_but(side, theirs, self.seats()), |own, most| i32::from(own > most))
            }
            Count::Outnumbered => {
                sum(lengths, longest_but(side, theirs, self.seats()), |own, most| own * i32::from(own < most))
            }
            Count::BeyondLeft => sum(lengths, theirs[self.left_of(side)], |own, left| (own - left).max(0)),
            Count::Backed => sum(lengths, self.deck().lengths(self.hidden.hands[side]), |own, held| own * held),
            _ => unreachable!("{count:?} is no pattern"),
        }
    }
}

#[inline(always)]
fn length(lengths: Lengths, suit: usize) -> i32 {
    ((lengths >> (8 * suit)) as u8).into()
}

/// Adds up something of each suit's length in two heaps.
#[inline(always)]
fn sum(own: Lengths, other: Lengths, of: impl Fn(i32, i32) -> i32) -> i32 {
    let of_suit = |suit: usize| of(length(own, suit), length(other, suit));
    of_suit(0) + of_suit(1) + of_suit(2) + of_suit(3) + of_suit(4)
}

/// The most of each suit that any side has but one.
#[inline(always)]
fn longest_but(side: Seat, all: &BySeat<Lengths>, seats: usize) -> Lengths {
    let mut most = 0;
    for (other, &lengths) in all[..seats].iter().enumerate() {
        most = longer(most, if other == side { 0 } else { lengths });
    }
    most
}

/// The greater of each pair of bytes, none of which is over 127.
#[inline(always)]
fn longer(one: Lengths, other: Lengths) -> Lengths {
    const TOPS: u64 = 0x8080_8080_8080_8080;
    let is_first = (((one | TOPS) - other) & TOPS) >> 7;
    other ^ (one ^ other) & (is_first * 0xff)
}

/// The most bits that are set side by side.
fn longest_run(mut levels: u64) -> i32 {
    let mut length = 0;
    while levels != 0 {
        levels &= levels >> 1;
        length += 1;
    }
    length
}
