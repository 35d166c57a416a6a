//! Running the playtest over the grammar ahead of time, to find which dilemmas tend to pass.

use std::fmt::Write;
use std::ops::ControlFlow;

use crate::cards::Chance;
use crate::game::grammar::{Brief, Dilemma, Grammar};
use crate::game::{Family, Village};
use crate::playtest::admit;
use crate::rules::word;
use crate::{Stop, parallel};

/// How many candidates a dilemma is given, if any of the first so many passes.
const TRIES: usize = 4;
const FIRST_TRIES: usize = 2;

/// How many of a dilemma's candidates pass. The fate of each is printed.
fn passes(family: Family, dilemma: Dilemma) -> usize {
    let (mut chance, mut passed) = (Chance::new(0, &format!("weighing {family} {dilemma}")), 0);
    for tried in 0..TRIES {
        let met = (0..9).find_map(|_| {
            Brief::meeting(dilemma, Grammar::of(family), family, chance.pick(Village::built_in())?, &mut chance)
        });
        let Some((_, candidate)) = met.filter(|_| passed > 0 || tried < FIRST_TRIES) else { break };
        let fate = admit(&candidate, &mut chance, &Stop::new());
        passed += usize::from(fate.is_ok());
        println!("{family} {dilemma}: {}", fate.map_or_else(|reason| word(&reason), |(game, _)| game.code()));
    }
    passed
}

/// The lines of `odds.txt` for a family.
fn records(family: Family) -> String {
    let (threads, mut text) = (std::thread::available_parallelism().map_or(1, usize::from), String::new());
    parallel::in_order(
        Brief::dilemmas(family).into_iter(),
        threads,
        |dilemma| (dilemma, passes(family, dilemma)),
        |(dilemma, passed)| {
            if passed > 0 {
                _ = writeln!(text, "{dilemma}: {passed} of {TRIES}");
            }
            ControlFlow::<()>::Continue(())
        },
    );
    text
}

/// Rewrites each family's `odds.txt`, or only those that `FAMILY` names. Do so after changing a grammar or a trial.
#[test]
#[ignore = "takes some minutes a family, and writes to the source"]
fn weigh_the_grammar() {
    let is_wanted = |family: &&Family| std::env::var("FAMILY").map_or(true, |it| it.contains(family.word()));
    for &family in Family::ALL.iter().filter(is_wanted) {
        let text = records(family);
        assert_ne!(text, "", "no {family} game passes");
        std::fs::write(format!("{}/src/families/{family}/odds.txt", env!("CARGO_MANIFEST_DIR")), text).unwrap();
    }
}
