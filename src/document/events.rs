//! Markdown that anybody may have edited, as events that are safe to build a tree of.

use pulldown_cmark::{Event, Options, Parser, Tag};

/// Lists, quotations and emphasis inside so many others lose their markup, and keep their words.
const DEEPEST: usize = 16;

/// The events, without images, links that lead anywhere but to a section or an `https` address, or deep nesting.
pub(super) fn tamed(markdown: &str) -> Vec<Event<'_>> {
    // For each tag that is open, whether it was kept.
    let (mut open, mut events) = (Vec::new(), Vec::new());
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES | Options::ENABLE_SMART_PUNCTUATION) {
        let is_kept = match &event {
            Event::Start(tag) => {
                let is_kept = keeps(tag, &open);
                open.push(is_kept);
                is_kept
            }
            Event::End(_) => open.pop() == Some(true),
            _ => true,
        };
        if is_kept {
            events.push(event);
        } else if event == Event::Start(Tag::Item) {
            events.push(Event::SoftBreak);
        }
    }
    events
}

fn keeps(tag: &Tag<'_>, open: &[bool]) -> bool {
    let has_room = open.len() < DEEPEST;
    match tag {
        Tag::Paragraph | Tag::Heading { .. } | Tag::CodeBlock(_) | Tag::HtmlBlock => true,
        Tag::Table(_) | Tag::TableHead | Tag::TableRow | Tag::TableCell => true,
        Tag::Item => open.last() == Some(&true),
        Tag::List(_) | Tag::BlockQuote(_) | Tag::Emphasis | Tag::Strong => has_room,
        Tag::Link { dest_url, .. } => has_room && (dest_url.starts_with('#') || dest_url.starts_with("https://")),
        _ => false,
    }
}
