//! From what a list says to villages: each name once, and a built-in village where it is one.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::passed::{Passed, Why};
use super::{Fault, excerpt};
use crate::game::file::check_label;
use crate::game::village::{Site, Village, hundredths, plain_name, spelling};

/// Two positions within so many hundredths of a degree are of the same place.
const NEAR: u16 = 50;

/// What a list says of one village. What it does not say is empty.
#[derive(Default)]
pub(super) struct Entry {
    pub(super) line: u64,
    pub(super) name: String,
    pub(super) country: String,
    pub(super) region: String,
    pub(super) north: String,
    pub(super) east: String,
}

pub(super) fn villages(entries: Vec<Entry>, passed: &mut Passed) -> Result<Vec<Arc<Village>>, Fault> {
    let (mut villages, mut spellings) = (Vec::new(), BTreeSet::new());
    for entry in entries {
        if spellings.insert(spelling(&entry.name)) {
            villages.push(entry.village()?);
        } else {
            passed.note(Why::Repeat, entry.line, &entry.name);
        }
    }
    Ok(with_built_in(villages))
}

/// One that agrees with a built-in village is that village, and so has a short code and real neighbours.
///
/// Where a list has both Munster and Münster, only the very spelling agrees.
fn with_built_in(villages: Vec<Village>) -> Vec<Arc<Village>> {
    let built_in: BTreeMap<_, _> = Village::built_in().iter().map(|known| (plain_name(&known.name), known)).collect();
    let mut alike = BTreeMap::<String, usize>::new();
    for village in &villages {
        *alike.entry(plain_name(&village.name)).or_default() += 1;
    }
    let settle = |village: Village| {
        let plain = plain_name(&village.name);
        let is_named = |known: &Village| alike[&plain] == 1 || spelling(&known.name) == spelling(&village.name);
        match built_in.get(&plain) {
            Some(&known) if is_named(known) && agrees(&village.site, &known.site) => Arc::clone(known),
            _ => Arc::new(Village { has_twin: alike[&plain] > 1, ..village }),
        }
    };
    villages.into_iter().map(settle).collect()
}

fn agrees(given: &Site, known: &Site) -> bool {
    let same = |given: &str, known: &str| given.is_empty() || plain_name(given) == plain_name(known);
    let is_near = |known: [i16; 2]| {
        given.position.is_none_or(|given| given.into_iter().zip(known).all(|(one, other)| one.abs_diff(other) <= NEAR))
    };
    same(&given.country, &known.country) && same(&given.region, &known.region) && known.position.is_some_and(is_near)
}

impl Entry {
    fn village(self) -> Result<Village, Fault> {
        let (line, position) = (self.line, self.position()?);
        if let Some(text) = [&self.name, &self.country, &self.region].iter().find(|it| it.contains(char::is_control)) {
            return Err(Fault::Unprintable { line, text: excerpt(text) });
        }
        let site = Site { country: self.country, region: self.region, position };
        check_label("name", &self.name).and_then(|()| site.check()).map_err(|why| Fault::Label { line, why })?;
        Ok(Village { id: None, name: self.name, site, has_twin: false, is_old: false })
    }

    fn position(&self) -> Result<Option<[i16; 2]>, Fault> {
        // Anywhere else NA may be a name, or Namibia.
        match [&self.north, &self.east].map(|text| ["", "na", "none"].contains(&text.to_lowercase().as_str())) {
            [true, true] => return Ok(None),
            [false, false] => {}
            _ => return Err(Fault::HalfPosition { line: self.line }),
        }
        let degrees = |text: &str, limit: f64| {
            hundredths(text, limit).ok_or_else(|| Fault::Degrees { line: self.line, text: excerpt(text), limit })
        };
        Ok(Some([degrees(&self.north, 90.0)?, degrees(&self.east, 180.0)?]))
    }
}
