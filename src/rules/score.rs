//! The score: lines that each count something, test it and pay for it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{OneOrMany, Which};
use crate::is_default;

/// One line of the score. Lines are taken in order, each for all players at once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Line {
    /// Left out where the tests and rewards need no count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) count: Option<Count>,
    /// Add up the cards' values in place of counting them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) by_value: bool,
    /// The line pays those who pass all of these.
    #[serde(rename = "if", default, skip_serializing_if = "is_default")]
    pub(crate) tests: OneOrMany<Test>,
    pub(crate) then: OneOrMany<Reward>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Count {
    Tricks,
    /// 1 for whoever took it.
    FirstTrick,
    LastTrick,
    /// The most tricks taken one after another.
    Streak,
    Captured(Which),
    /// Cards still in hand at the end.
    Held(Which),
    Buried(Which),
    /// Captured cards of one kind, times captured cards of another.
    Product(Box<[Which; 2]>),
    /// Suits of which the player captured more than anyone else.
    Majorities,
    /// Ranks of which at least so many were captured.
    Sets(u8),
    /// The longest run of captured cards in one suit.
    LongestRun,
    /// Captured cards in the suit of which the player captured fewest.
    ShortestSuit,
    /// Captured cards of the suit of the card kept in hand.
    KeptSuit,
    /// 1 for whoever showed the special card.
    Showed,
    /// Cards that the player has on the table in melds.
    Melded(Which),
    /// Cards in the play with which the player went out.
    Finish(Which),
    /// Players who finished behind this one: out later, or left with more cards.
    Beaten,
    /// The player's reserve cards that are still on the table.
    Reserve,
    /// Cards still in the widow.
    Widow,
    /// Cards in the grid that bear the player's counter.
    Marked(Which),
    /// Other players' counters that the player has captured.
    Counters,
    /// The most cards with the player's counter that are joined side to side.
    LargestGroup,
    /// Rows in which the player has more counters than anybody else.
    Rows,
    /// Cards that the player has shown as aims that were met.
    Met(Which),
    /// Votes for cards that were not elected.
    LostVotes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Test {
    /// The most, alone or tied, and at least one.
    Most,
    /// More than anyone else.
    SoleMost,
    /// The fewest, alone or tied, even if that is none.
    Fewest,
    /// The most among those who do not have the most, and at least one.
    Second,
    /// All that anybody has, and at least one.
    All,
    AllOrNone,
    Exactly(u8),
    AtLeast(u8),
    AtMost(u8),
    Odd,
    /// An even number, and not none.
    Even,
    /// The same as some other player.
    Matched,
    /// The same as no other player.
    Unmatched,
    AsForecast,
    OverForecast,
    UnderForecast,
    /// The forecast was made unseen.
    Blind,
    /// The deal was voted low.
    LowDeal,
    /// The player was the first to go out, or knocked.
    Out,
    /// One fewer than this number of players finished ahead.
    Place(u8),
    /// Everybody else finished ahead.
    Last,
    /// Somebody else knocked, with a count above 0 and no lower than this player's.
    Undercut,
    /// The special card was shown, by anybody.
    CardShown,
    /// The player made the deal's first play.
    Started,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Reward {
    /// So much for each thing counted.
    Each(i8),
    /// 1 for each thing counted above this number.
    Over(u8),
    /// So much for each trick by which the forecast missed.
    EachOff(i8),
    Points(i8),
    /// The other players' counts, added up.
    Collect,
    /// The amounts by which other players' counts exceed this one's, added up.
    Margin,
    /// Multiplies the deal's score so far.
    Times(i8),
    /// Wipes out the deal's score so far.
    Nothing,
    /// Every other player scores this.
    Others(i8),
    /// The player on the right scores this for each thing counted.
    EachToRight(i8),
    /// The soloist collects the bid from each opponent by passing the tests, or else pays it to each.
    Stake,
    /// Wins the whole game at once.
    Game,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case", expecting = "a number or `face`")]
pub(crate) enum Worth {
    /// The number on the card, an ace being 1.
    Face,
    #[serde(untagged)]
    Points(u8),
}

impl Count {
    /// Whether it counts tricks, or the cards in them.
    pub(crate) fn is_of_captures(&self) -> bool {
        use Count::{Captured, KeptSuit, LongestRun, Majorities, Product, Sets, ShortestSuit, Tricks};
        matches!(self, Tricks | Captured(_) | Product(_) | Majorities | Sets(_) | LongestRun | ShortestSuit | KeptSuit)
    }

    pub(crate) fn cards(&self) -> &[Which] {
        match self {
            Self::Captured(cards)
            | Self::Held(cards)
            | Self::Buried(cards)
            | Self::Melded(cards)
            | Self::Marked(cards)
            | Self::Met(cards)
            | Self::Finish(cards) => std::slice::from_ref(cards),
            Self::Product(pair) => pair.as_slice(),
            _ => &[],
        }
    }
}

impl Test {
    pub(crate) fn needs_forecast(self) -> bool {
        matches!(self, Self::AsForecast | Self::OverForecast | Self::UnderForecast)
    }

    pub(crate) fn needs_count(self) -> bool {
        !matches!(
            self,
            Self::Blind | Self::LowDeal | Self::Out | Self::Place(_) | Self::Last | Self::CardShown | Self::Started
        )
    }
}

impl Reward {
    pub(crate) fn needs_count(self) -> bool {
        matches!(
            self,
            Self::Each(_) | Self::Over(_) | Self::EachOff(_) | Self::EachToRight(_) | Self::Collect | Self::Margin
        )
    }
}

impl Line {
    /// Whether the line is meant to be rare: a prize for taking everything, for forecasting unseen, or for a
    /// knock that is perfect or is beaten.
    pub(crate) fn is_jackpot(&self) -> bool {
        let perfect = self.tests.contains(&Test::Out) && self.tests.contains(&Test::Exactly(0));
        perfect
            || self.tests.iter().any(|test| matches!(test, Test::All | Test::Blind | Test::Undercut))
            || self.then.contains(&Reward::Game)
    }
}
