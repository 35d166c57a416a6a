//! An average, and how far it can be trusted.
//!
//! Only sums, products and square roots are used, which give the same bits on every platform.

use serde::{Deserialize, Serialize};

/// "The noise" is this many standard errors.
const NOISE: f64 = 2.0;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mean {
    count: f64,
    sum: f64,
    squares: f64,
}

/// A measured figure, which is probably within `noise` of the truth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Figure {
    pub(crate) value: f64,
    pub(crate) noise: f64,
}

impl Mean {
    #[inline]
    pub(super) fn add(&mut self, value: impl Into<f64>) {
        let value = value.into();
        (self.count, self.sum, self.squares) = (self.count + 1.0, self.sum + value, self.squares + value * value);
    }

    /// The share of some trials that were hits.
    pub(super) fn share(hits: u32, trials: u32) -> Self {
        Self { count: trials.into(), sum: hits.into(), squares: hits.into() }
    }

    pub(super) fn count(self) -> u32 {
        self.count as u32
    }

    /// The figure for values of about 1 in size, most of which may be 0. A run of those shows too little noise, so there is
    /// taken to have been one more.
    pub(super) fn wary(self) -> Figure {
        Self { squares: self.squares + 1.0, ..self }.figure()
    }

    pub(super) fn figure(self) -> Figure {
        let count = self.count.max(1.0);
        let value = self.sum / count;
        Figure { value, noise: NOISE * ((self.squares / count - value * value).max(0.0) / count).sqrt() }
    }
}

impl Figure {
    /// The share of some trials that were hits, to be compared with a limit.
    ///
    /// The noise is that of a share exactly at the limit, since one that has had few hits shows too little of its own.
    pub(super) fn share_near(limit: f64, hits: f64, trials: u32) -> Self {
        Self { value: hits / f64::from(trials), noise: NOISE * (limit * (1.0 - limit) / f64::from(trials)).sqrt() }
    }
    /// The figure on another scale, on which `zero` is 0 and `one` is 1.
    pub(super) fn rescaled(self, zero: f64, one: f64) -> Self {
        Self { value: (self.value - zero) / (one - zero), noise: self.noise / (one - zero).abs() }
    }

    /// By how many times the noise the figure is above a line. Beyond 1 either way, the side is clear.
    pub(crate) fn above(self, line: f64) -> f64 {
        (self.value - line) / self.noise.max(1e-9)
    }

    /// The difference from a figure that was measured separately.
    pub(crate) fn minus(self, other: Self) -> Self {
        Self { value: self.value - other.value, noise: (self.noise * self.noise + other.noise * other.noise).sqrt() }
    }

    pub(super) fn rounded(self) -> Self {
        let round = |value: f64| (value * 1000.0).round() / 1000.0 + 0.0;
        Self { value: round(self.value), noise: round(self.noise) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hundred_tosses_of_a_coin_are_good_to_a_tenth() {
        assert_eq!(Mean::share(50, 100).figure().rounded(), Figure { value: 0.5, noise: 0.1 });
    }
}
