//! Cutting text into rows of cells, at a given separator.

use csv::{Reader, ReaderBuilder, StringRecord};

use super::MOST_ROWS;

#[derive(Clone)]
pub(super) struct Row {
    /// The line on which it begins.
    pub(super) line: u64,
    /// Its cells, as far as the last that has anything in it. There is at least one.
    pub(super) cells: Vec<String>,
    /// Whether it is prose beside a Markdown table, with none of the table's bars.
    pub(super) is_prose: bool,
}

impl Row {
    fn of(line: u64, record: &StringRecord) -> Option<Self> {
        let filled = record.len() - record.iter().rev().position(|cell| !cell.trim().is_empty())?;
        let cells = record.iter().take(filled).map(|cell| Vec::from_iter(cell.split_whitespace()).join(" "));
        Some(Self { line, cells: cells.collect(), is_prose: false })
    }

    pub(super) fn text(&self) -> String {
        self.cells.join(" ").trim().to_owned()
    }
}

fn reader(text: &str, separator: u8) -> Reader<&[u8]> {
    ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

/// The rows that have anything in them, as far as the first past the limit. A cell in quotation marks may span lines.
pub(super) fn split(text: &str, separator: u8) -> Vec<Row> {
    let text = for_reading(text, char::from(separator));
    let (mut whole, mut record) = (reader(&text, separator), StringRecord::new());
    let (mut rows, mut start, mut line) = (Vec::new(), 0, 1);
    while rows.len() <= MOST_ROWS && whole.read_record(&mut record).unwrap_or(false) {
        let end = whole.position().byte() as usize;
        let written = text[start..end].trim_start_matches('\n');
        let first = line + (end - start - written.len()) as u64;
        if is_closed(&record, written) {
            rows.extend(Row::of(first, &record));
        } else {
            let filled = (first..).zip(written.lines()).filter(|(_, text)| text.contains(char::is_alphanumeric));
            let alone =
                filled.filter_map(|(line, text)| Row::of(line, &reader(text, separator).records().next()?.ok()?));
            rows.extend(alone.take(MOST_ROWS + 1));
        }
        (start, line) = (end, first + written.matches('\n').count() as u64);
    }
    rows
}

/// Whether the last cell that spans lines ends at a quotation mark. A stray mark must not swallow the lines after it.
fn is_closed(record: &StringRecord, written: &str) -> bool {
    let spanning = record.iter().rev().find(|cell| cell.contains('\n'));
    spanning.is_none_or(|cell| written.contains(&format!("\"{}\"", cell.trim_end_matches(' ').replace('"', "\"\""))))
}

/// The same lines, without what would mislead a reader of CSV.
fn for_reading(text: &str, separator: char) -> String {
    // A spreadsheet may name its separator, and a list pasted from a message may still have its fence.
    let is_row = |line: &str| !["sep=", "\"sep=", "SEP=", "```"].iter().any(|start| line.trim().starts_with(start));
    let lines = text.lines().map(|line| if is_row(line) { line.trim_start_matches(' ') } else { "" });
    // People put a space after a separator, which would hide the quotation mark that follows it.
    Vec::from_iter(lines).join("\n").replace(&format!("{separator} \""), &format!("{separator}\""))
}
