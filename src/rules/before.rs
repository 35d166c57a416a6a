//! What happens between the deal and the first play.

use serde::{Deserialize, Serialize};

use super::{Feature, Features, Needy, OneOrMany, Role, Rules, Which};
use crate::cards::Rank;
use crate::plain::is_default;

/// One step before play. Where all take part, they go in turn from the dealer's left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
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
    /// Rising bids, up to `top`, for the right to be the soloist.
    Auction {
        top: u8,
        /// The lowest bid, if not 1.
        #[serde(skip_serializing_if = "Option::is_none")]
        least: Option<u8>,
        /// Each player speaks only once.
        #[serde(default, skip_serializing_if = "is_default")]
        once: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        all_pass: AllPass,
    },
    /// Each in turn may accept the turned card's suit as trumps or, if nobody does, name another. Whoever does is the maker.
    OrderUp {
        #[serde(default, skip_serializing_if = "is_default")]
        all_pass: AllPass,
    },
    /// The maker may play without their partner.
    GoAlone,
    /// The soloist picks up the widow and puts as many cards out of play.
    ExchangeWidow,
    /// The same, but the cards put out count as captured by the soloist.
    CaptureWidow,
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
    /// All lay a card out of play and then show it. Its suit is the own suit of the player who laid it, or of a neighbour.
    Pledge {
        #[serde(rename = "for", default, skip_serializing_if = "is_default")]
        whose: Whose,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Whose {
    #[default]
    Own,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Direction {
    Left,
    Right,
    Across,
    Nobody,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum AllPass {
    /// The deal is thrown in, and counts as played.
    #[default]
    ThrowIn,
    /// The dealer is the soloist: at the lowest bid, or by naming a suit.
    Dealer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Rob {
    /// Giving up the lowest trump for it.
    Swap,
    /// Giving up any card for it.
    Discard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Needs {
    #[default]
    All,
    /// More than half.
    Most,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Blind {
    Any,
    Nil,
}

/// What a player's buried cards stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Buried {
    /// A secret forecast: 0 for a club, 1 a diamond, 2 a heart, 3 a spade, added up.
    Forecast,
}

impl Step {
    /// Whether the last bid may not make the bids add up.
    pub(crate) fn is_hooked(&self) -> bool {
        matches!(self, Self::Forecast { hook: true, .. })
    }

    /// Whether the holder of a special card may show it.
    pub(crate) fn shows_a_card(&self) -> bool {
        matches!(self, Self::Show(_))
    }

    /// A name for each of the values of [`Self::usual_place`].
    pub(crate) const KINDS: [&str; 21] = [
        "blind",
        "draft",
        "tribute",
        "pass",
        "contribute",
        "auction",
        "order-up",
        "exchange-widow",
        "take-widow",
        "exchange",
        "name-trumps",
        "rob",
        "name-suit",
        "vote",
        "bury",
        "pledge",
        "call-partner",
        "show",
        "open",
        "forecast",
        "go-alone",
    ];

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

    /// Whether the others are not told what a player has bid.
    pub(crate) fn is_secret(&self) -> bool {
        matches!(self, Self::Forecast { secret: true, .. })
    }

    /// Whether the soloist looks at the widow in the course of the step.
    pub(crate) fn shows_widow(&self) -> bool {
        matches!(self, Self::ExchangeWidow | Self::CaptureWidow)
    }

    /// Whether cards are drawn from the stock in it.
    pub(crate) fn draws(&self) -> bool {
        matches!(self, Self::Exchange(_))
    }

    /// Where a grammar puts the step among others: the blind ones first, and forecasts once the hands are settled.
    pub(crate) fn usual_place(&self) -> u8 {
        match self {
            Self::BlindForecast(_) | Self::NameTrumps { blind: true, .. } | Self::NameSuit { blind: true, .. } => 0,
            Self::Draft => 1,
            Self::Tribute { .. } => 2,
            Self::Pass { .. } => 3,
            Self::Contribute => 4,
            Self::Auction { .. } => 5,
            Self::OrderUp { .. } => 6,
            Self::ExchangeWidow | Self::CaptureWidow => 7,
            Self::TakeWidow => 8,
            Self::Exchange(_) => 9,
            Self::NameTrumps { .. } => 10,
            Self::Rob(_) => 11,
            Self::NameSuit { .. } => 12,
            Self::Vote { .. } => 13,
            Self::Bury { .. } => 14,
            Self::Pledge { .. } => 15,
            Self::CallPartner(_) => 16,
            Self::Show(_) => 17,
            Self::Open(_) => 18,
            Self::Forecast { .. } => 19,
            Self::GoAlone => 20,
        }
    }

    /// Whether players bid or forecast in it, having seen their cards.
    pub(crate) fn is_bid(&self) -> bool {
        self.finds_maker() || self.makes_forecast()
    }

    /// The lowest bid that makes a soloist in it.
    pub(crate) fn lowest_bid(&self) -> u8 {
        if let Self::Auction { least: Some(least), .. } = self { *least } else { 1 }
    }

    pub(crate) fn is_auction(&self) -> bool {
        matches!(self, Self::Auction { .. })
    }

    /// What a player is doing in it, as a report on the game would say.
    pub(crate) fn deed(&self) -> &'static str {
        match self {
            Self::Pass { .. } => "passing on",
            Self::Draft => "keeping",
            Self::Contribute | Self::Tribute { .. } => "giving",
            Self::Exchange(_) | Self::Rob(_) => "exchanging",
            Self::Auction { .. } | Self::OrderUp { .. } => "bidding",
            Self::GoAlone => "going alone",
            Self::ExchangeWidow | Self::CaptureWidow | Self::TakeWidow => "discarding",
            Self::CallPartner(_) => "calling",
            Self::NameTrumps { .. } | Self::NameSuit { .. } => "naming",
            Self::Vote { .. } => "voting with",
            Self::BlindForecast(_) => "forecasting unseen",
            Self::Forecast { .. } => "forecasting",
            Self::Bury { .. } => "burying",
            Self::Pledge { .. } => "pledging",
            Self::Show(_) | Self::Open(_) => "showing",
        }
    }

    /// Whether a player may pass instead.
    pub(crate) fn is_optional(&self) -> bool {
        matches!(
            self,
            Self::Exchange(_)
                | Self::Auction { .. }
                | Self::Rob(_)
                | Self::BlindForecast(_)
                | Self::Show(_)
                | Self::GoAlone
        )
    }

    pub(crate) fn needs_soloist(&self) -> bool {
        match self {
            Self::NameTrumps { by, .. } | Self::NameSuit { by, .. } => *by == Role::Soloist,
            step => step.takes_widow() || matches!(step, Self::CallPartner(_) | Self::GoAlone),
        }
    }

    pub(crate) fn takes_widow(&self) -> bool {
        matches!(self, Self::ExchangeWidow | Self::CaptureWidow | Self::TakeWidow)
    }

    pub(crate) fn makes_forecast(&self) -> bool {
        matches!(self, Self::Forecast { .. } | Self::Bury { sets: Some(Buried::Forecast), .. })
    }

    /// How many cards the step can take out of a hand for good.
    pub(crate) fn removes(&self) -> usize {
        match self {
            Self::Contribute | Self::Pledge { .. } => 1,
            Self::Tribute { cards, back } => usize::from(cards.abs_diff(*back)),
            Self::Bury { cards, .. } => usize::from(*cards),
            _ => 0,
        }
    }
}

impl Needy for Step {
    fn needs(&self) -> Features {
        match self {
            Self::Pass { .. }
            | Self::Draft
            | Self::Exchange(_)
            | Self::NameSuit { .. }
            | Self::Vote { .. }
            | Self::Bury { .. }
            | Self::Pledge { .. }
            | Self::Show(_)
            | Self::Open(_) => &[],
            Self::Contribute => &[Feature::Widow],
            Self::Auction { .. } => &[Feature::Contract],
            Self::ExchangeWidow => &[Feature::Contract, Feature::Widow],
            Self::CaptureWidow => &[Feature::Contract, Feature::Widow, Feature::EvenTricks],
            Self::OrderUp { .. } => &[Feature::Contract, Feature::Trumps, Feature::TurnUp],
            Self::GoAlone => &[Feature::Contract, Feature::Partnerships, Feature::EvenTricks],
            Self::TakeWidow => &[Feature::Contract, Feature::Widow, Feature::GoingOut],
            Self::CallPartner(_) => &[Feature::Contract, Feature::Partnerships],
            Self::Tribute { .. } => &[Feature::GoingOut],
            Self::NameTrumps { .. } => &[Feature::Trumps],
            Self::Rob(_) => &[Feature::Trumps, Feature::TurnUp],
            Self::Forecast { .. } => &[Feature::Forecasts],
            Self::BlindForecast(_) => &[Feature::Forecasts, Feature::EvenTricks],
        }
    }
}

impl Rules {
    /// Whether a forecast may be made unseen.
    pub(crate) fn forecasts_blind(&self) -> bool {
        self.has_step(|step| matches!(step, Step::BlindForecast(_)))
    }

    pub(crate) fn has_auction(&self) -> bool {
        self.has_step(|step| matches!(step, Step::Auction { .. }))
    }

    pub(crate) fn calls_partner(&self) -> bool {
        self.has_step(|step| matches!(step, Step::CallPartner(_)))
    }

    pub(crate) fn has_widow(&self) -> bool {
        self.deal.widow.is_some() || self.before.contains(&Step::Contribute)
    }

    /// Whether some card may be shown before play.
    pub(crate) fn shows_a_card(&self) -> bool {
        self.has_step(Step::shows_a_card)
    }

    /// Whether a suit is named before play, for other rules to speak of.
    pub(crate) fn names_a_suit(&self) -> bool {
        self.has_step(|step| matches!(step, Step::NameSuit { .. }))
    }

    /// Whether buried cards stand for a forecast.
    pub(crate) fn buries_forecast(&self) -> bool {
        self.has_step(|step| matches!(step, Step::Bury { sets: Some(_), .. }))
    }

    /// How many cards each player buries.
    pub(crate) fn buried_cards(&self) -> u8 {
        self.before.iter().map(|step| if let Step::Bury { cards, .. } = step { *cards } else { 0 }).max().unwrap_or(0)
    }
}
