//! The code that was meant, where one character of it has gone wrong.

use super::Game;
use super::code::{ALPHABET, opens, tidy};

/// A longer code has so many near neighbours that one may have the right checksum by chance.
const LONGEST_MENDED: usize = 150;

/// Each code that has one character more, fewer or other, or two neighbours the other way round.
fn near(code: &str) -> Vec<String> {
    let mut near = Vec::new();
    for place in 0..=code.len() {
        let (before, rest) = code.split_at(place);
        near.extend(ALPHABET.chars().map(|letter| format!("{before}{letter}{rest}")));
        let Some((here, after)) = rest.split_at_checked(1) else { continue };
        near.extend(ALPHABET.chars().map(|letter| format!("{before}{letter}{after}")));
        near.push(format!("{before}{after}"));
        near.extend(after.split_at_checked(1).map(|(next, last)| format!("{before}{next}{here}{last}")));
    }
    near
}

impl Game {
    /// The game of the only sound code that is one slip away from this one.
    pub(super) fn with_code_mended(code: &str) -> Option<Self> {
        let code = Some(tidy(code)).filter(|code| code.len() <= LONGEST_MENDED)?;
        let is_as_written = |other: &String| opens(other).filter(|game| tidy(&game.code()) == *other);
        let games = Vec::from_iter(near(&code).iter().filter_map(is_as_written));
        games.first().filter(|first| games.iter().all(|game| game == *first)).cloned()
    }
}
