//! A deal's score, line by line.

use serde::Serialize;

use crate::cards::Face;
use crate::table::{Standing, Stepwise};

#[derive(Clone, Debug, Serialize)]
pub(super) struct DealScore {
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
    pub(super) counts: Vec<i32>,
    pub(super) points: Vec<i32>,
}

impl DealScore {
    /// `after` is the match with this deal added.
    pub(super) fn of(deal: &dyn Stepwise<'_>, after: &Standing) -> Self {
        let table = deal.table();
        let (seats, mut lines) = (table.seats(), Vec::new());
        let scores = deal.score(&mut |item| {
            lines.push(Line { counts: item.counts[..seats].to_vec(), points: item.points[..seats].to_vec() })
        });
        let in_play =
            (0..seats).map(|seat| scores[seat] - lines.iter().map(|line| line.points[seat]).sum::<i32>()).collect();
        let left = table.hidden.hands[..seats].iter().map(|&hand| table.deck().faces(hand)).collect();
        Self { in_play, lines, left, scores: scores[..seats].to_vec(), totals: after.totals[..seats].to_vec() }
    }
}
