//! What guides a reader through a book: where to start, and what each chapter has in common.

use std::collections::BTreeMap;

use serde::Serialize;

use super::apparatus::{Link, usual_figure};
use super::count_words;
use crate::book::{Book, Entry};
use crate::game::Family;
use crate::plain::sort_by;

/// The fewest entries for which a chapter has a head.
const LEAST_FOR_A_HEAD: usize = 2;

/// A measure of a game, of which the least is wanted.
type Cost<'c> = &'c dyn Fn(&Entry) -> f64;

/// What is said once in a chapter.
#[derive(Serialize)]
pub(super) struct Head<'b> {
    pub(super) common: &'b str,
    basis: &'b str,
    /// The maxim that was the best single habit in most of its games, if that is a third of them, and in how many.
    maxim: Option<&'b str>,
    best_in: usize,
    games: usize,
}

/// A game to start with, and why: it is the `simplest`, the `deepest` or the `quickest`.
#[derive(Serialize)]
pub(super) struct Start<'b> {
    link: Link<'b>,
    why: &'static str,
    hook: &'b str,
    minutes: u32,
}

impl Book {
    /// The heads of the chapters that have one. A book of the first release has none.
    pub(super) fn heads(&self) -> BTreeMap<Family, Head<'_>> {
        let chapters = self.games.chunk_by(|one, other| one.family == other.family);
        let shares_all = |chapter: &&[Entry]| {
            chapter.iter().all(|it| !it.text.brief.is_empty() && it.text.common == chapter[0].text.common)
        };
        let mut heads = BTreeMap::new();
        for chapter in chapters.filter(|chapter| chapter.len() >= LEAST_FOR_A_HEAD).filter(shares_all) {
            let best = chapter.iter().filter_map(|entry| entry.report.notes.first().filter(|note| note.helps));
            let best = Vec::from_iter(best.map(|note| note.maxim.as_str()));
            let times = |maxim: &&str| best.iter().filter(|other| *other == maxim).count();
            let maxim =
                best.iter().copied().max_by_key(times).filter(|it| times(it) >= chapter.len().div_ceil(3).max(2));
            let (common, best_in) = (chapter[0].text.common.as_str(), maxim.as_ref().map_or(0, times));
            let basis = chapter.iter().map(|entry| entry.text.basis.as_str()).max().unwrap_or_default();
            heads.insert(chapter[0].family, Head { common, basis, maxim, best_in, games: chapter.len() });
        }
        heads
    }

    /// Three games from different chapters, if there are three, all from the half of the book in which skill tells most.
    pub(super) fn starts(&self) -> Vec<Start<'_>> {
        let skill = |entry: &Entry| usual_figure(entry, |table| table.skill.value);
        let minutes = |entry: &Entry| usual_figure(entry, |table| table.minutes.value);
        let mut places = Vec::from_iter(0..self.games.len());
        sort_by(&mut places, |&one, &other| skill(&self.games[other]).total_cmp(&skill(&self.games[one])));
        places.truncate(places.len().div_ceil(2));
        let costs: [(&str, Cost<'_>); 3] = [
            ("simplest", &|entry| count_words(&entry.text.rules) as f64),
            ("quickest", &minutes),
            ("deepest", &|entry| -entry.report.advice.as_ref().map_or(0.0, |advice| advice.gain.above(0.0))),
        ];
        let mut chosen: Vec<(usize, &'static str)> = Vec::new();
        for (why, cost) in costs {
            let is_like =
                |place: usize| chosen.iter().any(|&(other, _)| self.games[other].family == self.games[place].family);
            let order = |&one: &usize, &other: &usize| {
                is_like(one).cmp(&is_like(other)).then(cost(&self.games[one]).total_cmp(&cost(&self.games[other])))
            };
            let best =
                places.iter().copied().filter(|place| chosen.iter().all(|(other, _)| other != place)).min_by(order);
            chosen.extend(best.map(|place| (place, why)));
        }
        let start = |(place, why): (usize, _)| {
            let entry: &Entry = &self.games[place];
            let stated = entry.report.stated_minutes(entry.report.usual_players);
            Start { link: self.link(place), why, hook: &entry.text.hook, minutes: stated.map_or(0, |it| *it.end()) }
        };
        chosen.into_iter().map(start).collect()
    }
}
