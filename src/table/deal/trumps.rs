//! Which cards are trumps for each choice of suit, and which of them stand above the rest.

use crate::cards::{Card, CardSet, Deck, Suit};
use crate::rules::Class;

/// One for each suit, and the last for none.
type BySuit<T> = [T; Suit::ALL.len() + 1];

#[derive(Debug)]
pub(crate) struct TrumpOrder {
    all: BySuit<CardSet>,
    /// From the top down.
    top: BySuit<Vec<CardSet>>,
}

fn place(suit: Option<Suit>) -> usize {
    suit.map_or(Suit::ALL.len(), |suit| suit as usize)
}

/// The cards of a class that is one card, once the trump suit is known.
pub(super) fn cards_of(class: Class, trump_suit: CardSet, deck: &Deck) -> CardSet {
    match class {
        Class::OfTrumps(rank) => trump_suit & deck.of_rank(Some(rank)),
        Class::OfColour(rank) => trump_suit
            .first()
            .map_or(CardSet::EMPTY, |card| (deck.colour_of(card) - trump_suit) & deck.of_rank(Some(rank))),
        _ => deck.matching(|face| class.includes(face) == Some(true)),
    }
}

impl TrumpOrder {
    pub(super) fn new(top_trumps: &[Class], deck: &Deck) -> Self {
        let suits: BySuit<CardSet> =
            std::array::from_fn(|place| Suit::ALL.get(place).map_or(CardSet::EMPTY, |&suit| deck.suit(suit)));
        let top = suits.map(|suit| Vec::from_iter(top_trumps.iter().map(|&class| cards_of(class, suit, deck))));
        Self { all: std::array::from_fn(|place| top[place].iter().fold(suits[place], |all, &top| all | top)), top }
    }

    #[inline]
    pub(crate) fn all(&self, suit: Option<Suit>) -> CardSet {
        self.all[place(suit)]
    }

    /// How many top trumps stand above a card, if it is one.
    #[inline]
    pub(crate) fn above(&self, card: Card, suit: Option<Suit>) -> Option<usize> {
        self.top[place(suit)].iter().position(|cards| cards.has(card))
    }
}
