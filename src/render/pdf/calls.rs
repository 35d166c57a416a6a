//! The document as an expression of Typst's. Text goes in only as strings, never as markup, so none of it can be code.

use std::collections::BTreeSet;

use crate::document::{Align, Block, Card, Cell, Content, Design, Document, Grid, Inline, Section, Table, Target};
use crate::render::Work;

pub(super) fn of(document: &Document, work: Work) -> String {
    let anchors = &BTreeSet::from_iter(Block::anchors(&document.blocks));
    Writer { anchors, work, within: "" }.blocks(&document.blocks)
}

pub(super) fn string(text: &str) -> String {
    format!(
        "\"{}\"",
        text.replace('\\', "\\\\").replace('"', "\\\"").replace(|it: char| it.is_control() && it != '\n', "")
    )
}

/// Some content, one piece after another.
fn joined(pieces: impl Iterator<Item = String>) -> String {
    format!("{{[];{}}}", Vec::from_iter(pieces).join(";"))
}

fn array(items: impl Iterator<Item = String>) -> String {
    format!("({})", String::from_iter(items.map(|item| item + ",")))
}

/// Whether a paragraph begins with a heading of its own, as "Example." does.
fn is_headed(block: &Block) -> bool {
    matches!(block, Block::Paragraph(inlines) if matches!(inlines.first(), Some(Inline::Strong(_))))
}

fn has_cards(block: &Block) -> bool {
    match block {
        Block::Paragraph(inlines) | Block::Line(inlines) => inlines.iter().any(|it| matches!(it, Inline::Card(_))),
        Block::List { items, .. } => items.iter().flatten().any(has_cards),
        block => matches!(block, Block::Grid(_)),
    }
}

#[derive(Clone, Copy)]
struct Writer<'d, 'w> {
    anchors: &'w BTreeSet<&'d str>,
    work: Work,
    /// The anchor of the section that is being written.
    within: &'d str,
}

impl<'d> Writer<'d, '_> {
    /// A headed paragraph and what follows it are a passage. One that shows cards is an example, and is kept whole.
    fn blocks(self, blocks: &'d [Block]) -> String {
        let goes_on =
            |_: &Block, next: &Block| !is_headed(next) && !matches!(next, Block::Section(_) | Block::Quote(_));
        joined(blocks.chunk_by(goes_on).map(|passage| {
            let written = joined(passage.iter().enumerate().map(|(at, block)| self.block(block, passage.get(at + 1))));
            let is_example = is_headed(&passage[0]) && passage.iter().any(has_cards);
            if is_example { format!("example({written})") } else { written }
        }))
    }

    fn block(self, block: &'d Block, next: Option<&Block>) -> String {
        match block {
            Block::Section(section) => self.section(section),
            Block::Paragraph(inlines) => {
                if let [Inline::Code(code)] = inlines.as_slice() {
                    return format!("code-line({})", string(code));
                }
                let leads_on = matches!(next, Some(Block::List { .. } | Block::Table(_) | Block::Grid(_)));
                format!("paragraph({}, {leads_on}, {})", is_headed(block), self.inlines(inlines))
            }
            Block::Line(inlines) => match inlines.first() {
                Some(Inline::Link { to: Target::Section(anchor), .. })
                    if self.within == "contents" && self.anchors.contains(anchor.as_str()) =>
                {
                    format!("contents-line({}, {})", string(anchor), self.inlines(inlines))
                }
                _ => self.inlines(inlines),
            },
            Block::List { first, items } => {
                let items = array(items.iter().map(|item| self.blocks(item)));
                match first {
                    Some(first) => format!("enum(start: {first}, ..{items})"),
                    None => format!("items({}, {items})", string(self.within)),
                }
            }
            Block::Quote(blocks) => format!("aside({})", self.blocks(blocks)),
            Block::Table(table) => self.table(table),
            Block::Grid(grid) => board(grid),
            Block::Listing { text, .. } => format!("raw({}, block: true)", string(text)),
            Block::Literal(text) => format!("paragraph(false, false, {})", string(text)),
            Block::Divider => "divider".into(),
        }
    }

    /// An entry opens with its hook, which is all in italics, and then its strip of figures.
    fn section(self, Section { level, anchor, heading, blocks }: &'d Section) -> String {
        let inside = Self { within: anchor.as_deref().unwrap_or_default(), ..self };
        let is_entry = *level == if self.work == Work::Book { 3 } else { 1 };
        let (opening, rest) = match blocks.as_slice() {
            [Block::Paragraph(hook), Block::Paragraph(strip), rest @ ..] if is_entry => {
                (format!("opening({}, {})", inside.inlines(hook), inside.inlines(strip)), rest)
            }
            rest => ("none".into(), rest),
        };
        let (anchor, heading) = (string(inside.within), self.inlines(heading));
        format!("section({level}, {anchor}, {heading}, {opening}, {})", inside.blocks(rest))
    }

    fn table(self, Table { columns, head, rows }: &Table) -> String {
        let align = |align: &Option<Align>| match align {
            None | Some(Align::Left) => "left".into(),
            Some(Align::Centre) => "center".into(),
            Some(Align::Right) => "right".into(),
        };
        let row = |cells: &Vec<Cell>| array(cells.iter().map(|cell| self.inlines(cell)));
        let (within, columns) = (string(self.within), array(columns.iter().map(align)));
        format!("figures({within}, {columns}, {}, {})", row(head), array(rows.iter().map(row)))
    }

    fn inlines(self, inlines: &[Inline]) -> String {
        let inline = |(at, inline): (usize, &Inline)| match inline {
            // A stop stays on the line of the card before it.
            Inline::Text(text) if text.starts_with(['.', ',']) && matches!(inlines[..at], [.., Inline::Card(_)]) => {
                string(&format!("\u{2060}{text}"))
            }
            Inline::Text(text) => string(text),
            Inline::Code(code) => format!("code({})", string(code)),
            Inline::Emphasis(text) => format!("emph({})", self.inlines(text)),
            Inline::Strong(text) => format!("run-in({})", self.inlines(text)),
            Inline::Card(card) => picture(card),
            Inline::Link { to: Target::Web(address), text, .. } => {
                format!("link({}, {})", string(address), self.inlines(text))
            }
            Inline::Link { to: Target::Section(anchor), text, .. } => match self.anchors.contains(anchor.as_str()) {
                true if text.is_empty() => format!("page-of({})", string(anchor)),
                true => format!("link(label({}), {})", string(anchor), self.inlines(text)),
                false => self.inlines(text),
            },
            Inline::Wrap => string(" "),
            Inline::Break => "linebreak()".into(),
        };
        joined(inlines.iter().enumerate().map(inline))
    }
}

fn picture(Card { design, .. }: &Card) -> String {
    if let Design::Tile(edges) = design {
        return format!("tile({})", array(edges.iter().map(u8::to_string)));
    }
    let (index, suit) = design.index_and_sign();
    format!("card({}, {})", string(index), string(suit))
}

fn board(grid: &Grid) -> String {
    let rows = grid.rows.iter().map(|row| {
        let places = row.places.iter().map(|place| {
            let content = match &place.content {
                Content::Card(card) => picture(card),
                Content::Empty(name) => format!("vacant({})", string(name)),
            };
            format!("({content}, {})", string(&place.note))
        });
        format!("({}, {})", row.indent, array(places))
    });
    format!("board({}, {})", grid.has_tiles(), array(rows))
}
