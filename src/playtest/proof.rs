//! Proofs that a game cannot be finished. Each is exhaustive, and is worked by the code that scores real deals.

use serde::{Deserialize, Serialize};

use crate::game::{Family, Game};
use crate::rules::{Count, Effect, Line, Reward, Sides, Test};
use crate::table::{Luck, Standing, Table};

/// A proof with more cases than this is too long to print.
const MOST_WAYS: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Proof {
    /// These are all the ways of sharing the tricks, largest share first, and in none does anybody score.
    Shares { tricks: u8, ways: Vec<Vec<u8>> },
    /// A player who had the whole pack would count only `most`.
    Ceiling { most: i32, needed: u8 },
}

impl Proof {
    /// A proof for a game of one size of table, if one of the known kinds can be found.
    pub(crate) fn of(game: &Game) -> Option<Self> {
        let &[seats] = game.players() else { return None };
        let engine = Some(game.engine(seats)).filter(|engine| engine.shortfall().is_none())?;
        let deal = engine.start(&Standing::at(0), Luck::new(0, 0).shuffled(engine.setup()));
        let line = only_way_to_end(game)?;
        shares(game, line, *deal.table()).or_else(|| ceiling(game, line, *deal.table()))
    }
}

/// The one line of the score, if the game ends only when somebody reaches a target by it.
fn only_way_to_end(game: &Game) -> Option<&Line> {
    let (rules, end) = (&game.rules, &game.rules.end);
    let [line] = &rules.score[..] else { return None };
    let open_ended = end.floor.is_none() && end.deals.is_none() && rules.deal.changes.is_none();
    let pays = matches!(*line.then, [Reward::Points(1..) | Reward::Each(1..)]) && !rules.has_effect(&Effect::Score(0));
    (open_ended && pays && rules.sides == Sides::Alone).then_some(line)
}

fn shares(game: &Game, line: &Line, mut table: Table<'_>) -> Option<Proof> {
    let adds_tricks =
        [Effect::TrickCounts(0), Effect::DoubleTrick, Effect::WinWidow].iter().any(|it| game.rules.has_effect(it));
    let counted_alone = line.tests.iter().all(|test| test.needs_count() && !test.needs_forecast());
    let steady = game.family() == Family::Trick && !adds_tricks && game.play.in_full()["draw"] == false;
    if !(steady && counted_alone && line.count == Some(Count::Tricks)) {
        return None;
    }
    let (tricks, seats) = (table.open.most_forecast, table.seats());
    let ways = partitions(tricks, seats, tricks);
    let nobody_scores = ways.iter().all(|way| {
        table.open.tricks[..seats].copy_from_slice(way);
        table.score(|_| {}).0.iter().all(|&score| score == 0)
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
    use Count::{Captured, LongestRun, Melded, Product, Sets, ShortestSuit};
    let [Test::AtLeast(needed)] = *line.tests else { return None };
    // No further card can lower any of these counts, so the whole pack gives the greatest.
    let only_grows =
        matches!(line.count, Some(Captured(_) | Melded(_) | Product(_) | Sets(_) | LongestRun | ShortestSuit));
    let fixed = game.rules.classes().iter().all(|class| !class.varies());
    (table.open.captured[0], table.open.melded[0]) = (table.deck().all, table.deck().all);
    let mut most = 0;
    table.score(|item| most = item.counts[0]);
    (only_grows && fixed && most < i32::from(needed)).then_some(Proof::Ceiling { most, needed })
}
