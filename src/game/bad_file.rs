//! Why a rule file is refused, and at which line.

use serde_json::Value;

use super::Game;
use super::file::LONGEST_NAME;
use crate::reading::{self, Fault, Found, Misread, NotJson, Place, Step, excerpt};
use crate::rules::{Clause, Flaw};

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum BadFile {
    #[error("this is not JSON: {0}")]
    NotJson(NotJson),
    #[error("the key `{key}` is given twice at line {second}: it is also at line {first}", key = excerpt(.key))]
    Repeat { key: String, first: usize, second: usize },
    #[error("a rule file is one game: keys and their values, in braces")]
    NotBraces,
    #[error("this is a saved book, not a rule file: use `hyloe render`")]
    SavedBook,
    #[error(transparent)]
    Format(#[from] UnknownFormat),
    #[error(transparent)]
    Misread(#[from] Misread),
    /// The text under this key would not make one short line.
    #[error("{0}: write 1 to {LONGEST_NAME} characters, on one line")]
    Label(&'static str),
    #[error("village: none has the number {0}")]
    NoSuchVillage(u32),
    #[error(transparent)]
    Flaw(#[from] Flaw),
    #[error("twists: this game has no rule `{}`", excerpt(&.0.to_string()))]
    NoSuchTwist(Clause),
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("format {found} is not known to this version, which reads format {known}")]
pub(crate) struct UnknownFormat {
    found: u64,
    known: u64,
}

/// Refuses a stored file of any format but the one that is known.
pub(crate) fn check_format(found: u64, known: u64) -> Result<(), UnknownFormat> {
    if found == known { Ok(()) } else { Err(UnknownFormat { found, known }) }
}

impl BadFile {
    /// The line of the file's text that is at fault, if one is and the message does not give it.
    pub(super) fn line(&self, text: &str) -> Option<usize> {
        let under = |keys: &[&str]| reading::line_of(text, &Place(keys.iter().map(|&key| key.into()).collect()));
        match self {
            Self::NotJson(_) | Self::Repeat { .. } | Self::NotBraces | Self::SavedBook => None,
            Self::Format(_) => under(&["format"]),
            Self::Misread(misread) => reading::line_of(text, &misread.spot()),
            Self::Label(key) => under(&[key]).or_else(|| under(&["village", key])),
            Self::NoSuchVillage(_) => under(&["village"]),
            Self::NoSuchTwist(_) => under(&["twists"]),
            Self::Flaw(flaw) => {
                let quoted = flaw.to_string().split('`').nth(1).and_then(|word| reading::line_of_word(text, word));
                quoted.or_else(|| reading::line_of(text, &place_of(flaw)))
            }
        }
    }

    /// Gives a number that is out of range the range that this game allows there, and not the most that would fit.
    pub(super) fn with_true_range(self, file: &Value) -> Self {
        let Self::Misread(mut misread) = self else { return self };
        let is_too_large = match (&misread.fault, &misread.found) {
            (Fault::OutOfRange { most, .. }, _) => *most <= i16::MAX.into(),
            // The one such number at the top of a file is a village's, which is no quantity.
            (Fault::Formless(_), Found::Number(number)) => !number.is_f64() && misread.place.0.len() > 1,
            _ => false,
        };
        if is_too_large && let Some(range) = range_at(&misread.place, file) {
            misread.fault = range;
        }
        Self::Misread(misread)
    }
}

fn place_of(flaw: &Flaw) -> Place {
    Place(match flaw {
        Flaw::Listed(section, index, _) => vec![section.key().into(), Step::Item(*index)],
        // Any other that has a place begins with its key.
        _ => flaw.to_string().split(':').take(1).map(Step::from).collect(),
    })
}

/// Tries numbers at a place. If the file has other faults too, the range is of those that can at least be read.
fn range_at(place: &Place, file: &Value) -> Option<Fault> {
    /// No game is this long, and so a file that is need not be read hundreds of times.
    const LONGEST: usize = 20_000;
    if file.to_string().len() > LONGEST {
        return None;
    }
    let (mut sound, mut legible) = (Vec::new(), Vec::new());
    for number in [i16::MIN].into_iter().chain(i8::MIN.into()..=u8::MAX.into()).chain([i16::MAX]) {
        let mut tried = file.clone();
        *place.find(&mut tried)? = number.into();
        match Game::from_value(tried) {
            Ok(_) => sound.push(number),
            Err(BadFile::Misread(misread)) if misread.place == *place => {}
            Err(_) => legible.push(number),
        }
    }
    let numbers = if sound.is_empty() { legible } else { sound };
    Some(Fault::OutOfRange { least: (*numbers.first()?).into(), most: (*numbers.last()?).into() })
}
