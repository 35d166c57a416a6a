//! Finding a village's game: a candidate for each of its briefs in turn, until one passes.

use std::sync::Arc;

use super::Filter;
use crate::Stop;
use crate::cards::Chance;
use crate::game::grammar::Brief;
use crate::game::{Game, Village};
use crate::playtest::{Playtest, Reason, Report, admit, admit_for, fitted};

/// One of a village's candidates. Its game is the first of them to pass.
pub(crate) struct Visit {
    seed: u64,
    /// How many come before this one.
    pub(super) number: usize,
    pub(crate) brief: Brief,
    pub(crate) candidate: Game,
}

pub(crate) struct Invention {
    pub(crate) game: Game,
    /// The tests that it has passed, which its report need not repeat.
    playtest: Playtest,
}

impl Invention {
    pub(crate) fn report(&mut self) -> Report {
        self.report_on(1)
    }

    /// The same report, sooner if there are threads to spare.
    pub(crate) fn report_on(&mut self, threads: usize) -> Report {
        self.playtest.has_a_thread_to_spare = threads > 1;
        self.playtest.report(&self.game, &mut |_| {})
    }

    /// Whether its report will show it to fit. This takes a small part of the work of making that.
    pub(crate) fn fits(&mut self, filter: &Filter) -> bool {
        let Self { game, playtest } = self;
        let mut counts = game.players().iter().filter(|&&count| filter.players.is_none_or(|wanted| wanted == count));
        let is_brief =
            |most| counts.all(|&count| playtest.minutes(game, count).is_some_and(|it| it <= f64::from(most)));
        filter.suits(game) && filter.minutes.is_none_or(is_brief)
    }
}

impl Visit {
    pub(crate) fn all(seed: u64, village: &Arc<Village>) -> impl Iterator<Item = Self> + use<> {
        Brief::all(seed, village).enumerate().map(move |(number, (brief, candidate))| Self {
            seed,
            number,
            brief,
            candidate,
        })
    }

    fn chance(&self) -> Chance {
        Chance::numbered(self.seed, &format!("candidates of {}", self.brief.village.key()), self.number as u64)
    }

    /// The candidate as it will enter the playtest, with its number of deals set.
    pub(crate) fn fitted(&self) -> Option<Game> {
        fitted(&self.candidate, &mut self.chance()).ok()
    }

    /// The game that the candidate comes to, or why it fell. `is_printable` says whether its rules can be told briefly enough.
    pub(crate) fn invent(&self, is_printable: impl Fn(&Game) -> bool, stop: &Stop) -> Result<Invention, Reason> {
        let told = |game: &Game| is_printable(game).then_some(()).ok_or(Reason::TooComplicated);
        told(&self.candidate)?;
        let (game, playtest) = admit(&self.candidate, &mut self.chance(), stop)?;
        told(&game).map(|()| Invention { game, playtest })
    }

    /// The same game, if it comes to one. This gives up sooner on a candidate that looks like losing one size of table.
    pub(crate) fn invent_for(&self, count: u8, is_printable: impl Fn(&Game) -> bool, stop: &Stop) -> Option<Invention> {
        let admitted =
            is_printable(&self.candidate).then(|| admit_for(&self.candidate, count, &mut self.chance(), stop))?;
        admitted.filter(|(game, _)| is_printable(game)).map(|(game, playtest)| Invention { game, playtest })
    }
}

/// Candidates of every family that can be dealt, good or bad.
#[cfg(test)]
pub(crate) fn samples(seed: u64, count: usize) -> impl Iterator<Item = Game> {
    let mut chance = Chance::new(seed, "samples");
    let sample = move || fitted(&Brief::sample(&mut chance)?, &mut chance).ok();
    std::iter::repeat_with(sample).flatten().take(count)
}
