//! How often each dilemma is proposed. What is true of an idea need not be found again for every village.
//!
//! `odds.txt` has a line for each dilemma that has ever passed the playtest: its family and its name, a colon, how many
//! of its candidates passed, and how many were tried. The ignored test `weigh_the_grammar` writes it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::Dilemma;
use crate::game::Family;

/// The candidates that passed and that were tried.
static RECORDS: LazyLock<BTreeMap<&str, [usize; 2]>> = LazyLock::new(|| {
    let record = |line: &'static str| {
        let (name, (passed, tried)) =
            line.split_once(": ").and_then(|(name, rest)| Some((name, rest.split_once(" of ")?)))?;
        Some((name, [passed.parse().ok()?, tried.parse().ok()?]))
    };
    include_str!("odds.txt").lines().filter_map(record).collect()
});

/// A dilemma's weight, which goes as the square of the rate at which it passes, and is never 0.
pub(super) fn of(family: Family, dilemma: &Dilemma) -> usize {
    let [passed, tried] = RECORDS.get(format!("{family} {dilemma}").as_str()).copied().unwrap_or_default();
    1 + (40 * passed / (tried + 1)).pow(2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::grammar::Brief;

    #[test]
    fn every_record_is_of_a_dilemma_and_every_family_has_some() {
        let listed = |&family: &Family| Brief::dilemmas(family).iter().filter(|it| of(family, it) > 1).count();
        let counts: Vec<usize> = Family::ALL.iter().map(listed).collect();
        assert!(!counts.contains(&0), "{counts:?}");
        assert_eq!(counts.iter().sum::<usize>(), include_str!("odds.txt").lines().count(), "run `weigh_the_grammar`");
    }
}
