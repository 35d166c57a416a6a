//! What a person at the table is shown, and told about a move that is not allowed.

use super::play::Stage;
use super::rules::{Spoils, Stuck};
use super::{Matching, MatchingRules};
use crate::table::{Attempt, Handling, Presentation, Scene, Table};

impl Presentation for Matching {
    const RUNNING: &'static [&'static str] = &["total", "debt", "suit_wanted", "rank_wanted"];

    fn handling(rules: &MatchingRules) -> Handling {
        Handling { by_rank: rules.total.is_some() || rules.bluff.is_some(), ..Handling::default() }
    }

    fn scene(&self, rules: &MatchingRules, table: &Table<'_>, scene: &mut Scene) {
        let deck = table.deck();
        for (number, &top) in (1..).zip(&self.tops) {
            let stake = self.stakes.get(number - 1).copied().unwrap_or_default();
            let (cards, shown) = (table.faces(stake.beneath.into_iter().chain(top)), rules.piles.map(|_| number));
            match stake.owner {
                _ if rules.has_own_piles() => scene.row("own_pile", Some(number - 1), Some(number), cards),
                Some(owner) => scene.row("played_by", Some(owner.into()), Some(number), cards),
                None => scene.row("pile", None, shown, cards),
            }
        }
        let is_at_stake = rules.stuck == Stuck::CapturePile || rules.spoils == Some(Spoils::Change);
        scene.row("beneath", None, None, table.faces(table.open.discards.iter().filter(|_| is_at_stake)));
        let rank_at = |level: u8| deck.ranks[usize::from(level)];
        let level = (0..deck.ranks.len() as u8).find(|&level| self.demand == Some(deck.at_level(level)));
        scene.fact("suit_wanted", deck.suits().find(|&suit| self.demand == Some(deck.suit(suit))));
        scene.fact("rank_wanted", level.map(rank_at));
        scene.fact("debt", Some(self.debt).filter(|&debt| debt > 0));
        scene.fact("total", rules.total.map(|_| self.total));
        if let Some(bluff) = rules.bluff {
            scene.fact("claim", rank_at(self.claims.claimed(bluff, deck.ranks.len())));
            scene.fact("laid", Some(self.claims.laid).filter(|&laid| laid > 0));
            scene.fact("heap", self.heap.get(table).len());
        }
    }

    fn objection(
        &self,
        rules: &MatchingRules,
        table: &Table<'_>,
        Attempt { verb, cards }: Attempt<'_>,
    ) -> &'static str {
        match (self.stage, verb) {
            _ if rules.bluff.is_some() => {
                if self.claims.claimant.is_some() {
                    "challenge-or-pass"
                } else {
                    "claim"
                }
            }
            (Stage::NamingSuit | Stage::NamingRank, _) => "name-first",
            (_, "knock") => {
                if rules.knock.is_some() {
                    "knock"
                } else {
                    "no-knocking"
                }
            }
            _ if cards.len() > 1 => "one-at-a-time",
            _ if cards.meets(self.not_last) && table.hand().len() == 1 => "not-last",
            (Stage::Covering(..), _) => "cover",
            (Stage::Following(..), _) => "several",
            (Stage::Drawn, _) => "drawn-card",
            _ if self.debt > 0 => "debt",
            _ if cards.is_empty() => "play-or-pay",
            _ if self.demand.is_some() => "demand",
            _ if rules.total.is_some() => "total",
            _ => "no-match",
        }
    }
}
