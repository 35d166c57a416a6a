//! What an expert has learned: for each kind of decision, a weight for each pair of a position's figure and a move's.

use std::fmt::Write;

use super::appraisal::{OF_MOVE, OF_POSITION, Position, Row};
use crate::rules::Step;

pub(super) type Grid = [Row; OF_POSITION];
pub(super) const BLANK: Grid = [[0.0; OF_MOVE]; OF_POSITION];

/// Before anything is learned, a move that the practised player might make has this weight, and no other has any.
const HABIT: f32 = 2.5;

/// Weights are kept as text in so many parts of 1.
const PARTS: f32 = 16.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Weights(pub(super) Vec<Grid>);

impl Weights {
    /// Reads lines of a decision's name and its weights. One that has no line starts as the practised player.
    pub(crate) fn read(text: &str, decisions: &[&str]) -> Self {
        let grid = |name: &&str| {
            let mut grid = unlearned();
            let line = text.lines().filter_map(|line| line.split_once(':')).find(|(head, _)| head == name);
            let parts = line.into_iter().flat_map(|(_, parts)| parts.split_whitespace());
            grid.as_flattened_mut().iter_mut().zip(parts).for_each(|(weight, parts)| {
                *weight = parts.parse().map_or(0.0, |parts: i16| f32::from(parts) / PARTS);
            });
            grid
        };
        Self(decisions.iter().map(grid).collect())
    }

    /// The text that [`Self::read`] takes, without the decisions of which nothing has been learned.
    #[cfg_attr(not(test), expect(dead_code, reason = "a family is schooled ahead of time, by a test"))]
    pub(crate) fn text(&self, decisions: &[&str]) -> String {
        let mut text = String::new();
        for (grid, name) in self.0.iter().zip(decisions).filter(|(grid, _)| **grid != unlearned()) {
            _ = write!(text, "{name}:");
            grid.as_flattened().iter().for_each(|weight| _ = write!(text, " {}", (weight * PARTS).round() as i16));
            text.push('\n');
        }
        text
    }

    /// What two experts have learned, taken together.
    pub(crate) fn blend(&mut self, other: &Self) {
        let pairs = self.0.as_flattened_mut().as_flattened_mut().iter_mut().zip(other.0.as_flattened().as_flattened());
        pairs.for_each(|(weight, other)| *weight = (*weight + other) / 2.0);
    }

    /// Forgets all that is known of the decisions in one kind of step.
    pub(crate) fn forget(&mut self, step: &Step) {
        self.0[super::shared::decision_in(step)] = unlearned();
    }

    /// What each figure of a move is worth in one position.
    #[inline(always)]
    pub(super) fn in_position(&self, decision: usize, position: &Position) -> Row {
        let mut worth = [0.0; OF_MOVE];
        for (weights, &figure) in self.0[decision].iter().zip(position) {
            add(&mut worth, weights, figure);
        }
        worth
    }
}

fn unlearned() -> Grid {
    let mut grid = BLANK;
    grid[0][0] = HABIT;
    grid
}

/// Adds a multiple of one row to another.
#[inline(always)]
pub(super) fn add(sum: &mut Row, row: &Row, times: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, figure)| *sum += times * figure);
}

/// The sum of the products, taken in four lanes. The order is fixed, so every platform gets the same bits.
#[inline(always)]
pub(super) fn dot(one: &Row, other: &Row) -> f32 {
    let mut lanes = [0.0; 4];
    for (one, other) in one.as_chunks::<4>().0.iter().zip(other.as_chunks::<4>().0) {
        (0..4).for_each(|lane| lanes[lane] += one[lane] * other[lane]);
    }
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}
