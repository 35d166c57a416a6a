//! Who sits with whom, how the cards go out, and who starts.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::cards::Face;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Sides {
    #[default]
    Alone,
    /// Pairs who sit opposite, pool what they take and share a score.
    Partners,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Dealing {
    pub(crate) hand: Hand,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) crowded: Option<Crowded>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) changes: Option<Changes>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) widow: Option<Widow>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) one_more: Option<Role>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) one_fewer: Option<Role>,
    /// Each also gets so many cards face down on the table, and as many face up on top of them.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub(crate) reserve: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case", expecting = "a number of cards, `all`, `evenly` or `needed`")]
pub(crate) enum Hand {
    /// Every card, even if some players get one more.
    All,
    /// As many each as will go round.
    Evenly,
    /// A card for each point that the player still needs to reach the target.
    Needed,
    #[serde(untagged)]
    Cards(u8),
}

/// A smaller hand for tables of `from` players or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Crowded {
    pub(crate) from: u8,
    pub(crate) hand: u8,
}

/// How the hand changes from one deal to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Changes {
    /// One card fewer each deal, down to one.
    Down,
    /// Down to one and back up.
    DownUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case", expecting = "a number of cards or `rest`")]
pub(crate) enum Widow {
    /// Whatever is not dealt.
    Rest,
    #[serde(untagged)]
    Cards(u8),
}

/// A player picked out by where they sit or what they bid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Role {
    Eldest,
    Dealer,
    Soloist,
}

/// Who makes the first play of a deal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum First {
    /// The player on the dealer's left.
    #[default]
    Eldest,
    Dealer,
    Soloist,
    /// Whoever came first in the last deal; the eldest if nobody did.
    Winner,
    /// Whoever came last in it.
    Loser,
    /// Whoever holds this card, and must play it; the eldest if nobody does.
    Holder(Face),
}

impl First {
    pub(crate) fn card(self) -> Option<Face> {
        match self {
            Self::Holder(face) => Some(face),
            _ => None,
        }
    }
}

/// How long a deal goes on in a game of getting rid of cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Until {
    #[default]
    FirstOut,
    /// Everybody else has one more turn.
    LastTurns,
    /// Only one player has cards.
    OneLeft,
}
