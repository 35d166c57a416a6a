//! Marks: what a leaning can go by, in the cards of a move.

use super::heeder::{Heeder, Measure};
use crate::cards::{Card, CardSet};
use crate::table::{Move, Moves, Seats};

/// Something by which the cards of a move can be put in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    Height,
    /// How many of its suit the player holds.
    Length,
    /// What it would do for the score of the player, of the next player, or of all the others, if they collected it.
    Wanted,
    GiftToNext,
    Gift,
    /// How many of its suit the player has collected.
    Collected,
    /// What the player's score would lose if it left the hand.
    Precious,
    Trump,
    /// How many of its rank the player holds.
    Paired,
    Size,
    /// How many of its suit the others may have.
    Fresh,
}

impl Mark {
    pub(super) const ALL: [Self; 11] = [
        Self::Height,
        Self::Length,
        Self::Wanted,
        Self::GiftToNext,
        Self::Gift,
        Self::Collected,
        Self::Precious,
        Self::Trump,
        Self::Paired,
        Self::Size,
        Self::Fresh,
    ];

    /// The name of the cards that have most of it, or least.
    pub(crate) fn word(self, most: bool) -> &'static str {
        let words = match self {
            Self::Height => ["low", "high"],
            Self::Length => ["short", "long"],
            Self::Wanted => ["unwanted", "wanted"],
            Self::GiftToNext => ["poison-next", "gift-next"],
            Self::Gift => ["poison", "gift"],
            Self::Collected => ["uncollected", "collected"],
            Self::Precious => ["spare", "precious"],
            Self::Trump => ["plain", "trump"],
            Self::Paired => ["lone", "paired"],
            Self::Size => ["few", "many"],
            Self::Fresh => ["worn", "fresh"],
        };
        words[usize::from(most)]
    }

    /// How much of it each move has, of those that use cards with a verb.
    pub(super) fn of(self, player: &dyn Heeder, moves: &Moves, verb: &str) -> Vec<Option<i32>> {
        let (view, mut marks) = (player.sight(), Vec::with_capacity(moves.len()));
        let (deck, hand, seat) = (view.deck, view.hand(), view.seat);
        let mut each = |of: Measure<'_>| {
            let is_of_cards = Move::Card(moves.verb, Card::default()).word() == verb;
            marks.extend(moves.cards.into_iter().map(|card| is_of_cards.then(|| of(card.into()))));
            let others = moves.others.iter().map(|offered| offered.cards().only_if(offered.word() == verb));
            marks.extend(others.map(|cards| (!cards.is_empty()).then(|| of(cards))));
        };
        let in_suits = |among: CardSet| {
            move |cards: CardSet| {
                cards.into_iter().map(|card| (among & deck.suit_of(card)).len() as i32).max().unwrap_or(0)
            }
        };
        match self {
            Self::Height => each(&mut |cards| cards.into_iter().map(|card| view.height(card)).max().unwrap_or(0)),
            Self::Length => each(&mut in_suits(hand)),
            Self::Collected => each(&mut in_suits(player.collected())),
            Self::Fresh => each(&mut in_suits(view.outstanding())),
            Self::Wanted => player.by_gift(Seats::from_iter([seat]), &mut each),
            Self::GiftToNext => player.by_gift(Seats::from_iter([view.next_seat()]), &mut each),
            Self::Gift => {
                let is_rival = |other| view.setup.side(other) != view.setup.side(seat);
                player.by_gift(Seats::all(view.setup.seats).filter(is_rival), &mut each);
            }
            Self::Precious if view.setup.reads_hands => player.by_loss(&mut each),
            Self::Precious => each(&mut |_| 0),
            Self::Trump => each(&mut |cards| cards.meets(view.open.trumps).into()),
            Self::Paired => each(&mut |cards| cards.first().map_or(0, |card| (hand & deck.rank_of(card)).len() as i32)),
            Self::Size => each(&mut |cards| cards.len() as i32),
        }
        marks
    }
}
