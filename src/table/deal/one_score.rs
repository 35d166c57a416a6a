//! Players' scores, each by itself. Bots ask this of every move, and it is much quicker than a whole reckoning.

use super::patterns::Heaps;
use super::scoring::LARGEST_SCORE;
use crate::cards::{Face, quickly};
use crate::rules::{Count, Line, Reward, Rules, Test};
use crate::table::{BySeat, Mask, OwnTallies, Seat, Seats, Setup, Table, Tally};

/// How a player's score depends on the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::table) enum Dependence {
    /// Only a whole reckoning will do.
    Tangled,
    /// It can be worked out alone, but from their cards too.
    Compared,
    Solitary,
}

impl Dependence {
    pub(super) fn of(rules: &Rules) -> Self {
        let is_simple = |line: &Line| {
            let is_counted = |count: &Count| {
                count.is_pattern()
                    || matches!(count, Count::Tricks | Count::Captured(_) | Count::Held(_) | Count::Own(_))
            };
            line.count.as_ref().is_none_or(is_counted)
                && line.tests.iter().all(|test| matches!(test, Test::AtMost(_) | Test::Out))
                && line.then.iter().all(|reward| reward.pays(0, 0).is_some() || matches!(reward, Reward::Wager(_)))
        };
        let compares = |count: &Count| {
            matches!(
                count,
                Count::Majorities
                    | Count::Outnumbered
                    | Count::SoleRanks
                    | Count::Keyed
                    | Count::BeyondLeft
                    | Count::Own(_)
            )
        };
        match rules.scores_alone() && rules.score.iter().all(is_simple) {
            true if rules.counts().any(compares) => Self::Compared,
            true => Self::Solitary,
            false => Self::Tangled,
        }
    }
}

impl Table<'_> {
    /// A player's score, apart from any wager, where it is not [`Dependence::Tangled`].
    #[inline]
    pub(in crate::table) fn score_of(&self, seat: Seat, own: OwnTallies<'_>) -> i32 {
        let mut scores = BySeat::default();
        self.score_each(Seats::from_iter([seat]), own, &mut scores);
        scores[seat]
    }

    /// The same for several players. The scores are written one by one and not returned, since a processor stalls if
    /// it must read them all at once so soon.
    #[inline(never)]
    pub(in crate::table) fn score_each(&self, seats: Seats, own: OwnTallies<'_>, scores: &mut BySeat<i32>) {
        quickly(
            #[inline(always)]
            || {
                let mut heaps = Heaps::default();
                seats.iter().for_each(|seat| scores[seat] = self.open.points[seat]);
                for (line, masks) in self.setup.rules.score.iter().zip(&self.setup.lines) {
                    if let Some(count) = line.count.as_ref().filter(|_| self.setup.dependence == Dependence::Compared) {
                        self.gather(count, &mut heaps, |seat| self.heap(line, seat, own));
                    }
                    for seat in seats.iter() {
                        let count = self.count_alone(seat, line, masks, own, &heaps);
                        scores[seat] = self.paid(line, seat, count, scores[seat]).clamp(-LARGEST_SCORE, LARGEST_SCORE);
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn count_alone(&self, seat: Seat, line: &Line, masks: &[Mask], own: OwnTallies<'_>, heaps: &Heaps) -> i32 {
        let cards = match &line.count {
            None => return 0,
            Some(Count::Tricks) => return self.open.tricks[seat].into(),
            Some(Count::Captured(_)) => self.heap(line, seat, own),
            Some(Count::Held(_)) => self.hidden.hands[seat],
            Some(Count::Own(count)) => match own(count, seat) {
                Tally::Cards(cards) => cards,
                Tally::Number(number) => return number as i32,
            },
            Some(count) => return self.pattern(count, masks, seat, self.heap(line, seat, own), heaps),
        };
        self.amount(cards, line, &masks[0], seat)
    }

    /// A player's score once a line has paid for their count.
    #[inline(always)]
    fn paid(&self, line: &Line, seat: Seat, count: i32, score: i32) -> i32 {
        if let ([], &[Reward::Each(points)]) = (&*line.tests, &*line.then) {
            return score.saturating_add(count.saturating_mul(points.into()));
        }
        let passes = |test: &Test| {
            if let Test::AtMost(most) = *test { count <= most.into() } else { self.open.out[seat] == Some(0) }
        };
        let rewards = line.then.iter().filter_map(|reward| reward.pays(count, self.open.tricks[seat].into()));
        if line.tests.iter().all(passes) { rewards.fold(score, i32::saturating_add) } else { score }
    }
}

impl Setup {
    /// What some captured cards score. None if the pack lacks one, or the score depends on anything else.
    pub(crate) fn worth_of_a_heap(&self, faces: &[Face]) -> Option<i32> {
        let is_of_the_heap = |line: &Line| {
            let count = line
                .plain_count()
                .filter(|count| count.is_of_captures() && **count != Count::Tricks && !count.reads_hand());
            count.is_some_and(|count| count.cards().iter().flat_map(|it| it.iter()).all(|class| !class.varies()))
                && !line.multiplies_tricks()
        };
        let mut table =
            Table { setup: self, open: Default::default(), hidden: Default::default(), fired: Default::default() };
        table.open.captured[0] = self.deck.matching(|face| faces.contains(&face));
        let is_known = self.dependence == Dependence::Solitary
            && self.rules.score.iter().all(is_of_the_heap)
            && self.rules.powers.is_empty();
        (is_known && table.open.captured[0].len() == faces.len()).then(|| table.score_of(0, &|_, _| Tally::Number(0)))
    }
}

#[cfg(test)]
impl Setup {
    /// The same table, at which bots take no short cut in reckoning.
    pub(crate) fn with_whole_reckonings(mut self) -> Self {
        self.dependence = Dependence::Tangled;
        self
    }
}
