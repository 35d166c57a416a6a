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

/// What the processor is known to be able to do. Every kind gives the same answers.
pub(crate) trait Processor: Copy {
    /// The place of the bit that has so many others set below it. There must be one.
    fn nth_bit(self, bits: u64, position: u32) -> u8;
}

/// Work that is compiled once for each kind of processor. Only what is inlined into it gains by that.
pub(crate) trait Task: Sized {
    type Output;

    fn on(self, processor: impl Processor) -> Self::Output;

    /// Does the work in the best way that this processor allows.
    #[inline]
    fn run(self) -> Self::Output {
        #[cfg(target_arch = "x86_64")]
        if let Some(processor) = x86::Bmi2::detect() {
            return processor.run(self);
        }
        self.on(AnyProcessor)
    }
}

/// Does work that counts many bits as a [`Task`].
#[inline(always)]
pub(crate) fn quickly<T>(work: impl FnOnce() -> T) -> T {
    struct Work<W>(W);

    impl<T, W: FnOnce() -> T> Task for Work<W> {
        type Output = T;

        #[inline(always)]
        fn on(self, _: impl Processor) -> T {
            self.0()
        }
    }

    Work(work).run()
}

#[derive(Clone, Copy)]
pub(crate) struct AnyProcessor;

impl Processor for AnyProcessor {
    /// Halves the bits down to a byte without a jump, since a random position is the one thing that cannot be predicted.
    #[inline(always)]
    fn nth_bit(self, mut bits: u64, mut position: u32) -> u8 {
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
}

#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "an instruction may be used only once it is known to be there")]
mod x86 {
    use std::arch::is_x86_feature_detected as has;

    use super::{Processor, Task};

    /// Proof that the processor has the features below, since only `detect` makes one.
    #[derive(Clone, Copy)]
    pub(super) struct Bmi2(());

    impl Bmi2 {
        #[inline]
        pub(super) fn detect() -> Option<Self> {
            (has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")).then_some(Self(()))
        }

        #[inline]
        pub(super) fn run<T: Task>(self, task: T) -> T::Output {
            #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
            fn with_features<T: Task>(task: T, processor: Bmi2) -> T::Output {
                task.on(processor)
            }
            // SAFETY: `self` shows that the features were detected.
            unsafe { with_features(task, self) }
        }
    }

    impl Processor for Bmi2 {
        #[inline(always)]
        fn nth_bit(self, bits: u64, position: u32) -> u8 {
            // SAFETY: as above.
            unsafe { std::arch::x86_64::_pdep_u64(1 << (position % 64), bits) }.trailing_zeros() as u8
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Chance, each_bit};

    struct EveryBit(u64);

    impl Task for EveryBit {
        type Output = Vec<usize>;

        fn on(self, processor: impl Processor) -> Vec<usize> {
            (0..self.0.count_ones()).map(|position| processor.nth_bit(self.0, position).into()).collect()
        }
    }

    #[test]
    fn every_kind_of_processor_finds_the_same_bits() {
        let mut chance = Chance::new(1, "bits");
        for bits in [1, 1 << 63, u64::MAX].into_iter().chain((0..1000).map(|_| chance.seed() & chance.seed())) {
            let places = Vec::from_iter(each_bit(bits));
            assert_eq!([EveryBit(bits).run(), EveryBit(bits).on(AnyProcessor)], [places.clone(), places]);
        }
    }
}
