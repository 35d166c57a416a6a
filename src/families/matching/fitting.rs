//! Which cards may go on a pile.

use super::play::Stage;
use super::rules::{BY, By, NOT_LAST, Several, TOTAL};
use super::{Matching, MatchingRules};
use crate::cards::{Card, CardSet, Deck};
use crate::rules::Must;
use crate::table::{Narrowing, Table};

/// The cards that match one. Anything goes on a joker.
#[inline(always)]
pub(super) fn matches(top: Card, by: By, deck: &Deck, inverted: bool) -> CardSet {
    let (level, highest) = (deck.level(top), deck.ranks.len() as u8 - 1);
    deck.rank_of(top)
        | match by {
            _ if deck.jokers.has(top) => deck.all,
            By::Suit => deck.suit_of(top),
            By::Colour => deck.colour_of(top),
            By::Neighbour => {
                deck.at_place(usize::from(level) + 1) | deck.at_level(level.checked_sub(1).unwrap_or(highest))
            }
            By::Higher => deck.above(level, inverted),
            By::HigherInSuit => deck.above(level, inverted) & deck.suit_of(top),
            By::NearOtherColour => deck.at_levels(0b11111 << level >> 2) - deck.colour_of(top),
        }
}

impl Matching {
    /// The cards of the pack that may go on a pile as the first of a turn.
    #[inline(always)]
    fn fitting(&self, pile: usize, rules: &MatchingRules, table: &Table<'_>) -> CardSet {
        let deck = table.deck();
        if self.debt > 0 {
            return self.demand.unwrap_or_default();
        }
        table.wilds()
            | match (self.demand, rules.total, self.tops[pile]) {
                (Some(demand), ..) => demand,
                (_, Some(total), _) => {
                    table.hand() & self.up_to_pips[usize::from(total.saturating_sub(self.total).min(10))]
                }
                (.., Some(top)) => matches(top, rules.by, deck, table.open.inverted),
                (.., None) => deck.all,
            }
    }

    /// The cards that may follow one just played, in the same turn.
    pub(super) fn sequels(card: Card, several: Several, deck: &Deck) -> CardSet {
        match several {
            Several::Rank => deck.rank_of(card),
            Several::Suit => deck.suit_of(card),

            Several::Run => deck.suit_of(card).filter(|other| deck.level(other).abs_diff(deck.level(card)) == 1),
        }
    }

    /// The cards in hand that the player may put on a pile now.
    #[inline(always)]
    pub(super) fn playable(&self, pile: usize, rules: &MatchingRules, table: &mut Table<'_>) -> CardSet {
        let (setup, deck, hand) = (table.setup, table.deck(), table.hand());
        let fitting = match self.stage {
            Stage::Following(on, cards) | Stage::Covering(on, cards) => {
                return if on == pile { self.unless_last(hand & cards, table) } else { CardSet::EMPTY };
            }
            Stage::Drawn => self.fitting(pile, rules, table) & table.hidden.marked[table.open.turn],
            _ => self.fitting(pile, rules, table),
        };
        table.fired.note_if(hand.meets(fitting), BY);
        table.fired.note_if(rules.total.is_some() && !(hand - fitting).is_empty(), TOTAL);
        let mut narrowing = Narrowing::new(hand, self.unless_last(hand & fitting, table));
        // Where a power has said what must come next, the top card is no guide.
        let is_governed = self.demand.is_some() || self.tops[pile].is_none();
        if is_governed && setup.rules.duties.iter().any(|duty| duty.must.cards().is_none()) {
            return narrowing.legal;
        }
        for duty in &setup.duties {
            let wanted = match (&duty.rule.must, self.tops[pile]) {
                (Must::FollowSuit, Some(top)) => deck.suit_of(top),
                (Must::FollowRank, Some(top)) => deck.rank_of(top),
                _ => table.named_by(duty),
            };
            narrowing.apply(duty.place, wanted, table);
        }
        narrowing.legal
    }

    /// Some cards of the hand, without one that may not be its last.
    #[inline]
    pub(super) fn unless_last(&self, cards: CardSet, table: &mut Table<'_>) -> CardSet {
        let barred = cards.meets(self.not_last) && table.hand().len() == 1;
        table.fired.note_if(barred, NOT_LAST);
        if barred { CardSet::EMPTY } else { cards }
    }
}
