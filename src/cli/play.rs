//! `hyloe play`

use std::io;

use clap::Args;
use hyloe::{Error, Player, Seating};

use super::flags::{Named, seed_or_any};
use super::output::{remark, warn_of};

#[derive(Args)]
#[command(
    after_help = "Examples:\n  hyloe play examples/games/hearts.json\n  hyloe play Absdorf --seed 2019 --bots search"
)]
pub(super) struct Play {
    #[command(flatten)]
    named: Named,
    /// The number of players, you included [default: the game's middle one]
    #[arg(long, value_name = "N")]
    players: Option<u8>,
    /// random, novice, practised, expert or search: one for all your opponents, or one for each
    #[arg(long, value_delimiter = ',', value_name = "B,..", default_value = "expert")]
    bots: Vec<Player>,
    /// Your seat, counting clockwise from 0 on the first dealer's left
    #[arg(long, value_name = "N", default_value_t = 0)]
    seat: u8,
    /// The seed of the cards, and of a village's game [default: any]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Play {
    pub(super) fn run(self) -> Result<(), Error> {
        let (game, mut seating) = (self.named.game(self.seed)?, Seating::new(seed_or_any(self.seed)));
        (seating.players, seating.bots, seating.seat) = (self.players, self.bots, self.seat);
        warn_of(&game.faults());
        game.play(&seating, &mut io::stdin().lock(), &mut io::stdout().lock())?;
        remark(&format!("{}; seed {}", game.name(), seating.seed));
        Ok(())
    }
}
