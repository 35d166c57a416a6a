//! A circle of equals, whose deals are kept so that each can be played again with one thing changed.

use super::Rejection;
use super::measure::{Figure, Mean};
use super::run::{Run, seed_for, too_much_work, winners};
use crate::table::{Bot, Engine, Item, Outcome, Setup, Standing, Streams};

/// A deal as the circle played it.
pub(super) struct Kept {
    standing: Standing,
    pub(super) outcome: Outcome,
    /// What each line of the score did.
    pub(super) items: Vec<Item>,
}

pub(super) struct Circle<'e> {
    pub(super) engine: &'e dyn Engine,
    pub(super) bot: Bot<'e>,
    seed: u64,
    kept: Vec<Kept>,
    /// How the match stands after the last deal that is kept.
    standing: Standing,
    /// It counts only the matches that it is asked for, so no trial's result depends on how long another went on.
    run: Run,
}

impl<'e> Circle<'e> {
    pub(super) fn new(engine: &'e dyn Engine, bot: Bot<'e>, seed: u64, purpose: &str) -> Self {
        let seed = seed_for(seed, purpose, engine.setup().seats);
        Self { engine, bot, run: Run::new(), seed, kept: Vec::new(), standing: Standing::default() }
    }

    pub(super) fn setup(&self) -> &'e Setup {
        self.engine.setup()
    }

    /// The tallies of the first so many matches, which must be no fewer than were last asked for.
    pub(super) fn matches(&mut self, total: u32) -> Result<&Run, Rejection> {
        let (bots, mut number) = (self.bot.everywhere(), self.run.deals);
        while self.run.matches < total {
            self.run.play_one(self.engine.setup(), &mut |standing| {
                number += 1;
                let play = || self.engine.play_deal(standing, &bots, &mut Streams::new(self.seed, (number - 1).into()));
                self.kept.get(number as usize - 1).map_or_else(play, |kept| kept.outcome)
            })?;
        }
        Ok(&self.run)
    }

    /// The first so many deals.
    pub(super) fn deals(&mut self, total: u32) -> Result<&[Kept], Rejection> {
        let (bots, setup) = (self.bot.everywhere(), self.setup());
        for number in self.kept.len() as u64..total.into() {
            let (standing, mut items) = (self.standing, Vec::new());
            let outcome = self.engine.play_noting(&standing, &bots, &mut Streams::new(self.seed, number), &mut items);
            self.kept.push(Kept { standing, outcome, items });
            if let Some(ending) = self.standing.record(setup, &outcome) {
                self.standing = Standing::default();
                winners(ending, setup.seats)?;
            }
        }
        Ok(&self.kept[..total as usize])
    }

    /// A deal as it was, and as it goes at another engine or with other bots, on the same cards and the same chance.
    pub(super) fn replay(&mut self, number: u32, engine: &dyn Engine, bots: &[Bot]) -> Result<[Outcome; 2], Rejection> {
        let mut streams = Streams::new(self.seed, number.into());
        let kept = &self.deals(number + 1)?[number as usize];
        let again = engine.play_deal(&kept.standing, bots, &mut streams);
        match engine.setup().allowance.is_spent() {
            true => Err(too_much_work(engine.setup().seats)),
            false => Ok([kept.outcome, again]),
        }
    }

    /// The usual size of a deal's result: how far a player ends from the table's mean, times the number of players.
    fn scale(&mut self) -> Result<f64, Rejection> {
        let setup = self.setup();
        let leads =
            self.deals(100)?.iter().flat_map(|kept| (0..setup.seats).map(|seat| kept.outcome.lead(seat, setup)));
        let squares: f64 = leads.map(|lead| lead as f64 * lead as f64).sum();
        Ok((squares / (100 * setup.seats) as f64).sqrt().max(1.0))
    }
}

/// Somebody who takes one seat after another in a circle, in place of one of its own or of some other visitor.
pub(super) struct Visit<'b> {
    visitor: Bot<'b>,
    instead_of: Option<Bot<'b>>,
    losses: Mean,
}

impl<'b> Visit<'b> {
    pub(super) fn new(visitor: Bot<'b>, instead_of: Option<Bot<'b>>) -> Self {
        Self { visitor, instead_of, losses: Mean::default() }
    }

    /// How much worse the visitor does in the circle's first so many deals, as a share of a deal's usual result.
    pub(super) fn loss(&mut self, circle: &mut Circle<'_>, total: u32) -> Result<Figure, Rejection> {
        let (scale, setup) = (circle.scale()?, circle.setup());
        for number in self.losses.count()..total {
            // Seats taken in order would keep step with the deal, and the visitor might never be eldest.
            let seat = (number.wrapping_mul(0x9e37_79b9) >> 16) as usize % setup.seats;
            let mut leads = |bot: Bot<'b>| {
                let mut bots = circle.bot.everywhere();
                bots[seat] = bot;
                circle.replay(number, circle.engine, &bots).map(|both| both.map(|it| it.lead(seat, setup)))
            };
            let [own, visitors] = leads(self.visitor)?;
            let other = self.instead_of.map(leads).transpose()?.map_or(own, |[_, other]| other);
            self.losses.add((other - visitors) as f64 / scale);
        }
        Ok(self.losses.wary())
    }
}
