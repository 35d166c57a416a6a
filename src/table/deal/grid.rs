//! Places laid out in rows: which are neighbours, what they are called, and how they are shown.

use serde::{Deserialize, Serialize};

use crate::cards::{Face, each_bit};
use crate::table::Seat;

/// A set of places, a bit each.
pub(crate) type Cells = u32;

/// Places are numbered as if every row were this long.
const WIDTH: u8 = 5;
pub(crate) const CELLS: usize = 25;
const FIRST_COLUMN: Cells = 0b00001_00001_00001_00001_00001;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Layout {
    #[default]
    Square,
    /// Every second row is half a place to the right.
    Bricks,
    /// Rows of 3, 4, 5, 4 and 3.
    Hexagon,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub(crate) layout: Layout,
    /// The number of rows, 5 at most.
    pub(crate) size: u8,
    /// Opposite edges of a square touch.
    pub(crate) wraps: bool,
}

/// A grid and what is on it, for a person to look at.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Board(pub(crate) Vec<Spot>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Spot {
    pub(crate) name: String,
    pub(crate) row: u8,
    /// Half-places from the left.
    pub(crate) across: u8,
    pub(crate) card: Option<Face>,
    /// Sixths of a turn clockwise for a tile; 1 for a card that lies sideways.
    pub(crate) turned: u8,
    /// Whose counters are on it.
    pub(crate) counters: Vec<Seat>,
    pub(crate) marked: bool,
    pub(crate) votes: Option<i32>,
}

/// `a1` is the first place of the top row, and `b1` the next along it.
pub(crate) fn cell_name(cell: u8) -> String {
    format!("{}{}", char::from(b'a' + cell % WIDTH), cell / WIDTH + 1)
}

/// The places of a set, in reading order.
#[inline]
pub(crate) fn each_cell(cells: Cells) -> impl Iterator<Item = usize> {
    each_bit(cells.into())
}

impl Grid {
    pub(crate) fn square(size: u8) -> Self {
        Self { layout: Layout::Square, size, wraps: false }
    }

    /// How many half-places a row is set in from the left, and how many places it has.
    fn span(self, row: u8) -> (u8, u8) {
        match self.layout {
            Layout::Square => (0, self.size),
            Layout::Bricks => (row % 2, self.size),
            Layout::Hexagon => (row.abs_diff(2), WIDTH - row.abs_diff(2)),
        }
    }

    pub(crate) fn row(self, row: u8) -> Cells {
        ((1 << self.span(row).1) - 1) << (row * WIDTH)
    }

    #[inline]
    pub(crate) fn all(self) -> Cells {
        match self.layout {
            Layout::Hexagon => (0..self.size).map(|row| self.row(row)).sum(),
            _ => (self.row(0) * FIRST_COLUMN) & ((1 << (self.size * WIDTH)) - 1),
        }
    }

    /// The middle place, if there is one.
    pub(crate) fn centre(self) -> Option<usize> {
        (self.size % 2 == 1).then(|| usize::from(self.size / 2 * (WIDTH + 1)))
    }

    /// Four, clockwise from the top; or six, clockwise from the upper right.
    #[inline]
    pub(crate) fn sides(self) -> usize {
        if self.layout == Layout::Square { 4 } else { 6 }
    }

    pub(crate) fn neighbour(self, cell: usize, side: usize) -> Option<usize> {
        let steps: &[(i32, i32)] = match self.layout {
            Layout::Square => &[(-1, 0), (0, 2), (1, 0), (0, -2)],
            _ => &[(-1, 1), (0, 2), (1, 1), (1, -1), (0, -2), (-1, -1)],
        };
        let (spot, size) = (self.spot_of(cell), i32::from(self.size));
        let (mut row, mut across) = (i32::from(spot.0) + steps[side].0, i32::from(spot.1) + steps[side].1);
        if self.wraps {
            (row, across) = (row.rem_euclid(size), across.rem_euclid(2 * size));
        }
        let row = u8::try_from(row).ok().filter(|&row| row < self.size)?;
        let (indent, length) = self.span(row);
        let column = u8::try_from(across - i32::from(indent)).ok()? / 2;
        (column < length).then(|| usize::from(row * WIDTH + column))
    }

    /// All the places that touch any of some.
    pub(crate) fn around(self, cells: Cells) -> Cells {
        if self.layout == Layout::Square && !self.wraps {
            let sideways = (cells & !FIRST_COLUMN) >> 1 | (cells << 1 & !FIRST_COLUMN);
            return (sideways | cells << WIDTH | cells >> WIDTH) & self.all();
        }
        let of = |cell: usize| (0..self.sides()).filter_map(move |side| self.neighbour(cell, side));
        each_cell(cells).flat_map(of).fold(0, |cells, cell| cells | 1 << cell)
    }

    fn spot_of(self, cell: usize) -> (u8, u8) {
        let (row, column) = (cell as u8 / WIDTH, cell as u8 % WIDTH);
        (row, self.span(row).0 + 2 * column)
    }

    /// The grid, with `dress` to say what is at each place.
    pub(crate) fn board(self, dress: impl Fn(usize, Spot) -> Spot) -> Board {
        let spot = |cell: usize| {
            let (row, across) = self.spot_of(cell);
            dress(cell, Spot { name: cell_name(cell as u8), row, across, ..Spot::default() })
        };
        Board(each_cell(self.all()).map(spot).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_are_mutual_and_as_many_as_they_should_be() {
        for (layout, size, wraps, places, touches) in [
            (Layout::Square, 4, false, 16, 24),
            (Layout::Square, 4, true, 16, 32),
            (Layout::Bricks, 4, false, 16, 33),
            (Layout::Hexagon, 5, false, 19, 42),
        ] {
            let (grid, mut sides) = (Grid { layout, size, wraps }, 0);
            for (cell, side) in each_cell(grid.all()).flat_map(|cell| (0..grid.sides()).map(move |side| (cell, side))) {
                if let Some(other) = grid.neighbour(cell, side) {
                    assert_eq!(grid.neighbour(other, (side + grid.sides() / 2) % grid.sides()), Some(cell));
                    assert_eq!(grid.around(1 << cell) >> other & 1, 1);
                    sides += 1;
                }
            }
            let around: u32 = each_cell(grid.all()).map(|cell| grid.around(1 << cell).count_ones()).sum();
            assert_eq!((grid.all().count_ones(), sides, around), (places, 2 * touches, 2 * touches), "{layout:?}");
        }
    }
}
