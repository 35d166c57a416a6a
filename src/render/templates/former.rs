//! Overrides that were written for the templates of version 0.1, and where their words are now.

use serde_json::{Map, Value};

use super::load::{code, made_in};
use crate::game::Family;
use crate::render::filters::join;

/// Stands for the `rules.tera` of every family.
pub(super) const OWN: &str = "*";

/// Templates that have gone, without their `.tera`, and the files that have their words.
pub(super) const TEMPLATES: [(&str, &str); 26] = [
    ("book/proof", "book/unfinishable.tera"),
    ("entry/aim", "tell/counts.tera tell/conditions.tera tell/lines.tera *"),
    ("entry/course entry/notes", "entry/advice.tera"),
    ("entry/crib rules/all", "tell/outline.tera"),
    ("entry/example", "entry/worked_example.tera"),
    ("entry/introduction entry/strip", "entry/heading.tera"),
    ("entry/move entry/outcome play/events play/menu", "tell/moves.tera"),
    ("entry/sheet", "entry/table_sheet.tera"),
    ("entry/turn", OWN),
    ("entry/twist", "tell/steps.tera tell/duties.tera tell/events.tera tell/effects.tera *"),
    ("entry/variant", "entry/added_rule.tera"),
    ("play/refusal", "play/refusals.tera"),
    ("play/rows play/seats play/status", "play/table.tera"),
    ("play/say", "play/terminal.tera"),
    ("play/screen", "play/screen_parts.tera"),
    ("report", "entry/verdict.tera"),
    ("rules/cards rules/top-trump", "tell/pack.tera tell/classes.tera"),
    ("rules/consecutive", "tell/phrases.tera"),
    ("rules/deal rules/first", "tell/deal.tera"),
    ("rules/duties rules/duty", "tell/duties.tera"),
    ("rules/end", "tell/end.tera"),
    ("rules/going-out rules/places", "tell/going_out.tera"),
    ("rules/line rules/score play/lines", "tell/score.tera tell/lines.tera tell/counts.tera"),
    ("rules/powers", "tell/events.tera tell/effects.tera"),
    ("rules/step", "tell/steps.tera"),
    ("rules/test", "tell/conditions.tera"),
];

/// The same for tables of words.
pub(super) const WORDS: [(&str, &str); 8] = [
    ("captures counts", "tell/counts.tera *"),
    ("classes", "tell/classes.tera"),
    ("directions", "tell/steps.tera"),
    ("finishes matches", OWN),
    ("hooks", "tell/steps.tera tell/duties.tera tell/events.tera tell/effects.tera *"),
    ("morals", "tell/effects.tera *"),
    ("roles", "tell/deal.tera"),
    ("uncounted_tests", "tell/conditions.tera"),
];

/// Files of words that have gone. Any entry of theirs that is still in use can still be given in them.
pub(super) const TABLES: [&str; 2] = ["words/hooks.json", "words/objections.json"];

/// The templates that remain of those which were given the whole of a game, and what they no longer are.
const SLIMMED: [&str; 3] = ["entry/hook.tera", "entry/alone.tera", "entry/body.tera"];
const VARIABLES: &str = "game play first partners twists topics nouns places lore pack tables spare may_lose has \
                         overlapping_powers overlapping_values deal_limit most_deals report proverbs terms";

fn places(table: &[(&str, &str)], name: &str) -> Option<String> {
    table.iter().find(|(names, _)| names.split(' ').any(|it| it == name)).map(|(_, now)| listed(now))
}

fn listed(files: &str) -> String {
    let place = |file: &str| if file == OWN { "each family's rules.tera".into() } else { file.to_owned() };
    join(&Vec::from_iter(files.split(' ').map(place)), "and")
}

fn places_of_template(file: &str) -> Option<String> {
    let name = file.strip_suffix(".tera")?;
    let family = Family::ALL.iter().find(|family| name == format!("rules/{family}"));
    family.map(|family| format!("{family}/rules.tera")).or_else(|| places(&TEMPLATES, name))
}

/// Why a template must be passed over, if it has gone or leans on something that has.
pub(super) fn template(file: &str, text: &str) -> Option<String> {
    if let Some(now) = places_of_template(file) {
        return Some(format!("{file} is passed over, since that template has gone: its words are now in {now}"));
    }
    let mut quoted = code(text).filter(|&(_, is_quoted)| is_quoted);
    if let Some((other, now)) = quoted.find_map(|(other, _)| Some((other, places_of_template(other)?))) {
        return Some(format!("{file} is passed over, since it includes {other}, whose words are now in {now}"));
    }
    let (made, unquoted) = (made_in(text), code(text).filter(|&(_, is_quoted)| !is_quoted && SLIMMED.contains(&file)));
    let paths = unquoted.flat_map(|(piece, _)| piece.split(|c: char| !c.is_alphanumeric() && !"_.|".contains(c)));
    // A word after a bar is a filter, and one after a dot is a field.
    let words =
        Vec::from_iter(paths.filter(|path| !path.is_empty()).map(|path| path.split('.').next().unwrap_or(path)));
    let is_gone = |place: usize| {
        VARIABLES.split_whitespace().any(|it| it == words[place])
            && !made.contains(&words[place])
            && !words[..place].ends_with(&["|"])
    };
    let gone = words[(0..words.len()).find(|&place| is_gone(place))?];
    Some(format!(
        "{file} is passed over, since it uses `{gone}`, which it is no longer given: start again from today's {file}"
    ))
}

/// Takes out of a user's tables of words whatever has gone, and says where each now is.
pub(super) fn take_words(file: &str, tables: &mut Map<String, Value>, built_in: &Value) -> Vec<String> {
    let mut warnings = Vec::new();
    let mut is_kept = |name: &str, now: Option<String>| {
        let warning = |now| format!("`{name}` in {file} is passed over, since it has gone: its words are now in {now}");
        now.map(|now| warnings.push(warning(now))).is_none()
    };
    tables.retain(|table, _| is_kept(table, places(&WORDS, table)));
    // An objection that has blanks to fill is now a sentence.
    if let Some(Value::Object(objections)) = tables.get_mut("objections") {
        let now = |key: &str| built_in["objections"].get(key).is_none().then(|| listed("play/refusals.tera *"));
        objections.retain(|key, _| is_kept(&format!("objections.{key}"), now(key)));
    }
    warnings
}
