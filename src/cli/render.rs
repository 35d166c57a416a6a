//! `hyloe render`

use std::path::PathBuf;

use clap::Args;
use hyloe::{Error, Format};

use super::encoding::Decoder;
use super::flags::{Filters, OwnTemplates};
use super::input;
use super::output::{Output, remark};

#[derive(Args)]
#[command(
    after_help = "Examples:\n  hyloe render book.json -o book.md\n  hyloe render book.json --players 2 --easy -o two.html\n  hyloe render book.json --paper 6x9 -o book.pdf"
)]
pub(super) struct Render {
    /// A book saved by `generate --format json`
    book: PathBuf,
    #[command(flatten)]
    filters: Filters,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    templates: OwnTemplates,
    #[command(flatten)]
    decoder: Decoder,
}

impl Render {
    pub(super) fn run(self) -> Result<(), Error> {
        let (form, filter, sources) =
            (self.output.form(Format::Html)?, self.filters.filter(), self.templates.sources());
        let sources = if filter.is_open() { sources.book(&self.book) } else { sources.part_of_book(&self.book) };
        let sink = self.output.open(form, &sources)?;
        let book = input::book(&self.book, self.decoder)?.booklet(&filter)?;
        let templates = self.templates.load(self.decoder)?;
        sink.finish(form.book(&book, &templates)?)?;
        remark(&format!("seed {}; words {}; games {}", book.seed(), book.words_with(&templates)?, book.games().len()));
        Ok(())
    }
}
