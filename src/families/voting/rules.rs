//! The `play` section of a voting game.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::rules::{Class, keys};
use crate::table::Grid;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct VotingRules {
    /// The rows of the grid, and the cards in each, if not 4.
    pub(super) size: Option<u8>,
    /// What a card in hand stands for. The first entry that fits it counts, and the last is for `any`.
    pub(super) aims: IndexMap<Class, Aim>,
    pub(super) second: Second,
    pub(super) third: Third,
    /// Votes count 1, 2 and 3 in the three ballots.
    pub(super) rising: bool,
    /// Votes are cast aloud, in turn.
    pub(super) open: bool,
    pub(super) wins: Wins,
    /// An elected card marks its neighbours of the same colour too.
    pub(super) spread: bool,
    /// A marked card may be voted for, and is unmarked if elected.
    pub(super) toggles: bool,
    pub(super) order: TurnOrder,
    /// Ties for the order of turns go by lot, and not from the dealer's left.
    pub(super) lots: bool,
    /// Cards that meet an aim stay marked until everybody has had their turn.
    pub(super) lasting: bool,
    /// Cards that meet an aim are captured, and replaced from the stock.
    pub(super) replace: bool,
    /// A player who meets no aim may change one for a card from the stock.
    pub(super) exchange: bool,
    /// The deal ends as soon as somebody has met so many aims.
    pub(super) goal: Option<u8>,
    /// It ends after so many elections at the latest.
    pub(super) elections: u8,
}

keys! {
    VotingRules:
    Size(size),
    Aims(aims),
    Second(second) => SECOND,
    Third(third) => THIRD,
    Rising(rising) => RISING,
    Open(open) => OPEN,
    Wins(wins) => WINS,
    Spread(spread) => SPREAD,
    Toggles(toggles) => TOGGLES,
    Order(order) => ORDER,
    Lots(lots),
    Lasting(lasting) => LASTING,
    Replace(replace) => REPLACE,
    Exchange(exchange) => EXCHANGE,
    Goal(goal),
    Elections(elections),
}

/// So many marked cards, of some kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Aim {
    /// Next to each other in one row or column.
    Line(u8),
    /// Joined side to side, in any shape.
    Touching(u8),
    /// Of the colour of the card in hand.
    Colour(u8),
    /// Of its suit.
    Suit(u8),
    /// All of different suits.
    Suits(u8),
    /// All of one rank.
    Rank(u8),
}

/// What may be voted for in the second ballot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Second {
    /// A card that has a vote, but not the one that you voted for.
    #[default]
    Other,
    /// A card that has a vote, and is not leading.
    Trailing,
    /// A neighbour of a card that has a vote.
    Beside,
}

/// What may be voted for in the third.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Third {
    #[default]
    Leading,
    /// Any card that has a vote.
    Voted,
    /// Any card that has a vote, which loses one.
    Against,
    /// There are only two ballots.
    None,
}

/// Which cards are elected, of those that have been voted for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Wins {
    #[default]
    Most,
    /// Those next below the highest total; the highest, if all are level.
    Second,
    /// The highest, if it is alone.
    Sole,
    Fewest,
}

/// Who has the first turn after an election.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum TurnOrder {
    /// Whoever cast most votes for cards that were not elected.
    #[default]
    Losing,
    /// Whoever cast fewest.
    Winning,
}

impl Aim {
    pub(super) fn cards(self) -> u32 {
        let (Self::Line(cards)
        | Self::Touching(cards)
        | Self::Colour(cards)
        | Self::Suit(cards)
        | Self::Suits(cards)
        | Self::Rank(cards)) = self;
        cards.into()
    }
}

impl VotingRules {
    pub(super) fn grid(&self) -> Grid {
        Grid::square(self.size.unwrap_or(4))
    }

    pub(super) fn ballots(&self) -> usize {
        if self.third == Third::None { 2 } else { 3 }
    }
}
