//! How often each twist is proposed. What is true of an idea need not be found again for every village.
//!
//! `odds.txt` has the record of each: its family, `play` or `object`, its name, how many candidates with it passed the
//! playtest, and how many were tried. The ignored test `weigh_the_grammar` writes it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::game::Family;

/// The candidates that passed and that were tried, by the first three words of a line.
static RECORDS: LazyLock<BTreeMap<[&str; 3], [usize; 2]>> = LazyLock::new(|| {
    let record = |line: &'static str| match Vec::from_iter(line.split(' '))[..] {
        [family, slot, name, passed, tried] => {
            Some(([family, slot, name], [passed.parse().ok()?, tried.parse().ok()?]))
        }
        _ => None,
    };
    include_str!("odds.txt").lines().filter_map(record).collect()
});

/// A twist's weight, which is never 0. It grows faster than its rate of passing, and is that of one in five if it has no record.
pub(super) fn of(family: Family, slot: &str, name: &str) -> usize {
    let [passed, tried] = RECORDS.get(&[family.word(), slot, name]).copied().unwrap_or_default();
    let in_100 = (100 * passed + 40) / (tried + 2);
    1 + in_100 * in_100.isqrt()
}
