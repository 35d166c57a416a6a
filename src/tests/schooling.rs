//! Rewriting what each family's experts know before they meet a game.

use crate::game::Family;
use crate::{book, playtest};

/// Rewrites each family's `schooling.txt`, or only those that `FAMILY` names. Do so after changing its features.
#[test]
#[ignore = "takes a minute a family, and writes to the source"]
fn school_the_families() {
    let is_wanted = |family: &&Family| std::env::var("FAMILY").map_or(true, |it| it.contains(family.word()));
    for &family in Family::ALL.iter().filter(is_wanted) {
        let text = playtest::school(book::samples(77, 100_000).filter(|game| game.family() == family));
        assert_ne!(text, "", "{family} has learned nothing");
        std::fs::write(format!("{}/src/families/{family}/schooling.txt", env!("CARGO_MANIFEST_DIR")), text).unwrap();
    }
}
