//! Markdown to the tree. The only HTML let through is `<kbd>`, which holds a pictured card; any other is text.

use std::collections::BTreeSet;
use std::iter::{Peekable, from_fn};

use pulldown_cmark::{Alignment, CodeBlockKind, Event, Tag};

use super::anchor::anchor;
use super::events::tamed;
use super::{Align, Block, Cell, Document, Grid, Inline, Legend, Section, Table, Target};

impl Document {
    /// Any text is some document.
    pub(crate) fn parse(markdown: &str, legend: &Legend<'_>) -> Self {
        let mut source = Source { events: tamed(markdown).into_iter().peekable(), legend, anchors: BTreeSet::new() };
        Self { blocks: source.blocks(0) }
    }
}

struct Source<'s> {
    events: Peekable<std::vec::IntoIter<Event<'s>>>,
    legend: &'s Legend<'s>,
    /// Those that sections have so far.
    anchors: BTreeSet<String>,
}

impl Source<'_> {
    /// Reads what a tag holds, and then passes its end.
    fn inside<T>(&mut self, read: fn(&mut Self) -> T) -> T {
        let held = read(self);
        self.events.next();
        held
    }

    /// Reads the items of a list, the rows of a table or the cells of a row.
    fn each<T>(&mut self, read: fn(&mut Self) -> T) -> Vec<T> {
        from_fn(|| self.events.next_if(|event| matches!(event, Event::Start(_))).map(|_| self.inside(read))).collect()
    }

    /// The blocks under a heading of some level, or of 0 for none. The title page ends at the first chapter.
    fn blocks(&mut self, under: u8) -> Vec<Block> {
        let mut blocks = Vec::new();
        loop {
            match self.events.peek() {
                None | Some(Event::End(_)) => return blocks,
                Some(Event::Start(Tag::Heading { level, .. })) if under == 1 || *level as u8 <= under => return blocks,
                Some(event) if is_inline(event) => blocks.push(Block::Line(self.inlines())),
                Some(_) => blocks.push(self.block()),
            }
        }
    }

    fn block(&mut self) -> Block {
        let Some(Event::Start(tag)) = self.events.next() else { return Block::Divider };
        match tag {
            Tag::Heading { level, .. } => Block::Section(self.section(level as u8)),
            Tag::Paragraph => Block::Paragraph(self.inside(Self::inlines)),
            Tag::List(first) => Block::List { first, items: self.inside(|list| list.each(|item| item.blocks(0))) },
            Tag::Table(columns) => Block::Table(self.table(&columns)),
            Tag::CodeBlock(CodeBlockKind::Fenced(kind)) if &*kind == "board" => {
                Block::Grid(Grid::parse(&self.inside(Self::text), self.legend))
            }
            Tag::CodeBlock(kind) => {
                let language = if let CodeBlockKind::Fenced(kind) = &kind { kind.split(' ').next() } else { None };
                Block::Listing { language: language.unwrap_or_default().to_owned(), text: self.inside(Self::text) }
            }
            Tag::HtmlBlock => Block::Literal(self.inside(Self::text)),
            _ => Block::Quote(self.inside(|quote| quote.blocks(0))),
        }
    }

    fn section(&mut self, level: u8) -> Section {
        let heading = self.inside(Self::inlines);
        let anchor = Some(anchor(&text_of(&heading))).filter(|it| !it.is_empty() && self.anchors.insert(it.clone()));
        Section { level, anchor, heading, blocks: self.blocks(level) }
    }

    fn table(&mut self, columns: &[Alignment]) -> Table {
        let align = |column: &Alignment| match column {
            Alignment::None => None,
            Alignment::Left => Some(Align::Left),
            Alignment::Center => Some(Align::Centre),
            Alignment::Right => Some(Align::Right),
        };
        let rows: Vec<Vec<Cell>> = self.inside(|table| table.each(|row| row.each(Self::inlines)));
        let mut rows = rows.into_iter();
        Table {
            columns: columns.iter().map(align).collect(),
            head: rows.next().unwrap_or_default(),
            rows: rows.collect(),
        }
    }

    fn inlines(&mut self) -> Vec<Inline> {
        let mut inlines = Vec::new();
        while let Some(event) = self.events.next_if(is_inline) {
            match (self.inline(event), inlines.last_mut()) {
                (Inline::Text(more), Some(Inline::Text(text))) => text.push_str(&more),
                (inline, _) => inlines.push(inline),
            }
        }
        inlines
    }

    fn inline(&mut self, event: Event<'_>) -> Inline {
        match event {
            Event::InlineHtml(tag) if &*tag == "<kbd>" => {
                let caption = self.text();
                self.events.next_if(|event| matches!(event, Event::InlineHtml(tag) if &**tag == "</kbd>"));
                Inline::Card(self.legend.card(&caption))
            }
            Event::Text(text) | Event::InlineHtml(text) => Inline::Text(text.into_string()),
            Event::Code(code) => Inline::Code(code.into_string()),
            Event::Start(Tag::Emphasis) => Inline::Emphasis(self.inside(Self::inlines)),
            Event::Start(Tag::Strong) => Inline::Strong(self.inside(Self::inlines)),
            Event::Start(Tag::Link { dest_url: to, title, .. }) => Inline::Link {
                to: if to.starts_with('#') { Target::Section(anchor(&to)) } else { Target::Web(to.into_string()) },
                title: title.into_string(),
                text: self.inside(Self::inlines),
            },
            Event::HardBreak => Inline::Break,
            _ => Inline::Wrap,
        }
    }

    fn text(&mut self) -> String {
        let mut text = String::new();
        while let Some(Event::Text(more) | Event::Html(more)) = self.events.peek() {
            text.push_str(more);
            self.events.next();
        }
        text
    }
}

fn is_inline(event: &Event<'_>) -> bool {
    match event {
        Event::Start(tag) => matches!(tag, Tag::Emphasis | Tag::Strong | Tag::Link { .. }),
        Event::End(_) | Event::Rule => false,
        _ => true,
    }
}

/// The words of a heading, of which its anchor is made.
pub(crate) fn text_of(inlines: &[Inline]) -> String {
    let text = |inline: &Inline| match inline {
        Inline::Text(text) => text.clone(),
        Inline::Emphasis(text) | Inline::Strong(text) | Inline::Link { text, .. } => text_of(text),
        Inline::Code(_) | Inline::Card(_) | Inline::Wrap | Inline::Break => String::new(),
    };
    inlines.iter().map(text).collect()
}
