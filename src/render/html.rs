//! The writer of HTML: one self-contained page, or the text of an e-book.

use std::collections::{BTreeSet, HashMap};

use serde_json::{Value, json};

use super::Templates;
use crate::Error;
use crate::document::{
    Align, Block, Card, Cell, Content, Design, Document, Grid, Inline, Place, Section, Table, Target,
};

type Written = Result<(), Error>;

impl Templates {
    pub(super) fn page(&self, document: &Document, title: &str, kind: &str) -> Result<String, Error> {
        let mut suits = BTreeSet::new();
        let body = self.fragment(document, &mut suits)?;
        let page = self.verbatim("page.tera", &json!({"title": title, "kind": kind, "body": body, "suits": suits}))?;
        let mut ascii = String::with_capacity(page.len());
        for letter in page.chars() {
            if letter.is_ascii() { ascii.push(letter) } else { ascii += &format!("&#{};", u32::from(letter)) }
        }
        Ok(ascii)
    }

    /// HTML to go inside a page. Notes the suits whose signs that page must hold.
    pub(crate) fn fragment(&self, document: &Document, suits: &mut BTreeSet<String>) -> Result<String, Error> {
        let mut writer = Writer { templates: self, suits, files: None, html: String::new() };
        writer.blocks(&document.blocks).map(|()| writer.html)
    }

    /// The body of one file of an e-book. `files` has the file that each anchor is in.
    pub(super) fn leaf(&self, blocks: &[Block], files: &HashMap<String, String>) -> Result<String, Error> {
        let suits = &mut BTreeSet::new();
        let mut writer = Writer { templates: self, suits, files: Some(files), html: String::new() };
        writer.blocks(blocks).map(|()| writer.html)
    }

    /// The picture of the card that has a caption.
    pub(crate) fn picture(&self, caption: &str, suits: &mut BTreeSet<String>) -> Result<String, Error> {
        Writer { templates: self, suits, files: None, html: String::new() }.picture(&self.legend().card(caption))
    }
}

struct Writer<'w> {
    templates: &'w Templates,
    suits: &'w mut BTreeSet<String>,
    /// In an e-book, the file that each anchor is in.
    files: Option<&'w HashMap<String, String>>,
    html: String,
}

impl Writer<'_> {
    /// An e-book has templates of its own for what is drawn.
    fn draw(&self, template: &str, values: &Value) -> Result<String, Error> {
        self.templates.verbatim(&format!("{}{template}", self.files.map_or("", |_| "epub/")), values)
    }

    /// It is empty if the link leads nowhere in an e-book.
    fn href(&self, to: &Target) -> String {
        match (to, self.files) {
            (Target::Section(anchor), Some(files)) => {
                files.get(anchor).map(|file| format!("{file}#{anchor}")).unwrap_or_default()
            }
            _ => address(to),
        }
    }

    /// Writes a tag at the start of a line.
    fn open(&mut self, tag: &str) {
        if !self.html.is_empty() && !self.html.ends_with('\n') {
            self.html.push('\n');
        }
        self.html += tag;
    }

    fn blocks(&mut self, blocks: &[Block]) -> Written {
        blocks.iter().try_for_each(|block| self.block(block))
    }

    fn blocks_in(&mut self, open: &str, blocks: &[Block], close: &str) -> Written {
        self.open(open);
        self.blocks(blocks).map(|()| self.html += close)
    }

    fn inlines_in(&mut self, open: &str, inlines: &[Inline], close: &str) -> Written {
        self.html += open;
        self.inlines(inlines).map(|()| self.html += close)
    }

    fn block(&mut self, block: &Block) -> Written {
        match block {
            Block::Section(section) => self.section(section)?,
            Block::Paragraph(inlines) => {
                self.open("<p>");
                self.inlines_in("", inlines, "</p>\n")?;
            }
            Block::Line(inlines) => self.inlines(inlines)?,
            Block::List { first, items } => {
                self.open(&match first {
                    None => "<ul>\n".into(),
                    Some(1) => "<ol>\n".into(),
                    Some(first) => format!("<ol start=\"{first}\">\n"),
                });
                items.iter().try_for_each(|item| self.blocks_in("<li>", item, "</li>\n"))?;
                self.html += if first.is_some() { "</ol>\n" } else { "</ul>\n" };
            }
            Block::Quote(blocks) => self.blocks_in("<blockquote>\n", blocks, "</blockquote>\n")?,
            Block::Table(table) => self.table(table)?,
            Block::Grid(grid) => self.grid(grid)?,
            Block::Listing { language, text } => {
                let class =
                    attribute("class", &if language.is_empty() { "".into() } else { format!("language-{language}") });
                self.open(&format!("<pre><code{class}>{}</code></pre>\n", escaped(text)));
            }
            Block::Literal(text) => self.html += &escaped(text),
            Block::Divider => self.open("<hr />\n"),
        }
        Ok(())
    }

    fn section(&mut self, Section { level, anchor, heading, blocks }: &Section) -> Written {
        let id = attribute("id", anchor.as_deref().unwrap_or_default());
        self.inlines_in(&format!("<section class=\"h{level}\"{id}>\n<h{level}>"), heading, &format!("</h{level}>\n"))?;
        self.blocks_in("", blocks, "</section>\n")
    }

    fn table(&mut self, Table { columns, head, rows }: &Table) -> Written {
        self.html += "<table><thead>";
        self.row("th", head, columns)?;
        self.html += "</thead><tbody>\n";
        rows.iter().try_for_each(|row| self.row("td", row, columns).map(|()| self.html += "\n"))?;
        self.html += "</tbody></table>\n";
        Ok(())
    }

    fn row(&mut self, tag: &str, cells: &[Cell], columns: &[Option<Align>]) -> Written {
        self.html += "<tr>";
        for (cell, align) in cells.iter().zip(columns) {
            let style = align.map_or("", |align| match align {
                Align::Left => "text-align: left",
                Align::Centre => "text-align: center",
                Align::Right => "text-align: right",
            });
            self.inlines_in(&format!("<{tag}{}>", attribute("style", style)), cell, &format!("</{tag}>"))?;
        }
        self.html += "</tr>";
        Ok(())
    }

    fn inlines(&mut self, inlines: &[Inline]) -> Written {
        let mut rest = inlines.iter().peekable();
        while let Some(inline) = rest.next() {
            match inline {
                Inline::Text(text) => self.html += &escaped(text),
                Inline::Code(code) => self.html += &format!("<code>{}</code>", escaped(code)),
                Inline::Emphasis(text) => self.inlines_in("<em>", text, "</em>")?,
                Inline::Strong(text) => self.inlines_in("<strong>", text, "</strong>")?,
                Inline::Card(card) => {
                    let picture = self.picture(card)?;
                    // A browser will not keep a stop on the same line as the picture before it, unless asked.
                    match rest.next_if(|next| matches!(next, Inline::Text(text) if text.starts_with(['.', ',']))) {
                        Some(Inline::Text(text)) => {
                            let (stop, after) = text.split_at(1);
                            self.html += &format!("<span class=\"unbroken\">{picture}{stop}</span>{}", escaped(after));
                        }
                        _ => self.html += &picture,
                    }
                }
                Inline::Link { to, title, text } => {
                    let open = format!("<a{}{}>", attribute("href", &self.href(to)), attribute("title", title));
                    self.inlines_in(&open, text, "</a>")?;
                }
                Inline::Wrap => self.html += "\n",
                Inline::Break => self.html += "<br />\n",
            }
        }
        Ok(())
    }

    fn grid(&mut self, grid: &Grid) -> Written {
        let mut rows = Vec::new();
        for row in &grid.rows {
            let places: Vec<Value> = row.places.iter().map(|place| self.place(place)).collect::<Result<_, _>>()?;
            rows.push(json!({"indent": row.indent, "places": places}));
        }
        self.html += &self.draw("board.tera", &json!({"tiles": grid.has_tiles(), "rows": rows}))?;
        Ok(())
    }

    fn place(&mut self, place: &Place) -> Result<Value, Error> {
        let mut values = json!({"caption": place.caption(), "note": place.note, "empty": true});
        if let Content::Card(card) = &place.content {
            (values["empty"], values["picture"]) = (false.into(), self.picture(card)?.into());
        }
        Ok(values)
    }

    fn picture(&mut self, Card { caption, design }: &Card) -> Result<String, Error> {
        let (index, suit) = design.index_and_sign();
        let edges = if let Design::Tile(edges) = design { Some(edges.map(|number| number.to_string())) } else { None };
        self.suits.insert(suit.to_owned());
        let card = json!({"index": index, "suit": suit, "caption": caption, "edges": edges});
        self.draw("card.tera", &card).map(|html| html.trim().to_owned())
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// An attribute with the space before it, or nothing if it has no value.
fn attribute(name: &str, value: &str) -> String {
    let value = escaped(value).replace('"', "&quot;").replace('\'', "&#39;");
    if value.is_empty() { value } else { format!(" {name}=\"{value}\"") }
}

fn address(target: &Target) -> String {
    let encoded = |byte: u8| match byte {
        b'!'..=b'~' if !b"\"<>[\\]`{|}".contains(&byte) => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    match target {
        Target::Section(anchor) => format!("#{anchor}"),
        Target::Web(address) => address.bytes().map(encoded).collect(),
    }
}
