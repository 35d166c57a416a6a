//! A grid of cards. In Markdown it is a `board` block, which reads as it stands and is redrawn for the other formats.
//!
//! Each place is `[card]`, `[card|note]` or, if it is empty, `[name]`. A tile is its six numbers.

use serde::Serialize;
use textwrap::core::display_width;

use super::Nouns;
use super::filters::text;
use crate::cards::Face;
use crate::table::{Board, Spot};

/// Layout that survives in prose, where ordinary spaces mean nothing.
const GAP: &str = "\u{a0}";
/// The columns that a tile takes in a terminal.
const TILE_WIDTH: usize = 12;

#[derive(Debug, Serialize)]
pub(super) struct Row {
    /// In half-places.
    pub(super) indent: usize,
    pub(super) places: Vec<Place>,
}

#[derive(Debug, Serialize)]
pub(super) struct Place {
    pub(super) caption: String,
    pub(super) note: String,
}

/// The six numbers with which a caption ends, if it is a tile's.
pub(super) fn edges(caption: &str) -> Option<Vec<char>> {
    let digits: Vec<char> = caption.rsplit(' ').next()?.chars().collect();
    (digits.len() == 6 && digits.iter().all(char::is_ascii_digit)).then_some(digits)
}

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
        let place = |spot: &Spot| match (self.caption_at(spot), self.note_at(spot)) {
            (caption, note) if note.is_empty() => format!("[{caption}]"),
            (caption, note) => format!("[{caption}|{note}]"),
        };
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

pub(super) fn read(block: &str) -> Vec<Row> {
    let start = |line: &str, place: usize| line.match_indices('[').nth(place).map(|(at, _)| display_width(&line[..at]));
    let width = block.lines().find_map(|line| Some(start(line, 1)? - start(line, 0)?)).unwrap_or(2).max(1);
    let place = |part: &str| {
        let inside = part.split(']').next().unwrap_or_default();
        let (caption, note) = inside.split_once('|').unwrap_or((inside, ""));
        Place { caption: caption.into(), note: note.into() }
    };
    let row = |line: &str| Row {
        indent: (2 * start(line, 0).unwrap_or(0) / width).min(8),
        places: line.split('[').skip(1).map(place).collect(),
    };
    block.lines().map(row).collect()
}

/// For a terminal: cards as they are, and tiles on three lines, with each number on its own side.
pub(super) fn plain(block: &str) -> String {
    let block = block.replace(GAP, " ").replace(|letter: char| letter.is_control() && letter != '\n', "");
    let rows = read(&block);
    if rows.iter().flat_map(|row| &row.places).all(|place| edges(&place.caption).is_none()) {
        return block.lines().map(|line| format!("  {line}\n")).collect();
    }
    let lines = |place: &Place| match edges(&place.caption) {
        Some(it) => [
            format!("/{}   {}\\", it[5], it[0]),
            format!("|{}{:^5}{}|", it[4], place.note, it[1]),
            format!("\\{}___{}/", it[3], it[2]),
        ],
        None => [String::new(), place.caption.clone(), String::new()],
    };
    let line = |row: &Row, line: usize| -> String {
        let places = row.places.iter().map(|place| format!("{:^TILE_WIDTH$}", lines(place)[line]));
        // The first column is not blank, so that an empty line of the drawing is not taken for a gap between paragraphs.
        [":".to_owned(), " ".repeat(row.indent * TILE_WIDTH / 2)]
            .into_iter()
            .chain(places)
            .chain(["\n".into()])
            .collect()
    };
    rows.iter().flat_map(|row| (0..3).map(|number| line(row, number))).collect()
}
