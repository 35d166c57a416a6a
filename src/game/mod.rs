//! A game of any family: its rule file, its code, its village, and the grammar that invents it.

mod bad_file;
mod code;
mod codebook;
mod edit;
mod family;
mod file;
pub(crate) mod grammar;
pub(crate) mod known;
mod lenient;
mod pasted;
mod readable;
mod schema;
mod typos;
pub(crate) mod village;
mod village_list;
mod villages;

use std::sync::Arc;

pub(crate) use bad_file::{BadFile, UnknownFormat, check_format};
pub use family::Family;
pub(crate) use family::Play;
pub(crate) use pasted::Pasted;
use serde::{Deserialize, Serialize};
pub(crate) use village::Village;
pub use villages::Villages;

use crate::cards::fingerprint;
use crate::rules::{Clause, Fired, Rules, Section, Tie};
use crate::table::{Allowance, Engine, Setup};

/// A card game whose rules have been checked to make sense. Whether it is any good is for [`Game::check`].
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) name: String,
    /// Whose design it is, where that is somebody's.
    pub(crate) credit: Option<String>,
    pub(crate) village: Option<Arc<Village>>,
    pub(crate) rules: Rules,
    pub(crate) play: Play,
    pub(crate) twists: Twists,
}

/// Games are equal if their rule files are, in which the order of `values` and of `aims` matters.
impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.to_json() == other.to_json()
    }
}

/// The two rules that make a game its own: one changes the play, and one the object.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Twists {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) play: Option<Clause>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) object: Option<Clause>,
}

impl Twists {
    pub(crate) fn has(&self, rule: &Clause) -> bool {
        self.iter().any(|twist| twist == rule)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Clause> {
        self.play.iter().chain(&self.object)
    }
}

impl Game {
    /// The game's name, which is usually a village's.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The game's family.
    pub fn family(&self) -> Family {
        self.play.family()
    }

    /// The numbers of players for which the rules are written, in rising order.
    pub fn players(&self) -> &[u8] {
        &self.rules.players
    }

    /// The number of its village, if that is in the built-in list.
    pub(crate) fn village_id(&self) -> Option<u32> {
        self.village.as_ref()?.id
    }

    pub(crate) fn engine(&self, seats: u8) -> Box<dyn Engine> {
        self.engine_within(seats, &Allowance::default())
    }

    pub(crate) fn engine_within(&self, seats: u8, allowance: &Allowance) -> Box<dyn Engine> {
        let mut setup = Setup::new(&self.rules, seats.into());
        setup.allowance = allowance.clone();
        self.play.engine(setup)
    }

    /// A seed that depends on how the game is played, and not on its name or the counts that it advertises.
    pub(crate) fn seed(&self) -> u64 {
        fingerprint(&self.json_without(&["name", "credit", "village", "players", "twists"]).to_string())
    }

    /// Whether every seat deals as often as another, and no deal depends on its number or on any before it.
    pub(crate) fn treats_seats_alike(&self, setup: &Setup) -> bool {
        let (rules, end) = (&self.rules, &self.rules.end);
        let goes_round = setup.deal_limit().is_some_and(|deals| deals.is_multiple_of(setup.seats));
        let ends_evenly = goes_round && end.target.or(end.floor).is_none() && end.tie == Tie::Shared;
        ends_evenly && !rules.minds_the_match() && !self.play.minds_the_match()
    }

    /// The bit that notes a rule's coming into play, if any does.
    pub(crate) fn bit(&self, clause: &Clause) -> Option<Fired> {
        match clause {
            Clause::Listed(section, index) => Some(Fired::rule(*section, *index)),
            Clause::Play(key) => self.play.bit(key),
        }
    }

    /// The rules that must earn their place by coming into play. Jackpots and escape clauses need not.
    pub(crate) fn optional_rules(&self) -> Vec<(Clause, Fired)> {
        let is_jackpot = |clause: &Clause| matches!(clause, Clause::Listed(Section::Score, line) if self.rules.score[*line].is_jackpot());
        let clauses = self.clauses().into_iter().filter(|clause| !is_jackpot(clause));
        clauses.filter_map(|clause| self.bit(&clause).map(|bit| (clause, bit))).collect()
    }
}
