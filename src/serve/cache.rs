//! What the server has lately worked out, so that it can answer again at once.
//!
//! Each thing depends only on its key, so one that has been forgotten comes out the same again.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use crate::Error;

/// What a bot has learned takes some 30 kB, and a report less.
const MOST_KEPT: usize = 256;

/// The one that was last asked for is at the front.
pub(super) struct Cache<K, V>(Mutex<VecDeque<(K, Arc<V>)>>);

impl<K: PartialEq, V> Cache<K, V> {
    pub(super) const fn new() -> Self {
        Self(Mutex::new(VecDeque::new()))
    }

    /// No lock is held while `work` runs, so one table's work keeps no other waiting.
    pub(super) fn get(&self, key: K, work: impl FnOnce() -> Result<V, Error>) -> Result<Arc<V>, Error> {
        let kept = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = kept().iter().find(|(other, _)| *other == key).map(|(_, value)| Arc::clone(value));
        let value = known.map_or_else(|| work().map(Arc::new), Ok)?;
        let mut kept = kept();
        kept.retain(|(other, _)| *other != key);
        kept.push_front((key, Arc::clone(&value)));
        kept.truncate(MOST_KEPT);
        Ok(value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_least_lately_used_is_forgotten_and_a_failure_is_not_kept() {
        let cache = Cache::new();
        let is_kept = |number| cache.get(number, || Err(Error::stopped())).is_ok();
        (0..MOST_KEPT).for_each(|number| _ = cache.get(number, || Ok(())));
        assert!(is_kept(0));
        cache.get(MOST_KEPT, || Ok(())).unwrap();
        assert_eq!([0, 1, 1, 2, MOST_KEPT].map(is_kept), [true, false, false, true, true]);
    }
}
