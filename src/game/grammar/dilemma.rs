//! A dilemma: one subject, who picks it, what the play does with it, and how it pays.

use std::fmt;
use std::sync::LazyLock;

use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::{Value, json};

use super::embedded;

/// The ways of paying for a heap of cards, which any family may name.
static PATTERNS: LazyLock<IndexMap<String, Value>> = LazyLock::new(|| embedded(include_str!("patterns.json")));

/// Something to which both the play and the score refer, such as the cards that a player captures, or a suit of their own.
///
/// Its axes multiply. The first rule in a play, or else in the picker, is marked as the twist, and so is the first in an object.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Subject {
    /// Whether its dilemmas are second best, and so wait for a long book.
    reserve: bool,
    pickers: IndexMap<String, Value>,
    plays: IndexMap<String, Value>,
    objects: IndexMap<String, Value>,
    /// More objects, by their names in `patterns.json`, and the cards among which those look if not the ones captured.
    patterns: Vec<String>,
    among: Option<String>,
    /// What all its games have.
    setting: Value,
    /// Rules that bear on the same subject, of which a game has up to two.
    pub(super) sharpeners: Vec<Value>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Dilemma {
    pub(super) subject: &'static Subject,
    /// The names of the subject, the picker, the play and the object. There may be no picker.
    pub(crate) names: [&'static str; 4],
}

impl Dilemma {
    /// Every dilemma that some subjects have.
    pub(super) fn all(subjects: &'static IndexMap<String, Subject>) -> Vec<Self> {
        let mut all = Vec::new();
        for (name, subject) in subjects {
            let pickers = subject.pickers.keys().map(String::as_str).chain(subject.pickers.is_empty().then_some(""));
            for (picker, play) in pickers.flat_map(|picker| subject.plays.keys().map(move |play| (picker, play))) {
                let objects = subject.objects.keys().chain(&subject.patterns);
                all.extend(objects.map(|object| Self { subject, names: [name, picker, play, object] }));
            }
        }
        all
    }

    pub(crate) fn is_in_reserve(&self) -> bool {
        self.subject.reserve
    }

    /// The object, the play, the picker and the setting. Where they disagree, the earlier stands.
    pub(super) fn scraps(&self) -> [Value; 4] {
        let (subject, [_, picker, play, object]) = (self.subject, self.names);
        let object = subject.objects.get(object).cloned().unwrap_or_else(|| subject.pattern(object));
        let picker = subject.pickers.get(picker).cloned().unwrap_or_default();
        [object, subject.plays[play].clone(), picker, subject.setting.clone()]
    }
}

impl fmt::Display for Dilemma {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.names.into_iter().filter(|name| !name.is_empty())).join(" "))
    }
}

impl Subject {
    fn pattern(&self, name: &str) -> Value {
        let mut scrap = PATTERNS[name].clone();
        for (line, among) in scrap["score"].as_array_mut().into_iter().flatten().zip(self.among.iter().cycle()) {
            match line["count"].get("captured").cloned() {
                Some(cards) => line["count"] = json!({among: cards}),
                None => line["among"] = json!(among),
            }
        }
        scrap
    }
}
