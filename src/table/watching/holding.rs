//! The order in which a person would hold some cards, or lay them out.

use crate::cards::{Card, CardSet, Face, Group, Shape, Suit};
use crate::plain::sort_by_key;
use crate::table::{Seat, Table};

/// Red and black by turns.
const SUITS: [Suit; 5] = [Suit::Diamonds, Suit::Clubs, Suit::Hearts, Suit::Spades, Suit::Majors];

impl Table<'_> {
    /// What a player may see of their hand, from weak to strong. Trumps and then wild cards come last.
    pub(crate) fn hand_in_order(&self, seat: Seat, by_rank: bool) -> Vec<Face> {
        let (deck, wilds) = (self.deck(), self.cards(&self.setup.wild, seat) | self.deck().jokers);
        let mut cards = Vec::from_iter(self.hand_in_view(seat));
        sort_by_key(&mut cards, |&card| {
            let is_trump = self.open.trumps.has(card);
            let suit = SUITS.iter().position(|&suit| deck.face(card).suit() == Some(suit));
            let above = self.setup.trumps.above(card, self.open.trump_suit).map(std::cmp::Reverse);
            let height = deck.height(card, self.open.inverted);
            (wilds.has(card) && above.is_none(), is_trump, above, suit.filter(|_| !by_rank && !is_trump), height, suit)
        });
        self.faces(cards)
    }

    /// The cards of a meld or a combination. A run goes from its bottom to its top, with each wild card in its gap.
    pub(crate) fn laid_out(&self, group: Group) -> Vec<Face> {
        if !matches!(group.shape, Shape::Run | Shape::StraightFlush) {
            return self.deck().faces(group.cards);
        }
        let (wilds, top) = (self.wilds() & group.cards, usize::from(group.level));
        let (mut left, mut cards) = (group.cards, Vec::<Card>::new());
        for place in (top + 1).saturating_sub(group.cards.len())..=top {
            let natural = self.deck().at_place(place) & left;
            let card = (natural - wilds).first().or(natural.first()).or((left & wilds).first());
            left -= CardSet::from(card);
            cards.extend(card);
        }
        self.faces(cards.into_iter().chain(left))
    }
}
