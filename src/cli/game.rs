//! `hyloe game`

use clap::Args;
use hyloe::{Error, Format, Game};

use super::flags::{Threads, Wanted, seed_or_any};
use super::input;
use super::output::{Output, remark};

#[derive(Args)]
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
        let sink = self.output.open()?;
        let (game, seed) = match &self.game {
            Some(_) if self.wanted.is_given() => {
                return Err(Error::Input(
                    "--family, --players, --pack and --minutes pick a game, so they do not go with a named one".into(),
                ));
            }
            Some(named) => (input::game(named, self.seed)?, self.seed),
            None => {
                let seed = seed_or_any(self.seed);
                (Game::pick(seed, &self.wanted.filter(), Threads::default().count())?, Some(seed))
            }
        };
        let (text, report) = game.render_checked(self.output.format(Format::Text))?;
        sink.finish(&text)?;
        report
            .faults()
            .iter()
            .for_each(|fault| remark(&format!("warning: the playtest would reject this game: {fault}")));
        let seed = seed.map_or_else(String::new, |seed| format!("; seed {seed}"));
        remark(&format!("{}{seed}; code {}", game.name(), game.code()));
        Ok(())
    }
}
