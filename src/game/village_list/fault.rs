//! Why a list is refused.

use super::{MOST_ROWS, MOST_VILLAGES};

#[derive(Debug, PartialEq, thiserror::Error)]
pub(in crate::game) enum Fault {
    #[error("there are no villages in it")]
    Empty,
    #[error("there are no villages in it: every cell under `{0}` is empty")]
    EmptyColumn(String),
    #[error("there are more than the limit of {MOST_VILLAGES} villages, or of {MOST_ROWS} rows")]
    TooMany,
    #[error("this is {0}: save the names as plain text in UTF-8, one a line, or as CSV with the heading `name`")]
    Foreign(&'static str),
    #[error(
        "line {line} has the columns {columns}, and none is headed `name`{hint}: put that over the villages, in a \
         first line of headings"
    )]
    NoNameColumn { line: u64, columns: String, hint: String },
    #[error("line {line}: part the columns with tabs, commas or semicolons")]
    OddSeparator { line: u64 },
    #[error("line {line}: the headings `{one}` and `{other}` mean the same thing, so rename one")]
    TwoHeadings { line: u64, one: String, other: String },
    #[error(
        "line {line} has {fields} fields, in a list of names: put quotation marks round a name that has a comma, or \
         add a line of headings with `name` among them"
    )]
    PartedName { line: u64, fields: usize },
    #[error(
        "line {line}: there are {fields} fields under {headings} headings: put quotation marks round a cell that has \
         the separator in it"
    )]
    Overfull { line: u64, fields: usize, headings: usize },
    #[error("line {line}: `{text}` is not a number of degrees from -{limit} to {limit}")]
    Degrees { line: u64, text: String, limit: f64 },
    #[error("line {line}: give both a latitude and a longitude, or neither")]
    HalfPosition { line: u64 },
    #[error("line {line}: there is an unprintable character in {text:?}")]
    Unprintable { line: u64, text: String },
    /// A name, a country or a region that a rule file could not hold.
    #[error("line {line}: {why}")]
    Label { line: u64, why: String },
}
