//! Which cards: the noun phrases of the vocabulary.

use std::fmt;
use std::str::FromStr;

use super::{Checked, Effect, Feature, Features, Flaw, Needy, OneOrMany, Rules};
use crate::cards::{Deck, Face, Rank, Suit, serde_as_text};
use crate::error::require;

/// The cards that belong to any of some classes.
pub(crate) type Which = OneOrMany<Class>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Class {
    Suit(Suit),
    Rank(Rank),
    Card(Face),
    Any,
    Courts,
    /// The 2s to 10s.
    Numbers,
    Red,
    Black,
    Jokers,
    Trumps,
    /// The highest card of the trump suit.
    TopTrump,
    /// The rank of the card turned up for the deal.
    TurnedRank,
    /// The suit that a player named before play.
    NamedSuit,
    /// The suit that is the player's own, by a card that they buried or by some other rule.
    OwnSuit,
    /// The suits that the player in question has forsworn in the deal.
    Forsworn,
    /// The special card, if its holder showed it.
    Shown,
    /// The lowest rank in the first deal, and one higher in each deal after.
    DealRank,
    /// The rank whose number is that of the points that the player in question still needs.
    NeededRank,
}

impl Class {
    pub(crate) const WORDS: [(Self, &str); 15] = [
        (Self::Any, "any"),
        (Self::Courts, "courts"),
        (Self::Numbers, "numbers"),
        (Self::Red, "red"),
        (Self::Black, "black"),
        (Self::Jokers, "jokers"),
        (Self::Trumps, "trumps"),
        (Self::TopTrump, "top-trump"),
        (Self::TurnedRank, "turned-rank"),
        (Self::NamedSuit, "named-suit"),
        (Self::OwnSuit, "own-suit"),
        (Self::Shown, "shown"),
        (Self::DealRank, "deal-rank"),
        (Self::NeededRank, "needed-rank"),
        (Self::Forsworn, "forsworn"),
    ];

    /// Whether a face belongs to the class; `None` if that depends on the deal.
    pub(crate) fn includes(self, face: Face) -> Option<bool> {
        let pips = face.rank().map(Rank::pips);
        Some(match self {
            Self::Suit(suit) => face.suit() == Some(suit),
            Self::Rank(rank) => face.rank() == Some(rank),
            Self::Card(card) => face == card,
            Self::Any => true,
            Self::Courts => pips == Some(None),
            Self::Numbers => matches!(pips, Some(Some(2..))),
            Self::Red => matches!(face, Face::Plain(suit, _) if suit.is_red()),
            Self::Black => matches!(face, Face::Plain(suit, _) if !suit.is_red()),
            Self::Jokers => face.suit().is_none(),
            _ => return None,
        })
    }

    /// Whether its cards are not the same for every player.
    pub(crate) fn is_personal(self) -> bool {
        matches!(self, Self::OwnSuit | Self::Forsworn)
    }

    /// Whether the class's cards change from deal to deal.
    pub(crate) fn varies(self) -> bool {
        self.includes(Face::RedJoker).is_none()
    }
}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Suit(suit) => suit.fmt(f),
            Self::Rank(rank) => rank.fmt(f),
            Self::Card(face) => face.fmt(f),
            _ => Self::WORDS.iter().filter(|(class, _)| class == self).try_for_each(|(_, word)| f.write_str(word)),
        }
    }
}

impl FromStr for Class {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let word = Self::WORDS.iter().find(|(_, word)| word.eq_ignore_ascii_case(text));
        word.map(|&(class, _)| class)
            .or_else(|| text.parse().ok().map(Self::Suit))
            .or_else(|| text.parse().ok().map(Self::Rank))
            .or_else(|| text.parse().ok().map(Self::Card))
            .ok_or_else(|| {
                let words = Self::WORDS.map(|(_, word)| word).join(", ");
                format!("`{text}` names no cards: write a suit (hearts), a rank (7), a card (6D) or one of {words}")
            })
    }
}
serde_as_text!(Class, "anyOf": [
    {"enum": Class::WORDS.map(|(_, word)| word)},
    {"enum": Suit::ALL},
    {"pattern": "^(([2-9AJNQK]|10)[CDHS]?|[0-9]{1,2}[MT]|RJ|BJ)$"},
]);

impl Needy for Class {
    fn needs(&self) -> Features {
        match self {
            Self::Suit(_)
            | Self::Rank(_)
            | Self::Card(_)
            | Self::Any
            | Self::Courts
            | Self::Numbers
            | Self::Red
            | Self::Black
            | Self::Jokers => &[],
            Self::NamedSuit | Self::OwnSuit | Self::Shown | Self::DealRank => &[],
            Self::Trumps | Self::TopTrump => &[Feature::Trumps],
            Self::TurnedRank => &[Feature::TurnUp],
            Self::NeededRank => &[Feature::GoingOut],
            Self::Forsworn => &[Feature::EvenTricks],
        }
    }
}

impl Rules {
    /// Whether any rule speaks of the rank of a turned card.
    pub(crate) fn needs_turned_rank(&self) -> bool {
        self.classes().contains(&Class::TurnedRank)
    }

    /// Refuses a class of cards that this game lacks.
    pub(crate) fn check_class(&self, class: Class) -> Checked {
        let (exists, lack) = match class {
            Class::Red | Class::Black => (self.pack.kind.has_colours(), "this pack's suits have no colours"),
            Class::NamedSuit => (self.names_a_suit(), "nobody names a suit"),
            Class::OwnSuit => (
                self.has_own_suits(),
                "that needs players who score alone, and one buried card or another rule to give each a suit",
            ),
            Class::Forsworn => (self.has_effect(&Effect::Forswear), "nobody forswears a suit"),
            Class::NeededRank => (self.has_small_target(), "that needs a target of 10 at most, and fixed gains only"),
            Class::Shown => (self.shows_a_card(), "no card may be shown"),
            _ => (
                class.varies() || !Deck::new(&self.pack).matching(|face| class.includes(face) == Some(true)).is_empty(),
                "the pack has no such card",
            ),
        };
        require(exists, Flaw::NoSuchCards(class, lack))
    }
}
