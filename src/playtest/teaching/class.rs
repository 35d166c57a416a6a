//! Numbered deals in which one seat is given some precepts, on top of the general advice.

use super::contrast::{Contrast, Traces};
use super::{School, Tendency};
use crate::playtest::measure::Figure;
use crate::table::{Bot, Counsel, Standing, Streams};

/// A tendency on trial, and whether before counting or after.
pub(super) type Pick = (Tendency, bool);

/// The other seats are experts' in every second deal, and in the rest have the general advice. So a precept cannot pass by
/// preying on one kind of player.
pub(super) struct Class<'s> {
    pub(super) school: School<'s>,
    pub(super) seed: u64,
}

/// What some precepts gain in a class's deals among experts.
pub(super) fn gain_among_experts(with: &[Traces], without: &[Traces]) -> Figure {
    let mut contrast = Contrast::default();
    with.iter().zip(without).step_by(2).for_each(|(with, without)| contrast.add(with, without));
    contrast.gain()
}

impl Class<'_> {
    pub(super) fn counsel(&self, picks: &[Pick]) -> Counsel {
        self.school.engine.general_advice().taught(picks.iter().map(|(it, overrides)| it.precept(*overrides)))
    }

    pub(super) fn play(&self, picks: &[Pick], deals: u32) -> Vec<Traces> {
        let (engine, setup) = (self.school.engine, self.school.engine.setup());
        let (plain, taught) = (self.counsel(&[]), self.counsel(picks));
        let cycle = setup.seats.min(setup.deal_limit().unwrap_or(usize::MAX));
        let play = |number: u32| {
            let (company, place) = ([self.school.native, Bot::Advised(&plain)][number as usize % 2], number as usize / 2);
            let (seat, mut bots) = (place / cycle % setup.seats, company.everywhere());
            bots[seat] = Bot::Advised(&taught);
            let mut streams = Streams::new(self.seed, number.into());
            let mut deal = engine.start(&Standing::at(place % cycle), streams.shuffled(setup));
            deal.finish(&bots, &mut streams);
            Traces::of(deal.as_ref(), seat)
        };
        (0..deals).map(play).collect()
    }
}
