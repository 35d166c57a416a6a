//! Which villages a book visits, so that it does not repeat itself.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use super::lore::Tales;
use super::{Filter, Invention};
use crate::cards::Chance;
use crate::game::grammar::{Brief, Grammar};
use crate::game::{Family, Game, Village, Villages};

/// A pair of twists or a tale should not come back within so many entries.
const MEMORY: usize = 100;
/// This is the least distance where that cannot be had: for tales about twists, of which a filter can leave too few,
/// and for a game that is not of its village's first brief, late in a very long book.
const SHORT_MEMORY: usize = 8;

/// What the latest entries have used.
struct Recent {
    entries: VecDeque<((Family, &'static str, &'static str), Tales)>,
    memory: usize,
    twist_memory: usize,
}

impl Recent {
    /// Every name on a user's own list is wanted, whatever it repeats.
    fn new(villages: &Villages, filter: &Filter) -> Self {
        let memory = if villages.are_built_in() { MEMORY } else { 0 };
        let twist_memory = if filter.is_open() { memory } else { SHORT_MEMORY };
        Self { entries: VecDeque::new(), memory, twist_memory }
    }

    /// Notes an entry, unless it repeats something.
    fn add(&mut self, brief: &Brief, game: &Game) -> bool {
        let (pair, tales) = ((brief.family, brief.play, brief.object), Tales::of(game));
        let retells = |told: &Tales| {
            told.of_play.is_some() && told.of_play == tales.of_play
                || told.of_object.is_some() && told.of_object == tales.of_object
        };
        let repeats = self.entries.iter().enumerate().any(|(age, (used, told))| {
            *used == pair || told.anecdote == tales.anecdote || age < self.twist_memory && retells(told)
        });
        if !repeats {
            self.entries.push_front((pair, tales));
            self.entries.truncate(self.memory);
        }
        !repeats
    }
}

/// The villages worth simulating, in a seeded order. Only their first briefs are consulted, which cost nothing.
///
/// One that is passed over comes round again, until a whole round yields none.
pub(crate) fn itinerary(seed: u64, villages: &Villages, filter: &Filter) -> impl Iterator<Item = Arc<Village>> + Send {
    let mut waiting = villages.all().to_vec();
    Chance::new(seed, "villages").shuffle(&mut waiting);
    let (mut waiting, mut recent) = (VecDeque::from(waiting), Recent::new(villages, filter));
    // Families differ in how often they repeat themselves, so left alone the chapters would not get their shares.
    let rationed = villages.are_built_in() && filter.is_open();
    let all_shares: usize = Family::ALL.iter().map(|&family| Grammar::of(family).share).sum();
    let mut chosen = vec![0; Family::ALL.len()];
    std::iter::from_fn(move || {
        for _ in 0..waiting.len() {
            let village = waiting.pop_front()?;
            let (family, so_far) = (Brief::family(seed, &village), chosen.iter().sum::<usize>());
            if rationed && chosen[family as usize] * all_shares > (so_far + 1) * Grammar::of(family).share {
                waiting.push_back(village);
                continue;
            }
            let Some((brief, sketch)) = Brief::all(seed, &village).next() else { continue };
            if filter.suits(&sketch) {
                if recent.add(&brief, &sketch) {
                    chosen[family as usize] += 1;
                    return Some(village);
                }
                waiting.push_back(village);
            }
        }
        None
    })
}

/// What a book already has, against which each new game is checked: a village's first brief may have failed.
pub(crate) struct Contents {
    recent: Recent,
    outlines: BTreeSet<BTreeSet<String>>,
}

impl Contents {
    pub(crate) fn new(villages: &Villages, filter: &Filter) -> Self {
        Self { recent: Recent::new(villages, filter), outlines: BTreeSet::new() }
    }

    /// Adds a game, unless it repeats a recent pair of twists or tale, or differs from another only by numbers.
    ///
    /// Past the length of any ordinary book it looks back only a little way. Each game refused here has been paid for, and
    /// puts this memory further out of step with the itinerary's, which then proposes more that will be refused.
    pub(crate) fn add(&mut self, Invention { game, brief, .. }: &Invention) -> bool {
        if self.outlines.len() == MEMORY {
            self.recent.memory = self.recent.memory.min(SHORT_MEMORY);
            self.recent.entries.truncate(self.recent.memory);
        }
        let outline = game.outline();
        !self.outlines.contains(&outline) && self.recent.add(brief, game) && self.outlines.insert(outline)
    }
}
