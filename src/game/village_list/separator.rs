//! Finding what parts a list's columns.

use std::cmp::Reverse;

use super::asides::is_rule;
use super::headings;
use super::rows::{Row, split};

/// The rows, at the separator that makes the best table of them.
pub(super) fn rows(text: &str) -> Vec<Row> {
    let merit = |rows: &Vec<Row>| {
        let headings = headings::place(rows).map(|place| (headings::known(&rows[place]), rows[place].cells.len()));
        let partings: usize = rows.iter().map(|row| row.cells.len() - 1).sum();
        // Of two that part the lines equally, the one that leaves less behind in the cells is the separator.
        let left: usize = rows.iter().flat_map(|row| &row.cells).map(String::len).sum();
        (headings, partings, Reverse(left))
    };
    let usual = [b',', b';', b'\t'].into_iter().map(|separator| split(text, separator));
    barred(text).into_iter().chain(usual).max_by_key(merit).unwrap_or_default()
}

/// The rows of a table drawn with bars, as in Markdown. A name may have a bar in it, so one or two do not make a table.
fn barred(text: &str) -> Option<Vec<Row>> {
    if !text.contains('|') {
        return None;
    }
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let inner = lines.iter().map(|line| line.strip_prefix('|').unwrap_or(line));
    let mut rows = split(&Vec::from_iter(inner).join("\n"), b'|');
    let has_bar = |row: &Row| lines[row.line as usize - 1].contains('|');
    if lines.iter().any(|line| line.contains('|') && is_rule(line)) {
        for row in &mut rows {
            row.is_prose = !has_bar(row);
        }
        return Some(rows);
    }
    (headings::place(&rows).is_some() || rows.len() > 1 && rows.iter().all(has_bar)).then_some(rows)
}
