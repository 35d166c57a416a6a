//! Flags that several commands share.

use std::num::NonZero;

use std::path::PathBuf;

use clap::{Args, value_parser};
use hyloe::{Error, Family, Game, Order, PackKind, Templates, Villages};
use rand::TryRng;

use super::input;

/// The game that a command is about.
#[derive(Args)]
pub(super) struct Named {
    /// A game code, a rule file, or a village with --seed
    game: String,
    #[command(flatten)]
    villages: OwnVillages,
}

impl Named {
    pub(super) fn game(&self, seed: Option<u64>) -> Result<Game, Error> {
        input::game(&self.game, seed, &self.villages.load()?)
    }
}

#[derive(Args)]
struct OwnVillages {
    /// Your own villages: a list of names, or a table with the heading `name`
    #[arg(long, value_name = "FILE")]
    villages: Option<PathBuf>,
}

impl OwnVillages {
    fn load(&self) -> Result<Villages, Error> {
        self.villages.as_deref().map_or_else(|| Ok(Villages::default()), input::villages)
    }
}

#[derive(Args)]
pub(super) struct OwnTemplates {
    /// A folder of templates to use in place of the built-in ones of the same names
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
}

impl OwnTemplates {
    pub(super) fn load(&self) -> Result<Templates, Error> {
        self.templates.as_deref().map_or_else(|| Ok(Templates::default()), input::templates)
    }
}

/// Which games may be chosen, and how they are told.
#[derive(Args)]
pub(super) struct Wanted {
    /// Only these families: trick, climbing, melding, matching, duel, placement, voting
    #[arg(long, value_delimiter = ',', value_name = "F,..")]
    family: Vec<Family>,
    /// Only games for this many players
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=6))]
    players: Option<u8>,
    /// Only this pack: standard, piquet, german, latin or tarot
    #[arg(long, value_name = "P")]
    pack: Option<PackKind>,
    /// Only games that last no longer than this, on average; 10 or more
    #[arg(long, value_name = "M", value_parser = value_parser!(u32).range(10..))]
    minutes: Option<u32>,
    #[command(flatten)]
    villages: OwnVillages,
    #[command(flatten)]
    templates: OwnTemplates,
}

impl Wanted {
    pub(super) fn order(self, seed: Option<u64>, threads: &Threads) -> Result<Order, Error> {
        let mut order = Order::new(seed_or_any(seed));
        order.filter.families = self.family;
        order.filter.players = self.players;
        order.filter.pack = self.pack;
        order.filter.minutes = self.minutes;
        order.villages = self.villages.load()?;
        order.templates = self.templates.load()?;
        order.threads = threads.count();
        Ok(order)
    }
}

#[derive(Args, Default)]
pub(super) struct Threads {
    /// How many threads to use; the result is the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl Threads {
    pub(super) fn count(&self) -> usize {
        self.threads.map_or_else(|| std::thread::available_parallelism().map_or(1, NonZero::get), usize::from)
    }
}

/// The seed that was given, or one short enough to read out across a table.
pub(super) fn seed_or_any(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| rand::rngs::SysRng.try_next_u64().unwrap_or_else(|_| std::process::id().into()) % 1_000_000)
}
