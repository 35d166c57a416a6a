//! The routes that find a game.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::cache::Cache;
use super::{Asked, Failure};
use crate::Stop;
use crate::book::Entry;
use crate::cards::Deck;
use crate::game::{Game, Villages};
use crate::playtest::{Report, usual_count};
use crate::press::Order;
use crate::render::{Format, Templates, plain_line};

/// By the game's code.
static REPORTS: Cache<String, Report> = Cache::new();

impl Asked {
    fn order(&self) -> Order {
        let mut order = Order::new(self.seed.unwrap_or_default());
        order.filter.families.extend(self.family);
        (order.filter.minutes, order.filter.pack, order.filter.easy) = (self.minutes, self.pack, self.easy);
        order.filter.players = self.players.filter(|_| self.game.is_none());
        order.threads = crate::parallel::cores();
        order
    }

    fn find(&self, stop: &Stop) -> Result<Game, Failure> {
        let order = self.order();
        let Some(named) = &self.game else { return Ok(Game::pick_until(&order, stop)?) };
        if !order.filter.is_open() {
            return Err(Failure::bad("give `game`, or what a game must fit, but not both"));
        }
        let game = Game::find_until(named, self.seed, &Villages::default(), stop)?;
        self.players.map(|players| game.at_table(players)).transpose()?;
        Ok(game)
    }

    /// The game, and its entry: for one table, if both that and the game are named.
    fn entry(&self, stop: &Stop) -> Result<(Game, Entry), Failure> {
        let game = match self.game {
            Some(_) => self.find(stop)?,
            None => {
                let (game, report) = Game::pick_with_report(&self.order(), stop)?;
                REPORTS.get(game.code(), || Ok(report)).map(|_| game)?
            }
        };
        let players = self.players.filter(|_| self.game.is_some());
        let table = players.map_or_else(|| Ok(game.clone()), |players| game.at_table(players))?;
        let report = REPORTS.get(table.code(), || table.report_until(stop))?;
        let entry = Entry { code: game.code(), ..Templates::built_in().entry(&table, Report::clone(&report))? };
        Ok((game, entry))
    }
}

pub(super) fn find(asked: &Asked, stop: &Stop) -> Result<Value, Failure> {
    outfit(&asked.find(stop)?, json!({}))
}

pub(super) fn sheet(asked: &Asked, stop: &Stop) -> Result<String, Failure> {
    Ok(match asked.card {
        true => asked.find(stop)?.card(asked.players, Format::Html, Templates::built_in())?,
        false => Templates::built_in().print(Format::Html, &asked.entry(stop)?.1)?,
    })
}

pub(super) fn game(asked: &Asked, stop: &Stop) -> Result<Value, Failure> {
    let ((game, entry), templates) = (asked.entry(stop)?, Templates::built_in());
    let mut answer = json!(entry);
    // What goes with the code is the whole game's, whatever table the words are for.
    answer["rules"] = game.to_value();
    answer["hook"] = plain_line(&entry.text.hook).into();
    answer["minutes"] = entry.report.stated_minutes(asked.players).map(|minutes| *minutes.end()).into();
    answer["html"] = html(&templates.alone(&entry, false)?)?.into();
    outfit(&game, answer)
}

fn html(markdown: &str) -> Result<String, Failure> {
    let templates = Templates::built_in();
    Ok(templates.fragment(&templates.document(markdown), &mut BTreeSet::new())?)
}

/// Adds all that is needed to play a game or keep its score, none of which waits for a playtest.
fn outfit(game: &Game, mut answer: Value) -> Result<Value, Failure> {
    let (templates, telling) = (Templates::built_in(), game.telling());
    let (wording, deck) = (templates.wording(game), Deck::new(&game.rules.pack));
    (answer["name"], answer["code"], answer["players"]) =
        (game.name().into(), game.code().into(), game.players().into());
    answer["usual_players"] = usual_count(game.players()).into();
    answer["crib"] = html(&wording.prose(&telling.crib(game.twists.play.as_ref()))?)?.into();
    answer["end"] = plain_line(&wording.prose(&telling.end())?).into();
    answer["penalties"] = (telling.sign() < 0).into();
    answer["names"] = templates.words["players"].clone();
    telling.setups.iter().for_each(|setup| answer["sides"][setup.seats.to_string()] = setup.sides().into());
    for face in deck.faces(deck.all) {
        let (card, caption) = (face.to_string(), wording.nouns.caption(face));
        answer["pictures"][&card] = templates.picture(&caption, &mut BTreeSet::new())?.into();
        answer["spoken"][&card] = wording.nouns.face(face).into();
        answer["written"][&card] = caption.into();
    }
    Ok(answer)
}
