//! Which cards: the noun phrases of the vocabulary.

use std::fmt;
use std::str::FromStr;

use super::{Checked, Effect, Feature, Features, Flaw, Needy, OneOrMany, Rules, ensure};
use crate::cards::{Deck, Face, PackKind, Rank, Suit, serde_as_text};
use crate::error::require;
use crate::plain::has_repeats;

const MOST_TOP_TRUMPS: usize = 14;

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
    /// The highest and the lowest card of the trump suit that was played in the deal.
    HighTrump,
    LowTrump,
    /// The card of a rank in the trump suit.
    OfTrumps(Rank),
    /// The card of a rank in the other suit of the trump suit's colour.
    OfColour(Rank),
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
    pub(crate) const WORDS: [(Self, &str); 17] = [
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
        (Self::HighTrump, "high-trump"),
        (Self::LowTrump, "low-trump"),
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

    /// Whether it is one card, which the trump suit settles.
    pub(crate) fn goes_by_trumps(self) -> bool {
        matches!(self, Self::OfTrumps(_) | Self::OfColour(_))
    }

    /// Whether it is not known until the play is over.
    pub(crate) fn waits_for_the_end(self) -> bool {
        matches!(self, Self::HighTrump | Self::LowTrump)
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
            Self::OfTrumps(rank) => write!(f, "trump-{rank}"),
            Self::OfColour(rank) => write!(f, "colour-{rank}"),
            _ => Self::WORDS.iter().filter(|(class, _)| class == self).try_for_each(|(_, word)| f.write_str(word)),
        }
    }
}

fn suit_in_another_pack(name: &str) -> Option<Suit> {
    Some(match name.to_lowercase().as_str() {
        "acorns" | "batons" | "wands" => Suit::Clubs,
        "bells" | "coins" | "pentacles" => Suit::Diamonds,
        "cups" => Suit::Hearts,
        "leaves" | "swords" => Suit::Spades,
        _ => return None,
    })
}

impl FromStr for Class {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let word = Self::WORDS.iter().find(|(_, word)| word.eq_ignore_ascii_case(text));
        let rank_after = |head: &str| text.to_lowercase().strip_prefix(head)?.parse().ok();
        word.map(|&(class, _)| class)
.or_else(|| rank_after("trump-").map(Self::OfTrumps)).or_else(|| rank_after("colour-").map(Self::OfColour))
            .or_else(|| text.parse().ok().map(Self::Suit))
            .or_else(|| suit_in_another_pack(text).map(Self::Suit))
            .or_else(|| text.parse().ok().map(Self::Rank))
            .or_else(|| text.parse().ok().map(Self::Card))
            .ok_or_else(|| {
                let words = Self::WORDS.map(|(_, word)| word).join(", ");
                format!("`{text}` names no cards: write a suit (hearts), a rank (7), a card (6D, trump-J, colour-J) or one of {words}")
            })
    }
}
serde_as_text!(Class, "anyOf": [
    {"enum": Class::WORDS.map(|(_, word)| word)},
    {"enum": Suit::ALL},
    {"pattern": "^(([2-9AJNQK]|10)[CDHS]?|[0-9]{1,2}[MT]|RJ|BJ|(trump|colour)-([2-9AJNQK]|10))$"},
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
            Self::Trumps | Self::TopTrump | Self::OfTrumps(_) | Self::OfColour(_) => &[Feature::Trumps],
            Self::HighTrump | Self::LowTrump => &[Feature::Trumps],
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

    pub(super) fn check_top_trumps(&self) -> Checked {
        let is_one_card = |class: &Class| class.goes_by_trumps() || matches!(class, Class::Card(Face::Plain(..)));
        ensure(self.top_trumps.iter().all(is_one_card), "list single suited cards, such as JC, trump-J and colour-J")?;
        ensure(
            self.top_trumps.len() <= MOST_TOP_TRUMPS && !has_repeats(&self.top_trumps),
            "list at most 14 cards, each once",
        )?;
        ensure(self.top_trumps.is_empty() || self.pack.kind != PackKind::Tarot, "a tarot pack has its majors")
    }

    /// Refuses a class of cards that this game lacks.
    pub(crate) fn check_class(&self, class: Class) -> Checked {
        let (exists, lack) = match class {
            Class::Red | Class::Black => (self.pack.kind.has_colours(), "this pack's suits have no colours"),
            Class::OfColour(_) if !self.pack.kind.has_colours() => (false, "this pack's suits have no colours"),
            Class::OfTrumps(rank) | Class::OfColour(rank) => {
                (self.pack.ranks().contains(&rank), "the pack has no such card")
            }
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
