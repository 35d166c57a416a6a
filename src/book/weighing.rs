//! Running the playtest over the grammar ahead of time, to find which twists tend to pass.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::ControlFlow;

use crate::cards::Chance;
use crate::game::grammar::{Brief, Grammar};
use crate::game::{Family, Village};
use crate::playtest::admit;
use crate::{Stop, parallel};

/// Each twist of a family's longer list is in about so many candidates.
const TRIES: usize = 20;

fn records(family: Family) -> String {
    let (grammar, mut chance) = (Grammar::of(family), Chance::new(0, "weighing"));
    let briefs = (1 << 40..).filter_map(|seed| {
        let village = chance.pick(Village::built_in()).filter(|village| Brief::family(seed, village) == family)?;
        Brief::evenly(seed, village).next()
    });
    let mut records: BTreeMap<(&str, &str), [usize; 2]> = BTreeMap::new();
    parallel::in_order(
        briefs.take(TRIES * grammar.plays.len().max(grammar.objects.len())),
        std::thread::available_parallelism().map_or(1, usize::from),
        |(brief, candidate)| {
            (brief, admit(&candidate, &mut Chance::new(candidate.seed(), "end"), &Stop::new()).is_ok())
        },
        |(brief, has_passed)| {
            for twist in [("play", brief.play), ("object", brief.object)] {
                let [passed, tried] = records.entry(twist).or_default();
                (*passed, *tried) = (*passed + usize::from(has_passed), *tried + 1);
            }
            ControlFlow::<()>::Continue(())
        },
    );
    let mut text = String::new();
    records
        .iter()
        .for_each(|((slot, name), [passed, tried])| _ = writeln!(text, "{family} {slot} {name} {passed} {tried}"));
    text
}

/// Rewrites `odds.txt`, for every family or only those that `FAMILY` names. Do so after changing a grammar or a trial.
#[test]
#[ignore = "takes two minutes a family, and writes to the source"]
fn weigh_the_grammar() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/game/grammar/odds.txt");
    for &family in
        Family::ALL.iter().filter(|family| std::env::var("FAMILY").map_or(true, |it| it.contains(family.word())))
    {
        let (new, old) = (records(family), std::fs::read_to_string(path).unwrap());
        assert!(new.lines().any(|line| !line.contains(" 0 ")), "no {family} game passes");
        let others = old.lines().filter(|line| !line.starts_with(&format!("{family} ")));
        let mut lines: Vec<&str> = others.chain(new.lines()).collect();
        lines.sort_unstable();
        std::fs::write(path, lines.join("\n") + "\n").unwrap();
    }
}
