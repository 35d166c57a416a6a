//! A deal's score, line by line.

use std::ops::Range;

use serde::Serialize;

use crate::cards::Face;
use crate::table::{Seat, Standing, Stepwise};

#[derive(Clone, Debug, Serialize)]
pub(super) struct DealScore {
    /// The numbers of its first move, and of the first after it.
    pub(super) start: usize,
    pub(super) end: usize,
    /// The seats that scored together.
    sides: Vec<Vec<Seat>>,
    /// Points scored in the course of play.
    pub(super) in_play: Vec<i32>,
    pub(super) lines: Vec<Line>,
    /// The cards that were left in each hand.
    left: Vec<Vec<Face>>,
    pub(super) scores: Vec<i32>,
    pub(super) totals: Vec<i32>,
}

/// What each seat counted for one line of the score, and what that line did to its score.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Line {
    /// The cards that it looked at, which are each seat's own and not its side's.
    cards: Vec<Vec<Face>>,
    pub(super) counts: Vec<i32>,
    pub(super) points: Vec<i32>,
}

impl DealScore {
    /// `after` is the match with this deal added.
    pub(super) fn of(deal: &dyn Stepwise<'_>, after: &Standing, moves: Range<usize>) -> Self {
        let table = deal.table();
        let (seats, mut lines) = (table.seats(), Vec::new());
        let scores = deal.score(&mut |item| {
            let cards = (0..seats).map(|seat| table.deck().faces(deal.counted(item.line, seat))).collect();
            lines.push(Line { cards, counts: item.counts[..seats].to_vec(), points: item.points[..seats].to_vec() })
        });
        let in_play =
            (0..seats).map(|seat| scores[seat] - lines.iter().map(|line| line.points[seat]).sum::<i32>()).collect();
        let left = table.hidden.hands[..seats].iter().map(|&hand| table.deck().faces(hand)).collect();
        Self {
            start: moves.start,
            end: moves.end,
            sides: table.sides(),
            in_play,
            lines,
            left,
            scores: scores[..seats].to_vec(),
            totals: after.totals[..seats].to_vec(),
        }
    }
}
