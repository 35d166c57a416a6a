//! What an entry teaches: its example, its notes and its problem. All come from setting the game's expert beside the plain game's.

mod advice;
mod cause;
mod class;
mod contrast;
mod example;
mod moment;
mod problem;
mod tendencies;

pub(crate) use advice::{Advice, Lesson};

pub(crate) use example::{Example, Tallies, Way};
#[cfg(test)]
pub(crate) use moment::replay;
pub(crate) use moment::{Moment, Position, Told};
pub(crate) use problem::Problem;
#[cfg(test)]
pub(crate) use problem::retest;
pub(super) use tendencies::Survey;
use tendencies::Tendency;
pub(crate) use tendencies::Worded;

use super::training::{FOR_TRIALS, Pupil};
use crate::game::Game;
use crate::rules::{Clause, Section};
use crate::table::{Bot, Engine, Expert, Habits};

/// A game at one size of table, with an expert in it and one who knows only the plain game.
#[derive(Clone, Copy)]
struct School<'s> {
    game: &'s Game,
    engine: &'s dyn Engine,
    native: Bot<'s>,
    /// A player who has the habits that suit this game, but is no expert.
    practised: Bot<'s>,
    stranger: Bot<'s>,
    /// The plain game, and the stranger as its expert.
    home: (&'s dyn Engine, Bot<'s>),
    seed: u64,
}

pub(super) struct Teaching {
    pub(super) example: Option<Example>,
    pub(super) advice: Option<Advice>,
    pub(super) problem: Option<Problem>,
}

impl Game {
    /// The game without its twists or, if none is marked, with its family's plainest score.
    fn plain(&self) -> Self {
        let first_line = Clause::Listed(Section::Score, 0);
        let lines =
            Vec::from_iter(self.clauses().into_iter().filter(|it| matches!(it, Clause::Listed(Section::Score, _))));
        let plainer = match &self.twists.object {
            Some(object) => self.ablated(object),
            None if self.twists.play.is_some() => None,
            None => self.without(&Vec::from_iter(&lines)).or_else(|| self.ablated(&first_line)),
        };
        let plainer = plainer.unwrap_or_else(|| self.clone());
        plainer.twists.play.as_ref().and_then(|twist| plainer.ablated(twist)).unwrap_or(plainer)
    }
}

pub(super) fn find(game: &Game, engine: &dyn Engine, expert: &Expert, seed: u64) -> Teaching {
    let setup = engine.setup();
    let plain =
        Some(game.plain().engine_within(setup.seats as u8, &setup.allowance)).filter(|it| it.shortfall().is_none());
    let home = plain.as_deref().unwrap_or(engine);
    let pupil = Pupil::new(home, Habits::default(), seed);
    let stranger = pupil.study(FOR_TRIALS, seed, "plain").train(home, pupil.expert, None);
    let school = School {
        game,
        engine,
        native: Bot::Expert(expert),
        practised: Bot::Paired(expert.habits),
        stranger: Bot::Guest(&stranger, home.setup()),
        home: (home, Bot::Expert(&stranger)),
        seed,
    };
    Teaching { example: example::find(school), advice: advice::find(school), problem: problem::find(school) }
}
