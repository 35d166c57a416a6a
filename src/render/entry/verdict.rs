//! A report, as `check` prints it.

use super::{Subject, notes};
use crate::playtest::{Rejection, TableFigures};
use crate::rules::word;
use crate::tell::{Statement, sentences, series};

sentences!(say = "entry/verdict");

fn reason(rejection: &Rejection) -> Statement {
    say::reason(rejection.players, &word(&rejection.reason), &rejection.detail)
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
        let tables =
            say::tables(report.tables.iter().map(row).collect::<Statement>(), report.best_players.map(say::best));
        series![
            say::heading(report.accepted),
            report.reasons.iter().map(reason).collect::<Statement>(),
            series![tables, habits, self.notes(false), search].when(!report.tables.is_empty()),
        ]
    }
}
