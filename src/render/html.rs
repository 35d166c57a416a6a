//! Markdown to one self-contained page.

use std::collections::BTreeSet;

use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};
use serde_json::json;

use super::markdown::{Piece, pieces, slug};
use super::{Templates, board};
use crate::Error;
use crate::cards::Suit;

impl Templates {
    pub(super) fn page(&self, markdown: &str, title: &str, kind: &str) -> Result<String, Error> {
        let mut suits = BTreeSet::new();
        let body = self.fragment(markdown, &mut suits)?;
        let page = self.verbatim("page.tera", &json!({"title": title, "kind": kind, "body": body, "suits": suits}))?;
        let ascii =
            |letter: char| if letter.is_ascii() { letter.to_string() } else { format!("&#{};", u32::from(letter)) };
        Ok(page.chars().map(ascii).collect())
    }

    /// HTML to go inside a page. Notes the suits whose signs that page must hold.
    pub(crate) fn fragment(&self, markdown: &str, suits: &mut BTreeSet<String>) -> Result<String, Error> {
        let events = pieces(markdown).map(|piece| match piece {
            Piece::Card(card) => self.picture(&card, suits).map(|html| Event::InlineHtml(html.into())),
            Piece::Event(Event::Start(Tag::Link { link_type, dest_url, title, id })) if dest_url.starts_with('#') => {
                Ok(Event::Start(Tag::Link {
                    link_type,
                    dest_url: format!("#{}", ascii_id(&dest_url)).into(),
                    title,
                    id,
                }))
            }
            Piece::Board(block) => self.grid(&block, suits).map(|html| Event::Html(html.into())),
            Piece::Event(event) => Ok(event),
        });
        let mut body = String::new();
        pulldown_cmark::html::push_html(
            &mut body,
            in_sections(with_stops_held(events.collect::<Result<_, _>>()?)).into_iter(),
        );
        Ok(body)
    }

    fn grid(&self, block: &str, suits: &mut BTreeSet<String>) -> Result<String, Error> {
        let (rows, mut values) = (board::read(block), json!({}));
        values["tiles"] =
            rows.iter().flat_map(|row| &row.places).any(|place| board::edges(&place.caption).is_some()).into();
        values["rows"] = json!(rows);
        for (number, row) in rows.iter().enumerate() {
            // The name of an empty place is the only caption that begins with a small letter.
            for (place, it) in
                row.places.iter().enumerate().filter(|(_, it)| !it.caption.starts_with(char::is_lowercase))
            {
                values["rows"][number]["places"][place]["picture"] = self.picture(&it.caption, suits)?.into();
            }
        }
        self.verbatim("board.tera", &values)
    }

    /// A card from its caption: `Q♠`, `O acorns`, `major 5`, `red joker` or a tile's numbers.
    pub(crate) fn picture(&self, caption: &str, suits: &mut BTreeSet<String>) -> Result<String, Error> {
        let mut signs = self.words["signs"].as_object().into_iter().flatten();
        let signed = signs.find_map(|(suit, sign)| Some((caption.split_once(sign.as_str()?)?.0, suit.as_str())));
        let (jokers, major) = (&self.words["jokers"], &self.words["packs"]["tarot"]["suits"][Suit::Majors as usize][0]);
        let (index, suit) = match signed.or_else(|| caption.split_once(' ')) {
            _ if jokers["RJ"] == caption => ("", "red"),
            _ if jokers["BJ"] == caption => ("", "black"),
            Some((noun, number)) if major == noun => (number, "majors"),
            Some(parts) => parts,
            None => (caption, ""),
        };
        let suit = if self.words["drawings"].get(suit).is_some() { suit } else { "majors" };
        suits.insert(suit.to_owned());
        let card = json!({"index": index, "suit": suit, "caption": caption, "edges": board::edges(caption)});
        self.verbatim("card.tera", &card).map(|html| html.trim().to_owned())
    }
}

/// Keeps a stop or a comma on the same line as the picture before it, which a browser will not do unasked.
fn with_stops_held(mut events: Vec<Event<'_>>) -> Vec<Event<'_>> {
    for index in 1..events.len() {
        if let [Event::InlineHtml(picture), Event::Text(text)] = &mut events[index - 1..=index]
            && text.starts_with(['.', ','])
        {
            *picture = format!("<span class=\"unbroken\">{picture}{}</span>", &text[..1]).into();
            *text = text[1..].to_owned().into();
        }
    }
    events
}

/// A heading or an anchor as an id that needs no escaping in a link.
fn ascii_id(heading: &str) -> String {
    slug(&deunicode::deunicode(&slug(heading)))
}

/// Wraps each heading and what follows it in a section, whose id is the anchor that the Markdown links to.
fn in_sections(events: Vec<Event<'_>>) -> Vec<Event<'_>> {
    let (mut wrapped, mut open, mut ids) = (Vec::new(), Vec::<HeadingLevel>::new(), BTreeSet::new());
    for (index, event) in events.iter().enumerate() {
        if let Event::Start(Tag::Heading { level, .. }) = event {
            // The title's section is the title page, and ends at the first chapter.
            while open.pop_if(|inner| *inner >= *level || *inner == HeadingLevel::H1).is_some() {
                wrapped.push(Event::Html("</section>\n".into()));
            }
            let inside = events[index..].iter().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
            let heading: String =
                inside.filter_map(|event| if let Event::Text(text) = event { Some(&**text) } else { None }).collect();
            let id = Some(ascii_id(&heading)).filter(|id| !id.is_empty() && ids.insert(id.clone()));
            let id = id.map_or_else(String::new, |id| format!(" id=\"{id}\""));
            wrapped.push(Event::Html(format!("<section class=\"{level}\"{id}>\n").into()));
            open.push(*level);
        }
        wrapped.push(event.clone());
    }
    wrapped.push(Event::Html("</section>\n".repeat(open.len()).into()));
    wrapped
}
