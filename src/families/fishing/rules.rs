//! The `play` section of a fishing game.

use serde::{Deserialize, Serialize};

use crate::cards::Rank;
use crate::rules::keys;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct FishingRules {
    pub(super) by: Catch,
    pub(super) spoils: Haul,
    /// A card that catches nothing from a table of so many captures them all, and stays.
    pub(super) limit: Option<u8>,
    /// A card of this rank catches the whole table.
    pub(super) sweeper: Option<Rank>,
    /// A card that could catch may be left on the table instead.
    pub(super) optional: bool,
    /// Each draws after playing. Otherwise new hands are dealt when all are empty.
    pub(super) draw: bool,
    /// Whoever made the last catch captures what is left on the table.
    pub(super) leftovers: bool,
    /// The deal's last card can make a sweep too.
    pub(super) last_sweep: bool,
}

keys! {
    FishingRules:
    By(by) => BY, Spoils(spoils) => SPOILS, Limit(limit) => LIMIT, Sweeper(sweeper) => SWEEPER,
    Optional(optional) => OPTIONAL, Draw(draw), Leftovers(leftovers), LastSweep(last_sweep),
}

/// What a card catches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Catch {
    /// All of its own rank.
    #[default]
    Rank,
    /// One card of its own number or, failing that, any that add up to it.
    Sum,
    /// Any cards that, with it, add up to this.
    Total(u8),
    /// All that are lower in its own suit.
    Suit,
    /// All that are one rank above it or below.
    Neighbour,
    /// All of its own rank, and of each next rank up until one is missing.
    Sequence,
}

/// Who captures a catch, and the card that made it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Haul {
    /// The player has both.
    #[default]
    Both,
    /// The player has the catch, and the card stays on the table.
    Stays,
    /// The player has the catch, and the player on the left has the card.
    Left,
    /// The player has the card, and the player on the left has the catch.
    CatchLeft,
    /// The player has the card, and each card that is caught goes to whoever left it on the table.
    Owner,
}

impl Catch {
    /// Whether it goes by adding numbers, so that one card may have several catches to choose from.
    pub(super) fn adds(self) -> bool {
        matches!(self, Self::Sum | Self::Total(_))
    }
}
