//! Playing a game for whoever asks, with a count of the results and a log if they want one.

use std::io::Write;
use std::ops::ControlFlow;
use std::str::FromStr;

use serde::Serialize;

use super::verdict::usual_count;
use super::{Playtest, figures};
use crate::game::Game;
use crate::table::{Bot, DealLog, Ending, Engine, Habits, Luck, play_match};
use crate::{Error, parallel};

/// Matches are handed to threads so many at a time.
const BATCH: u64 = 64;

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

/// What to simulate.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Simulation {
    /// The number of players, which must be one that the game advertises.
    pub players: u8,
    /// Matches are played back to back until so many deals are done.
    pub deals: u64,
    /// One kind of player for all seats, or one for each.
    pub bots: Vec<Player>,
    /// The same seed gives the same deals.
    pub seed: u64,
    /// The number of threads, which does not change the result.
    pub threads: usize,
}

impl Simulation {
    /// A thousand deals among so many random players.
    pub fn new(players: u8) -> Self {
        Self { players, deals: 1000, bots: vec![Player::Random], seed: 0, threads: 1 }
    }
}

/// What came of a simulation.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// Deals played.
    pub deals: u64,
    /// Matches that ended.
    pub matches: u64,
    /// Moves made, forced ones included.
    pub moves: u64,
    /// Matches won by each seat. A shared win, or a side's, counts for each who had it.
    pub wins: Vec<u64>,
    /// Deals and matches that could not be finished.
    pub unfinished: u64,
}

/// One deal as it comes back from a thread: its moves, its line of the log, and the match's end if it was the last.
type Played = (u32, Option<DealLog>, Option<Ending>);

impl Game {
    /// Plays matches, writing a line of JSON for each deal to `log` if there is one.
    pub fn simulate(&self, simulation: &Simulation, mut log: Option<&mut dyn Write>) -> Result<Summary, Error> {
        let (engine, bots) = self.seat(simulation)?;
        let (logging, mut summary) = (log.is_some(), Summary { wins: vec![0; bots.len()], ..Summary::default() });
        let batch = if logging || simulation.bots.contains(&Player::Search) { 1 } else { BATCH };
        let play = |number: u64| -> Vec<Played> {
            (number * batch..(number + 1) * batch)
                .flat_map(|number| play_one(engine.as_ref(), &bots, simulation.seed, number, logging))
                .collect()
        };
        let mut add = |(moves, line, ending): Played| {
            summary.deals += 1;
            summary.moves += u64::from(moves);
            match ending {
                Some(Ending::Won(winners)) => {
                    summary.matches += 1;
                    winners.iter().for_each(|seat| summary.wins[seat] += 1);
                }
                Some(_) => summary.unfinished += 1,
                None => {}
            }
            let written = log.as_mut().map_or(Ok(()), |log| writeln!(log, "{}", serde_json::json!(line)));
            if written.is_err() || summary.deals == simulation.deals {
                ControlFlow::Break(written)
            } else {
                ControlFlow::Continue(())
            }
        };
        let written =
            parallel::in_order(0.., simulation.threads, play, |deals| deals.into_iter().try_for_each(&mut add));
        written.transpose().map_err(|error| Error::Failed(format!("cannot write the log: {error}")))?;
        Ok(summary)
    }

    fn seat(&self, simulation: &Simulation) -> Result<(Box<dyn Engine>, Vec<Bot>), Error> {
        let (seats, players) = (simulation.players, &simulation.bots);
        if !self.players().contains(&seats) {
            let counts: Vec<String> = self.players().iter().map(u8::to_string).collect();
            return Err(Error::Input(format!("{} is for {} players, not {seats}", self.name, counts.join(" or "))));
        }
        if ![1, usize::from(seats)].contains(&players.len()) || simulation.deals == 0 {
            return Err(Error::Input(format!(
                "name one bot, or one for each of the {seats} seats, and play at least one deal"
            )));
        }
        let engine = self.engine(seats);
        if let Some(why) = engine.shortfall() {
            return Err(Error::Input(format!("the cards do not go round {seats} players: {why}")));
        }
        let mut habits = Habits::default();
        if players.iter().any(|player| matches!(player, Player::Practised | Player::Search)) {
            let mut playtest = Playtest::of(self);
            let playable = playtest.playable_counts(self);
            habits = playtest.findings(self, if playable.is_empty() { seats } else { usual_count(&playable) }).habits;
        }
        let bot = |player: &Player| match player {
            Player::Random => Bot::Random,
            Player::Novice => Bot::NOVICE,
            Player::Practised => Bot::Practised(habits),
            Player::Search => figures::search_player(habits),
        };
        Ok((engine, players.iter().cycle().take(seats.into()).map(bot).collect()))
    }
}

fn play_one(engine: &dyn Engine, bots: &[Bot], seed: u64, number: u64, logging: bool) -> Vec<Played> {
    let (mut deals, mut luck) = (Vec::new(), Luck::new(seed, number));
    let (ending, _) = play_match(engine.setup(), |standing| {
        let (line, outcome) = if logging {
            let (line, outcome) = DealLog::play(engine, standing, bots, &mut luck, number);
            (Some(line), outcome)
        } else {
            (None, engine.play_deal(standing, bots, &mut luck))
        };
        deals.push((outcome.moves, line, None));
        outcome
    });
    deals.last_mut().into_iter().for_each(|last: &mut Played| last.2 = Some(ending));
    deals
}
