//! Seating bots at a game, as a user has asked.

use super::verdict::usual_count;
use super::{Player, Playtest};
use crate::error::suggestion;
use crate::game::Game;
use crate::table::{Allowance, Bot, Engine, Habits};
use crate::{Error, Stop};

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

    /// Bots for some players, with the maxims named or else those of the game's report, found only if some bot needs them.
    pub(crate) fn bots(
        &self,
        players: &[Player],
        seats: u8,
        maxims: Option<&[String]>,
        stop: &Stop,
    ) -> Result<Vec<Bot>, Error> {
        let mut habits = Habits::default();
        if let Some(names) = maxims {
            let known = self.engine(seats).maxims();
            for name in names {
                let unknown = || {
                    Error::input(format!("this game has no maxim `{name}`{}", suggestion(name, known.iter().copied())))
                };
                habits = habits.with(known.iter().position(|maxim| maxim == name).ok_or_else(unknown)?);
            }
        } else if players.iter().any(|player| player.has_habits()) {
            let mut playtest = Playtest::until(self, stop);
            let playable = playtest.playable_counts(self);
            if playable.contains(&seats) {
                habits = playtest.findings(self, usual_count(&playable)).habits;
            }
        }
        stop.unless_stopped(Ok(players.iter().map(|player| player.with(habits)).collect()))
    }
}
