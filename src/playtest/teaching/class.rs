//! Numbered deals in which one seat is given some precepts, on top of the general advice.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::contrast::{Contrast, Traces};
use super::{School, Tendency};
use crate::playtest::measure::Figure;
use crate::playtest::run::seed_for;
use crate::table::{Bot, Counsel, Precept, Standing, Streams, Trail};

/// By turns, the other seats have the general advice, are practised players, and are experts. So a precept cannot pass by
/// preying on one kind of player.
const COMPANIES: usize = 3;
/// A precept must gain by the noise over all the deals, and by this much of it in the stronger company.
const IN_STRONG_COMPANY: f64 = 0.5;

/// A tendency on trial, and whether before counting or after.
pub(super) type Pick = (Tendency, bool);

pub(super) struct Class<'s> {
    pub(super) school: School<'s>,
    seed: u64,
    /// The deals so far of each player who has been tried, so that none is played twice.
    played: RefCell<Vec<(Vec<Precept>, Vec<Traces>)>>,
    trails: RefCell<BTreeMap<usize, Trail>>,
}

/// What comes of some precepts, in all of a class's deals and in those among practised players and experts.
#[derive(Clone, Copy)]
pub(super) struct Gain {
    pub(super) in_all: Contrast,
    in_strong_company: Contrast,
}

impl Gain {
    pub(super) fn figure(&self) -> Figure {
        self.in_all.gain()
    }

    pub(super) fn is_clear(&self) -> bool {
        self.figure().above(0.0) > 1.0 && self.in_strong_company.gain().above(0.0) > IN_STRONG_COMPANY
    }
}

impl<'s> Class<'s> {
    /// Classes with different names have different deals.
    pub(super) fn new(school: School<'s>, name: &str) -> Self {
        let (played, trails) = Default::default();
        Self { school, seed: seed_for(school.seed, name, school.engine.setup().seats), played, trails }
    }

    pub(super) fn counsel(&self, picks: &[Pick]) -> Counsel {
        self.school.engine.general_advice().taught(picks.iter().map(|(it, overrides)| it.precept(*overrides)))
    }

    /// What a player with some precepts gains on a player with others, over the first so many deals.
    pub(super) fn gain(&self, with: &[Pick], without: &[Pick], deals: usize) -> Gain {
        let (with, without) = (self.play(with, deals), self.play(without, deals));
        let mut gain = Gain { in_all: Contrast::of(&with, &without), in_strong_company: Contrast::default() };
        for number in (0..deals).filter(|number| number % COMPANIES > 0) {
            gain.in_strong_company.add(&with[number], &without[number]);
        }
        gain
    }

    pub(super) fn play(&self, picks: &[Pick], deals: usize) -> Vec<Traces> {
        let (plain, taught, mut played) = (self.counsel(&[]), self.counsel(picks), self.played.borrow_mut());
        let place = played.iter().position(|(precepts, _)| *precepts == taught.precepts).unwrap_or_else(|| {
            played.push((taught.precepts.clone(), Vec::new()));
            played.len() - 1
        });
        let traces = &mut played[place].1;
        traces.extend((traces.len()..deals).map(|number| self.deal(number, &plain, &taught)));
        traces[..deals].to_vec()
    }

    fn deal(&self, number: usize, plain: &Counsel, taught: &Counsel) -> Traces {
        let School { engine, practised, native, .. } = self.school;
        let (setup, round) = (engine.setup(), number / COMPANIES);
        let cycle = setup.seats.min(setup.deal_limit().unwrap_or(usize::MAX));
        let companies: [Bot; COMPANIES] = [Bot::Advised(plain), practised, native];
        let (seat, mut bots) = (round / cycle % setup.seats, companies[number % COMPANIES].everywhere());
        bots[seat] = Bot::Advised(taught);
        let mut streams = Streams::new(self.seed, number as u64);
        let mut deal = engine.start(&Standing::at(round % cycle), streams.shuffled(setup));
        let mut trails = self.trails.borrow_mut();
        streams.trail = trails.remove(&number).or_else(|| Some(Trail::new(seat)));
        deal.finish(&bots, &mut streams);
        trails.extend(streams.trail.map(|trail| (number, trail)));
        Traces::of(deal.as_ref(), seat)
    }
}
