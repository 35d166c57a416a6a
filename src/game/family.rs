//! The list of families, and the dispatch to each. A new family is one line here.

use std::fmt;
use std::str::FromStr;

use serde_json::Value;

use super::file::read;
use crate::Error;
use crate::cards::serde_as_text;
use crate::families::{self, PlayRules};
use crate::rules::Rules;
use crate::table::{Engine, Seated, Setup};

macro_rules! families {
    ($($(#[$doc:meta])* $name:ident($rules:ty)),+ $(,)?) => {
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
                match self { $(Self::$name => <$rules>::VOCABULARY.family),+ }
            }

            pub(super) fn watched(self) -> &'static [&'static str] {
                match self { $(Self::$name => <$rules>::WATCHED),+ }
            }

            pub(super) fn grammar_text(self) -> &'static str {
                match self { $(Self::$name => <$rules>::GRAMMAR),+ }
            }

            /// Every key of `play`, with the value that it has when left out.
            pub(crate) fn defaults(self) -> Value {
                match self { $(Self::$name => serde_json::json!(<$rules>::default())),+ }
            }

            pub(super) fn play_schema(self, generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
                match self { $(Self::$name => generator.subschema_for::<$rules>()),+ }
            }

            /// Reads a `play` section, and checks it against the rest of the rules.
            pub(super) fn read_play(self, play: Value, rules: &Rules) -> Result<Play, String> {
                match self {
                    $(Self::$name => {
                        let play: $rules = read(play, "play")?;
                        <$rules>::VOCABULARY.check(rules)?;
                        rules.check()?;
                        play.check(rules).map(|()| Play::$name(play))
                    }),+
                }
            }
        }

        impl Play {
            pub(crate) fn family(&self) -> Family {
                match self { $(Self::$name(_) => Family::$name),+ }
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
    Trick(families::trick::TrickRules),
    /// Each play must beat the last.
    Climbing(families::climbing::ClimbingRules),
    /// Draw, lay down sets and runs, and discard.
    Melding(families::melding::MeldingRules),
    /// Play a card that fits the last, or suffer for it.
    Matching(families::matching::MatchingRules),
    /// One card against one, between two players.
    Duel(families::duel::DuelRules),
    /// Cards laid in a grid claim their neighbours.
    Placement(families::placement::PlacementRules),
    /// Cards are elected to meet secret aims.
    Voting(families::voting::VotingRules),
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
