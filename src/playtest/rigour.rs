//! Playing on until a question is settled, and no longer.

use super::Rejection;

/// How hard a playtest looks, and how much doubt it allows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rigour {
    /// How many times the usual number of deals to play.
    pub(super) effort: u32,
    /// A candidate for a book must clear each limit by more than the noise, and is given up as soon as that looks
    /// unlikely. Any other game need only be on the right side of it. Both meet the same deals, so what passes as a candidate
    /// passes `check`.
    pub(super) is_candidate: bool,
}

/// How a question is put: the deals or matches before the first look, the most in all, and by how many times the noise
/// a limit must be cleared for play to stop early.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) first: u32,
    pub(super) most: u32,
    pub(super) clear: f64,
    /// By how many times the noise a game that is no candidate may still fall short, when the most have been played.
    pub(super) benefit: f64,
}

impl Plan {
    pub(super) const fn new(first: u32, most: u32, clear: f64) -> Self {
        Self { first, most, clear, benefit: 0.0 }
    }
}

/// One limit as it has been measured so far: how many times the noise it is cleared by, and what failing it means.
pub(super) struct Clearance(pub(super) f64, pub(super) Rejection);

pub(super) type Reading = Result<Vec<Clearance>, Rejection>;

impl Rigour {
    /// Has `measure` play up to ever larger totals, until every limit is cleared or one is missed.
    pub(super) fn settle(self, plan: Plan, measure: &mut dyn FnMut(u32) -> Reading) -> Result<(), Rejection> {
        let (mut played, most) = (plan.first * self.effort, plan.most * self.effort);
        let least = if self.is_candidate { 0.8 * plan.clear } else { -plan.benefit };
        loop {
            let (limits, part) = (measure(played)?, f64::from(played) / f64::from(most));
            let (enough, hopeless) = match self.is_candidate {
                _ if played == most => (least, least),
                true => (plan.clear, (least + 1.0) * part - 1.2),
                false => (plan.clear, -1.5),
            };
            if let Some(Clearance(_, rejection)) = limits.iter().find(|limit| limit.0 < hopeless) {
                return Err(rejection.clone());
            }
            if limits.iter().all(|limit| limit.0 >= enough) {
                return Ok(());
            }
            played = (played + played.div_ceil(2)).min(most);
        }
    }
}
