//! The forms that are bytes and not text: an e-book, and pages ready to print.

use std::str::FromStr;

use super::Templates;
use crate::Error;

/// A form of a book or a game that is not text, as a [`Format`](super::Format) is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edition {
    /// EPUB 3.
    Epub,
    /// A PDF, which needs the Cargo feature `pdf`. With no paper given, a game's sheet is on A4 and all else on A5.
    Pdf(Option<Paper>),
}

/// The size of a PDF's pages. The two larger are set in two columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    A4,
    /// 148 by 210 mm.
    A5,
    /// 8.5 by 11 inches.
    Letter,
    /// 6 by 9 inches.
    SixByNine,
}

/// What is being set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Work {
    Book,
    Sheet,
    Card,
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.to_lowercase().as_str() {
            "a4" => Ok(Self::A4),
            "a5" => Ok(Self::A5),
            "letter" => Ok(Self::Letter),
            "6x9" => Ok(Self::SixByNine),
            _ => Err(Error::input(format!("`{text}` is not a size of paper: write a4, a5, letter or 6x9"))),
        }
    }
}

impl Edition {
    /// Fails if this build cannot write the edition, and says how to get one that can.
    pub fn check(self) -> Result<(), Error> {
        if self.is_paged() && !cfg!(feature = "pdf") { Err(no_pdf()) } else { Ok(()) }
    }

    pub(crate) fn is_paged(self) -> bool {
        matches!(self, Self::Pdf(_))
    }
}

fn no_pdf() -> Error {
    Error::input("this build cannot write a PDF: install Hyloe again, adding `--features pdf` to `cargo install`")
}

impl Templates {
    /// Sets some Markdown in an edition. As with a format, its writer is given the document and never the source.
    pub(crate) fn publish(&self, edition: Edition, markdown: &str, title: &str, work: Work) -> Result<Vec<u8>, Error> {
        let document = self.document(markdown);
        match edition {
            Edition::Epub => self.epub(document, title, work),
            #[cfg(feature = "pdf")]
            Edition::Pdf(paper) => self.pdf(&document, title, work, paper),
            #[cfg(not(feature = "pdf"))]
            Edition::Pdf(_) => Err(no_pdf()),
        }
    }
}
