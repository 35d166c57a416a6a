//! The book as a typed document.
//!
//! Markdown is the source form, and [`Document::parse`] is all that reads it. A format is one writer in `render`,
//! which matches on [`Block`] and [`Inline`]. The tree is shallow whatever the source, so a writer may recurse, and it
//! holds nothing but text, cards and safe links, so a writer need only escape.

mod anchor;
mod card;
mod events;
mod grid;
mod parse;
mod words;

pub(crate) use anchor::slug;
pub(crate) use card::{Card, Design, Legend};
pub(crate) use grid::{Content, Grid, Place, Row};
pub(crate) use parse::text_of;

#[derive(Debug, PartialEq)]
pub(crate) struct Document {
    pub(crate) blocks: Vec<Block>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Block {
    Section(Section),
    Paragraph(Vec<Inline>),
    /// The text of an item in a list that has no gaps between its items.
    Line(Vec<Inline>),
    /// It is numbered if it has a first number.
    List {
        first: Option<u64>,
        items: Vec<Vec<Block>>,
    },
    Quote(Vec<Block>),
    Table(Table),
    Grid(Grid),
    /// Lines of code. The language may be empty.
    Listing {
        language: String,
        text: String,
    },
    /// Lines that looked like HTML, and are only text.
    Literal(String),
    Divider,
}

impl Block {
    /// The anchors of the sections among some blocks, and of those under them.
    pub(crate) fn anchors(blocks: &[Self]) -> Vec<&str> {
        let mut anchors = Vec::new();
        for block in blocks {
            if let Self::Section(section) = block {
                anchors.extend(section.anchor.as_deref().into_iter().chain(Self::anchors(&section.blocks)));
            }
        }
        anchors
    }
}

/// A heading and what stands under it: the title page, a chapter or an entry.
#[derive(Debug, PartialEq)]
pub(crate) struct Section {
    /// From 1, which is the title.
    pub(crate) level: u8,
    /// What references to it say. It is in ASCII, and only the first section with a given heading has one.
    pub(crate) anchor: Option<String>,
    pub(crate) heading: Vec<Inline>,
    pub(crate) blocks: Vec<Block>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Table {
    /// How each column is set, where the source says.
    pub(crate) columns: Vec<Option<Align>>,
    pub(crate) head: Vec<Cell>,
    pub(crate) rows: Vec<Vec<Cell>>,
}

pub(crate) type Cell = Vec<Inline>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Inline {
    Text(String),
    Code(String),
    Emphasis(Vec<Inline>),
    Strong(Vec<Inline>),
    Card(Card),
    /// The title may be empty. So may the text, which in a PDF then stands for the number of the page.
    Link {
        to: Target,
        title: String,
        text: Vec<Inline>,
    },
    /// The end of a line of the source, which is as good as a space.
    Wrap,
    Break,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Target {
    /// An entry or a chapter, by its anchor.
    Section(String),
    /// An `https` address.
    Web(String),
}
