//! Which villages a book visits, so that it does not repeat itself.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use super::lore::Tales;
use super::{Filter, Visit};
use crate::cards::Chance;
use crate::game::grammar::{Brief, Grammar};
use crate::game::{Family, Game, Village, Villages};

/// A pair of twists or a tale should not come back within so many entries.
const MEMORY: usize = 100;
/// Past so many entries, a tale about a twist may come back after that many. The twists that pass have too few for more.
const LONG_BOOK: [usize; 2] = [80, 30];
/// This is the least distance for such tales where a filter may leave too few of them.
const SHORT_MEMORY: usize = 8;

/// What an entry uses up.
struct Claim {
    pair: (Family, &'static str, &'static str),
    tales: Tales,
}

impl Claim {
    fn of(brief: &Brief, game: &Game) -> Self {
        Self { pair: (brief.family, brief.play, brief.object), tales: Tales::of(game) }
    }

    fn retells_twist(&self, other: &Self) -> bool {
        let (one, other) = (&self.tales, &other.tales);
        one.of_play.is_some() && one.of_play == other.of_play
            || one.of_object.is_some() && one.of_object == other.of_object
    }
}

/// The candidates that are worth simulating, in a seeded order, given what has come of the earlier ones.
pub(crate) struct Itinerary<'i> {
    seed: u64,
    filter: &'i Filter,
    /// Each village, with how many of its candidates have failed. One that is passed over, or fails, comes round again.
    waiting: VecDeque<(Arc<Village>, usize)>,
    /// What the visits under way would use, the oldest first, and what the latest entries have, the newest first.
    pending: VecDeque<Claim>,
    printed: VecDeque<Claim>,
    memory: usize,
    twist_memory: usize,
    outlines: BTreeSet<BTreeSet<String>>,
    /// The entries and the visits under way of each family, if families are to be kept to their shares.
    rations: Option<Vec<usize>>,
}

impl<'i> Itinerary<'i> {
    pub(crate) fn new(seed: u64, villages: &Villages, filter: &'i Filter) -> Self {
        let mut waiting: Vec<_> = villages.all().iter().map(|village| (Arc::clone(village), 0)).collect();
        Chance::new(seed, "villages").shuffle(&mut waiting);
        // Every name on a user's own list is wanted, whatever it repeats.
        let memory = if villages.are_built_in() { MEMORY } else { 0 };
        let (pending, printed, outlines) = Default::default();
        let twist_memory = if filter.is_open() { memory } else { SHORT_MEMORY };
        let rations = (villages.are_built_in() && filter.is_open()).then(|| vec![0; Family::ALL.len()]);
        Self { seed, filter, waiting: waiting.into(), pending, printed, memory, twist_memory, outlines, rations }
    }

    /// Whether a claim is made by any of some others, the newest first.
    fn repeats<'c>(&self, claim: &Claim, others: impl Iterator<Item = &'c Claim>) -> bool {
        others.take(self.memory).enumerate().any(|(age, other)| {
            other.pair == claim.pair
                || other.tales.anecdote == claim.tales.anecdote
                || age < self.twist_memory && claim.retells_twist(other)
        })
    }

    fn has_had_its_share(&self, family: Family) -> bool {
        let all_shares: usize = Family::ALL.iter().map(|&family| Grammar::of(family).share).sum();
        self.rations.as_ref().is_some_and(|had| {
            had[family as usize] * all_shares > (had.iter().sum::<usize>() + 1) * Grammar::of(family).share
        })
    }

    /// The next visit. None if a whole round of the villages yields none, until more is known.
    pub(crate) fn next(&mut self) -> Option<Visit> {
        // A family that has run out of candidates must not hold up the rest.
        self.go_round()
            .or_else(|| self.pending.is_empty().then(|| self.rations.take().and_then(|_| self.go_round()))?)
    }

    fn go_round(&mut self) -> Option<Visit> {
        for _ in 0..self.waiting.len() {
            let (village, failures) = self.waiting.pop_front()?;
            let family = Brief::family(self.seed, &village);
            if !self.has_had_its_share(family) {
                let visit = Visit::all(self.seed, &village).nth(failures);
                let Some(visit) = visit.filter(|visit| self.filter.suits(&visit.candidate)) else { continue };
                let claim = Claim::of(&visit.brief, &visit.candidate);
                // The visits under way may all fail, so they must not push any entry out of mind.
                if !self.repeats(&claim, self.pending.iter().rev()) && !self.repeats(&claim, self.printed.iter()) {
                    self.pending.push_back(claim);
                    self.rations.iter_mut().for_each(|had| had[family as usize] += 1);
                    return Some(visit);
                }
            }
            self.waiting.push_back((village, failures));
        }
        None
    }

    /// Ends the oldest visit under way, with no entry.
    pub(crate) fn leave(&mut self, visit: &Visit) {
        self.pending.pop_front();
        self.rations.iter_mut().for_each(|had| had[visit.brief.family as usize] -= 1);
    }

    /// The same, where its candidate has failed, so that the village has another to try.
    pub(crate) fn come_back(&mut self, visit: &Visit) {
        self.leave(visit);
        self.waiting.push_back((Arc::clone(&visit.brief.village), visit.number + 1));
    }

    /// Ends it with an entry, unless the game repeats a tale after all, or differs from another only by numbers.
    pub(crate) fn print(&mut self, visit: &Visit, game: &Game) -> bool {
        let claim = Claim::of(&visit.brief, game);
        if self.repeats(&claim, self.printed.iter()) || !self.outlines.insert(game.outline()) {
            self.leave(visit);
            return false;
        }
        self.pending.pop_front();
        self.printed.push_front(claim);
        self.printed.truncate(self.memory);
        if self.outlines.len() == LONG_BOOK[0] {
            self.twist_memory = self.twist_memory.min(LONG_BOOK[1]);
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
