//! The kinds of computer player that users can name.

use std::str::FromStr;

use crate::Error;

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
    /// Tries the expert's likeliest moves in many imagined deals.
    Search,
    /// Has learned this game by playing it against itself.
    Expert,
}

impl FromStr for Player {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.trim().to_lowercase().as_str() {
            "random" => Ok(Self::Random),
            "novice" => Ok(Self::Novice),
            "practised" | "practiced" => Ok(Self::Practised),
            "expert" => Ok(Self::Expert),
            "search" => Ok(Self::Search),
            _ => Err(Error::input(format!("`{text}` is not a bot: write random, novice, practised, expert or search"))),
        }
    }
}

impl Player {
    /// One for each seat, from one for all or one for each.
    pub(crate) fn one_each(players: &[Self], seats: u8) -> Result<Vec<Self>, Error> {
        match players {
            [player] => Ok(vec![*player; seats.into()]),
            _ if players.len() == usize::from(seats) => Ok(players.to_vec()),
            _ => Err(Error::input(format!("name one bot, or one for each of the {seats} seats"))),
        }
    }

    pub(crate) fn has_habits(self) -> bool {
        matches!(self, Self::Practised | Self::Expert | Self::Search)
    }

    pub(crate) fn is_trained(self) -> bool {
        matches!(self, Self::Expert | Self::Search)
    }
}
