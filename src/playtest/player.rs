//! The kinds of computer player that users can name, and seating them at a game.

use std::str::FromStr;

use super::verdict::usual_count;
use super::{Playtest, figures};
use crate::Error;
use crate::error::suggestion;
use crate::game::Game;
use crate::table::{Bot, Engine, Habits};

/// A kind of computer player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Player {
    /// Uniform over the legal moves.
    Random,
    /// Plays or melds when it can, bids near par, and is otherwise random.
    Novice,
    /// A novice with the maxims that trials show to help in this game.
    Practised,
    /// Tries its moves in many imagined deals.
    Search,
}

impl FromStr for Player {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().to_lowercase().as_str() {
            "random" => Ok(Self::Random),
            "novice" => Ok(Self::Novice),
            "practised" | "practiced" => Ok(Self::Practised),
            "search" => Ok(Self::Search),
            _ => Err(format!("`{text}` is not a bot: write random, novice, practised or search")),
        }
    }
}

impl Player {
    /// One for each seat, from one for all or one for each.
    pub(crate) fn one_each(players: &[Self], seats: u8) -> Result<Vec<Self>, Error> {
        match players {
            [player] => Ok(vec![*player; seats.into()]),
            _ if players.len() == usize::from(seats) => Ok(players.to_vec()),
            _ => Err(Error::Input(format!("name one bot, or one for each of the {seats} seats"))),
        }
    }

    fn with(self, habits: Habits) -> Bot {
        match self {
            Self::Random => Bot::Random,
            Self::Novice => Bot::NOVICE,
            Self::Practised => Bot::Practised(habits),
            Self::Search => figures::search_player(habits),
        }
    }
}

impl Game {
    /// The game at a size of table that a user has asked for.
    pub(crate) fn table_for(&self, seats: u8) -> Result<Box<dyn Engine>, Error> {
        if !self.players().contains(&seats) {
            let counts: Vec<String> = self.players().iter().map(u8::to_string).collect();
            return Err(Error::Input(format!("{} is for {} players, not {seats}", self.name, counts.join(" or "))));
        }
        let engine = self.engine(seats);
        match engine.shortfall() {
            Some(why) => Err(Error::Input(format!("the cards do not go round {seats} players: {why}"))),
            None => Ok(engine),
        }
    }

    /// Bots for some players, with the maxims named or else those of the game's report, found only if some bot needs them.
    pub(crate) fn bots(&self, players: &[Player], seats: u8, maxims: Option<&[String]>) -> Result<Vec<Bot>, Error> {
        let mut habits = Habits::default();
        if let Some(names) = maxims {
            let known = self.engine(seats).maxims();
            for name in names {
                let unknown = || {
                    Error::Input(format!("this game has no maxim `{name}`{}", suggestion(name, known.iter().copied())))
                };
                habits = habits.with(known.iter().position(|maxim| maxim == name).ok_or_else(unknown)?);
            }
        } else if players.iter().any(|player| matches!(player, Player::Practised | Player::Search)) {
            let mut playtest = Playtest::of(self);
            let playable = playtest.playable_counts(self);
            if playable.contains(&seats) {
                habits = playtest.findings(self, usual_count(&playable)).habits;
            }
        }
        Ok(players.iter().map(|player| player.with(habits)).collect())
    }
}
