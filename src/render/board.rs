//! A game's grid as Markdown: the `board` block that a document reads as a grid.

use textwrap::core::display_width;

use super::Nouns;
use super::filters::text;
use crate::cards::Face;
use crate::document::Place;
use crate::table::{Board, Spot};

/// Layout that survives in prose, where ordinary spaces mean nothing.
const GAP: &str = "\u{a0}";

impl Nouns {
    /// What is at a place: its card as it lies, or else its name.
    pub(crate) fn caption_at(&self, spot: &Spot) -> String {
        match spot.card {
            Some(Face::Tile(number)) => self.edges(number, spot.turned),
            Some(face) => self.caption(face),
            None => spot.name.clone(),
        }
    }

    /// The initials of those whose counters are there, a star for a mark, the votes, and a sign for lying sideways.
    pub(crate) fn note_at(&self, spot: &Spot) -> String {
        let mut note: String =
            spot.counters.iter().filter_map(|&seat| text(&self.words["players"][seat]).chars().next()).collect();
        note.extend(spot.marked.then_some('*'));
        note.extend(spot.votes.map(|votes| votes.to_string()));
        note.extend((spot.turned > 0 && !matches!(spot.card, Some(Face::Tile(_)))).then_some('='));
        note
    }

    pub(super) fn board(&self, Board(spots): &Board) -> String {
        let place = |spot: &Spot| Place::written(&self.caption_at(spot), &self.note_at(spot));
        let half = spots.iter().map(|spot| display_width(&place(spot))).max().unwrap_or(0) / 2 + 1;
        let mut lines = Vec::new();
        for row in spots.chunk_by(|one, other| one.row == other.row) {
            let mut line = String::new();
            for spot in row {
                line += &(GAP.repeat((usize::from(spot.across) * half).saturating_sub(display_width(&line)))
                    + &place(spot));
            }
            lines.push(line);
        }
        format!("¶```board↵{}↵```¶", lines.join("↵"))
    }
}
