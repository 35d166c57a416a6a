//! The villages from which a book may choose: the built-in ones, or a user's own.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::village::{Village, plain_name, spelling};
use super::village_list::List;
use crate::Error;
use crate::cards::Chance;

/// The villages after which games may be named. The default is the built-in list, of Europe.
#[derive(Clone, Debug, Default)]
pub struct Villages(Option<Arc<List>>);

impl Villages {
    /// Reads a list of names, one a line, or a table whose headings include `name`.
    ///
    /// A table may also give `country`, `region`, `latitude` and `longitude`, between tabs, commas or semicolons.
    /// Titles, bullets, other columns and repeated names are passed over, as [`Villages::summary`] tells.
    pub fn from_text(text: &str) -> Result<Self, Error> {
        List::read(text).map(|list| Self(Some(list.into()))).map_err(|fault| Error::input(fault.to_string()))
    }

    /// Lines to show a user: how many villages were read, and what was passed over. The built-in list has none.
    ///
    /// ```
    /// let summary = hyloe::Villages::from_text("Ham\nBray\nHam")?.summary();
    /// assert_eq!(summary, ["read 2 villages, from Ham to Bray", "passed over 1 repeated name: `Ham` (line 3)"]);
    /// # Ok::<(), hyloe::Error>(())
    /// ```
    pub fn summary(&self) -> Vec<String> {
        self.0.as_deref().map(List::summary).unwrap_or_default()
    }

    pub(crate) fn are_built_in(&self) -> bool {
        self.0.is_none()
    }

    pub(crate) fn all(&self) -> &[Arc<Village>] {
        self.0.as_ref().map_or(Village::built_in(), |list| &list.villages)
    }

    /// The village of a name, whatever its case, accents, spaces and hyphens. Of several, it is the one so spelt.
    pub(crate) fn named(&self, name: &str) -> Option<&Arc<Village>> {
        let (plain, spelt) = (plain_name(name), spelling(name));
        let alike = self.all().iter().filter(|village| plain_name(&village.name) == plain);
        alike.min_by_key(|village| spelling(&village.name) != spelt)
    }

    /// The same, or the old quarter of one.
    pub(crate) fn place(&self, name: &str) -> Option<Arc<Village>> {
        let (first, rest) = name.trim().split_once([' ', '-']).unwrap_or_default();
        let old = || self.named(rest).filter(|_| first.eq_ignore_ascii_case("old")).map(|village| village.old());
        self.named(name).cloned().or_else(old)
    }

    /// The old quarters in a seed's order, but for any whose name is a village's.
    pub(crate) fn old(&self, seed: u64) -> Vec<Arc<Village>> {
        let names = BTreeSet::from_iter(self.all().iter().map(|village| plain_name(&village.name)));
        let old = self.shuffled(seed).into_iter().map(|village| village.old());
        old.filter(|old| !names.contains(&plain_name(&old.name))).collect()
    }

    /// In the order in which a seed's book goes round them.
    pub(crate) fn shuffled(&self, seed: u64) -> Vec<Arc<Village>> {
        let mut villages = self.all().to_vec();
        Chance::new(seed, "villages").shuffle(&mut villages);
        villages
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_found_whatever_its_case_and_spacing() {
        assert_eq!(Villages::default().named(" ABS-dorf ").unwrap().name, "Absdorf");
    }

    #[test]
    fn each_of_two_names_that_sound_alike_is_found() {
        let villages = Villages::from_text("山西\n陕西\nLučky\nLúčky").unwrap();
        let found = ["山西", "陕西", "lučky", "LÚČKY", "lucky"].map(|name| villages.named(name).unwrap().name.as_str());
        assert_eq!(found, ["山西", "陕西", "Lučky", "Lúčky", "Lučky"]);
    }
}
