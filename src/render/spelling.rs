//! Reading the names of cards, suits and ranks, as somebody might type them for a game's own pack.

use super::Nouns;
use crate::cards::{Face, Rank, Suit};

impl Nouns {
    /// The cards that somebody might mean by `qs`, `o acorns`, `7co` or `red joker`, in lower case.
    ///
    /// The pack's own names come first, and a log's letters serve where those fit nothing.
    pub(crate) fn cards_spelt(&self, typed: &str, pack: &[Face]) -> Vec<Face> {
        let fits = |face: &Face| match *face {
            Face::Plain(suit, rank) => {
                let ranks =
                    [self.index(rank), self.rank(rank), if rank == Rank::TEN { "t".into() } else { rank.to_string() }];
                let is_suit = |rest: &str| {
                    !rest.is_empty()
                        && (self.suit(suit, 1).starts_with(rest) || self.sign(suit).as_deref() == Some(rest))
                };
                ranks
                    .iter()
                    .filter_map(|rank| typed.strip_prefix(&rank.to_lowercase()))
                    .any(|rest| is_suit(rest.trim_start()))
            }
            face => self.face(face) == typed,
        };
        let spelt: Vec<Face> = pack.iter().copied().filter(fits).collect();
        if spelt.is_empty() { Vec::from_iter(typed.parse().ok()) } else { spelt }
    }

    /// A suit or a rank of this pack as a log writes it, in lower case; any other word as it is.
    pub(crate) fn in_log_words(&self, word: &str) -> String {
        let is_word = |name: String| [word, word.trim_end_matches('s')].contains(&name.to_lowercase().as_str());
        let suit = Suit::ALL.into_iter().find(|&suit| is_word(self.suit(suit, 0)) || is_word(self.suit(suit, 1)));
        let rank = Rank::all().find(|&rank| is_word(self.rank(rank)));
        suit.map(|suit| suit.to_string())
            .or(rank.map(|rank| rank.to_string().to_lowercase()))
            .unwrap_or_else(|| word.to_owned())
    }
}
