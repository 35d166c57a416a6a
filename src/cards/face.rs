//! What is printed on a card, and how rule files and logs write it.

use std::fmt;
use std::str::FromStr;

/// Stores a type as the text of its `Display` and `FromStr`. Any second part is the schema of that text.
macro_rules! serde_as_text {
    ($type:ty, $($schema:tt)+) => {
        #[cfg(test)]
        impl schemars::JsonSchema for $type {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({"type": "string", $($schema)+})
            }
        }

        serde_as_text!($type);
    };
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::reading::from_text(deserializer)
            }
        }
    };
}
pub(crate) use serde_as_text;

/// A suit, by its French name whatever the pack. A tarot's majors are a fifth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
    Majors,
}

impl Suit {
    pub(crate) const PLAIN: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];
    pub(crate) const ALL: [Self; 5] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades, Self::Majors];

    pub(crate) fn letter(self) -> char {
        ['C', 'D', 'H', 'S', 'M'][self as usize]
    }

    pub(crate) fn is_red(self) -> bool {
        matches!(self, Self::Diamonds | Self::Hearts)
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["clubs", "diamonds", "hearts", "spades", "majors"][*self as usize])
    }
}

impl FromStr for Suit {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|suit| suit.to_string().eq_ignore_ascii_case(text));
        found.ok_or_else(|| format!("`{text}` is not a suit: write clubs, diamonds, hearts, spades or majors"))
    }
}
serde_as_text!(Suit, "enum": Suit::ALL);

/// A rank, from the ace (1) to the king (14). The knight, `N`, is found only in a tarot pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Rank(u8);

impl Rank {
    pub(crate) const ACE: Self = Self(1);
    pub(crate) const TWO: Self = Self(2);
    pub(crate) const THREE: Self = Self(3);
    pub(crate) const TEN: Self = Self(10);
    pub(crate) const KNIGHT: Self = Self(12);
    pub(crate) const QUEEN: Self = Self(13);
    pub(crate) const KING: Self = Self(14);
    const NAMES: [&str; 14] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "N", "Q", "K"];

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (1..=14).map(Self)
    }

    /// The number on the card, an ace being 1. A court has none.
    pub(crate) fn pips(self) -> Option<u8> {
        (self.0 <= 10).then_some(self.0)
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[usize::from(self.0 - 1)])
    }
}

impl FromStr for Rank {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = Self::all().zip(Self::NAMES).find(|(_, name)| name.eq_ignore_ascii_case(text));
        found.map(|(rank, _)| rank).ok_or_else(|| format!("`{text}` is not a rank: write A, 2 to 10, J, N, Q or K"))
    }
}
serde_as_text!(Rank, "enum": Rank::NAMES);

/// The face of a card: `6D`, `10H`, the majors `0M` to `21M`, the jokers `RJ` and `BJ`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Face {
    Plain(Suit, Rank),
    Major(u8),
    /// A six-sided tile, by its place in the rule file's list, from 1: `5T`.
    Tile(u8),
    RedJoker,
    BlackJoker,
}

impl Face {
    pub(crate) const MAJORS: u8 = 22;

    pub(crate) fn suit(self) -> Option<Suit> {
        match self {
            Self::Plain(suit, _) => Some(suit),
            Self::Major(_) | Self::Tile(_) => Some(Suit::Majors),
            Self::RedJoker | Self::BlackJoker => None,
        }
    }

    pub(crate) fn rank(self) -> Option<Rank> {
        match self {
            Self::Plain(_, rank) => Some(rank),
            _ => None,
        }
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain(suit, rank) => write!(f, "{rank}{}", suit.letter()),
            Self::Major(number) => write!(f, "{number}M"),
            Self::Tile(number) => write!(f, "{number}T"),
            Self::RedJoker => f.write_str("RJ"),
            Self::BlackJoker => f.write_str("BJ"),
        }
    }
}

impl FromStr for Face {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let upper = text.to_ascii_uppercase();
        let plain = |suit: Suit| Some(Self::Plain(suit, upper.strip_suffix(suit.letter())?.parse().ok()?));
        let major = || upper.strip_suffix('M')?.parse().ok().filter(|&number| number < Self::MAJORS);
        let tile = || upper.strip_suffix('T')?.parse().ok().filter(|number| (1..=Self::MAJORS).contains(number));
        match upper.as_str() {
            "RJ" => Some(Self::RedJoker),
            "BJ" => Some(Self::BlackJoker),
            _ => Suit::PLAIN
                .into_iter()
                .find_map(plain)
                .or_else(|| major().map(Self::Major))
                .or_else(|| tile().map(Self::Tile)),
        }
        .ok_or_else(|| format!("`{text}` is not a card: write a rank and a suit letter, as in 6D, 10H or QS"))
    }
}
serde_as_text!(Face, "pattern": "^(([2-9AJNQK]|10)[CDHS]|[0-9]{1,2}[MT]|RJ|BJ)$");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn faces_are_read_as_they_are_written() {
        for text in ["2C", "10H", "QS", "AD", "NC", "0M", "21M", "RJ", "BJ"] {
            assert_eq!(text.to_lowercase().parse::<Face>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn near_misses_are_not_cards() {
        for text in ["", "1C", "11H", "22M", "Q", "SQ", "é", "QM"] {
            assert!(text.parse::<Face>().is_err(), "{text}");
        }
    }
}
