//! What is to be said: a sentence of the templates, and what goes in its slots.

use crate::cards::{Face, Rank, Suit};
use crate::rules::{Class, Which};
use crate::table::{Board, Seat};

/// Something to be said, not yet in words. The constructors that [`sentences`] declares make these.
#[derive(Clone, Debug, Default)]
pub(crate) enum Statement {
    #[default]
    Nothing,
    /// A sentence by its key, with its slots in order.
    Sentence(&'static str, Vec<Slot>),
    /// One thing after another, of which there is at least one.
    Series(Vec<Statement>),
}

pub(crate) const NOTHING: Statement = Statement::Nothing;

/// What fills a slot. `docs/templates.md` says what a template is given for each kind.
#[derive(Clone, Debug)]
pub(crate) enum Slot {
    Flag(bool),
    Number(i64),
    Numbers(Vec<i32>),
    Figure(f64),
    Text(String),
    Seat(Seat),
    Cards(Vec<Class>),
    Faces(Vec<Face>),
    Board(Board),
    Words(Statement),
    List(Vec<Statement>),
    Blanks(Vec<(&'static str, Statement)>),
}

impl Statement {
    pub(crate) fn of(key: &'static str) -> Self {
        Self::Sentence(key, Vec::new())
    }

    /// Fills a sentence's next slot.
    #[inline(never)]
    pub(crate) fn with(mut self, slot: Slot) -> Self {
        if let Self::Sentence(_, slots) = &mut self {
            slots.push(slot);
        }
        self
    }

    pub(crate) fn is_nothing(&self) -> bool {
        matches!(self, Self::Nothing)
    }

    /// This, if something holds, and otherwise nothing.
    #[inline(never)]
    pub(crate) fn when(self, holds: bool) -> Self {
        if holds { self } else { NOTHING }
    }

    /// This, unless it is nothing.
    #[inline(never)]
    pub(crate) fn or(self, otherwise: Self) -> Self {
        if self.is_nothing() { otherwise } else { self }
    }

    /// This, and then something else.
    #[inline(never)]
    pub(crate) fn then(self, next: Self) -> Self {
        match (self, next) {
            (Self::Nothing, only) | (only, Self::Nothing) => only,
            (Self::Series(mut series), next) => {
                series.push(next);
                Self::Series(series)
            }
            (first, next) => Self::Series(vec![first, next]),
        }
    }
}

impl From<Option<Self>> for Statement {
    fn from(statement: Option<Self>) -> Self {
        statement.unwrap_or_default()
    }
}

impl FromIterator<Self> for Statement {
    fn from_iter<I: IntoIterator<Item = Self>>(statements: I) -> Self {
        statements.into_iter().fold(NOTHING, Self::then)
    }
}

/// Some statements in order, any of which may be an `Option`.
macro_rules! series {
    ($($statement:expr),+ $(,)?) => {
        $crate::tell::NOTHING$(.then($statement.into()))+
    };
}
pub(crate) use series;

/// Declares a module with a function for each sentence of a file of `templates/`, which takes that sentence's slots.
macro_rules! sentences {
    ($visibility:vis $module:ident = $file:literal) => {
        $visibility mod $module {
            use $crate::tell::Statement;
            include!(concat!(env!("OUT_DIR"), "/", $file, ".rs"));
        }
    };
}
pub(crate) use sentences;

/// What can fill a slot for a number.
pub(crate) trait Number {
    fn whole(self) -> i64;
}

macro_rules! numbers {
    ($($type:ty)+) => {
        $(impl Number for $type {
            fn whole(self) -> i64 {
                self as i64
            }
        })+
    };
}
numbers!(u8 i8 i16 u32 i32 usize);

/// What can fill a slot for a kind of card.
pub(crate) trait Cards {
    fn classes(self) -> Vec<Class>;
}

macro_rules! cards {
    ($($type:ty: $cards:ident => $classes:expr;)+) => {
        $(impl Cards for $type {
            fn classes(self) -> Vec<Class> {
                let $cards = self;
                $classes
            }
        })+
    };
}
cards! {
    &Which: which => which.to_vec();
    Class: class => vec![class];
    Option<Class>: class => Vec::from_iter(class);
    Suit: suit => vec![Class::Suit(suit)];
    Rank: rank => vec![Class::Rank(rank)];
    Face: face => vec![Class::Card(face)];
}
