//! Reading a move, as a log writes it or as a person types it.

use super::{Mistake, Refusal, Sitting};
use crate::cards::{Deck, Face};
use crate::plain::sort_by;
use crate::render::{Nouns, Templates};
use crate::table::Move;

/// No move is as long as this.
const LONGEST: usize = 200;

/// A move taken apart: its cards, sorted, and its other words.
#[derive(Debug, Default, PartialEq)]
struct Parts {
    faces: Vec<Face>,
    words: Vec<String>,
}

impl Parts {
    fn of_logged(text: &str) -> Self {
        let mut parts = Self::default();
        for word in text.split_whitespace() {
            match word.parse() {
                Ok(face) => parts.faces.push(face),
                Err(_) => parts.words.push(word.to_lowercase()),
            }
        }
        sort_by(&mut parts.faces, Ord::cmp);
        parts
    }

    /// Fails with the spelling, if one could mean two cards.
    fn of_typed(text: &str, nouns: &Nouns, pack: &[Face]) -> Result<Self, String> {
        let text = text.to_lowercase().replace(['[', ']', ',', '\u{fe0e}', '\u{fe0f}'], " ");
        let (mut words, mut parts) =
            (text.split_whitespace().filter(|word| !["of", "the"].contains(word)).peekable(), Self::default());
        while let Some(word) = words.next() {
            let pair = words
                .peek()
                .map(|next| nouns.cards_spelt(&format!("{word} {next}"), pack))
                .filter(|faces| !faces.is_empty());
            let faces = pair.inspect(|_| _ = words.next()).unwrap_or_else(|| nouns.cards_spelt(word, pack));
            match faces[..] {
                [] => parts.words.push(nouns.in_log_words(word)),
                [face] => parts.faces.push(face),
                _ => return Err(word.to_owned()),
            }
        }
        sort_by(&mut parts.faces, Ord::cmp);
        Ok(parts)
    }

    /// Whether this could be short for another: it has all of its cards, and some of its words in order.
    fn abbreviates(&self, whole: &Self) -> bool {
        let mut words = whole.words.iter();
        let is_short_for =
            |word: &str, full: &str| full == word || word.chars().all(char::is_alphabetic) && full.starts_with(word);
        self.faces == whole.faces && self.words.iter().all(|word| words.any(|full| is_short_for(word, full)))
    }
}

impl Sitting<'_> {
    pub(crate) fn read_logged(&mut self, text: &str) -> Result<Move, Refusal> {
        let (deck, parts) =
            (&self.engine.setup().deck, Parts::of_logged(&String::from_iter(text.chars().take(LONGEST))));
        let names = |offered: &Move| {
            offered.cards().len() == parts.faces.len() && Parts::of_logged(&offered.text(deck)) == parts
        };
        self.legal().into_iter().find(names).ok_or_else(|| self.forbid(&parts))
    }

    /// Takes `qs`, `10 of hearts`, `meld 5c 5h 5s`, a number from the menu, or nothing for the only move.
    pub(crate) fn read_typed(&mut self, text: &str) -> Result<Move, Refusal> {
        let (deck, legal, text) = (&self.engine.setup().deck, self.legal(), text.trim());
        let keyed = legal
            .iter()
            .zip(menu_keys(&legal, deck))
            .find(|(_, key)| key.eq_ignore_ascii_case(text) || text.is_empty() && legal.len() == 1);
        if let Some((&made, _)) = keyed {
            return Ok(made);
        }
        let pack = deck.faces(deck.distinct(deck.all));
        let mut parts = Parts::of_typed(text, &self.wording.nouns, &pack)
            .map_err(|word| self.refuse(Mistake::UnclearCard(word)))?;
        let offers: Vec<(Move, Parts)> = legal.iter().map(|&it| (it, Parts::of_logged(&it.text(deck)))).collect();
        let fitting: Vec<&(Move, Parts)> = offers.iter().filter(|(_, whole)| parts.abbreviates(whole)).collect();
        // A card and a place, with no turn given, are the card as it stands.
        let is_exact = |(it, whole): &&&(Move, Parts)| {
            *whole == parts || matches!(it, Move::Place(.., 0)) && parts.words.last() == whole.words.last()
        };
        match (fitting.iter().find(is_exact), &fitting[..]) {
            _ if parts == Parts::default() => Err(self.refuse(Mistake::Unread)),
            (Some((made, _)), _) | (None, [(made, _)]) => Ok(*made),
            (None, []) => {
                // A bare number can only have been meant as a bid.
                if parts.faces.is_empty()
                    && parts.words[0].parse::<u32>().is_ok()
                    && matches!(legal.first(), Some(Move::Bid(_)))
                {
                    parts.words.insert(0, "bid".into());
                }
                Err(self.forbid(&parts))
            }
            _ => Err(self.refuse(Mistake::UnclearMove(fitting.iter().take(6).map(|(it, _)| it.text(deck)).collect()))),
        }
    }

    fn forbid(&self, parts: &Parts) -> Refusal {
        let verb = parts.words.first().map_or("", String::as_str);
        let words = &Templates::built_in().words;
        let is_verb = words["moves"].as_array().is_some_and(|verbs| verbs.contains(&verb.into()))
            || words["verbs"][verb].is_string();
        self.refuse(match self.ending {
            Some(_) => Mistake::Over,
            None if !is_verb && parts.faces.is_empty() => Mistake::Unread,
            None => Mistake::Forbidden(self.deal.objection(verb, &parts.faces)),
        })
    }
}

/// What to type for each move: its place in the list or, where a number could be misread, the bid or the rank itself.
pub(super) fn menu_keys(legal: &[Move], deck: &Deck) -> Vec<String> {
    let bidding = legal.iter().any(|offered| matches!(offered, Move::Bid(_)));
    let key = |(place, offered): (usize, &Move)| match offered {
        Move::Bid(bid) => bid.to_string(),
        Move::Claim(level) => deck.ranks[usize::from(*level)].to_string().to_lowercase(),
        _ if bidding => "p".into(),
        _ => (place + 1).to_string(),
    };
    legal.iter().enumerate().map(key).collect()
}
