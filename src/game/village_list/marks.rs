//! What is written round a name: a bullet or a number before it, and footnote marks after.

const BULLETS: [char; 16] = [
    '-', '*', '+', '>', '\u{b7}', '\u{2013}', '\u{2014}', '\u{2022}', '\u{2023}', '\u{2043}', '\u{25a0}', '\u{25aa}',
    '\u{25cb}', '\u{25cf}', '\u{25e6}', '\u{f0b7}',
];
const DAGGERS: &str = "\u{2020}\u{2021}\u{b9}\u{b2}\u{b3}\u{2070}\u{2074}\u{2075}\u{2076}\u{2077}\u{2078}\u{2079}";

/// What follows a line's bullet, or its `a)`.
fn after_bullet(text: &str) -> Option<&str> {
    let lettered = || text.strip_prefix(|letter: char| letter.is_ascii_alphabetic())?.strip_prefix(") ");
    let rest = text.strip_prefix(BULLETS).or_else(lettered)?;
    // In `*Ham*` the star is emphasis.
    let is_paired = text.starts_with('*') && !rest.starts_with(' ') && rest.contains('*');
    Some(rest.trim_start()).filter(|rest| !rest.is_empty() && !is_paired)
}

/// A line that begins with a number.
struct Numbered<'t> {
    number: u32,
    /// Whether a stop or a bracket sets the number off, as none does in the village of 23 August.
    is_set_off: bool,
    rest: &'t str,
}

fn numbered(text: &str) -> Option<Numbered<'_>> {
    let text = text.strip_prefix(['(', '[', '#']).unwrap_or(text);
    let (digits, after) = text.split_at(text.find(|letter: char| !letter.is_ascii_digit())?);
    let set_off = [".)", ".", ")", "]", ":", " - ", " \u{2013} "].iter().find_map(|stop| after.strip_prefix(stop));
    let rest = set_off.or_else(|| after.strip_prefix([' ', '-']))?;
    let is_name = rest.contains(char::is_alphabetic) && !rest.starts_with(char::is_numeric);
    is_name.then_some(Numbered { number: digits.parse().ok()?, is_set_off: set_off.is_some(), rest: rest.trim_start() })
}

/// A line without anything that might be a bullet or a number.
pub(super) fn unmarked(text: &str) -> &str {
    after_bullet(text).or_else(|| Some(numbered(text)?.rest)).unwrap_or(text)
}

/// How a list marks its items. Where it does, a line with no mark is a heading or the like.
#[derive(Clone, Copy)]
pub(super) enum Style {
    Plain,
    Bullets,
    Numbers,
}

impl Style {
    pub(super) fn of(texts: &[&str]) -> Self {
        let are_most = |count: usize| count > 1 && 2 * count >= texts.len();
        let numbers: Vec<Numbered> = texts.iter().filter_map(|text| numbered(text)).collect();
        let are_set_off = numbers.iter().all(|line| line.is_set_off);
        let follows = |pair: &[Numbered]| pair[1].number == 1 || pair[1].number - 1 == pair[0].number;
        let count_up = numbers.iter().all(|line| line.number > 0) && numbers.windows(2).all(follows)
            || numbers.iter().zip(0..).all(|(line, place)| line.number == place);
        let are_all = !texts.is_empty() && numbers.len() == texts.len();
        let is_numbered = if are_set_off {
            are_all || are_most(numbers.len()) && count_up
        } else {
            numbers.len() > 1 && count_up && texts[1..].iter().all(|text| numbered(text).is_some())
        };
        if is_numbered {
            Self::Numbers
        } else if are_most(texts.iter().filter_map(|text| after_bullet(text)).count()) {
            Self::Bullets
        } else {
            Self::Plain
        }
    }

    /// What a line lists, if it is an item.
    pub(super) fn item(self, text: &str) -> Option<&str> {
        match self {
            Self::Plain if footnote_at(text).is_some() => None,
            Self::Plain => Some(after_bullet(text).filter(|rest| text.ends_with(&format!(" {rest}"))).unwrap_or(text)),
            Self::Bullets => after_bullet(text),
            Self::Numbers => numbered(text).map(|line| line.rest),
        }
    }
}

/// What follows a mark such as `[1]`, `[a]`, `[note 2]` or `[citation needed]` with which some text begins.
fn footnote_at(text: &str) -> Option<&str> {
    let opened = text.strip_prefix('[')?;
    let end = opened.bytes().take(30).position(|byte| byte == b']')?;
    let mark = opened[..end].to_lowercase();
    let words = mark.trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_matches([' ', '^']);
    // Two small letters mark a page in another language, but two capitals may be a country.
    let most = if mark == opened[..end] { 2 } else { 1 };
    let is_letters = words.len() <= most && words.bytes().all(|byte| byte.is_ascii_lowercase());
    (is_letters || ["note", "edit"].contains(&words) || words.ends_with(" needed")).then(|| &opened[end + 1..])
}

pub(super) fn without_footnotes(text: &str) -> String {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some(bracket) = rest.find('[') {
        kept.push_str(&rest[..bracket]);
        rest = footnote_at(&rest[bracket..]).unwrap_or_else(|| {
            kept.push('[');
            &rest[bracket + 1..]
        });
    }
    kept.push_str(rest);
    let kept = kept.trim_end_matches(|letter| letter == ' ' || DAGGERS.contains(letter));
    let unstarred = Some(kept.trim_end_matches('*')).filter(|name| !name.contains('*')).unwrap_or(kept);
    let words = Vec::from_iter(unstarred.split_whitespace());
    if words.is_empty() { text.to_owned() } else { words.join(" ") }
}

/// The words of `**Ham**`, of `[Ham](address)`, or of a wiki's `[[Ham, Kent|Ham]]`.
pub(super) fn without_markup(item: &str) -> &str {
    let item = item.strip_prefix("**").and_then(|rest| rest.strip_suffix("**")).unwrap_or(item);
    let wiki = || item.strip_prefix("[[")?.strip_suffix("]]")?.rsplit('|').next();
    let link = || Some(item.strip_prefix('[')?.strip_suffix(')')?.split_once("](")?.0);
    wiki().or_else(link).unwrap_or(item)
}
