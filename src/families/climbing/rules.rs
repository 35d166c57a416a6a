//! The `play` section of a climbing game.

use serde::{Deserialize, Serialize};

use crate::cards::Rank;
use crate::rules::{Class, Until, keys};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct ClimbingRules {
    /// The largest set of one rank that may be played. A single card always may.
    pub(super) sets: Option<u8>,
    pub(super) runs: Option<Runs>,
    /// Two or more pairs of ranks in sequence.
    pub(super) pair_runs: bool,
    pub(super) full_houses: bool,
    /// The five-card hands of poker, from the straight up, each beating those below.
    pub(super) poker: bool,
    /// Clubs, diamonds, hearts, spades, from low to high, decide between equal ranks.
    pub(super) suits_rank: bool,
    pub(super) bigger: Option<Bigger>,
    pub(super) equal: Option<Equal>,
    /// A play may be at most so many ranks above the last.
    pub(super) step: Option<u8>,
    /// Once a single card is beaten in its own suit, only that suit may follow.
    pub(super) suit_lock: bool,
    /// One such card, alone, beats anything but a bomb.
    pub(super) supreme: Option<Class>,
    /// One card of this rank goes on anything, and stands for what it covers.
    pub(super) mirror: Option<Rank>,
    /// Four of a rank beats anything but a higher four.
    pub(super) bombs: bool,
    /// The two jokers together beat everything.
    pub(super) rocket: bool,
    /// Nobody may pass who could play.
    pub(super) forced: bool,
    pub(super) passing: Passing,
    /// Whoever passes draws a card, while the stock lasts.
    pub(super) pass_draws: bool,
    pub(super) until: Until,
    /// Who captures the cards of a trick, if not its winner.
    pub(super) spoils: Option<Spoils>,
}

keys! {
    ClimbingRules:
    Sets(sets) => SETS,
    Runs(runs) => RUNS,
    PairRuns(pair_runs) => PAIR_RUNS,
    FullHouses(full_houses) => FULL_HOUSES,
    Poker(poker) => POKER,
    SuitsRank(suits_rank),
    Bigger(bigger) => BIGGER,
    Equal(equal) => EQUAL,
    Step(step) => STEP,
    SuitLock(suit_lock) => SUIT_LOCK,
    Supreme(supreme) => SUPREME,
    Mirror(mirror) => MIRROR,
    Bombs(bombs) => BOMBS,
    Rocket(rocket),
    Forced(forced),
    Passing(passing) => PASSING,
    PassDraws(pass_draws) => PASS_DRAWS,
    Until(until),
    Spoils(spoils) => SPOILS,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Runs {
    Suited,
    Mixed,
}

/// When more cards of a rank beat fewer, and a run beats a single card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Bigger {
    Always,
    IfHigher,
}

/// When a play may equal the last instead of beating it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Equal {
    Always,
    /// A single card, in the other colour.
    OtherColour,
    /// Natural cards on a play that has a wild one.
    Natural,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Passing {
    /// A player who has passed may play later in the trick.
    #[default]
    Free,
    LocksOut,
    /// The first pass ends the trick.
    EndsTrick,
    /// Everybody has one turn in a trick.
    OnceRound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Spoils {
    /// The winner captures only the winning play.
    Own,
    /// A play that is beaten is captured by whoever beat it.
    Beaten,
    /// A play that is beaten is captured by whoever made it.
    Fallen,
    /// The first to pass captures the trick.
    FirstPass,
    /// Whoever passes captures a card of the trick, and the winner has what is left.
    PassersPick,
    /// Whoever passes puts a card of their own among their captures.
    PassersBank,
    /// Whoever passes may take a beaten card into their hand.
    Recruit,
}
