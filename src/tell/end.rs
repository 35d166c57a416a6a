//! When the game is over, and who has won it.

use super::{NOTHING, Statement, Telling, sentences, series};
use crate::rules::{Deals, End, Tie};

sentences!(say = "tell/end");

impl Telling<'_> {
    /// Whether the game is never more than one deal.
    pub(super) fn is_one_deal(&self) -> bool {
        self.setups[0].deal_limit() == Some(1) && self.rules.end.tie != Tie::ExtraDeal
    }

    pub(super) fn end(&self) -> Statement {
        let (End { target, floor, deals, tie }, limit) = (self.rules.end.clone(), self.setups[0].deal_limit());
        let mut totals = Vec::from_iter(target.map(say::target));
        totals.extend(floor.map(say::floor));
        let last_deal = match (deals, limit) {
            (Some(Deals::OneEach), _) => say::one_each(),
            (Some(Deals::TwoEach), _) => say::two_each(),
            (Some(Deals::Fixed(_)) | None, Some(1)) => say::one_deal(),
            (Some(Deals::Fixed(_)) | None, Some(deals)) => say::so_many_deals(deals),
            (Some(Deals::Fixed(_)) | None, None) => NOTHING,
        };
        series![
            say::adding_up(self.rules.can_lose_points()).when(!self.is_one_deal()),
            say::ends(totals, last_deal),
            match tie {
                Tie::Shared => say::shared(),
                Tie::Starter => say::starter(limit != Some(1), !self.is_for_two()),
                Tie::ExtraDeal => say::extra_deal(self.rules.deal.changes.is_some()),
                Tie::LatestWinner => say::latest_winner(self.has_partners()),
            },
        ]
    }
}
