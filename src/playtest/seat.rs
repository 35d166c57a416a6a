//! Seating bots at a game, as a user has asked.

use super::figures::SEARCH_PLAYOUTS;
use super::training::opponent;
use super::verdict::usual_count;
use super::{Player, Playtest};
use crate::error::suggestion;
use crate::game::Game;
use crate::table::{Allowance, Bot, Engine, Expert, Habits};
use crate::{Error, Stop};

/// What has been found out about playing one game at one size of table.
#[derive(Debug)]
pub(crate) struct Skills {
    habits: Habits,
    /// It is left untrained if nobody at the table needs it.
    expert: Option<Expert>,
}

impl Skills {
    /// The bot for one of the players for whom these were found.
    pub(crate) fn bot(&self, player: Player) -> Bot<'_> {
        match (player, &self.expert) {
            (Player::Random, _) => Bot::Random,
            (Player::Novice, _) => Bot::NOVICE,
            (Player::Expert, Some(expert)) => Bot::Expert(expert),
            (Player::Search, Some(expert)) => Bot::Search(expert, SEARCH_PLAYOUTS),
            (Player::Practised, _) | (Player::Expert | Player::Search, None) => Bot::Practised(self.habits),
        }
    }

    pub(crate) fn bots(&self, players: &[Player]) -> Vec<Bot<'_>> {
        players.iter().map(|&player| self.bot(player)).collect()
    }
}

impl Game {
    /// The game at a size of table that a user has asked for.
    pub(crate) fn table_for(&self, seats: u8, stop: &Stop) -> Result<Box<dyn Engine>, Error> {
        if !self.players().contains(&seats) {
            let counts: Vec<String> = self.players().iter().map(u8::to_string).collect();
            return Err(Error::input(format!("{} is for {} players, not {seats}", self.name, counts.join(" or "))));
        }
        let engine = self.engine_within(seats, &Allowance::until(stop));
        match engine.shortfall() {
            Some(why) => Err(Error::input(format!("the cards do not go round {seats} players: {why}"))),
            None => Ok(engine),
        }
    }

    /// What some players need to know: the maxims named, or else those of the game's report, and an expert's learning.
    pub(crate) fn skills(
        &self,
        players: &[Player],
        seats: u8,
        maxims: Option<&[String]>,
        stop: &Stop,
    ) -> Result<Skills, Error> {
        let (mut playtest, mut habits) = (Playtest::until(self, stop), Habits::default());
        let engine = self.engine_within(seats, &playtest.allowance);
        if let Some(names) = maxims {
            let known = engine.maxims();
            for name in names {
                let unknown = || {
                    Error::input(format!("this game has no maxim `{name}`{}", suggestion(name, known.iter().copied())))
                };
                habits = habits.with(known.iter().position(|maxim| maxim == name).ok_or_else(unknown)?);
            }
        } else if players.iter().any(|player| player.has_habits()) {
            let playable = playtest.playable_counts(self);
            if playable.contains(&seats) {
                habits = playtest.findings(self, usual_count(&playable)).habits;
            }
        }
        let expert =
            players.iter().any(|player| player.is_trained()).then(|| opponent(engine.as_ref(), habits, self.seed()));
        stop.unless_stopped(Ok(Skills { habits, expert }))
    }
}
