//! Playing a game for whoever asks, with a count of the results and a log if they want one.

use std::io::Write;
use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicU64, Ordering};

use serde::Serialize;

use super::run::{MOST_WORK_IN_A_DEAL, TOO_LARGE};
use super::{Player, usual_count};
use crate::game::Game;
use crate::plain::is_default;
use crate::table::{Bot, DealLog, Ending, Engine, Standing, Streams};
use crate::{Error, Stop, parallel};

/// Matches are handed to threads so many at a time.
const BATCH: u64 = 64;
/// Beyond this much work, a simulation goes on only if its deals are of a size that people could play.
const FREE_WORK: u64 = 50_000_000;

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
    /// The maxims of the practised, expert and search players, in place of those that trials find.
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
    /// Deals in which a score reached its limit.
    #[serde(skip_serializing_if = "is_default")]
    pub capped: u64,
    /// Whether play ended early, at the limit of work.
    #[serde(skip_serializing_if = "is_default")]
    pub cut_short: bool,
}

impl Summary {
    /// The limits that were reached, a line for each.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        if self.unfinished > 0 {
            warnings.push(format!(
                "{} of the matches were given up, for want of a legal move or at the limit on a deal or a match; \
                 `hyloe check` says which",
                self.unfinished
            ));
        }
        if self.capped > 0 {
            warnings.push(format!("{TOO_LARGE}; that was so in {} of them", self.capped));
        }
        if self.cut_short {
            warnings.push(format!(
                "play ended after {} deals, at the limit of work: this game has far too many moves, or choices of move",
                self.deals
            ));
        }
        warnings
    }

    fn add(&mut self, played: &Played) {
        self.deals += 1;
        self.moves += u64::from(played.moves);
        self.capped += u64::from(played.capped);
        match played.ending {
            Some(Ending::Won(winners)) => {
                self.matches += 1;
                winners.iter().for_each(|seat| self.wins[seat] += 1);
            }
            Some(_) => self.unfinished += 1,
            None => {}
        }
    }
}

/// One deal as it comes back from a thread.
struct Played {
    moves: u32,
    work: u64,
    capped: bool,
    line: Option<Box<DealLog>>,
    /// How the match ended, if this was its last deal.
    ending: Option<Ending>,
}

impl Game {
    /// Plays matches, writing a line of JSON for each deal to `log` if there is one.
    pub fn simulate(&self, simulation: &Simulation, log: Option<&mut dyn Write>) -> Result<Summary, Error> {
        self.simulate_until(simulation, log, &Stop::new())
    }

    /// The same, unless it is stopped first.
    pub fn simulate_until(
        &self,
        simulation: &Simulation,
        mut log: Option<&mut dyn Write>,
        stop: &Stop,
    ) -> Result<Summary, Error> {
        let seats = simulation.players.unwrap_or_else(|| usual_count(self.players()));
        let engine = self.table_for(seats, stop)?;
        if simulation.deals == 0 {
            return Err(Error::input("play at least one deal"));
        }
        if simulation.habits.is_some() && !simulation.bots.iter().any(|bot| bot.has_habits()) {
            return Err(Error::input("only a practised, expert or search bot has habits, and none is playing"));
        }
        let players = Player::one_each(&simulation.bots, seats)?;
        let skills = self.skills(&players, seats, simulation.habits.as_deref(), stop)?;
        let bots = skills.bots(&players);
        let (logging, mut summary) = (log.is_some(), Summary { wins: vec![0; bots.len()], ..Summary::default() });
        let batch = if logging || simulation.bots.contains(&Player::Search) { 1 } else { BATCH };
        let (wanted, mut work) = (AtomicU64::new(simulation.deals), 0);
        let table = Table { engine: engine.as_ref(), bots: &bots, seed: simulation.seed, logging, wanted: &wanted };
        let mut add = |played: Played| {
            if stop.is_stopped() {
                return ControlFlow::Break(Ok(()));
            }
            summary.add(&played);
            work += played.work;
            summary.cut_short = summary.deals < simulation.deals && is_too_much(work, summary.deals);
            let written = log.as_mut().map_or(Ok(()), |log| writeln!(log, "{}", serde_json::json!(played.line)));
            let is_done = written.is_err() || summary.cut_short || summary.deals == simulation.deals;
            if is_done { ControlFlow::Break(written) } else { ControlFlow::Continue(()) }
        };
        let mut left = simulation.deals;
        let written = parallel::in_order(
            0..,
            simulation.threads,
            |number: u64| table.play(number * batch..(number + 1) * batch),
            |deals| {
                left = left.saturating_sub(deals.len() as u64);
                let flow = deals.into_iter().try_for_each(&mut add);
                wanted.store(if flow.is_break() { 0 } else { left }, Ordering::Relaxed);
                flow
            },
        );
        written.transpose().map_err(|error| Error::failed(format!("cannot write the log: {error}")))?;
        stop.unless_stopped(Ok(summary))
    }
}

fn is_too_much(work: u64, deals: u64) -> bool {
    work > FREE_WORK + MOST_WORK_IN_A_DEAL * deals
}

/// What the threads share.
struct Table<'t> {
    engine: &'t dyn Engine,
    bots: &'t [Bot<'t>],
    seed: u64,
    logging: bool,
    /// No more deals than this are still wanted, so no thread need play more at a go.
    wanted: &'t AtomicU64,
}

impl Table<'_> {
    fn play(&self, matches: Range<u64>) -> Vec<Played> {
        let (engine, mut deals) = (self.engine, Vec::new());
        for number in matches {
            let (mut streams, mut standing, mut ending) = (Streams::new(self.seed, number), Standing::default(), None);
            while ending.is_none() && (deals.len() as u64) < self.wanted.load(Ordering::Relaxed) {
                let (line, outcome) = if self.logging {
                    let (line, outcome) = DealLog::play(engine, &standing, self.bots, &mut streams, number);
                    (Some(Box::new(line)), outcome)
                } else {
                    (None, engine.play_deal(&standing, self.bots, &mut streams))
                };
                ending = standing.record(engine.setup(), &outcome);
                deals.push(Played { moves: outcome.moves, work: outcome.work(), capped: outcome.capped, line, ending });
            }
        }
        deals
    }
}
