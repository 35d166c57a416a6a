//! Why some text is not JSON. The parser says where it stopped, and what stands there says why.

use std::fmt;

use serde_json::Value;

use super::excerpt;
use super::outline::{Outline, Token, position, tokens};

/// The parser opens no more brackets than this at once.
const DEEPEST: usize = 127;
const CURLY_QUOTES: [char; 9] =
    ['\u{201c}', '\u{201d}', '\u{201e}', '\u{2018}', '\u{2019}', '\u{201a}', '\u{ab}', '\u{bb}', '\u{ff02}'];

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum Slip {
    #[error("the file is empty")]
    Empty,
    #[error("it looks like YAML: write it in braces, with quotation marks and commas, as in {{\"format\": 1, ...}}")]
    Yaml,
    #[error("it was saved as rich text: save it as plain text")]
    RichText,
    #[error("the file must begin with `{{` and end with `}}`")]
    NoBraces,
    #[error("this line of ``` or ~~~ is a code fence from the page that it was copied from: take it out")]
    Fence,
    #[error("JSON has no comments: take out the comment that begins `{0}`")]
    Comment(&'static str),
    #[error("these are curly quotation marks, as a word processor makes them: write straight ones (\")")]
    CurlyQuotes,
    #[error("these are single quotation marks: write double ones (\")")]
    SingleQuotes,
    #[error("a quotation mark is not closed on this line")]
    UnclosedQuote,
    #[error("a quotation mark is missing just before this, or one inside some text needs a backslash (\\\")")]
    StrayQuote,
    #[error("a backslash inside quotation marks must be doubled (\\\\)")]
    Backslash,
    #[error("there is an invisible character here (U+{:04X}): delete it, or put a plain space", u32::from(*.0))]
    Invisible(char),
    #[error("the key `{0}` needs quotation marks: write \"{0}\"")]
    UnquotedKey(String),
    #[error("the word `{0}` needs quotation marks: write \"{0}\"")]
    UnquotedWord(String),
    #[error("write `{meant}` in place of `{written}`")]
    Foreign { written: String, meant: &'static str },
    #[error("`{0}` is not written as a plain number, such as 7 or -10; a card or a word needs quotation marks")]
    OddNumber(String),
    #[error("the number `{0}` is far too large")]
    HugeNumber(String),
    #[error("there is a comma after the last item, before `{0}`: take it out")]
    TrailingComma(String),
    #[error("there is a comma with nothing before it: take it out")]
    SpareComma,
    #[error("a comma is missing after `{0}`")]
    MissingComma(String),
    #[error("a colon must follow the key {0}, and then its value")]
    MissingColon(String),
    #[error("a value is missing after this colon")]
    MissingValue,
    #[error("a key stands in the list that opens at line {0}: close the list with `]`, or put the key in braces")]
    KeyInList(usize),
    #[error("the `{bracket}` at line {line} is not closed: a bracket is missing here or earlier")]
    Unclosed { bracket: String, line: usize },
    #[error("there is more after the bracket at line {0}, which closes the file: is that a bracket too many?")]
    Leftover(usize),
    #[error("brackets are nested more than {DEEPEST} deep")]
    TooDeep,
    #[error("`{0}` does not belong here")]
    Stray(String),
}

#[derive(Debug, PartialEq)]
pub(crate) struct NotJson {
    pub(crate) line: usize,
    pub(crate) column: usize,
    pub(crate) slip: Slip,
}

impl fmt::Display for NotJson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.slip {
            Slip::Empty => self.slip.fmt(f),
            slip => write!(f, "line {}, column {}: {slip}", self.line, self.column),
        }
    }
}

pub(crate) fn parse(text: &str) -> Result<Value, NotJson> {
    serde_json::from_str(text).map_err(|error| {
        let line_start: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let stop = (line_start + error.column()).saturating_sub(1);
        let (mut outline, mut rest) = (Outline::default(), tokens(text).peekable());
        let (at, slip) = loop {
            let Some(token) = rest.next() else { break (0, Slip::Empty) };
            // The parser may read a little way past a token before it gives up on it.
            let is_sound = token.is_mark() || serde_json::from_str::<Value>(token.text).is_ok();
            if is_sound && rest.peek().is_some_and(|next| next.at <= stop) {
                outline.pass(token);
            } else if is_sound && error.is_eof() {
                outline.pass(token);
                break (token.at, unclosed(text, &outline));
            } else {
                break slip_at(text, &outline, token);
            }
        };
        let (line, column) = position(text, at);
        NotJson { line, column, slip }
    })
}

/// What is wrong with the token at which the parser stopped, and where that is best pointed out.
fn slip_at(text: &str, outline: &Outline<'_>, token: Token<'_>) -> (usize, Slip) {
    let (last, within) = (outline.last, outline.innermost().text);
    if let Some(slip) = of_another_notation(text, outline, token) {
        return (token.at, slip);
    }
    let after_value = !["", "{", "[", ",", ":"].contains(&last.text);
    let slip = match token.text {
        _ if last.is_quoted()
            && last.at + last.text.len() == token.at
            && token.text.starts_with(char::is_alphanumeric) =>
        {
            if last.text.contains(CURLY_QUOTES) {
                Slip::CurlyQuotes
            } else {
                Slip::StrayQuote
            }
        }
        _ if within.is_empty() && ["}", "]"].contains(&last.text) => Slip::Leftover(position(text, last.at).0),
        _ if within.is_empty() => Slip::NoBraces,
        _ if outline.last_was_key => return (last.at, Slip::MissingColon(excerpt(last.text))),
        "}" | "]" if last.text == "," => return (last.at, Slip::TrailingComma(token.text.into())),
        "}" | "]" | "," if last.text == ":" => return (last.at, Slip::MissingValue),
        "}" | "]" => unclosed(text, outline),
        "," => Slip::SpareComma,
        ":" if within == "[" && last.is_quoted() => Slip::KeyInList(position(text, outline.innermost().at).0),
        ":" => Slip::Stray(":".into()),
        _ if after_value => return (last.at, Slip::MissingComma(excerpt(last.text))),
        // The next rule of a list has begun, inside the last.
        "{" if outline.wants_key() && last.text == "," => unclosed(text, outline),
        "{" | "[" if outline.wants_key() => Slip::Stray(token.text.into()),
        "{" | "[" => Slip::TooDeep,
        _ if token.is_quoted() => in_quotation(token.text),
        word if outline.wants_key() && word.starts_with(char::is_alphanumeric) => Slip::UnquotedKey(excerpt(word)),
        word => in_word(word),
    };
    (token.at, slip)
}

/// What comes of another language, or of the program in which the file was typed.
fn of_another_notation(text: &str, outline: &Outline<'_>, token: Token<'_>) -> Option<Slip> {
    let (rest, first) = (&text[token.at..], token.text.chars().next()?);
    let comment = ["//", "/*", "#", "<!--"].into_iter().find(|mark| rest.starts_with(mark));
    Some(match first {
        _ if outline.last.text.is_empty() && is_yaml(text) => Slip::Yaml,
        _ if rest.starts_with("```") || rest.starts_with("~~~") => Slip::Fence,
        _ if rest.starts_with("\\rtf") => Slip::RichText,
        _ if CURLY_QUOTES.contains(&first) => Slip::CurlyQuotes,
        '\'' | '`' => Slip::SingleQuotes,
        '"' => return None,
        _ => comment.map(Slip::Comment).or_else(|| token.text.chars().find(is_invisible).map(Slip::Invisible))?,
    })
}

fn is_yaml(text: &str) -> bool {
    let mut lines = text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    let is_key = |key: &str| !key.is_empty() && key.chars().all(|it| it.is_alphanumeric() || "$-_".contains(it));
    lines.next().is_some_and(|line| line == "---" || line.split_once(": ").is_some_and(|(key, _)| is_key(key)))
}

fn is_invisible(letter: &char) -> bool {
    letter.is_whitespace() || letter.is_control() || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

fn unclosed(text: &str, outline: &Outline<'_>) -> Slip {
    let bracket = outline.innermost();
    Slip::Unclosed { bracket: bracket.text.into(), line: position(text, bracket.at).0 }
}

fn in_quotation(quoted: &str) -> Slip {
    let is_closed = quoted.len() > 1 && quoted.ends_with('"');
    match quoted.chars().find(char::is_ascii_control) {
        _ if !is_closed && quoted.contains(CURLY_QUOTES) => Slip::CurlyQuotes,
        _ if !is_closed => Slip::UnclosedQuote,
        Some(letter) => Slip::Invisible(letter),
        None => Slip::Backslash,
    }
}

fn in_word(word: &str) -> Slip {
    let written = excerpt(word);
    let is_numeric = word.starts_with(|it: char| it.is_ascii_digit() || "+-.\u{2013}\u{2212}".contains(it));
    match word.to_lowercase().as_str() {
        "true" => Slip::Foreign { written, meant: "true" },
        "false" => Slip::Foreign { written, meant: "false" },
        "null" | "none" | "nil" | "undefined" => Slip::Foreign { written, meant: "null" },
        "nan" | "infinity" | "-infinity" => Slip::OddNumber(written),
        _ if !word.contains(char::is_alphanumeric) => Slip::Stray(written),
        _ if is_numeric && word.parse().is_ok_and(f64::is_infinite) => Slip::HugeNumber(written),
        _ if is_numeric => Slip::OddNumber(written),
        _ => Slip::UnquotedWord(written),
    }
}
