//! The blunders of matching play, which no bot makes but the random one.

use super::Matching;
use super::play::Stage;
use crate::table::{Move, Moves, View};

/// Nobody asks for a suit or a rank that they cannot follow themselves.
#[inline]
pub(super) fn take_care(view: &View<'_, Matching>, moves: &mut Moves) {
    if matches!(view.play.stage, Stage::NamingSuit | Stage::NamingRank) {
        let (hand, wilds) = (view.hand(), view.wilds());
        let held = hand.preferring(hand - wilds);
        moves.prefer(|offered| match offered {
            Move::Name(suit) => held.meets(view.deck.suit(suit)),
            Move::Claim(level) => held.meets(view.deck.at_level(level)),
            _ => true,
        });
    }
}
