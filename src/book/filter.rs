//! Which games are wanted.

use crate::cards::PackKind;
use crate::error::require;
use crate::game::{Family, Game};
use crate::playtest::Report;
use crate::rules::word;

/// Which games are wanted. The default lets all through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Filter {
    /// Any of these families; any family at all if there are none.
    pub families: Vec<Family>,
    /// A number of players, from 2 to 6, that the game must suit.
    pub players: Option<u8>,
    /// The kind of pack that it must use.
    pub pack: Option<PackKind>,
    /// The most minutes that it may last, on average. It is 10 or more.
    pub minutes: Option<u32>,
    /// Whether it must have short rules and light sums, and need no knowledge of other card games.
    pub easy: bool,
}

impl Filter {
    /// Whether it lets every game through.
    pub fn is_open(&self) -> bool {
        *self == Self::default()
    }

    /// Refuses what next to no game could fit, since finding that out by search would take very long.
    pub(crate) fn check(&self) -> Result<(), String> {
        require(self.players.is_none_or(|count| (2..=6).contains(&count)), "a game is for 2 to 6 players".to_owned())?;
        require(self.minutes.is_none_or(|minutes| minutes >= 10), "allow a game at least 10 minutes".to_owned())
    }

    pub(crate) fn allows(&self, family: Family) -> bool {
        self.families.is_empty() || self.families.contains(&family)
    }

    /// Whether a game fits, so far as can be told without playing it or telling its rules. Whoever names a pack has only one.
    pub(crate) fn suits(&self, game: &Game) -> bool {
        self.allows(game.family())
            && self.pack.is_none_or(|wanted| wanted == game.rules.pack.kind && !game.rules.pack.double)
            && self.players.is_none_or(|count| game.players().contains(&count))
            && (!self.easy || game.has_light_sums() && game.needs_no_experience())
    }

    /// The flags that would ask for it, each after a space.
    pub(crate) fn flags(&self) -> String {
        let Self { families, players, pack, minutes, easy } = self;
        let families: Vec<&str> = families.iter().map(|family| family.word()).collect();
        let flags = [
            (!families.is_empty()).then(|| format!(" --family {}", families.join(","))),
            players.map(|players| format!(" --players {players}")),
            pack.map(|pack| format!(" --pack {}", word(&pack))),
            minutes.map(|minutes| format!(" --minutes {minutes}")),
            easy.then(|| " --easy".into()),
        ];
        flags.into_iter().flatten().collect()
    }

    pub(crate) fn admits(&self, game: &Game, report: &Report) -> bool {
        let mut tables = report.tables.iter().filter(|table| self.players.is_none_or(|count| count == table.players));
        let in_time = |minutes: u32| tables.all(|table| table.minutes.value <= f64::from(minutes));
        self.suits(game) && self.minutes.is_none_or(in_time)
    }
}
