//! The villages from which a book may choose: the built-in ones, or a user's own.

use std::sync::Arc;

use super::village::{Village, plain_name};
use super::village_list::read;
use crate::Error;

/// The villages after which games may be named. The default is the built-in list, of Europe.
#[derive(Clone, Debug, Default)]
pub struct Villages(Option<Arc<[Arc<Village>]>>);

impl Villages {
    /// Reads a list of names, one a line, or a table whose headings include `name`.
    ///
    /// A table may also give `country`, `region`, `latitude` and `longitude`, between tabs, commas or semicolons.
    pub fn from_text(text: &str) -> Result<Self, Error> {
        read(text).map(|villages| Self(Some(villages.into()))).map_err(Error::input)
    }

    pub(crate) fn are_built_in(&self) -> bool {
        self.0.is_none()
    }

    pub(crate) fn all(&self) -> &[Arc<Village>] {
        self.0.as_deref().unwrap_or(Village::built_in())
    }

    /// The village of a name, whatever its case, accents, spaces and hyphens.
    pub(crate) fn named(&self, name: &str) -> Option<&Arc<Village>> {
        let wanted = plain_name(name);
        self.all().iter().find(|village| plain_name(&village.name) == wanted)
    }

    pub(crate) fn nearest_spellings(&self, name: &str) -> Vec<&str> {
        let wanted: String = plain_name(name).chars().take(80).collect();
        let mut names: Vec<&str> = self.all().iter().map(|village| village.name.as_str()).collect();
        names.sort_by_cached_key(|name| strsim::damerau_levenshtein(&wanted, &plain_name(name)));
        names.truncate(3);
        names
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_whatever_its_case_and_spacing() {
        assert_eq!(Villages::default().named(" ABS-dorf ").unwrap().name, "Absdorf");
        assert!(Villages::default().nearest_spellings("Absdrof").contains(&"Absdorf"));
    }
}
