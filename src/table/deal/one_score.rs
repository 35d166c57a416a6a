//! One player's score by itself. Bots ask it of every move, and it is much quicker than a whole reckoning.

use super::scoring::LARGEST_SCORE;
use crate::cards::Face;
use crate::rules::{Count, Line, Reward, Rules, Test};
use crate::table::{OwnTallies, Seat, Setup, Table, Tally};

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
    #[inline(never)]
    pub(in crate::table) fn score_of(&self, seat: Seat, own: OwnTallies<'_>) -> i32 {
        let (mut score, tricks) = (self.open.points[seat], self.open.tricks[seat].into());
        for (line, masks) in self.setup.rules.score.iter().zip(&self.setup.lines) {
            let count = match &line.count {
                None => 0,
                Some(Count::Tricks) => tricks,
                Some(Count::Captured(_)) => self.amount(self.heap(line, seat, own), line, &masks[0], seat),
                Some(Count::Held(_)) => self.amount(self.hidden.hands[seat], line, &masks[0], seat),
                Some(Count::Own(count)) => match own(count, seat) {
                    Tally::Cards(cards) => self.amount(cards, line, &masks[0], seat),
                    Tally::Number(number) => number as i32,
                },
                Some(count) => {
                    self.pattern(count, masks, seat, self.heap(line, seat, own), &|other| self.heap(line, other, own))
                }
            };
            let passes = |test: &Test| {
                if let Test::AtMost(most) = *test { count <= most.into() } else { self.first_out() == Some(seat) }
            };
            if line.tests.iter().all(passes) {
                score =
                    line.then.iter().filter_map(|reward| reward.pays(count, tricks)).fold(score, i32::saturating_add);
            }
        }
        score.clamp(-LARGEST_SCORE, LARGEST_SCORE)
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
