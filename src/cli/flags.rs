//! Flags that several commands share.

use std::num::NonZero;

use clap::{Args, value_parser};
use hyloe::{Family, Filter, PackKind};
use rand::TryRng;

#[derive(Args)]
pub(super) struct Wanted {
    /// Only these families: trick, climbing, melding, matching
    #[arg(long, value_delimiter = ',', value_name = "F,..")]
    family: Vec<Family>,
    /// Only games for this many players
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=6))]
    players: Option<u8>,
    /// Only this pack: standard, piquet, german, latin or tarot
    #[arg(long, value_name = "P")]
    pack: Option<PackKind>,
    /// Only games that last no longer than this, on average
    #[arg(long, value_name = "M", value_parser = value_parser!(u32).range(10..))]
    minutes: Option<u32>,
}

impl Wanted {
    pub(super) fn is_given(&self) -> bool {
        !self.family.is_empty() || self.players.is_some() || self.pack.is_some() || self.minutes.is_some()
    }

    pub(super) fn filter(self) -> Filter {
        let mut filter = Filter::default();
        (filter.families, filter.players, filter.pack, filter.minutes) =
            (self.family, self.players, self.pack, self.minutes);
        filter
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
