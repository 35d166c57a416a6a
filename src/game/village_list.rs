//! Reading a list of villages that a user has typed, or saved from a spreadsheet.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::file::check_label;
use super::village::{Site, Village, hundredths, plain_name};
use crate::error::require;
use crate::error::suggestion;

const MOST_VILLAGES: usize = 20_000;
/// Two positions within so many hundredths of a degree are of the same place.
const NEAR: u16 = 50;
/// The headings by which each column is known: name, country, region, latitude and longitude.
const HEADINGS: [&[&str]; 5] = [
    &["name", "village", "names", "villages", "villagename"],
    &["country"],
    &["region"],
    &["latitude", "lat"],
    &["longitude", "lon", "lng", "long"],
];

/// A line's number, and its cells as far as the last that has anything in it.
type Row = (u64, Vec<String>);

fn rows(text: &str, separator: u8) -> Vec<Row> {
    let row = |(number, line): (u64, &str)| {
        // People put a space after a separator, which would hide the quotation mark that follows it.
        let line = line
            .trim_start_matches(' ')
            .replace(&format!("{} \"", char::from(separator)), &format!("{}\"", char::from(separator)));
        let mut reader = csv::ReaderBuilder::new().delimiter(separator).has_headers(false).from_reader(line.as_bytes());
        let record = reader.records().next()?.ok()?;
        let mut cells: Vec<String> =
            record.iter().map(|cell| cell.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
        Some((number, cells))
    };
    // A spreadsheet may name its separator, and a list pasted from a message may still have its fence.
    let is_row = |line: &str| !line.is_empty() && !line.starts_with("sep=") && !line.starts_with("```");
    let lines = (1..).zip(text.lines()).filter(|(_, line)| is_row(line.trim()));
    lines.take(MOST_VILLAGES + 10).filter_map(row).collect()
}

fn column_of(heading: &str) -> Option<usize> {
    HEADINGS.iter().position(|names| names.contains(&plain_name(heading).as_str()))
}

/// The place of the row of headings. Only a table of several columns may have a title above it.
fn headings_at(rows: &[Row]) -> Option<usize> {
    let has_name = |(_, cells): &Row| cells.iter().any(|cell| column_of(cell) == Some(0));
    let table = rows.iter().take(10).position(|row| has_name(row) && row.1.len() > 1);
    table.or_else(|| rows.iter().take(1).position(has_name))
}

pub(super) fn read(text: &str) -> Result<Vec<Arc<Village>>, String> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let widest = |rows: &Vec<Row>| {
        let headings = headings_at(rows).map(|place| rows[place].1.len());
        // Of two that part a line equally, the one that leaves less behind in the cells is the separator.
        let left: usize = rows.iter().flat_map(|(_, cells)| cells).map(String::len).sum();
        (headings, rows.iter().map(|(_, cells)| cells.len()).max(), std::cmp::Reverse(left))
    };
    let mut rows = [b',', b';', b'\t'].map(|it| rows(&text, it)).into_iter().max_by_key(widest).unwrap_or_default();
    let mut columns = vec![Some(0)];
    if let Some(place) = headings_at(&rows) {
        columns = read_headings(&rows[place]).map_err(|why| format!("line {}: {why}", rows[place].0))?;
        let headings = rows[place].1.clone();
        rows.drain(..=place);
        rows.retain(|(_, cells)| *cells != headings);
    } else if let [(number, names)] = &rows[..] {
        rows = names.iter().filter(|name| !name.is_empty()).map(|name| (*number, vec![name.clone()])).collect();
    } else if let Some((number, cells)) = rows.iter().find(|(_, cells)| cells.len() > 1) {
        let hint =
            cells.iter().map(|cell| suggestion(&plain_name(cell), ["name", "village"])).max().unwrap_or_default();
        return Err(format!(
            "line {number} has {} fields, but no line of headings says which is the `name`{hint}: add one, or put \
             quotation marks round a name that has a comma",
            cells.len()
        ));
    }
    require(!rows.is_empty(), "there are no villages in it".to_owned())?;
    require(rows.len() <= MOST_VILLAGES, format!("there are more than the limit of {MOST_VILLAGES} villages"))?;
    let built_in = Village::built_in().iter().map(|village| (plain_name(&village.name), village)).collect();
    let mut lines = BTreeMap::new();
    let village = |(number, cells): &Row| {
        let village = read_row(cells, &columns, &built_in).map_err(|why| format!("line {number}: {why}"))?;
        match lines.insert(plain_name(&village.name), *number) {
            Some(earlier) => Err(format!("line {number}: {} is already on line {earlier}", village.name)),
            None => Ok(village),
        }
    };
    rows.iter().map(village).collect()
}

/// Which of the five known columns each is, if any.
fn read_headings((_, cells): &Row) -> Result<Vec<Option<usize>>, String> {
    let columns: Vec<Option<usize>> = cells.iter().map(|cell| column_of(cell)).collect();
    require(
        !crate::plain::has_repeats(&Vec::from_iter(columns.iter().flatten())),
        "two headings mean the same thing".to_owned(),
    )?;
    for (cell, _) in cells.iter().zip(&columns).filter(|(_, column)| column.is_none()) {
        let absent = (1..HEADINGS.len()).filter(|&column| !columns.contains(&Some(column)));
        let is_slip = |heading: &&str| *heading != "country" || plain_name(cell) != "county";
        let hint = suggestion(&plain_name(cell), absent.map(|column| HEADINGS[column][0]).filter(is_slip));
        require(hint.is_empty(), format!("unknown heading `{cell}`{hint}"))?;
    }
    Ok(columns)
}

/// A row that agrees with a built-in village is that village, and so has a short code and real neighbours.
fn read_row(
    cells: &[String],
    columns: &[Option<usize>],
    built_in: &BTreeMap<String, &Arc<Village>>,
) -> Result<Arc<Village>, String> {
    require(
        cells.len() <= columns.len(),
        format!("there are {} fields under {} headings", cells.len(), columns.len()),
    )?;
    let cell =
        |column: usize| columns.iter().zip(cells).find(|(it, _)| **it == Some(column)).map_or("", |(_, cell)| cell);
    let [name, country, region, north, east] = [0, 1, 2, 3, 4].map(cell);
    check_label("name", name)?;
    let degrees = |text: &str, limit: f64| {
        hundredths(text, limit).ok_or_else(|| format!("`{text}` is not a number of degrees from -{limit} to {limit}"))
    };
    let position =
        if north.is_empty() && east.is_empty() { None } else { Some([degrees(north, 90.0)?, degrees(east, 180.0)?]) };
    let site = Site { country: country.into(), region: region.into(), position };
    site.check()?;
    let same = |given: &str, known: &str| given.is_empty() || plain_name(given) == plain_name(known);
    let is_near = |known: [i16; 2]| {
        position.is_none_or(|given| given.into_iter().zip(known).all(|(one, other)| one.abs_diff(other) <= NEAR))
    };
    let agrees = |known: &Site| {
        same(country, &known.country) && same(region, &known.region) && known.position.is_some_and(is_near)
    };
    Ok(match built_in.get(&plain_name(name)) {
        Some(&known) if agrees(&known.site) => Arc::clone(known),
        _ => Arc::new(Village { id: None, name: name.into(), site }),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const TABLE: &str =
        "name,country,region,latitude,longitude\nLittle Snoring,England,Norfolk,52.85,0.9\n\"Ham, Upper\",,,,\n";

    #[test]
    fn a_table_is_the_same_however_it_was_saved() {
        for text in [
            "Our villages\r\n\r\nName ; COUNTRY;Region;Lat;Long\r\n Little  Snoring ;England;Norfolk;52,85;0,9\r\n;;;;\r\nHam, Upper\r\n",
            "id\tlongitude\tlatitude\tvillage\tregion\tcountry\r1\t0.90\t52.85\tLittle Snoring\tNorfolk\tEngland\r2\t\t\tHam, Upper",
            "sep=,\nname, country, region, latitude, longitude,\n\"Little Snoring\", \"England\", Norfolk, 52.85, 0.9,\n\"Ham, Upper\"",
        ] {
            assert_eq!(read(text), read(TABLE), "{text}");
        }
        assert_eq!(read(TABLE).unwrap()[0].site.position, Some([5285, 90]));
    }

    #[test]
    fn a_list_is_the_same_however_it_was_typed() {
        for text in [
            "Absdorf\nMy Place",
            "\n absdorf,\r\n\r\nMy Place ,\r\n",
            "ABSDORF; My Place",
            "Absdorf, My Place\n",
            "Name\nAbsdorf\nMy Place",
            "```csv\nAbsdorf\nMy Place\n```",
        ] {
            let read: Vec<_> = read(text).unwrap().iter().map(|it| (it.id, it.name.clone())).collect();
            assert_eq!(read, [(Some(1), "Absdorf".into()), (None, "My Place".into())], "{text}");
        }
    }

    #[test]
    fn a_name_like_a_heading_loses_none_of_those_above_it() {
        assert_eq!(read("Ham\nBray\nVillage\nStow").unwrap().len(), 4);
    }

    #[test]
    fn a_known_name_that_is_put_elsewhere_is_another_village() {
        let id = |position: &str| read(&format!("name,lat,lon\nAbsdorf,{position}")).unwrap()[0].id;
        assert_eq!([id("48.4,16"), id("-33.9,151.2")], [Some(1), None]);
    }

    #[test]
    fn what_is_ambiguous_is_refused_with_its_line() {
        for (text, cause) in [
            ("", "no villages"),
            ("Ham\nHam, Upper", "line 2 has 2 fields"),
            ("Ham\n\nham", "line 3: ham is already on line 1"),
            ("nmae,country\nHam,England", "did you mean `name`?"),
            ("name,contry\nHam,England", "line 1: unknown heading `contry` (did you mean `country`?)"),
            ("name,lat,lon\nHam,52,85,0,9", "line 2: there are 5 fields"),
            ("name,lat,lon\nHam,north,0", "line 2: `north` is not a number of degrees"),
            ("name,country\n,England", "line 2: name"),
        ] {
            assert!(read(text).unwrap_err().contains(cause), "{text}: {:?}", read(text));
        }
    }
}
