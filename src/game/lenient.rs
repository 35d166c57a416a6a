//! Reading JSON as people write it: in any letter case and with stray spaces, but never saying one thing twice.

use serde_json::Value;

use super::BadFile;
use crate::reading::{self, fold};

/// The keys whose text is the user's own, and is kept as it is.
const LABELS: [&str; 4] = ["name", "credit", "country", "region"];

/// Some JSON, with its keys and words in lower case.
pub(super) fn parse(text: &str) -> Result<Value, BadFile> {
    let file = reading::parse(text).map_err(BadFile::NotJson)?;
    // A value keeps the last of two keys, and loses the first in silence.
    match reading::repeated_key(text) {
        Some((key, [first, second])) => Err(BadFile::Repeat { key, first, second }),
        None => Ok(folded(file)),
    }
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
