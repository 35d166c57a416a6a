//! `hyloe check`

use std::process::ExitCode;

use clap::{Args, value_parser};
use hyloe::Error;

use super::flags::Named;
use super::output::spinner;
use super::sink::Sink;

#[derive(Args)]
#[command(after_help = "Examples:\n  hyloe check mine.json\n  hyloe check Absdorf --seed 2019 --json")]
pub(super) struct Check {
    #[command(flatten)]
    named: Named,
    /// The seed of the book that the village's game is from
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// Test on other deals than the usual ones, drawn from this seed
    #[arg(long, value_name = "N")]
    retest: Option<u64>,
    /// In a retest, play this many times the usual deals
    #[arg(long, value_name = "TIMES", default_value_t = 1, requires = "retest", value_parser = value_parser!(u32).range(1..=100))]
    effort: u32,
}

impl Check {
    pub(super) fn run(self) -> Result<ExitCode, Error> {
        let game = self.named.game(self.seed)?;
        let spinner = spinner("");
        let progress = |question: &str| spinner.set_message(question.to_owned());
        let report = match self.retest {
            Some(seed) => game.recheck_with_progress(seed, self.effort, progress),
            None => game.check_with_progress(progress),
        };
        drop(spinner);
        Sink::stdout().finish(if self.json {
            format!("{:#}\n", serde_json::json!(report))
        } else {
            game.describe(&report)?
        })?;
        Ok(ExitCode::from(u8::from(!report.accepted())))
    }
}
