//! Writing the product, so that a failure loses nothing.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use hyloe::{Error, Format};
use tempfile::NamedTempFile;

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
    pub(super) fn format(&self, default: Format) -> Format {
        let by_extension = || self.output.as_ref()?.extension()?.to_str()?.parse().ok();
        self.format.or_else(by_extension).unwrap_or(default)
    }

    /// Opens the destination now, so that a bad one is reported before any work is done.
    pub(super) fn open(&self) -> Result<Sink, Error> {
        match self.output.as_deref().filter(|&path| path != Path::new("-")) {
            Some(path) if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf")) => {
                Err(Error::input("for a PDF, write an .html file and print that from a browser"))
            }
            Some(path) => Sink::file(path),
            None => Ok(Sink::stdout()),
        }
    }
}

pub(super) struct Sink {
    writer: BufWriter<Box<dyn Write>>,
    name: String,
    /// A file being written beside the one that it will replace.
    draft: Option<(tempfile::TempPath, PathBuf)>,
}

impl Sink {
    pub(super) fn stdout() -> Self {
        Self { writer: BufWriter::new(Box::new(io::stdout())), name: "the output".into(), draft: None }
    }

    pub(super) fn file(path: &Path) -> Result<Self, Error> {
        let name = path.display().to_string();
        let open = || -> io::Result<(File, _)> {
            let existing = fs::metadata(path).ok();
            if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
                return Ok((File::options().write(true).open(path)?, None));
            }
            let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
            let folder = target.parent().unwrap_or(Path::new("."));
            let draft: NamedTempFile =
                tempfile::Builder::new().prefix(".hyloe-").make_in(folder, |path| File::create_new(path))?;
            existing.map_or(Ok(()), |existing| draft.as_file().set_permissions(existing.permissions()))?;
            let (file, draft) = draft.into_parts();
            Ok((file, Some((draft, target))))
        };
        // The error's own message may name the draft, which would mean nothing to the user.
        let (file, draft) = open().map_err(|error| match error.kind() {
            ErrorKind::NotFound => Error::input(format!("cannot write {name}: there is no such folder")),
            kind => Error::input(format!("cannot write {name}: {kind}")),
        })?;
        Ok(Self { writer: BufWriter::new(Box::new(file)), name, draft })
    }

    pub(super) fn writer(&mut self) -> &mut dyn Write {
        &mut self.writer
    }

    /// Writes the last of the text and puts the file in place. A reader that has gone away is no error.
    pub(super) fn finish(mut self, text: &str) -> Result<(), Error> {
        let written = self.writer.write_all(text.as_bytes()).and_then(|()| self.writer.flush());
        drop(self.writer);
        match written.and_then(|()| self.draft.map_or(Ok(()), |(draft, target)| Ok(draft.persist(target)?))) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(Error::failed(format!("cannot write {}: {error}", self.name)))
            }
            _ => Ok(()),
        }
    }
}

/// A line for standard error, with nothing in it that could drive a terminal. If that is closed, nobody is listening.
pub(crate) fn remark(line: &str) {
    _ = writeln!(io::stderr(), "{}", line.replace(|letter: char| letter.is_control() && letter != '\n', "?"));
}
