//! What the score roughly pays for a card, as a player would reckon it in the middle of a deal.

use crate::cards::Deck;
use crate::rules::{Count, Line, Reward};
use crate::table::{Mask, POISON, Setup};

/// Where a card may be at the end of a deal, for the score to count it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Whereabouts {
    Captured,
    Held,
    /// In a place that is the family's own, such as a meld.
    Laid,
    /// Played to go out.
    Finish,
}

/// What one line of the score pays for some cards.
#[derive(Debug)]
pub(in crate::table) struct Price {
    pub(in crate::table) whereabouts: Whereabouts,
    pub(in crate::table) cards: Mask,
    pub(in crate::table) by_value: bool,
    /// For each card, or each point of value.
    pub(in crate::table) rate: i32,
    /// Whether the line pays a lump, and not for each.
    is_lump: bool,
}

impl Price {
    /// The prices in a score. Jackpots are too rare to reckon with.
    pub(in crate::table) fn list(score: &[Line], deck: &Deck) -> Vec<Self> {
        let mut prices = Vec::new();
        for line in score.iter().filter(|line| !line.is_jackpot()) {
            let Some(count) = line.plain_count() else { continue };
            let whereabouts = match count {
                Count::Captured(_) | Count::Product(_) | Count::Poison(_) => Whereabouts::Captured,
                Count::Held(_) => Whereabouts::Held,
                Count::Own(_) => Whereabouts::Laid,
                Count::Finish(_) => Whereabouts::Finish,
                _ => continue,
            };
            let rate = line.rate() * if matches!(count, Count::Poison(_)) { -POISON } else { 1 };
            let is_lump = matches!(line.then[0], Reward::Points(_) | Reward::Stake);
            let price = |cards| Self { whereabouts, cards, by_value: line.by_value, rate, is_lump };
            prices.extend(count.cards().iter().map(|which| price(Mask::new(which, deck))));
        }
        prices
    }

    /// The worth of all its cards, if they are captured for a lump.
    pub(in crate::table) fn contested(&self, setup: &Setup) -> i32 {
        let cards = self.cards.fixed.only_if(self.is_lump && self.whereabouts == Whereabouts::Captured);
        if self.by_value { setup.fixed_value(cards) } else { cards.len() as i32 }
    }
}
