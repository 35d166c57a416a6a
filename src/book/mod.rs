//! From villages to games, and from games to a book.

mod choose;
mod invent;
pub(crate) mod lore;
mod saved;

pub use choose::Filter;
pub(crate) use choose::{Contents, villages};
#[cfg(test)]
pub(crate) use invent::samples;
pub(crate) use invent::{Invention, invent};
pub use saved::Book;
pub(crate) use saved::{Entry, Text};
