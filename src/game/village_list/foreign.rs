//! Files of other formats, whose lines would otherwise pass for villages.

use super::Fault;

const SIGNATURES: [(&str, &str); 3] =
    [("PK\u{3}\u{4}", "a workbook, a document or a zip archive"), ("%PDF-", "a PDF"), ("{\\rtf", "rich text (RTF)")];
const FIRST_TAGS: [&str; 12] =
    ["?xml", "!doctype", "!--", "html", "meta", "table", "ul", "ol", "li", "kml", "gpx", "osm"];

pub(super) fn refuse(text: &str) -> Result<(), Fault> {
    let text = text.trim();
    let text =
        text.strip_prefix("```").and_then(|fenced| fenced.split_once('\n')).map_or(text, |(_, rest)| rest.trim());
    let signed = SIGNATURES.iter().find(|(signature, _)| text.starts_with(signature));
    Err(Fault::Foreign(match signed {
        Some((_, format)) => format,
        None if text.contains('\0') => "not text, or is UTF-16 with no byte-order mark",
        None if is_json(text) => "JSON",
        None if is_markup(text) => "HTML or XML",
        None if text.starts_with("{|") || text.contains("\n{|") => "a table in wiki markup",
        None if text.lines().take(10).any(is_keyed_name) => "YAML, TOML or the like",
        None => return Ok(()),
    }))
}

/// It need not be sound JSON. A line that opens with a footnote mark or a link is not taken for it.
fn is_json(text: &str) -> bool {
    let within = text.trim_start_matches(|letter: char| "[{".contains(letter) || letter.is_whitespace());
    let is_opened = text.lines().next().is_some_and(|line| ["[", "{"].contains(&line.trim()));
    is_opened
        || within.len() < text.len()
            && within.starts_with(['"', '\'', '\u{201c}', ']', '}'])
            && !text.starts_with("[ ] ")
}

fn is_markup(text: &str) -> bool {
    let tag = text.strip_prefix('<').and_then(|rest| rest.split(['>', ' ', '\n']).next());
    tag.is_some_and(|tag| {
        let encloses_all = text.ends_with(&format!("</{tag}>")) && text.matches("</").count() > 1;
        encloses_all || FIRST_TAGS.contains(&tag.to_lowercase().as_str())
    })
}

/// Whether a line is like `- name: Ham` or `name = "Ham"`.
fn is_keyed_name(line: &str) -> bool {
    let parted = line.trim_start_matches([' ', '-']).split_once([':', '=']);
    parted.is_some_and(|(key, value)| key.trim().eq_ignore_ascii_case("name") && value.contains(char::is_alphabetic))
}
