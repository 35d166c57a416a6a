//! The one deserializer through which every type is read. It knows what each asks for, and so what was wanted.
//!
//! Its parts are not inlined: hundreds of types are read, and the build would be seconds longer.

use serde::de::value::StrDeserializer;
use serde::de::{DeserializeOwned, DeserializeSeed, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor};
use serde::{Deserializer, forward_to_deserialize_any};
use serde_json::Value;

use super::by_hand::{MOST_OF_MANY, ONE_OR_MANY, OWN_WORDS};
use super::misread::Mistake;
use super::{Fault, Found, Misread, Step, Wanted};

type Read<T> = Result<T, Misread>;

/// Makes a typed value of some JSON.
pub(crate) fn read<T: DeserializeOwned>(value: &Value) -> Read<T> {
    T::deserialize(Reader(value)).map_err(|misread| misread.about(value))
}

#[derive(Clone, Copy)]
struct Reader<'v>(&'v Value);

impl<'v> Reader<'v> {
    #[inline(never)]
    fn wrong(self, wanted: Wanted) -> Misread {
        Misread::from(Fault::Wrong(wanted)).about(self.0)
    }

    #[inline(never)]
    fn whole(self, least: i128, most: i128) -> Read<i128> {
        let Value::Number(number) = self.0 else { return Err(self.wrong(Wanted::WholeNumber)) };
        match (number.as_i128(), number.as_f64()) {
            (Some(whole), _) if (least..=most).contains(&whole) => Ok(whole),
            (None, Some(decimal)) if (least..=most).contains(&(decimal as i128)) => {
                Err(self.wrong(Wanted::WholeNumber))
            }
            _ => Err(Fault::OutOfRange { least, most }.into()),
        }
    }

    #[inline(never)]
    fn items(self, least: usize, most: usize) -> Read<Items<'v>> {
        match self.0 {
            Value::Array(items) if (least..=most).contains(&items.len()) => Ok(Items { items, read: 0, listed: true }),
            Value::Array(_) => Err(Fault::Length { least, most }.into()),
            _ => Err(self.wrong(Wanted::List)),
        }
    }

    #[inline(never)]
    fn entries(self) -> Read<Entries<'v>> {
        let entries = self.0.as_object().ok_or_else(|| self.wrong(Wanted::Braces))?;
        Ok(Entries { rest: entries.iter(), entry: ("", self.0) })
    }

    #[inline(never)]
    fn headed(self, words: &'static [&'static str]) -> Read<Headed<'v>> {
        match self.0 {
            Value::String(word) => Ok(Headed(word, None)),
            Value::Object(entries) => match entries.iter().next() {
                Some((word, value)) if entries.len() == 1 => Ok(Headed(word, Some(value))),
                _ => Err(Fault::NotOneRule.into()),
            },
            _ => Err(self.wrong(Wanted::Word(words))),
        }
    }
}

macro_rules! whole_numbers {
    ($($deserialize:ident $visit:ident $type:ty),+) => {
        $(fn $deserialize<V: Visitor<'v>>(self, visitor: V) -> Read<V::Value> {
            visitor.$visit(self.whole(<$type>::MIN.into(), <$type>::MAX.into())? as $type)
        })+
    };
}

impl<'v> Deserializer<'v> for Reader<'v> {
    type Error = Misread;

    whole_numbers!(
        deserialize_u8 visit_u8 u8, deserialize_u16 visit_u16 u16, deserialize_u32 visit_u32 u32,
        deserialize_u64 visit_u64 u64, deserialize_i8 visit_i8 i8, deserialize_i16 visit_i16 i16,
        deserialize_i32 visit_i32 i32, deserialize_i64 visit_i64 i64
    );
    forward_to_deserialize_any!(<V: Visitor<'v>> f32 char bytes byte_buf unit_struct tuple_struct identifier);

    fn deserialize_any<V: Visitor<'v>>(self, visitor: V) -> Read<V::Value> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(truth) => visitor.visit_bool(*truth),
            Value::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(number), _) => visitor.visit_u64(number),
                (_, Some(number)) => visitor.visit_i64(number),
                _ => self.deserialize_f64(visitor),
            },
            Value::String(text) => visitor.visit_borrowed_str(text),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'v>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_unit<V: Visitor<'v>>(self, visitor: V) -> Read<V::Value> {
        self.0.as_null().ok_or_else(|| self.wrong(Wanted::Nothing))?;
        visitor.visit_unit()
    }

    fn deserialize_bool<V: Visitor<'v>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_bool(self.0.as_bool().ok_or_else(|| self.wrong(Wanted::Truth))?)
    }

    fn deserialize_f64<V: Visitor<'v>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_f64(self.0.as_f64().ok_or_else(|| self.wrong(Wanted::Number))?)
    }

    fn deserialize_str<V: Visitor<'v>>(self, visitor: V) -> Read<V::Value> {
        visitor
            .visit_borrowed_str(self.0.as_str().ok_or_else(|| self.wrong(Wanted::Text))?)
            .map_err(Mistake::in_own_words)
    }

    fn deserialize_string<V: Visitor<'v>>(self, visitor: V) -> Read<V::Value> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'v>>(self, visitor: V) -> Read<V::Value> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'v>>(self, name: &'static str, visitor: V) -> Read<V::Value> {
        match (name, self.0) {
            (ONE_OR_MANY, Value::Array(_)) => visitor.visit_seq(self.items(1, MOST_OF_MANY)?),
            (ONE_OR_MANY, one) => visitor.visit_seq(Items { items: std::slice::from_ref(one), read: 0, listed: false }),
            (OWN_WORDS, _) => visitor.visit_newtype_struct(self).map_err(Mistake::in_own_words),
            _ => visitor.visit_newtype_struct(self),
        }
    }

    fn deserialize_seq<V: Visitor<'v>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(self.items(0, usize::MAX)?)
    }

    fn deserialize_tuple<V: Visitor<'v>>(self, length: usize, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(self.items(length, length)?)
    }

    fn deserialize_map<V: Visitor<'v>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_map(self.entries()?)
    }

    /// Format 1 lets the values be listed in order without their keys. Nobody is advised to.
    fn deserialize_struct<V: Visitor<'v>>(self, _: &str, keys: &'static [&'static str], visitor: V) -> Read<V::Value> {
        match self.items(0, keys.len()).ok() {
            Some(items) => visitor.visit_seq(items).map_err(|_| self.wrong(Wanted::Braces)),
            None => self.deserialize_map(visitor),
        }
    }

    fn deserialize_enum<V: Visitor<'v>>(self, _: &str, words: &'static [&'static str], visitor: V) -> Read<V::Value> {
        visitor.visit_enum(self.headed(words)?)
    }
}

struct Items<'v> {
    items: &'v [Value],
    read: usize,
    /// Whether the file has them in square brackets.
    listed: bool,
}

impl Items<'_> {
    #[inline(never)]
    fn blame(&self, misread: Misread) -> Misread {
        let misread = misread.about(&self.items[self.read - 1]);
        if self.listed { misread.under(Step::Item(self.read - 1)) } else { misread }
    }
}

impl<'v> SeqAccess<'v> for Items<'v> {
    type Error = Misread;

    #[inline(never)]
    fn next_element_seed<S: DeserializeSeed<'v>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        let Some(item) = self.items.get(self.read) else { return Ok(None) };
        self.read += 1;
        seed.deserialize(Reader(item)).map(Some).map_err(|misread| self.blame(misread))
    }
}

struct Entries<'v> {
    rest: serde_json::map::Iter<'v>,
    /// The one whose key was read last.
    entry: (&'v str, &'v Value),
}

#[inline(never)]
fn blame_key(misread: Misread, key: &str) -> Misread {
    Box::new(Mistake { found: Found::Key(key.to_owned()), ..*misread.in_own_words() })
}

#[inline(never)]
fn blame_entry(misread: Misread, (key, value): (&str, &Value)) -> Misread {
    misread.about(value).under(key.into())
}

impl<'v> MapAccess<'v> for Entries<'v> {
    type Error = Misread;

    fn next_key_seed<S: DeserializeSeed<'v>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        let Some((key, value)) = self.rest.next() else { return Ok(None) };
        self.entry = (key, value);
        seed.deserialize(StrDeserializer::new(key)).map(Some).map_err(|misread| blame_key(misread, key))
    }

    #[inline(never)]
    fn next_value_seed<S: DeserializeSeed<'v>>(&mut self, seed: S) -> Read<S::Value> {
        seed.deserialize(Reader(self.entry.1)).map_err(|misread| blame_entry(misread, self.entry))
    }
}

/// A word, and any value that it heads: `"draft"`, or `{"exchange": 3}`.
struct Headed<'v>(&'v str, Option<&'v Value>);

impl<'v> Headed<'v> {
    fn value<T>(self, read: impl FnOnce(Reader<'v>) -> Read<T>) -> Read<T> {
        let value = self.1.ok_or(Fault::Bare)?;
        read(Reader(value)).map_err(|misread| blame_entry(misread, (self.0, value)))
    }
}

impl<'v> EnumAccess<'v> for Headed<'v> {
    type Error = Misread;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'v>>(self, seed: S) -> Read<(S::Value, Self)> {
        let word = seed.deserialize(StrDeserializer::new(self.0)).map_err(|misread| blame_key(misread, self.0))?;
        Ok((word, self))
    }
}

impl<'v> VariantAccess<'v> for Headed<'v> {
    type Error = Misread;

    fn unit_variant(self) -> Read<()> {
        if self.1.is_some() { self.value(serde::Deserialize::deserialize) } else { Ok(()) }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'v>>(self, seed: S) -> Read<S::Value> {
        self.value(|reader| seed.deserialize(reader))
    }

    fn tuple_variant<V: Visitor<'v>>(self, length: usize, visitor: V) -> Read<V::Value> {
        self.value(|reader| reader.deserialize_tuple(length, visitor))
    }

    fn struct_variant<V: Visitor<'v>>(self, _: &'static [&'static str], visitor: V) -> Read<V::Value> {
        self.value(|reader| reader.deserialize_map(visitor))
    }
}
