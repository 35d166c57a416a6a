//! The score as a whole: who pools with whom, what cards are worth, and the lines in order.

use super::{Goal, NOTHING, Statement, Telling, phrase, sentences, series};
use crate::cards::Rank;
use crate::rules::{Class, Line, Worth};

sentences!(say = "tell/score");

impl Telling<'_> {
    pub(crate) fn score(&self) -> Statement {
        let lines = &self.rules.score;
        let pooling =
            say::partners_pool().when(self.has_partners()).or(say::sides_pool().when(self.rules.calls_partner()));
        let explains = |earlier: &Line, line: &Line| {
            earlier.by_value && line.by_value && earlier.count == line.count && !earlier.tests.is_empty()
        };
        let tell =
            |(place, line)| self.line(line, lines[..place].last().is_some_and(|earlier| explains(earlier, line)));
        let told: Vec<Statement> = lines.iter().enumerate().map(tell).collect();
        let told = match told.len() {
            1 => told.into_iter().collect(),
            _ if self.lines_have_an_order() => say::in_order(told),
            _ => say::added_together(told),
        };
        series![pooling, self.values(), self.capturing(), told]
    }

    fn values(&self) -> Statement {
        let (values, ace) = (&self.rules.values, Class::Rank(Rank::ACE));
        let tell = |(place, (&class, worth)): (usize, (&Class, &Worth))| {
            let worth = match *worth {
                Worth::Face => say::its_number(!values.contains_key(&ace) && self.deck().ranks.contains(&Rank::ACE)),
                Worth::Points(points) => phrase::number(points),
            };
            match (place, class) {
                (0, Class::Any) => say::every_card(worth),
                (0, _) => say::first_value(class, worth),
                (_, Class::Any) => say::other_cards(worth),
                _ => say::next_value(class, worth),
            }
        };
        let rest = values.get(&Class::Any);
        let has_blank_jokers =
            self.rules.pack.jokers > 0 && !values.contains_key(&Class::Jokers) && rest == Some(&Worth::Face);
        let is_blank = |face| values.keys().all(|class| class.includes(face) != Some(true));
        let has_blanks = !self.deck().matching(is_blank).is_empty();
        let told = series![
            say::values(values.iter().enumerate().map(tell).collect::<Statement>(), has_blanks),
            say::first_value_counts().when(self.rules.values_overlap(self.deck())),
            say::blank_jokers().when(has_blank_jokers),
        ];
        told.when(!values.is_empty())
    }

    /// Each line, as if there were no other.
    pub(crate) fn lines(&self) -> Vec<Statement> {
        self.rules.score.iter().map(|line| self.line(line, false)).collect()
    }

    /// The last line, told to somebody who knows the game `without` it.
    pub(super) fn added_line(&self, without: &Self) -> Statement {
        let Some(line) = self.rules.score.last() else { return NOTHING };
        let count = line.count.as_ref().filter(|&count| without.rules.counts().all(|known| known != count));
        series![
            self.line(line, false),
            count.and_then(|_| self.counted(line, &Goal::default())).map(|counted| counted.upkeep),
            say::comes_last().when(self.lines_have_an_order()),
            self.places().when(self.scores_places() && !without.scores_places()),
        ]
    }

    /// The heading of a line's row in an example. One that shares its count with another, or has none, goes by its place.
    pub(crate) fn label(&self, line: &Line, place: usize) -> Statement {
        let label = self.counted(line, &Goal::default()).map(|counted| say::label(line.by_value, counted.label));
        let is_alone = self.rules.score.iter().filter(|other| other.count == line.count).count() == 1;
        label.clone().filter(|_| is_alone).unwrap_or_else(|| say::nth_line(place + 1, label))
    }

    /// -1 where points are only ever lost, and so are told as penalties of which the lowest total wins. Otherwise 1.
    pub(crate) fn sign(&self) -> i32 {
        if self.rules.only_loses_points() && !self.manner.scores_in_play { -1 } else { 1 }
    }
}
