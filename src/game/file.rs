//! The rule file: a game as JSON.

use std::sync::Arc;

use serde::de::{DeserializeOwned, Error as _};
use serde_json::{Value, json};

use super::village::Site;
use super::{BadFile, Family, Game, Twists, Village, check_format, lenient, readable};
use crate::Error;
use crate::error::require;
use crate::reading::{self, Misread};
use crate::rules::Rules;

const FORMAT: u64 = 1;
pub(super) const LONGEST_NAME: usize = 60;
const VILLAGES: &str = "the number of a built-in village, or braces with `country`, `region` and `position`";
/// Every key, in the order in which a file has them.
const KEYS: [&str; 21] = [
    "format",
    "name",
    "credit",
    "village",
    "family",
    "players",
    "sides",
    "pack",
    "wild",
    "top-trumps",
    "deal",
    "before",
    "first",
    "play",
    "duties",
    "powers",
    "values",
    "score",
    "end",
    "twists",
    "$schema",
];

/// Reads what a file has under one of its keys.
pub(super) fn read<T: DeserializeOwned>(value: Value, key: &str) -> Result<T, Misread> {
    reading::read(&value).map_err(|misread| misread.under(key.into()))
}

/// Refuses a name, or the like, that would not make one short line.
fn label(key: &'static str, text: &str) -> Result<(), BadFile> {
    require((1..=LONGEST_NAME).contains(&text.chars().count()) && !text.contains(char::is_control), BadFile::Label(key))
}

/// The same, for a list of villages.
pub(super) fn check_label(key: &'static str, text: &str) -> Result<(), String> {
    label(key, text).map_err(|why| why.to_string())
}

impl Site {
    fn labels(&self) -> impl Iterator<Item = (&'static str, &String)> {
        [("country", &self.country), ("region", &self.region)].into_iter().filter(|(_, text)| !text.is_empty())
    }

    pub(super) fn check(&self) -> Result<(), String> {
        self.labels().try_for_each(|(key, text)| check_label(key, text))
    }
}

/// A built-in village by its number, or where one of the game's own name is.
fn read_village(village: Value, name: &str) -> Result<Arc<Village>, BadFile> {
    if village.is_object() {
        let site: Site = read(village, "village")?;
        site.labels().try_for_each(|(key, text)| label(key, text))?;
        return Ok(Arc::new(Village { id: None, name: name.to_owned(), site, has_twin: false, is_old: false }));
    }
    let id = village.as_u64().and_then(|id| id.try_into().ok());
    let id = id.ok_or_else(|| Misread::custom(VILLAGES).about(&village).under("village".into()))?;
    Village::with_id(id).cloned().ok_or(BadFile::NoSuchVillage(id))
}

impl Game {
    /// Reads a rule file.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        Self::from_text(text).map_err(|why| {
            Error::input(why.line(text).map_or_else(|| why.to_string(), |line| format!("line {line}: {why}")))
        })
    }

    /// The rule file, ready to edit and feed back.
    pub fn to_json(&self) -> String {
        readable::text(&self.to_value())
    }

    pub(crate) fn from_text(text: &str) -> Result<Self, BadFile> {
        let file = lenient::parse(text)?;
        Self::from_value(file.clone()).map_err(|why| why.with_true_range(&file))
    }

    pub(crate) fn from_value(value: Value) -> Result<Self, BadFile> {
        let Value::Object(mut file) = value else { return Err(BadFile::NotBraces) };
        require(!file.contains_key("games"), BadFile::SavedBook)?;
        if let Some(key) = file.keys().find(|key| !KEYS.contains(&key.as_str())) {
            return Err(Misread::unknown_field(key, &KEYS).into());
        }
        let mut take = |key: &str| file.shift_remove(key);
        let mut need = |key| take(key).ok_or_else(|| Misread::missing_field(key));
        check_format(read(need("format")?, "format")?, FORMAT)?;
        let name: String = read(need("name")?, "name")?;
        let family: Family = read(need("family")?, "family")?;
        let name = name.trim().to_owned();
        label("name", &name)?;
        let credit: Option<String> = read(take("credit").unwrap_or_default(), "credit")?;
        credit.iter().try_for_each(|credit| label("credit", credit))?;
        let village = take("village")
            .filter(|village| !village.is_null())
            .map(|village| read_village(village, &name))
            .transpose()?;
        let twists: Twists = read(take("twists").unwrap_or(json!({})), "twists")?;
        let play = take("play").unwrap_or(json!({}));
        take("$schema");
        let rules: Rules = reading::read(&Value::Object(file))?;
        let game = Self { name, credit, village, play: family.read_play(play)?, rules, twists };
        game.play.check(&game.rules)?;
        game.check_twists().map(|()| game)
    }

    fn check_twists(&self) -> Result<(), BadFile> {
        let clauses = self.clauses();
        match self.twists.iter().find(|twist| !clauses.contains(twist)) {
            Some(twist) => Err(BadFile::NoSuchTwist(twist.clone())),
            None => Ok(()),
        }
    }

    /// The file, with keys in their usual order and defaults left out.
    pub(crate) fn to_value(&self) -> Value {
        let (mut file, mut play, defaults) = (json!(self.rules), self.play.in_full(), self.family().defaults());
        if let Value::Object(play) = &mut play {
            play.retain(|key, value| *value != defaults[key]);
        }
        file["format"] = json!(FORMAT);
        file["name"] = json!(self.name);
        file["village"] = json!(self.village.as_ref().map(|it| it.id.map_or_else(|| json!(it.site), Value::from)));
        file["credit"] = json!(self.credit);
        file["family"] = json!(self.family());
        file["play"] = play;
        file["twists"] = json!(self.twists);
        let entries = KEYS.iter().map(|&key| (key.to_owned(), file[key].take()));
        Value::Object(
            entries.filter(|(key, value)| !value.is_null() && (*value != json!({}) || key == "village")).collect(),
        )
    }

    pub(crate) fn json_without(&self, keys: &[&str]) -> Value {
        let mut file = self.to_value();
        if let Value::Object(file) = &mut file {
            file.retain(|key, _| !keys.contains(&key.as_str()));
        }
        file
    }
}
