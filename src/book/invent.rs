//! Finding a village's game: a candidate for each of its briefs in turn, until one passes.

use std::sync::Arc;

use crate::Stop;
use crate::cards::Chance;
use crate::game::grammar::Brief;
use crate::game::{Game, Village};
use crate::playtest::{Playtest, Reason, Report, admit};

/// One of a village's candidates. Its game is the first of them to pass.
pub(crate) struct Visit {
    seed: u64,
    /// How many come before this one.
    pub(super) number: usize,
    pub(super) brief: Brief,
    pub(super) candidate: Game,
}

pub(crate) struct Invention {
    pub(crate) game: Game,
    /// The tests that it has passed, which its report need not repeat.
    playtest: Playtest,
}

impl Invention {
    pub(crate) fn report(&mut self) -> Report {
        self.playtest.report(&self.game, &mut |_| {})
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

    /// The game that the candidate comes to, or why it fell. `is_printable` says whether its rules can be told briefly enough.
    pub(crate) fn invent(&self, is_printable: impl Fn(&Game) -> bool, stop: &Stop) -> Result<Invention, Reason> {
        let told = |game: &Game| is_printable(game).then_some(()).ok_or(Reason::TooComplicated);
        told(&self.candidate)?;
        let purpose = format!("candidates of {}", self.brief.village.key());
        let (game, playtest) =
            admit(&self.candidate, &mut Chance::numbered(self.seed, &purpose, self.number as u64), stop)?;
        told(&game).map(|()| Invention { game, playtest })
    }
}

/// Candidates of every family that can be dealt, good or bad.
#[cfg(test)]
pub(crate) fn samples(seed: u64, count: usize) -> impl Iterator<Item = Game> {
    let mut chance = Chance::new(seed, "samples");
    let sample = move || crate::playtest::fitted(&Brief::sample(&mut chance)?, &mut chance).ok();
    std::iter::repeat_with(sample).flatten().take(count)
}
