//! How often each dilemma is proposed. What is true of an idea need not be found again for every village.
//!
//! A family's `odds.txt` has a line for each dilemma that has ever passed the playtest: its name, a colon, how many
//! of its candidates passed, and how many were tried. The ignored test `weigh_the_grammar` writes it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::Dilemma;
use crate::game::Family;

/// The candidates that passed and that were tried.
static RECORDS: LazyLock<BTreeMap<(Family, &str), [usize; 2]>> = LazyLock::new(|| {
    let record = |family: Family, line: &'static str| {
        let (name, (passed, tried)) =
            line.split_once(": ").and_then(|(name, rest)| Some((name, rest.split_once(" of ")?)))?;
        Some(((family, name), [passed.parse().ok()?, tried.parse().ok()?]))
    };
    Family::ALL
        .iter()
        .flat_map(|&family| family.odds_text().lines().filter_map(move |line| record(family, line)))
        .collect()
});

/// A dilemma's weight, which goes as the square of the rate at which it passes, and is never 0.
pub(super) fn of(family: Family, dilemma: &Dilemma) -> usize {
    let [passed, tried] = RECORDS.get(&(family, &dilemma.to_string())).copied().unwrap_or_default();
    1 + (40 * passed / (tried + 1)).pow(2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::grammar::Brief;

    #[test]
    fn every_record_is_of_a_dilemma_and_every_family_has_some() {
        for &family in Family::ALL {
            let listed = Brief::dilemmas(family).iter().filter(|it| of(family, it) > 1).count();
            assert!(listed > 0 && listed == family.odds_text().lines().count(), "{family}: run `weigh_the_grammar`");
        }
    }
}
