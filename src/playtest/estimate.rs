//! A first look at a candidate: a few games, which say roughly how long it lasts and what its playtest would cost.

use super::run::{Run, seed_for};
use super::training::Pupil;
use crate::game::Game;
use crate::table::{Bot, Habits};

const NOVICE_MATCHES: u32 = 2;
const PUPIL_MATCHES: u32 = 6;

/// A candidate at one size of table. It is never a reason to pass a game, and only to spare one the playtest.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Estimate {
    pub(crate) minutes: f64,
    /// The moves made and offered in a deal.
    pub(crate) work: u64,
}

impl Estimate {
    /// Among novices, who cost next to nothing. None if they cannot finish it.
    pub(crate) fn rough(game: &Game, count: u8) -> Option<Self> {
        Self::among(Bot::NOVICE, NOVICE_MATCHES, game, count)
    }

    /// Among experts who have only their family's schooling. They take about as long as those who have learned the game.
    pub(crate) fn close(game: &Game, count: u8) -> Option<Self> {
        let pupil = Pupil::new(game.engine(count).as_ref(), Habits::default(), game.seed());
        Self::among(Bot::Expert(&pupil.expert), PUPIL_MATCHES, game, count)
    }

    fn among(bot: Bot<'_>, matches: u32, game: &Game, count: u8) -> Option<Self> {
        let mut run = Run::new();
        run.play(game.engine(count).as_ref(), bot, seed_for(game.seed(), "estimate", count.into()), matches).ok()?;
        Some(Self { minutes: run.minutes.figure().value, work: run.work / u64::from(run.deals.max(1)) })
    }
}
