//! What a request for a game asks for, read from its query.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::Failure;
use crate::cards::PackKind;
use crate::game::Family;
use crate::reading::{excerpt, read};

/// A game by name, or the first that fits.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Asked {
    /// A code or a name, and never a file.
    pub(super) game: Option<String>,
    pub(super) seed: Option<u64>,
    pub(super) players: Option<u8>,
    pub(super) minutes: Option<u32>,
    pub(super) pack: Option<PackKind>,
    pub(super) family: Option<Family>,
    #[serde(default)]
    pub(super) easy: bool,
    /// Whether a sheet is to be the table card.
    #[serde(default)]
    pub(super) card: bool,
}

impl Asked {
    pub(super) fn of(pairs: Vec<(String, String)>) -> Result<Self, Failure> {
        let mut fields = Map::new();
        for (key, text) in pairs {
            let number = || {
                let why =
                    format!("the {key} must be a whole number of up to 19 digits, and not \"{}\"", excerpt(&text));
                text.trim().parse::<u64>().map_err(|_| Failure::bad(why))
            };
            let value = match key.as_str() {
                "seed" | "players" | "minutes" => number()?.into(),
                "easy" | "card" => text.parse().map_or(Value::String(text), Value::Bool),
                _ => Value::String(text),
            };
            if fields.insert(key.clone(), value).is_some() {
                return Err(Failure::bad(format!("`{}` is given twice", excerpt(&key))));
            }
        }
        Ok(read(&Value::Object(fields))?)
    }
}
