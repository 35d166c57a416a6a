//! The list of families, and the dispatch to each. A new family is one line here.

use std::fmt;
use std::str::FromStr;

use serde_json::Value;

use super::file::read;
use crate::Error;
use crate::cards::serde_as_text;
use crate::families::{self, PlayRules};
use crate::rules::{Checked, CountWord, Features, Fired, Keyed, Rules};
use crate::table::{Engine, Seated, Setup};
use crate::tell::Told;

macro_rules! families {
    ($($(#[$doc:meta])* $name:ident($rules:ty) in $folder:literal),+ $(,)?) => {
        /// A kind of card game.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Family {
            $($(#[$doc])* $name),+
        }

        /// The `play` section of a rule file, of whichever family.
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum Play {
            $($name($rules)),+
        }

        impl Family {
            /// Every family, in the order of the book's chapters.
            pub const ALL: &'static [Self] = &[$(Self::$name),+];

            pub(crate) fn word(self) -> &'static str {
                match self { $(Self::$name => <$rules>::NAME),+ }
            }

            /// What the family's play has for shared rules to build on.
            pub(crate) fn offers(self) -> Features {
                match self { $(Self::$name => <$rules>::OFFERS),+ }
            }

            pub(crate) fn own_counts(self) -> &'static [CountWord] {
                match self { $(Self::$name => <$rules>::COUNTS),+ }
            }

            pub(crate) fn grammar_text(self) -> &'static str {
                match self { $(Self::$name => include_str!(concat!("../families/", $folder, "/grammar.json"))),+ }
            }

            pub(crate) fn mixed_text(self) -> &'static str {
                match self { $(Self::$name => include_str!(concat!("../families/", $folder, "/mixed.json"))),+ }
            }

            pub(crate) fn odds_text(self) -> &'static str {
                match self { $(Self::$name => include_str!(concat!("../families/", $folder, "/odds.txt"))),+ }
            }

            /// Every key of `play`, with the value that it has when left out.
            pub(crate) fn defaults(self) -> Value {
                match self { $(Self::$name => serde_json::json!(<$rules>::default())),+ }
            }

            #[cfg(test)]
            pub(super) fn play_schema(self, generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                match self { $(Self::$name => generator.subschema_for::<$rules>()),+ }
            }

            /// Reads a `play` section, which has yet to be checked.
            pub(super) fn read_play(self, play: Value) -> Result<Play, crate::reading::Misread> {
                match self { $(Self::$name => read(play, "play").map(Play::$name)),+ }
            }
        }

        impl Play {
            pub(crate) fn family(&self) -> Family {
                match self { $(Self::$name(_) => Family::$name),+ }
            }

            /// Refuses a game whose rules make no sense together, or in this family.
            pub(super) fn check(&self, rules: &Rules) -> Checked {
                let family = self.family();
                rules.check_needs(family.word(), family.offers())?;
                rules.check_own_counts(family.word(), family.own_counts(), &[$(<$rules>::COUNTS),+])?;
                rules.check()?;
                match self { $(Self::$name(play) => play.check(rules)),+ }
            }

            pub(crate) fn told(&self) -> &dyn Told {
                match self { $(Self::$name(play) => play),+ }
            }

            /// The keys that are set, as a rule file writes them.
            pub(super) fn words(&self) -> Vec<String> {
                match self { $(Self::$name(play) => play.words()),+ }
            }

            /// The bit that notes a key's coming into play, if any does.
            pub(super) fn bit(&self, word: &str) -> Option<Fired> {
                match self { $(Self::$name(_) => <$rules>::key(word)?.1),+ }
            }

            /// Gives a key the value that it has when left out.
            pub(super) fn unset(&mut self, word: &str) {
                match self { $(Self::$name(play) => if let Some((key, _)) = <$rules>::key(word) { play.unset(key) }),+ }
            }

            pub(super) fn minds_the_match(&self) -> bool {
                match self { $(Self::$name(play) => play.minds_the_match()),+ }
            }

            pub(crate) fn has_fixed_tricks(&self) -> bool {
                match self { $(Self::$name(play) => play.has_fixed_tricks()),+ }
            }

            pub(crate) fn is_only_hands(&self) -> bool {
                match self { $(Self::$name(play) => play.is_only_hands()),+ }
            }

            /// The section with every key, defaults included.
            pub(crate) fn in_full(&self) -> Value {
                match self { $(Self::$name(rules) => serde_json::json!(rules)),+ }
            }

            pub(super) fn engine(&self, setup: Setup) -> Box<dyn Engine> {
                match self {
                    $(Self::$name(rules) => Box::new(Seated::<<$rules as PlayRules>::Gameplay>::new(setup, rules.clone()))),+
                }
            }
        }
    };
}

families! {
    /// A card from each player, and one of them takes the lot.
    Trick(families::trick::TrickRules) in "trick",
    /// Each play must beat the last.
    Climbing(families::climbing::ClimbingRules) in "climbing",
    /// Draw, lay down sets and runs, and discard.
    Melding(families::melding::MeldingRules) in "melding",
    /// Play a card that fits the last, or suffer for it.
    Matching(families::matching::MatchingRules) in "matching",
    /// One card against one, between two players.
    Duel(families::duel::DuelRules) in "duel",
    /// Cards laid in a grid claim their neighbours.
    Placement(families::placement::PlacementRules) in "placement",
    /// Cards are elected to meet secret aims.
    Voting(families::voting::VotingRules) in "voting",
    /// A card from the hand catches some that lie face up.
    Fishing(families::fishing::FishingRules) in "fishing",
    /// A card is either a share in a railway or a train for it.
    Shares(families::shares::SharesRules) in "shares",
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

impl FromStr for Family {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::ALL.iter().copied().find(|family| family.word().eq_ignore_ascii_case(text.trim())).ok_or_else(|| {
            let words: Vec<&str> = Self::ALL.iter().map(|family| family.word()).collect();
            Error::input(format!("`{text}` is not a family: write one of {}", words.join(", ")))
        })
    }
}
serde_as_text!(Family);
