//! Filling the blanks in a scrap of rule file.
//!
//! `{"one-of": [...]}` is one of its items and `"$3-7"` a number in that range. `$suit`, `$rank` and `$card`
//! mean the same thing throughout a scrap, and another in the next; `$suit2` and the like are further ones.
//! `$top` and `$low` are the highest and lowest ranks, and `$opener` the lowest club.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::cards::{Chance, Face, Pack, Rank, Suit};

pub(super) struct Blanks {
    /// The ranks, lowest first.
    order: Vec<Rank>,
    ranks: Vec<Rank>,
    suits: Vec<Suit>,
    bound: BTreeMap<String, Value>,
}

impl Blanks {
    pub(super) fn new(pack: &Pack, chance: &mut Chance) -> Self {
        let (mut ranks, mut suits) = (pack.ranks(), Suit::PLAIN.to_vec());
        chance.shuffle(&mut ranks);
        chance.shuffle(&mut suits);
        Self { order: pack.ranks(), ranks, suits, bound: BTreeMap::new() }
    }

    pub(super) fn fill(&mut self, scrap: &Value, chance: &mut Chance) -> Value {
        self.bound.clear();
        self.walk(scrap, chance)
    }

    fn walk(&mut self, value: &Value, chance: &mut Chance) -> Value {
        match value {
            Value::String(text) => self.blank(text, chance),
            Value::Array(items) => items.iter().map(|item| self.walk(item, chance)).collect(),
            Value::Object(map) => {
                match map.get("one-of").and_then(Value::as_array).and_then(|items| chance.pick(items)) {
                    Some(item) => self.walk(item, chance),
                    None => {
                        let mut entry = |(key, item): (&String, &Value)| {
                            (self.blank(key, chance).as_str().unwrap_or(key).to_owned(), self.walk(item, chance))
                        };
                        Value::Object(map.iter().map(&mut entry).collect())
                    }
                }
            }
            other => other.clone(),
        }
    }

    fn blank(&mut self, text: &str, chance: &mut Chance) -> Value {
        let Some(name) = text.strip_prefix('$') else { return json!(text) };
        if let Some(number) = number_in(name, chance) {
            return json!(number);
        }
        if let Some(value) = self.bound.get(name) {
            return value.clone();
        }
        let value = match name.trim_end_matches(|letter: char| letter.is_ascii_digit()) {
            "suit" => json!(next(&mut self.suits)),
            "rank" => json!(next(&mut self.ranks)),
            "card" => json!(Face::Plain(next(&mut self.suits), next(&mut self.ranks))),
            "top" => json!(self.order.last()),
            "low" => json!(self.order[0]),
            "opener" => json!(Face::Plain(Suit::Clubs, self.order[0])),
            _ => json!(text),
        };
        self.bound.insert(name.to_owned(), value.clone());
        value
    }
}

/// A number from a range such as `3-7`, or the negative of one for `-3-7`.
fn number_in(range: &str, chance: &mut Chance) -> Option<i64> {
    let (least, most) = range.trim_start_matches('-').split_once('-')?;
    let (least, most): (usize, usize) = (least.parse().ok()?, most.parse().ok()?);
    Some((least + chance.below(most - least + 1)) as i64 * if range.starts_with('-') { -1 } else { 1 })
}

fn next<T: Copy>(items: &mut [T]) -> T {
    items.rotate_left(1);
    items[0]
}
