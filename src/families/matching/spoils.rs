//! Capturing cards in the course of play.

use super::rules::{SPOILS, STUCK, Spoils};
use super::{Matching, MatchingRules};
use crate::cards::{Card, CardSet};
use crate::table::Table;

/// What hangs on one pile, where the piles are captured one by one.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stake {
    pub(super) beneath: CardSet,
    /// Who played the top card.
    pub(super) owner: Option<u8>,
}

impl Stake {
    /// Whether the next card on the pile will be its fourth.
    pub(super) fn is_ripe(&self) -> bool {
        self.beneath.len() == 2
    }
}

impl Matching {
    /// Puts a card on top of a pile.
    #[inline]
    pub(super) fn cover(&mut self, rules: &MatchingRules, table: &mut Table<'_>, card: Card, pile: usize) {
        let changes_suit = self.tops[pile].is_some_and(|top| !table.deck().suit_of(top).has(card));
        match rules.spoils {
            Some(Spoils::OwnPiles) => table.collect(pile, card.into()),
            Some(Spoils::Covered) => self.capture_pile(table, pile),
            Some(Spoils::Fallen) => match self.stakes[pile].owner.replace(table.open.turn as u8) {
                Some(owner) => table.collect(owner.into(), self.tops[pile].into()),
                None => table.open.cleared |= self.tops[pile],
            },
            Some(Spoils::Fourth) if self.stakes[pile].is_ripe() => {
                table.collect(table.open.turn, std::mem::take(&mut self.stakes[pile].beneath) | self.tops[pile]);
            }
            Some(Spoils::Fourth) => return self.stakes[pile].beneath |= self.tops[pile].replace(card),
            Some(Spoils::Change) if changes_suit => self.capture_pile(table, pile),
            Some(Spoils::Change | Spoils::Bank) | None => {
                return table.open.discards.extend(self.tops[pile].replace(card));
            }
        }
        table.fired.note(SPOILS);
        self.tops[pile] = Some(card);
    }

    pub(super) fn capture_pile(&mut self, table: &mut Table<'_>, pile: usize) {
        let cards = table.open.discards.take(usize::MAX) | self.tops[pile].take();
        table.collect(table.open.turn, cards);
    }

    /// Moves a card from the hand to its player's captures.
    pub(super) fn bank(rules: &MatchingRules, table: &mut Table<'_>, card: Card) {
        let seat = table.open.turn;
        table.play(card.into());
        table.collect(seat, card.into());
        if rules.spoils == Some(Spoils::Bank) {
            table.fired.note(SPOILS);
            table.draw(seat, 1);
        } else {
            table.fired.note(STUCK);
            table.goes_out(seat, card.into(), rules.until);
        }
    }
}
