//! The text of the templates: those that are built in, and a user's laid over them.

use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};
use serde_json::{Map, Value};

use super::{Fault, former};
use crate::error::suggestion;
use crate::game::Family;
use crate::tell::sentence::{self, Sentence};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");

#[derive(Default)]
pub(super) struct Sources {
    /// By the file that they are in.
    pub(super) sentences: BTreeMap<String, Vec<Sentence>>,
    /// Templates that are printed whole.
    pub(super) pages: BTreeMap<String, String>,
    /// Every table of words, whichever files it is given in.
    pub(super) words: Value,
    pub(super) warnings: Vec<String>,
}

fn built_in_files() -> BTreeMap<String, &'static str> {
    let files = FILES.files().chain(FILES.dirs().flat_map(Dir::files));
    let files = files.filter_map(|file| Some((file.path().to_str()?.replace('\\', "/"), file.contents_utf8()?)));
    files.filter(|(name, _)| name.ends_with(".tera") || name.ends_with(".json")).collect()
}

/// Lays some words over others. Tables are merged key by key, and anything else is replaced.
fn overlay(words: &mut Value, over: Value) {
    match (words, over) {
        (Value::Object(words), Value::Object(over)) => {
            over.into_iter().for_each(|(key, value)| overlay(words.entry(key).or_insert(Value::Null), value));
        }
        (words, over) => *words = over,
    }
}

fn tables(file: &str, text: &str) -> Result<Map<String, Value>, Fault> {
    serde_json::from_str(text).map_err(|why| Fault::Words(file.into(), why))
}

/// The tables of words that a `@table.key` among sentences stands for.
fn entry(sentence: &Sentence) -> Value {
    let nest = |inner, key: &str| Value::Object(Map::from_iter([(key.to_owned(), inner)]));
    sentence.name.rsplit('.').fold(sentence.body.as_str().into(), nest)
}

impl Sources {
    pub(super) fn built_in() -> Result<Self, Fault> {
        let mut sources = Self::default();
        for (file, text) in built_in_files() {
            if file.ends_with(".json") {
                overlay(&mut sources.words, tables(&file, text)?.into());
            } else if sentence::is_sentence_file(&file, text) {
                let (entries, sentences): (Vec<_>, _) =
                    sentence::read(&file, text).into_iter().partition(Sentence::is_entry);
                entries.iter().for_each(|it| overlay(&mut sources.words, entry(it)));
                sources.sentences.insert(file, sentences);
            } else {
                sources.pages.insert(file, text.replace("\r\n", "\n"));
            }
        }
        sources.put_in_order();
        Ok(sources)
    }

    /// Sorts the tables that are printed whole. A family with no title or essay yet has its name and nothing.
    fn put_in_order(&mut self) {
        self.words["glossary"].sort_all_objects();
        let mut titles = self.words["families"].take();
        for family in Family::ALL.iter().map(Family::to_string) {
            let title = titles[&family].take();
            self.words["families"][&family] = if title.is_null() { family.as_str().into() } else { title };
            if self.words["essays"][&family].is_null() {
                self.words["essays"][&family] = "".into();
            }
        }
    }

    /// Puts a user's file in place of as much of the built-in one as it gives.
    pub(super) fn replace(&mut self, file: &str, text: &str) -> Result<(), Fault> {
        let known = built_in_files();
        if let Some(warning) = former::template(file, text) {
            self.warnings.push(warning);
        } else if !known.contains_key(file) && !former::TABLES.contains(&file) {
            return Err(Fault::UnknownFile {
                name: file.into(),
                hint: suggestion(file, known.keys().map(String::as_str)),
            });
        } else if file.ends_with(".json") {
            let mut tables = tables(file, text)?;
            self.warnings.extend(former::take_words(file, &mut tables, &self.words));
            overlay(&mut self.words, tables.into());
        } else if self.pages.contains_key(file) {
            self.pages.insert(file.into(), text.replace("\r\n", "\n"));
        } else {
            sentence::read(file, text).into_iter().try_for_each(|sentence| self.reword(file, sentence))?;
        }
        Ok(())
    }

    /// A sentence keeps its slots, whatever the heading of its new wording says.
    fn reword(&mut self, file: &str, new: Sentence) -> Result<(), Fault> {
        let sentences = self.sentences.entry(file.into()).or_default();
        match sentences.iter_mut().find(|old| old.name == new.name) {
            Some(old) => old.body = new.body,
            None if new.is_entry() => overlay(&mut self.words, entry(&new)),
            None if new.key == file => return if new.body.is_empty() { Ok(()) } else { Err(Fault::Unheaded(new.key)) },
            None => {
                let hint = suggestion(&new.name, sentences.iter().map(|old| old.name.as_str()));
                return Err(Fault::UnknownSentence { file: file.into(), name: new.name, hint });
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The tables are merged, so one family's entry could silently take the place of another's.
    #[test]
    fn no_entry_of_a_table_is_given_twice() {
        let (mut givers, mut twice) = (BTreeMap::new(), Vec::new());
        for (file, text) in built_in_files() {
            let given: Vec<Value> = match file.ends_with(".json") {
                true => vec![tables(&file, text).unwrap().into()],
                false if !sentence::is_sentence_file(&file, text) => continue,
                false => sentence::read(&file, text).iter().filter(|it| it.is_entry()).map(entry).collect(),
            };
            for (table, entries) in given.iter().flat_map(|tables| tables.as_object().unwrap()) {
                for key in entries.as_object().into_iter().flat_map(Map::keys) {
                    let earlier = givers.insert(format!("{table}.{key}"), file.clone());
                    twice.extend(earlier.map(|earlier| format!("{table}.{key} in {earlier} and {file}")));
                }
            }
        }
        assert!(givers.len() > 200 && twice.is_empty(), "{twice:?}");
    }

    #[test]
    fn every_warning_points_to_a_file_that_exists() {
        let known = built_in_files();
        let places = former::TEMPLATES.iter().chain(&former::WORDS).flat_map(|(_, now)| now.split(' '));
        let missing = places.filter(|&place| place != former::OWN && !known.contains_key(place));
        assert_eq!(Vec::from_iter(missing), [""; 0]);
    }
}
