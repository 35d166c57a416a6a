//! Which villages a book visits, so that it does not repeat itself.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use super::lore::Tales;
use super::{Filter, Visit};
use crate::game::grammar::{Brief, Grammar};
use crate::game::{Family, Game, Village, Villages};

/// A dilemma or a tale should not come back within so many entries.
pub(crate) const MEMORY: usize = 100;
/// Past so many entries, the reserve is drawn on, and a tale about a twist may come back after that many.
const LONG_BOOK: [usize; 2] = [80, 30];
/// This is the least distance for such tales where a filter may leave too few of them, and for anything in a book that
/// would otherwise run out.
const SHORT_MEMORY: usize = 8;

/// How far the other families may run ahead, in entries, when one has nothing to offer.
const SLACK: usize = 30;

/// What an entry uses up.
struct Claim {
    dilemma: (Family, [&'static str; 4]),
    outline: BTreeSet<String>,
    tales: Tales,
}

impl Claim {
    fn of(brief: &Brief, game: &Game) -> Self {
        Self { dilemma: (brief.family, brief.dilemma.names), outline: game.outline(), tales: Tales::of(game) }
    }

    fn retells_twist(&self, other: &Self) -> bool {
        let (one, other) = (&self.tales, &other.tales);
        one.of_play.is_some() && one.of_play == other.of_play
            || one.of_object.is_some() && one.of_object == other.of_object
    }
}

/// A village that has no entry yet.
struct Waiting {
    village: Arc<Village>,
    /// How many of its candidates have failed.
    failures: usize,
    /// The next of them, once that has been drawn.
    drawn: Option<Box<(Visit, Claim)>>,
}

/// The candidates that are worth simulating, in a seeded order, given what has come of the earlier ones.
pub(crate) struct Itinerary<'i> {
    seed: u64,
    filter: &'i Filter,
    /// A village that is passed over, or fails, comes round again.
    waiting: VecDeque<Waiting>,
    /// What the visits under way would use, the oldest first, and what the latest entries have, the newest first.
    pending: VecDeque<Claim>,
    printed: VecDeque<Claim>,
    memory: usize,
    twist_memory: usize,
    outlines: BTreeSet<BTreeSet<String>>,
    /// Whether the second-best dilemmas are still passed over.
    keeps_reserve: bool,
    /// The entries and the visits under way of each family, if families are to be kept to their shares.
    rations: Option<Vec<usize>>,
    /// A family may have its share of a book that is longer by so many entries.
    slack: usize,
}

impl<'i> Itinerary<'i> {
    pub(crate) fn new(seed: u64, villages: &Villages, filter: &'i Filter) -> Self {
        let waiting = villages.shuffled(seed).into_iter().map(|village| Waiting { village, failures: 0, drawn: None });
        // Every name on a user's own list is wanted, whatever it repeats.
        let memory = if villages.are_built_in() { MEMORY } else { 0 };
        let (pending, printed, outlines) = Default::default();
        let twist_memory = if filter.is_open() { memory } else { SHORT_MEMORY };
        let rations = (villages.are_built_in() && filter.is_open()).then(|| vec![0; Family::ALL.len()]);
        Self {
            seed,
            filter,
            waiting: waiting.collect(),
            pending,
            printed,
            memory,
            twist_memory,
            outlines,
            keeps_reserve: memory > 0,
            rations,
            slack: 1,
        }
    }

    /// Whether a claim is made by any of some others, the newest first.
    fn repeats<'c>(&self, claim: &Claim, others: impl Iterator<Item = &'c Claim>) -> bool {
        others.take(self.memory).enumerate().any(|(age, other)| {
            other.dilemma == claim.dilemma
                || other.outline == claim.outline
                || other.tales.anecdote == claim.tales.anecdote
                || age < self.twist_memory && claim.retells_twist(other)
        })
    }

    fn has_had_its_share(&self, family: Family) -> bool {
        let all_shares: usize = Family::ALL.iter().map(|&family| Grammar::of(family).share).sum();
        let share = Grammar::of(family).share;
        self.rations.as_ref().is_some_and(|had| {
            share == 0 || had[family as usize] * all_shares > (had.iter().sum::<usize>() + self.slack) * share
        })
    }

    /// The next visit. None if a whole round of the villages yields none, until more is known.
    pub(crate) fn next(&mut self) -> Option<Visit> {
        loop {
            let visit = self.go_round();
            if visit.is_some() || !self.pending.is_empty() || !self.relax() {
                return visit;
            }
        }
    }

    /// Gives up one preference, the least first, when they leave nothing to try. False if none is left.
    fn relax(&mut self) -> bool {
        if std::mem::replace(&mut self.slack, SLACK) < SLACK
            || std::mem::take(&mut self.keeps_reserve)
            || self.rations.take().is_some()
        {
            return true;
        }
        let before = self.memory;
        self.memory = self.memory.min((self.memory / 2).max(SHORT_MEMORY));
        self.twist_memory = self.twist_memory.min(self.memory / 3);
        self.memory < before
    }

    fn go_round(&mut self) -> Option<Visit> {
        for _ in 0..self.waiting.len() {
            let mut waiting = self.waiting.pop_front()?;
            let family = Brief::family(self.seed, &waiting.village);
            if !self.has_had_its_share(family) {
                let Some(drawn) = waiting.drawn.take().or_else(|| self.draw(&waiting)) else { continue };
                let (visit, claim) = &*drawn;
                if self.outlines.contains(&claim.outline) {
                    continue;
                }
                // The visits under way may all fail, so they must not push any entry out of mind.
                let is_wanted = !(self.keeps_reserve && visit.brief.dilemma.is_in_reserve());
                if is_wanted
                    && !self.repeats(claim, self.pending.iter().rev())
                    && !self.repeats(claim, self.printed.iter())
                {
                    self.rations.iter_mut().for_each(|had| had[visit.brief.family as usize] += 1);
                    self.pending.push_back(drawn.1);
                    return Some(drawn.0);
                }
                waiting.drawn = Some(drawn);
            }
            self.waiting.push_back(waiting);
        }
        None
    }

    /// A village's next candidate, if the filter lets it through.
    fn draw(&self, waiting: &Waiting) -> Option<Box<(Visit, Claim)>> {
        let visit = Visit::all(self.seed, &waiting.village).nth(waiting.failures)?;
        let claim = Claim::of(&visit.brief, &visit.candidate);
        self.filter.suits(&visit.candidate).then(|| Box::new((visit, claim)))
    }

    /// Ends the oldest visit under way, with no entry.
    pub(crate) fn leave(&mut self, visit: &Visit) {
        self.pending.pop_front();
        self.rations.iter_mut().for_each(|had| had[visit.brief.family as usize] -= 1);
    }

    /// The same, where its candidate has failed, so that the village has another to try.
    pub(crate) fn come_back(&mut self, visit: &Visit) {
        self.leave(visit);
        self.waiting.push_back(Waiting {
            village: Arc::clone(&visit.brief.village),
            failures: visit.number + 1,
            drawn: None,
        });
    }

    /// Whether a game that it did not propose may be printed when its own have run out.
    pub(crate) fn print_unplanned(&mut self, game: &Game) -> bool {
        let claim = Claim { dilemma: (game.family(), [""; 4]), outline: game.outline(), tales: Tales::of(game) };
        let is_retold = self.printed.iter().any(|other| other.tales.anecdote == claim.tales.anecdote);
        if is_retold && self.memory > 0 || !self.outlines.insert(claim.outline.clone()) {
            return false;
        }
        self.printed.push_front(claim);
        self.printed.truncate(MEMORY);
        true
    }

    /// Ends it with an entry, unless the game repeats a tale after all, or differs from another only by numbers.
    pub(crate) fn print(&mut self, visit: &Visit, game: &Game) -> bool {
        let claim = Claim::of(&visit.brief, game);
        if self.repeats(&claim, self.printed.iter()) || !self.outlines.insert(claim.outline.clone()) {
            self.leave(visit);
            return false;
        }
        self.pending.pop_front();
        self.printed.push_front(claim);
        self.printed.truncate(self.memory);
        if self.outlines.len() == LONG_BOOK[0] {
            self.twist_memory = self.twist_memory.min(LONG_BOOK[1]);
            self.keeps_reserve = false;
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_best_dilemmas_come_first_and_once_and_a_long_book_does_not_run_out() {
        let filter = Filter::default();
        let (mut itinerary, mut printed) = (Itinerary::new(1, &Villages::default(), &filter), Vec::new());
        while let Some(visit) = itinerary.next() {
            assert!(itinerary.print(&visit, &visit.candidate));
            printed.push((visit.brief.family, visit.brief.dilemma));
        }
        let (first, rest) = printed.split_at(LONG_BOOK[0]);
        assert!(!crate::plain::has_repeats(&Vec::from_iter(first.iter().map(|(family, it)| (family, it.names)))));
        assert!(!first.iter().any(|(_, it)| it.is_in_reserve()) && rest.iter().any(|(_, it)| it.is_in_reserve()));
        assert!(printed.len() > 900, "{}", printed.len());
    }

    #[test]
    fn a_visit_is_not_paid_for_if_its_tale_is_already_in_the_book() {
        let filter = Filter::default();
        let (mut itinerary, mut under_way) = (Itinerary::new(1, &Villages::default(), &filter), VecDeque::new());
        for number in 0..600 {
            under_way.extend(std::iter::from_fn(|| itinerary.next()).take(24 - under_way.len()));
            let visit: Visit = under_way.pop_front().unwrap();
            if number % 5 == 0 {
                assert!(itinerary.print(&visit, &visit.candidate), "visit {number}");
            } else {
                itinerary.come_back(&visit);
            }
        }
    }
}
