//! What happens between the deal and the first play.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{OneOrMany, Role, Which};
use crate::cards::Rank;
use crate::is_default;

/// One step before play. Where all take part, they go in turn from the dealer's left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case", rename_all_fields = "kebab-case", deny_unknown_fields)]
pub(crate) enum Step {
    /// All pass cards at once. Several directions are taken one a deal, round and round.
    Pass { cards: u8, to: OneOrMany<Direction> },
    /// All keep one card and pass the rest left, until every card is kept.
    Draft,
    /// Each gives a card to the widow.
    Contribute,
    /// Each may discard up to so many cards and draw as many.
    Exchange(u8),
    /// Rising bids, from 1 to `top`, for the right to be the soloist.
    Auction {
        top: u8,
        #[serde(default, skip_serializing_if = "is_default")]
        all_pass: AllPass,
    },
    /// The soloist picks up the widow and puts as many cards out of play.
    ExchangeWidow,
    /// The soloist picks up the widow and keeps it all.
    TakeWidow,
    /// Whoever came last gives their best cards to whoever came first, who gives any `back`.
    Tribute { cards: u8, back: u8 },
    /// The soloist calls a card of this rank, whose holder is a secret partner.
    CallPartner(Rank),
    NameTrumps {
        by: Role,
        #[serde(default, skip_serializing_if = "is_default")]
        blind: bool,
    },
    /// Fixes the cards that other rules call `named-suit`.
    NameSuit {
        by: Role,
        #[serde(default, skip_serializing_if = "is_default")]
        blind: bool,
    },
    /// The holder of the lowest trump may take the turned card.
    Rob(Rob),
    /// All show a card at once; enough `low` cards make it a low deal.
    Vote {
        low: Which,
        #[serde(default, skip_serializing_if = "is_default")]
        needs: Needs,
    },
    /// Each may forecast before looking at their cards.
    BlindForecast(Blind),
    /// Each says how many tricks they will take or, in other families, how many players they will beat.
    Forecast {
        #[serde(default, skip_serializing_if = "is_default")]
        secret: bool,
        /// The dealer may not make the forecasts add up to the tricks.
        #[serde(default, skip_serializing_if = "is_default")]
        hook: bool,
    },
    /// Each lays cards face down, out of play.
    Bury {
        cards: u8,
        #[serde(skip_serializing_if = "Option::is_none")]
        sets: Option<Buried>,
    },
    /// Whoever holds this card may show it.
    Show(Which),
    /// Each turns so many cards face up; they stay part of the hand.
    Open(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Direction {
    Left,
    Right,
    Across,
    Nobody,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum AllPass {
    /// The deal is thrown in, and counts as played.
    #[default]
    ThrowIn,
    /// The dealer is the soloist, at a bid of 1.
    Dealer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Rob {
    /// Giving up the lowest trump for it.
    Swap,
    /// Giving up any card for it.
    Discard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Needs {
    #[default]
    All,
    /// More than half.
    Most,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Blind {
    Any,
    Nil,
}

/// What a player's buried cards stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Buried {
    /// A secret forecast: 0 for a club, 1 a diamond, 2 a heart, 3 a spade, added up.
    Forecast,
}

impl Step {
    pub(crate) fn cards(&self) -> Option<&Which> {
        match self {
            Self::Vote { low: cards, .. } | Self::Show(cards) => Some(cards),
            _ => None,
        }
    }

    /// Whether the step is taken before anybody looks at their cards.
    pub(crate) fn is_blind(&self) -> bool {
        matches!(
            self,
            Self::BlindForecast(_) | Self::NameTrumps { blind: true, .. } | Self::NameSuit { blind: true, .. }
        )
    }

    /// Whether a player may pass instead.
    pub(crate) fn is_optional(&self) -> bool {
        matches!(self, Self::Exchange(_) | Self::Auction { .. } | Self::Rob(_) | Self::BlindForecast(_) | Self::Show(_))
    }

    pub(crate) fn needs_soloist(&self) -> bool {
        match self {
            Self::NameTrumps { by, .. } | Self::NameSuit { by, .. } => *by == Role::Soloist,
            step => matches!(step, Self::ExchangeWidow | Self::TakeWidow | Self::CallPartner(_)),
        }
    }

    pub(crate) fn takes_widow(&self) -> bool {
        matches!(self, Self::ExchangeWidow | Self::TakeWidow)
    }

    pub(crate) fn makes_forecast(&self) -> bool {
        matches!(self, Self::Forecast { .. } | Self::Bury { sets: Some(Buried::Forecast), .. })
    }

    /// How many cards the step can take out of a hand for good.
    pub(crate) fn removes(&self) -> usize {
        match self {
            Self::Contribute => 1,
            Self::Tribute { cards, back } => usize::from(cards.abs_diff(*back)),
            Self::Bury { cards, .. } => usize::from(*cards),
            _ => 0,
        }
    }
}
