//! `hyloe game`

use clap::Args;
use hyloe::{Error, Format, Game};

use super::flags::{Threads, Wanted};
use super::input;
use super::output::{Output, remark, warn_of};

#[derive(Args)]
#[command(after_help = "Examples:
  hyloe game --players 4 --minutes 30 --pack standard -o sheet.html
  hyloe game Absdorf --seed 2019 --format json > mine.json")]
pub(super) struct Print {
    /// A game code, a rule file, or a village with --seed [default: one that fits the flags]
    game: Option<String>,
    /// The seed of the book that the village's game is from
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    wanted: Wanted,
}

impl Print {
    pub(super) fn run(self) -> Result<(), Error> {
        let (format, decoder) = (self.output.format(Format::Text), self.wanted.decoder);
        let sink = self.output.open(format, &self.wanted.sources().game(self.game.as_deref()))?;
        let order = self.wanted.order(self.seed, &Threads::default())?;
        let (game, seed) = match &self.game {
            Some(_) if !order.filter.is_open() => {
                return Err(Error::input(
                    "--family, --players, --pack and --minutes pick a game, so they do not go with a named one",
                ));
            }
            Some(named) => (input::game(named, self.seed, &order.villages, decoder)?, self.seed),
            None => (Game::pick(&order)?, Some(order.seed)),
        };
        let report = game.report();
        sink.finish(&game.render_with(format, &order.templates, &report)?)?;
        warn_of(&report.faults());
        let seed = seed.map_or_else(String::new, |seed| format!("; seed {seed}"));
        remark(&format!("{}{seed}; code {}", game.name(), game.code()));
        Ok(())
    }
}
