//! The whole pipeline, from a seed to a book or to one game. It joins `book`, which chooses, to `render`, which tells.

mod aliases;
mod binding;
mod booklet;
mod listing;
mod naming;
mod old_games;
mod one_game;
mod picking;
mod prospects;

use std::ops::ControlFlow;

use crate::book::{Entry, Filter, Invention, Visit};
use crate::game::{Game, Villages};
use crate::playtest::Reason;
use crate::render::{Templates, count_words};
use crate::{Stop, parallel};
pub use listing::Listing;

/// A game whose rules need more words than this is too complicated to print.
pub(crate) const MOST_RULE_WORDS: usize = 550;
/// An easy game's need no more than this.
const MOST_EASY_WORDS: usize = 300;

/// The book that is wanted, or the book from which one game is.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Order {
    /// The same seed gives the same book, within one version.
    pub seed: u64,
    /// The least number of words.
    pub words: usize,
    /// Which games may be in it.
    pub filter: Filter,
    /// A title in place of the usual one.
    pub title: Option<String>,
    /// The villages after which its games are named.
    pub villages: Villages,
    /// The templates that tell it. They never change a village's game.
    pub templates: Templates,
    /// The number of threads, which does not change the book.
    pub threads: usize,
}

impl Order {
    /// Fifty thousand words, of any games, on one thread.
    pub fn new(seed: u64) -> Self {
        let (filter, title, villages, templates) = Default::default();
        Self { seed, words: 50_000, filter, title, villages, templates, threads: 1 }
    }

    fn flags(&self) -> String {
        let optional = [
            Some(self.filter.flags()),
            (!self.villages.are_built_in()).then(|| " --villages FILE".into()),
            self.title.as_ref().map(|_| " --title TITLE".into()),
        ];
        format!("--seed {} --words {}{}", self.seed, self.words, String::from_iter(optional.into_iter().flatten()))
    }
}

/// So many visits are chosen before the first of them is heard from. More threads than this have nothing to do.
const VISITS_AHEAD: usize = 24;

fn rule_words(game: &Game) -> usize {
    Templates::built_in().rules(game).map_or(usize::MAX, |text| count_words(&text))
}

fn is_printable(game: &Game) -> bool {
    rule_words(game) <= MOST_RULE_WORDS
}

fn invent(visit: &Visit, stop: &Stop) -> Result<Invention, Reason> {
    visit.invent(is_printable, stop)
}

/// Playtests some things in parallel and hands over the results in order. When `consume` breaks, later playtests are stopped.
///
/// Each has a signal of its own, since one that is chosen must be able to go on to its report.
fn try_in_order<T: Send + 'static, R: Send + 'static, B>(
    items: Vec<T>,
    threads: usize,
    stop: &Stop,
    playtest: impl Fn(T, &Stop) -> R + Sync,
    mut consume: impl FnMut(R) -> ControlFlow<B>,
) -> Option<B> {
    let signals = Vec::from_iter(items.iter().map(|_| stop.for_part()));
    let (work, mut later) = (|(item, signal): (T, Stop)| playtest(item, &signal), signals.iter());
    parallel::in_order(items.into_iter().zip(signals.clone()), threads, work, |result| {
        later.next();
        let flow = consume(result);
        if flow.is_break() {
            later.by_ref().for_each(Stop::stop);
        }
        flow
    })
}

/// The part of a filter that `book` cannot apply, since it needs the rules to be told.
fn is_short_enough(game: &Game, filter: &Filter) -> bool {
    !filter.easy || rule_words(game) <= MOST_EASY_WORDS
}

fn fits(entry: &Entry, filter: &Filter) -> bool {
    filter.admits(&entry.rules, &entry.report) && is_short_enough(&entry.rules, filter)
}
