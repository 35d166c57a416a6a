//! Tests that need the crate's insides. Those of the command line are in `tests/`.

mod blunders;
mod classics;
mod directed;
mod document;
mod generators;
mod layers;
mod misread;
mod needs;
mod openspiel;
mod pitfalls;
mod playtest;
mod proofs;
mod properties;
mod prose;
mod readback;
mod schooling;
mod sitting;
mod slips;
mod stored;
mod teaching;
mod templates;
mod trials;
mod vocabulary;

use serde_json::{Value, json};

use crate::cards::{Card, CardSet, Deck, Pile};
use crate::game::grammar::Grammar;
use crate::game::{Family, Game};
use crate::rules::Feature;
use crate::table::{Move, Stepwise};

/// A small game of a family, with some keys replaced.
fn game(family: &str, changes: Value) -> Game {
    let kind: Family = family.parse().unwrap();
    let score = match kind.offers().contains(&Feature::GoingOut) {
        true => json!([{"count": {"held": "any"}, "then": {"each": -1}}]),
        false => json!(Grammar::of(kind).plain_score),
    };
    let mut file = json!({
        "format": 1, "name": "Test", "family": family, "players": [if kind == Family::Duel { 2 } else { 3 }], "deal": {"hand": 7}, "score": score, "end": {"deals": 6},
    });
    changes.as_object().unwrap().iter().for_each(|(key, value)| file[key] = value.clone());
    if family == "voting" {
        for (key, value) in [("aims", json!({"any": {"suit": 2}})), ("elections", json!(6))] {
            file["play"][key] = file["play"].get(key).cloned().unwrap_or(value);
        }
    }
    Game::from_value(file.clone()).unwrap_or_else(|why| panic!("{why}: {file}"))
}

fn known(name: &str) -> &'static Game {
    crate::game::known::games().iter().find(|game| game.name() == name).unwrap()
}

/// A pack with these cards on top, the first uppermost, and the rest under them in their natural order.
fn stacked<'a>(deck: &Deck, faces: impl IntoIterator<Item = &'a str>) -> Pile {
    let (mut rest, mut cards) = (deck.all, Vec::<Card>::new());
    for face in faces {
        let card = rest.filter(|card| deck.face(card) == face.parse().unwrap()).first();
        cards.push(card.unwrap_or_else(|| panic!("no {face} is left")));
        rest -= card;
    }
    cards.into_iter().chain(rest).collect::<Vec<_>>().into_iter().rev().collect()
}

fn cards(deck: &Deck, faces: &str) -> CardSet {
    stacked(deck, faces.split_whitespace()).take(faces.split_whitespace().count())
}

/// The legal moves as a log writes them, sorted.
fn legal_texts(deal: &mut dyn Stepwise<'_>) -> Vec<String> {
    let mut texts: Vec<String> = deal.legal().iter().map(|offered| offered.text(deal.table().deck())).collect();
    texts.sort();
    texts
}

fn legal_move(deal: &mut dyn Stepwise<'_>, text: &str) -> Option<Move> {
    deal.legal().into_iter().find(|offered| offered.text(deal.table().deck()) == text)
}
