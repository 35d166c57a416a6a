//! The routes that find a game.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::{Value, json};

use super::Failure;
use crate::Stop;
use crate::cards::{Deck, PackKind};
use crate::game::{Family, Game, Villages};

use crate::press::Order;
use crate::render::{Format, Templates};

/// A game by name, or the first that fits.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Asked {
    /// A code or a village, and never a file.
    game: Option<String>,
    seed: Option<u64>,
    players: Option<u8>,
    minutes: Option<u32>,
    pack: Option<PackKind>,
    family: Option<Family>,
}

impl Asked {
    fn find(&self, stop: &Stop) -> Result<Game, Failure> {
        let mut order = Order::new(self.seed.unwrap_or_default());
        order.filter.families.extend(self.family);
        (order.filter.players, order.filter.minutes, order.filter.pack) = (self.players, self.minutes, self.pack);
        Ok(match &self.game {
            Some(_) if !order.filter.is_open() => {
                return Err(Failure::bad("give `game`, or what a game must fit, but not both"));
            }
            Some(named) => Game::find_until(named, self.seed, &Villages::default(), stop)?,
            None => Game::pick_until(&order, stop)?,
        })
    }
}

pub(super) fn sheet(asked: &Asked, stop: &Stop) -> Result<String, Failure> {
    let game = asked.find(stop)?;
    Ok(game.render_with(Format::Html, Templates::built_in(), &game.report_until(stop)?)?)
}

pub(super) fn game(asked: &Asked, stop: &Stop) -> Result<Value, Failure> {
    let (game, templates) = (asked.find(stop)?, Templates::built_in());
    let entry = templates.entry(&game, game.report_until(stop)?)?;
    let (deck, mut suits) = (Deck::new(&game.rules.pack), BTreeSet::new());
    let mut answer = json!(entry);
    answer["html"] = templates.fragment(&templates.document(&templates.alone(&entry, false)?), &mut suits)?.into();
    answer["penalties"] = (game.telling().sign() < 0).into();
    answer["names"] = templates.words["players"].clone();
    let nouns = templates.nouns(&game);
    for face in deck.faces(deck.all) {
        answer["pictures"][face.to_string()] = templates.picture(&nouns.caption(face), &mut suits)?.into();
    }
    Ok(answer)
}
