//! Proofs that a game cannot be finished. Each is exhaustive, and is worked by the code that scores real deals.

use std::collections::{BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use crate::cards::{CardSet, Face};
use crate::game::Game;
use crate::rules::{Count, Line, Sides, Test};
use crate::table::{Bot, Engine, Standing, Stepwise, Streams, Table, Tally};

/// A proof with more cases than this is too long to print.
const MOST_WAYS: usize = 12;
/// A search for a cycle tries so many deals, gives each so many moves to get stuck, and gives up at so many positions.
const CYCLE_SEARCH: (u64, usize, usize) = (40, 600, 2000);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Proof {
    /// These are all the ways of sharing the tricks, largest share first, and in none does anybody score.
    Shares { tricks: u8, ways: Vec<Vec<u8>> },
    /// A player who had the whole pack would count only `most`.
    Ceiling { most: i32, needed: u8 },
    /// A deal among random players came to these hands, each with a card of the top rank. Play can lead from them to
    /// only so many positions, and ends in none.
    Cycle { hands: Vec<Vec<Face>>, positions: usize },
}

impl Proof {
    /// A proof for a game of one size of table, if one of the known kinds can be found.
    pub(crate) fn of(game: &Game) -> Option<Self> {
        let &[seats] = game.players() else { return None };
        let engine = Some(game.engine(seats)).filter(|engine| engine.shortfall().is_none())?;
        let deal = engine.start(&Standing::at(0), Streams::new(0, 0).shuffled(engine.setup()));
        let Some(line) = only_way_to_end(game) else { return cycle(game, engine.as_ref()) };
        shares(game, line, *deal.table()).or_else(|| ceiling(game, line, *deal.table()))
    }
}

/// The one line of the score, if the game ends only when somebody reaches a target by it.
fn only_way_to_end(game: &Game) -> Option<&Line> {
    let (rules, end) = (&game.rules, &game.rules.end);
    let [line] = &rules.score[..] else { return None };
    let open_ended = end.floor.is_none() && end.deals.is_none() && rules.deal.changes.is_none();
    let pays = line.only_adds() && !rules.any_effect(|effect| effect.points() != 0);
    (open_ended && pays && rules.sides == Sides::Alone).then_some(line)
}

fn shares(game: &Game, line: &Line, mut table: Table<'_>) -> Option<Proof> {
    let counted_alone = line.tests.iter().all(|test| test.needs_count() && !test.needs_forecast());
    let steady = game.play.has_fixed_tricks() && !game.rules.alters_tricks();
    if !(steady && counted_alone && line.count == Some(Count::Tricks)) {
        return None;
    }
    let (tricks, seats) = (table.open.most_forecast, table.seats());
    let ways = partitions(tricks, seats, tricks);
    let nobody_scores = ways.iter().all(|way| {
        table.open.tricks[..seats].copy_from_slice(way);
        table.score(&|_, _| Tally::Number(0), &mut |_| {}).iter().all(|&score| score == 0)
    });
    (nobody_scores && ways.len() <= MOST_WAYS).then_some(Proof::Shares { tricks, ways })
}

/// Every falling list of so many numbers, none above `largest`, that adds up to a total.
fn partitions(total: u8, parts: usize, largest: u8) -> Vec<Vec<u8>> {
    if parts == 0 {
        return if total == 0 { vec![Vec::new()] } else { Vec::new() };
    }
    let starting = |first: u8| {
        partitions(total - first, parts - 1, first).into_iter().map(move |rest| [vec![first], rest].concat())
    };
    (0..=total.min(largest)).rev().flat_map(starting).collect()
}

fn ceiling(game: &Game, line: &Line, mut table: Table<'_>) -> Option<Proof> {
    let [Test::AtLeast(needed)] = *line.tests else { return None };
    let only_grows = line.plain_count().is_some_and(Count::only_grows);
    let fixed = game.rules.classes().iter().all(|class| !class.varies());
    table.open.captured[0] = table.deck().all;
    let mut most = 0;
    table.score(&|_, _| Tally::Cards(table.deck().all), &mut |item| most = item.counts[0]);
    (only_grows && fixed && most < i32::from(needed)).then_some(Proof::Ceiling { most, needed })
}

fn cycle(game: &Game, engine: &dyn Engine) -> Option<Proof> {
    if !game.play.is_only_hands() || !game.rules.powers.is_empty() {
        return None;
    }
    (0..CYCLE_SEARCH.0).find_map(|number| {
        let (mut streams, mut moves) = (Streams::new(0, number), 0);
        let mut deal = engine.start(&Standing::at(0), streams.shuffled(engine.setup()));
        while !deal.legal().is_empty() && (moves < CYCLE_SEARCH.1 || !deal.is_at_rest()) {
            let made = deal.suggest(Bot::Random, &mut streams);
            deal.make(made);
            moves += 1;
        }
        let (deck, hands) = (&engine.setup().deck, &deal.table().hidden.hands[..2]);
        let top = (hands[0] | hands[1]).best_by(|card| deck.level(card).into());
        let faces =
            hands.iter().all(|hand| hand.meets(top)).then(|| hands.iter().map(|&hand| deck.faces(hand)).collect())?;
        Some(Proof::Cycle { hands: faces, positions: endless_positions(deal)? })
    })
}

/// How many positions between tricks play can reach, if it can reach no end.
fn endless_positions<'a>(deal: Box<dyn Stepwise<'a> + 'a>) -> Option<usize> {
    let position =
        |deal: &dyn Stepwise<'_>| -> ([CardSet; 6], usize) { (deal.table().hidden.hands, deal.table().open.turn) };
    // A deal is large, so a trick is finished before another is begun, and no position waits twice.
    let (mut seen, mut waiting) = (BTreeSet::from([position(deal.as_ref())]), VecDeque::from([deal]));
    while let Some(mut deal) = waiting.pop_back() {
        for made in Some(deal.legal()).filter(|legal| !legal.is_empty() && seen.len() < CYCLE_SEARCH.2)? {
            let mut next = deal.fork();
            next.make(made);
            if next.legal().is_empty() {
                return None;
            }
            if !next.is_at_rest() {
                waiting.push_back(next);
            } else if seen.insert(position(next.as_ref())) {
                waiting.push_front(next);
            }
        }
    }
    Some(seen.len())
}
