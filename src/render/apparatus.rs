//! What a book adds to its entries: numbers, chapters, cross-references, a glossary and indexes.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::markdown::{close_up, slug};
use super::templates::{WORDS, context, verbatim};
use super::{Format, filters};
use crate::Error;
use crate::book::{Book, Entry};
use crate::game::village::plain_name;
use crate::game::{Family, Game};
use crate::rules::word;

/// The index by length has a heading for games of up to each of these many minutes.
const LENGTHS: [u32; 5] = [15, 20, 30, 45, 60];

impl Book {
    /// Writes the book out. Nothing is simulated.
    pub fn render(&self, format: Format) -> Result<String, Error> {
        if format == Format::Json {
            return serde_json::to_string_pretty(self)
                .map(|text| text + "\n")
                .map_err(|error| Error::Failed(error.to_string()));
        }
        let title = self.title.clone().unwrap_or_else(|| filters::text(&WORDS["title"]));
        let markdown = verbatim("book/book.tera", &context(&self.values(&title)?)?)?;
        format.set(&close_up(&markdown), &title, "book")
    }

    fn values(&self, title: &str) -> Result<Value, Error> {
        let games = self.games()?;
        let link = |index: usize| json!({"number": index + 1, "name": self.games[index].name, "anchor": slug(&format!("{}. {}", index + 1, self.games[index].name))});
        let twists: Vec<[Option<String>; 2]> = games.iter().map(Game::twist_outlines).collect();
        let entries = self.games.iter().enumerate().map(|(index, entry)| {
            // The last earlier game with the same twist of play, and with the same object.
            let kin = [0, 1].map(|kind| (0..index).rfind(|&other| twists[index][kind].is_some() && twists[other][kind] == twists[index][kind]).map(link));
            json!({"link": link(index), "code": entry.code, "family": entry.family, "text": entry.text, "same_play": kin[0], "same_object": kin[1]})
        });
        let mut names: Vec<(&String, bool, usize)> = Vec::new();
        for (index, entry) in self.games.iter().enumerate() {
            names.extend(
                [(&entry.name, false, index)].into_iter().chain(entry.aliases.iter().map(|alias| (alias, true, index))),
            );
        }
        names.sort_by_cached_key(|(name, ..)| plain_name(name));
        let rules: String = self.games.iter().map(|entry| entry.text.rules.to_lowercase()).collect();
        let mut glossary = WORDS["glossary"].as_object().cloned().unwrap_or_default();
        glossary.retain(|term, _| rules.contains(&format!(" {}", term.to_lowercase())));
        let families: Vec<&Family> =
            Family::ALL.iter().filter(|&&family| self.games.iter().any(|entry| entry.family == family)).collect();
        let skill = |index: &usize| (1000.0 * usual_figure(&self.games[*index], |table| table.skill.value)) as i64;
        let minutes = |index: usize| usual_figure(&self.games[index], |table| table.minutes.value);
        Ok(json!({
            "title": title,
            "seed": self.seed,
            "flags": self.flags.replace(|letter: char| !letter.is_ascii_alphanumeric() && !" -,".contains(letter), ""),
            "version": env!("CARGO_PKG_VERSION"),
            "families": families,
            "entries": entries.collect::<Vec<_>>(),
            "glossary": glossary,
            "names": names.into_iter().map(|(name, alias, index)| json!({"name": name, "alias": alias, "link": link(index)})).collect::<Vec<_>>(),
            "by_players": self.index(link, |index| self.games[index].players.clone()),
            "by_pack": self.index(link, |index| vec![word(&games[index].rules.pack.kind)]),
            "by_length": self.index(link, |index| LENGTHS.into_iter().filter(|&most| minutes(index) <= f64::from(most)).take(1).collect()),
            "most_skill": (0..games.len()).max_by_key(skill).map(link),
            "least_skill": (0..games.len()).min_by_key(skill).map(link),
            "rejected": self.rejected,
            "rejected_in_all": self.rejected(),
        }))
    }

    /// Headings in order, each with the entries that come under it.
    fn index<K: Ord + serde::Serialize>(
        &self,
        link: impl Fn(usize) -> Value,
        headings: impl Fn(usize) -> Vec<K>,
    ) -> Vec<Value> {
        let mut index: BTreeMap<K, Vec<Value>> = BTreeMap::new();
        for entry in 0..self.games.len() {
            headings(entry).into_iter().for_each(|heading| index.entry(heading).or_default().push(link(entry)));
        }
        index.into_iter().map(|(heading, links)| json!({"heading": heading, "links": links})).collect()
    }
}

fn usual_figure(entry: &Entry, figure: impl Fn(&crate::playtest::TableFigures) -> f64) -> f64 {
    entry.report.tables.iter().find(|table| Some(table.players) == entry.report.usual_players).map_or(0.0, figure)
}
