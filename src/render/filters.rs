//! The filters that templates use for grammar, so that they need only supply the words.

use std::sync::Arc;

use serde_json::{Value as Json, json};
use tera::{Kwargs, State, Tera, TeraResult, Value};

use super::markdown::{escape, slug};
use super::nouns::Nouns;
use crate::rules::word;

pub(super) fn register(tera: &mut Tera, words: &Arc<Json>) {
    let mut plain = |name: &'static str, filter: fn(&Json, &Json) -> Json| {
        let words = Arc::clone(words);
        tera.register_filter(name, move |value: Value, _: Kwargs, _: &State<'_>| {
            Value::from_serializable(&filter(&json_of(&value), &words))
        });
    };
    // Taking a rule apart: `{"each": 2}` has the kind `each` and the argument 2.
    plain("kind", |rule, _| json!(word(rule)));
    plain("arg", |rule, _| rule.as_object().and_then(|rule| rule.values().next()).cloned().unwrap_or_default());
    plain("list", |value, _| json!(listed(value)));

    plain("and_list", |items, _| json!(join(&texts(items), "and")));
    plain("or_list", |items, _| json!(join(&texts(items), "or")));
    plain("spelt", |number, words| entry(&words["numbers"], number).unwrap_or(number).clone());
    plain("nth", |number, words| entry(&words["ordinals"], number).cloned().unwrap_or_else(|| ordinal(number)));
    plain("n_cards", |number, words| {
        let spelt = entry(&words["numbers"], number).unwrap_or(number);
        json!(format!("{} {}", text(spelt), text(&words["card"][usize::from(*number != 1)])))
    });
    plain("player", |seat, words| entry(&words["players"], seat).cloned().unwrap_or(json!("")));
    plain("in_100", |share, _| json!((100.0 * share.as_f64().unwrap_or_default()).round() as i64));
    plain("whole", |number, _| json!(number.as_f64().unwrap_or_default().round() as i64));
    plain("signed", |number, _| json!(text(number).replace('-', "\u{2212}")));
    plain("md", |value, _| json!(escape(&text(value))));
    plain("slug", |value, _| json!(slug(&text(value))));

    // Naming cards, in the words of the game's own pack.
    let mut worded = |name: &'static str, filter: fn(&Nouns, &Json) -> String| {
        let words = Arc::clone(words);
        tera.register_filter(name, move |value: Value, _: Kwargs, state: &State<'_>| -> TeraResult<String> {
            let nouns = state.get::<Value>("nouns")?.and_then(|nouns| serde_json::from_value(json_of(&nouns)).ok());
            Ok(filter(&Nouns { words: Arc::clone(&words), ..nouns.unwrap_or_default() }, &json_of(&value)))
        });
    };
    worded("one", |nouns, which| join(&nouns.each_class(which, Nouns::one), "or"));
    worded("many", |nouns, which| join(&nouns.each_class(which, Nouns::many), "and"));
    worded("bare", |nouns, which| join(&nouns.each_class(which, Nouns::bare), "or"));
    worded("pictured", |nouns, cards| nouns.each_class(cards, Nouns::pictured).join(" "));

    worded("drawn", |nouns, board| {
        serde_json::from_value(board.clone()).map(|board| nouns.board(&board)).unwrap_or_default()
    });

    // `tellings | pick(by=7)` counts round a list; `telling | fill(with={"near": ..})` fills its `{near}`.
    tera.register_filter("pick", |value: Value, given: Kwargs, _: &State<'_>| -> TeraResult<Value> {
        let (items, by) = (listed(&json_of(&value)), given.must_get::<usize>("by")?);
        Ok(Value::from_serializable(items.get(by % items.len().max(1)).unwrap_or(&json!(""))))
    });
    tera.register_filter("fill", |value: Value, given: Kwargs, _: &State<'_>| -> TeraResult<String> {
        Ok(fill(&text(&json_of(&value)), &json_of(&given.must_get::<Value>("with")?)))
    });
}

fn json_of(value: &Value) -> Json {
    serde_json::to_value(value).unwrap_or_default()
}

/// Fills each `{blank}` once, so that a filling is never itself filled, and marks one that begins a sentence.
fn fill(telling: &str, fillings: &Json) -> String {
    let mut parts = telling.split('{');
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once('}').and_then(|(blank, rest)| Some((fillings.get(blank)?, rest))) {
            Some((filling, rest)) => {
                let begins = filled.is_empty() || [". ", "? ", ".\" "].iter().any(|stop| filled.ends_with(stop));
                let (filling, capital) = (text(filling), if begins { "^" } else { "" });
                filled +=
                    &format!("{}{filling}{rest}", if filling.starts_with(char::is_lowercase) { capital } else { "" });
            }
            None => filled += &format!("{{{part}"),
        }
    }
    filled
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

fn entry<'w>(table: &'w Json, number: &Json) -> Option<&'w Json> {
    table.get(number.as_u64()? as usize)
}

fn ordinal(number: &Json) -> Json {
    let ending = match number.as_u64().map(|number| (number % 10, number % 100 / 10)) {
        Some((_, 1)) => "th",
        Some((1, _)) => "st",
        Some((2, _)) => "nd",
        Some((3, _)) => "rd",
        _ => "th",
    };
    json!(format!("{number}{ending}"))
}
