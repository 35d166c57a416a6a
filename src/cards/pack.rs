//! The pack as a rule file describes it: which cards, and how they rank.

use serde::{Deserialize, Serialize};

use super::{Face, Rank};
use crate::Error;
use crate::error::require;
use crate::plain::has_repeats;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Pack {
    #[serde(skip_serializing_if = "crate::plain::is_default")]
    #[cfg_attr(test, schemars(schema_with = "PackKind::schema"))]
    pub(crate) kind: PackKind,
    /// Ranks taken out of every suit.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) without: Vec<Rank>,
    /// Single cards taken out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) without_cards: Vec<Face>,
    /// Two packs shuffled together.
    #[serde(skip_serializing_if = "crate::plain::is_default")]
    pub(crate) double: bool,
    /// One red joker, or a red and a black.
    #[serde(skip_serializing_if = "crate::plain::is_default")]
    pub(crate) jokers: u8,
    #[serde(skip_serializing_if = "crate::plain::is_default")]
    pub(crate) ranking: Ranking,
    /// Six-sided tiles in place of cards: the numbers on the edges of each, clockwise from the upper right.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) tiles: Vec<[u8; 6]>,
}

/// A kind of pack, before any cards are taken out or added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PackKind {
    /// The ordinary 52.
    #[default]
    Standard,
    /// 7 to ace.
    Piquet,
    /// 7 to ace, in acorns, bells, hearts and leaves.
    German,
    /// Ace to 7 and three courts, in batons, coins, cups and swords.
    Latin,
    /// Four suits of fourteen, and the majors.
    Tarot,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Ranking {
    #[default]
    AceHigh,
    AceLow,
    TwoHigh,
    ThreeTwoHigh,
    AceTen,
    /// One rank is lifted above the ace.
    Top(Rank),
    /// The highest ranks, from the top down. Any others follow, from the king down to the ace.
    Order(Vec<Rank>),
}

impl PackKind {
    /// The kinds by their words alone.
    #[cfg(test)]
    fn schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({"enum": [Self::Standard, Self::Piquet, Self::German, Self::Latin, Self::Tarot]})
    }
    fn has(self, rank: Rank) -> bool {
        match (self, rank.pips()) {
            (Self::Tarot, _) => true,
            (_, None) => rank != Rank::KNIGHT,
            (Self::Piquet | Self::German, Some(pips)) => pips == 1 || pips >= 7,
            (Self::Latin, Some(pips)) => pips <= 7,
            (Self::Standard, Some(_)) => true,
        }
    }

    /// Whether the suits are two red and two black.
    pub(crate) fn has_colours(self) -> bool {
        matches!(self, Self::Standard | Self::Piquet)
    }
}

impl std::str::FromStr for PackKind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let kind = crate::reading::read(&text.trim().to_lowercase().into());
        kind.map_err(|_| {
            Error::input(format!("`{text}` is not a pack: write standard, piquet, german, latin or tarot"))
        })
    }
}

impl Ranking {
    /// The ranks that are lifted above the rest, lowest first.
    fn lifted(&self) -> Vec<Rank> {
        match *self {
            Self::AceLow => vec![],
            Self::AceHigh | Self::Top(Rank::ACE) => vec![Rank::ACE],
            Self::TwoHigh => vec![Rank::ACE, Rank::TWO],
            Self::ThreeTwoHigh => vec![Rank::ACE, Rank::TWO, Rank::THREE],
            Self::AceTen => vec![Rank::TEN, Rank::ACE],
            Self::Top(rank) => vec![Rank::ACE, rank],
            Self::Order(ref ranks) => ranks.iter().rev().copied().collect(),
        }
    }
}

impl Pack {
    /// The ranks in use, lowest first.
    pub(crate) fn ranks(&self) -> Vec<Rank> {
        let lifted = self.ranking.lifted();
        let rest = Rank::all().filter(|rank| !lifted.contains(rank));
        rest.chain(lifted.iter().copied())
            .filter(|&rank| self.kind.has(rank) && !self.without.contains(&rank) && self.tiles.is_empty())
            .collect()
    }

    /// Refuses a pack that could not be made as described.
    pub(crate) fn check(&self) -> Result<(), PackFlaw> {
        require(self.ranking.lifted().len() <= Rank::all().count(), PackFlaw::RankedTwice)?;
        let ranks = self.ranks();
        let tarot = self.kind == PackKind::Tarot;
        let is_there = |face: &Face| match *face {
            Face::Plain(_, rank) => ranks.contains(&rank),
            Face::Major(_) => tarot,
            Face::Tile(_) | Face::RedJoker | Face::BlackJoker => false,
        };
        let mut lifted = self.ranking.lifted().into_iter();
        if !self.tiles.is_empty() {
            let alone = *self == Self { tiles: self.tiles.clone(), ..Self::default() };
            let fits =
                self.tiles.len() <= Face::MAJORS.into() && self.tiles.iter().flatten().all(|&number| number <= 9);
            require(alone && fits, PackFlaw::Tiles)
        } else if has_repeats(&self.ranking.lifted()) {
            Err(PackFlaw::RankedTwice)
        } else if self.jokers > 2 {
            Err(PackFlaw::Jokers)
        } else if tarot && (self.double || self.jokers > 0) {
            Err(PackFlaw::Tarot)
        } else if ranks.len() < 3 {
            Err(PackFlaw::FewRanks)
        } else if let Some(rank) = self.without.iter().find(|&&rank| !self.kind.has(rank)) {
            Err(PackFlaw::NoSuchRank(*rank))
        } else if let Some(face) = self.without_cards.iter().find(|face| !is_there(face)) {
            Err(PackFlaw::NoSuchCard(*face))
        } else if self.without_cards.len() > 8 {
            Err(PackFlaw::ManyCardsOut)
        } else if has_repeats(&self.without) || has_repeats(&self.without_cards) {
            Err(PackFlaw::OutTwice)
        } else if let Some(rank) = lifted.find(|rank| *rank != Rank::ACE && !ranks.contains(rank)) {
            Err(PackFlaw::Lifted(rank))
        } else {
            Ok(())
        }
    }
}

/// Why a pack could not be made.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum PackFlaw {
    #[error("give up to 22 tiles, with numbers from 0 to 9, and no cards")]
    Tiles,
    #[error("a pack has at most 2 jokers")]
    Jokers,
    #[error("a tarot pack is never doubled and takes no jokers")]
    Tarot,
    #[error("at least 3 ranks must be left")]
    FewRanks,
    #[error("there is no {0} to take out")]
    NoSuchRank(Rank),
    #[error("there is no {0} to take out")]
    NoSuchCard(Face),
    #[error("at most 8 single cards may be taken out")]
    ManyCardsOut,
    #[error("something is taken out twice")]
    OutTwice,
    #[error("the ranking has a rank twice")]
    RankedTwice,
    #[error("the ranking lifts the {0}, which is not in the pack")]
    Lifted(Rank),
}
