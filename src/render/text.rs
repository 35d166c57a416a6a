//! Markdown to plain text for a terminal.

use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};
use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

use super::markdown::{Piece, close_up, pieces};

const WIDTH: usize = 78;

/// A sentence or two, unwrapped.
pub(crate) fn plain_line(markdown: &str) -> String {
    plain(markdown).split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(crate) fn plain(markdown: &str) -> String {
    let (mut text, mut block, mut rows) = (String::new(), String::new(), Vec::<Vec<String>>::new());
    let mut bullet = "";
    for piece in pieces(markdown) {
        let event = match piece {
            Piece::Card(card) => Event::Text(format!("[{}]", card.replace(' ', "\u{a0}")).into()),
            Piece::Board(block) => {
                text += &(super::board::plain(&block) + "\n");
                continue;
            }
            Piece::Event(event) => event,
        };
        match event {
            Event::Text(words) | Event::Code(words) => {
                block.extend(words.chars().filter(|letter| !letter.is_control()))
            }
            Event::SoftBreak => block.push(' '),
            Event::HardBreak => block.push('\n'),
            Event::Start(Tag::Item) => bullet = "  - ",
            Event::Start(Tag::TableHead | Tag::TableRow) => rows.push(Vec::new()),
            Event::End(TagEnd::TableCell) => {
                if let Some(row) = rows.last_mut() {
                    row.push(std::mem::take(&mut block));
                }
            }
            Event::End(TagEnd::Table) => text += &table(&std::mem::take(&mut rows)),
            Event::End(TagEnd::Heading(level)) => {
                let rule = if level <= HeadingLevel::H2 { "=" } else { "-" }.repeat(display_width(&block).min(WIDTH));
                text += &format!("\n{}{rule}\n\n", wrap(&std::mem::take(&mut block), ""));
            }
            Event::End(TagEnd::Item) if !block.is_empty() => {
                text += &wrap(&std::mem::take(&mut block), std::mem::take(&mut bullet))
            }
            Event::End(TagEnd::Paragraph | TagEnd::CodeBlock | TagEnd::HtmlBlock | TagEnd::List(_)) => {
                text += &(wrap(&std::mem::take(&mut block), std::mem::take(&mut bullet)) + "\n");
            }
            _ => {}
        }
    }
    close_up(&text)
}

fn wrap(block: &str, bullet: &str) -> String {
    let indent = " ".repeat(bullet.len());
    let options = Options::new(WIDTH).initial_indent(bullet).subsequent_indent(&indent).break_words(false);
    textwrap::fill(block, options.word_splitter(WordSplitter::NoHyphenation)).replace('\u{a0}', " ") + "\n"
}

fn table(rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| display_width(cell)).max().unwrap_or(0)
    };
    let widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len)).map(width).collect();
    let line = |row: &Vec<String>| -> String {
        row.iter()
            .zip(&widths)
            .map(|(cell, width)| format!("  {cell}{}", " ".repeat(width - display_width(cell))))
            .collect()
    };
    rows.iter().map(|row| line(row) + "\n").collect::<String>() + "\n"
}
