//! A decision as the expert sees it: its kind, some figures about the position, and some about each move.

use crate::table::Move;

/// The most figures about a position, and about a move. The first of each is the expert's own, and so is a move's last.
pub(super) const OF_POSITION: usize = 12;
pub(super) const OF_MOVE: usize = 28;

pub(super) type Position = [f32; OF_POSITION];
pub(super) type Row = [f32; OF_MOVE];

/// A figure should be from about -1 to 1, and should where possible ask the rules rather than name one.
#[derive(Debug, Default)]
pub(crate) struct Appraisal {
    pub(super) position: Position,
    /// One for each move, in the order in which they are on offer.
    pub(super) rows: Vec<Row>,
    /// What each would do to the lead at once, where that can be foreseen.
    pub(super) gains: Vec<(Move, i32)>,
    /// One over the usual size of a deal's result.
    pub(super) per_point: f32,
}

impl Appraisal {
    pub(crate) fn position<const N: usize>(&mut self, figures: [f32; N]) {
        const { assert!(N < OF_POSITION) };
        self.position = [0.0; OF_POSITION];
        self.position[0] = 1.0;
        self.position[1..=N].copy_from_slice(&figures);
    }

    /// Adds the next move.
    pub(crate) fn row<const N: usize>(&mut self, figures: [f32; N]) {
        const { assert!(N < OF_MOVE - 1) };
        let mut row = [0.0; OF_MOVE];
        row[1..=N].copy_from_slice(&figures);
        self.rows.push(row);
    }

    /// The usual size of a deal's result.
    pub(crate) fn usual_result(&self) -> f32 {
        1.0 / self.per_point
    }

    /// Some points as a figure, which is within 1 of 0 however the game scores.
    #[inline]
    pub(crate) fn points(&self, points: impl Figure) -> f32 {
        let size = 3.0 * points.figure() * self.per_point;
        size / (1.0 + size.abs())
    }
}

/// Whatever can be a figure: a truth is 1 or 0.
pub(crate) trait Figure: Copy {
    fn figure(self) -> f32;

    /// This as a share of a whole, of which there is taken to be at least 1.
    #[inline]
    fn of(self, whole: impl Figure) -> f32 {
        self.figure() / whole.figure().max(1.0)
    }
}

impl Figure for bool {
    #[inline]
    fn figure(self) -> f32 {
        u8::from(self).into()
    }
}

macro_rules! numbers {
    ($($number:ty),+) => {
        $(impl Figure for $number {
            #[inline]
            fn figure(self) -> f32 {
                self as f32
            }
        })+
    };
}
numbers!(u8, i8, u32, i32, usize, f32);

/// An array of figures, from truths and numbers of any type.
macro_rules! figures {
    ($($figure:expr),* $(,)?) => { [$($crate::table::Figure::figure($figure)),*] };
}
pub(crate) use figures;
