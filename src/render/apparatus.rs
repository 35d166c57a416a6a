//! What a book adds to its entries: numbers, chapters, cross-references, footnotes, a glossary and indexes.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::{Value, json};

use super::guide::{Head, Start};
use super::interlude::Interlude;
use super::kin::Kin;
use super::markdown::{close_up, slug};
use super::{Edition, Format, Templates, Work};
use crate::Error;
use crate::book::{Apocryphon, Book, Entry, Selection, Text, lore};
use crate::game::Family;
use crate::game::village::plain_name;
use crate::plain::sort_by_key;
use crate::playtest::TableFigures;
use crate::rules::word;

/// A book of fewer games than this prints each in full.
const GAMES_FOR_HEADS: usize = 12;

/// All that the templates of `book/` know.
#[derive(Serialize)]
struct Apparatus<'b> {
    title: &'b str,
    /// Whether it has pages, so that a link with no text gives the number of one.
    paged: bool,
    seed: u64,
    flags: String,
    /// What a booklet is chosen from.
    selection: Option<Selection>,
    version: &'b str,
    real_villages: bool,
    /// Those that have a chapter.
    families: Vec<Family>,
    /// What is said once in each of them that has a head.
    heads: BTreeMap<Family, Head<'b>>,
    starts: Vec<Start<'b>>,
    interlude: Option<Interlude<'b>>,
    entries: Vec<Numbered<'b>>,
    apocrypha: &'b [Apocryphon],
    /// The terms that the entries use, and their meanings.
    glossary: Value,
    names: Vec<Name<'b>>,
    by_players: Vec<Heading<'b>>,
    by_pack: Vec<Heading<'b>>,
    by_length: Vec<Heading<'b>>,
    most_skill: Option<Link<'b>>,
    least_skill: Option<Link<'b>>,
    rejected: &'b IndexMap<String, u64>,
    rejected_in_all: u64,
}

/// A reference to an entry.
#[derive(Serialize)]
pub(super) struct Link<'b> {
    number: usize,
    name: &'b str,
    anchor: String,
}

/// An entry in its place in the book.
#[derive(Serialize)]
struct Numbered<'b> {
    link: Link<'b>,
    code: &'b str,
    family: Family,
    text: &'b Text,
    /// Its rules without those of its chapter's head, if that is printed.
    brief: Option<&'b str>,
    /// Later entries that share its twists.
    same_play: Option<Kin<'b>>,
    same_object: Option<Kin<'b>>,
    footnote: Option<&'static str>,
}

/// A line of the index of names.
#[derive(Serialize)]
struct Name<'b> {
    name: &'b str,
    alias: bool,
    link: Link<'b>,
}

/// A heading of another index, and the entries under it.
#[derive(Serialize)]
struct Heading<'b> {
    heading: Topic,
    links: Vec<Link<'b>>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(untagged)]
enum Topic {
    Players(u8),
    Pack(String),
    Minutes(u32),
}

impl Book {
    /// Writes the book out. Nothing is simulated.
    pub fn render(&self, format: Format) -> Result<String, Error> {
        self.render_with(format, Templates::built_in())
    }

    /// The same with other templates. They change all but the entries, which were written when the book was made.
    pub fn render_with(&self, format: Format, templates: &Templates) -> Result<String, Error> {
        if format == Format::Json {
            return Ok(format!("{:#}\n", serde_json::json!(self)));
        }
        let title = self.title_in(templates);
        templates.set(format, &self.markdown(&title, false, templates)?, &title, "book")
    }

    /// The book as an e-book or a PDF. The same book gives the same bytes.
    pub fn publish(&self, edition: Edition, templates: &Templates) -> Result<Vec<u8>, Error> {
        let title = self.title_in(templates);
        templates.publish(edition, &self.markdown(&title, edition.is_paged(), templates)?, &title, Work::Book)
    }

    fn title_in(&self, templates: &Templates) -> String {
        let usual = &templates.words["title"];
        self.title.clone().unwrap_or_else(|| usual.as_str().map_or_else(|| usual.to_string(), Into::into))
    }

    fn markdown(&self, title: &str, paged: bool, templates: &Templates) -> Result<String, Error> {
        Ok(close_up(&templates.verbatim("book/book.tera", &json!(self.apparatus(title, paged, templates)?))?))
    }

    fn apparatus<'b>(&'b self, title: &'b str, paged: bool, templates: &Templates) -> Result<Apparatus<'b>, Error> {
        let heads = if self.games.len() >= GAMES_FOR_HEADS { self.heads() } else { BTreeMap::new() };
        let rules: String = self.games.iter().map(|entry| entry.text.rules.as_str()).collect();
        let has_chapter = |family: &Family| self.games.iter().any(|entry| entry.family == *family);
        let skill = |index: &usize| (1000.0 * usual_figure(&self.games[*index], |table| table.skill.value)) as i64;
        Ok(Apparatus {
            title,
            paged,
            seed: self.seed,
            flags: as_flags(&self.flags),
            selection: self.selection.as_ref().map(|it| Selection { flags: as_flags(&it.flags), among: it.among }),
            version: &self.version,
            real_villages: self.games().all(|game| game.village_id().is_some()),
            families: Family::ALL.iter().copied().filter(has_chapter).collect(),
            entries: self.entries(&heads, self.kin(templates)?),
            heads,
            starts: self.starts(),
            interlude: self.interlude(templates)?,
            apocrypha: &self.apocrypha,
            glossary: templates.terms_in(&rules),
            names: self.names(),
            by_players: self.index(|entry| entry.players.iter().copied().map(Topic::Players).collect()),
            by_pack: self.index(|entry| vec![Topic::Pack(word(&entry.rules.rules.pack.kind))]),
            by_length: self.index(|entry| {
                Vec::from_iter(entry.report.stated_minutes(None).map(|minutes| Topic::Minutes(*minutes.end())))
            }),
            most_skill: (0..self.games.len()).max_by_key(skill).map(|index| self.link(index)),
            least_skill: (0..self.games.len()).min_by_key(skill).map(|index| self.link(index)),
            rejected: &self.rejected,
            rejected_in_all: self.rejected(),
        })
    }

    pub(super) fn link(&self, index: usize) -> Link<'_> {
        let (number, name) = (index + 1, &self.games[index].name);
        Link { number, name, anchor: slug(&format!("{number}. {name}")) }
    }

    /// The footnotes are spread evenly among the entries, if there are enough to keep them apart.
    fn entries<'b>(&'b self, heads: &BTreeMap<Family, Head<'_>>, kin: Vec<[Option<Kin<'b>>; 2]>) -> Vec<Numbered<'b>> {
        let (footnotes, games) = (lore::footnotes(), self.games.len());
        let entry = |(index, [same_play, same_object]): (usize, [Option<Kin<'b>>; 2])| {
            let falls_here = |number: &usize| (2 * number + 1) * games / (2 * footnotes.len()) == index;
            let footnote = (0..footnotes.len()).find(falls_here).filter(|_| games / footnotes.len() > 1);
            let Entry { code, family, text, .. } = &self.games[index];
            Numbered {
                link: self.link(index),
                code,
                family: *family,
                text,
                brief: heads.contains_key(family).then_some(text.brief.as_str()),
                same_play,
                same_object,
                footnote: footnote.map(|number| footnotes[number]),
            }
        };
        kin.into_iter().enumerate().map(entry).collect()
    }

    /// Names and aliases, in the order of the alphabet.
    fn names(&self) -> Vec<Name<'_>> {
        let mut names = Vec::new();
        for (index, entry) in self.games.iter().enumerate() {
            names.push(Name { name: &entry.name, alias: false, link: self.link(index) });
            names.extend(entry.aliases.iter().map(|name| Name { name, alias: true, link: self.link(index) }));
        }
        sort_by_key(&mut names, |Name { name, .. }| plain_name(lore::without_article(name)));
        names
    }

    fn index(&self, topics: fn(&Entry) -> Vec<Topic>) -> Vec<Heading<'_>> {
        let mut index: BTreeMap<Topic, Vec<Link<'_>>> = BTreeMap::new();
        for (number, entry) in self.games.iter().enumerate() {
            topics(entry).into_iter().for_each(|topic| index.entry(topic).or_default().push(self.link(number)));
        }
        index.into_iter().map(|(heading, links)| Heading { heading, links }).collect()
    }
}

/// Only what flags are made of, since a saved book may say anything.
fn as_flags(text: &str) -> String {
    text.replace(|letter: char| !letter.is_ascii_alphanumeric() && !" -,".contains(letter), "")
}

pub(super) fn usual_figure(entry: &Entry, figure: fn(&TableFigures) -> f64) -> f64 {
    entry.report.usual_table().map_or(0.0, figure)
}
