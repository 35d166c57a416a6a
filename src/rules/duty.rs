//! Duties: "you must ... if you can".

use serde::{Deserialize, Serialize};

use super::{Feature, Features, Needy, Which};

/// Narrows the cards that may be played. Duties apply in order, and one that would leave no card lapses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Duty {
    pub(crate) must: Must,
    #[serde(default, skip_serializing_if = "crate::plain::is_default")]
    pub(crate) on: Moment,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Must {
    FollowSuit,
    /// Follow suit or trump, so long as you could follow suit.
    FollowOrTrump,
    FollowColour,
    FollowRank,
    /// Play any suit but the one led.
    OtherSuit,
    /// Play a suit that is not yet in the trick.
    NewSuit,
    /// Play a rank that is not yet in the trick.
    NewRank,
    /// Play a card that would take the trick as it stands.
    Head,
    /// Play a higher rank than the card led, whatever the suit.
    HigherRank,
    /// Lead a suit other than the one led to the last trick.
    ChangeSuit,
    Play(Which),
    Avoid(Which),
}

/// When a duty binds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Moment {
    #[default]
    Always,
    Lead,
    FirstLead,
    FirstTrick,
    /// When you have no card of the suit led.
    Void,
    /// On a lead, until one of these cards has been played.
    LeadUntil(Which),
    /// Once drawing from the stock has stopped.
    AfterStock,
    /// In the first trick to which the shown card's suit is led.
    FirstOfSuit,
}

impl Duty {
    /// A duty to play no card, which always lapses.
    pub(crate) fn idle() -> Self {
        Self { must: Must::Play(Which::default()), on: Moment::Always }
    }

    pub(crate) fn cards(&self) -> impl Iterator<Item = &Which> {
        self.must.cards().into_iter().chain(self.on.cards())
    }
}

impl Must {
    /// Whether it sets the rank of a card against that of another, whatever their suits.
    pub(crate) fn compares_ranks(&self) -> bool {
        matches!(self, Self::FollowRank | Self::NewRank | Self::HigherRank)
    }

    pub(crate) fn cards(&self) -> Option<&Which> {
        match self {
            Self::Play(cards) | Self::Avoid(cards) => Some(cards),
            _ => None,
        }
    }
}

impl Moment {
    /// Whether the duty binds only a lead.
    pub(crate) fn is_lead(&self) -> bool {
        matches!(self, Self::Lead | Self::FirstLead | Self::LeadUntil(_))
    }

    pub(crate) fn cards(&self) -> Option<&Which> {
        match self {
            Self::LeadUntil(cards) => Some(cards),
            _ => None,
        }
    }
}

impl Needy for Must {
    fn needs(&self) -> Features {
        match self {
            Self::Play(_) | Self::Avoid(_) => &[Feature::Playing],
            Self::FollowSuit | Self::FollowRank => &[Feature::Following],
            Self::FollowOrTrump => &[Feature::Following, Feature::Trumps],
            Self::FollowColour
            | Self::OtherSuit
            | Self::NewSuit
            | Self::NewRank
            | Self::Head
            | Self::HigherRank
            | Self::ChangeSuit => &[Feature::EvenTricks],
        }
    }
}

impl Needy for Moment {
    fn needs(&self) -> Features {
        match self {
            Self::Always => &[],
            Self::Lead | Self::FirstLead | Self::LeadUntil(_) => &[Feature::Leads],
            Self::FirstTrick | Self::Void | Self::AfterStock | Self::FirstOfSuit => &[Feature::EvenTricks],
        }
    }
}
