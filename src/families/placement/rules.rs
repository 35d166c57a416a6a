//! The `play` section of a placement game.

use serde::{Deserialize, Serialize};

use crate::cards::Suit;
use crate::rules::keys;
use crate::table::{Grid, Layout};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct PlacementRules {
    pub(super) layout: Layout,
    /// The rows of a square or of bricks, and the places in each, if not 4.
    pub(super) size: Option<u8>,
    /// Opposite edges of a square touch.
    pub(super) wrap: bool,
    pub(super) place: Place,
    pub(super) strong: Option<Strong>,
    /// A card of this suit is stronger than any other.
    pub(super) trumps: Option<Suit>,
    pub(super) takes: Takes,
    /// A card that equals so many neighbours or more claims them, and they overpower theirs.
    pub(super) matches: Option<u8>,
    /// A card that is overpowered goes on to overpower its own neighbours.
    pub(super) chain: bool,
    /// A card laid beside a rival's that overpowers it is claimed by that rival.
    pub(super) backfire: bool,
    pub(super) counters: Counters,
    /// Each draws after placing a card.
    pub(super) draw: bool,
}

keys! {
    PlacementRules:
    Layout(layout),
    Size(size),
    Wrap(wrap) => WRAP,
    Place(place) => PLACE,
    Strong(strong) => STRONG,
    Trumps(trumps) => TRUMPS,
    Takes(takes) => TAKES,
    Matches(matches) => MATCHES,
    Chain(chain) => CHAIN,
    Backfire(backfire) => BACKFIRE,
    Counters(counters),
    Draw(draw) => DRAW,
}

/// Where a card may go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Place {
    /// Beside a card that is already down.
    #[default]
    Beside,
    Anywhere,
    /// Beside the last card laid, if there is room.
    BesideLast,
}

/// Which sides of a card are strong. A strong side is above any that is not, whatever the ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Strong {
    /// A club's top, a diamond's right, a heart's bottom and a spade's left.
    Compass,
    /// A red card's left and right, and a black card's other sides.
    Colour,
    /// Its two ends, and it may be laid sideways.
    Ends,
}

/// Which neighbours a card overpowers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Takes {
    /// Those that are weaker.
    #[default]
    Higher,
    /// Those of a higher rank.
    Lower,
    /// Those that are lower by three ranks at most.
    Near,
    /// Those that are lower or of its own suit.
    Suit,
}

/// What claiming a card does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Counters {
    /// It adds your counter or, if that is there already, captures the others.
    #[default]
    Share,
    /// Your counter takes the place of any other.
    Replace,
}

impl PlacementRules {
    #[inline]
    pub(super) fn grid(&self) -> Grid {
        let size = if self.layout == Layout::Hexagon { 5 } else { self.size.unwrap_or(4) };
        Grid { layout: self.layout, size, wraps: self.wrap }
    }
}
