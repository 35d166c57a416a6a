//! What only a voting game can count.

use super::Voting;
use crate::rules::own_counts;
use crate::table::{Seat, Tally};

own_counts! {
    /// Cards that the player has shown as aims that were met.
    Met = "met" of cards,
    /// Votes for cards that were not elected.
    LostVotes = "lost-votes",
}

impl Voting {
    pub(super) fn count(&self, count: Own, seat: Seat) -> Tally {
        match count {
            Own::Met => Tally::Cards(self.met[seat]),
            Own::LostVotes => Tally::Number(self.lost_votes[seat].into()),
        }
    }
}
