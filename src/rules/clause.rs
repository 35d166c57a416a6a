//! Naming one rule of a game, and noting which rules came into play in a deal.

use std::fmt;
use std::str::FromStr;

use crate::cards::serde_as_text;

/// A part of the rule file that holds several rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Section {
    Before,
    Duties,
    Powers,
    Score,
    Play,
}

impl Section {
    pub(crate) const LISTS: [Self; 4] = [Self::Before, Self::Duties, Self::Powers, Self::Score];
    /// The most rules that one list may hold, so that all of a game's fit in [`Fired`].
    pub(crate) const MOST: usize = 10;

    pub(crate) fn key(self) -> &'static str {
        ["before", "duties", "powers", "score", "play"][self as usize]
    }
}

/// One rule of a game: `score 2` is the second line of the score, `play cancel` a key of `play`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Clause {
    /// A section and an index in it, from 0.
    Listed(Section, usize),
    Play(String),
}

impl Clause {
    /// Where the rule is in a rule file, as a JSON pointer.
    pub(crate) fn pointer(&self) -> String {
        match self {
            Self::Listed(section, index) => format!("/{}/{index}", section.key()),
            Self::Play(key) => format!("/play/{key}"),
        }
    }
}

impl fmt::Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Listed(section, index) => write!(f, "{} {}", section.key(), index + 1),
            Self::Play(key) => write!(f, "play {key}"),
        }
    }
}

impl FromStr for Clause {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = |(head, rest): (&str, &str)| {
            if head == "play" && rest.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-') {
                return Some(Self::Play(rest.to_owned()));
            }
            let section = Section::LISTS.into_iter().find(|section| section.key() == head)?;
            Some(Self::Listed(section, rest.parse::<usize>().ok()?.checked_sub(1)?))
        };
        let clause = text.split_once(' ').and_then(read);
        clause.ok_or_else(|| format!("`{text}` names no rule: write, for example, `score 2` or `play cancel`"))
    }
}
serde_as_text!(Clause, "pattern": "^((before|duties|powers|score) [0-9]+|play [a-z-]+)$");

/// The rules that have come into play in a deal, a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fired(u64);

impl Fired {
    #[inline]
    pub(crate) const fn rule(section: Section, index: usize) -> Self {
        Self(1 << (section as usize * Section::MOST + index))
    }

    #[inline]
    pub(crate) fn note(&mut self, rule: Self) {
        self.0 |= rule.0;
    }

    #[inline]
    pub(crate) fn note_if(&mut self, happened: bool, rule: Self) {
        self.0 |= u64::from(happened) * rule.0;
    }

    #[inline]
    pub(crate) fn has(self, rule: Self) -> bool {
        self.0 & rule.0 != 0
    }
}

impl std::ops::BitOr for Fired {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
