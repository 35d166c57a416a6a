//! The writer of PDF. `calls` turns the document into calls of the functions in `style.typ`, and Typst sets those.

mod calls;
mod world;

use super::{Paper, Templates, Work};
use crate::Error;
use crate::document::Document;

impl Templates {
    pub(super) fn pdf(&self, text: &Document, title: &str, work: Work, paper: Option<Paper>) -> Result<Vec<u8>, Error> {
        let paper = match paper.unwrap_or(if work == Work::Sheet { Paper::A4 } else { Paper::A5 }) {
            Paper::A4 => "a4",
            Paper::A5 => "a5",
            Paper::Letter => "letter",
            Paper::SixByNine => "6x9",
        };
        let name = match work {
            Work::Book => "book",
            Work::Sheet => "sheet",
            Work::Card => "card",
        };
        let drawings = self.words["drawings"].as_object().into_iter().flatten();
        let drawings = String::from_iter(drawings.map(|(suit, path)| {
            format!("{}: {},", calls::string(suit), calls::string(path.as_str().unwrap_or_default()))
        }));
        world::typeset(format!(
            "#let (work, paper, title, drawings) = (\"{name}\", \"{paper}\", {}, ({drawings}))\n{}\n#whole({})",
            calls::string(title),
            include_str!("style.typ"),
            calls::of(text, work),
        ))
    }
}
