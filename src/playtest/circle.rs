//! A circle of equals, whose deals are kept so that each can be played again with one thing changed.

use super::Rejection;
use super::measure::{Figure, Mean};
use super::run::{Run, seed_for, too_much_work, winners};
use crate::table::{Bot, Engine, Item, Outcome, Seat, Setup, Standing, Streams, Trail};

/// A deal as the circle played it.
pub(super) struct Kept {
    standing: Standing,
    pub(super) outcome: Outcome,
    /// What each line of the score did.
    pub(super) items: Vec<Item>,
    trail: Option<Trail>,
}

impl Kept {
    fn again(&self, engine: &dyn Engine, bots: &[Bot], streams: &mut Streams) -> Result<[Outcome; 2], Rejection> {
        let again = engine.play_deal(&self.standing, bots, streams);
        match engine.setup().allowance.is_spent() {
            true => Err(too_much_work(engine.setup().seats)),
            false => Ok([self.outcome, again]),
        }
    }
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
        for number in self.kept.len() as u32..total {
            let (standing, mut items, mut streams) =
                (self.standing, Vec::new(), Streams::new(self.seed, number.into()));
            streams.trail = Some(Trail::new(self.spare_seat(number)));
            let outcome = self.engine.play_noting(&standing, &bots, &mut streams, &mut items);
            self.kept.push(Kept { standing, outcome, items, trail: streams.trail });
            if let Some(ending) = self.standing.record(setup, &outcome) {
                self.standing = Standing::default();
                winners(ending, setup.seats)?;
            }
        }
        Ok(&self.kept[..total as usize])
    }

    /// A deal as it was, and as it goes at another engine, on the same cards and the same chance.
    pub(super) fn replay(&mut self, number: u32, engine: &dyn Engine, bots: &[Bot]) -> Result<[Outcome; 2], Rejection> {
        let mut streams = Streams::new(self.seed, number.into());
        self.deals(number + 1)?[number as usize].again(engine, bots, &mut streams)
    }

    /// The seat that a visitor takes. Seats taken in order would keep step with the deal, and it might never be eldest.
    fn spare_seat(&self, number: u32) -> Seat {
        (number.wrapping_mul(0x9e37_79b9) >> 16) as usize % self.setup().seats
    }

    /// The lead at that seat in a deal as it was, and with a visitor there.
    fn host(&mut self, number: u32, visitor: Bot) -> Result<[i64; 2], Rejection> {
        let (seat, mut bots, mut streams) =
            (self.spare_seat(number), self.bot.everywhere(), Streams::new(self.seed, number.into()));
        bots[seat] = visitor;
        self.deals(number + 1)?;
        let kept = &mut self.kept[number as usize];
        streams.trail = kept.trail.take();
        let outcomes = kept.again(self.engine, &bots, &mut streams);
        kept.trail = streams.trail;
        Ok(outcomes?.map(|outcome| outcome.lead(seat, self.setup())))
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
        let scale = circle.scale()?;
        for number in self.losses.count()..total {
            let [own, visitors] = circle.host(number, self.visitor)?;
            let other =
                self.instead_of.map(|bot| circle.host(number, bot)).transpose()?.map_or(own, |[_, other]| other);
            self.losses.add((other - visitors) as f64 / scale);
        }
        Ok(self.losses.wary())
    }
}
