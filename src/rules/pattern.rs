//! Patterns: the counts that look at a player's cards as a whole, and which of their cards a line looks at.

use std::fmt;
use std::str::FromStr;

use super::{Checked, Class, Count, Feature, Line, Needy, OwnCount, Reward, Rules, Test, ensure};
use crate::cards::{PackKind, serde_as_text};

/// The cards in which a line looks for its pattern, if not those captured.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Among {
    Held,
    /// All those of a count that is a family's own, such as `melded`.
    Own(OwnCount),
}

impl Among {
    /// The count of all these cards.
    pub(crate) fn count(&self) -> Count {
        match self {
            Self::Held => Count::Held(Class::Any.into()),
            Self::Own(own) => Count::Own(own.clone()),
        }
    }
}

impl fmt::Display for Among {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if let Self::Own(own) = self { &own.word } else { "held" })
    }
}

impl FromStr for Among {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.to_lowercase() {
            word if word == "held" => Ok(Self::Held),
            word if word == "captured" => Err("captured cards are the default: leave `among` out".into()),
            word => Ok(Self::Own(OwnCount { word, cards: Some(Class::Any.into()) })),
        }
    }
}

serde_as_text!(Among, "pattern": "^[a-z]+$");

impl Count {
    pub(crate) fn is_pattern(&self) -> bool {
        self.is_of_captures() && !matches!(self, Self::Tricks | Self::Captured(_) | Self::KeptSuit)
    }

    /// Whether a card with no plain suit or rank would leave it unsettled. The first release's patterns pass such cards over.
    fn needs_plain_cards(&self) -> bool {
        use Count::{LongestRun, Majorities, Product, Sets, ShortestSuit};
        self.is_pattern() && !matches!(self, Product(_) | Majorities | Sets(_) | LongestRun | ShortestSuit)
    }
}

impl Line {
    /// Its count, unless that is a pattern in cards that were not captured.
    pub(crate) fn plain_count(&self) -> Option<&Count> {
        self.count.as_ref().filter(|_| self.among.is_none())
    }

    /// Whether what a card is worth to it depends on the player's other cards, or on a suit that is theirs alone.
    pub(crate) fn collects(&self) -> bool {
        let is_curved = self.then.iter().any(|it| *it == Reward::Rising || it.needs().contains(&Feature::Tricks))
            || self.tests.iter().any(|test| matches!(test, Test::AtMost(_)));
        self.count.as_ref().is_some_and(|count| {
            let is_personal = count.cards().iter().any(|cards| cards.iter().any(|class| class.is_personal()));
            count.is_pattern() || is_personal || is_curved && !count.cards().is_empty()
        })
    }

    /// Whether it pays for being rid of one's cards.
    fn is_race(&self) -> bool {
        self.tests.iter().any(|test| matches!(test, Test::Out | Test::Place(_) | Test::Last | Test::Undercut))
            || matches!(self.count, Some(Count::Held(_) | Count::Finish(_) | Count::Beaten | Count::Reserve))
                && !self.collects()
    }
}

impl Rules {
    /// Whether any line counts tricks, or what is captured.
    pub(crate) fn counts_captures(&self) -> bool {
        self.counts_tricks() || self.counts_captured_cards()
    }

    pub(crate) fn counts_captured_cards(&self) -> bool {
        self.score.iter().filter_map(Line::plain_count).any(|count| count.is_of_captures() && *count != Count::Tricks)
    }

    /// Whether captured cards lie face up, since nobody could be asked to remember a pattern in them.
    pub(crate) fn shows_captures(&self) -> bool {
        let is_on_view = |count: &Count| count.is_of_captures() && *count != Count::BestCards;
        self.score.iter().any(|line| line.collects() && line.plain_count().is_some_and(is_on_view))
    }

    /// Whether any line looks at the cards that are left in a hand.
    pub(crate) fn reads_hands(&self) -> bool {
        self.counts().any(Count::reads_hand) || self.score.iter().any(|line| line.among == Some(Among::Held))
    }

    /// Whether players collect cards and are in no race to go out, so that a stock which ends a deal is only its clock.
    pub(crate) fn is_unhurried(&self) -> bool {
        self.score.iter().any(Line::collects) && !self.score.iter().any(Line::is_race)
    }

    pub(super) fn check_pattern(&self, line: &Line) -> Checked {
        let is = |kind: fn(&Count) -> bool| line.count.as_ref().is_some_and(kind);
        ensure(line.among.is_none() || is(Count::is_pattern), "`among` goes with a pattern, such as `best-suits`")?;
        ensure(line.among.is_none() || self.scores_alone(), "partners pool only what they capture")?;
        let is_plain = self.pack.kind != PackKind::Tarot
            && self.pack.jokers == 0
            && self.pack.tiles.is_empty()
            && !self.pack.double;
        let is_fussy = is(Count::needs_plain_cards) || line.among.is_some();
        ensure(is_plain || !is_fussy, "this count needs one pack, in which every card has a plain suit and rank")?;
        let is_circular = line.among == Some(Among::Held) && line.count == Some(Count::Backed);
        ensure(!is_circular, "a hand cannot back itself")
    }
}
