//! The verdict on a game, and all that was measured.

use serde::{Deserialize, Serialize};

use super::figures::{self, Course, Note, SearchGain, TableFigures};
use super::run::too_much_work;
use super::variant::{self, Variant};
use super::verdict::usual_count;
use super::{Example, Playtest, Reason, Rejection, example};
use crate::game::Game;
use crate::table::Bot;
use crate::{Error, Stop};

/// The trial of the search player is left out if it would take more work than this.
const MOST_SEARCHING: u64 = 1_000_000_000;

/// What the playtest made of a game. It serialises as `hyloe check --json` prints it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Report {
    pub(crate) accepted: bool,
    pub(crate) reasons: Vec<Rejection>,
    pub(crate) tables: Vec<TableFigures>,
    pub(crate) best_players: Option<u8>,
    /// The count at which the habits, notes, example, variant and search were tried.
    pub(crate) usual_players: Option<u8>,
    /// The practised player's maxims.
    pub(crate) habits: Vec<String>,
    pub(crate) notes: Vec<Note>,
    pub(crate) course: Option<Course>,
    pub(crate) example: Option<Example>,
    pub(crate) variant: Option<Variant>,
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
        self.reasons.iter().map(|it| format!("with {} players, {}", it.players, it.detail)).collect()
    }
}

impl Playtest {
    pub(crate) fn report(&mut self, game: &Game) -> Report {
        let (reasons, playable) = (self.reasons(game), self.playable_counts(game));
        let mut report = Report { accepted: reasons.is_empty(), reasons, ..Report::default() };
        if playable.is_empty() {
            return report;
        }
        let (usual, seed, effort, allowance) = (usual_count(&playable), self.seed, self.effort, self.allowance.clone());
        let (findings, engine) = (self.findings(game, usual), game.engine_within(usual, &allowance));
        let habits = findings.habits;
        report.tables = playable
            .iter()
            .filter_map(|&count| figures::table(game.engine_within(count, &allowance).as_ref(), habits, seed, effort))
            .collect();
        report.best_players = figures::best_count(&report.tables);
        report.usual_players = Some(usual);
        report.habits = habits.iter().map(|maxim| engine.maxims()[maxim].to_owned()).collect();
        report.notes = figures::notes(engine.as_ref(), findings, seed, effort);
        let twist = game.twists.play.as_ref().and_then(|twist| game.bit(twist));
        report.course = figures::course(engine.as_ref(), habits, twist, seed, effort);
        report.example = example::find(game, engine.as_ref(), Bot::Practised(habits), seed);
        let plain = report.tables.iter().find(|table| table.players == usual).filter(|_| report.accepted);
        report.variant = plain.and_then(|plain| variant::find(game, plain, habits, seed, &allowance));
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
        Playtest::of(self).report(self)
    }

    /// The same, unless it is stopped first.
    pub fn report_until(&self, stop: &Stop) -> Result<Report, Error> {
        stop.unless_stopped(Ok(Playtest::until(self, stop).report(self)))
    }

    /// A report with a trial of the search player as well, which takes far longer.
    pub fn check(&self) -> Report {
        self.check_with(Playtest::of(self))
    }

    /// A check on other deals, and `effort` times as many of them. An effort is taken as 1 at least and 100 at most.
    pub fn recheck(&self, seed: u64, effort: u32) -> Report {
        self.check_with(Playtest::new(seed, effort.clamp(1, 100), &Stop::new()))
    }

    fn check_with(&self, mut playtest: Playtest) -> Report {
        let mut report = playtest.report(self);
        report.search = report.usual_players.and_then(|usual| {
            let habits = playtest.findings(self, usual).habits;
            let allowance = playtest.allowance.limited_to(MOST_SEARCHING);
            let gain = figures::search_gain(self.engine_within(usual, &allowance).as_ref(), habits, playtest.seed);
            Some(gain).filter(|_| !allowance.is_spent())
        });
        report
    }
}
