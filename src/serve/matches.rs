//! The routes that play a match. Each request carries the whole of it: a code, a seed and the moves so far.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};

use super::Failure;
use super::cache::Cache;
use crate::Stop;
use crate::game::Game;
use crate::playtest::{Player, Skills};
use crate::sitting::{Mistake, Sitting};
use crate::table::Seat;

/// The most moves that bots make for one request, and the most that the search player does.
const MOST_BY_BOTS: usize = 500;
const MOST_BY_SEARCH: usize = 10;

/// A game's code, the size of its table, any maxims that were named, and whether an expert was trained.
type Schooling = (String, u8, Option<Vec<String>>, bool);

static LEARNED: Cache<Schooling, Skills> = Cache::new();

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Record {
    code: String,
    players: u8,
    seed: u64,
    #[serde(default)]
    moves: Vec<String>,
}

impl Record {
    fn with<R>(
        &self,
        stop: &Stop,
        answer: impl FnOnce(&mut Sitting<'_>, &Game) -> Result<R, Failure>,
    ) -> Result<R, Failure> {
        let game = Game::from_code(&self.code)?;
        let engine = game.table_for(self.players, stop)?;
        answer(&mut Sitting::resume(&game, engine.as_ref(), self.seed, &self.moves)?, &game)
    }

    fn skills(
        &self,
        game: &Game,
        player: Player,
        habits: Option<&[String]>,
        stop: &Stop,
    ) -> Result<Arc<Skills>, Failure> {
        let learn = || game.skills(&[player], self.players, habits, stop);
        let key = (game.code(), self.players, habits.map(Vec::from), player.is_trained());
        Ok(if player.has_habits() { LEARNED.get(key, learn)? } else { learn()?.into() })
    }

    fn check(&self, seat: Seat) -> Result<(), Failure> {
        if seat < self.players.into() {
            Ok(())
        } else {
            Err(Failure::bad(format!("there is no seat {seat}: they count from 0")))
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Look {
    r#match: Record,
    seat: Seat,
    /// The first move whose event is wanted.
    #[serde(default)]
    since: usize,
}

pub(super) fn view(Look { r#match, seat, since }: Look, stop: &Stop) -> Result<Value, Failure> {
    r#match.check(seat)?;
    r#match.with(stop, |sitting, _| Ok(sitting.view(seat, since, 0)?))
}

pub(super) fn table(Look { r#match, seat, since }: Look, stop: &Stop) -> Result<Value, Failure> {
    r#match.check(seat)?;
    let game = Game::from_code(&r#match.code)?;
    let engine = game.table_for(r#match.players, stop)?;
    Ok(Sitting::watch((&game, engine.as_ref(), r#match.seed), &r#match.moves, seat, since)?)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Ask {
    r#match: Record,
}

pub(super) fn legal(Ask { r#match }: Ask, stop: &Stop) -> Result<Value, Failure> {
    r#match.with(stop, |sitting, _| Ok(json!({"turn": sitting.turn(), "legal": sitting.menu()?})))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Make {
    r#match: Record,
    seat: Seat,
    r#move: String,
}

pub(super) fn make(Make { r#match, seat, r#move }: Make, stop: &Stop) -> Result<Value, Failure> {
    r#match.check(seat)?;
    r#match.with(stop, |sitting, _| {
        if let Some(turn) = sitting.turn().filter(|&turn| turn != seat) {
            return Err(sitting.refuse(Mistake::OutOfTurn(turn)).into());
        }
        let made = sitting.read_logged(&r#move)?;
        sitting.make(made);
        Ok(json!({"moves": sitting.moves(), "turn": sitting.turn()}))
    })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Bots {
    r#match: Record,
    /// The seats that bots play. They stop when it is another's turn.
    seats: Vec<Seat>,
    bot: Option<String>,
    /// The maxims from the game's report, which saves finding them again.
    habits: Option<Vec<String>>,
    most: Option<usize>,
}

pub(super) fn bots(asked: Bots, stop: &Stop) -> Result<Value, Failure> {
    asked.seats.iter().try_for_each(|&seat| asked.r#match.check(seat))?;
    let player = asked.bot.as_deref().map_or(Ok(Player::Practised), str::parse)?;
    let limit = if player == Player::Search { MOST_BY_SEARCH } else { MOST_BY_BOTS };
    asked.r#match.with(stop, |sitting, game| {
        let skills = asked.r#match.skills(game, player, asked.habits.as_deref(), stop)?;
        let bot = skills.bot(player);
        for _ in 0..asked.most.unwrap_or(limit).min(limit) {
            let is_theirs = !stop.is_stopped() && sitting.turn().is_some_and(|turn| asked.seats.contains(&turn));
            let Some(made) = is_theirs.then(|| sitting.suggest(bot)).flatten() else { break };
            sitting.make(made);
        }
        Ok(json!({"moves": sitting.moves(), "turn": sitting.turn()}))
    })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Hint {
    r#match: Record,
    habits: Option<Vec<String>>,
}

pub(super) fn hint(Hint { r#match, habits }: Hint, stop: &Stop) -> Result<Value, Failure> {
    r#match.with(stop, |sitting, game| {
        let skills = r#match.skills(game, Player::Search, habits.as_deref(), stop)?;
        let (made, reason) = sitting.hint(&skills)?.ok_or_else(|| sitting.refuse(Mistake::Over))?;
        Ok(json!({"move": made.text(game.telling().deck()), "reason": reason}))
    })
}
