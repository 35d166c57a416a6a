//! `hyloe list`

use std::path::PathBuf;

use clap::Args;
use hyloe::Error;

use super::encoding::Decoder;
use super::flags::Filters;
use super::input;
use super::output::remark;
use super::sink::Sink;
use super::sources::Sources;

#[derive(Args)]
#[command(after_help = "Examples:\n  hyloe list book.json --players 2 --easy\n  hyloe list book.json | grep -i widow")]
pub(super) struct List {
    /// A book saved by `generate --format json`
    book: PathBuf,
    #[command(flatten)]
    filters: Filters,
    /// Print the list as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    decoder: Decoder,
}

impl List {
    pub(super) fn run(self) -> Result<(), Error> {
        Sources::default().book(&self.book).spare_from_stdout()?;
        let (book, filter) = (input::book(&self.book, self.decoder)?, self.filters.filter());
        let games = book.list(&filter);
        Sink::stdout().finish(match self.json {
            true => format!("{:#}\n", serde_json::json!(games)),
            false => games.iter().map(|game| format!("{game}\n")).collect(),
        })?;
        let why_none = games.is_empty().then(|| book.booklet(&filter).err()).flatten();
        let summary = || format!("seed {}; games {} of {}", book.seed(), games.len(), book.games().len());
        remark(&why_none.map_or_else(summary, |why| why.to_string()));
        Ok(())
    }
}
