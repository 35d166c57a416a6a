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
    /// How cards are captured in the course of play.
    pub(super) spoils: Option<Spoils>,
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
    Spoils(spoils) => SPOILS,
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
    /// Captures the pile, and starts another.
    CapturePile,
    /// Puts a card from their hand among their captures.
    Bank,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Spoils {
    /// A player captures the card that they cover.
    Covered,
    /// Whoever changes the suit captures the pile.
    Change,
    /// A card that fits may be captured instead of played, at the price of drawing another.
    Bank,
    /// There is a pile for each player, who captures whatever anybody plays on it.
    OwnPiles,
    /// A card that is covered is captured by whoever played it.
    Fallen,
    /// Whoever plays a fourth card on a pile captures the three under it.
    Fourth,
}

impl MatchingRules {
    /// How many piles are started with a card from the stock.
    pub(super) fn starters(&self) -> usize {
        let is_started = self.has_stock() && self.total.is_none() && !self.has_own_piles();
        if is_started { self.pile_count(0) } else { 0 }
    }

    pub(super) fn pile_count(&self, seats: usize) -> usize {
        if self.has_own_piles() { seats } else { self.piles.map_or(1, usize::from) }
    }

    pub(super) fn has_own_piles(&self) -> bool {
        self.spoils == Some(Spoils::OwnPiles)
    }

    pub(super) fn has_one_pile(&self) -> bool {
        self.piles.is_none() && !self.has_own_piles()
    }

    pub(super) fn captures(&self) -> bool {
        self.spoils.is_some() || matches!(self.stuck, Stuck::CapturePile | Stuck::Bank)
    }

    pub(super) fn has_stock(&self) -> bool {
        self.bluff.is_none() && matches!(self.stuck, Stuck::Draw | Stuck::DrawOn)
    }
}
