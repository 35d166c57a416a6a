//! The entries of a list with one name a line, which may have been pasted with a title, an index and bullets.

use super::asides::{self, is_remark, is_rule};
use super::entry::Entry;
use super::headings::Column;
use super::marks::{self, Style, without_footnotes};
use super::passed::{Passed, Why};
use super::rows::Row;
use super::{Fault, MOST_ROWS, excerpt, some_of};

pub(super) fn entries(rows: &[Row], passed: &mut Passed) -> Result<Vec<Entry>, Fault> {
    let rows = with_one_line_spread(rows);
    if rows.len() > MOST_ROWS {
        return Err(Fault::TooMany);
    }
    refuse_odd_separator(&rows)?;
    let texts: Vec<String> = rows.iter().map(Row::text).collect();
    let (body, is_letter) = (asides::body(&texts), asides::index_letters(&texts));
    let lines = || rows.iter().zip(&texts).enumerate().filter(|(_, (_, text))| !is_rule(text));
    let is_item =
        |place: usize| body.contains(&place) && !is_letter[place] && !rows[place].is_prose && !is_remark(&texts[place]);
    let is_heading = |text: &str| body.start > 0 && text.eq_ignore_ascii_case(&texts[body.start - 1]);
    let items = lines().filter(|&(place, (_, text))| is_item(place) && !is_heading(text));
    let style = Style::of(&Vec::from_iter(items.map(|(_, (_, text))| text.as_str())));
    let (mut entries, mut parted) = (Vec::new(), Vec::new());
    for (place, (row, text)) in lines() {
        match style.item(text).filter(|_| is_item(place) && !is_heading(text)) {
            Some(item) => {
                // A separator may stand between a name and its number or bullet, but not within a name.
                if row.cells.last().is_some_and(|last| !last.ends_with(item)) {
                    parted.push(row);
                }
                entries.push(Entry { line: row.line, name: name(item, item != text), ..Entry::default() });
            }
            None if Column::of(text) == Some(Column::Name) => {}
            None => passed.note(Why::Aside, row.line, text),
        }
    }
    let is_headed = texts[..body.start].iter().any(|text| Column::of(text) == Some(Column::Name));
    match parted.first() {
        None => Ok(entries),
        Some(row) if !is_headed && 2 * parted.len() > entries.len() => Err(no_name_column(row)),
        Some(row) => Err(Fault::PartedName { line: row.line, fields: row.cells.len() }),
    }
}

fn name(item: &str, was_marked: bool) -> String {
    let name = without_footnotes(item);
    if was_marked { marks::without_markup(&name).to_owned() } else { name }
}

/// A list may be all on one line, between commas. A line with a bare number in it is rather a row of a table.
fn with_one_line_spread(rows: &[Row]) -> Vec<Row> {
    let is_number = |cell: &String| cell.contains(char::is_numeric) && !cell.contains(char::is_alphabetic);
    match rows {
        [row] if !row.cells.iter().any(is_number) => {
            let names = row.cells.iter().filter(|cell| !cell.is_empty());
            names.map(|name| Row { line: row.line, cells: vec![name.clone()], is_prose: false }).collect()
        }
        _ => rows.to_vec(),
    }
}

/// Refuses a table whose headings are parted by spaces or the like, since a name may have those in it.
fn refuse_odd_separator(rows: &[Row]) -> Result<(), Fault> {
    let is_headings = |row: &&Row| {
        let words = row.cells[0].split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let columns: Vec<Option<Column>> = words.take(50).map(Column::of).collect();
        let known = Column::ALL.iter().filter(|&&column| columns.contains(&Some(column))).count();
        columns.contains(&Some(Column::Name)) && known > 1 && 2 * known >= columns.len()
    };
    rows.first().filter(is_headings).map_or(Ok(()), |row| Err(Fault::OddSeparator { line: row.line }))
}

fn no_name_column(row: &Row) -> Fault {
    let slip = row.cells.iter().find(|cell| Column::Name.is_misspelt_as(cell));
    Fault::NoNameColumn {
        line: row.line,
        columns: some_of(row.cells.iter().map(|cell| format!("`{}`", excerpt(cell)))),
        hint: slip.map_or_else(String::new, |slip| format!(" (is `{slip}` meant to be?)")),
    }
}
