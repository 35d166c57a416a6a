//! The interlude, two thirds of the way through a book: one heap of cards, scored as several of its villages would.

use serde::Serialize;

use super::Templates;
use super::apparatus::Link;
use crate::Error;
use crate::book::Book;
use crate::cards::{Chance, Deck, Face, Pack, PackKind};
use crate::game::Family;
use crate::table::Setup;
use crate::tell::phrase;

const CARDS: usize = 11;
/// It has at least so many villages, and at most so many, each with another object.
const VILLAGES: std::ops::RangeInclusive<usize> = 3..=6;

#[derive(Serialize)]
pub(super) struct Interlude<'b> {
    /// The chapter that it follows.
    after: Family,
    cards: String,
    villages: Vec<Valuation<'b>>,
}

#[derive(Serialize)]
struct Valuation<'b> {
    link: Link<'b>,
    aim: String,
    score: i32,
}

impl Book {
    pub(super) fn interlude(&self, templates: &Templates) -> Result<Option<Interlude<'_>>, Error> {
        let Some(after) = self.games.get(2 * self.games.len() / 3).map(|entry| entry.family) else { return Ok(None) };
        let deck = Deck::new(&Pack::default());
        let mut faces = deck.faces(deck.matching(|face| face.rank().is_some_and(|rank| rank.pips().is_some())));
        Chance::new(self.seed, "interlude").shuffle(&mut faces);
        let faces: Vec<Face> = deck.faces(deck.matching(|face| faces[..CARDS].contains(&face)));

        let (mut villages, mut objects, mut cards) = (Vec::new(), Vec::new(), String::new());
        for (place, game) in self.games().enumerate().filter(|(place, _)| self.games[*place].family <= after) {
            let object = game.twist_outlines()[1].clone();
            let is_new = game.rules.pack.kind == PackKind::Standard
                && !objects.contains(&object)
                && villages.len() < *VILLAGES.end();
            let score =
                is_new.then(|| Setup::new(&game.rules, game.players()[0].into()).worth_of_a_heap(&faces)).flatten();
            if let Some(score) = score {
                let wording = templates.wording(game);
                cards = wording.prose(&phrase::pictured(&faces))?;
                villages.push(Valuation {
                    link: self.link(place),
                    aim: wording.prose(&game.telling().aim(game.twists.object.as_ref()))?,
                    score,
                });
                objects.push(object);
            }
        }
        Ok(VILLAGES.contains(&villages.len()).then_some(Interlude { after, cards, villages }))
    }
}
