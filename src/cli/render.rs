//! `hyloe render`

use std::path::PathBuf;

use clap::Args;
use hyloe::{Book, Error, Format};

use super::input;
use super::output::{Output, remark};

#[derive(Args)]
pub(super) struct Render {
    /// A book saved by `generate --format json`
    book: PathBuf,
    #[command(flatten)]
    output: Output,
}

impl Render {
    pub(super) fn run(self) -> Result<(), Error> {
        let book = input::load(&self.book, input::LARGEST_BOOK, Book::from_json)?;
        self.output.open()?.finish(&book.render(self.output.format(Format::Html))?)?;
        remark(&format!("seed {}; words {}; games {}", book.seed(), book.words()?, book.games()?.len()));
        Ok(())
    }
}
