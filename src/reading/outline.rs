//! Finding things in the text of a file, which a parsed value has forgotten. Whether it is JSON is not decided here.

use std::collections::BTreeMap;

use super::{Place, Step, fold};

const SPACES: [char; 4] = [' ', '\t', '\r', '\n'];
const MARKS: [char; 6] = ['{', '}', '[', ']', ',', ':'];

/// A mark, some text in quotation marks, or a run of anything else.
#[derive(Clone, Copy, Default)]
pub(super) struct Token<'t> {
    pub(super) at: usize,
    pub(super) text: &'t str,
}

impl Token<'_> {
    pub(super) fn is_quoted(self) -> bool {
        self.text.starts_with('"')
    }

    pub(super) fn is_mark(self) -> bool {
        self.text.starts_with(MARKS)
    }

    /// What is between the quotation marks, if they are sound.
    pub(super) fn unquoted(self) -> Option<String> {
        match serde_json::from_str(self.text) {
            Ok(serde_json::Value::String(text)) => Some(text),
            _ => None,
        }
    }
}

pub(super) fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(SPACES);
        let (at, mut letters) = (text.len() - rest.len(), rest.char_indices());
        let end = match letters.next()?.1 {
            '"' => end_of_quotation(rest),
            mark if MARKS.contains(&mark) => Some(1),
            _ => {
                letters.find(|(_, it)| SPACES.contains(it) || MARKS.contains(it) || "\"/#".contains(*it)).map(|it| it.0)
            }
        };
        let token;
        (token, rest) = rest.split_at(end.unwrap_or(rest.len()));
        Some(Token { at, text: token })
    })
}

/// A quotation ends after its closing mark or, lacking one, with its line.
fn end_of_quotation(text: &str) -> Option<usize> {
    let mut letters = text.char_indices().skip(1);
    loop {
        match letters.next()? {
            (at, '"') => return Some(at + 1),
            (at, '\r' | '\n') => return Some(at),
            (_, '\\') => _ = letters.next(),
            _ => {}
        }
    }
}

/// The line and the column of a byte, from 1, under any line endings.
pub(super) fn position(text: &str, at: usize) -> (usize, usize) {
    let before = &text[..at];
    let breaks = before.matches(['\r', '\n']).count() - before.matches("\r\n").count();
    (breaks + 1, before.chars().rev().take_while(|letter| !['\r', '\n'].contains(letter)).count() + 1)
}

/// How things stand after some tokens.
#[derive(Default)]
pub(super) struct Outline<'t> {
    /// The brackets that are still open, each with the key or the item that has been reached in it.
    pub(super) open: Vec<(Token<'t>, Option<Step>)>,
    pub(super) last: Token<'t>,
    pub(super) last_was_key: bool,
}

impl<'t> Outline<'t> {
    pub(super) fn innermost(&self) -> Token<'t> {
        self.open.last().map(|(bracket, _)| *bracket).unwrap_or_default()
    }

    pub(super) fn wants_key(&self) -> bool {
        self.innermost().text == "{" && ["{", ","].contains(&self.last.text)
    }

    pub(super) fn pass(&mut self, token: Token<'t>) {
        self.last_was_key = self.wants_key() && token.is_quoted();
        match (self.open.last_mut(), self.last.text) {
            (Some((_, step)), _) if self.last_was_key => *step = token.unquoted().map(|key| Step::Key(fold(&key))),
            (Some((_, step)), "[") => *step = Some(Step::Item(0)),
            (Some((_, Some(Step::Item(index)))), ",") => *index += 1,
            _ => {}
        }
        match token.text {
            "{" | "[" => self.open.push((token, None)),
            "}" | "]" => _ = self.open.pop(),
            _ => {}
        }
        self.last = token;
    }
}

/// The line of a place in some JSON or, if the file lacks that place, of the nearest one that would hold it.
pub(crate) fn line_of(text: &str, place: &Place) -> Option<usize> {
    let (mut outline, mut depth, mut at) = (Outline::default(), 0, None);
    for token in tokens(text) {
        outline.pass(token);
        let shared =
            outline.open.iter().zip(&place.0).take_while(|((_, step), its)| step.as_ref() == Some(its)).count();
        if shared > depth {
            (depth, at) = (shared, Some(token.at));
        }
    }
    at.map(|at| position(text, at).0)
}

/// The line of a word in some JSON, if it is there only once.
pub(crate) fn line_of_word(text: &str, word: &str) -> Option<usize> {
    let mut found = tokens(text).filter(|token| token.unquoted().is_some_and(|quoted| fold(&quoted) == word));
    found.next().filter(|_| found.next().is_none()).map(|token| position(text, token.at).0)
}

/// The first key that one pair of braces has twice, in any letter case, with both its lines.
pub(crate) fn repeated_key(text: &str) -> Option<(String, [usize; 2])> {
    let (mut outline, mut seen) = (Outline::default(), BTreeMap::new());
    tokens(text).find_map(|token| {
        outline.pass(token);
        let key = outline.last_was_key.then(|| token.unquoted())??;
        let first = seen.insert((outline.innermost().at, fold(&key)), token.at)?;
        Some((key, [first, token.at].map(|at| position(text, at).0)))
    })
}
