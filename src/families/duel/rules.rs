//! The `play` section of a duel.

use serde::{Deserialize, Serialize};

use crate::cards::Suit;
use crate::rules::{Class, keys};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct DuelRules {
    /// The cards that come back to a hand, if not the aces and courts. All others are runners.
    pub(super) keepers: Option<Class>,
    pub(super) announce: Announce,
    pub(super) runners: Runners,
    pub(super) spoils: Spoils,
    pub(super) returns: Returns,
    pub(super) mixed: Mixed,
    /// A card of this suit beats any other of its own class.
    pub(super) trumps: Option<Suit>,
    pub(super) ties: Ties,
    /// A card is turned up for each trick, and is captured by its winner.
    pub(super) prize: bool,
    pub(super) order: NextFirst,
    /// Both draw after each trick.
    pub(super) draw: bool,
    /// The deal ends after so many tricks, if not before.
    pub(super) tricks: Option<u8>,
}

keys! {
    DuelRules:
    Keepers(keepers) => KEEPERS,
    Announce(announce) => ANNOUNCE,
    Runners(runners) => RUNNERS,
    Spoils(spoils) => SPOILS,
    Returns(returns) => RETURNS,
    Mixed(mixed) => MIXED,
    Trumps(trumps) => TRUMPS,
    Ties(ties) => TIES,
    Prize(prize) => PRIZE,
    Order(order),
    Draw(draw) => DRAW,
    Tricks(tricks),
}

/// What is known before a card is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Announce {
    /// The second player says whether they will play a keeper or a runner.
    #[default]
    Class,
    /// The second player says which suit.
    Suit,
    /// Nothing is said, and the second player sees the first card.
    Card,
    /// Nothing is said, and the first card is played face down.
    Nothing,
}

/// Which of two runners wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Runners {
    #[default]
    Higher,
    Lower,
    /// The higher, unless it is more than three ranks higher.
    Close,
}

/// Which of two runners the winner captures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Spoils {
    #[default]
    Loser,
    Both,
    Own,
}

/// What becomes of two keepers when one beats the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Returns {
    /// Both go into the winner's hand.
    #[default]
    Winner,
    /// Each player takes the other's into their hand.
    Swap,
    /// The winner takes their own back and captures the other.
    Captured,
}

/// What happens when a keeper meets a runner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Mixed {
    /// Both play again, until somebody changes class.
    #[default]
    GoOn,
    /// The keeper captures the runner, and is spent.
    Keeper,
    /// The runner is spent, and wins the keeper for its player's hand.
    Runner,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Ties {
    /// Equal runners are put aside.
    #[default]
    Void,
    /// They wait for the next trick's winner.
    Carry,
}

/// Who plays first to the next trick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum NextFirst {
    #[default]
    Loser,
    Winner,
    Alternate,
    Same,
}
