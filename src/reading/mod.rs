//! Reading JSON that a person may have typed, and saying what is wrong with it in that person's terms.
//!
//! [`parse`] turns text into a value, or names the [`Slip`]. [`read`] turns a value into any type that serde can
//! make, or says what was [`Misread`] and where. Neither ever passes on a message of serde's.

mod advice;
mod by_hand;
mod misread;
mod outline;
mod place;
mod reader;
mod slip;

#[cfg(test)]
pub(crate) use by_hand::MOST_OF_MANY;
pub(crate) use by_hand::{from_text, from_value, one_or_many};
pub(crate) use misread::{Fault, Found, Misread, Wanted};
pub(crate) use outline::{line_of, line_of_word, repeated_key};
pub(crate) use place::{Place, Step};
pub(crate) use reader::read;
#[cfg(test)]
pub(crate) use slip::Slip;
pub(crate) use slip::{NotJson, parse};

/// A key or a word as it is compared: in lower case, without stray spaces.
pub(crate) fn fold(word: &str) -> String {
    word.trim().to_lowercase()
}

/// Some of the user's text, cut short and made safe to quote on a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let shown = text.chars().take(LONGEST).map(|letter| if letter.is_control() { '\u{fffd}' } else { letter });
    shown.chain(text.chars().nth(LONGEST).map(|_| '\u{2026}')).collect()
}
