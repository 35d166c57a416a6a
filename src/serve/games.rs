//! The routes that find a game.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::{Value, json};

use super::cache::Cache;
use super::{Asked, Failure};
use crate::Stop;
use crate::cards::Deck;
use crate::game::{Game, Villages};
use crate::playtest::Report;
use crate::press::Order;
use crate::render::{Format, Templates, plain_line};

/// By the game's code.
static REPORTS: Cache<String, Report> = Cache::new();

impl Asked {
    fn find(&self, stop: &Stop) -> Result<Game, Failure> {
        let mut order = Order::new(self.seed.unwrap_or_default());
        order.filter.families.extend(self.family);
        (order.filter.minutes, order.filter.pack) = (self.minutes, self.pack);
        let Some(named) = &self.game else {
            order.filter.players = self.players;
            order.threads = std::thread::available_parallelism().map_or(1, usize::from);
            return Ok(Game::pick_until(&order, stop)?);
        };
        if !order.filter.is_open() {
            return Err(Failure::bad("give `game`, or what a game must fit, but not both"));
        }
        Ok(Game::find_until(named, self.seed, &Villages::default(), stop)?)
    }
}

fn report(game: &Game, stop: &Stop) -> Result<Arc<Report>, Failure> {
    Ok(REPORTS.get(game.code(), || game.report_until(stop))?)
}

/// Only which game it is, which needs no report.
pub(super) fn find(asked: &Asked, stop: &Stop) -> Result<Value, Failure> {
    let game = asked.find(stop)?;
    Ok(json!({"name": game.name(), "code": game.code(), "players": game.players()}))
}

pub(super) fn sheet(asked: &Asked, stop: &Stop) -> Result<String, Failure> {
    let game = asked.find(stop)?;
    Ok(game.render_with(Format::Html, Templates::built_in(), report(&game, stop)?.as_ref())?)
}

pub(super) fn game(asked: &Asked, stop: &Stop) -> Result<Value, Failure> {
    let (game, templates) = (asked.find(stop)?, Templates::built_in());
    let entry = templates.entry(&game, Report::clone(report(&game, stop)?.as_ref()))?;
    let (telling, wording, mut suits) = (game.telling(), templates.wording(&game), BTreeSet::new());
    let mut answer = json!(entry);
    answer["html"] = templates.fragment(&templates.document(&templates.alone(&entry, false)?), &mut suits)?.into();
    let crib = wording.prose(&telling.crib(game.twists.play.as_ref()))?;
    answer["crib"] = templates.fragment(&templates.document(&crib), &mut suits)?.into();
    answer["end"] = plain_line(&wording.prose(&telling.end())?).into();
    answer["penalties"] = (telling.sign() < 0).into();
    answer["names"] = templates.words["players"].clone();
    telling.setups.iter().for_each(|setup| answer["sides"][setup.seats.to_string()] = setup.sides().into());
    let deck = Deck::new(&game.rules.pack);
    for face in deck.faces(deck.all) {
        answer["pictures"][face.to_string()] = templates.picture(&wording.nouns.caption(face), &mut suits)?.into();
        answer["written"][face.to_string()] = wording.nouns.caption(face).into();
        answer["spoken"][face.to_string()] = wording.nouns.face(face).into();
    }
    Ok(answer)
}
