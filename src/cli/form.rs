//! The forms that a product may take: the formats of text, and the editions.

use std::str::FromStr;

use hyloe::{Book, Edition, Error, Format, Templates};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Text(Format),
    Bytes(Edition),
}

impl FromStr for Form {
    type Err = Error;

    /// Reads the name of a form, or a file extension.
    fn from_str(text: &str) -> Result<Self, Error> {
        match text.to_lowercase().as_str() {
            "epub" => Ok(Self::Bytes(Edition::Epub)),
            "pdf" => Ok(Self::Bytes(Edition::Pdf(None))),
            _ => text.parse().map(Self::Text).map_err(|_| {
                Error::input(format!("`{text}` is not a format: write html, markdown, text, json, epub or pdf"))
            }),
        }
    }
}

impl Form {
    pub(super) fn name(self) -> String {
        match self {
            Self::Text(format) => format!("{format:?}").to_lowercase(),
            Self::Bytes(Edition::Epub) => "epub".into(),
            Self::Bytes(_) => "pdf".into(),
        }
    }

    pub(super) fn book(self, book: &Book, templates: &Templates) -> Result<Vec<u8>, Error> {
        match self {
            Self::Text(format) => book.render_with(format, templates).map(String::into_bytes),
            Self::Bytes(edition) => book.publish(edition, templates),
        }
    }
}
