//! The bots that the server has lately had learn a game, so that their moves come at once.
//!
//! What a bot learns depends only on the game, so one that has been forgotten learns the same again.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use crate::Error;
use crate::playtest::Skills;

/// Each takes some 30 kB.
const MOST_KEPT: usize = 256;

#[derive(Clone, PartialEq)]
pub(super) struct Key {
    pub(super) code: String,
    pub(super) players: u8,
    pub(super) habits: Option<Vec<String>>,
    pub(super) is_trained: bool,
}

/// The one that was last asked for is at the front.
pub(super) struct Cache(Mutex<VecDeque<(Key, Arc<Skills>)>>);

impl Cache {
    pub(super) const fn new() -> Self {
        Self(Mutex::new(VecDeque::new()))
    }

    /// No lock is held while `learn` runs, so one table's learning keeps no other waiting.
    pub(super) fn get(&self, key: Key, learn: impl FnOnce() -> Result<Skills, Error>) -> Result<Arc<Skills>, Error> {
        let kept = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = kept().iter().find(|(other, _)| *other == key).map(|(_, skills)| Arc::clone(skills));
        let skills = known.map_or_else(|| learn().map(Arc::new), Ok)?;
        let mut kept = kept();
        kept.retain(|(other, _)| *other != key);
        kept.push_front((key, Arc::clone(&skills)));
        kept.truncate(MOST_KEPT);
        Ok(skills)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Player, Stop};

    #[test]
    fn the_least_lately_used_is_forgotten_and_a_failure_is_not_kept() {
        let (cache, game) = (Cache::new(), &crate::game::known::games()[0]);
        let key = |number: usize| Key { code: number.to_string(), players: 3, habits: None, is_trained: false };
        let learn = |number| cache.get(key(number), || game.skills(&[Player::Novice], 3, None, &Stop::new())).unwrap();
        let is_kept = |number| cache.get(key(number), || Err(Error::stopped())).is_ok();
        (0..MOST_KEPT).for_each(|number| _ = learn(number));
        assert!(is_kept(0));
        learn(MOST_KEPT);
        assert_eq!([0, 1, 1, 2, MOST_KEPT].map(is_kept), [true, false, false, true, true]);
    }
}
