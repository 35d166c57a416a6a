//! A report, as `check` prints it.

use super::{Subject, notes};
use crate::playtest::{Rejection, TableFigures};
use crate::rules::word;
use crate::tell::{Statement, sentences, series};

sentences!(say = "entry/verdict");

/// A line for each fault. One that is found at several counts is said once, with its figures at the first.
fn faults(all: &[Rejection]) -> Statement {
    let is_like = |one: &Rejection, other: &Rejection| {
        let words = |it: &Rejection| it.detail.replace(|letter: char| letter.is_ascii_digit() || letter == '.', "");
        one.reason == other.reason && one.rule == other.rule && words(one) == words(other)
    };
    let firsts = all.iter().enumerate().filter(|&(place, it)| !all[..place].iter().any(|other| is_like(it, other)));
    let line = |(place, it): (usize, &Rejection)| {
        let also: Vec<i32> =
            all[place + 1..].iter().filter(|other| is_like(it, other)).map(|it| it.players.into()).collect();
        say::reason(it.players, &quoted(&it.detail), &word(&it.reason), (!also.is_empty()).then(|| say::also(&also)))
    };
    firsts.map(line).collect()
}

/// A detail marks the rules that it names as code, which plain text cannot show.
fn quoted(detail: &str) -> String {
    let parts = detail.split('`').enumerate();
    parts
        .map(|(place, part)| if place % 2 == 1 { format!("the rule \u{201c}{part}\u{201d}") } else { part.into() })
        .collect()
}

fn row(table: &TableFigures) -> Statement {
    let TableFigures { players, minutes, deals, choices, wins, par, skill } = *table;
    say::length(players, minutes.value, deals, choices.value).then(say::skill(wins.value, wins.noise, par, skill.value))
}

impl Subject<'_> {
    pub(super) fn verdict(&self) -> Statement {
        let report = self.report;
        let habits = match report.usual_players.filter(|_| !report.habits.is_empty()) {
            Some(players) => say::habits(players, report.habits.iter().map(|habit| notes::maxim(habit)).collect()),
            None => say::no_habits(),
        };
        let search = report.search.as_ref().map(|search| {
            let [gain, practice] = [search.points, search.practice_points].map(|it| say::gain(it.value, it.noise));
            say::search(search.playouts, gain, search.deals, practice)
        });
        let ladder = report.ladder.as_ref().zip(self.report.usual_table()).map(|(ladder, table)| {
            let [one, all, expert] =
                [ladder.one_habit, ladder.practised, ladder.expert].map(|it| say::wins(it.value, it.noise));
            say::ladder(table.par, one, all, expert)
        });
        let tables =
            say::tables(report.tables.iter().map(row).collect::<Statement>(), report.best_players.map(say::best));
        series![
            say::heading(report.accepted, !report.remarks.is_empty()),
            faults(&report.reasons),
            say::remarks(report.accepted, faults(&report.remarks)).when(!report.remarks.is_empty()),
            series![tables, habits, self.notes(), ladder, search].when(!report.tables.is_empty()),
        ]
    }
}
