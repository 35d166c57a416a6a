//! `hyloe simulate`

use std::path::PathBuf;

use clap::{Args, value_parser};
use hyloe::{Error, Player, Simulation};

use super::flags::{Named, Threads, seed_or_any};
use super::output::remark;
use super::sink::Sink;

#[derive(Args)]
#[command(
    after_help = "Example:\n  hyloe simulate mine.json --players 3 --bots practised,novice,novice --log deals.jsonl"
)]
pub(super) struct Simulate {
    #[command(flatten)]
    named: Named,
    /// The number of players [default: the game's middle one]
    #[arg(long, value_name = "N")]
    players: Option<u8>,
    /// Play matches back to back until this many deals are done
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..=1_000_000_000))]
    deals: u64,
    /// random, novice, practised, expert or search: one for all seats, or one for each
    #[arg(long, value_delimiter = ',', value_name = "B,..", default_value = "random")]
    bots: Vec<Player>,
    /// Give the practised and search players these maxims, named as in `check --json`
    #[arg(long, value_delimiter = ',', value_name = "MAXIM,..")]
    habits: Option<Vec<String>>,
    /// The seed of the deals, and of a village's game [default: any]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write a line of JSON for each deal to this file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Simulate {
    pub(super) fn run(self) -> Result<(), Error> {
        let mut log = self.log.as_deref().map(|path| Sink::file(path, None, &self.named.sources())).transpose()?;
        let (game, mut simulation) = (self.named.game(self.seed)?, Simulation::new(seed_or_any(self.seed)));
        (simulation.deals, simulation.bots, simulation.habits) = (self.deals, self.bots, self.habits);
        (simulation.players, simulation.threads) = (self.players, self.threads.count());
        let summary = game.simulate(&simulation, log.as_mut().map(Sink::writer))?;
        log.map_or(Ok(()), |log| log.finish(""))?;
        let figures = serde_json::json!(summary);
        let lines = figures.as_object().into_iter().flatten().map(|(name, figure)| format!("{name:<11}{figure}\n"));
        Sink::stdout().finish(if self.json { format!("{figures}\n") } else { lines.collect() })?;
        summary.warnings().iter().for_each(|warning| remark(&format!("warning: {warning}")));
        remark(&format!("{}; seed {}", game.name(), simulation.seed));
        Ok(())
    }
}
