//! The flags that say where the product goes and in what form, and remarks beside it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use hyloe::{Error, Format};
use indicatif::ProgressBar;

use super::sink::Sink;
use super::sources::Sources;

#[derive(Args)]
pub(super) struct Output {
    /// html, markdown, text or json [default: by the extension of --output]
    #[arg(long, value_name = "FORMAT")]
    format: Option<Format>,
    /// Write to this file, which is replaced only when the new one is complete
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Output {
    fn extension(&self) -> Option<String> {
        Some(self.output.as_ref()?.extension()?.to_string_lossy().to_lowercase())
    }

    pub(super) fn format(&self, default: Format) -> Format {
        self.format.or_else(|| self.extension()?.parse().ok()).unwrap_or(default)
    }

    /// Opens the destination now, so that a bad one is reported before any work is done.
    pub(super) fn open(&self, format: Format, sources: &Sources) -> Result<Sink, Error> {
        let Some(path) = self.output.as_deref().filter(|&path| path != Path::new("-")) else {
            return sources.spare_from_stdout().map(|()| Sink::stdout());
        };
        let foreign = self.extension().filter(|extension| extension.parse::<Format>().is_err());
        if foreign.as_deref() == Some("pdf") {
            return Err(Error::input("for a PDF, write an .html file and print that from a browser"));
        }
        let sink = Sink::file(path, Some(format), sources)?;
        if let Some(extension) = foreign {
            remark(&format!(
                "warning: {} will hold {}, since .{extension} is not one of the formats: .html, .md, .txt and .json",
                path.display(),
                format!("{format:?}").to_lowercase()
            ));
        }
        Ok(sink)
    }
}

/// A line for standard error, with nothing in it that could drive a terminal. If that is closed, nobody is listening.
pub(crate) fn remark(line: &str) {
    _ = writeln!(io::stderr(), "{}", line.replace(|letter: char| letter.is_control() && letter != '\n', "?"));
}

/// Says that a game which has been asked for by name is one that the playtest would reject.
pub(super) fn warn_of(faults: &[String]) {
    faults.iter().for_each(|fault| remark(&format!("warning: the playtest would reject this game: {fault}")));
}

/// A sign of work, which goes when it is dropped. It draws nothing unless standard error is a terminal.
pub(super) fn spinner(message: &'static str) -> ProgressBar {
    let spinner = ProgressBar::new_spinner().with_message(message);
    spinner.enable_steady_tick(Duration::from_millis(120));
    spinner
}
