//! `hyloe render`

use std::path::PathBuf;

use clap::Args;
use hyloe::{Book, Error, Format};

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
}

impl Render {
    pub(super) fn run(self) -> Result<(), Error> {
        let book = input::load(&self.book, input::LARGEST_BOOK, Book::from_json)?;
        let templates = self.templates.load()?;
        self.output.open()?.finish(&book.render_with(self.output.format(Format::Html), &templates)?)?;
        remark(&format!("seed {}; words {}; games {}", book.seed(), book.words_with(&templates)?, book.games().len()));
        Ok(())
    }
}
