//! `hyloe compare`

use clap::Args;
use hyloe::Error;

use super::flags::Named;
use super::output::spinner;
use super::sink::Sink;

#[derive(Args)]
#[command(after_help = "Examples:
  hyloe compare examples/games/hearts.json my-hearts.json
  hyloe compare Absdorf mine.json --seed 2019 --players 4 --json")]
pub(super) struct Compare {
    #[command(flatten)]
    named: Named,
    /// The game to set beside it, named in any of the same ways
    other: String,
    /// The number of players [default: the middle one of those that both games have]
    #[arg(long, value_name = "N")]
    players: Option<u8>,
    /// The seed of the book that a village's game is from
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print the comparison as JSON
    #[arg(long)]
    json: bool,
}

impl Compare {
    pub(super) fn run(self) -> Result<(), Error> {
        let [game, other] = self.named.game_and(&self.other, self.seed)?;
        let spinner = spinner("experts are learning both games, and playing them");
        let comparison = game.compare(&other, self.players)?;
        drop(spinner);
        Sink::stdout().finish(if self.json {
            format!("{:#}\n", serde_json::json!(comparison))
        } else {
            game.describe_comparison(&comparison)?
        })
    }
}
