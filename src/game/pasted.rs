//! Finding a code or a name in whatever was pasted with it: punctuation, a sentence, line breaks or a link.

use super::Game;
use super::code::{ALPHABET, GROUP, LONGEST, opens, tidy};
use crate::Error;

/// A code is looked for from so many of the words that could begin one.
const MOST_STARTS: usize = 8;
/// The keys under which the page and the routes put a game in an address.
const KEYS: [&str; 2] = ["code", "game"];

/// What somebody gave as the name of a game.
pub(crate) struct Pasted {
    /// All of it or, if it is a link, what that says the game is.
    pub(crate) text: String,
    /// The seed in a link.
    pub(crate) seed: Option<u64>,
}

/// Some letters and figures, and whether a hyphen ties them to those before.
struct Word<'t> {
    letters: &'t str,
    is_tied: bool,
}

impl Pasted {
    pub(crate) fn new(text: &str) -> Self {
        let text = String::from_iter(text.chars().take(2 * LONGEST));
        let seed = value_of("seed", &text).and_then(|seed| words(&seed).first()?.letters.parse().ok());
        Self { text: KEYS.iter().find_map(|key| value_of(key, &text)).unwrap_or(text), seed }
    }

    /// The game of a sound code in it.
    pub(crate) fn game(&self) -> Option<Game> {
        let text = deunicode::deunicode(&self.text);
        let words = Vec::from_iter(words(&text).iter().take(LONGEST).map(|word| tidy(word.letters)));
        let mut starts = (0..words.len()).filter(|&place| words[place].starts_with('1')).take(MOST_STARTS);
        starts.find_map(|start| {
            let mut code = String::new();
            words[start..].iter().take(LONGEST / GROUP).find_map(|word| {
                code += word;
                opens(&code)
            })
        })
    }

    /// What is wrong with the code in it, if there is something that was meant as one.
    pub(crate) fn fault(&self) -> Option<Error> {
        let text = deunicode::deunicode(&self.text);
        let words = words(&text);
        let runs = words.chunk_by(|one, next| next.is_tied || one.could_be_in_a_code() && next.could_be_in_a_code());
        let run = runs.filter(|run| is_meant_as_a_code(run)).max_by_key(|run| run.len())?;
        let code = String::from_iter(run.iter().map(|word| word.letters));
        Some(match Game::with_code_mended(&code) {
            Some(game) => Error::input(format!(
                "that game code will not open: its checksum is wrong{}; did you mean {}, which is {}?",
                tidy(&code)
                    .chars()
                    .find(|&it| !ALPHABET.contains(it))
                    .map_or_else(String::new, |stray| format!(", and no code has `{stray}` in it")),
                game.code(),
                game.name()
            )),
            None => Game::from_code(&code).err()?,
        })
    }
}

impl Word<'_> {
    fn has_a_figure(&self) -> bool {
        self.letters.contains(|letter: char| letter.is_ascii_digit())
    }

    /// Whether it is written only in the letters that codes are printed in.
    fn is_as_printed(&self) -> bool {
        self.letters.chars().all(|letter| ALPHABET.contains(letter))
    }

    fn could_be_in_a_code(&self) -> bool {
        self.has_a_figure() || self.is_as_printed()
    }
}

/// Names seldom mix figures with letters, and seldom come in fives of capitals.
fn is_meant_as_a_code(run: &[Word<'_>]) -> bool {
    let groups = run.iter().filter(|word| word.letters.len() == GROUP && word.could_be_in_a_code()).count();
    let length: usize = run.iter().map(|word| word.letters.len()).sum();
    let figures = run.iter().flat_map(|word| word.letters.chars()).filter(char::is_ascii_digit).count();
    let is_mixed = (1..length).contains(&figures);
    groups > 1 || is_mixed && (groups == 1 || length >= 3 * GROUP || length > 2 && run[0].letters.starts_with('1'))
}

fn words(text: &str) -> Vec<Word<'_>> {
    let (mut words, mut is_tied) = (Vec::new(), false);
    for piece in text.split_inclusive(|letter: char| !letter.is_ascii_alphanumeric()) {
        let letters = piece.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric());
        if !letters.is_empty() {
            words.push(Word { letters, is_tied: std::mem::take(&mut is_tied) });
        }
        is_tied |= piece.ends_with('-');
    }
    words
}

/// What a link gives under a key, in its query or after its `#`.
fn value_of(key: &str, link: &str) -> Option<String> {
    let value = link.split(['?', '#', '&', ';']).find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))?;
    let (mut bytes, mut rest) = (Vec::new(), value.as_bytes());
    while let [first, after @ ..] = rest {
        let hex = after.get(..2).filter(|_| *first == b'%').and_then(|hex| str::from_utf8(hex).ok());
        let escaped = hex.and_then(|hex| u8::from_str_radix(hex, 16).ok());
        bytes.push(escaped.unwrap_or(if *first == b'+' { b' ' } else { *first }));
        rest = &after[if escaped.is_some() { 2 } else { 0 }..];
    }
    Some(String::from_utf8_lossy(&bytes).into_owned())
}
