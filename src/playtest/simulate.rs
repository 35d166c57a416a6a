//! Playing a game for whoever asks, with a count of the results and a log if they want one.

use std::io::Write;
use std::ops::ControlFlow;

use serde::Serialize;

use super::{Player, usual_count};
use crate::game::Game;
use crate::table::{Bot, DealLog, Ending, Engine, Streams, play_match};
use crate::{Error, parallel};

/// Matches are handed to threads so many at a time.
const BATCH: u64 = 64;

/// What to simulate.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Simulation {
    /// The number of players; by default the middle one of those that the game advertises.
    pub players: Option<u8>,
    /// Matches are played back to back until so many deals are done.
    pub deals: u64,
    /// One kind of player for all seats, or one for each.
    pub bots: Vec<Player>,
    /// The maxims of the practised and search players, in place of those that trials find.
    pub habits: Option<Vec<String>>,
    /// The same seed gives the same deals.
    pub seed: u64,
    /// The number of threads, which does not change the result.
    pub threads: usize,
}

impl Simulation {
    /// A thousand deals among random players.
    pub fn new(seed: u64) -> Self {
        Self { players: None, deals: 1000, bots: vec![Player::Random], habits: None, seed, threads: 1 }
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
type Played = (u32, Option<Box<DealLog>>, Option<Ending>);

impl Game {
    /// Plays matches, writing a line of JSON for each deal to `log` if there is one.
    pub fn simulate(&self, simulation: &Simulation, mut log: Option<&mut dyn Write>) -> Result<Summary, Error> {
        let seats = simulation.players.unwrap_or_else(|| usual_count(self.players()));
        let engine = self.table_for(seats)?;
        if simulation.deals == 0 {
            return Err(Error::input("play at least one deal"));
        }
        if simulation.habits.is_some() && !simulation.bots.iter().any(|bot| bot.has_habits()) {
            return Err(Error::input("only a practised or a search bot has habits, and none is playing"));
        }
        let bots = self.bots(&Player::one_each(&simulation.bots, seats)?, seats, simulation.habits.as_deref())?;
        let (logging, mut summary) = (log.is_some(), Summary { wins: vec![0; bots.len()], ..Summary::default() });
        let batch = if logging || simulation.bots.contains(&Player::Search) { 1 } else { BATCH };
        let play = |number: u64| -> Vec<Played> {
            let mut deals = Vec::new();
            for number in number * batch..(number + 1) * batch {
                play_one(engine.as_ref(), &bots, simulation.seed, number, logging, &mut deals);
            }
            deals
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
        written.transpose().map_err(|error| Error::failed(format!("cannot write the log: {error}")))?;
        Ok(summary)
    }
}

fn play_one(engine: &dyn Engine, bots: &[Bot], seed: u64, number: u64, logging: bool, deals: &mut Vec<Played>) {
    let mut streams = Streams::new(seed, number);
    let (ending, _) = play_match(engine.setup(), |standing| {
        let (line, outcome) = if logging {
            let (line, outcome) = DealLog::play(engine, standing, bots, &mut streams, number);
            (Some(Box::new(line)), outcome)
        } else {
            (None, engine.play_deal(standing, bots, &mut streams))
        };
        deals.push((outcome.moves, line, None));
        outcome
    });
    if let Some((.., last)) = deals.last_mut() {
        *last = Some(ending);
    }
}
