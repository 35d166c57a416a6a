//! The `play` section of a trick-taking game.

use serde::{Deserialize, Serialize};

use crate::cards::{Rank, Suit};
use crate::rules::keys;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct TrickRules {
    pub(super) trumps: Option<Trumps>,
    /// The cards of this rank are equal top trumps.
    pub(super) promoted: Option<Rank>,
    pub(super) jokers: Jokers,
    /// Whoever leads a joker names a suit, of which the others must play their highest.
    pub(super) joker_calls: bool,
    pub(super) winner: Winner,
    /// Cards of equal rank cancel each other.
    pub(super) cancel: bool,
    /// Of equal cards, the last played wins.
    pub(super) later_wins: bool,
    /// A card of the named suit switches off trumps for its trick.
    pub(super) spoiler: bool,
    pub(super) next_lead: NextLead,
    /// All draw from the stock after each trick.
    pub(super) draw: bool,
    /// The deal ends with so many cards left in each hand.
    pub(super) keep: u8,
    /// Who captures the cards of a trick, if not its winner.
    pub(super) spoils: Option<Spoils>,
}

keys! {
    TrickRules:
    Trumps(trumps) => TRUMPS,
    Promoted(promoted) => PROMOTED,
    Jokers(jokers),
    JokerCalls(joker_calls) => JOKER_CALLS,
    Winner(winner) => WINNER,
    Cancel(cancel) => CANCEL,
    LaterWins(later_wins) => LATER_WINS,
    Spoiler(spoiler) => SPOILER,
    NextLead(next_lead) => NEXT_LEAD,
    Draw(draw) => DRAW,
    Keep(keep),
    Spoils(spoils) => SPOILS,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(
    rename_all = "kebab-case",
    expecting = "a suit, `turned`, `last-dealt`, `under-stock`, `rotating`, `first-lead`, `hidden` or `own`"
)]
pub(super) enum Trumps {
    Turned,
    LastDealt,
    /// A card is turned and put under the stock, to be drawn last.
    UnderStock,
    /// Clubs in the first deal, then diamonds, hearts, spades and round again.
    Rotating,
    FirstLead,
    /// A card lies face down until somebody fails to follow suit.
    Hidden,
    /// A card is a trump if it is of its player's own suit.
    Own,
    #[serde(untagged)]
    Suit(Suit),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Jokers {
    /// May be played at any time, and loses.
    #[default]
    Excuse,
    /// May be played at any time, as any card.
    Wild,
    /// The highest trumps, red above black.
    Top,
    /// The lowest trumps, red above black.
    Bottom,
    /// The red is the highest trump and the black the lowest.
    Split,
}

/// Which card takes a trick. Trumps always beat other cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Winner {
    #[default]
    Highest,
    Lowest,
    /// The runner-up among the trumps and the suit led.
    Second,
    AnySuit,
    /// The highest card that is not of the suit led.
    OffSuit,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum NextLead {
    #[default]
    Winner,
    /// The player on the left of the last leader.
    Left,
    /// Whoever played the lowest card, whatever its suit.
    Lowest,
}

/// The *weakest* card is the last when trumps are put first, then the suit led, and then the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Spoils {
    /// The winner captures only the winning card.
    Own,
    /// Each of the others captures their own card.
    Losers,
    /// The winner captures the winning card, and each other card goes to its player's left.
    Left,
    /// A card that is not of the suit led stays with its player, and the winner has the rest.
    OffSuit,
    /// The weakest card's player captures them all.
    Weakest,
    /// The winner picks one, and the weakest card's player has the rest.
    Pick,
    /// The winner keeps them all, or leaves them all to the weakest card's player.
    Offer,
    /// They join a pool, from which the winner takes all those of one suit.
    Pool,
    /// Each picks one, in order of strength.
    InOrder,
    /// Each picks a card of the trick before, in order of strength.
    Prizes,
    /// The winner sets one apart, and the runner-up chooses between it and the rest.
    Divide,
    /// The winner takes one into their hand, and discards one.
    Exchange,
}

impl Jokers {
    pub(super) fn are_trumps(self) -> bool {
        !matches!(self, Self::Excuse | Self::Wild)
    }
}

impl TrickRules {
    /// Whether any cards are trumps whatever their suit.
    pub(super) fn has_extra_trumps(&self) -> bool {
        self.promoted.is_some() || self.jokers.are_trumps()
    }
}
