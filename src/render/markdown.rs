//! Markdown, the source form: making text safe to put in it, and handing it to the parser.

use super::Templates;
use crate::cards::Suit;
pub(super) use crate::document::slug;
use crate::document::{Document, Legend};

impl Templates {
    pub(crate) fn document(&self, markdown: &str) -> Document {
        Document::parse(markdown, &self.legend())
    }

    /// The words in which these templates caption cards.
    pub(super) fn legend(&self) -> Legend<'_> {
        let joker = |face: &str| self.words["jokers"][face].as_str().unwrap_or_default();
        let table = |name: &str| self.words[name].as_object().into_iter().flatten();
        Legend {
            suits: table("drawings").map(|(suit, _)| suit.as_str()).collect(),
            signs: table("signs").filter_map(|(suit, sign)| Some((suit.as_str(), sign.as_str()?))).collect(),
            red_joker: joker("RJ"),
            black_joker: joker("BJ"),
            major: self.words["packs"]["tarot"]["suits"][Suit::Majors as usize][0].as_str().unwrap_or_default(),
        }
    }
}

/// The words with a letter in them, leaving out codes and pictured cards.
pub(crate) fn count_words(markdown: &str) -> usize {
    Templates::built_in().document(markdown).words()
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
