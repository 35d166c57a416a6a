//! The verdict on a game, and all that was measured.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::figures::{self, Course, Note, SearchGain, TableFigures};
use super::run::too_much_work;
use super::training::opponent;
use super::trials::{self, Ladder, Verdict};
use super::variant::{self, Variant};
use super::verdict::{Progress, usual_count};
use super::{Advice, Example, Playtest, Problem, Reason, Rejection, teaching};
use crate::game::Game;

use crate::{Error, Stop, parallel};

/// The work that is spent on a trial of the search player.
const MOST_SEARCHING: u64 = 25_000_000;

/// No game is said to take fewer minutes than this.
const LEAST_STATED: u32 = 2;

/// What the playtest made of a game. It serialises as `hyloe check --json` prints it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Report {
    pub(crate) accepted: bool,
    pub(crate) reasons: Vec<Rejection>,
    /// Why it would be dull, which does not reject it.
    pub(crate) remarks: Vec<Rejection>,
    pub(crate) tables: Vec<TableFigures>,
    pub(crate) best_players: Option<u8>,
    /// The count at which the habits, notes, example, variant and search were tried.
    pub(crate) usual_players: Option<u8>,
    /// The practised player's maxims.
    pub(crate) habits: Vec<String>,
    pub(crate) notes: Vec<Note>,
    pub(crate) course: Option<Course>,
    pub(crate) example: Option<Example>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) advice: Option<Advice>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) problem: Option<Problem>,
    pub(crate) variant: Option<Variant>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) ladder: Option<Ladder>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) search: Option<SearchGain>,
}

impl Report {
    /// Whether the game cleared every test at every count that it advertises.
    pub fn accepted(&self) -> bool {
        self.accepted
    }

    /// Why it did not, a line for each reason.
    pub fn faults(&self) -> Vec<String> {
        self.reasons.iter().map(Rejection::line).collect()
    }

    /// Why it would be dull, a line for each remark. A game that has any is accepted, but no book would print it.
    pub fn remarks(&self) -> Vec<String> {
        self.remarks.iter().map(Rejection::line).collect()
    }

    /// The figures for the number of players at which most was measured.
    pub(crate) fn usual_table(&self) -> Option<&TableFigures> {
        self.tables.iter().find(|table| Some(table.players) == self.usual_players)
    }

    /// The least and most minutes that an entry states, for one size of table or for all. They are to the nearest five.
    pub(crate) fn stated_minutes(&self, players: Option<u8>) -> Option<RangeInclusive<u32>> {
        let tables = self.tables.iter().filter(|table| players.is_none_or(|count| count == table.players));
        let stated = tables.map(|table| ((5.0 * (table.minutes.value / 5.0).round()) as u32).max(LEAST_STATED));
        Some(stated.clone().min()?..=stated.max()?)
    }
}

impl Playtest {
    /// The minutes that the report on a game which has passed will give for one size of table.
    pub(crate) fn minutes(&mut self, game: &Game, count: u8) -> Option<f64> {
        let (engine, seed, effort) = (self.engine(game, count), self.seed, self.rigour.effort);
        let expert = &self.tried(game, usual_count(game.players()), count, &mut |_| {}).0;
        figures::among_experts(engine.as_ref(), expert, seed, effort).map(|run| run.minutes.figure().rounded().value)
    }

    pub(crate) fn report(&mut self, game: &Game, progress: Progress<'_>) -> Report {
        let (Verdict { reasons, remarks }, playable) = (self.verdict(game, progress), self.playable_counts(game));
        let mut report = Report { accepted: reasons.is_empty(), reasons, remarks, ..Report::default() };
        if playable.is_empty() {
            return report;
        }
        let (usual, seed, effort) = (usual_count(&playable), self.seed, self.rigour.effort);
        let (allowance, expert) = (self.allowance.clone(), self.tried(game, usual, usual, progress).0.clone());
        let teach = || teaching::find(game, game.engine_within(usual, &allowance).as_ref(), &expert, seed);
        progress("measuring it on other deals, and finding what it has to teach");
        let teaching = parallel::beside(self.has_a_thread_to_spare, teach, || {
            for &count in &playable {
                let (engine, expert) = (self.engine(game, count), &self.tried(game, usual, count, progress).0);
                report.tables.extend(figures::table(engine.as_ref(), expert, seed, effort));
            }
            let (engine, findings, habits) = (self.engine(game, usual), self.findings(game, usual), expert.habits);
            report.best_players = figures::best_count(&report.tables);
            report.usual_players = Some(usual);
            report.habits = habits.iter().map(|maxim| engine.maxims()[maxim].to_owned()).collect();
            report.notes = figures::notes(engine.as_ref(), findings, seed, effort);
            let twist = game.twists.play.as_ref().and_then(|twist| game.bit(twist));
            report.course = figures::course(engine.as_ref(), habits, twist, seed, effort);
            let plain = report.usual_table().filter(|_| report.accepted);
            report.variant = plain.and_then(|plain| variant::find(game, plain, &expert, seed, &allowance));
        });
        (report.example, report.advice, report.problem) = (teaching.example, teaching.advice, teaching.problem);
        if allowance.is_spent() {
            // Figures from deals that were abandoned would be false.
            report.reasons.retain(|rejection| rejection.reason != Reason::Unwieldy);
            report.reasons.push(too_much_work(usual.into()));
            return Report { reasons: report.reasons, ..Report::default() };
        }
        report
    }
}

impl Game {
    /// Plays the game many times, and reports whether it is sound and worth playing.
    ///
    /// The deals are seeded from the rules, so a game always gets the same report.
    pub fn report(&self) -> Report {
        self.report_unless(&Stop::new())
    }

    /// The same, unless it is stopped first.
    pub fn report_until(&self, stop: &Stop) -> Result<Report, Error> {
        stop.unless_stopped(Ok(self.report_unless(stop)))
    }

    fn report_unless(&self, stop: &Stop) -> Report {
        let mut playtest = Playtest::until(self, stop);
        playtest.has_a_thread_to_spare = parallel::cores() > 1;
        playtest.report(self, &mut |_| {})
    }

    /// Why the playtest would reject the game, as [`Report::faults`] has it, without the work of measuring anything else.
    pub fn faults(&self) -> Vec<String> {
        Playtest::of(self).verdict(self, &mut |_| {}).reasons.iter().map(Rejection::line).collect()
    }

    /// A report with trials of the strongest players as well, which take longer.
    pub fn check(&self) -> Report {
        self.check_with_progress(|_| {})
    }

    /// The same. `progress` is told each question as it is put.
    pub fn check_with_progress(&self, mut progress: impl FnMut(&str)) -> Report {
        self.check_with(Playtest::of(self), &mut progress)
    }

    /// A check on other deals, and `effort` times as many of them. An effort is taken as 1 at least and 100 at most.
    pub fn recheck(&self, seed: u64, effort: u32) -> Report {
        self.recheck_with_progress(seed, effort, |_| {})
    }

    /// The same. `progress` is told each question as it is put.
    pub fn recheck_with_progress(&self, seed: u64, effort: u32, mut progress: impl FnMut(&str)) -> Report {
        self.check_with(Playtest::new(seed, effort.clamp(1, 100), &Stop::new()), &mut progress)
    }

    fn check_with(&self, mut playtest: Playtest, progress: Progress<'_>) -> Report {
        let mut report = playtest.report(self, progress);
        let Some(usual) = report.usual_players else { return report };
        let (seed, allowance) = (playtest.seed, playtest.allowance.limited_to(MOST_SEARCHING));
        let (engine, findings) = (playtest.engine(self, usual), playtest.findings(self, usual));
        progress("how much better do the strongest players do?");
        let expert = opponent(engine.as_ref(), findings.habits, seed);
        report.ladder = trials::ladder(engine.as_ref(), &expert, findings, seed);
        report.search = figures::search_gain(self.engine_within(usual, &allowance).as_ref(), &expert, seed);
        report
    }
}
