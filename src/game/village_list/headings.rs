//! Finding a table's headings, and what each means.

use super::marks::without_footnotes;
use super::rows::Row;
use crate::game::village::plain_name;

/// An export may have a title, a licence and the like above its headings, but no more rows than this.
const LONGEST_PREAMBLE: usize = 50;
/// No heading that we know is written in more bytes than this.
const LONGEST_HEADING: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Column {
    Name,
    Country,
    Region,
    Latitude,
    Longitude,
}

impl Column {
    pub(super) const ALL: [Self; 5] = [Self::Name, Self::Country, Self::Region, Self::Latitude, Self::Longitude];

    /// The headings by which it is known, the proper one first.
    pub(super) fn headings(self) -> &'static [&'static str] {
        match self {
            Self::Name => &["name", "village", "names", "villages", "villagename"],
            Self::Country => &["country"],
            Self::Region => &["region"],
            Self::Latitude => &["latitude", "lat"],
            Self::Longitude => &["longitude", "lon", "lng", "long"],
        }
    }

    pub(super) fn of(heading: &str) -> Option<Self> {
        let heading = (heading.len() <= LONGEST_HEADING).then(|| plain_name(&without_footnotes(heading)))?;
        Self::ALL.into_iter().find(|column| column.headings().contains(&heading.as_str()))
    }

    /// Whether a heading is one slip of the finger from this one's, and not a word of its own.
    pub(super) fn is_misspelt_as(self, heading: &str) -> bool {
        let is_near = |heading: &str| {
            !["county", "altitude"].contains(&heading) && strsim::damerau_levenshtein(heading, self.headings()[0]) == 1
        };
        heading.len() <= LONGEST_HEADING && is_near(&plain_name(heading))
    }
}

/// How many of a row's cells are headings that we know.
pub(super) fn known(row: &Row) -> usize {
    row.cells.iter().filter_map(|cell| Column::of(cell)).count()
}

/// The place of the headings of a table of several columns: the first of the rows that are most like them.
pub(super) fn place(rows: &[Row]) -> Option<usize> {
    let top = &rows[..rows.len().min(LONGEST_PREAMBLE)];
    let candidates = top.iter().enumerate().filter(|(_, row)| row.cells.len() > 1).filter_map(|(place, row)| {
        let column = row.cells.iter().position(|cell| Column::of(cell) == Some(Column::Name))?;
        Some((place, column, known(row)))
    });
    let (place, column, known) = candidates.rev().max_by_key(|&(_, _, known)| known)?;
    // A table with no headings may have a column that says what each place is.
    let says_village = |row: &Row| row.cells.get(column).is_some_and(|cell| cell.eq_ignore_ascii_case("village"));
    let is_kind = top.iter().any(|row| says_village(row) && !are_alike(row, &rows[place]));
    (known > 1 || !(says_village(&rows[place]) && is_kind)).then_some(place)
}

/// Whether two rows say the same, as do headings that are repeated on each page.
pub(super) fn are_alike(one: &Row, other: &Row) -> bool {
    one.cells.len() == other.cells.len() && one.cells.iter().zip(&other.cells).all(|(a, b)| a.eq_ignore_ascii_case(b))
}
