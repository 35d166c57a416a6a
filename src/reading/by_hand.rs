//! For types that read themselves. These keep a fault's kind and place, which `Error::custom` alone would lose.

use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::str::FromStr;

use serde::de::{DeserializeOwned, Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::read;

/// The names by which these ask the reader for what serde has no call for.
pub(super) const ONE_OR_MANY: &str = "one or many";
pub(super) const OWN_WORDS: &str = "own words";

/// The longest that a list may be, where one item can stand for it.
pub(crate) const MOST_OF_MANY: usize = 8;

/// Reads some text and parses it. The parser's complaint is the message.
pub(crate) fn from_text<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(deserializer: D) -> Result<T, D::Error> {
    struct Parsing<T>(PhantomData<T>);

    impl<T: FromStr<Err: Display>> Visitor<'_> for Parsing<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("some text")
        }

        fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
            text.parse().map_err(E::custom)
        }
    }

    deserializer.deserialize_str(Parsing(PhantomData))
}

/// Reads any JSON and makes something of it. The maker's complaint is the message.
pub(crate) fn from_value<'de, D: Deserializer<'de>, T, Why: Display>(
    deserializer: D,
    make: fn(Value) -> Result<T, Why>,
) -> Result<T, D::Error> {
    struct Making<T, Why>(fn(Value) -> Result<T, Why>);

    impl<'de, T, Why: Display> Visitor<'de> for Making<T, Why> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("any JSON")
        }

        fn visit_newtype_struct<D: Deserializer<'de>>(self, deserializer: D) -> Result<T, D::Error> {
            self.0(Value::deserialize(deserializer)?).map_err(D::Error::custom)
        }
    }

    deserializer.deserialize_newtype_struct(OWN_WORDS, Making(make))
}

/// Reads a list, or one item without its brackets.
pub(crate) fn one_or_many<'de, D: Deserializer<'de>, T: DeserializeOwned>(deserializer: D) -> Result<Vec<T>, D::Error> {
    struct Many<T>(Vec<T>);

    impl<'de, T: DeserializeOwned> Deserialize<'de> for Many<T> {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            deserializer.deserialize_newtype_struct(ONE_OR_MANY, Self(Vec::new()))
        }
    }

    impl<'de, T: DeserializeOwned> Visitor<'de> for Many<T> {
        type Value = Self;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("one item or a list")
        }

        fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
            while let Some(item) = items.next_element()? {
                self.0.push(item);
            }
            Ok(self)
        }

        /// Another deserializer does not know the name, so ours is asked.
        fn visit_newtype_struct<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self, D::Error> {
            read(&Value::deserialize(deserializer)?).map_err(D::Error::custom)
        }
    }

    Many::deserialize(deserializer).map(|many| many.0)
}
