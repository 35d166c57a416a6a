//! Adding entries to a book until it is long enough.

use std::ops::ControlFlow;

use super::{Order, VISITS_AHEAD, fits, invent, is_short_enough, old_games, prospects};
use crate::book::{self, Book, Entry, Invention, Itinerary, Visit, lore};
use crate::error::require;
use crate::plain::sort_by;
use crate::playtest::Reason;
use crate::render::{Format, Templates, count_words};
use crate::rules::word;
use crate::{Error, Stop, parallel};

const MOST_WORDS: usize = 1_500_000;
const LONGEST_TITLE: usize = 200;
/// A book of fewer games than this has no Apocrypha.
const GAMES_FOR_APOCRYPHA: usize = 30;

impl Book {
    /// Makes a book. `progress` is told about how many words there are so far, after each entry.
    pub fn generate(order: &Order, progress: impl FnMut(usize)) -> Result<Self, Error> {
        Self::generate_until(order, &Stop::new(), progress)
    }

    /// The same, unless it is stopped first.
    pub fn generate_until(order: &Order, stop: &Stop, mut progress: impl FnMut(usize)) -> Result<Self, Error> {
        stop.unless_stopped(Self::bind(order, stop, &mut progress))
    }

    fn bind(order: &Order, stop: &Stop, progress: &mut dyn FnMut(usize)) -> Result<Self, Error> {
        order.check().map_err(Error::input)?;
        let book = Self::new(order.seed, order.title.clone(), order.flags());
        let itinerary = Itinerary::new(order.seed, &order.villages, &order.filter);
        let mut binding = Binding { order, book, itinerary, words: 0, uncounted: 0 };
        let write = |visit: Visit| {
            let invention = is_short_enough(&visit.candidate, &order.filter).then(|| invent(&visit, stop)).transpose();
            let entry = invention.map(|invention| {
                let mut invention = invention?;
                let report = invention.fits(&order.filter).then(|| invention.report())?;
                Some(order.templates.entry(&invention.game, report))
            });
            (visit, entry)
        };
        let next = |binding: &mut Binding<'_>| binding.itinerary.next();
        let ending =
            parallel::steered(&mut binding, VISITS_AHEAD, order.threads, next, write, |binding, (visit, entry)| {
                if stop.is_stopped() {
                    return ControlFlow::Break(Ok(()));
                }
                let added = match entry {
                    Ok(Some(entry)) => {
                        entry.and_then(|entry| binding.add(entry, &visit)).map(|()| progress(binding.words))
                    }
                    Ok(None) => {
                        binding.itinerary.leave(&visit);
                        Ok(())
                    }
                    Err(reason) => {
                        binding.itinerary.come_back(&visit);
                        binding.reject(reason);
                        Ok(())
                    }
                };
                binding.ending(added)
            });
        match ending.or_else(|| binding.go_on_with_old_games(stop, progress)) {
            Some(added) => added.map(|()| binding.book),
            None if binding.book.games.is_empty() => {
                let advice = prospects::advice(order, stop);
                Err(Error::input(format!("no game fits these flags, so they reach 0 words{advice}")))
            }
            None => {
                let words = binding.book.words_with(&order.templates)?;
                Err(Error::input(format!(
                    "these villages and flags reach only {words} words: ask for no more than that"
                )))
            }
        }
    }

    /// The number of words with a letter in them that every format shows.
    pub fn words(&self) -> Result<usize, Error> {
        self.words_with(Templates::built_in())
    }

    /// The same, when the book is rendered with other templates.
    pub fn words_with(&self, templates: &Templates) -> Result<usize, Error> {
        self.render_with(Format::Markdown, templates).map(|markdown| count_words(&markdown))
    }
}

impl Order {
    fn check(&self) -> Result<(), String> {
        self.filter.check()?;
        require((1..=MOST_WORDS).contains(&self.words), format!("a book has 1 to {MOST_WORDS} words"))?;
        let fits = |title: &String| {
            (1..=LONGEST_TITLE).contains(&title.trim().chars().count()) && !title.contains(char::is_control)
        };
        require(
            self.title.as_ref().is_none_or(fits),
            format!("a title has 1 to {LONGEST_TITLE} characters, on one line"),
        )
    }
}

/// A book in the making. Counting all of it is slow, so that waits until it might be long enough.
struct Binding<'o> {
    order: &'o Order,
    book: Book,
    itinerary: Itinerary<'o>,
    /// The words at the last full count, and those of each entry since.
    words: usize,
    uncounted: usize,
}

impl Binding<'_> {
    /// More words than one entry can add to the contents, cross-references and indexes.
    const APPARATUS_OF_AN_ENTRY: usize = 120;
    /// The front and back matter arrive within so many entries, each of which is therefore counted.
    const COUNTED_ENTRIES: usize = GAMES_FOR_APOCRYPHA;
    /// More words than can arrive after that: a late chapter's essay and common rules, and terms for the glossary.
    const LATE_APPARATUS: usize = 2500;

    fn reject(&mut self, reason: Reason) {
        *self.book.rejected.entry(word(&reason)).or_default() += 1;
        let mut rejected = Vec::from_iter(self.book.rejected.drain(..));
        sort_by(&mut rejected, |(one, count), (other, others)| others.cmp(count).then(one.cmp(other)));
        self.book.rejected.extend(rejected);
    }

    /// The book ends when it is full, or an entry could not be added.
    fn ending(&self, added: Result<(), Error>) -> ControlFlow<Result<(), Error>> {
        let is_full = self.uncounted == 0 && self.words >= self.order.words;
        if added.is_err() || is_full { ControlFlow::Break(added) } else { ControlFlow::Continue(()) }
    }

    fn go_on_with_old_games(&mut self, stop: &Stop, progress: &mut dyn FnMut(usize)) -> Option<Result<(), Error>> {
        let order = self.order;
        let write = |mut invention: Invention| {
            let report = invention.report();
            order.templates.entry(&invention.game, report)
        };
        old_games::each(order, stop, write, |entry, rejected| {
            rejected.into_iter().for_each(|reason| self.reject(reason));
            let added = entry.map_or(Ok(()), |entry| self.add_old(entry?));
            progress(self.words);
            self.ending(added)
        })
    }

    fn add_old(&mut self, entry: Entry) -> Result<(), Error> {
        if self.itinerary.print_unplanned(&entry.rules) {
            return self.insert(entry);
        }
        self.reject(Reason::Repeated);
        Ok(())
    }

    fn add(&mut self, entry: Entry, visit: &Visit) -> Result<(), Error> {
        if !fits(&entry, &self.order.filter) {
            self.itinerary.leave(visit);
            return Ok(());
        }
        if !self.itinerary.print(visit, &entry.rules) {
            self.reject(Reason::Repeated);
            return Ok(());
        }
        self.insert(entry)
    }

    fn insert(&mut self, mut entry: Entry) -> Result<(), Error> {
        let templates = &self.order.templates;
        if let Some(proverb) = lore::proverb_for(&entry.rules, &entry.report)
            && self.book.games.iter().any(|other| other.text.notes.contains(proverb))
        {
            entry.text.notes = entry.text.notes.replacen(&format!(" {proverb}"), "", 1);
        }
        self.words += count_words(&templates.alone(&entry, false)?);
        self.uncounted += 1;
        let place = self.book.games.partition_point(|other| other.family <= entry.family);
        self.book.games.insert(place, entry);
        if self.book.games.len() == GAMES_FOR_APOCRYPHA {
            let told =
                book::apocrypha(self.order.seed).into_iter().map(|(game, proof)| templates.apocryphon(&game, proof));
            self.book.apocrypha = told.collect::<Result<_, _>>()?;
        }
        let at_most = self.words + self.uncounted * Self::APPARATUS_OF_AN_ENTRY + Self::LATE_APPARATUS;
        if self.book.games.len() <= Self::COUNTED_ENTRIES || at_most >= self.order.words {
            (self.words, self.uncounted) = (self.book.words_with(templates)?, 0);
        }
        Ok(())
    }
}
