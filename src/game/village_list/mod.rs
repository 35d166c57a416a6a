//! Reading a list of villages that a user has typed, pasted, exported, or saved from a spreadsheet.
//!
//! Text is cut into rows. Under headings they are a table, and otherwise lines of names. Either gives entries, and the
//! entries become villages.

mod asides;
mod entry;
mod fault;
mod foreign;
mod headings;
mod lines;
mod marks;
mod passed;
mod rows;
mod separator;
mod table;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use fault::Fault;
use passed::Passed;
use unicode_normalization::UnicodeNormalization;

use super::village::Village;

const MOST_VILLAGES: usize = 20_000;
/// Repeats and the like are no villages, but there is a limit to them too.
const MOST_ROWS: usize = 2 * MOST_VILLAGES;

#[derive(Debug)]
pub(super) struct List {
    pub(super) villages: Vec<Arc<Village>>,
    passed: Passed,
}

impl List {
    pub(super) fn read(text: &str) -> Result<Self, Fault> {
        let text = tidy(text);
        foreign::refuse(&text)?;
        let rows = separator::rows(&text);
        if rows.len() > MOST_ROWS {
            return Err(Fault::TooMany);
        }
        let mut passed = Passed::default();
        let entries = match headings::place(&rows) {
            Some(place) => table::entries(&rows, place, &mut passed)?,
            None => lines::entries(&rows, &mut passed)?,
        };
        let villages = entry::villages(entries, &mut passed)?;
        match villages.len() {
            0 => Err(Fault::Empty),
            1..=MOST_VILLAGES => Ok(Self { villages, passed }),
            _ => Err(Fault::TooMany),
        }
    }

    /// A line on what was read, and one on each kind of thing that was passed over.
    pub(super) fn summary(&self) -> Vec<String> {
        let read = match &self.villages[..] {
            [] => None,
            [only] => Some(format!("read 1 village, {}", only.name)),
            all @ [first, .., last] => {
                Some(format!("read {} villages, from {} to {}", all.len(), first.name, last.name))
            }
        };
        read.into_iter().chain(self.passed.lines()).collect()
    }
}

/// Text with one kind of line ending, one way of writing each accent, and none of the unseen marks that pasting brings.
fn tidy(text: &str) -> String {
    const UNSEEN: [char; 7] = ['\u{1a}', '\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}'];
    text.replace("\r\n", "\n").replace('\r', "\n").replace(UNSEEN, "").nfc().collect()
}

/// As much of a user's text as a message should show.
fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// The first few of some things, and how many more there are.
fn some_of(things: impl ExactSizeIterator<Item = String>) -> String {
    const SHOWN: usize = 6;
    let more = things.len().saturating_sub(SHOWN);
    let shown = Vec::from_iter(things.take(SHOWN)).join(", ");
    if more == 0 { shown } else { format!("{shown} and {more} more") }
}
