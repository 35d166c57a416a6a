//! Which villages a book visits, so that it does not repeat itself.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::{Invention, lore};
use crate::cards::{Chance, PackKind};
use crate::game::grammar::Brief;
use crate::game::{Family, Village};

/// Neither a pair of twists nor an anecdote comes back within so many entries.
const MEMORY: usize = 100;
/// Nor does one twist, within so many of its own family's.
const TWIST_MEMORY: usize = 8;

/// Which games are wanted. The default lets all through.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Filter {
    /// Any of these families; any family at all if there are none.
    pub families: Vec<Family>,
    /// A number of players that the game must suit.
    pub players: Option<u8>,
    /// The kind of pack that it must use.
    pub pack: Option<PackKind>,
    /// The most minutes that it may last, on average.
    pub minutes: Option<u32>,
}

impl Filter {
    fn suits(&self, family: Family, pack: PackKind, players: &[u8]) -> bool {
        (self.families.is_empty() || self.families.contains(&family))
            && self.pack.is_none_or(|wanted| wanted == pack)
            && self.players.is_none_or(|count| players.contains(&count))
    }

    pub(crate) fn admits(&self, Invention { game, report, .. }: &Invention) -> bool {
        let mut tables = report.tables.iter().filter(|table| self.players.is_none_or(|count| count == table.players));
        let in_time = |minutes: u32| tables.all(|table| table.minutes.value <= f64::from(minutes));
        self.suits(game.family(), game.rules.pack.kind, game.players()) && self.minutes.is_none_or(in_time)
    }
}

/// The last so many things seen.
struct Recent<T>(VecDeque<T>, usize);

impl<T: PartialEq> Recent<T> {
    fn new(length: usize) -> Self {
        Self(VecDeque::new(), length)
    }

    fn has(&self, item: &T) -> bool {
        self.0.contains(item)
    }

    fn add(&mut self, item: T) {
        self.0.push_front(item);
        self.0.truncate(self.1);
    }
}

/// The villages worth simulating, in a seeded order. Only their first briefs are consulted, which cost nothing.
///
/// One that is passed over for repeating something comes round again, until a whole round yields none.
pub(crate) fn villages(seed: u64, filter: &Filter) -> impl Iterator<Item = &'static Village> + Send {
    let mut waiting: Vec<&Village> = Village::all().iter().collect();
    Chance::new(seed, "villages").shuffle(&mut waiting);
    let (mut waiting, mut anecdotes, mut twists) =
        (VecDeque::from(waiting), Recent::new(MEMORY + MEMORY / 4), BTreeMap::new());
    std::iter::from_fn(move || {
        for _ in 0..waiting.len() {
            let village = waiting.pop_front()?;
            let anecdote = lore::anecdote(village.name);
            if anecdotes.has(&anecdote) {
                waiting.push_back(village);
                continue;
            }
            let Some(brief) = Brief::all(seed, village.name, Some(village)).next() else { continue };
            if filter.suits(brief.family, brief.pack.kind, &brief.players) {
                let recent = twists.entry(brief.family).or_insert_with(|| Recent::new(2 * TWIST_MEMORY));
                // Turning a village away for its twists is done only now and then, or the small families would shrink.
                if (recent.has(&brief.play) || recent.has(&brief.object)) && village.id % 4 != seed as u32 % 4 {
                    waiting.push_back(village);
                    continue;
                }
                [brief.play, brief.object].into_iter().for_each(|twist| recent.add(twist));
                anecdotes.add(anecdote);
                return Some(village);
            }
        }
        None
    })
}

/// What a book already has, against which each new game is checked.
pub(crate) struct Contents {
    pairs: Recent<(Family, &'static str, &'static str)>,
    anecdotes: Recent<&'static str>,
    outlines: BTreeSet<BTreeSet<String>>,
}

impl Contents {
    pub(crate) fn new() -> Self {
        Self { pairs: Recent::new(MEMORY), anecdotes: Recent::new(MEMORY), outlines: BTreeSet::new() }
    }

    /// Adds a game, unless it repeats a recent pair of twists or anecdote, or differs from another only by numbers.
    pub(crate) fn add(&mut self, Invention { game, brief, .. }: &Invention) -> bool {
        let (pair, anecdote) = ((brief.family, brief.play, brief.object), lore::anecdote(game.name()));
        let is_new = !self.pairs.has(&pair) && !self.anecdotes.has(&anecdote) && self.outlines.insert(game.outline());
        if is_new {
            self.pairs.add(pair);
            self.anecdotes.add(anecdote);
        }
        is_new
    }
}
