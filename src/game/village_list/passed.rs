//! What was in a list and was not read as a village.

use std::collections::BTreeMap;

use super::{excerpt, some_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Why {
    Aside,
    Nameless,
    Repeat,
    Column,
}

impl Why {
    /// What one such thing is called, and what several are.
    fn nouns(self) -> [&'static str; 2] {
        match self {
            Self::Aside => ["title, heading or remark", "titles, headings or remarks"],
            Self::Nameless => ["row with no name", "rows with no name"],
            Self::Repeat => ["repeated name", "repeated names"],
            Self::Column => ["column", "columns"],
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Passed(BTreeMap<Why, Vec<String>>);

impl Passed {
    pub(super) fn add(&mut self, why: Why, thing: String) {
        self.0.entry(why).or_default().push(thing);
    }

    pub(super) fn note(&mut self, why: Why, line: u64, text: &str) {
        self.add(why, format!("`{}` (line {line})", excerpt(text)));
    }

    /// A line for each kind, which names the first few.
    pub(super) fn lines(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|(why, things)| {
            let noun = why.nouns()[usize::from(things.len() > 1)];
            format!("passed over {} {noun}: {}", things.len(), some_of(things.iter().cloned()))
        })
    }
}
