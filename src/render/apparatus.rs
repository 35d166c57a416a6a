//! What a book adds to its entries: numbers, chapters, cross-references, footnotes, a glossary and indexes.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::markdown::{close_up, slug};
use super::{Format, Templates, filters};
use crate::Error;
use crate::book::{Book, Entry, lore};
use crate::game::village::plain_name;
use crate::game::{Family, Game};
use crate::playtest::TableFigures;
use crate::rules::word;

/// The index by length has a heading for games of up to each of these many minutes.
const LENGTHS: [u32; 5] = [15, 20, 30, 45, 60];

impl Book {
    /// Writes the book out. Nothing is simulated.
    pub fn render(&self, format: Format) -> Result<String, Error> {
        self.render_with(format, Templates::built_in())
    }

    /// The same with other templates. They change all but the entries, which were written when the book was made.
    pub fn render_with(&self, format: Format, templates: &Templates) -> Result<String, Error> {
        if format == Format::Json {
            let text = serde_json::to_string_pretty(self).map_err(|error| Error::failed(error.to_string()))?;
            return Ok(text + "\n");
        }
        let title = self.title.clone().unwrap_or_else(|| filters::text(&templates.words["title"]));
        let markdown = templates.verbatim("book/book.tera", &self.values(&title, templates))?;
        templates.set(format, &close_up(&markdown), &title, "book")
    }

    fn values(&self, title: &str, templates: &Templates) -> Value {
        let games: Vec<&Game> = self.games().collect();
        let rules: String = self.games.iter().map(|entry| entry.text.rules.as_str()).collect();
        let has_chapter = |family: &&Family| self.games.iter().any(|entry| entry.family == **family);
        let skill = |index: &usize| (1000.0 * usual_figure(&self.games[*index], |table| table.skill.value)) as i64;
        let length = |index: usize| {
            let minutes = usual_figure(&self.games[index], |table| table.minutes.value);
            Vec::from_iter(LENGTHS.into_iter().find(|&most| minutes <= f64::from(most)))
        };
        json!({
            "title": title,
            "seed": self.seed,
            "flags": self.flags.replace(|letter: char| !letter.is_ascii_alphanumeric() && !" -,".contains(letter), ""),
            "version": self.version,
            "real_villages": games.iter().all(|game| game.village_id().is_some()),
            "families": Vec::from_iter(Family::ALL.iter().filter(has_chapter)),
            "entries": self.entries(&games),
            "apocrypha": self.apocrypha,
            "glossary": templates.terms_in(&rules),
            "names": self.names(),
            "by_players": self.index(|index| self.games[index].players.clone()),
            "by_pack": self.index(|index| vec![word(&games[index].rules.pack.kind)]),
            "by_length": self.index(length),
            "most_skill": (0..games.len()).max_by_key(skill).map(|index| self.link(index)),
            "least_skill": (0..games.len()).min_by_key(skill).map(|index| self.link(index)),
            "rejected": self.rejected,
            "rejected_in_all": self.rejected(),
        })
    }

    fn link(&self, index: usize) -> Value {
        let (number, name) = (index + 1, &self.games[index].name);
        json!({"number": number, "name": name, "anchor": slug(&format!("{number}. {name}"))})
    }

    /// Each entry, with the last earlier ones that share its twists, and any footnote that falls to it.
    fn entries(&self, games: &[&Game]) -> Vec<Value> {
        let twists: Vec<[Option<String>; 2]> = games.iter().map(|game| game.twist_outlines()).collect();
        let footnotes = lore::footnotes();
        let spacing = games.len() / footnotes.len();
        let entry = |(index, entry): (usize, &Entry)| {
            let kin = |kind: usize| {
                let is_kin =
                    |&other: &usize| twists[index][kind].is_some() && twists[other][kind] == twists[index][kind];
                (0..index).rfind(is_kin).map(|other| self.link(other))
            };
            let falls_here = |number: &usize| (2 * number + 1) * games.len() / (2 * footnotes.len()) == index;
            let footnote =
                (0..footnotes.len()).find(falls_here).filter(|_| spacing > 1).map(|number| footnotes[number]);
            json!({
                "link": self.link(index),
                "code": entry.code,
                "family": entry.family,
                "text": entry.text,
                "same_play": kin(0),
                "same_object": kin(1),
                "footnote": footnote,
            })
        };
        self.games.iter().enumerate().map(entry).collect()
    }

    /// Names and aliases, in the order of the alphabet.
    fn names(&self) -> Vec<Value> {
        let mut names: Vec<(&String, bool, usize)> = Vec::new();
        for (index, entry) in self.games.iter().enumerate() {
            names.push((&entry.name, false, index));
            names.extend(entry.aliases.iter().map(|alias| (alias, true, index)));
        }
        names.sort_by_cached_key(|(name, ..)| {
            plain_name(["The ", "A ", "An "].iter().find_map(|article| name.strip_prefix(article)).unwrap_or(name))
        });
        names
            .into_iter()
            .map(|(name, alias, index)| json!({"name": name, "alias": alias, "link": self.link(index)}))
            .collect()
    }

    /// Headings in order, each with the entries that come under it.
    fn index<K: Ord + serde::Serialize>(&self, headings: impl Fn(usize) -> Vec<K>) -> Vec<Value> {
        let mut index: BTreeMap<K, Vec<Value>> = BTreeMap::new();
        for entry in 0..self.games.len() {
            headings(entry).into_iter().for_each(|heading| index.entry(heading).or_default().push(self.link(entry)));
        }
        index.into_iter().map(|(heading, links)| json!({"heading": heading, "links": links})).collect()
    }
}

fn usual_figure(entry: &Entry, figure: impl Fn(&TableFigures) -> f64) -> f64 {
    entry.report.tables.iter().find(|table| Some(table.players) == entry.report.usual_players).map_or(0.0, figure)
}
