//! Seats, and sets of them.

use crate::cards::each_bit;
use crate::rules::MAX_SEATS;

/// Seats are numbered clockwise from 0.
pub(crate) type Seat = usize;
pub(crate) type BySeat<T> = [T; MAX_SEATS];

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seats(u8);

impl Seats {
    #[inline]
    pub(crate) fn all(seats: usize) -> Self {
        Self((1 << seats) - 1)
    }

    /// The seat, if there is just one.
    #[inline]
    pub(crate) fn sole(self) -> Option<Seat> {
        self.0.is_power_of_two().then(|| self.0.trailing_zeros() as Seat)
    }
    #[inline]
    pub(crate) fn has(self, seat: Seat) -> bool {
        self.0 >> seat & 1 == 1
    }

    #[inline]
    pub(crate) fn add(&mut self, seat: Seat) {
        self.0 |= 1 << seat;
    }

    /// Puts a seat in or takes it out, without a jump.
    #[inline]
    pub(crate) fn set(&mut self, seat: Seat, is_in: bool) {
        self.0 = self.without(seat).0 | u8::from(is_in) << seat;
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = Seat> {
        each_bit(self.0.into())
    }

    #[inline]
    pub(crate) fn without(self, seat: Seat) -> Self {
        Self(self.0 & !(1 << seat))
    }

    #[inline]
    pub(crate) fn filter(self, keep: impl Fn(Seat) -> bool) -> Self {
        Self(self.iter().fold(0, |bits, seat| bits | u8::from(keep(seat)) << seat))
    }
}

impl FromIterator<Seat> for Seats {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | 1 << seat))
    }
}
