//! Making an expert in one game, at one size of table.

use super::run::seed_for;
use crate::table::{Bot, Engine, Expert, Habits, Standing, Streams, Tutor};

/// How long an expert studies, as work, of which a deal of Hearts takes a thousand: for the trials, and to meet a person.
pub(super) const FOR_TRIALS: u64 = 700_000;
pub(super) const FOR_PLAY: u64 = 12_000_000;

/// The pace of learning, which falls to a quarter of this by the last sitting.
const PACE: f32 = 0.1;
const PILOT_DEALS: u64 = 100;

/// An expert that has yet to meet the game. It has its family's schooling, and the practised player's habits.
#[derive(Clone)]
pub(super) struct Pupil {
    pub(super) expert: Expert,
    work_in_a_deal: u64,
}

impl Pupil {
    pub(super) fn new(engine: &dyn Engine, habits: Habits, seed: u64) -> Self {
        let (setup, mut standing) = (engine.setup(), Standing::default());
        let (mut streams, mut squares, mut work) = (Streams::new(seed_for(seed, "scale", setup.seats), 0), 0.0, 0);
        for _ in 0..PILOT_DEALS {
            let outcome = engine.play_deal(&standing, &Bot::Paired(habits).everywhere(), &mut streams);
            squares += (0..setup.seats).map(|seat| outcome.lead(seat, setup) as f64).map(|it| it * it).sum::<f64>();
            work += outcome.work();
            if standing.record(setup, &outcome).is_some() {
                standing = Standing::default();
            }
        }
        let scale = (squares / PILOT_DEALS as f64 / setup.seats as f64).sqrt().max(1.0) as f32;
        let expert = Expert { habits, scale, weights: engine.schooling(), ruts: Vec::new() };
        Self { expert, work_in_a_deal: (work / PILOT_DEALS).max(300) }
    }

    /// A course of study that takes about so much work. A game of long deals gets fewer of them.
    pub(super) fn study(&self, work: u64, seed: u64, purpose: &str) -> Study {
        let deals = work / self.work_in_a_deal / Tutor::REPLAYS as u64;
        Study { deals, seed: seed_for(seed, purpose, 0) }
    }
}

/// So many deals, on the same cards for whoever takes it.
#[derive(Clone, Copy)]
pub(super) struct Study {
    deals: u64,
    seed: u64,
}

impl Study {
    /// The expert after playing the game against itself or, if it has some, against its hosts.
    pub(super) fn train(self, engine: &dyn Engine, mut expert: Expert, hosts: Option<&Expert>) -> Expert {
        let (mut tutor, mut standing) = (Tutor::new(&expert.weights, self.seed), Standing::default());
        let sittings = (2 * self.deals.isqrt()).min(self.deals);
        for sitting in (1..=sittings).take_while(|_| !engine.setup().allowance.is_spent()) {
            for _ in self.deals * (sitting - 1) / sittings..self.deals * sitting / sittings {
                tutor.study(engine, &expert, hosts, &mut standing);
            }
            tutor.teach(&mut expert.weights, PACE * (1.0 - 0.75 * sitting as f32 / sittings as f32));
        }
        expert
    }
}

/// The expert that people meet.
pub(super) fn opponent(engine: &dyn Engine, habits: Habits, seed: u64) -> Expert {
    let pupil = Pupil::new(engine, habits, seed);
    pupil.study(FOR_PLAY, seed, "opponent").train(engine, pupil.expert, None)
}

/// The experts of a playtest: two who have studied apart, and one who knows what both do.
pub(super) struct Natives {
    pub(super) expert: Expert,
    /// One of the two, and what it studied, which a stranger studies too.
    pub(super) second: Expert,
    pub(super) study: Study,
}

impl Natives {
    pub(super) fn new(engine: &dyn Engine, habits: Habits, seed: u64, effort: u32) -> Self {
        let pupil = Pupil::new(engine, habits, seed);
        let [own, study] = ["first", "second"].map(|it| pupil.study(FOR_TRIALS * u64::from(effort), seed, it));
        let [mut expert, second] = [own, study].map(|study| study.train(engine, pupil.expert.clone(), None));
        expert.weights.blend(&second.weights);
        Self { expert, second, study }
    }

    /// Their expert, once it has got used to another size of table.
    pub(super) fn moved(&self, engine: &dyn Engine, seed: u64, effort: u32) -> Expert {
        let mut pupil = Pupil::new(engine, self.expert.habits, seed);
        pupil.expert.weights.clone_from(&self.expert.weights);
        pupil.study(FOR_TRIALS * u64::from(effort) / 2, seed, "moved").train(engine, pupil.expert, None)
    }
}
