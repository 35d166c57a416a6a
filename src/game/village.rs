//! The villages after which games are named. The list is from GeoNames (CC BY 4.0), filtered.

use std::sync::LazyLock;

#[derive(Debug, PartialEq)]
pub(crate) struct Village {
    /// Codes hold this, so it never changes.
    pub(crate) id: u32,
    pub(crate) name: &'static str,
    pub(crate) country: &'static str,
    pub(crate) region: &'static str,
    /// Hundredths of a degree north and east.
    position: (i64, i64),
}

static VILLAGES: LazyLock<Vec<Village>> =
    LazyLock::new(|| include_str!("../../corpora/villages.tsv").lines().skip(1).filter_map(Village::read).collect());

/// A name as it is compared: without case, accents, spaces or punctuation.
pub(crate) fn plain_name(name: &str) -> String {
    deunicode::deunicode(name)
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .map(|letter| letter.to_ascii_lowercase())
        .collect()
}

impl Village {
    fn read(row: &'static str) -> Option<Self> {
        let hundredths = |degrees: &str| degrees.parse::<f64>().ok().map(|degrees| (degrees * 100.0).round() as i64);
        let [id, name, country, region, north, east] = row.split('\t').collect::<Vec<_>>()[..] else { return None };
        Some(Self { id: id.parse().ok()?, name, country, region, position: (hundredths(north)?, hundredths(east)?) })
    }

    pub(crate) fn all() -> &'static [Self] {
        &VILLAGES
    }

    pub(crate) fn with_id(id: u32) -> Option<&'static Self> {
        Self::all().iter().find(|village| village.id == id)
    }

    /// The village of a name or, failing that, the nearest spellings.
    pub(crate) fn named(name: &str) -> Result<&'static Self, Vec<&'static str>> {
        let wanted = plain_name(name);
        if let Some(village) = Self::all().iter().find(|village| plain_name(village.name) == wanted) {
            return Ok(village);
        }
        let mut names: Vec<&str> = Self::all().iter().map(|village| village.name).collect();
        let wanted: String = wanted.chars().take(80).collect();
        names.sort_by_cached_key(|name| strsim::damerau_levenshtein(&wanted, &plain_name(name)));
        names.truncate(3);
        Err(names)
    }

    /// The other villages, nearest first.
    pub(crate) fn neighbours(&self) -> Vec<&'static Self> {
        // A degree of longitude, in thousandths of one of latitude: near enough a straight line across Europe.
        let narrowing = 1330 - self.position.0 * 138 / 1000;
        let distance = |other: &&Self| {
            let (north, east) =
                (other.position.0 - self.position.0, (other.position.1 - self.position.1) * narrowing / 1000);
            north * north + east * east
        };
        let mut others: Vec<&Self> = Self::all().iter().filter(|other| other.id != self.id).collect();
        others.sort_by_cached_key(distance);
        others
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_row_is_read_and_no_two_share_a_name_or_a_number() {
        let rows = include_str!("../../corpora/villages.tsv").lines().count() - 1;
        let names: BTreeSet<String> = Village::all().iter().map(|village| plain_name(village.name)).collect();
        let ids: BTreeSet<u32> = Village::all().iter().map(|village| village.id).collect();
        assert_eq!((names.len(), ids.len()), (rows, rows));
    }

    #[test]
    fn a_name_is_found_whatever_its_case_and_spacing() {
        assert_eq!(Village::named(" ABS-dorf ").unwrap().name, "Absdorf");
        assert!(Village::named("Absdrof").unwrap_err().contains(&"Absdorf"));
    }

    #[test]
    fn a_neighbour_is_in_the_same_region() {
        assert_eq!(Village::named("Absdorf").unwrap().neighbours()[0].region, "Lower Austria");
    }
}
