//! A directed test for every rule: the cases in `cases/` and in each family's `cases.txt`, and their runner.
//!
//! A case is four lines: the rules that it is about; changes to a plain game of its family; the hands by seat,
//! then after `//` the top of the pack; and a script. Each step of a script is a move, or one of these:
//!
//! | step | meaning |
//! |---|---|
//! | `?1 play 2C/3C, pass` | it is seat 1's turn, and these are all the legal moves |
//! | `@1`, `+move`, `-move` | it is seat 1's turn; the move is legal; it is not |
//! | `holds 1 2C 3C` | seat 1's hand |
//! | `counters 0 01`, `marked 2C 3C` | whose counters are on each card of the grid, in reading order; its marked cards |
//! | `votes 2C 2C 3C` | a whole ballot |
//! | `= 1 0 0`, `~ 1 0 0` | the deal is over, with these scores; it would have them if it were |
//! | `tricks 3 1 0`, `captured 0 2H 3H` | puts tricks or cards in front of players |
//! | `total 3 0 0`, `total 3 0 0 wins 0` | adds a deal to a match, which goes on; or which seat 0 wins |
//!
//! The hands may begin `deal 1:`, for a later deal than the first, in which seat 0 came first before and the
//! last seat came last.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{cards, game, legal_move, legal_texts, stacked, vocabulary};
use crate::game::{Family, Game};
use crate::table::{Ending, Outcome, Standing, Stepwise};

struct Case {
    rules: &'static str,
    game: Game,
    standing: Standing,
    hands: Vec<&'static str>,
    top: &'static str,
    script: &'static str,
}

/// Each family has a file in its folder. The shared rules are tried in the first family.
fn cases() -> impl Iterator<Item = Case> {
    let own = Family::ALL.iter().map(|family| (family.word(), format!("families/{family}/cases")));
    let shared = ["shared", "patterns", "own_suits", "contracts"]
        .map(|file| (Family::ALL[0].word(), format!("tests/cases/{file}")));
    own.chain(shared).flat_map(|(family, file)| {
        let path = format!("{}/src/{file}.txt", env!("CARGO_MANIFEST_DIR"));
        let text = std::fs::read_to_string(&path).unwrap_or_else(|why| panic!("{path}: {why}"));
        text.replace('\r', "").leak().split("\n\n").map(move |case| Case::read(family, case))
    })
}

fn numbers(text: &str) -> Vec<i32> {
    text.split_whitespace().map(|number| number.parse().unwrap()).collect()
}

impl Case {
    fn read(family: &str, case: &'static str) -> Self {
        let [rules, changes, layout, script] = case.lines().collect::<Vec<_>>()[..] else {
            panic!("not four lines: {case}")
        };
        let (deal, layout) =
            layout.split_once(':').map_or((0, layout), |(deal, rest)| (numbers(&deal[4..])[0] as usize, rest));
        let (hands, top) = layout.split_once("//").unwrap_or((layout, ""));
        let hands: Vec<&str> = hands.split('|').collect();
        let mut changes: Value = serde_json::from_str(changes).unwrap_or_else(|why| panic!("{why}: {case}"));
        changes["players"] = changes.get("players").cloned().unwrap_or(json!([hands.len()]));
        if changes["deal"]["hand"].is_null() {
            changes["deal"]["hand"] = json!(hands[0].split_whitespace().count());
        }
        let mut standing = Standing::at(deal);
        (standing.winner, standing.loser) = ((deal > 0).then_some(0), (deal > 0).then_some(hands.len() - 1));
        Self { rules, game: game(family, changes), standing, hands, top, script }
    }

    /// The first step that does not go as written.
    fn fault(&self) -> Option<String> {
        let (engine, seats) = (self.game.engine(self.hands.len() as u8), self.hands.len());
        let dealt = (0..seats).map(|place| self.hands[(self.standing.deal + place) % seats]);
        let pack = stacked(&engine.setup().deck, dealt.chain([self.top]).flat_map(str::split_whitespace));
        let (mut deal, mut standing) = (engine.start(&self.standing, (pack, 0)), self.standing);
        let step = self.script.split(';').map(str::trim).find(|step| !holds(step, deal.as_mut(), &mut standing))?;
        let (turn, scores) = (deal.table().open.turn, deal.outcome().scores);
        Some(format!(
            "{}: `{step}` with seat {turn} to choose from {:?}, scores {scores:?}",
            self.rules,
            legal_texts(deal.as_mut())
        ))
    }
}

pub(super) fn holds(step: &str, deal: &mut dyn Stepwise<'_>, standing: &mut Standing) -> bool {
    let (setup, turn) = (deal.table().setup, deal.table().open.turn);
    let (word, rest) = step.split_once(' ').unwrap_or((step, ""));
    let seat_and_cards = || (numbers(&rest[..1])[0] as usize, cards(&setup.deck, &rest[1..]));
    match word {
        "=" | "~" => (word == "~" || deal.legal().is_empty()) && deal.outcome().scores[..setup.seats] == numbers(rest),
        "marked" => {
            let spots = deal.scene(0).board.unwrap().0.into_iter().filter(|spot| spot.marked);
            spots.map(|spot| spot.card.unwrap().to_string()).eq(rest.split_whitespace())
        }
        "counters" => {
            let spots = deal.scene(0).board.unwrap().0.into_iter().filter(|spot| spot.card.is_some());
            spots.map(|spot| String::from_iter(spot.counters.iter().map(usize::to_string))).eq(rest.split_whitespace())
        }
        "votes" => rest
            .split(' ')
            .all(|card| ["vote", "back"].iter().any(|verb| holds(&format!("{verb} {card}"), deal, standing))),
        "holds" => {
            setup.deck.faces(deal.table().hidden.hands[seat_and_cards().0]) == setup.deck.faces(seat_and_cards().1)
        }
        "captured" => {
            deal.table_mut().open.captured[seat_and_cards().0] = seat_and_cards().1;
            true
        }
        "tricks" => {
            deal.table_mut()
                .open
                .tricks
                .iter_mut()
                .zip(numbers(rest))
                .for_each(|(tricks, count)| *tricks = count as u8);
            true
        }
        "total" => {
            let (scores, winners) =
                rest.split_once("wins").map_or((rest, None), |(scores, seats)| (scores, Some(numbers(seats))));
            let mut outcome = Outcome { outright: deal.outcome().outright, ..Outcome::default() };
            outcome.scores[..setup.seats].copy_from_slice(&numbers(scores));
            standing.record(setup, &outcome)
                == winners.map(|seats| Ending::Won(seats.into_iter().map(|seat| seat as usize).collect()))
        }
        _ if word.starts_with('@') => word == format!("@{turn}") && !deal.legal().is_empty(),
        _ if word.starts_with('?') => word == format!("?{turn}") && legal_texts(deal) == spelt_out(rest),
        _ if word.starts_with(['+', '-']) => legal_move(deal, &step[1..]).is_some() == word.starts_with('+'),
        _ => legal_move(deal, step).map(|made| deal.make(made)).is_some(),
    }
}

/// `play 2C/3C, pass` as three moves, sorted.
pub(super) fn spelt_out(moves: &str) -> Vec<String> {
    let one_verb = |moves: &str| match moves.split_once(' ') {
        Some((verb, objects)) => objects.split('/').map(|object| format!("{verb} {object}")).collect(),
        None => vec![moves.to_owned()],
    };
    let mut moves: Vec<String> = moves.split(", ").flat_map(one_verb).collect();
    moves.sort();
    moves
}

#[test]
fn every_case_plays_as_written() {
    let faults: Vec<String> = cases().filter_map(|case| case.fault()).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_rule_has_a_case_that_uses_it() {
    let mut untested: BTreeSet<String> = vocabulary::all();
    for case in cases() {
        let used = vocabulary::used_in(&case.game);
        for rule in case.rules.split(", ") {
            assert!(used.contains(rule), "the case for `{rule}` does not use it, only {used:?}");
            untested.remove(rule);
        }
    }
    assert_eq!(untested, BTreeSet::new());
}
