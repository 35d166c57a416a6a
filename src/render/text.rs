//! The writer of plain text, for a terminal.

use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

use super::Templates;
use super::markdown::close_up;
use crate::document::{Block, Cell, Document, Grid, Inline, Place, Row, Section, Table};

const WIDTH: usize = 78;
/// The columns that a tile takes.
const TILE_WIDTH: usize = 12;
/// A space at which no line is broken.
const TIE: &str = "\u{a0}";

/// A sentence or two, unwrapped.
pub(crate) fn plain_line(markdown: &str) -> String {
    plain(markdown).split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(crate) fn plain(markdown: &str) -> String {
    write(&Templates::built_in().document(markdown))
}

pub(super) fn write(document: &Document) -> String {
    close_up(&blocks(&document.blocks, ""))
}

/// Any bullet goes before the first block.
fn blocks(blocks: &[Block], mut bullet: &str) -> String {
    blocks.iter().map(|it| block(it, std::mem::take(&mut bullet))).collect()
}

fn block(block: &Block, bullet: &str) -> String {
    match block {
        Block::Section(Section { level, heading, blocks: under, .. }) => {
            let heading = inlines(heading);
            let rule = if *level <= 2 { "=" } else { "-" }.repeat(display_width(&heading).min(WIDTH));
            format!("\n{}{rule}\n\n{}", wrap(&heading, ""), blocks(under, bullet))
        }
        Block::Paragraph(text) => wrap(&inlines(text), bullet) + "\n",
        Block::Line(text) => wrap(&inlines(text), bullet),
        Block::List { items, .. } => items.iter().map(|item| blocks(item, "  - ")).collect::<String>() + "\n",
        Block::Quote(quoted) => blocks(quoted, bullet),
        Block::Table(it) => table(it) + "\n",
        Block::Grid(it) => grid(it) + "\n",
        Block::Listing { text, .. } | Block::Literal(text) => {
            wrap(&text.lines().map(quiet).collect::<Vec<_>>().join("\n"), bullet) + "\n"
        }
        Block::Divider => String::new(),
    }
}

fn inlines(text: &[Inline]) -> String {
    let inline = |inline: &Inline| match inline {
        Inline::Text(text) | Inline::Code(text) => quiet(text),
        Inline::Emphasis(text) | Inline::Strong(text) | Inline::Link { text, .. } => inlines(text),
        Inline::Card(card) => format!("[{}]", quiet(&card.caption).replace(' ', TIE)),
        Inline::Wrap => " ".into(),
        Inline::Break => "\n".into(),
    };
    text.iter().map(inline).collect()
}

/// Text with nothing in it that a terminal would obey.
fn quiet(text: &str) -> String {
    text.replace(char::is_control, "")
}

fn wrap(text: &str, bullet: &str) -> String {
    let indent = " ".repeat(bullet.len());
    let options = Options::new(WIDTH).initial_indent(bullet).subsequent_indent(&indent).break_words(false);
    textwrap::fill(text, options.word_splitter(WordSplitter::NoHyphenation)).replace(TIE, " ") + "\n"
}

fn table(Table { columns, head, rows }: &Table) -> String {
    let cells = |row: &Vec<Cell>| row.iter().map(|cell| inlines(cell)).collect();
    let rows: Vec<Vec<String>> = [head].into_iter().chain(rows).map(cells).collect();
    let width = |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| display_width(cell)).max();
    let widths: Vec<usize> = (0..columns.len()).filter_map(width).collect();
    let cell = |(cell, width): (&String, &usize)| format!("  {cell}{}", " ".repeat(width - display_width(cell)));
    rows.iter().map(|row| row.iter().zip(&widths).map(cell).collect::<String>() + "\n").collect()
}

fn grid(grid: &Grid) -> String {
    grid.rows.iter().map(if grid.has_tiles() { row_of_tiles } else { row_of_cards }).collect()
}

fn row_of_cards(row: &Row) -> String {
    let (mut line, mut column) = ("  ".to_owned(), 0);
    for place in &row.places {
        let text = " ".repeat(place.column.saturating_sub(column)) + &Place::written(place.caption(), &place.note);
        column += display_width(&text);
        line += &text;
    }
    line + "\n"
}

/// Three lines, with each of a tile's numbers on its own side.
fn row_of_tiles(row: &Row) -> String {
    // The first column is not blank, so that an empty line of the drawing is not taken for a gap between paragraphs.
    let mut lines = [(); 3].map(|()| format!(":{}", " ".repeat(row.indent * TILE_WIDTH / 2)));
    for place in &row.places {
        let parts = match place.edges() {
            Some(it) => [
                format!("/{}   {}\\", it[5], it[0]),
                format!("|{}{:^5}{}|", it[4], place.note, it[1]),
                format!("\\{}___{}/", it[3], it[2]),
            ],
            None => [String::new(), place.caption().to_owned(), String::new()],
        };
        lines.iter_mut().zip(parts).for_each(|(line, part)| *line += &format!("{part:^TILE_WIDTH$}"));
    }
    lines.join("\n") + "\n"
}
