//! Measuring skill: how often one player beats others.

use super::Rejection;
use super::measure::{Figure, Mean};
use super::run::{par, seed_for, share_of_win, winners};
use crate::table::{Bot, Engine, Streams, play_match};

/// Matches between one player of some kind, who takes each seat in turn, and others of another.
pub(super) struct Challenge<'e> {
    engine: &'e dyn Engine,
    bot: Bot<'e>,
    others: Bot<'e>,
    seed: u64,
    matches: u32,
    wins: Mean,
}

impl<'e> Challenge<'e> {
    pub(super) fn new(engine: &'e dyn Engine, bot: Bot<'e>, others: Bot<'e>, seed: u64, purpose: &str) -> Self {
        Self {
            engine,
            bot,
            others,
            seed: seed_for(seed, purpose, engine.setup().seats),
            matches: 0,
            wins: Mean::default(),
        }
    }

    /// Plays on until there have been so many matches.
    pub(super) fn play_to(&mut self, total: u32) -> Result<&mut Self, Rejection> {
        let (engine, setup) = (self.engine, self.engine.setup());
        while self.matches < total {
            let (seat, mut bots) = (self.matches as usize % setup.seats, self.others.everywhere());
            bots[seat] = self.bot;
            let mut streams = Streams::new(self.seed, self.matches.into());
            let (ending, _) = play_match(setup, |standing| engine.play_deal(standing, &bots, &mut streams));
            self.wins.add(share_of_win(winners(ending, setup.seats)?, seat, setup));
            self.matches += 1;
        }
        Ok(self)
    }

    pub(super) fn wins(&self) -> Figure {
        self.wins.figure()
    }

    /// How much of the gap between par and always winning the player closes.
    pub(super) fn skill(&self) -> Figure {
        self.wins.wary().rescaled(par(self.engine.setup()), 1.0)
    }
}
