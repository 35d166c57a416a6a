//! What a line of the score counts.

use serde::{Deserialize, Serialize};

use super::{Checked, Feature, Features, Needy, OwnCount, Rules, Which, ensure};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(remote = "Self", rename_all = "kebab-case")]
#[cfg_attr(test, schemars(rename = "Count"))]
pub(crate) enum Count {
    Tricks,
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
    /// Cards in the play with which the player went out.
    Finish(Which),
    /// Players who finished behind this one: out later, or left with more cards.
    Beaten,
    /// The player's reserve cards that are still on the table.
    Reserve,
    /// Cards still in the widow.
    Widow,
    /// Something that only one family has.
    #[serde(skip)]
    Own(OwnCount),
}

impl Needy for Count {
    fn needs(&self) -> Features {
        match self {
            Self::Held(_) | Self::Buried(_) | Self::Showed | Self::Own(_) => &[],
            Self::Tricks => &[Feature::Tricks],
            Self::Captured(_)
            | Self::Product(_)
            | Self::Majorities
            | Self::Sets(_)
            | Self::LongestRun
            | Self::ShortestSuit => &[Feature::Captures],
            Self::KeptSuit => &[Feature::Captures, Feature::EvenTricks],
            Self::Finish(_) | Self::Beaten => &[Feature::GoingOut],
            Self::Reserve => &[Feature::GoingOut, Feature::Pile],
            Self::Widow => &[Feature::GoingOut, Feature::Widow],
        }
    }
}

impl Count {
    /// Whether it looks at the cards that are left in a hand.
    pub(crate) fn reads_hand(&self) -> bool {
        matches!(self, Self::Held(_) | Self::KeptSuit)
    }

    /// Whether it counts tricks, or the cards in them.
    pub(crate) fn is_of_captures(&self) -> bool {
        self.needs().iter().any(|need| matches!(need, Feature::Captures | Feature::Tricks))
    }

    pub(crate) fn can_be_forecast(&self) -> bool {
        matches!(self, Self::Tricks | Self::Beaten)
    }

    /// Whether no further card can lower it, so that the whole pack would give the greatest.
    pub(crate) fn only_grows(&self) -> bool {
        match self {
            Self::Own(own) => own.cards.is_some(),
            _ => matches!(
                self,
                Self::Captured(_) | Self::Product(_) | Self::Sets(_) | Self::LongestRun | Self::ShortestSuit
            ),
        }
    }

    pub(crate) fn cards(&self) -> &[Which] {
        match self {
            Self::Captured(cards) | Self::Held(cards) | Self::Buried(cards) | Self::Finish(cards) => {
                std::slice::from_ref(cards)
            }
            Self::Product(pair) => pair.as_slice(),
            Self::Own(own) => own.cards.as_slice(),
            _ => &[],
        }
    }
}

impl Rules {
    /// Whether any line of the score counts tricks.
    pub(crate) fn counts_tricks(&self) -> bool {
        self.counts().any(|count| *count == Count::Tricks)
    }

    pub(super) fn check_count(&self, count: &Count) -> Checked {
        match count {
            Count::Sets(size) => ensure((2..=4).contains(size), "a set is of 2 to 4 cards"),
            Count::Showed => ensure(self.shows_a_card(), "no card may be shown"),
            Count::Reserve => ensure(self.deal.reserve > 0, "there is no reserve"),
            Count::Widow => ensure(self.has_widow(), "there is no widow"),
            Count::Buried(_) => ensure(self.buried_cards() > 0, "nobody buries"),
            Count::KeptSuit => ensure(self.scores_alone(), "partners cannot pool this count"),
            _ => Ok(()),
        }
    }
}
