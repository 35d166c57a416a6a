//! Using a processor's own instructions for sets of bits, where it turns out to have them.

use std::hint::select_unpredictable;

/// For each byte, the places of its bits that are set.
static PLACES: [[u8; 8]; 256] = {
    let (mut places, mut both) = ([[0; 8]; 256], 0_usize);
    while both < 256 * 8 {
        let (byte, bit) = (both / 8, both % 8);
        if byte >> bit & 1 == 1 {
            places[byte][(byte & ((1 << bit) - 1)).count_ones() as usize] = bit as u8;
        }
        both += 1;
    }
    places
};

/// The place of the bit that has so many others set below it, on any processor. There must be one.
///
/// It halves the bits down to a byte without a jump, since a random position is the one thing that cannot be predicted.
#[inline]
pub(super) fn nth_bit(mut bits: u64, mut position: u32) -> u8 {
    let mut place = 0;
    for width in [32, 16, 8] {
        let below = (bits & ((1 << width) - 1)).count_ones();
        let is_above = position >= below;
        bits = select_unpredictable(is_above, bits >> width, bits);
        position -= select_unpredictable(is_above, below, 0);
        place += select_unpredictable(is_above, width, 0);
    }
    place + PLACES[usize::from(bits as u8)][position as usize % 8]
}

/// Does work that counts many bits, with the processor's own instructions if it has them. It is compiled both ways.
#[inline]
pub(crate) fn quickly<T>(work: impl FnOnce() -> T) -> T {
    match Processor::detect() {
        Some(processor) => processor.run(work),
        None => slowly(work),
    }
}

#[cold]
#[inline(never)]
fn slowly<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Proof that the processor is good with bits, as any x86-64 since about 2015 is, and any other is taken to be.
///
/// Only `detect` makes one. The answers are the same without it.
#[derive(Clone, Copy)]
pub(crate) struct Processor(());

#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "an instruction may be used only once it is known to be there")]
impl Processor {
    #[inline]
    pub(crate) fn detect() -> Option<Self> {
        use std::arch::is_x86_feature_detected as has;
        static IS_GOOD: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
            has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")
        });
        IS_GOOD.then_some(Self(()))
    }

    /// Does some work with those instructions. Only what is inlined into it gains by them.
    #[inline]
    pub(crate) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_features<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` shows that the features were detected.
        unsafe { with_features(work) }
    }

    /// The bit whose place [`nth_bit`] gives.
    #[inline(always)]
    pub(super) fn only_nth_bit(self, bits: u64, position: u32) -> u64 {
        // SAFETY: as above.
        unsafe { std::arch::x86_64::_pdep_u64(1 << (position % 64), bits) }
    }
}

#[cfg(not(target_arch = "x86_64"))]
impl Processor {
    pub(crate) fn detect() -> Option<Self> {
        Some(Self(()))
    }

    pub(crate) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    pub(super) fn only_nth_bit(self, bits: u64, position: u32) -> u64 {
        1 << nth_bit(bits, position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Chance, each_bit};

    #[test]
    fn every_kind_of_processor_finds_the_same_bits() {
        let mut chance = Chance::new(1, "bits");
        for bits in [1, 1 << 63, u64::MAX].into_iter().chain((0..1000).map(|_| chance.seed() & chance.seed())) {
            for (position, place) in (0..).zip(each_bit(bits)) {
                assert_eq!(usize::from(nth_bit(bits, position)), place);
                assert!(Processor::detect().is_none_or(|it| it.only_nth_bit(bits, position) == 1 << place));
            }
        }
    }
}
