//! Reading JSON as people write it: in any letter case and with stray spaces, but never saying one thing twice.

use std::collections::BTreeSet;
use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

/// The keys whose text is the user's own, and is kept as it is.
const LABELS: [&str; 4] = ["name", "credit", "country", "region"];

/// Some JSON, with its keys and words in lower case.
pub(super) fn parse(text: &str) -> Result<Value, serde_json::Error> {
    serde_json::from_str::<NoRepeats>(text)?;
    serde_json::from_str(text).map(folded)
}

fn fold(word: &str) -> String {
    word.trim().to_lowercase()
}

fn folded(value: Value) -> Value {
    match value {
        Value::String(word) => fold(&word).into(),
        Value::Array(items) => items.into_iter().map(folded).collect(),
        Value::Object(map) => {
            let entry = |(key, value): (String, Value)| {
                let key = fold(&key);
                let value = if LABELS.contains(&key.as_str()) { value } else { folded(value) };
                (key, value)
            };
            Value::Object(map.into_iter().map(entry).collect())
        }
        other => other,
    }
}

/// The line on which a complaint's first quoted word stands, if it is quoted on only one.
pub(super) fn line_of(complaint: &str, text: &str) -> Option<usize> {
    let word = complaint.split('`').nth(1)?;
    let quotes = |line: &str| line.split('"').skip(1).step_by(2).any(|quoted| fold(quoted) == word);
    let mut numbers = (1..).zip(text.lines()).filter(|(_, line)| quotes(line)).map(|(number, _)| number);
    numbers.next().filter(|_| numbers.next().is_none())
}

/// Any JSON in which no object has a key twice. `Value` would keep the last, and lose the first in silence.
struct NoRepeats;

impl<'de> Deserialize<'de> for NoRepeats {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self)
    }
}

macro_rules! accept {
    ($($visit:ident($($scalar:ty)?)),+) => {
        $(fn $visit<E>(self $(, _: $scalar)?) -> Result<Self, E> {
            Ok(self)
        })+
    };
}

impl<'de> Visitor<'de> for NoRepeats {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    accept!(visit_unit(), visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64), visit_str(&str));

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self, A::Error> {
        while items.next_element::<Self>()?.is_some() {}
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self, A::Error> {
        let mut keys = BTreeSet::new();
        while let Some(key) = entries.next_key::<String>()? {
            if !keys.insert(fold(&key)) {
                return Err(A::Error::custom(format!("the key `{key}` is given twice")));
            }
            entries.next_value::<Self>()?;
        }
        Ok(self)
    }
}
