//! The names of a pack's suits, ranks and cards, from the words in `templates/words/cards.json`.

use std::sync::Arc;

use serde_json::Value;

use super::Templates;
use super::filters::text;
use crate::cards::{Face, Pack, Rank, Suit};
use crate::game::Game;
use crate::rules::{Class, word};

/// The names of the cards in one game's pack.
#[derive(Debug)]
pub(crate) struct Nouns {
    pub(super) pack: Pack,
    /// The key of its kind under `packs`.
    kind: String,
    pub(super) words: Arc<Value>,
}

impl Templates {
    pub(crate) fn nouns(&self, game: &Game) -> Nouns {
        let pack = game.rules.pack.clone();
        Nouns { kind: word(&pack.kind), pack, words: Arc::clone(&self.words) }
    }
}

impl Nouns {
    /// "heart", "queens of spades": a suit, a rank or a card with no article. Other classes have sentences.
    pub(super) fn noun(&self, class: Class, plural: bool) -> String {
        match class {
            Class::Suit(suit) => self.suit(suit, plural.into()),
            Class::Rank(rank) => self.rank(rank) + if plural { "s" } else { "" },
            Class::Card(face) if plural => self.face(face).replacen(" of", "s of", 1),
            Class::Card(face) => self.face(face),
            other => other.to_string(),
        }
    }

    /// A card as an example shows it: its index and its suit, in a box.
    pub(super) fn pictured(&self, face: Face) -> String {
        format!("<kbd>{}</kbd>", self.caption(face))
    }

    /// What is on a pictured card.
    pub(crate) fn caption(&self, face: Face) -> String {
        let (suit, rank) = match face {
            Face::Plain(suit, rank) => (suit, rank),
            Face::Tile(number) => return format!("{}: {}", self.face(face), self.edges(number, 0)),
            _ => return self.face(face),
        };
        match self.sign(suit) {
            // The selector keeps a phone from drawing the sign as an emoji.
            Some(sign) => format!("{}{sign}\u{fe0e}", self.index(rank)),
            None => format!("{} {}", self.index(rank), self.suit(suit, 1)),
        }
    }

    /// A tile's numbers, clockwise from the upper right, once it is turned by so many sixths.
    pub(super) fn edges(&self, tile: u8, turned: u8) -> String {
        let mut edges = self.pack.tiles.get(usize::from(tile) - 1).copied().unwrap_or_default();
        edges.rotate_right(usize::from(turned % 6));
        edges.map(|number| number.to_string()).concat()
    }

    pub(super) fn index(&self, rank: Rank) -> String {
        self.pack_words()["indices"].get(rank.to_string()).map_or_else(|| rank.to_string(), text)
    }

    pub(super) fn sign(&self, suit: Suit) -> Option<String> {
        self.words["signs"].get(self.suit(suit, 1)).filter(|_| self.pack.kind.has_colours()).map(text)
    }

    fn pack_words(&self) -> &Value {
        &self.words["packs"][&self.kind]
    }

    /// The singular is at 0 and the plural at 1.
    pub(super) fn suit(&self, suit: Suit, number: usize) -> String {
        text(&self.pack_words()["suits"][suit as usize][number])
    }

    pub(super) fn rank(&self, rank: Rank) -> String {
        self.pack_words()["ranks"].get(rank.to_string()).map_or_else(|| rank.to_string(), text)
    }

    pub(crate) fn face(&self, face: Face) -> String {
        match face {
            Face::Plain(suit, rank) => format!("{} of {}", self.rank(rank), self.suit(suit, 1)),
            Face::Major(number) => format!("{} {number}", self.suit(Suit::Majors, 0)),
            Face::Tile(number) => format!("{} {number}", text(&self.words["tile"][0])),
            joker => text(&self.words["jokers"][joker.to_string()]),
        }
    }
}
