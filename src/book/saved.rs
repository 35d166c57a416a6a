//! A finished book, which is also its saved form.

use indexmap::IndexMap;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Error;
use crate::game::{Family, Game, UnknownFormat, check_format};
use crate::playtest::{Proof, Report};
use crate::reading::{self, Misread, NotJson};

const FORMAT: u64 = 1;

/// A book of games, with every word of its entries and every figure measured.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Book {
    #[serde(deserialize_with = "known_format")]
    format: u64,
    /// The version of the program that made it, and so could make it again.
    #[serde(default)]
    pub(crate) version: String,
    pub(crate) seed: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) title: Option<String>,
    /// The flags that make this book again.
    #[serde(default)]
    pub(crate) flags: String,
    /// For a booklet, how its games were chosen from that book's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) selection: Option<Selection>,
    /// How many candidates fell, by reason.
    pub(crate) rejected: IndexMap<String, u64>,
    /// In the order of the book: by family, and then as they were found.
    pub(crate) games: Vec<Entry>,
    #[serde(default)]
    pub(crate) apocrypha: Vec<Apocryphon>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Selection {
    /// The filters, as flags.
    pub(crate) flags: String,
    /// How many games the whole book has.
    pub(crate) among: usize,
}

/// A rejected game, with the proof that it cannot be finished.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Apocryphon {
    pub(crate) name: String,
    pub(crate) code: String,
    pub(crate) players: u8,
    pub(crate) proof: Proof,
    /// These two are Markdown.
    pub(crate) rules_text: String,
    pub(crate) proof_text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub(crate) name: String,
    #[serde(default)]
    pub(crate) aliases: Vec<String>,
    pub(crate) code: String,
    pub(crate) family: Family,
    pub(crate) players: Vec<u8>,
    #[serde(serialize_with = "write_rules", deserialize_with = "read_rules")]
    pub(crate) rules: Game,
    pub(crate) report: Report,
    pub(crate) text: Text,
}

/// An entry's prose, in Markdown.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Text {
    pub(crate) hook: String,
    /// Players, cards, length and luck, on one line.
    pub(crate) strip: String,
    pub(crate) introduction: String,
    pub(crate) rules: String,
    pub(crate) example: String,
    pub(crate) notes: String,
    pub(crate) variants: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) problem: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) answer: String,
    /// The general advice for its family, which a book gives at the head of the chapter.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) basis: String,
    /// What the head of its chapter says, and the rules without that.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) common: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) brief: String,
    /// Whose its ideas are.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) credits: String,
}

/// Why a saved book will not open.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum BadBook {
    #[error("this is not a saved book, which is JSON: {0}")]
    NotJson(NotJson),
    #[error(transparent)]
    Format(#[from] UnknownFormat),
    #[error("this is not a saved book: it is a rule file, which `hyloe game` prints")]
    RuleFile,
    #[error("this is not a saved book: {}{misread}", .line.map_or_else(String::new, |line| format!("line {line}: ")))]
    Misread { misread: Misread, line: Option<usize> },
}

fn known_format<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    let format = u64::deserialize(deserializer)?;
    check_format(format, FORMAT).map(|()| format).map_err(D::Error::custom)
}

fn write_rules<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
    game.to_value().serialize(serializer)
}

fn read_rules<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
    reading::from_value(deserializer, Game::from_value)
}

impl Book {
    pub(crate) fn new(seed: u64, title: Option<String>, flags: String) -> Self {
        Self {
            format: FORMAT,
            version: env!("CARGO_PKG_VERSION").into(),
            seed,
            title,
            flags,
            selection: None,
            rejected: IndexMap::new(),
            games: Vec::new(),
            apocrypha: Vec::new(),
        }
    }

    /// Opens a saved book.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        Self::from_text(text).map_err(|why| Error::input(why.to_string()))
    }

    pub(crate) fn from_text(text: &str) -> Result<Self, BadBook> {
        let file = reading::parse(text).map_err(BadBook::NotJson)?;
        file["format"].as_u64().map_or(Ok(()), |format| check_format(format, FORMAT))?;
        if file.get("family").is_some() {
            return Err(BadBook::RuleFile);
        }
        reading::read(&file)
            .map_err(|misread| BadBook::Misread { line: reading::line_of(text, &misread.spot()), misread })
    }

    /// The seed that made the book.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The games, in the order in which they are printed.
    pub fn games(&self) -> impl ExactSizeIterator<Item = &Game> {
        self.games.iter().map(|entry| &entry.rules)
    }

    /// How many candidates were rejected on the way.
    pub fn rejected(&self) -> u64 {
        self.rejected.values().fold(0, |sum, &count| sum.saturating_add(count))
    }
}
