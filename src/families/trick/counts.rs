//! What only a trick-taking game can count: which tricks were taken, as well as how many.

use std::hint::select_unpredictable;

use crate::rules::own_counts;
use crate::table::{BySeat, Seat, Tally};

own_counts! {
    /// 1 for whoever took the first trick.
    FirstTrick = "first-trick",
    /// 1 for whoever took the last trick.
    LastTrick = "last-trick",
    /// The most tricks taken one after another.
    Streak = "streak",
}

/// Who has taken the tricks so far.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Takers {
    first: Option<u8>,
    last: Option<u8>,
    /// How many the last has taken in a row, and the most that each has.
    streak: u8,
    streaks: BySeat<u8>,
}

impl Takers {
    #[inline]
    pub(super) fn note(&mut self, seat: Seat) {
        self.streak = select_unpredictable(self.last == Some(seat as u8), self.streak.saturating_add(1), 1);
        self.streaks[seat] = self.streaks[seat].max(self.streak);
        self.first.get_or_insert(seat as u8);
        self.last = Some(seat as u8);
    }

    pub(super) fn tally(&self, count: Own, seat: Seat) -> Tally {
        Tally::Number(match count {
            Own::FirstTrick => (self.first == Some(seat as u8)).into(),
            Own::LastTrick => (self.last == Some(seat as u8)).into(),
            Own::Streak => self.streaks[seat].into(),
        })
    }
}
