//! The counts that belong to one family.
//!
//! The score is read before its family is asked, so here such a count is only a word and perhaps some cards. The family
//! declares its own with [`own_counts`], which gives it an enum to match on.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, DeserializeSeed, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Among, Checked, Count, Flaw, Line, Rules, Section, Which};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OwnCount {
    pub(crate) word: String,
    pub(crate) cards: Option<Which>,
}

/// A count as its family declares it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CountWord {
    pub(crate) word: &'static str,
    #[cfg_attr(not(test), expect(dead_code, reason = "it is for the schema, which the tests derive"))]
    pub(crate) meaning: &'static str,
    /// Whether it is of cards, and so must say which.
    pub(crate) of_cards: bool,
}

/// Declares a family's own counts, as `Name = "word"`, with `of cards` after each that must say which.
macro_rules! own_counts {
    ($(#[doc = $meaning:literal] $name:ident = $word:literal $(of $cards:ident)?),+ $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum Own {
            $(#[doc = $meaning] $name),+
        }

        pub(super) const COUNTS: &[$crate::rules::CountWord] = &[$($crate::rules::CountWord {
            word: $word,
            meaning: $meaning,
            of_cards: !stringify!($($cards)?).is_empty(),
        }),+];

        impl Own {
            /// The count that a line of a checked game names.
            pub(super) fn of(count: &$crate::rules::OwnCount) -> Self {
                match count.word.as_str() {
                    $($word => Self::$name,)+
                    word => unreachable!("`{word}` is refused when a game is checked"),
                }
            }
        }
    };
}
pub(crate) use own_counts;

impl Line {
    /// The count of its family's that it uses, for itself or for the cards among which it looks.
    fn own_count(&self) -> Option<&OwnCount> {
        match (&self.count, &self.among) {
            (Some(Count::Own(own)), _) | (_, Some(Among::Own(own))) => Some(own),
            _ => None,
        }
    }
}

impl Rules {
    pub(crate) fn own_counts(&self) -> impl Iterator<Item = &OwnCount> {
        self.score.iter().filter_map(Line::own_count)
    }

    /// Refuses a count that is not among a family's `own`. `others` are those of every family.
    pub(crate) fn check_own_counts(&self, family: &'static str, own: &[CountWord], others: &[&[CountWord]]) -> Checked {
        Section::Score.check(self.score.len(), &|index| {
            let Some(OwnCount { word, cards }) = self.score[index].own_count() else { return Ok(()) };
            match own.iter().find(|known| known.word == word) {
                Some(known) if known.of_cards == cards.is_some() => Ok(()),
                Some(known) if known.of_cards => Err(Flaw::CardsWanted(known.word)),
                _ if self.score[index].among.is_some() => Err(Flaw::UnknownCards(
                    word.clone(),
                    own.iter().filter(|it| it.of_cards).map(|it| it.word).collect(),
                )),
                Some(known) => Err(Flaw::CardsUnwanted(known.word)),
                None if others.concat().iter().any(|other| other.word == word) => {
                    Err(Flaw::Meaningless { word: word.clone(), family })
                }
                None => {
                    let known = Count::shared_words().iter().copied().chain(own.iter().map(|known| known.word));
                    Err(Flaw::UnknownCount(word.clone(), known.collect()))
                }
            }
        })
    }
}

impl Count {
    /// The words of the counts that are not any family's own, as serde lists them when it is given none of them.
    pub(crate) fn shared_words() -> &'static [&'static str] {
        Self::deserialize("".into_deserializer()).err().map_or(&[], |Expected(words)| words)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("expected one of {0:?}")]
struct Expected(&'static [&'static str]);

impl de::Error for Expected {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self(&[])
    }

    fn unknown_variant(_: &str, words: &'static [&'static str]) -> Self {
        Self(words)
    }
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Own(OwnCount { word, cards: None }) => serializer.serialize_str(word),
            Self::Own(OwnCount { word, cards }) => serializer.collect_map([(word, cards)]),
            shared => Self::serialize(shared, serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Count {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyCount)
    }
}

struct AnyCount;

impl<'de> Visitor<'de> for AnyCount {
    type Value = Count;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("one count, such as `tricks` or {\"held\": \"any\"}")
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<Count, E> {
        if Count::shared_words().contains(&word) {
            Count::deserialize(word.into_deserializer())
        } else {
            Ok(Count::Own(OwnCount { word: word.into(), cards: None }))
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Count, A::Error> {
        let not_one = || de::Error::invalid_value(de::Unexpected::Map, &self);
        let word: String = entries.next_key()?.ok_or_else(not_one)?;
        let count = if Count::shared_words().contains(&word.as_str()) {
            Count::deserialize(MapAccessDeserializer::new(Unread(Some(word), &mut entries)))?
        } else {
            Count::Own(OwnCount { word, cards: entries.next_value()? })
        };
        entries.next_key::<String>()?.map_or(Ok(count), |_| Err(not_one()))
    }
}

/// An entry whose key has been read, and is put back.
struct Unread<A>(Option<String>, A);

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Unread<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, A::Error> {
        self.0.take().map(|key| seed.deserialize(key.into_deserializer())).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.1.next_value_seed(seed)
    }
}
