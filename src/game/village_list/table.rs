//! The entries of a table that has headings.

use super::asides::{is_remark, is_rule};
use super::entry::Entry;
use super::headings::{Column, are_alike};
use super::marks::without_footnotes;
use super::passed::{Passed, Why};
use super::rows::Row;
use super::{Fault, excerpt};

/// What exports write in a cell that has no value.
const BLANKS: [&str; 9] = ["null", "n/a", "#n/a", "nan", "\\n", "-", "\u{2013}", "\u{2014}", "?"];

/// Where each of [`Column::ALL`] is, if anywhere.
type Places = [Option<usize>; 5];

pub(super) fn entries(rows: &[Row], place: usize, passed: &mut Passed) -> Result<Vec<Entry>, Fault> {
    let headings = &rows[place];
    for row in rows[..place].iter().filter(|row| !is_rule(&row.text())) {
        passed.note(Why::Aside, row.line, &row.text());
    }
    let places = places(headings)?;
    note_other_columns(headings, &places, passed);
    let mut entries = Vec::new();
    for row in rows[place + 1..].iter().filter(|row| !are_alike(row, headings) && !is_rule(&row.text())) {
        let [name, country, region, north, east] = places.map(|place| value(row, place));
        if row.is_prose || is_remark(&name) {
            passed.note(Why::Aside, row.line, &row.text());
        } else if row.cells.len() > headings.cells.len() {
            return Err(Fault::Overfull { line: row.line, fields: row.cells.len(), headings: headings.cells.len() });
        } else if name.is_empty() {
            passed.note(Why::Nameless, row.line, &row.text());
        } else {
            entries.push(Entry { line: row.line, name, country, region, north, east });
        }
    }
    match places[Column::Name as usize] {
        Some(name) if entries.is_empty() => Err(Fault::EmptyColumn(headings.cells[name].clone())),
        _ => Ok(entries),
    }
}

fn value(row: &Row, place: Option<usize>) -> String {
    let cell = place.and_then(|place| row.cells.get(place));
    let filled = cell.filter(|cell| !BLANKS.iter().any(|blank| cell.eq_ignore_ascii_case(blank)));
    filled.map_or_else(String::new, |cell| without_footnotes(cell))
}

fn places(Row { line, cells, .. }: &Row) -> Result<Places, Fault> {
    let mut places = Places::default();
    for (place, heading) in cells.iter().enumerate() {
        if let Some(earlier) = Column::of(heading).and_then(|column| places[column as usize].replace(place)) {
            return Err(Fault::TwoHeadings { line: *line, one: cells[earlier].clone(), other: heading.clone() });
        }
    }
    // Half a position is none.
    if let [.., north, east] = &mut places
        && north.is_some() != east.is_some()
    {
        (*north, *east) = (None, None);
    }
    Ok(places)
}

fn note_other_columns(headings: &Row, places: &Places, passed: &mut Passed) {
    let others = headings.cells.iter().enumerate().filter(|(place, _)| !places.contains(&Some(*place)));
    for (_, heading) in others.filter(|(_, heading)| !heading.is_empty()) {
        let meant = Column::ALL.into_iter().find(|&it| places[it as usize].is_none() && it.is_misspelt_as(heading));
        let hint = match (Column::of(heading), meant) {
            (Some(_), _) => " (a position needs both `latitude` and `longitude`)".into(),
            (None, Some(meant)) => format!(" (did you mean `{}`?)", meant.headings()[0]),
            (None, None) => String::new(),
        };
        passed.add(Why::Column, format!("`{}`{hint}", excerpt(heading)));
    }
}
