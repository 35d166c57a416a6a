//! The whole pipeline, from a seed to a book or to one game. It joins `book`, which chooses, to `render`, which tells.

use std::ops::ControlFlow;

use crate::book::{self, Book, Contents, Filter, Invention};
use crate::game::{Game, Village};
use crate::playtest::{Playtest, Reason};
use crate::render::{self, Format};
use crate::rules::word;
use crate::{Error, parallel};

/// A game whose rules need more words than this is too complicated to print.
pub(crate) const MOST_RULE_WORDS: usize = 550;
const MOST_WORDS: usize = 1_500_000;
const LONGEST_TITLE: usize = 200;
/// How many villages are asked for a game that fits some flags.
const MOST_ASKED: usize = 60;
/// More words than one entry can add to the chapters, indexes and glossary, and than several can besides.
const APPARATUS: [usize; 2] = [120, 4000];

/// The book that is wanted.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Order {
    /// The same seed gives the same book, within one version.
    pub seed: u64,
    /// The least number of words.
    pub words: usize,
    /// Which games may be in it.
    pub filter: Filter,
    /// A title in place of the usual one.
    pub title: Option<String>,
    /// The number of threads, which does not change the book.
    pub threads: usize,
}

impl Order {
    /// Fifty thousand words, of any games, on one thread.
    pub fn new(seed: u64) -> Self {
        Self { seed, words: 50_000, filter: Filter::default(), title: None, threads: 1 }
    }

    fn flags(&self) -> String {
        let Filter { families, players, pack, minutes } = &self.filter;
        let families: Vec<&str> = families.iter().map(|family| family.word()).collect();
        let optional = [
            (!families.is_empty()).then(|| format!(" --family {}", families.join(","))),
            players.map(|players| format!(" --players {players}")),
            pack.map(|pack| format!(" --pack {}", word(&pack))),
            minutes.map(|minutes| format!(" --minutes {minutes}")),
        ];
        format!("--seed {} --words {}{}", self.seed, self.words, optional.into_iter().flatten().collect::<String>())
    }
}

fn invent(seed: u64, village: &'static Village) -> Option<Invention> {
    book::invent(seed, village, |game| {
        render::rules(game).is_ok_and(|text| render::count_words(&text) <= MOST_RULE_WORDS)
    })
}

impl Book {
    /// Makes a book. `progress` is told the number of words so far after each entry.
    pub fn generate(order: &Order, mut progress: impl FnMut(usize)) -> Result<Self, Error> {
        if !(1..=MOST_WORDS).contains(&order.words) {
            return Err(Error::Input(format!("a book has 1 to {MOST_WORDS} words")));
        }
        let is_unfit = |title: &String| {
            !(1..=LONGEST_TITLE).contains(&title.trim().chars().count()) || title.contains(char::is_control)
        };
        if order.title.as_ref().is_some_and(is_unfit) {
            return Err(Error::Input(format!("a title has 1 to {LONGEST_TITLE} characters, on one line")));
        }
        let mut binding = Binding {
            book: Self::new(order.seed, order.title.clone(), order.flags()),
            contents: Contents::new(),
            words: 0,
            uncounted: 0,
        };
        let villages = book::villages(order.seed, &order.filter);
        let ending = parallel::in_order(
            villages,
            order.threads,
            |village| invent(order.seed, village),
            |invention| {
                let added = invention.map_or(Ok(()), |invention| binding.add(&invention, order));
                progress(binding.words);
                let full = binding.uncounted == 0 && binding.words >= order.words;
                if added.is_err() || full { ControlFlow::Break(added) } else { ControlFlow::Continue(()) }
            },
        );
        match ending {
            Some(added) => added.map(|()| binding.book),
            None if binding.book.games.is_empty() => {
                Err(Error::Input("no game fits these flags, so they reach 0 words".into()))
            }
            None => Err(Error::Input(format!("these flags reach only {} words", binding.book.words()?))),
        }
    }

    /// The number of words with a letter in them that every format shows.
    pub fn words(&self) -> Result<usize, Error> {
        self.render(Format::Markdown).map(|markdown| render::count_words(&markdown))
    }
}

/// A book in the making. Counting all of it is slow, so that waits until it might be long enough.
struct Binding {
    book: Book,
    contents: Contents,
    /// The words at the last full count, and those of each entry since.
    words: usize,
    uncounted: usize,
}

impl Binding {
    fn add(&mut self, invention: &Invention, order: &Order) -> Result<(), Error> {
        let wanted = order.filter.admits(invention);
        let repeated = wanted && !self.contents.add(invention);
        for reason in invention.rejected.iter().chain(repeated.then_some(&Reason::Repeated)) {
            *self.book.rejected.entry(word(reason)).or_default() += 1;
        }
        self.book.rejected.sort_by(|one, count, other, others| others.cmp(count).then(one.cmp(other)));
        if !wanted || repeated {
            return Ok(());
        }
        let entry = render::entry(&invention.game, invention.report.clone())?;
        self.words += render::count_words(&render::entry_markdown(&entry)?);
        self.uncounted += 1;
        let place = self.book.games.partition_point(|other| other.family <= entry.family);
        self.book.games.insert(place, entry);
        if self.words + self.uncounted * APPARATUS[0] + APPARATUS[1] >= order.words {
            (self.words, self.uncounted) = (self.book.words()?, 0);
        }
        Ok(())
    }
}

impl Game {
    /// A village's game under a seed. Case, accents, spaces and hyphens in the name do not matter.
    pub fn of_village(name: &str, seed: u64) -> Result<Self, Error> {
        let unknown = |near: Vec<&str>| {
            Error::Input(format!("no village is called {name:?}; the nearest are {}", near.join(", ")))
        };
        let village = Village::named(name).map_err(unknown)?;
        invent(seed, village)
            .map(|invention| invention.game)
            .ok_or_else(|| Error::Failed(format!("no game of {} passed", village.name)))
    }

    /// The game of a code, or of a village's name and a seed.
    pub fn find(code_or_name: &str, seed: Option<u64>) -> Result<Self, Error> {
        match seed {
            _ if Self::looks_like_code(code_or_name) => Self::from_code(code_or_name),
            None if Village::named(code_or_name).is_ok() => {
                Err(Error::Input(format!("{code_or_name} has a different game in every book: give the book's seed")))
            }
            seed => Self::of_village(code_or_name, seed.unwrap_or_default()),
        }
    }

    /// The first game under a seed that fits a filter.
    pub fn pick(seed: u64, filter: &Filter, threads: usize) -> Result<Self, Error> {
        let fitting = |village| {
            invent(seed, village).filter(|invention| filter.admits(invention)).map(|invention| invention.game)
        };
        let villages = book::villages(seed, filter).take(MOST_ASKED);
        let game = parallel::in_order(villages, threads, fitting, |game| {
            game.map_or(ControlFlow::Continue(()), ControlFlow::Break)
        });
        game.ok_or_else(|| {
            Error::Input("no game was found that fits these flags; allow more time, or another pack or family".into())
        })
    }

    /// The game's entry, as a book would have it. In JSON it is the rule file.
    pub fn render(&self, format: Format) -> Result<String, Error> {
        self.render_checked(format).map(|(text, _)| text)
    }

    /// The same, with the report from which its figures come.
    pub fn render_checked(&self, format: Format) -> Result<(String, crate::Report), Error> {
        let entry = render::entry(self, Playtest::of(self).report(self))?;
        let text = if format == Format::Json {
            self.to_json()
        } else {
            format.set(&render::entry_markdown(&entry)?, self.name(), "game")?
        };
        Ok((text, entry.report))
    }
}
