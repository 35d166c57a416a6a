//! Two games side by side, as `compare` prints them.

use crate::playtest::{Comparison, Difference, Measure};
use crate::tell::{Statement, sentences, series};

sentences!(say = "entry/comparison");

/// What a measure is called, and how one of its figures is written.
fn words(measure: Measure) -> (Statement, fn(f64) -> Statement) {
    match measure {
        Measure::Minutes => (say::minutes(), say::amount),
        Measure::Deals => (say::deals(), say::amount),
        Measure::Choices => (say::choices(), say::share),
        Measure::WinningTotal => (say::winning_total(), say::amount),
        Measure::Standstills => (say::standstills(), say::share),
        Measure::FirstSeat => (say::first_seat(), say::share),
        Measure::EarlyLeader => (say::early_leader(), say::share),
        Measure::Skill => (say::skill(), say::share),
    }
}

fn change(it: &Difference) -> Statement {
    let (what, figure) = words(it.measure);
    say::change(what, it.change.value > 0.0, figure(it.first), figure(it.second))
}

fn row(it: &Difference) -> Statement {
    let (what, figure) = words(it.measure);
    say::row(what, figure(it.first), figure(it.second), figure(it.change.value), figure(it.change.noise))
}

pub(super) fn tell(comparison: &Comparison) -> Statement {
    let Comparison { names: [first, second], players, matches, same_cards, same_winners, figures } = comparison;
    let changes = figures.iter().filter(|it| it.differs).map(change).collect();
    series![
        say::heading(first, second, *players, *matches as usize, *same_cards),
        say::same_winners(same_winners.value).when(*same_cards),
        if comparison.differs() { say::differences(changes) } else { say::alike() },
        say::table(figures.iter().map(row).collect::<Statement>()),
    ]
}
