//! The `play` section of a melding game.

use serde::{Deserialize, Serialize};

use crate::cards::Rank;
use crate::rules::{Until, keys};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct MeldingRules {
    /// Three or four of a rank is not a meld.
    pub(super) no_sets: bool,
    pub(super) runs: Runs,
    /// The lowest rank may also follow the highest.
    pub(super) either_end: bool,
    /// One card of this rank is a meld by itself.
    pub(super) single: Option<Rank>,
    /// Three cards whose numbers make this total are a meld.
    pub(super) total: Option<u8>,
    /// A meld holds at most one wild card, instead of two.
    pub(super) one_wild: bool,
    /// A melded wild card may be taken in exchange for the card that it stands for.
    pub(super) reclaim: bool,
    pub(super) draw: Draw,
    pub(super) take: Take,
    /// So many cards lie face up, any of which may be taken.
    pub(super) market: u8,
    /// What a player's first meld must be.
    pub(super) opening: Option<Opening>,
    /// At most one new meld in a turn.
    pub(super) one_meld: bool,
    /// A player who could meld must do so, at least once in the turn.
    pub(super) forced: bool,
    /// The last card must be discarded, not melded.
    pub(super) keep_discard: bool,
    pub(super) lay_off: LayOff,
    /// Melds stay in hand, and a player whose other cards are worth this or less may end the deal.
    pub(super) knock: Option<u8>,
    /// The discards make a new stock, once.
    pub(super) restock: bool,
    pub(super) until: Until,
    /// Who captures a discard that the next player does not take.
    pub(super) spoils: Option<Spoils>,
    /// Each of a player's melds must be higher than their last.
    pub(super) rising: bool,
}

keys! {
    MeldingRules:
    NoSets(no_sets),
    Runs(runs) => RUNS,
    EitherEnd(either_end) => EITHER_END,
    Single(single) => SINGLE,
    Total(total) => TOTAL,
    OneWild(one_wild),
    Reclaim(reclaim) => RECLAIM,
    Draw(draw) => DRAW,
    Take(take) => TAKE,
    Market(market) => MARKET,
    Opening(opening) => OPENING,
    OneMeld(one_meld) => ONE_MELD,
    Forced(forced) => FORCED,
    KeepDiscard(keep_discard) => KEEP_DISCARD,
    LayOff(lay_off) => LAY_OFF,
    Knock(knock) => KNOCK,
    Restock(restock),
    Until(until),
    Spoils(spoils) => SPOILS,
    Rising(rising) => RISING,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Runs {
    #[default]
    Suited,
    Mixed,
    None,
}

/// How many cards a draw from the stock is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Draw {
    #[default]
    One,
    Two,
    OneOrTwo,
}

/// Which discards may be taken in place of a draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Take {
    #[default]
    Top,
    /// Any number from the top.
    Deep,
    /// The top one, by a player who has melded.
    AfterMelding,
    /// The top one, to be melded or laid off at once.
    ToUse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Opening {
    Run,
    Set,
    /// A set in the first deal, a run in the second, and so on.
    Alternate,
}

/// Whose melds a player who has melded may add to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum LayOff {
    #[default]
    Any,
    Own,
    /// Anybody's, and the meld becomes the player's own.
    Steal,
    /// Anybody's, and the card counts for the meld's owner.
    ForOwner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Spoils {
    Discarder,
    Refuser,
    /// Whoever next lays down a meld, with all the other discards.
    Melder,
}
