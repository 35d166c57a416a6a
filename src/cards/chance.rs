//! Seeded chance that gives the same draws on every platform.
//!
//! Only ChaCha8's raw words come from a crate. Ranges and shuffles are written out here because
//! `rand` is free to change its own between minor versions.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

/// A fixed 64-bit hash: FNV-1a, with a final mix so that every bit depends on every byte.
pub(crate) fn fingerprint(text: &str) -> u64 {
    let mut hash = text
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3));
    hash = (hash ^ (hash >> 32)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    hash ^ (hash >> 29)
}

/// One stream of random draws.
#[derive(Debug)]
pub(crate) struct Chance(ChaCha8Rng);

impl Chance {
    /// The stream that a seed gives for one purpose.
    pub(crate) fn new(seed: u64, purpose: &str) -> Self {
        Self::numbered(seed, purpose, 0)
    }

    /// One of many independent streams for a purpose, such as one for each match.
    pub(crate) fn numbered(seed: u64, purpose: &str, number: u64) -> Self {
        let mut key = [0; 32];
        for (bytes, word) in key.chunks_mut(8).zip([seed, fingerprint(purpose), number]) {
            bytes.copy_from_slice(&word.to_le_bytes());
        }
        Self(ChaCha8Rng::from_seed(key))
    }

    /// The stream of one word, which costs nothing until it is drawn on.
    #[inline]
    pub(crate) fn keyed(word: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&word.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A seed for further streams.
    #[inline]
    pub(crate) fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to but not including `bound`; 0 if the bound is 0.
    ///
    /// The bias is at most `bound` in four thousand million, far below any figure we measure.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// True about once in `times`.
    pub(crate) fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    pub(crate) fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Picks an item with a likelihood in proportion to its weight.
    pub(crate) fn weighted<'a, T>(&mut self, items: &'a [T], weight: impl Fn(&T) -> usize) -> Option<&'a T> {
        let mut left = self.below(items.iter().map(&weight).sum());
        items.iter().find(|item| {
            let found = left < weight(item);
            left = left.saturating_sub(weight(item));
            found
        })
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        self.shuffle_by(items.len(), |one, other| items.swap(one, other));
    }

    /// Shuffles so many things, by saying which to swap.
    ///
    /// Each word of chance serves for five swaps, which for a pack leaves a bias of under one in a hundred million.
    #[inline]
    pub(super) fn shuffle_by(&mut self, mut left: usize, mut swap: impl FnMut(usize, usize)) {
        let is_small = left <= 128;
        let mut spend = |mut word: u64, swaps: usize, left: &mut usize| {
            for _ in 0..swaps {
                let product = u128::from(word) * *left as u128;
                (word, *left) = (product as u64, *left - 1);
                swap(*left, (product >> 64) as usize);
            }
        };
        while is_small && left > 5 {
            spend(self.seed(), 5, &mut left);
        }
        while left > 1 {
            spend(self.seed(), if is_small { left - 1 } else { 1 }, &mut left);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn draws_are_pinned() {
        let mut chance = Chance::new(2019, "pinned");
        let mut items = [0, 1, 2, 3, 4, 5, 6, 7];
        chance.shuffle(&mut items);
        assert_eq!(
            (items, chance.below(1000), fingerprint("Trunch")),
            ([1, 4, 3, 6, 0, 5, 7, 2], 828, 11_889_464_945_185_513_290)
        );
    }

    #[test]
    fn an_item_without_weight_is_never_picked() {
        let mut chance = Chance::new(1, "weights");
        let mut picked = [0; 3];
        for _ in 0..4000 {
            picked[*chance.weighted(&[0, 1, 2], |&item| [1, 0, 3][item]).unwrap()] += 1;
        }
        assert_eq!(picked[1], 0);
        assert!((900..1100).contains(&picked[0]), "{picked:?}");
    }
}
