//! Writing the product, so that a failure loses nothing.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

use hyloe::{Error, Format};

use super::draft::Draft;
use super::sources::{STDOUT, Sources, is_same_file};

/// More links in a row than any system follows.
const MOST_LINKS: usize = 64;

/// What a path leads to.
enum Place {
    Stdout,
    Stderr,
    /// A device, a pipe, or a file that the shell has opened, which is added to.
    Stream,
    /// A file to make or replace, by its real name.
    File(PathBuf),
}

impl Place {
    fn of(path: &Path) -> io::Result<Self> {
        let existing = match fs::metadata(path) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            found => found.ok(),
        };
        Ok(if is_same_file(path, Path::new(STDOUT)) {
            Self::Stdout
        } else if is_same_file(path, Path::new("/dev/stderr")) {
            Self::Stderr
        } else if existing.is_some_and(|existing| !existing.is_file()) {
            Self::Stream
        } else {
            Self::past_links(path)?
        })
    }

    /// Links are followed one at a time, since the last may lead to nothing yet, and one on the way may be a descriptor.
    fn past_links(path: &Path) -> io::Result<Self> {
        let mut path = path::absolute(path)?;
        for _ in 0..MOST_LINKS {
            let name = path.file_name().filter(|_| !path.to_string_lossy().ends_with(path::is_separator));
            let (folder, name) = path.parent().zip(name).ok_or(ErrorKind::NotFound)?;
            let folder = folder.canonicalize()?;
            if folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd") {
                return Ok(Self::Stream);
            }
            match path.read_link() {
                Ok(next) => path = folder.join(next),
                Err(_) => return Ok(Self::File(folder.join(name))),
            }
        }
        Err(io::Error::other("there are too many links"))
    }

    fn open(self, path: &Path) -> io::Result<(Box<dyn Write>, Option<Draft>)> {
        Ok(match self {
            Self::Stdout => (Box::new(io::stdout()), None),
            Self::Stderr => (Box::new(io::stderr()), None),
            Self::Stream => (Box::new(File::options().append(true).open(path)?), None),
            Self::File(target) => {
                let draft = Draft::of(target)?;
                (Box::new(draft.writer()?), Some(draft))
            }
        })
    }
}

pub(super) struct Sink {
    writer: BufWriter<Box<dyn Write>>,
    name: String,
    draft: Option<Draft>,
}

impl Sink {
    pub(super) fn stdout() -> Self {
        Self { writer: BufWriter::new(Box::new(io::stdout())), name: "the output".into(), draft: None }
    }

    /// Opens a path for a product in some format, or for a log, unless that would harm a file.
    pub(super) fn file(path: &Path, format: Option<Format>, sources: &Sources) -> Result<Self, Error> {
        let name = path.display().to_string();
        let refuse = |error: io::Error| match error.kind() {
            ErrorKind::NotFound => Error::input(format!("cannot write {name}: there is no such folder")),
            _ => Error::input(format!("cannot write {name}: {error}")),
        };
        let place = Place::of(path).map_err(refuse)?;
        sources.spare(&name, path, format.filter(|_| matches!(place, Place::File(_))))?;
        let (writer, draft) = place.open(path).map_err(refuse)?;
        Ok(Self { writer: BufWriter::new(writer), name, draft })
    }

    pub(super) fn writer(&mut self) -> &mut dyn Write {
        &mut self.writer
    }

    /// Writes the last of the product and puts the file in place. A reader that has gone away is no error.
    pub(super) fn finish(mut self, product: impl AsRef<[u8]>) -> Result<(), Error> {
        let written = self.writer.write_all(product.as_ref()).and_then(|()| self.writer.flush());
        match written.and_then(|()| self.draft.map_or(Ok(()), Draft::publish)) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(Error::failed(format!("cannot write {}: {error}", self.name)))
            }
            _ => Ok(()),
        }
    }
}
