//! Compiling templates, and finding what each must be given.
//!
//! Tera takes an undefined variable for false in a test, which would drop a clause without a word. So every variable
//! that a template names is checked, whether or not it is reached.

use std::collections::HashMap;
use std::sync::Arc;

use tera::Tera;

use super::sources::Sources;
use super::{Fault, Templates, Worded};
use crate::plain::sort_by;
use crate::render::filters;
use crate::render::wording::GIVEN;
use crate::tell::sentence::Sentence;

fn is_fixed(sentence: &Sentence) -> bool {
    !sentence.body.contains('{')
}

/// What lies between the braces of a template's tags, in pieces, each with whether it is in quotation marks.
pub(super) fn code(source: &str) -> impl Iterator<Item = (&str, bool)> {
    let tags = |open, close| source.split(open).skip(1).filter_map(move |rest: &str| Some(rest.split_once(close)?.0));
    tags("{{", "}}").chain(tags("{%", "%}")).flat_map(|tag| tag.split('"').zip([false, true].into_iter().cycle()))
}

/// The variables that a template makes for itself, and so for any that it includes.
pub(super) fn made_in(source: &str) -> Vec<&str> {
    let mut made = Vec::new();
    for (piece, _) in code(source).filter(|&(_, is_quoted)| !is_quoted) {
        let words = Vec::from_iter(piece.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|it| !it.is_empty()));
        match words[..] {
            ["for", key, value, "in", ..] => made.extend([key, value]),
            ["for" | "set" | "set_global", name, ..] => made.push(name),
            _ => {}
        }
    }
    made
}

/// The variables that a template names, in order, but for those that all have.
fn variables<'t>(tera: &'t Tera, name: &str) -> Result<Vec<&'t str>, Fault> {
    let mut variables = Vec::from_iter(tera.get_template_variables(name).map_err(Fault::Syntax)?);
    variables.retain(|variable| !["words", "loop"].contains(variable) && !variable.starts_with("__tera"));
    sort_by(&mut variables, Ord::cmp);
    Ok(variables)
}

fn worded(tera: &Tera, sentence: &Sentence) -> Result<Worded, Fault> {
    let slots: Vec<String> = sentence.slots.iter().map(|(name, _)| name.clone()).collect();
    let mut worded = Worded { fixed: is_fixed(sentence).then(|| sentence.body.clone()), slots, given: Vec::new() };
    let named = if is_fixed(sentence) { Vec::new() } else { variables(tera, &sentence.key)? };
    for variable in named.into_iter().filter(|variable| !worded.slots.iter().any(|slot| slot == variable)) {
        let Some(&given) = GIVEN.iter().find(|(name, _)| *name == variable) else {
            let defined = worded.slots.iter().map(String::as_str).chain(GIVEN.map(|(name, _)| name));
            return Err(Fault::undefined(&sentence.key, variable, &Vec::from_iter(defined)));
        };
        worded.given.push(given);
    }
    Ok(worded)
}

impl Templates {
    pub(super) fn load(sources: Sources, overridden: bool) -> Result<Self, Fault> {
        let Sources { sentences, pages, words, warnings } = sources;
        let (mut tera, words) = (Tera::new(), Arc::new(words));
        tera.autoescape_on(Vec::<&str>::new());
        filters::register(&mut tera, &words);
        tera.global_context().insert("words", &*words);
        let varying = sentences.values().flatten().filter(|it| !is_fixed(it)).map(|it| (&it.key, &it.body));
        tera.add_raw_templates(Vec::from_iter(varying.chain(&pages))).map_err(Fault::Syntax)?;
        let (mut wordings, mut needs) = (HashMap::new(), HashMap::new());
        for sentence in sentences.values().flatten() {
            wordings.insert(sentence.key.clone(), worded(&tera, sentence)?);
        }
        let made: Vec<&str> = pages.values().flat_map(|source| made_in(source)).collect();
        for name in pages.keys() {
            let needed = variables(&tera, name)?.into_iter().filter(|variable| !made.contains(variable));
            needs.insert(name.clone(), needed.map(String::from).collect());
        }
        let (tera, sentences, pages) = (Arc::new(tera), Arc::new(wordings), Arc::new(needs));
        Ok(Self { tera, sentences, pages, words, warnings: warnings.into(), overridden })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_slot_of_every_sentence_is_used() {
        let (tera, mut idle) = (&Templates::built_in().tera, Vec::new());
        for sentence in Sources::built_in().unwrap().sentences.values().flatten() {
            let used = variables(tera, &sentence.key).unwrap_or_default();
            let unused = sentence.slots.iter().filter(|(slot, _)| !used.contains(&slot.as_str()));
            idle.extend(unused.map(|(slot, _)| format!("{slot} in {}", sentence.key)));
        }
        assert_eq!(idle, [""; 0]);
    }
}
