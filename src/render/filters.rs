//! The filters that templates use for grammar, so that they need only supply the words.

use serde_json::{Value as Json, json};
use tera::{Kwargs, State, Tera, TeraResult, Value};

use super::markdown::{escape, slug};
use super::nouns::Nouns;
use super::templates::WORDS;
use crate::rules::word;

pub(super) fn register(tera: &mut Tera) {
    // Taking a rule apart: `{"each": 2}` has the kind `each` and the argument 2.
    plain(tera, "kind", |rule| json!(word(rule)));
    plain(tera, "arg", |rule| rule.as_object().and_then(|rule| rule.values().next()).cloned().unwrap_or_default());
    plain(tera, "list", |value| json!(listed(value)));

    plain(tera, "and_list", |items| json!(join(&texts(items), "and")));
    plain(tera, "or_list", |items| json!(join(&texts(items), "or")));
    plain(tera, "spelt", |number| spelt("numbers", number));
    plain(tera, "nth", |number| spelt("ordinals", number));
    plain(tera, "n_cards", |number| {
        json!(format!("{} {}", text(&spelt("numbers", number)), text(&WORDS["card"][usize::from(*number != 1)])))
    });
    plain(tera, "player", |seat| {
        WORDS["players"].get(seat.as_u64().unwrap_or_default() as usize).cloned().unwrap_or(json!(""))
    });
    plain(tera, "in_100", |share| json!((100.0 * share.as_f64().unwrap_or_default()).round() as i64));
    plain(tera, "whole", |number| json!(number.as_f64().unwrap_or_default().round() as i64));
    plain(tera, "signed", |number| json!(text(number).replace('-', "\u{2212}")));
    plain(tera, "md", |value| json!(escape(&text(value))));
    plain(tera, "slug", |value| json!(slug(&text(value))));

    // Naming cards, in the words of the game's own pack.
    worded(tera, "one", |nouns, which| join(&nouns.each_class(which, Nouns::one), "or"));
    worded(tera, "many", |nouns, which| join(&nouns.each_class(which, Nouns::many), "and"));
    worded(tera, "bare", |nouns, which| join(&nouns.each_class(which, Nouns::bare), "or"));
    worded(tera, "pictured", |nouns, cards| nouns.each_class(cards, Nouns::pictured).join(" "));
}

fn json_of(value: &Value) -> Json {
    serde_json::to_value(value).unwrap_or_default()
}

fn plain(tera: &mut Tera, name: &'static str, filter: fn(&Json) -> Json) {
    tera.register_filter(name, move |value: Value, _: Kwargs, _: &State<'_>| {
        Value::from_serializable(&filter(&json_of(&value)))
    });
}

fn worded(tera: &mut Tera, name: &'static str, filter: fn(&Nouns, &Json) -> String) {
    tera.register_filter(name, move |value: Value, _: Kwargs, state: &State<'_>| -> TeraResult<String> {
        let nouns = state.get::<Value>("nouns")?.and_then(|nouns| serde_json::from_value(json_of(&nouns)).ok());
        Ok(filter(&nouns.unwrap_or_default(), &json_of(&value)))
    });
}

pub(super) fn text(value: &Json) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// The items of something that may be a list, one item or nothing.
pub(super) fn listed(value: &Json) -> Vec<Json> {
    match value {
        Json::Array(items) => items.clone(),
        Json::Null => Vec::new(),
        one => vec![one.clone()],
    }
}

fn texts(items: &Json) -> Vec<String> {
    listed(items).iter().map(text).collect()
}

fn join(items: &[String], conjunction: &str) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} {conjunction} {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// A number from a table of words, or in figures if it is beyond the table.
fn spelt(table: &str, number: &Json) -> Json {
    let beyond =
        || if table == "ordinals" { json!(format!("{number}{}", ordinal_ending(number))) } else { number.clone() };
    number.as_u64().and_then(|number| WORDS[table].get(number as usize)).cloned().unwrap_or_else(beyond)
}

fn ordinal_ending(number: &Json) -> &'static str {
    match number.as_u64().map(|number| (number % 10, number % 100 / 10)) {
        Some((_, 1)) => "th",
        Some((1, _)) => "st",
        Some((2, _)) => "nd",
        Some((3, _)) => "rd",
        _ => "th",
    }
}
