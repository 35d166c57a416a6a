//! Packing a rule file into bits.
//!
//! The file is read as a row of tokens, each in a context: the key above it and, for a key, the key
//! before it. `codebook.txt` lists each context's usual tokens, commonest first, and a token is written as
//! its place in that list. Any other is spelt out. Tokens may be added to the end of a line, and lines
//! to the file, but nothing there may ever move: that would change what existing codes say.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde_json::{Map, Value};

/// The place in every list that is kept for "spelt out".
const ESCAPE: usize = 30;
const DEEPEST: usize = 12;

static CODEBOOK: LazyLock<BTreeMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let lines = include_str!("codebook.txt").lines().filter_map(|line| line.split_once('\t'));
    lines.map(|(context, tokens)| (context, tokens.split('\t').collect())).collect()
});

/// Calls `found` with each token of a value, and its context.
fn tokens(value: &Value, context: &str, found: &mut impl FnMut(&str, &str)) {
    match value {
        Value::Array(items) => {
            found(context, "[");
            let mut inner = format!("{context}[");
            for item in items {
                tokens(item, &inner, found);
                inner = format!("{context},");
            }
            found(&inner, "]");
        }
        Value::Object(map) => {
            found(context, "{");
            let mut inner = format!("{}>", context.trim_end_matches(['[', ',']));
            for (key, item) in map {
                found(&inner, key);
                tokens(item, key, found);
                inner = format!("{}>{key}", context.trim_end_matches(['[', ',']));
            }
            found(&inner, "}");
        }
        scalar => found(context, &scalar.to_string()),
    }
}

#[derive(Default)]
pub(super) struct Writer(pub(super) Vec<bool>);

impl Writer {
    pub(super) fn bits(&mut self, value: u64, width: u32) {
        self.0.extend((0..width).rev().map(|bit| value >> bit & 1 == 1));
    }

    /// An Exp-Golomb number: the smaller, the shorter.
    pub(super) fn number(&mut self, number: usize) {
        let number = number as u64 + 1;
        self.bits(number, 2 * number.ilog2() + 1);
    }

    pub(super) fn text(&mut self, text: &str) {
        self.number(text.len());
        text.bytes().for_each(|byte| self.bits(byte.into(), 8));
    }

    pub(super) fn value(&mut self, value: &Value) {
        tokens(value, "", &mut |context, token| match CODEBOOK
            .get(context)
            .and_then(|list| list.iter().position(|&known| known == token))
        {
            Some(place) => self.number(place + usize::from(place >= ESCAPE)),
            None => {
                self.number(ESCAPE);
                self.text(token);
            }
        });
    }
}

pub(super) struct Reader<'a>(pub(super) &'a [bool]);

impl Reader<'_> {
    pub(super) fn bits(&mut self, width: usize) -> Option<u64> {
        let (bits, rest) = self.0.split_at_checked(width)?;
        self.0 = rest;
        Some(bits.iter().fold(0, |value, &bit| value << 1 | u64::from(bit)))
    }

    pub(super) fn number(&mut self) -> Option<usize> {
        let zeros = self.0.iter().take(24).position(|&bit| bit)?;
        Some(self.bits(2 * zeros + 1)? as usize - 1)
    }

    pub(super) fn text(&mut self) -> Option<String> {
        let bytes: Option<Vec<u8>> = (0..self.number()?).map(|_| self.bits(8).map(|byte| byte as u8)).collect();
        String::from_utf8(bytes?).ok()
    }

    pub(super) fn value(&mut self) -> Option<Value> {
        let token = self.token("")?;
        self.rest_of(&token, "", 0)
    }

    fn token(&mut self, context: &str) -> Option<String> {
        match self.number()? {
            ESCAPE => self.text(),
            place => Some((*CODEBOOK.get(context)?.get(place - usize::from(place > ESCAPE))?).to_owned()),
        }
    }

    /// The value that begins with a token.
    fn rest_of(&mut self, token: &str, context: &str, depth: usize) -> Option<Value> {
        match token {
            _ if depth > DEEPEST => None,
            "[" => {
                let (mut items, mut inner) = (Vec::new(), format!("{context}["));
                loop {
                    match self.token(&inner)?.as_str() {
                        "]" => return Some(items.into()),
                        token => items.push(self.rest_of(token, &inner, depth + 1)?),
                    }
                    inner = format!("{context},");
                }
            }
            "{" => {
                let (mut map, mut key) = (Map::new(), String::new());
                loop {
                    key = self.token(&format!("{}>{key}", context.trim_end_matches(['[', ','])))?;
                    if key == "}" {
                        return Some(map.into());
                    }
                    let token = self.token(&key)?;
                    map.insert(key.clone(), self.rest_of(&token, &key, depth + 1)?);
                }
            }
            scalar => serde_json::from_str(scalar).ok(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::book::{apocrypha, samples};
    use crate::game::known;

    /// Not a test, but the way to give new rules short codes.
    #[test]
    #[ignore = "appends to codebook.txt"]
    fn extend_codebook() {
        let mut counts: BTreeMap<String, BTreeMap<String, usize>> = BTreeMap::new();
        for game in samples(7, 30_000)
            .chain(known::games().iter().cloned())
            .chain((0..40).flat_map(apocrypha).map(|(game, _)| game))
        {
            tokens(&game.coded_part(), "", &mut |context, token| {
                *counts.entry(context.to_owned()).or_default().entry(token.to_owned()).or_default() += 1;
            });
        }
        let mut book = CODEBOOK.clone();
        for (context, counts) in &counts {
            let list = book.entry(context).or_default();
            let mut new: Vec<_> = counts.iter().filter(|(token, _)| !list.contains(&token.as_str())).collect();
            new.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
            list.extend(new.into_iter().map(|(token, _)| token.as_str()));
        }
        let text: String = book.iter().map(|(context, list)| format!("{context}\t{}\n", list.join("\t"))).collect();
        std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/game/codebook.txt"), text).unwrap();
    }
}
