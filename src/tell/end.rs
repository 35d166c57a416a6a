//! When the game is over, and who has won it.

use super::{NOTHING, Statement, Telling, sentences, series};
use crate::rules::{Deals, End, Tie};

sentences!(say = "tell/end");

/// What a chapter's head says of the end.
pub(super) fn common() -> Statement {
    say::adding_up(true).then(say::shared(false))
}

impl Telling<'_> {
    /// Whether the game is never more than one deal.
    pub(super) fn is_one_deal(&self) -> bool {
        self.setups[0].deal_limit() == Some(1) && self.rules.end.tie != Tie::ExtraDeal
    }

    pub(crate) fn end(&self) -> Statement {
        let (End { target, floor, deals, tie }, limit) = (self.rules.end.clone(), self.setups[0].deal_limit());
        let is_penal = self.sign() < 0;
        let mut totals = Vec::from_iter(target.map(say::target));
        totals.extend(floor.map(|floor| if is_penal { say::target(-i32::from(floor)) } else { say::floor(floor) }));
        let last_deal = match (deals, limit) {
            (Some(Deals::OneEach), _) => say::one_each(),
            (Some(Deals::TwoEach), _) => say::two_each(),
            (Some(Deals::Fixed(_)) | None, Some(1)) => say::one_deal(),
            (Some(Deals::Fixed(_)) | None, Some(deals)) => say::so_many_deals(deals),
            (Some(Deals::Fixed(_)) | None, None) => NOTHING,
        };
        series![
            match is_penal {
                true => say::penalties_add_up(),
                false => self.unless_common(say::adding_up(self.rules.can_lose_points())),
            }
            .when(!self.is_one_deal()),
            say::ends(totals, last_deal),
            match tie {
                Tie::Shared => self.unless_usual(!is_penal, say::shared(is_penal)),
                Tie::Starter => say::starter(is_penal, limit != Some(1), !self.is_for_two()),
                Tie::ExtraDeal => say::extra_deal(is_penal, self.rules.deal.changes.is_some()),
                Tie::LatestWinner => say::latest_winner(is_penal, self.has_partners()),
            },
        ]
    }
}
