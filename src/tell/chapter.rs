//! What a book says once, at the head of a chapter, and leaves out of its entries.
//!
//! The head is made of the same sentences as the entries. Each holds unless an entry says otherwise.

use super::{Statement, Telling, deal, end, pack, sentences};

sentences!(say = "tell/chapter");

impl Telling<'_> {
    /// The same game, as it is told under its chapter's head.
    pub(crate) fn in_chapter(self) -> Self {
        Self { in_chapter: true, ..self }
    }

    pub(crate) fn is_in_chapter(&self) -> bool {
        self.in_chapter
    }

    /// A statement that the head of a chapter makes.
    pub(crate) fn unless_common(&self, statement: Statement) -> Statement {
        self.unless_usual(true, statement)
    }

    /// One that it makes if some rule is the usual one.
    pub(crate) fn unless_usual(&self, is_usual: bool, statement: Statement) -> Statement {
        statement.when(!(self.in_chapter && is_usual))
    }

    /// The head of the chapter. It is the same for every game of a family.
    pub(crate) fn common(&self) -> Statement {
        say::common(pack::common().then(deal::common()), self.family.common(), end::common())
    }
}
