//! Flags that several commands share.

use std::num::NonZero;
use std::path::PathBuf;

use clap::{Args, value_parser};
use hyloe::{Error, Family, Filter, Game, Order, PackKind, Templates, Villages};

use super::encoding::Decoder;
use super::input;
use super::sources::Sources;

/// The game that a command is about.
#[derive(Args)]
pub(super) struct Named {
    /// A game code, a known game's name, a rule file, or a village with --seed
    game: String,
    #[command(flatten)]
    villages: OwnVillages,
    #[command(flatten)]
    decoder: Decoder,
}

impl Named {
    pub(super) fn sources(&self) -> Sources {
        Sources::default().game(Some(&self.game)).villages(self.villages.villages.as_deref())
    }

    /// The game, for a command that prints on standard output.
    pub(super) fn game(&self, seed: Option<u64>) -> Result<Game, Error> {
        self.sources().spare_from_stdout()?;
        input::game(&self.game, seed, &self.villages.load(self.decoder)?, self.decoder)
    }

    /// The same, and a second game.
    pub(super) fn game_and(&self, other: &str, seed: Option<u64>) -> Result<[Game; 2], Error> {
        self.sources().game(Some(other)).spare_from_stdout()?;
        let villages = self.villages.load(self.decoder)?;
        let game = |named| input::game(named, seed, &villages, self.decoder);
        Ok([game(&self.game)?, game(other)?])
    }
}

#[derive(Args)]
struct OwnVillages {
    /// Your own villages: a list of names, or a table with the heading `name`
    #[arg(long, value_name = "FILE")]
    villages: Option<PathBuf>,
}

impl OwnVillages {
    fn load(&self, decoder: Decoder) -> Result<Villages, Error> {
        self.villages.as_deref().map_or_else(|| Ok(Villages::default()), |path| input::villages(path, decoder))
    }
}

#[derive(Args)]
pub(super) struct OwnTemplates {
    /// A folder of templates to use in place of the built-in ones of the same names
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
}

impl OwnTemplates {
    pub(super) fn sources(&self) -> Sources {
        Sources::default().templates(self.templates.as_deref())
    }

    pub(super) fn load(&self, decoder: Decoder) -> Result<Templates, Error> {
        self.templates.as_deref().map_or_else(|| Ok(Templates::default()), |path| input::templates(path, decoder))
    }
}

/// Which games are wanted.
#[derive(Args)]
pub(super) struct Filters {
    #[arg(long, value_delimiter = ',', value_name = "F,..", help = families_help())]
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
    /// Only games with short rules and light sums, which need no knowledge of other card games
    #[arg(long)]
    easy: bool,
}

impl Filters {
    pub(super) fn filter(self) -> Filter {
        let mut filter = Filter::default();
        (filter.families, filter.players, filter.pack) = (self.family, self.players, self.pack);
        (filter.minutes, filter.easy) = (self.minutes, self.easy);
        filter
    }
}

/// Which games may be chosen, and how they are told.
#[derive(Args)]
pub(super) struct Wanted {
    #[command(flatten)]
    filters: Filters,
    #[command(flatten)]
    villages: OwnVillages,
    #[command(flatten)]
    templates: OwnTemplates,
    #[command(flatten)]
    pub(super) decoder: Decoder,
}

fn families_help() -> String {
    format!("Only these families: {}", Vec::from_iter(Family::ALL.iter().map(Family::to_string)).join(", "))
}

impl Wanted {
    pub(super) fn sources(&self) -> Sources {
        self.templates.sources().villages(self.villages.villages.as_deref())
    }

    pub(super) fn players(&self) -> Option<u8> {
        self.filters.players
    }

    pub(super) fn order(self, seed: Option<u64>, threads: &Threads) -> Result<Order, Error> {
        let mut order = Order::new(seed_or_any(seed));
        order.filter = self.filters.filter();
        order.villages = self.villages.load(self.decoder)?;
        order.templates = self.templates.load(self.decoder)?;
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
    seed.unwrap_or_else(|| getrandom::u64().unwrap_or_else(|_| std::process::id().into()) % 1_000_000)
}
