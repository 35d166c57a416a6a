//! The writer of EPUB 3: a file for each chapter and entry, written as HTML is, and what binds them together.

use std::collections::HashMap;
use std::io::{Cursor, Write};

use serde::Serialize;
use serde_json::json;
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::{Templates, Work};
use crate::Error;
use crate::cards::fingerprint;
use crate::document::{Block, Document, text_of};

/// So many letters of the title fit across the cover, in so many lines.
const COVER_WIDTH: usize = 16;
const COVER_LINES: usize = 6;

/// One file of the text.
#[derive(Serialize)]
struct Leaf {
    file: String,
    heading: String,
    /// The places of the leaves that stand under it in the contents.
    under: Vec<usize>,
    is_top: bool,
    #[serde(skip)]
    blocks: Vec<Block>,
    body: String,
}

impl Leaf {
    fn new(place: usize, heading: Option<String>, title: &str, blocks: Vec<Block>) -> Self {
        let heading = heading.filter(|it| !it.trim().is_empty()).unwrap_or_else(|| title.into());
        Self { file: format!("text-{place}.xhtml"), heading, under: Vec::new(), is_top: true, blocks, body: "".into() }
    }
}

/// Gives each section a leaf, and then each of the sections directly under it.
fn leaves(document: Document, title: &str) -> Vec<Leaf> {
    let mut leaves = Vec::new();
    let [front, chapters] = part(document.blocks);
    if !front.is_empty() || chapters.is_empty() {
        leaves.push(Leaf::new(0, None, title, front));
    }
    for mut chapter in chapters {
        let (top, mut entries) = (leaves.len(), Vec::new());
        if let Block::Section(section) = &mut chapter {
            [section.blocks, entries] = part(std::mem::take(&mut section.blocks));
        }
        for block in [chapter].into_iter().chain(entries) {
            let heading = if let Block::Section(section) = &block { Some(text_of(&section.heading)) } else { None };
            leaves.push(Leaf { is_top: leaves.len() == top, ..Leaf::new(leaves.len(), heading, title, vec![block]) });
        }
        leaves[top].under = Vec::from_iter(top + 1..leaves.len());
    }
    leaves
}

/// The blocks before the first section, and the sections.
fn part(mut blocks: Vec<Block>) -> [Vec<Block>; 2] {
    let first = blocks.iter().position(|block| matches!(block, Block::Section(_)));
    let sections = blocks.split_off(first.unwrap_or(blocks.len()));
    [blocks, sections]
}

impl Templates {
    pub(super) fn epub(&self, document: Document, title: &str, work: Work) -> Result<Vec<u8>, Error> {
        let (mut leaves, mut files) = (leaves(document, title), HashMap::new());
        for leaf in &leaves {
            files.extend(Block::anchors(&leaf.blocks).into_iter().map(|anchor| (anchor.to_owned(), leaf.file.clone())));
        }
        for leaf in &mut leaves {
            leaf.body = self.leaf(&leaf.blocks, &files)?;
        }
        let text = String::from_iter(leaves.iter().map(|leaf| leaf.body.as_str()));
        let lettered = title.replace('\'', "\u{2019}");
        let mut cover = textwrap::wrap(&lettered, COVER_WIDTH);
        cover.truncate(COVER_LINES);
        let whole = json!({
            "title": title, "cover": cover, "leaves": leaves, "identifier": format!("{:016x}", fingerprint(&text)),
        });
        let mut parts = vec![("mimetype".to_owned(), "application/epub+zip".to_owned())];
        for path in ["META-INF/container.xml", "package.opf", "nav.xhtml", "cover.svg", "cover.xhtml", "style.css"] {
            let name = path.trim_start_matches("META-INF/");
            parts.push((path.into(), self.verbatim(&format!("epub/{name}.tera"), &whole)?));
        }
        for leaf in &leaves {
            let values = json!({"heading": leaf.heading, "body": leaf.body, "is_book": work == Work::Book});
            parts.push((leaf.file.clone(), self.verbatim("epub/text.xhtml.tera", &values)?));
        }
        zipped(&parts).map_err(|error| Error::failed(format!("cannot put the e-book together: {error}")))
    }
}

/// Every file has the same date, so that the same book is the same bytes.
fn zipped(parts: &[(String, String)]) -> ZipResult<Vec<u8>> {
    let is_barred_in_xml = |letter: char| letter.is_control() && letter != '\n' || "\u{fffe}\u{ffff}".contains(letter);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in parts {
        zip.start_file(path, SimpleFileOptions::default().last_modified_time(zip::DateTime::default()))?;
        zip.write_all(text.replace(is_barred_in_xml, "").as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
