//! The rule file: a game as JSON.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::village::Site;
use super::{Family, Game, Twists, Village, lenient, readable};
use crate::Error;
use crate::error::require;
use crate::error::suggestion;
use crate::rules::Rules;

const FORMAT: u64 = 1;
const LONGEST_NAME: usize = 60;
/// Every key, in the order in which a file has them.
const KEYS: [&str; 20] = [
    "format", "name", "credit", "village", "family", "players", "sides", "pack", "wild", "deal", "before", "first",
    "play", "duties", "powers", "values", "score", "end", "twists", "$schema",
];

/// Reads part of a file, saying where any fault is and what may have been meant.
pub(super) fn read<T: DeserializeOwned>(value: Value, place: &str) -> Result<T, String> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let (path, cause) = (error.path().to_string(), error.inner().to_string());
        let cause = match cause.split_once("expected struct ") {
            Some((found, _)) => format!("{found}expected keys and their values, in braces"),
            None => cause,
        };
        let parts: Vec<&str> = [place, &path].into_iter().filter(|part| !["", "."].contains(part)).collect();
        let mut quoted = cause.split('`').skip(1).step_by(2);
        let misspelt = quoted.next().filter(|_| cause.starts_with("unknown"));
        let hint = misspelt.map_or_else(String::new, |word| suggestion(word, quoted));
        if parts.is_empty() { format!("{cause}{hint}") } else { format!("{}: {cause}{hint}", parts.join(".")) }
    })
}

/// Refuses a stored file of any format but the one that is known.
pub(crate) fn check_format(format: u64, known: u64) -> Result<(), String> {
    require(format == known, format!("format {format} is not known to this version, which reads format {known}"))
}

/// Refuses a name, or the like, that would not make one short line.
pub(super) fn check_label(what: &str, label: &str) -> Result<(), String> {
    let fits = (1..=LONGEST_NAME).contains(&label.chars().count()) && !label.contains(char::is_control);
    require(fits, format!("{what}: write 1 to {LONGEST_NAME} characters, on one line"))
}

impl Site {
    pub(super) fn check(&self) -> Result<(), String> {
        let labels = [("country", &self.country), ("region", &self.region)];
        labels.iter().filter(|(_, label)| !label.is_empty()).try_for_each(|(what, label)| check_label(what, label))
    }
}

/// A built-in village by its number, or where one of the game's own name is.
fn read_village(village: Value, name: &str) -> Result<Arc<Village>, String> {
    if village.is_object() {
        let site: Site = read(village, "village")?;
        return site.check().map(|()| Arc::new(Village { id: None, name: name.to_owned(), site }));
    }
    let id: u32 = read(village, "village")?;
    Village::with_id(id).cloned().ok_or_else(|| format!("village: none has the number {id}"))
}

impl Game {
    /// Reads a rule file.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let unread = |error: serde_json::Error| {
            Error::input(if error.is_data() { error.to_string() } else { format!("this is not JSON: {error}") })
        };
        Self::from_value(lenient::parse(text).map_err(unread)?).map_err(|why| {
            Error::input(lenient::line_of(&why, text).map_or_else(String::new, |line| format!("line {line}: ")) + &why)
        })
    }

    /// The rule file, ready to edit and feed back.
    pub fn to_json(&self) -> String {
        readable::text(&self.to_value())
    }

    pub(crate) fn from_value(value: Value) -> Result<Self, String> {
        let Value::Object(mut file) = value else { return Err("a rule file is a JSON object, in braces".into()) };
        require(!file.contains_key("games"), "this is a saved book, not a rule file: use `hyloe render`".to_owned())?;
        if let Some(key) = file.keys().find(|key| !KEYS.contains(&key.as_str())) {
            return Err(format!("unknown key `{key}`{}", suggestion(key, KEYS)));
        }
        let mut take = |key: &str| file.shift_remove(key);
        let mut need = |key: &str| take(key).ok_or_else(|| format!("the key `{key}` is missing"));
        check_format(read(need("format")?, "format")?, FORMAT)?;
        let name: String = read(need("name")?, "name")?;
        let family: Family = read(need("family")?, "family")?;
        let name = name.trim().to_owned();
        check_label("name", &name)?;
        let credit: Option<String> = read(take("credit").unwrap_or_default(), "credit")?;
        credit.iter().try_for_each(|credit| check_label("credit", credit))?;
        let village = take("village")
            .filter(|village| !village.is_null())
            .map(|village| read_village(village, &name))
            .transpose()?;
        let twists: Twists = read(take("twists").unwrap_or(json!({})), "twists")?;
        let play = take("play").unwrap_or(json!({}));
        take("$schema");
        let rules: Rules = read(Value::Object(file), "")?;
        let game = Self { name, credit, village, play: family.read_play(play)?, rules, twists };
        game.play.check(&game.rules).map_err(|flaw| flaw.to_string())?;
        game.check_twists().map(|()| game)
    }

    fn check_twists(&self) -> Result<(), String> {
        let clauses = self.clauses();
        match self.twists.iter().find(|twist| !clauses.contains(twist)) {
            Some(twist) => Err(format!("twists: this game has no rule `{twist}`")),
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
