//! Running Typst on one source, with the embedded fonts and no sight of the disk or the clock.

use std::collections::BTreeSet;

use typst::diag::{FileError, FileResult, SourceDiagnostic};
use typst::foundations::{Bytes, Datetime};
use typst::layout::{Frame, FrameItem, PagedDocument};
use typst::syntax::{FileId, Source};
use typst::text::{Font, FontBook};
use typst::utils::LazyHash;
use typst::{Library, LibraryExt, World};
use typst_pdf::PdfOptions;

use crate::Error;

struct Sealed {
    library: LazyHash<Library>,
    book: LazyHash<FontBook>,
    fonts: Vec<Font>,
    source: Source,
}

impl World for Sealed {
    fn library(&self) -> &LazyHash<Library> {
        &self.library
    }

    fn book(&self) -> &LazyHash<FontBook> {
        &self.book
    }

    fn main(&self) -> FileId {
        self.source.id()
    }

    fn source(&self, id: FileId) -> FileResult<Source> {
        if id == self.main() { Ok(self.source.clone()) } else { Err(FileError::AccessDenied) }
    }

    fn file(&self, _: FileId) -> FileResult<Bytes> {
        Err(FileError::AccessDenied)
    }

    fn font(&self, index: usize) -> Option<Font> {
        self.fonts.get(index).cloned()
    }

    fn today(&self, _: Option<i64>) -> Option<Datetime> {
        None
    }
}

pub(super) fn typeset(source: String) -> Result<Vec<u8>, Error> {
    let fonts = Vec::from_iter(typst_assets::fonts().flat_map(|data| Font::iter(Bytes::new(data))));
    let (library, book) = (LazyHash::new(Library::default()), LazyHash::new(FontBook::from_fonts(&fonts)));
    let world = Sealed { library, book, fonts, source: Source::detached(source) };
    let document: PagedDocument = typst::compile(&world).output.map_err(|faults| failed(&faults))?;
    let mut missing = BTreeSet::new();
    document.pages.iter().for_each(|page| note_missing(&page.frame, &mut missing));
    if !missing.is_empty() {
        let letters = Vec::from_iter(missing.into_iter().take(12)).join(" ");
        return Err(Error::input(format!(
            "the fonts of a PDF have nothing for {letters}: use Latin, Greek or Cyrillic letters, or write html or epub"
        )));
    }
    typst_pdf::pdf(&document, &PdfOptions::default()).map_err(|faults| failed(&faults))
}

fn failed(faults: &[SourceDiagnostic]) -> Error {
    let faults = Vec::from_iter(faults.iter().map(|fault| fault.message.as_str()));
    Error::failed(format!("cannot set the PDF: {}", faults.join("; ")))
}

/// Notes the letters that would be printed as empty boxes.
fn note_missing<'f>(frame: &'f Frame, missing: &mut BTreeSet<&'f str>) {
    for (_, item) in frame.items() {
        match item {
            FrameItem::Group(group) => note_missing(&group.frame, missing),
            FrameItem::Text(run) => {
                missing.extend(run.glyphs.iter().filter(|glyph| glyph.id == 0).map(|glyph| &run.text[glyph.range()]));
            }
            _ => {}
        }
    }
}
