//! The filters that templates use for grammar, so that they need only supply the words.

use std::sync::Arc;

use serde_json::Value as Json;
use tera::{Kwargs, State, Tera, TeraResult, Value};

use super::markdown::{escape, slug};

/// A filter is given its value, its arguments and the tables of words.
type Filter = fn(&Value, &Kwargs, &Json) -> TeraResult<Value>;

const FILTERS: [(&str, Filter); 14] = [
    ("and_list", |items, _, _| Ok(join(&texts(items), "and").into())),
    ("or_list", |items, _, _| Ok(join(&texts(items), "or").into())),
    ("s", |many, _, _| Ok(if many.as_bool().unwrap_or(many.as_i64() != Some(1)) { "s" } else { "" }.into())),
    ("spelt", |number, _, words| Ok(spelt(number, words).into())),
    ("nth", |number, _, words| Ok(entry(&words["ordinals"], number).unwrap_or_else(|| ordinal(number)).into())),
    ("n_cards", |number, _, words| {
        let cards = text(&words["card"][usize::from(number.as_i64() != Some(1))]);
        Ok(format!("{} {cards}", spelt(number, words)).into())
    }),
    ("player", |seat, _, words| Ok(entry(&words["players"], seat).unwrap_or_default().into())),
    ("in_100", |share, _, _| Ok(((100.0 * figure(share)).round() as i64).into())),
    ("whole", |number, _, _| Ok((figure(number).round() as i64).into())),
    ("signed", |number, _, _| Ok(number.to_string().replace('-', "\u{2212}").into())),
    ("md", |value, _, _| Ok(escape(&value.to_string()).into())),
    ("slug", |value, _, _| Ok(slug(&value.to_string()).into())),
    // `tellings | pick(by=7)` counts round a list; `telling | fill(with={"near": ..})` fills its `{near}`.
    ("pick", |items, given, _| {
        let (items, by) = (listed(items), given.must_get::<usize>("by")?);
        Ok(items.get(by % items.len().max(1)).cloned().unwrap_or_else(|| "".into()))
    }),
    ("fill", |telling, given, _| Ok(fill(&telling.to_string(), &given.must_get::<Value>("with")?).into())),
];

pub(super) fn register(tera: &mut Tera, words: &Arc<Json>) {
    for (name, filter) in FILTERS {
        let words = Arc::clone(words);
        tera.register_filter(name, move |value: Value, given: Kwargs, _: &State<'_>| -> TeraResult<Value> {
            if value.is_undefined() {
                return Err(tera::Error::message(format!("`{name}` was given something that is not defined")));
            }
            filter(&value, &given, &words)
        });
    }
}

/// Fills each `{blank}` once, so that a filling is never itself filled, and marks one that begins a sentence.
fn fill(telling: &str, fillings: &Value) -> String {
    let mut parts = telling.split('{');
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let filling = |(blank, rest)| Some((fillings.get_from_path(blank)?.to_string(), rest));
        match part.split_once('}').filter(|(blank, _)| !blank.is_empty()).and_then(filling) {
            Some((filling, rest)) => {
                let begins = filled.is_empty() || [". ", "? ", ".\" "].iter().any(|stop| filled.ends_with(stop));
                let capital = if begins && filling.starts_with(char::is_lowercase) { "^" } else { "" };
                filled += &format!("{capital}{filling}{rest}");
            }
            None => filled += &format!("{{{part}"),
        }
    }
    filled
}

pub(super) fn text(value: &Json) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// The items of a list, or the one item that stands for a list.
fn listed(value: &Value) -> &[Value] {
    value.as_array().unwrap_or(std::slice::from_ref(value))
}

fn texts(items: &Value) -> Vec<String> {
    listed(items).iter().map(Value::to_string).collect()
}

pub(super) fn join(items: &[String], conjunction: &str) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} {conjunction} {last}", most.join(", ")),
        _ => items.concat(),
    }
}

fn figure(number: &Value) -> f64 {
    number.as_f64().or(number.as_i64().map(|whole| whole as f64)).unwrap_or_default()
}

fn entry(table: &Json, number: &Value) -> Option<String> {
    table.get(usize::try_from(number.as_u64()?).ok()?).map(text)
}

fn spelt(number: &Value, words: &Json) -> String {
    entry(&words["numbers"], number).unwrap_or_else(|| number.to_string())
}

fn ordinal(number: &Value) -> String {
    let ending = match number.as_u64().map(|number| (number % 10, number % 100 / 10)) {
        Some((_, 1)) => "th",
        Some((1, _)) => "st",
        Some((2, _)) => "nd",
        Some((3, _)) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}
