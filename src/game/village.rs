//! The villages after which games are named. The built-in list is from GeoNames (CC BY 4.0), filtered.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

/// A village further off than this, in hundredths of a degree, is nobody's neighbour.
const FURTHEST_NEIGHBOUR: i64 = 300;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Village {
    /// Its number in the built-in list. Codes hold this, so it never changes.
    pub(crate) id: Option<u32>,
    pub(crate) name: String,
    pub(crate) site: Site,
    /// Whether its list has another whose name differs only by accents, or sounds the same.
    pub(super) has_twin: bool,
    /// Whether it is the old quarter of another, which has a game of its own.
    pub(crate) is_old: bool,
}

/// Where a village is. A rule file spells this out for one that is not in the built-in list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Site {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) country: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) region: String,
    /// Hundredths of a degree north and east.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) position: Option<[i16; 2]>,
}

static BUILT_IN: LazyLock<Vec<Arc<Village>>> = LazyLock::new(|| {
    include_str!("../../corpora/villages.tsv").lines().skip(1).filter_map(Village::read).map(Arc::new).collect()
});

/// A name as it is compared: without case, accents, spaces or punctuation, unless it has nothing else.
pub(crate) fn plain_name(name: &str) -> String {
    let plain = deunicode::deunicode(name).to_lowercase().replace(|letter: char| !letter.is_ascii_alphanumeric(), "");
    if plain.is_empty() { name.to_owned() } else { plain }
}

/// A name without case, spaces or punctuation, but in its own letters: Münster is not Munster.
pub(super) fn spelling(name: &str) -> String {
    let is_gap = |letter: char| letter.is_whitespace() || letter.is_ascii_punctuation() || "‐‑–—‘’".contains(letter);
    let letters: String =
        String::from_iter(name.nfkc()).to_uppercase().chars().filter(|&letter| !is_gap(letter)).collect();
    if letters.is_empty() { name.to_owned() } else { letters }
}

/// Degrees as hundredths, if they are a number within a limit either way.
pub(super) fn hundredths(degrees: &str, limit: f64) -> Option<i16> {
    let degrees: f64 = degrees.replace(',', ".").replace('\u{2212}', "-").parse().ok()?;
    (degrees.abs() <= limit).then(|| (degrees * 100.0).round() as i16)
}

impl Village {
    fn read(row: &str) -> Option<Self> {
        let [id, name, country, region, north, east] = row.split('\t').collect::<Vec<_>>()[..] else { return None };
        let position = Some([hundredths(north, 90.0)?, hundredths(east, 180.0)?]);
        let site = Site { country: country.into(), region: region.into(), position };
        Some(Self { id: Some(id.parse().ok()?), name: name.into(), site, has_twin: false, is_old: false })
    }

    /// What its game is drawn from, which no other village of its list shares.
    pub(crate) fn key(&self) -> String {
        if self.has_twin { spelling(&self.name) } else { plain_name(&self.name) }
    }

    pub(super) fn old(&self) -> Arc<Self> {
        Arc::new(Self { name: format!("Old {}", self.name), is_old: true, ..self.clone() })
    }

    /// The village as a code or a rule file has it. They know nothing of old quarters.
    pub(super) fn as_stored(self: &Arc<Self>) -> Arc<Self> {
        match self.id.filter(|_| self.is_old).and_then(Self::with_id) {
            Some(village) => Arc::clone(village),
            None if self.is_old => Arc::new(Self { is_old: false, ..Self::clone(self) }),
            None => Arc::clone(self),
        }
    }

    pub(crate) fn built_in() -> &'static [Arc<Self>] {
        &BUILT_IN
    }

    pub(crate) fn with_id(id: u32) -> Option<&'static Arc<Self>> {
        Self::built_in().iter().find(|village| village.id == Some(id))
    }

    /// The other built-in villages, nearest first; none, if this one is far from them all.
    pub(crate) fn neighbours(&self) -> Vec<&'static str> {
        let Some([north, east]) = self.site.position.map(|position| position.map(i64::from)) else { return Vec::new() };
        // A degree of longitude, in thousandths of one of latitude: near enough a straight line across Europe.
        let narrowing = 1330 - north * 138 / 1000;
        let distance = |other: &'static Arc<Self>| {
            let [other_north, other_east] = other.site.position?.map(i64::from);
            let square = (other_north - north).pow(2) + ((other_east - east) * narrowing / 1000).pow(2);
            (other.name != self.name).then_some((square, other.name.as_str()))
        };
        let mut others: Vec<(i64, &str)> = Self::built_in().iter().filter_map(distance).collect();
        others.sort_unstable();
        let is_near = self.id.is_some() || others[0].0 <= FURTHEST_NEIGHBOUR.pow(2);
        others.into_iter().map(|(_, name)| name).filter(|_| is_near).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_row_is_read_and_no_two_share_a_name_or_a_number() {
        let rows = include_str!("../../corpora/villages.tsv").lines().count() - 1;
        let names: BTreeSet<String> = Village::built_in().iter().map(|village| plain_name(&village.name)).collect();
        let ids: BTreeSet<_> = Village::built_in().iter().map(|village| village.id).collect();
        assert_eq!((names.len(), ids.len()), (rows, rows));
    }

    #[test]
    fn a_neighbour_is_in_the_same_region() {
        let absdorf = Village::with_id(1).unwrap();
        let nearest = Village::built_in().iter().find(|village| village.name == absdorf.neighbours()[0]).unwrap();
        assert_eq!(nearest.site.region, absdorf.site.region);
    }

    #[test]
    fn a_village_on_another_continent_has_no_neighbours() {
        let site = Site { position: Some([-3387, 15121]), ..Site::default() };
        assert_eq!(
            Village { id: None, name: "Kirribilli".into(), site, has_twin: false, is_old: false }.neighbours(),
            [""; 0]
        );
    }
}
