//! A grid of cards. In Markdown it is a `board` block, which reads as it stands.
//!
//! Each place is `[card]`, `[card|note]` or, if it is empty, `[name]`. A tile is its six numbers.

use textwrap::core::display_width;

use super::{Card, Design, Legend};

/// No grid sets a row in by more half-places than this.
const MOST_INDENT: usize = 8;

#[derive(Debug, PartialEq)]
pub(crate) struct Grid {
    pub(crate) rows: Vec<Row>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Row {
    /// In half-places.
    pub(crate) indent: usize,
    pub(crate) places: Vec<Place>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Place {
    /// Where it begins, when the row is set in letters of one width.
    pub(crate) column: usize,
    pub(crate) content: Content,
    /// Counters, a mark, votes, and `=` for lying sideways.
    pub(crate) note: String,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Content {
    Card(Card),
    /// An empty place shows its name.
    Empty(String),
}

impl Grid {
    pub(super) fn parse(block: &str, legend: &Legend<'_>) -> Self {
        let rows: Vec<Vec<Place>> = block.lines().map(|line| places(line, legend)).collect();
        let width = rows.iter().find_map(|places| Some(places.get(1)?.column - places[0].column)).unwrap_or(2).max(1);
        let row = |places: Vec<Place>| Row {
            indent: places.first().map_or(0, |first| 2 * first.column / width).min(MOST_INDENT),
            places,
        };
        Self { rows: rows.into_iter().map(row).collect() }
    }

    pub(crate) fn has_tiles(&self) -> bool {
        self.rows.iter().flat_map(|row| &row.places).any(|place| place.edges().is_some())
    }
}

fn places(line: &str, legend: &Legend<'_>) -> Vec<Place> {
    let line = line.replace(char::is_control, "");
    let mut parts = line.split('[');
    let mut next = parts.next().map_or(0, display_width);
    let place = |part: &str| {
        let (column, inside) = (next, part.split(']').next().unwrap_or_default());
        let (caption, note) = inside.split_once('|').unwrap_or((inside, ""));
        next += 1 + display_width(part);
        let is_name = caption.starts_with(char::is_lowercase) && legend.design(caption).is_none();
        let content = if is_name { Content::Empty(caption.to_owned()) } else { Content::Card(legend.card(caption)) };
        Place { column, content, note: note.to_owned() }
    };
    parts.map(place).collect()
}

impl Place {
    /// A place as a `board` block has it.
    pub(crate) fn written(caption: &str, note: &str) -> String {
        if note.is_empty() { format!("[{caption}]") } else { format!("[{caption}|{note}]") }
    }

    pub(crate) fn caption(&self) -> &str {
        match &self.content {
            Content::Card(card) => &card.caption,
            Content::Empty(name) => name,
        }
    }

    /// The numbers of the tile that is there, if one is.
    pub(crate) fn edges(&self) -> Option<[u8; 6]> {
        match self.content {
            Content::Card(Card { design: Design::Tile(edges), .. }) => Some(edges),
            _ => None,
        }
    }
}
