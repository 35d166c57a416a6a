//! What only a placement game can count.

use super::Placement;
use crate::rules::own_counts;
use crate::table::{Cells, Grid, Seat, Tally, each_cell};

own_counts! {
    /// Cards in the grid that bear the player's counter.
    Marked = "marked" of cards,
    /// Other players' counters that the player has captured.
    Counters = "counters",
    /// The most cards with the player's counter that are joined side to side.
    LargestGroup = "largest-group",
    /// Rows in which the player has more counters than anybody else.
    Rows = "rows",
}

impl Placement {
    pub(super) fn count(&self, count: Own, seat: Seat, grid: Grid) -> Tally {
        let own = self.counters[seat];
        let leads = |&row: &Cells| {
            let mut rivals = self.counters.iter().enumerate().filter(|&(other, _)| other != seat);
            rivals.all(|(_, theirs)| (theirs & row).count_ones() < (own & row).count_ones())
        };
        match count {
            Own::Marked => Tally::Cards(self.cards_at(own)),
            Own::Counters => Tally::Number(self.captured[seat].into()),
            Own::LargestGroup => Tally::Number(self.largest_group(own)),
            Own::Rows => Tally::Number((0..grid.size).map(|row| grid.row(row)).filter(leads).count()),
        }
    }

    fn largest_group(&self, mut cells: Cells) -> usize {
        let mut largest = 0;
        while cells != 0 {
            let (mut group, mut fresh) = (0, 1 << cells.trailing_zeros());
            while fresh != 0 {
                group |= fresh;
                fresh = each_cell(fresh).fold(0, |near, cell| near | self.around[cell]) & cells & !group;
            }
            (largest, cells) = (largest.max(Cells::count_ones(group)), cells & !group);
        }
        largest as usize
    }
}
