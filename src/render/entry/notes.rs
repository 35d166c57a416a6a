//! Which habits help a novice, by how much, and how a game tends to go. These are the figures that `check` prints.

use super::Subject;
use crate::book::lore::Choice;
use crate::playtest::TableFigures;
use crate::tell::{NOTHING, Statement, sentences, series};

sentences!(say = "entry/advice");

pub(super) fn maxim(name: &str) -> Statement {
    say::maxim(name)
}

/// The blanks of a note about a player who won some share of games.
fn figures(table: &TableFigures, wins: f64) -> Vec<(&'static str, Statement)> {
    vec![("par", say::in_100(table.par)), ("company", say::company(table.players - 1)), ("wins", say::in_100(wins))]
}

impl Subject<'_> {
    pub(super) fn notes(&self) -> Statement {
        let notes = &self.report.notes;
        let has_news = |table: &&TableFigures| !notes.is_empty() || table.skill.value > table.skill.noise;
        let Some(table) = self.report.usual_table().filter(has_news) else { return NOTHING };
        let practised = || figures(table, table.wins.value);
        let mut told = say::par(practised()).when(notes.first().is_some_and(|note| !note.helps));
        for (place, note) in notes.iter().enumerate() {
            let (maxim, figures) = (say::maxim(&note.maxim), figures(table, note.wins.value));
            let die = self.lore.die(Choice::Note) + place;
            let advice = match (note.helps, place) {
                (true, 0) => say::first(maxim, figures, die),
                (true, _) => say::more(maxim, figures, die),
                (false, _) => say::bad(maxim, figures, die),
            };
            told = told.then(advice);
        }
        let best = notes.iter().find(|note| note.helps).filter(|_| self.report.habits.len() > 1);
        let adds_up = best.is_some_and(|best| table.wins.value - best.wins.value > table.wins.noise + best.wins.noise);
        say::notes(series![
            told,
            say::no_single_habit(practised()).when(notes.is_empty()),
            say::all(practised(), self.lore.die(Choice::AllHabits)).when(adds_up),
            self.course(),
        ])
    }

    /// One more measured fact, of those that say something about this game.
    fn course(&self) -> Option<Statement> {
        let (course, end, die) = (self.report.course.as_ref()?, &self.game.rules.end, self.lore.die(Choice::Telling));
        let (ends_early, is_long) = (end.target.or(end.floor).is_some(), course.deals > 2.0);
        let (leader, total) = (course.early_leader, course.winning_total);
        let twist = course.twist.filter(|twist| twist.value > 0.1 && twist.value < 0.9);
        let mut facts = vec![
            say::early_leader(leader.value, die).when(is_long && leader.value > 0.1 && leader.noise < 0.1),
            twist.map(|twist| say::twist(twist.value, die)).into(),
            say::deals(course.deals, die).when(ends_early && is_long),
            say::total(total.value, die)
                .when(!ends_early && total.value.abs() > 3.0 && total.noise < total.value.abs() / 8.0),
        ];
        facts.retain(|fact| !fact.is_nothing());
        let chosen = self.lore.die(Choice::Fact).checked_rem(facts.len())?;
        Some(facts.swap_remove(chosen))
    }
}
