//! From villages to games, and from games to a book.

mod apocrypha;
mod choose;
mod easy;
mod filter;
mod invent;
mod loosening;
pub(crate) mod lore;
mod saved;
pub(crate) mod topics;
#[cfg(test)]
mod weighing;

pub(crate) use apocrypha::apocrypha;
pub(crate) use choose::{Itinerary, MEMORY};
pub use filter::Filter;
#[cfg(test)]
pub(crate) use invent::samples;
pub(crate) use invent::{Invention, Visit};
pub use saved::Book;
pub(crate) use saved::{Apocryphon, Entry, Selection, Text};
