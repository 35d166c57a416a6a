//! The `play` section of a matching game.

use serde::{Deserialize, Serialize};

use crate::rules::{Class, Until, keys};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct MatchingRules {
    pub(super) by: By,
    /// Cards need not match, but their numbers may not add up to more than this.
    pub(super) total: Option<u8>,
    /// Cards go face down, with a claim of their rank.
    pub(super) bluff: Option<Bluff>,
    /// There are so many piles to play on, instead of one.
    pub(super) piles: Option<u8>,
    pub(super) several: Option<Several>,
    pub(super) stuck: Stuck,
    /// A player may suffer the penalty even when able to play.
    pub(super) optional: bool,
    /// A card just drawn may be played.
    pub(super) play_drawn: bool,
    /// Nobody may go out on such a card.
    pub(super) not_last: Option<Class>,
    /// A player whose hand is worth this or less may end the deal instead of playing.
    pub(super) knock: Option<u8>,
    /// The covered cards make a new stock, once.
    pub(super) restock: bool,
    pub(super) until: Until,
}

keys! {
    MatchingRules:
    By(by) => BY,
    Total(total) => TOTAL,
    Bluff(bluff) => BLUFF,
    Piles(piles) => PILES,
    Several(several) => SEVERAL,
    Stuck(stuck) => STUCK,
    Optional(optional),
    PlayDrawn(play_drawn) => PLAY_DRAWN,
    NotLast(not_last) => NOT_LAST,
    Knock(knock) => KNOCK,
    Restock(restock),
    Until(until),
}

/// What a card must share with the one that it covers. The same rank always does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum By {
    #[default]
    Suit,
    Colour,
    /// One rank up or down, the highest and lowest being neighbours.
    Neighbour,
    /// Any higher rank.
    Higher,
    /// A higher card of the same suit.
    HigherInSuit,
    /// A card of the other colour, within two ranks.
    NearOtherColour,
}

/// Which rank may be claimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Bluff {
    /// The one above the last.
    Next,
    /// The same as the last, or one above or below.
    Near,
}

/// Which further cards may follow the first in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Several {
    Rank,
    /// One more card of the suit.
    Suit,
    /// The next rank up or down in the suit, again and again.
    Run,
}

/// What a player does who does not play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Stuck {
    #[default]
    Draw,
    /// Draws until able to play.
    DrawOn,
    /// Picks up the pile, all but its bottom card, which is put out of play.
    TakePile,
}

impl MatchingRules {
    pub(super) fn pile_count(&self) -> usize {
        self.piles.map_or(1, usize::from)
    }

    pub(super) fn has_stock(&self) -> bool {
        self.bluff.is_none() && self.stuck != Stuck::TakePile
    }
}
