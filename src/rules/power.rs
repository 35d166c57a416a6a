//! Powers: "when this happens, then that".

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Which;

/// In a trick game, powers act once the trick is complete, in the order that they are listed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Power {
    pub(crate) when: Event,
    pub(crate) then: Effect,
}

/// Something that happens in play. Each event has a player, to whom the effect refers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Event {
    /// In a trick, once for each such card. Elsewhere, once for a play or meld that holds any.
    Played(Which),
    Led(Which),
    /// Once for a trick that holds any such card, and for its winner.
    Captured(Which),
    /// The trick of this number, from 1, is taken.
    AfterTrick(u8),
    LastTrick,
    /// A trump takes a trick to which a plain suit was led.
    Trumped,
    /// A king or queen is led by a player who holds the other of its suit.
    Marriage,
    /// The last cards are drawn from the stock.
    StockOut,
    /// At least so many cards of one rank are played together.
    Set(u8),
    Bomb,
    /// A play only equals the one before.
    Equalled,
    Discarded(Which),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Effect {
    /// The ranking turns upside down, or back again.
    Invert,
    /// Play goes the other way round.
    Reverse,
    /// The player scores this at once.
    Score(i8),
    /// Every hand moves one seat to the left.
    RotateHands,
    /// The player changes hands with another of their choice, or passes.
    SwapHands,
    /// The suit of the card in question becomes trumps.
    SetTrumps,
    /// The player names new trumps.
    NameTrumps,
    /// The player leads to the next trick.
    TakeLead,
    /// The trick counts as so many.
    TrickCounts(u8),
    /// The trick goes round twice.
    DoubleTrick,
    /// The player takes the widow as one more trick, if it is still there.
    WinWidow,
    /// The player adds the widow to their hand, if it is still there.
    TakeWidow,
    /// The next player does.
    GiveWidow,
    /// The next player misses a turn.
    Skip,
    /// The player has another turn.
    Again,
    /// The player draws so many.
    Draw(u8),
    NextDraws(u8),
    OthersDraw(u8),
    /// The next player draws so many and misses the turn, or adds to the debt with a like card.
    Debt(u8),
    /// The player may give a card to the next, unless it is their last.
    Gift,
    /// The player may put a card under the pile, unless it is their last.
    Tuck,
    /// The pile is put out of play, and the player starts another.
    Clear,
    /// The player names the suit of the next card.
    NameSuit,
    /// The player names the rank of the next card.
    NameRank,
    /// The next card must be one of these, and need not match.
    Require(Which),
    /// The next card must rank no higher than this one, and need not match.
    NoHigher,
    NoLower,
    /// The player must cover the card with another of its suit, or draw.
    Cover,
    /// The card goes under the top card, which stays in force.
    SeeThrough,
    DoubleStake,
}

impl Effect {
    pub(crate) fn cards(&self) -> Option<&Which> {
        match self {
            Self::Require(cards) => Some(cards),
            _ => None,
        }
    }

    /// Whether the effect decides what may be played next on a pile.
    pub(crate) fn governs_next(&self) -> bool {
        use Effect::{Clear, Cover, Debt, NameRank, NameSuit, NoHigher, NoLower, Require, SeeThrough};
        matches!(self, Debt(_) | Clear | NameSuit | NameRank | Require(_) | NoHigher | NoLower | Cover | SeeThrough)
    }

    /// How many cards the effect makes somebody draw.
    pub(crate) fn draws(&self) -> Option<u8> {
        match *self {
            Self::Draw(cards) | Self::NextDraws(cards) | Self::OthersDraw(cards) | Self::Debt(cards) => Some(cards),
            _ => None,
        }
    }
}

impl Event {
    pub(crate) fn cards(&self) -> Option<&Which> {
        match self {
            Self::Played(cards) | Self::Led(cards) | Self::Captured(cards) | Self::Discarded(cards) => Some(cards),
            _ => None,
        }
    }
}
