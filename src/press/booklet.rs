//! Some of a book's games, as a book of their own.

use super::fits;
use crate::Error;
use crate::book::{Book, Filter, Selection};

impl Book {
    /// The games that fit, numbered afresh and with contents of their own. With an open filter it is the whole book.
    ///
    /// If none fits, the error says what to loosen.
    pub fn booklet(&self, filter: &Filter) -> Result<Self, Error> {
        let mut booklet = self.clone();
        if filter.is_open() {
            return Ok(booklet);
        }
        booklet.games.retain(|entry| fits(entry, filter));
        if booklet.games.is_empty() {
            let advice = filter.advice(&|looser| self.games.iter().any(|entry| fits(entry, looser)));
            return Err(Error::input(format!("no game of this book fits{advice}")));
        }
        booklet.apocrypha.clear();
        let selection = booklet.selection.get_or_insert(Selection { flags: String::new(), among: self.games.len() });
        selection.flags = format!("{}{}", selection.flags, filter.flags()).trim().to_owned();
        Ok(booklet)
    }
}
