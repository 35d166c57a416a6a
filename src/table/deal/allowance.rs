//! How much more the tables of one piece of work may play.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::Stop;

/// Once this is spent, every deal at a table that has it breaks down at once, and so whatever was playing them ends.
///
/// Clones share it. The default is never spent.
#[derive(Clone, Debug, Default)]
pub(crate) struct Allowance {
    stop: Stop,
    /// In the units of [`Outcome::work`](crate::table::Outcome::work), which are the same on any machine.
    work_left: Option<Arc<AtomicU64>>,
}

impl Allowance {
    pub(crate) fn until(stop: &Stop) -> Self {
        Self { stop: stop.clone(), work_left: None }
    }

    /// A new one, with the same signal and a limit of its own. If threads share it, only whether it is spent in the end is repeatable.
    pub(crate) fn limited_to(&self, work: u64) -> Self {
        Self { stop: self.stop.clone(), work_left: Some(Arc::new(work.into())) }
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.stop.is_stopped() || self.work_left.as_ref().is_some_and(|left| left.load(Ordering::Relaxed) == 0)
    }

    pub(crate) fn spend(&self, work: u64) {
        if let Some(left) = &self.work_left {
            _ = left.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |left| Some(left.saturating_sub(work)));
        }
    }
}
