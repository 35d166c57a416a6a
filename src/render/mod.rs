//! Telling games: Tera to Markdown, and its document to each format. The prose of a book is all in `templates/`.

mod apparatus;
mod board;
mod edition;
mod entry;
mod epub;
mod filters;
mod guide;
mod html;
mod interlude;
mod kin;
mod markdown;
mod nouns;
#[cfg(feature = "pdf")]
mod pdf;
mod spelling;
mod templates;
mod text;
mod wording;

use std::str::FromStr;

pub(crate) use edition::Work;
pub use edition::{Edition, Paper};
pub(crate) use markdown::count_words;
pub(crate) use nouns::Nouns;
pub use templates::Templates;
pub(crate) use text::{plain, plain_line};
pub(crate) use wording::Wording;

use crate::Error;

/// The forms in which a book or a game can be written as text. Each of the others is an [`Edition`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// One self-contained page, in pure ASCII.
    Html,
    /// Markdown that reads well on GitHub.
    Markdown,
    /// Plain text for a terminal.
    Text,
    /// The saved book, or the rule file.
    Json,
}

impl FromStr for Format {
    type Err = Error;

    /// Reads the name of a format, or a file extension.
    fn from_str(text: &str) -> Result<Self, Error> {
        match text.to_lowercase().as_str() {
            "html" | "htm" => Ok(Self::Html),
            "markdown" | "md" => Ok(Self::Markdown),
            "text" | "txt" => Ok(Self::Text),
            "json" => Ok(Self::Json),
            _ => Err(Error::input(format!("`{text}` is not a format: write html, markdown, text or json"))),
        }
    }
}

impl Templates {
    /// Sets some Markdown in a format. Each has one writer, which is given the document and never its source.
    ///
    /// `kind` tells the stylesheet whether it is a book or a game.
    pub(crate) fn set(&self, format: Format, markdown: &str, title: &str, kind: &str) -> Result<String, Error> {
        match format {
            Format::Html => self.page(&self.document(markdown), title, kind),
            Format::Text => Ok(text::write(&self.document(markdown))),
            Format::Markdown | Format::Json => Ok(markdown.to_owned()),
        }
    }
}
