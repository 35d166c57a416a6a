//! Sorting a hand into melds so as to leave little over, for games in which melds stay in hand.

use super::melds::Melder;
use crate::cards::{CardSet, Group};

/// A hand of eleven can hold hundreds of melds only with several wild cards; this is room for any.
type Found = arrayvec::ArrayVec<CardSet, 1024>;

impl Melder<'_> {
    /// Calls `left_over` with the unmelded cards of every way of arranging a hand, the empty way included.
    pub(super) fn arrangements(&self, hand: CardSet, left_over: &mut impl FnMut(CardSet)) {
        let mut melds = Found::new();
        self.melds(hand, &mut |meld: Group| {
            if !meld.has_wild || !melds.contains(&meld.cards) {
                _ = melds.try_push(meld.cards);
            }
        });
        arrange(&melds, hand, left_over);
    }

    /// The unmelded cards of the arrangement that leaves least, by some measure.
    pub(super) fn deadwood(&self, hand: CardSet, value: impl Fn(CardSet) -> i32) -> CardSet {
        let mut best = (i32::MAX, hand);
        self.arrangements(hand, &mut |left| best = best.min((value(left), left)));
        best.1
    }
}

fn arrange(melds: &[CardSet], hand: CardSet, left_over: &mut impl FnMut(CardSet)) {
    left_over(hand);
    for (index, &meld) in melds.iter().enumerate().filter(|&(_, &meld)| (meld - hand).is_empty()) {
        arrange(&melds[index + 1..], hand - meld, left_over);
    }
}
