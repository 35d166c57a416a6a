//! Getting one game without its book, and printing it.

use std::ops::ControlFlow;

use super::{Order, VISITS_AHEAD, invent};
use crate::book::{Itinerary, Visit};
use crate::game::{Game, Villages};
use crate::playtest::Report;
use crate::render::{Format, Templates};
use crate::{Error, Stop, parallel};

/// How many candidates are tried for a game that fits some flags.
const MOST_ASKED: usize = 150;

impl Game {
    /// A built-in village's game under a seed. Case, accents, spaces and hyphens in the name do not matter.
    pub fn of_village(name: &str, seed: u64) -> Result<Self, Error> {
        Self::find(name, Some(seed), &Villages::default())
    }

    /// The game of a code, or of a village's name and a seed.
    pub fn find(code_or_name: &str, seed: Option<u64>, villages: &Villages) -> Result<Self, Error> {
        Self::find_until(code_or_name, seed, villages, &Stop::new())
    }

    /// The same, unless it is stopped first.
    pub fn find_until(code_or_name: &str, seed: Option<u64>, villages: &Villages, stop: &Stop) -> Result<Self, Error> {
        match (villages.named(code_or_name), seed) {
            (Some(village), Some(seed)) => {
                let mut visits = Visit::all(seed, village).take_while(|_| !stop.is_stopped());
                let game = visits.find_map(|visit| invent(&visit, stop).ok()).map(|invention| invention.game);
                stop.unless_stopped(game.ok_or_else(|| Error::failed(format!("no game of {} passed", village.name))))
            }
            (Some(village), None) => {
                Err(Error::input(format!("{} has a different game in every book: give the book's seed", village.name)))
            }
            (None, _) if Self::looks_like_code(code_or_name) => Self::from_code(code_or_name),
            (None, _) => {
                let (name, near) =
                    (String::from_iter(code_or_name.chars().take(80)), villages.nearest_spellings(code_or_name));
                Err(Error::input(format!("no village is called {name:?}; the nearest are {}", near.join(", "))))
            }
        }
    }

    /// The first game that fits an order's filter, under its seed. It gives up after 150 candidates that might have.
    pub fn pick(order: &Order) -> Result<Self, Error> {
        Self::pick_until(order, &Stop::new())
    }

    /// The same, unless it is stopped first.
    pub fn pick_until(order: &Order, stop: &Stop) -> Result<Self, Error> {
        order.filter.check().map_err(Error::input)?;
        let fitting = |visit: Visit| {
            let game = invent(&visit, stop).map(|mut invention| {
                // Only a limit of minutes needs any figures.
                let report = order.filter.minutes.map(|_| invention.report()).unwrap_or_default();
                order.filter.admits(&invention.game, &report).then_some(invention.game)
            });
            (visit, game)
        };
        let (mut itinerary, mut asked) = (Itinerary::new(order.seed, &order.villages, &order.filter), 0);
        let next =
            |itinerary: &mut Itinerary<'_>| (asked < MOST_ASKED).then(|| itinerary.next())?.inspect(|_| asked += 1);
        let game = parallel::steered(
            &mut itinerary,
            VISITS_AHEAD,
            order.threads,
            next,
            fitting,
            |itinerary, (visit, game)| {
                match game {
                    Ok(Some(game)) => return ControlFlow::Break(Some(game)),
                    Ok(None) => itinerary.leave(&visit),
                    Err(_) => itinerary.come_back(&visit),
                }
                if stop.is_stopped() { ControlFlow::Break(None) } else { ControlFlow::Continue(()) }
            },
        );
        if asked == 0 {
            return Err(Error::input("no game fits that number of players, pack and family together"));
        }
        stop.unless_stopped(game.flatten().ok_or_else(|| {
            Error::input("no game that fits was found under this seed; try another, or allow more minutes")
        }))
    }

    /// The game's entry, as a book would have it. In HTML it is a sheet for the table, and in JSON the rule file.
    pub fn render(&self, format: Format) -> Result<String, Error> {
        if format == Format::Json {
            Ok(self.to_json())
        } else {
            self.render_with(format, Templates::built_in(), &self.report())
        }
    }

    /// The same with other templates, and with the figures of a report on this game that is already to hand.
    pub fn render_with(&self, format: Format, templates: &Templates, report: &Report) -> Result<String, Error> {
        if format == Format::Json {
            return Ok(self.to_json());
        }
        let entry = templates.entry(self, report.clone())?;
        templates.set(format, &templates.alone(&entry, format == Format::Html)?, self.name(), "game")
    }
}
