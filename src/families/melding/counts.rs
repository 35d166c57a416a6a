//! What only a melding game can count.

use super::Rummy;
use crate::rules::own_counts;
use crate::table::{Seat, Tally};

own_counts! {
    /// Cards that the player has on the table in melds.
    Melded = "melded" of cards,
    /// The squares of the sizes of the player's melds, added up.
    Squares = "squares",
}

impl Rummy {
    pub(super) fn count(&self, count: Own, seat: Seat) -> Tally {
        match count {
            Own::Melded => Tally::Cards(self.melded[seat]),
            Own::Squares => Tally::Number(
                self.melds().iter().filter(|it| it.owner == seat).map(|it| it.group.cards.len().pow(2)).sum(),
            ),
        }
    }
}
