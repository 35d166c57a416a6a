//! The match: deals one after another until the game is over.

use crate::rules::Tie;
use crate::table::{BySeat, Fault, Outcome, Seat, Seats, Setup};

/// A match that reaches this many deals is taken never to end.
const MOST_DEALS: usize = 200;
/// So is one that has taken this much work.
const MOST_WORK: u64 = 20_000_000;

/// What carries over from one deal to the next.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Standing {
    /// The number of deals played.
    pub(crate) deal: usize,
    pub(crate) totals: BySeat<i32>,
    /// Who came first and last in the last deal, each if alone.
    pub(crate) winner: Option<Seat>,
    pub(crate) loser: Option<Seat>,
    /// What each side has left over of a count that is carried.
    pub(crate) carried: BySeat<u8>,
    /// The number, from 1, of the last deal in which each seat's side had the sole best score.
    last_best: BySeat<usize>,
    breaking_tie: bool,
    pub(crate) work: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Won(Seats),
    /// A deal could not be finished.
    Broken(Fault),
    Endless,
}

/// Plays deals, each by a call to `deal`, until the match ends.
#[inline]
pub(crate) fn play_match(setup: &Setup, mut deal: impl FnMut(&Standing) -> Outcome) -> (Ending, Standing) {
    let mut standing = Standing::default();
    loop {
        let outcome = deal(&standing);
        if let Some(ending) = standing.record(setup, &outcome) {
            return (ending, standing);
        }
    }
}

impl Standing {
    /// A level match at the start of some deal, for trying that deal by itself.
    pub(crate) fn at(deal: usize) -> Self {
        Self { deal, ..Self::default() }
    }

    /// The last seat deals first, and the deal passes to the left.
    pub(crate) fn dealer(&self, setup: &Setup) -> Seat {
        (self.deal + setup.seats - 1) % setup.seats
    }

    /// Adds a deal to the match, and says whether that ends it.
    pub(crate) fn record(&mut self, setup: &Setup, outcome: &Outcome) -> Option<Ending> {
        self.deal += 1;
        self.work += outcome.work();
        if let Some(fault) = outcome.fault {
            return Some(Ending::Broken(fault));
        }
        (self.winner, self.loser, self.carried) = (outcome.winner, outcome.loser, outcome.carried);
        for (total, score) in self.totals.iter_mut().zip(outcome.scores) {
            *total = total.saturating_add(score);
        }
        if setup.rules.end.tie == Tie::LatestWinner {
            let best = Some(outcome.best(setup)).filter(|&best| setup.is_one_side(best)).unwrap_or_default();
            best.iter().for_each(|seat| self.last_best[seat] = self.deal);
        }
        if outcome.outright.len() > 0 {
            return Some(Ending::Won(outcome.outright));
        }
        if !self.breaking_tie && !self.is_over(setup) {
            return (self.deal >= MOST_DEALS || self.work >= MOST_WORK).then_some(Ending::Endless);
        }
        let leaders = self.leaders(setup);
        match setup.rules.end.tie {
            Tie::ExtraDeal if !self.breaking_tie && !setup.is_one_side(leaders) => {
                self.breaking_tie = true;
                None
            }
            Tie::Starter if leaders.has(outcome.starter) => Some(Ending::Won(
                leaders.iter().filter(|&seat| setup.side(seat) == setup.side(outcome.starter)).collect(),
            )),
            Tie::LatestWinner => Some(Ending::Won(highest(leaders, &self.last_best))),
            _ => Some(Ending::Won(leaders)),
        }
    }

    pub(crate) fn leaders(&self, setup: &Setup) -> Seats {
        highest(Seats::all(setup.seats), &self.totals)
    }

    fn is_over(&self, setup: &Setup) -> bool {
        let (end, totals) = (&setup.rules.end, &self.totals[..setup.seats]);
        end.target.is_some_and(|target| totals.iter().any(|&total| total >= i32::from(target)))
            || end.floor.is_some_and(|floor| totals.iter().any(|&total| total <= i32::from(floor)))
            || setup.deal_limit().is_some_and(|limit| self.deal >= limit)
    }
}

impl Outcome {
    /// The seats with the best score in the deal.
    pub(crate) fn best(&self, setup: &Setup) -> Seats {
        highest(Seats::all(setup.seats), &self.scores)
    }
}

fn highest<T: Ord + Copy>(among: Seats, figures: &BySeat<T>) -> Seats {
    let best = among.iter().map(|seat| figures[seat]).max();
    among.filter(|seat| Some(figures[seat]) == best)
}
