//! What a line of the score counts.

use serde::{Deserialize, Serialize};

use super::{Checked, Feature, Features, Needy, OwnCount, Rules, Which, ensure};
use crate::cards::{Deck, Ranking};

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
    /// Cards in the player's so many longest suits, less all their others.
    BestSuits(u8),
    /// Cards in the player's second-longest suit.
    SecondSuit,
    /// Cards in the suits of which the player has no more than so many.
    SuitsUpTo(u8),
    /// Cards in the suits of which the player has an even number, less all their others.
    EvenSuits,
    /// Cards in the suits of which somebody else has more.
    Outnumbered,
    /// Cards beyond the number that the player on the left has, suit by suit.
    BeyondLeft,
    /// Cards, less so many for each suit of which the player has any.
    Ventures(u8),
    /// Cards that are not of some kind, less two for each that is.
    Poison(Which),
    /// The longest sequence of ranks, in any suits.
    Straight,
    /// Ranks of which the player has exactly one, less those of which they have more.
    LoneRanks,
    /// Ranks of which the player has exactly two, less those of which they have more.
    ExactPairs,
    /// Cards of the ranks that nobody else has.
    SoleRanks,
    /// Cards that are next to no other of the player's in their suit, less those that are.
    Spaced,
    /// Cards in the suits of which the player has the lowest card that anybody has.
    Keyed,
    /// The numbers of the player's lowest card in each suit, added up.
    LowestCards,
    /// For each card left in hand, the cards of its suit.
    Backed,
    /// How many more cards the player has of one kind than of another, whichever it is.
    Difference(Box<[Which; 2]>),
    /// Cards of two kinds that can be paired off, less those that are left over.
    Balance(Box<[Which; 2]>),
    /// The values of the most valuable card in each suit, added up.
    BestCards,
    /// Tricks beyond the side's forecasts.
    Overtricks,
    /// Players of the side who forecast no tricks, and took none.
    Nils,
    /// Those who forecast none, and took some.
    BrokenNils,
    /// The deal's score so far, or 0 if it is below that.
    Score,
    /// Something that only one family has.
    #[serde(skip)]
    Own(OwnCount),
}

impl Needy for Count {
    fn needs(&self) -> Features {
        match self {
            Self::Held(_) | Self::Buried(_) | Self::Showed | Self::Score | Self::Own(_) => &[],
            Self::Overtricks | Self::Nils | Self::BrokenNils => &[Feature::Forecasts, Feature::EvenTricks],
            Self::Tricks => &[Feature::Tricks],
            Self::Captured(_)
            | Self::Product(_)
            | Self::Majorities
            | Self::Sets(_)
            | Self::LongestRun
            | Self::ShortestSuit
            | Self::BestSuits(_)
            | Self::SecondSuit
            | Self::SuitsUpTo(_)
            | Self::EvenSuits
            | Self::Outnumbered
            | Self::ExactPairs
            | Self::SoleRanks
            | Self::Spaced
            | Self::Keyed
            | Self::BeyondLeft
            | Self::Ventures(_)
            | Self::Poison(_)
            | Self::Straight
            | Self::LoneRanks
            | Self::LowestCards
            | Self::Backed
            | Self::Difference(_)
            | Self::BestCards
            | Self::Balance(_) => &[Feature::Captures],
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
        matches!(self, Self::Held(_) | Self::KeptSuit | Self::Backed)
    }

    /// Whether it counts tricks, or the cards in them.
    pub(crate) fn is_of_captures(&self) -> bool {
        self.needs().iter().any(|need| matches!(need, Feature::Captures | Feature::Tricks))
    }

    pub(crate) fn can_be_negative(&self) -> bool {
        matches!(
            self,
            Self::BestSuits(_)
                | Self::EvenSuits
                | Self::LoneRanks
                | Self::ExactPairs
                | Self::Spaced
                | Self::Balance(_)
                | Self::Ventures(_)
                | Self::Poison(_)
        )
    }

    /// Whether it sets the tricks that were taken against those that were forecast.
    pub(crate) fn is_of_forecasts(&self) -> bool {
        matches!(self, Self::Overtricks | Self::Nils | Self::BrokenNils)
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
            Self::Captured(cards)
            | Self::Held(cards)
            | Self::Buried(cards)
            | Self::Finish(cards)
            | Self::Poison(cards) => std::slice::from_ref(cards),
            Self::Product(pair) | Self::Difference(pair) | Self::Balance(pair) => pair.as_slice(),
            Self::Own(own) => own.cards.as_slice(),
            _ => &[],
        }
    }
}

impl Rules {
    /// Whether any line of the score counts tricks.
    pub(crate) fn counts_tricks(&self) -> bool {
        self.counts().any(|count| *count == Count::Tricks || count.is_of_forecasts())
            || self.rewards().any(|it| it.needs().contains(&Feature::Tricks))
    }

    pub(super) fn check_count(&self, count: &Count) -> Checked {
        match count {
            Count::Sets(size) => ensure((2..=4).contains(size), "a set is of 2 to 4 cards"),
            Count::Showed => ensure(self.shows_a_card(), "no card may be shown"),
            Count::Reserve => ensure(self.deal.reserve > 0, "there is no reserve"),
            Count::Widow => ensure(self.has_widow(), "there is no widow"),
            Count::Buried(_) => ensure(self.buried_cards() > 0, "nobody buries"),
            Count::KeptSuit | Count::Backed | Count::BeyondLeft => {
                ensure(self.scores_alone(), "partners cannot pool this count")
            }
            Count::BestSuits(suits) => ensure((1..=3).contains(suits), "1 to 3 suits may be the best"),
            Count::SuitsUpTo(cards) | Count::Ventures(cards) => {
                ensure((1..=9).contains(cards), "a suit's limit or cost is from 1 to 9")
            }
            Count::LowestCards => {
                ensure(self.pack.ranking == Ranking::AceLow, "the lowest card needs ranks that are `ace-low`")
            }
            Count::Difference(pair) | Count::Balance(pair) => {
                let deck = Deck::new(&self.pack);
                let is_in = |cards: &Which, face| cards.iter().any(|class| class.includes(face) != Some(false));
                let both = deck.matching(|face| pair.iter().all(|cards| is_in(cards, face)));
                ensure(both.is_empty(), "the two kinds must be fixed, and have no card in common")
            }
            _ => Ok(()),
        }
    }
}
