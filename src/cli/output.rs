//! The flags that say where the product goes and in what form, and remarks beside it.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use hyloe::{Edition, Error, Format, Paper};
use indicatif::ProgressBar;

use super::form::Form;
use super::sink::Sink;
use super::sources::Sources;

#[derive(Args)]
pub(super) struct Output {
    /// html, markdown, text, json, epub or pdf [default: by the extension of --output]
    #[arg(long, value_name = "FORMAT")]
    format: Option<Form>,
    /// The size of a PDF's pages: a4, a5, letter or 6x9 [default: a4 for a game's sheet, or else a5]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Paper>,
    /// Write to this file, which is replaced only when the new one is complete
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Output {
    fn extension(&self) -> Option<String> {
        Some(self.output.as_ref()?.extension()?.to_string_lossy().to_lowercase())
    }

    /// The form that is asked for, if this build can write it.
    pub(super) fn form(&self, default: Format) -> Result<Form, Error> {
        match self.format.or_else(|| self.extension()?.parse().ok()).unwrap_or(Form::Text(default)) {
            Form::Bytes(Edition::Pdf(_)) => {
                let edition = Edition::Pdf(self.paper);
                edition.check().map(|()| Form::Bytes(edition))
            }
            _ if self.paper.is_some() => Err(Error::input("--paper is for a PDF: add --format pdf, or -o FILE.pdf")),
            form => Ok(form),
        }
    }

    /// Opens the destination now, so that a bad one is reported before any work is done.
    pub(super) fn open(&self, form: Form, sources: &Sources) -> Result<Sink, Error> {
        let (name, format) = (form.name(), if let Form::Text(format) = form { Some(format) } else { None });
        let Some(path) = self.output.as_deref().filter(|&path| path != Path::new("-")) else {
            if format.is_none() && io::stdout().is_terminal() {
                return Err(Error::input(format!("{name} cannot be read in a terminal: add -o FILE.{name}")));
            }
            return sources.spare_from_stdout().map(|()| Sink::stdout());
        };
        let sink = Sink::file(path, format, sources)?;
        let Some(extension) = self.extension() else { return Ok(sink) };
        let why = match extension.parse::<Form>() {
            Err(_) => format!("since .{extension} is not one of the formats: .html, .md, .txt, .json, .epub and .pdf"),
            Ok(named @ Form::Bytes(_)) if named.name() != name => "as --format asks".into(),
            Ok(_) => return Ok(sink),
        };
        remark(&format!("warning: {} will hold {name}, {why}", path.display()));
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
