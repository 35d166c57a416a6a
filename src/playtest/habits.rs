//! Finding which maxims help, by playing the same deals with and without them.

use super::measure::{Figure, Mean};
use super::run::seed_for;
use crate::plain::sort_by;
use crate::table::{Bot, Engine, Habits, Standing, Streams};

const MOST_HABITS: usize = 6;

/// What the trials found.
#[derive(Clone, Debug, Default)]
pub(super) struct Findings {
    pub(super) habits: Habits,
    /// The maxims that did most good by themselves, best first.
    pub(super) helpful: Vec<usize>,
    /// The one that did most harm.
    pub(super) harmful: Option<usize>,
}

/// Numbered deals, each with one seat under study.
pub(super) struct Duplicate<'e> {
    pub(super) engine: &'e dyn Engine,
    pub(super) seed: u64,
}

impl Duplicate<'_> {
    /// How far the seat under study finishes above the table's mean, in each of some deals.
    pub(super) fn leads(&self, bot: Bot, others: Bot, deals: std::ops::Range<u32>) -> Vec<f64> {
        let setup = self.engine.setup();
        let cycle = setup.deal_limit().unwrap_or(12);
        let lead = |number: u32| {
            let (seat, mut bots) = (number as usize / cycle % setup.seats, others.everywhere());
            bots[seat] = bot;
            let outcome = self.engine.play_deal(
                &Standing::at(number as usize % cycle),
                &bots,
                &mut Streams::new(self.seed, number.into()),
            );
            outcome.lead(seat, setup) as f64 / setup.seats as f64
        };
        deals.map(lead).collect()
    }
}

pub(super) fn gain(with: &[f64], without: &[f64]) -> Figure {
    let mut mean = Mean::default();
    with.iter().zip(without).for_each(|(with, without)| mean.add(with - without));
    mean.figure()
}

/// Tries every maxim briefly and the promising ones at length, then gathers those that add to each other.
pub(super) fn find(engine: &dyn Engine, seed: u64, effort: u32) -> Findings {
    find_with(engine, Bot::Practised, seed, effort)
}

/// The same, with a choice of how a player with some habits is made.
pub(super) fn find_with(engine: &dyn Engine, bot: fn(Habits) -> Bot<'static>, seed: u64, effort: u32) -> Findings {
    let trials = Duplicate { engine, seed: seed_for(seed, "maxims", engine.setup().seats) };
    let among_novices = |habits, deals| trials.leads(bot(habits), bot(Habits::default()), deals);
    let (glance, brief, long) = (24 * effort, 160 * effort, 480 * effort);
    let novice = among_novices(Habits::default(), 0..long);
    let mut tried: Vec<(usize, Vec<f64>)> = (0..engine.maxims().len()).map(|maxim| (maxim, Vec::new())).collect();
    let extend = |tried: &mut Vec<(usize, Vec<f64>)>, deals: u32| {
        for (maxim, leads) in tried.iter_mut() {
            leads.extend(among_novices(Habits::default().with(*maxim), leads.len() as u32..deals));
        }
        tried.retain(|(_, leads)| !novice.starts_with(leads));
        sort_by(tried, |one, other| gain(&other.1, &novice).above(0.0).total_cmp(&gain(&one.1, &novice).above(0.0)));
    };
    extend(&mut tried, glance);
    extend(&mut tried, brief);
    let harmful = tried.last().filter(|(_, leads)| gain(leads, &novice).above(0.0) < -1.0).map(|(maxim, _)| *maxim);
    tried.truncate(9);
    extend(&mut tried, long);
    tried.retain(|(_, leads)| gain(leads, &novice).above(0.0) > 0.0);

    let (mut habits, mut current, mut helpful) = (Habits::default(), novice.clone(), Vec::new());
    for (maxim, alone) in tried {
        let leads = if helpful.is_empty() { alone } else { among_novices(habits.with(maxim), 0..long) };
        if gain(&leads, &current).above(0.0) > 0.4 {
            (habits, current) = (habits.with(maxim), leads);
            helpful.push(maxim);
        }
        if helpful.len() == MOST_HABITS {
            break;
        }
    }
    Findings { habits, helpful, harmful }
}
