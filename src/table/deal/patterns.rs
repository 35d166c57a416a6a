//! Finding the patterns that the score pays for, in each side's cards.

use crate::cards::{CardSet, Suit, quickly};
use crate::rules::{Among, Count, Line};
use crate::table::{BySeat, Mask, OwnTallies, Seat, Table, Tally};

/// How many cards a side has of each suit, the majors last.
type Lengths = [i32; Suit::ALL.len()];

/// What all the sides have, for a count that compares them.
#[derive(Default)]
pub(super) struct Heaps {
    cards: BySeat<CardSet>,
    lengths: BySeat<Lengths>,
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
        let (mut pooled, mut heaps, mut counts) = (BySeat::<CardSet>::default(), Heaps::default(), BySeat::default());
        (0..self.seats()).for_each(|seat| pooled[captains[seat]] |= self.heap(line, seat, own));
        quickly(
            #[inline(always)]
            || {
                self.gather(count, &mut heaps, |side| pooled[side]);
                for side in (0..self.seats()).filter(|&seat| captains[seat] == seat) {
                    counts[side] = self.pattern(count, masks, side, pooled[side], &heaps);
                }
            },
        );
        counts
    }

    /// Those of a player's cards among which a line looks.
    #[inline(always)]
    pub(in crate::table) fn heap(&self, line: &Line, seat: Seat, own: OwnTallies<'_>) -> CardSet {
        match &line.among {
            None => self.open.captured[seat] | self.hidden.won_widow.only_if(self.open.widow_winner == Some(seat)),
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
                    heaps.lengths[side] = self.lengths(heap(side))
                }
                _ => return,
            }
        }
    }

    /// One side's count, from its own cards and perhaps those of the others.
    #[inline(always)]
    pub(super) fn pattern(&self, count: &Count, masks: &[Mask], side: Seat, cards: CardSet, heaps: &Heaps) -> i32 {
        if cards.is_empty() {
            return 0;
        }
        let (deck, all) = (self.deck(), cards.len() as i32);
        let kind = |place: usize| cards & self.cards(&masks[place], side);
        let ranks_with = |least: usize| deck.levels_with(cards, least).count_ones() as i32;
        let others = || (0..self.seats()).map(|other| heaps.cards[other].only_if(other != side)).collect::<CardSet>();
        match *count {
            Count::Product(_) => (kind(0).len() * kind(1).len()) as i32,
            Count::Difference(_) => kind(0).len().abs_diff(kind(1).len()) as i32,
            Count::Balance(_) => {
                let (one, other) = (kind(0).len() as i32, kind(1).len() as i32);
                2 * one.min(other) - (one - other).abs()
            }
            Count::Poison(_) => all - (1 + POISON) * kind(0).len() as i32,
            Count::Sets(size) if self.setup.rules.pack.double => (0..deck.ranks.len() as u8)
                .filter(|&level| (cards & deck.at_level(level)).len() >= size.into())
                .count() as i32,
            Count::Sets(size) => ranks_with(size.into()),
            Count::LoneRanks => ranks_with(1) - 2 * ranks_with(2),
            Count::ExactPairs => ranks_with(2) - 2 * ranks_with(3),
            Count::SoleRanks => (cards - deck.at_levels(deck.levels_with(others(), 1))).len() as i32,
            Count::Spaced => {
                let crowded = |levels: u32| (levels & (levels << 1 | levels >> 1)).count_ones() as i32;
                all - 2 * deck.levels_by_suit(cards).into_iter().map(crowded).sum::<i32>()
            }
            Count::Keyed => {
                let suits = deck.levels_by_suit(cards).into_iter().zip(deck.levels_by_suit(others()));
                suits
                    .filter(|(own, rest)| own.trailing_zeros() < rest.trailing_zeros())
                    .map(|(own, _)| own.count_ones() as i32)
                    .sum()
            }
            Count::Straight => longest_run(deck.levels_with(cards, 1)),
            Count::LongestRun => {
                let majors = longest_run(deck.levels(cards & deck.suit(Suit::Majors)));
                deck.levels_by_suit(cards).into_iter().map(longest_run).fold(majors, i32::max)
            }
            Count::LowestCards => {
                deck.levels_by_suit(cards).into_iter().map(|levels| deck.pips_of_lowest(levels)).sum()
            }
            Count::BestCards => {
                let best = |suit| (cards & deck.suit(suit)).into_iter().map(|card| self.value(card.into(), side)).max();
                Suit::PLAIN.into_iter().filter_map(best).sum()
            }
            _ => self.by_suits(count, side, self.lengths(cards), &heaps.lengths),
        }
    }

    #[inline(always)]
    fn lengths(&self, cards: CardSet) -> Lengths {
        let mut lengths = Lengths::default();
        for suit in Suit::ALL {
            lengths[suit as usize] = (cards & self.deck().suit(suit)).len() as i32;
        }
        lengths
    }

    /// The patterns that go only by how many cards there are of each suit.
    #[inline(always)]
    fn by_suits(&self, count: &Count, side: Seat, lengths: Lengths, theirs: &BySeat<Lengths>) -> i32 {
        let mut others = Lengths::default();
        match count {
            Count::Backed => others = self.lengths(self.hidden.hands[side]),
            Count::BeyondLeft => others = theirs[self.left_of(side)],
            Count::Majorities | Count::Outnumbered => {
                for other in (0..self.seats()).filter(|&other| other != side) {
                    others.iter_mut().zip(theirs[other]).for_each(|(most, length)| *most = length.max(*most));
                }
            }
            _ => {}
        }
        let ([a, b, c, d, _], each) = (lengths, lengths.into_iter().zip(others));
        let (longest, shortest, all) = (a.max(b).max(c.max(d)), a.min(b).min(c.min(d)), a + b + c + d);
        let second = a.max(b).min(c.max(d)).max(a.min(b)).max(c.min(d));
        match *count {
            Count::ShortestSuit if self.deck().suit(Suit::Majors).is_empty() => shortest,
            Count::ShortestSuit => shortest.min(lengths[Suit::Majors as usize]),
            Count::SecondSuit => second,
            Count::BestSuits(suits) => 2 * [longest, longest + second, all - shortest][usize::from(suits) - 1] - all,
            Count::SuitsUpTo(most) => each.map(|(own, _)| if own <= most.into() { own } else { 0 }).sum(),
            Count::EvenSuits => each.map(|(own, _)| if own % 2 == 0 { own } else { -own }).sum(),
            Count::Ventures(cost) => each.map(|(own, _)| if own > 0 { own - i32::from(cost) } else { 0 }).sum(),
            Count::Majorities => each.map(|(own, most)| i32::from(own > most)).sum(),
            Count::Outnumbered => each.map(|(own, most)| if own < most { own } else { 0 }).sum(),
            Count::BeyondLeft => each.map(|(own, left)| (own - left).max(0)).sum(),
            Count::Backed => each.map(|(own, held)| own * held).sum(),
            _ => unreachable!("{count:?} is no pattern"),
        }
    }
}

/// The most bits that are set side by side.
fn longest_run(mut levels: u32) -> i32 {
    let mut length = 0;
    while levels != 0 {
        levels &= levels >> 1;
        length += 1;
    }
    length
}
