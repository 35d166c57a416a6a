//! `hyloe render`

use std::path::PathBuf;

use clap::Args;
use hyloe::{Error, Format};

use super::encoding::Decoder;
use super::flags::OwnTemplates;
use super::input;
use super::output::{Output, remark};

#[derive(Args)]
#[command(after_help = "Example:\n  hyloe render book.json -o book.md")]
pub(super) struct Render {
    /// A book saved by `generate --format json`
    book: PathBuf,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    templates: OwnTemplates,
    #[command(flatten)]
    decoder: Decoder,
}

impl Render {
    pub(super) fn run(self) -> Result<(), Error> {
        let format = self.output.format(Format::Html);
        let sink = self.output.open(format, &self.templates.sources().book(&self.book))?;
        let book = input::book(&self.book, self.decoder)?;
        let templates = self.templates.load(self.decoder)?;
        sink.finish(&book.render_with(format, &templates)?)?;
        remark(&format!("seed {}; words {}; games {}", book.seed(), book.words_with(&templates)?, book.games().len()));
        Ok(())
    }
}
