//! A finished book, which is also its saved form.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Error;
use crate::game::{Family, Game};
use crate::playtest::{Proof, Report};

const FORMAT: u64 = 1;

/// A book of games, with every word of its entries and every figure measured.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Book {
    format: u64,
    pub(crate) seed: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) title: Option<String>,
    /// The flags that make this book again.
    #[serde(default)]
    pub(crate) flags: String,
    /// How many candidates fell, by reason.
    pub(crate) rejected: IndexMap<String, u64>,
    /// In the order of the book: by family, and then as they were found.
    pub(crate) games: Vec<Entry>,
    #[serde(default)]
    pub(crate) apocrypha: Vec<Apocryphon>,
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
    pub(crate) rules: Value,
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
}

impl Book {
    pub(crate) fn new(seed: u64, title: Option<String>, flags: String) -> Self {
        Self { format: FORMAT, seed, title, flags, rejected: IndexMap::new(), games: Vec::new(), apocrypha: Vec::new() }
    }

    /// Opens a saved book.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let refuse = |why: String| Error::Input(format!("this is not a saved book: {why}"));
        let file: Value = serde_json::from_str(text).map_err(|error| refuse(error.to_string()))?;
        if let Some(format) = file["format"].as_u64().filter(|&format| format != FORMAT) {
            return Err(Error::Input(format!(
                "format {format} is not known to this version, which reads format {FORMAT}"
            )));
        }
        if file.get("family").is_some() {
            return Err(refuse("it is a rule file, which `hyloe game` prints".into()));
        }
        let book: Self = serde_path_to_error::deserialize(file).map_err(|error| refuse(error.to_string()))?;
        book.games().map(|_| book)
    }

    /// The seed that made the book.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The games, in the order in which they are printed.
    pub fn games(&self) -> Result<Vec<Game>, Error> {
        let read = |entry: &Entry| {
            Game::from_value(entry.rules.clone())
                .map_err(|why| Error::Input(format!("the rules of {:?}: {why}", entry.name)))
        };
        self.games.iter().map(read).collect()
    }

    /// How many candidates were rejected on the way.
    pub fn rejected(&self) -> u64 {
        self.rejected.values().fold(0, |sum, &count| sum.saturating_add(count))
    }
}
