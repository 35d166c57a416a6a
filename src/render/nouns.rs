//! Noun phrases for classes of cards, built from the words in `templates/words/cards.json`.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::filters::{listed, text};

use crate::cards::{Face, PackKind, Rank, Suit};
use crate::rules::{Class, word};

/// What the naming of cards depends on in a game.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Nouns {
    pub(super) pack: PackKind,
    pub(super) double: bool,
    pub(super) jokers: u8,
    pub(super) tiles: Vec<[u8; 6]>,
    /// The game's own name for the card that may be shown.
    pub(super) shown: String,
    #[serde(skip)]
    pub(super) words: Arc<Value>,
}

impl Nouns {
    pub(super) fn each_class(&self, which: &Value, phrase: fn(&Self, Class) -> String) -> Vec<String> {
        listed(which).iter().filter_map(|class| text(class).parse().ok()).map(|class| phrase(self, class)).collect()
    }

    /// "a heart", "the queen of spades".
    pub(super) fn one(&self, class: Class) -> String {
        let noun = self.bare(class);
        let article = if self.is_unique(class) {
            "the"
        } else if noun.starts_with(['a', 'O', 'U', '8']) {
            "an"
        } else {
            "a"
        };
        format!("{article} {noun}")
    }

    /// "hearts", "the queen of spades".
    pub(super) fn many(&self, class: Class) -> String {
        match class {
            _ if self.is_unique(class) => self.one(class),
            Class::Card(face) => self.face(face).replacen(" of", "s of", 1),
            _ => self.noun(class, 1),
        }
    }

    /// "heart", "queen of spades".
    pub(super) fn bare(&self, class: Class) -> String {
        self.noun(class, 0)
    }

    /// A card as an example shows it: its index and its suit, in a box.
    pub(super) fn pictured(&self, class: Class) -> String {
        let Class::Card(face) = class else { return String::new() };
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
        let mut edges = self.tiles.get(usize::from(tile) - 1).copied().unwrap_or_default();
        edges.rotate_right(usize::from(turned % 6));
        edges.map(|number| number.to_string()).concat()
    }

    pub(super) fn index(&self, rank: Rank) -> String {
        self.pack_words()["indices"].get(rank.to_string()).map_or_else(|| rank.to_string(), text)
    }

    pub(super) fn sign(&self, suit: Suit) -> Option<String> {
        self.words["signs"].get(self.suit(suit, 1)).filter(|_| self.pack.has_colours()).map(text)
    }

    fn is_unique(&self, class: Class) -> bool {
        match class {
            Class::Card(Face::Plain(..)) | Class::TopTrump => !self.double,
            Class::Card(_) | Class::Shown => true,
            Class::Jokers => self.jokers == 1,
            _ => false,
        }
    }

    fn pack_words(&self) -> &Value {
        &self.words["packs"][word(&self.pack)]
    }

    /// The singular is at 0 and the plural at 1.
    fn noun(&self, class: Class, number: usize) -> String {
        match class {
            Class::Suit(suit) => self.suit(suit, number),
            Class::Rank(rank) => self.rank(rank) + ["", "s"][number],
            Class::Card(face) => self.face(face),
            Class::Shown => self.shown.clone(),
            Class::Any if !self.tiles.is_empty() => text(&self.words["tile"][number]),
            _ => text(&self.words["classes"][class.to_string()][number]),
        }
    }

    pub(super) fn suit(&self, suit: Suit, number: usize) -> String {
        text(&self.pack_words()["suits"][suit as usize][number])
    }

    pub(super) fn rank(&self, rank: Rank) -> String {
        self.pack_words()["ranks"].get(rank.to_string()).map_or_else(|| rank.to_string(), text)
    }

    pub(super) fn face(&self, face: Face) -> String {
        match face {
            Face::Plain(suit, rank) => format!("{} of {}", self.rank(rank), self.suit(suit, 1)),
            Face::Major(number) => format!("{} {number}", self.suit(Suit::Majors, 0)),
            Face::Tile(number) => format!("{} {number}", text(&self.words["tile"][0])),
            joker => text(&self.words["jokers"][joker.to_string()]),
        }
    }
}
