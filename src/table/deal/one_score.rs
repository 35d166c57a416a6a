//! Players' scores, each by itself. Bots ask this of every move, and it is much quicker than a whole reckoning.

use super::patterns::Heaps;
use super::scoring::LARGEST_SCORE;
use crate::cards::Face;
use crate::rules::{Count, Line, Reward, Rules, Test};
use crate::table::{BySeat, Mask, OwnTallies, Seat, Setup, Table, Tally};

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

/// A score of one line, which pays for a pattern among the cards captured, at a rate that may go by tricks. Most games
/// of a book have one, and reckoning it apart takes half the time.
#[derive(Debug)]
pub(super) struct Tariff {
    count: Count,
    each: i64,
    per_trick: i64,
}

impl Tariff {
    pub(super) fn of(rules: &Rules) -> Option<Self> {
        let [line @ Line { count: Some(count), among: None, .. }] = &rules.score[..] else { return None };
        let (each, per_trick) = match (&*line.tests, &*line.then) {
            ([], &[Reward::Each(points)]) => (points.into(), 0),
            ([], [Reward::PerTrick]) => (0, 1),
            _ => return None,
        };
        count.is_pattern().then(|| Self { count: count.clone(), each, per_trick })
    }
}

impl Table<'_> {
    /// A player's score, apart from any wager, where it is not [`Dependence::Tangled`].
    #[inline(never)]
    pub(in crate::table) fn score_of(&self, seat: Seat, own: OwnTallies<'_>) -> i32 {
        if let Some(tariff) = self.setup.tariff.as_ref().filter(|_| self.setup.dependence == Dependence::Solitary) {
            return self.score_by(tariff, seat, &Heaps::NONE);
        }
        let mut score = self.open.points[seat];
        for place in 0..self.setup.lines.len() {
            score = self.with_heaps(place, own, |heaps| add(score, self.pay_of(place, seat, own, heaps)));
        }
        score
    }

    /// The same for all. The scores are written one by one and not returned, since a processor stalls if it must read
    /// them all at once so soon.
    #[inline(never)]
    pub(in crate::table) fn score_each(&self, own: OwnTallies<'_>, scores: &mut BySeat<i32>) {
        if let Some(tariff) = &self.setup.tariff {
            let mut heaps = Heaps::NONE;
            self.gather(&tariff.count, &mut heaps, |seat| self.captures(seat));
            return (0..self.seats()).for_each(|seat| scores[seat] = self.score_by(tariff, seat, &heaps));
        }
        *scores = self.open.points;
        for place in 0..self.setup.lines.len() {
            self.with_heaps(place, own, |heaps| {
                for (seat, score) in scores[..self.seats()].iter_mut().enumerate() {
                    *score = add(*score, self.pay_of(place, seat, own, heaps));
                }
            });
        }
    }

    #[inline(always)]
    fn score_by(&self, tariff: &Tariff, seat: Seat, heaps: &Heaps) -> i32 {
        let count = self.pattern(self.captures(seat), &tariff.count, &self.setup.lines[0], seat, heaps);
        add(
            self.open.points[seat],
            i64::from(count) * (tariff.each + tariff.per_trick * i64::from(self.open.tricks[seat])),
        )
    }

    /// Lends whatever the line at some place compares.
    #[inline(always)]
    fn with_heaps<T>(&self, place: usize, own: OwnTallies<'_>, with: impl FnOnce(&Heaps) -> T) -> T {
        if self.setup.dependence != Dependence::Compared {
            return with(&Heaps::NONE);
        }
        let mut heaps = Heaps::NONE;
        self.gather_for(&self.setup.rules.score[place], own, &mut heaps);
        with(&heaps)
    }

    #[inline(never)]
    fn gather_for(&self, line: &Line, own: OwnTallies<'_>, heaps: &mut Heaps) {
        if let Some(count) = &line.count {
            self.gather(count, heaps, |seat| self.heap(line, seat, own));
        }
    }

    /// What the line at some place pays a player. Inlined into a loop, it would get ready for every kind of line first.
    #[inline(never)]
    fn pay_of(&self, place: usize, seat: Seat, own: OwnTallies<'_>, heaps: &Heaps) -> i64 {
        let line = &self.setup.rules.score[place];
        let count = self.count_alone(seat, line, &self.setup.lines[place], own, heaps);
        match (&*line.tests, &*line.then) {
            ([], &[Reward::Each(points)]) => i64::from(count) * i64::from(points),
            _ => self.pay_otherwise(line, seat, count),
        }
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
            Some(count) => return self.pattern(self.heap(line, seat, own), count, masks, seat, heaps),
        };
        self.amount(cards, line, &masks[0], seat)
    }

    #[inline(never)]
    fn pay_otherwise(&self, line: &Line, seat: Seat, count: i32) -> i64 {
        let passes = |test: &Test| {
            if let Test::AtMost(most) = *test { count <= most.into() } else { self.open.out[seat] == Some(0) }
        };
        let rewards = line.then.iter().filter_map(|reward| reward.pays(count, self.open.tricks[seat].into()));
        if line.tests.iter().all(passes) { rewards.map(i64::from).sum() } else { 0 }
    }
}

#[inline(always)]
fn add(score: i32, pay: i64) -> i32 {
    (i64::from(score) + pay).clamp((-LARGEST_SCORE).into(), LARGEST_SCORE.into()) as i32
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
        let mut table = Table::bare(self);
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
