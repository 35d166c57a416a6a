//! Reading and writing the Markdown that all formats share.

use pulldown_cmark::{CodeBlockKind, CowStr, Event, Options, Parser, Tag, TagEnd};

/// A piece of a document. The only markup let through is `<kbd>`, which holds a pictured card.
pub(super) enum Piece<'a> {
    Event(Event<'a>),
    Card(String),
    /// The text of a `board` block.
    Board(String),
}

/// Parses Markdown that may have been edited by anybody: other HTML becomes text, and links may only lead within it.
pub(super) fn pieces(markdown: &str) -> impl Iterator<Item = Piece<'_>> {
    let mut events = Parser::new_ext(markdown, Options::ENABLE_TABLES | Options::ENABLE_SMART_PUNCTUATION).peekable();
    let mut link_kept = false;
    std::iter::from_fn(move || {
        let nothing = Event::Text(CowStr::Borrowed(""));
        Some(Piece::Event(match events.next()? {
            Event::InlineHtml(tag) if &*tag == "<kbd>" => {
                let mut card = String::new();
                while let Some(Event::Text(text)) = events.next_if(|event| matches!(event, Event::Text(_))) {
                    card.push_str(&text);
                }
                events.next_if(|event| matches!(event, Event::InlineHtml(tag) if &**tag == "</kbd>"));
                return Some(Piece::Card(card));
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) if &*kind == "board" => {
                let inside = events
                    .by_ref()
                    .map_while(|event| if let Event::Text(text) = event { Some(text.to_string()) } else { None });
                return Some(Piece::Board(inside.collect()));
            }
            Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
            Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => nothing,
            Event::Start(Tag::Link { link_type, dest_url, title, id }) => {
                link_kept = dest_url.starts_with('#') || dest_url.starts_with("https://");
                if link_kept { Event::Start(Tag::Link { link_type, dest_url, title, id }) } else { nothing }
            }
            Event::End(TagEnd::Link) if !link_kept => nothing,
            event => event,
        }))
    })
}

/// The words with a letter in them, leaving out codes and pictured cards.
pub(crate) fn count_words(markdown: &str) -> usize {
    let mut prose = String::new();
    for piece in pieces(markdown) {
        match piece {
            Piece::Event(Event::Text(text)) => prose.push_str(&text),
            Piece::Event(Event::Start(Tag::Emphasis | Tag::Strong | Tag::Link { .. })) => {}
            Piece::Event(Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link)) => {}
            _ => prose.push(' '),
        }
    }
    prose.split_whitespace().filter(|word| word.contains(char::is_alphabetic)).count()
}

/// Text that will come out as it went in, whatever it looks like.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars().filter(|letter| !letter.is_control()) {
        match letter {
            '\\' | '`' | '*' | '_' | '[' | ']' | '#' | '|' | '~' | '!' | '"' => escaped.extend(['\\', letter]),
            '-' | '.' if escaped.ends_with(letter) => escaped.extend(['\\', letter]),
            '<' | '>' | '&' | '^' | '¶' | '↵' => escaped.push_str(&format!("&#{};", u32::from(letter))),
            _ => escaped.push(letter),
        }
    }
    escaped
}

/// The anchor that GitHub gives a heading.
pub(super) fn slug(heading: &str) -> String {
    heading
        .trim()
        .to_lowercase()
        .replace(' ', "-")
        .replace(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter), "")
}

/// Leaves one blank line wherever a template has left several.
pub(super) fn close_up(markdown: &str) -> String {
    let lines: Vec<&str> = markdown.lines().map(str::trim_end).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    paragraphs.map(|lines| lines.join("\n")).collect::<Vec<_>>().join("\n\n") + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_figures_and_cards_are_not_words() {
        assert_eq!(count_words("## 12. *Le* Temple\n\n**Deal.** 7 each `CODE` <kbd>Q\u{2660}</kbd> [one](#two)'s"), 5);
    }
}
