//! What an entry says about play, measured on deals that had no part in choosing the game.

use serde::{Deserialize, Serialize};

use super::challenge::Challenge;
use super::habits::{Duplicate, Findings, gain};
use super::measure::{Figure, Mean};
use super::run::{Run, par, seed_for};
use crate::plain::sort_by;
use crate::rules::Fired;
use crate::table::{Bot, Engine, Expert, Habits};

/// A note is printed only if its habit is this many times the noise from par, so that a retest will agree.
const NOTE_CLEARANCE: f64 = 1.25;
const MOST_SEARCHED: u32 = 600;
pub(super) const SEARCH_PLAYOUTS: u32 = 300;

impl Run {
    fn deals_a_match(&self) -> f64 {
        (10.0 * f64::from(self.deals) / f64::from(self.matches)).round() / 10.0
    }
}

/// The game at one size of table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TableFigures {
    pub(crate) players: u8,
    /// These three are among experts.
    pub(crate) minutes: Figure,
    pub(crate) deals: f64,
    pub(crate) choices: Figure,
    /// The share of games won by one practised player among novices, and the share that would be par.
    pub(crate) wins: Figure,
    pub(crate) par: f64,
    /// How much of the gap between par and always winning that closes.
    pub(crate) skill: Figure,
}

/// How a game tends to go among practised players.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Course {
    pub(crate) deals: f64,
    pub(crate) winning_total: Figure,
    /// The share of games won by whoever alone leads after the first deal.
    pub(crate) early_leader: Figure,
    /// The share of deals in which the twist of play comes into play, where that is watched.
    pub(crate) twist: Option<Figure>,
}

/// The share of games won among novices by a player with one habit and no other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Note {
    pub(crate) maxim: String,
    pub(crate) helps: bool,
    pub(crate) wins: Figure,
}

/// The points a deal by which the search player does better than a practised one, among practised players.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SearchGain {
    pub(crate) playouts: u32,
    pub(crate) deals: u32,
    pub(crate) points: Figure,
    /// For scale: the points a deal by which a practised player does better than a novice, among novices.
    pub(crate) practice_points: Figure,
}

/// The games that are timed.
pub(super) fn among_experts(engine: &dyn Engine, expert: &Expert, seed: u64, effort: u32) -> Option<Run> {
    let mut run = Run::new();
    run.play(engine, Bot::Expert(expert), seed_for(seed, "length", engine.setup().seats), 30 * effort).ok()?;
    Some(run)
}

pub(super) fn table(engine: &dyn Engine, expert: &Expert, seed: u64, effort: u32) -> Option<TableFigures> {
    let (setup, run) = (engine.setup(), among_experts(engine, expert, seed, effort)?);
    let mut challenge = Challenge::new(engine, Bot::Practised(expert.habits), Bot::NOVICE, seed, "figures");
    challenge.play_to(300 * effort).ok()?;
    Some(TableFigures {
        players: setup.seats as u8,
        minutes: run.minutes.figure().rounded(),
        deals: run.deals_a_match(),
        choices: run.choices.figure().rounded(),
        wins: challenge.wins().rounded(),
        par: (1000.0 * par(setup)).round() / 1000.0,
        skill: challenge.skill().rounded(),
    })
}

pub(super) fn course(
    engine: &dyn Engine,
    habits: Habits,
    twist: Option<Fired>,
    seed: u64,
    effort: u32,
) -> Option<Course> {
    let mut run = Run::new();
    run.fired.extend(twist.map(|twist| (twist, 0)));
    run.play(engine, Bot::Practised(habits), seed_for(seed, "course", engine.setup().seats), 150 * effort).ok()?;
    Some(Course {
        deals: run.deals_a_match(),
        winning_total: run.winning_total.figure().rounded(),
        early_leader: run.runaway.figure().rounded(),
        twist: run.fired.first().map(|&(_, deals)| Mean::share(deals, run.deals).figure().rounded()),
    })
}

/// The count at which skill tells most, if it is ahead of every other by more than the noise.
pub(super) fn best_count(tables: &[TableFigures]) -> Option<u8> {
    let beats_all = |one: &&TableFigures| {
        tables.iter().all(|other| other.players == one.players || one.skill.minus(other.skill).above(0.0) > 1.0)
    };
    tables.iter().find(beats_all).filter(|_| tables.len() > 1).map(|table| table.players)
}

/// Retries the best three maxims and the worst over whole games, and keeps those that hold.
pub(super) fn notes(engine: &dyn Engine, findings: &Findings, seed: u64, effort: u32) -> Vec<Note> {
    let (names, par) = (engine.maxims(), par(engine.setup()));
    let tried =
        findings.helpful.iter().take(3).map(|&maxim| (maxim, true)).chain(findings.harmful.map(|maxim| (maxim, false)));
    let note = |(maxim, helps): (usize, bool)| {
        let mut challenge =
            Challenge::new(engine, Bot::Practised(Habits::default().with(maxim)), Bot::NOVICE, seed, names[maxim]);
        let wins = challenge.play_to(360 * effort).ok()?.wins();
        let clearance = if helps { wins.above(par) } else { -wins.above(par) };
        (clearance > NOTE_CLEARANCE).then(|| Note { maxim: names[maxim].to_owned(), helps, wins: wins.rounded() })
    };
    let mut notes: Vec<Note> = tried.filter_map(note).collect();
    sort_by(&mut notes, |one, other| other.wins.value.total_cmp(&one.wins.value));
    notes
}

/// Deals are played until the table's allowance is spent. None if that is too few to say anything.
pub(super) fn search_gain(engine: &dyn Engine, expert: &Expert, seed: u64) -> Option<SearchGain> {
    let (setup, practised) = (engine.setup(), Bot::Practised(expert.habits));
    let trials = Duplicate { engine, seed: seed_for(seed, "search", setup.seats) };
    let [with, without] = [practised, Bot::NOVICE].map(|bot| trials.leads(bot, Bot::NOVICE, 0..1000));
    let usual = trials.leads(practised, practised, 0..MOST_SEARCHED);
    let searched = (0..MOST_SEARCHED)
        .flat_map(|deal| trials.leads(Bot::Search(expert, SEARCH_PLAYOUTS), practised, deal..deal + 1));
    let searched: Vec<f64> = searched.take_while(|_| !setup.allowance.is_spent()).collect();
    let (points, practice_points) = (gain(&searched, &usual).rounded(), gain(&with, &without).rounded());
    (searched.len() >= 4).then_some(SearchGain {
        playouts: SEARCH_PLAYOUTS,
        deals: searched.len() as u32,
        points,
        practice_points,
    })
}
