//! What a person is told about a value that was misread: what is there, and what to write.

use std::fmt;

use super::misread::Mistake;
use super::{Fault, Found, Wanted, excerpt};
use crate::error::suggestion;

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.place.0.is_empty() {
            write!(f, "{}: ", self.place)?;
        }
        let (found, text) = (&self.found, self.found.text());
        let word = excerpt(text);
        f.write_str(&match &self.fault {
            Fault::Wrong(wanted) => wrong(found, *wanted),
            Fault::OutOfRange { least, most } => format!("{found} is out of range: write {}", range(*least, *most)),
            Fault::Length { least, most } if least == most => format!("the list must have {most} items"),
            Fault::Length { least, most } => format!("the list must have {least} to {most} items"),
            Fault::UnknownKey(known) => {
                format!("unknown key `{word}`{}: write {}", suggestion(text, known.iter().copied()), one_of(known))
            }
            Fault::UnknownWord(known) => {
                format!("unknown word `{word}`{}: write {}", suggestion(text, known.iter().copied()), one_of(known))
            }
            Fault::MissingKey(key) => format!("the key `{key}` is missing"),
            Fault::Bare => format!("`{word}` needs a value: write {{\"{word}\": ...}}"),
            Fault::NotOneRule => "these braces must hold one rule, as one key and its value".into(),
            // Ours quote the words of the file. Those that serde derives name Rust's types, and quote nothing.
            Fault::Formless(Some(forms)) if forms.contains('`') => formless(found, forms),
            Fault::Formless(_) => format!("{found} does not belong here"),
            Fault::Refused(why) => why.replacen(text, &word, 1),
        })
    }
}

impl Found {
    fn text(&self) -> &str {
        match self {
            Self::Text(text) | Self::Key(text) => text,
            _ => "",
        }
    }

    fn is_quoted_number(&self) -> bool {
        self.text().parse::<serde_json::Number>().is_ok()
    }

    /// The number, if it was written with a point or an exponent.
    fn decimal(&self) -> Option<f64> {
        match self {
            Self::Number(number) if number.is_f64() => number.as_f64(),
            _ => None,
        }
    }
}

impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unseen => f.write_str("this"),
            Self::Null => f.write_str("null"),
            Self::Truth(truth) => truth.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Text(text) | Self::Key(text) => write!(f, "\"{}\"", excerpt(text)),
            Self::List => f.write_str("a list"),
            Self::Braces => f.write_str("something in braces"),
        }
    }
}

fn wrong(found: &Found, wanted: Wanted) -> String {
    let unquote = || format!("write {} without quotation marks", excerpt(found.text()));
    let wanted = match (wanted, found.decimal()) {
        (Wanted::WholeNumber | Wanted::Number, _) if found.is_quoted_number() => return unquote(),
        (Wanted::Truth, _) if ["true", "false"].contains(&found.text()) => return unquote(),
        (Wanted::Text, _) if matches!(found, Found::Number(_)) => return format!("write {found} in quotation marks"),
        (Wanted::Nothing, _) => return "this word takes no value: write it by itself, without the braces".into(),
        (Wanted::WholeNumber, Some(number)) if number.fract() == 0.0 => &format!("the whole number {number}"),
        (Wanted::WholeNumber, _) => "a whole number",
        (Wanted::Number, _) => "a number",
        (Wanted::Truth, _) => "true or false",
        (Wanted::Text, _) => "some text, in quotation marks",
        (Wanted::List, _) => "a list, in square brackets",
        (Wanted::Braces, _) => "keys and their values, in braces",
        (Wanted::Word(known), _) => &one_of(known),
    };
    format!("{found} does not belong here: write {wanted}")
}

fn formless(found: &Found, forms: &str) -> String {
    match found {
        _ if found.is_quoted_number() => {
            format!("{found} is in quotation marks, so it is not a number: write {forms}")
        }
        _ if found.decimal().is_some() => format!("{found} is not written as a whole number: write {forms}"),
        Found::Text(text) => {
            let hint = suggestion(text, forms.split('`').skip(1).step_by(2));
            format!("unknown word `{}`{hint}: write {forms}", excerpt(text))
        }
        _ => format!("{found} does not belong here: write {forms}"),
    }
}

fn range(least: i128, most: i128) -> String {
    if least == most { least.to_string() } else { format!("a whole number from {least} to {most}") }
}

fn one_of(words: &[&str]) -> String {
    format!("{}`{}`", if words.len() > 1 { "one of " } else { "" }, words.join("`, `"))
}
