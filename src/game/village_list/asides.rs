//! The lines round and among the names of a list that are not names: titles, headings, an index, and remarks.
//!
//! A name may look like any of these, so each is known by more than its own looks, or by words that no village has.

use std::ops::Range;

use super::headings::Column;
use super::marks::{unmarked, without_footnotes};
use crate::game::village::plain_name;

/// A title and what follows it take no more lines than this.
const LONGEST_HEAD: usize = 10;
/// The headings of one column of names, beside those that a table knows.
const OTHER_HEADINGS: [&str; 12] = [
    "place",
    "places",
    "placename",
    "placenames",
    "town",
    "towns",
    "city",
    "cities",
    "settlement",
    "settlements",
    "locality",
    "localities",
];
/// The headings with which an encyclopaedia's list is over.
const CLOSINGS: [&str; 5] = ["seealso", "notes", "references", "sources", "externallinks"];
const REMARKS: [&str; 12] = [
    "source:",
    "sources:",
    "note:",
    "notes:",
    "see also:",
    "total:",
    "exported ",
    "generated ",
    "from wikipedia",
    "\u{a9}",
    "//",
    "^ ",
];

/// Whether a line is only drawn, like the one under the headings of a Markdown table.
pub(super) fn is_rule(text: &str) -> bool {
    text.chars().nth(2).is_some() && text.chars().all(|letter| "-=_*~+|: \u{2014}\u{2500}".contains(letter))
}

/// Whether a line is a comment, a credit, a total, or the heading of a section, wherever it stands.
pub(super) fn is_remark(text: &str) -> bool {
    let text = text.to_lowercase();
    let is_comment = text.strip_prefix('#').is_some_and(|rest| !rest.starts_with(char::is_numeric));
    let is_section = text.ends_with(':') || text.ends_with("[edit]") || text.starts_with("==");
    let is_total = ["total", "totals", "grand total", "contents"].contains(&text.as_str());
    is_comment || is_section || is_total || REMARKS.iter().any(|start| text.starts_with(start))
}

/// Whether a line speaks of the list, in English: "Places we have been", but not "Les Villages Vovéens".
fn is_title(text: &str) -> bool {
    let text = text.to_lowercase();
    let has = |words: &[&str]| text.split(|letter: char| !letter.is_alphabetic()).any(|word| words.contains(&word));
    has(&["villages", "places", "towns", "hamlets", "parishes", "settlements", "names", "list"])
        && has(&["of", "in", "to", "for", "near", "from", "we", "our", "my", "favourite", "favorite", "village"])
}

/// The places of the lines that are below any title or heading, and above any references.
pub(super) fn body(texts: &[String]) -> Range<usize> {
    let start = head(texts);
    let words: Vec<String> = texts.iter().map(|text| word(text)).collect();
    // A table of contents may name them first.
    let closings = CLOSINGS.iter().filter_map(|closing| words.iter().rposition(|word| word == closing));
    let end = closings.filter(|&place| place > start).min().unwrap_or(texts.len());
    let first_letter = index_letters(texts).iter().position(|&is_letter| is_letter);
    start.max(first_letter.filter(|&place| texts[place] == "A").unwrap_or(0))..end
}

/// A short line as it is compared with a heading.
fn word(text: &str) -> String {
    if text.len() < 40 { plain_name(&without_footnotes(text)) } else { String::new() }
}

/// How many lines a title and a heading take.
fn head(texts: &[String]) -> usize {
    let is_underlined =
        texts.get(1).is_some_and(|it| is_rule(it)) && texts.iter().filter(|it| is_rule(it)).count() == 1;
    let is_above = |(place, text): &(usize, &String)| {
        *place == 0 && is_underlined || is_rule(text) || is_remark(text) || is_title(text) && unmarked(text) == *text
    };
    let titles = texts.iter().enumerate().take_while(is_above).count();
    let is_heading = |place: usize| {
        let word = word(&texts[place]);
        let is_phrase = |text: &String| text.contains(' ');
        // Some places are called Village or Town, so under other lines those words are names.
        let is_plainly_one = word != "village" && Column::of(&word) == Some(Column::Name);
        match &texts[titles..place] {
            [] => Column::of(&word) == Some(Column::Name) || OTHER_HEADINGS.contains(&word.as_str()),
            [title] => is_plainly_one || word == "village" && title.split(' ').count() > 3,
            above => is_plainly_one && above.iter().all(is_phrase),
        }
    };
    (titles..texts.len().min(titles + LONGEST_HEAD)).find(|&place| is_heading(place)).map_or(titles, |place| place + 1)
}

/// Which lines are the letters of an index. Å and Y are villages, so at least two must stand over names of theirs.
pub(super) fn index_letters(texts: &[String]) -> Vec<bool> {
    let letter = |text: &str| {
        let letter: char = without_footnotes(text).parse().ok()?;
        (letter.is_uppercase() || letter.is_lowercase()).then(|| plain_name(&letter.to_string()))
    };
    let heads = |pair: &&[String]| {
        letter(&pair[0]).is_some_and(|it| letter(&pair[1]).is_none() && plain_name(unmarked(&pair[1])).starts_with(&it))
    };
    let is_indexed = texts.windows(2).filter(heads).count() > 1;
    texts.iter().map(|text| is_indexed && letter(text).is_some()).collect()
}
