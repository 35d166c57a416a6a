//! Counting a document's words.

use super::{Block, Document, Inline, Table};

impl Document {
    /// The words with a letter in them, leaving out codes and pictured cards.
    pub(crate) fn words(&self) -> usize {
        in_blocks(&self.blocks)
    }
}

fn in_blocks(blocks: &[Block]) -> usize {
    let count = |block: &Block| match block {
        Block::Section(section) => in_inlines(&section.heading) + in_blocks(&section.blocks),
        Block::Paragraph(inlines) | Block::Line(inlines) => in_inlines(inlines),
        Block::List { items, .. } => items.iter().map(|item| in_blocks(item)).sum(),
        Block::Quote(blocks) => in_blocks(blocks),
        Block::Table(Table { head, rows, .. }) => rows.iter().flatten().chain(head).map(|cell| in_inlines(cell)).sum(),
        Block::Listing { text, .. } | Block::Literal(text) => in_text(text),
        Block::Grid(_) | Block::Divider => 0,
    };
    blocks.iter().map(count).sum()
}

fn in_inlines(inlines: &[Inline]) -> usize {
    let mut prose = String::new();
    spell_out(inlines, &mut prose);
    in_text(&prose)
}

/// Markup inside a word does not break it.
fn spell_out(inlines: &[Inline], prose: &mut String) {
    for inline in inlines {
        match inline {
            Inline::Text(text) => prose.push_str(text),
            Inline::Emphasis(text) | Inline::Strong(text) | Inline::Link { text, .. } => spell_out(text, prose),
            Inline::Code(_) | Inline::Card(_) | Inline::Wrap | Inline::Break => prose.push(' '),
        }
    }
}

fn in_text(text: &str) -> usize {
    text.split_whitespace().filter(|word| word.contains(char::is_alphabetic)).count()
}
