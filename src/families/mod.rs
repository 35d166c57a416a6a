//! The families. Each folder holds its rules, their play, its counts, maxims and words, and the grammar that samples it.

mod checks;
pub(crate) mod climbing;
pub(crate) mod duel;
pub(crate) mod fishing;
pub(crate) mod matching;
pub(crate) mod melding;
pub(crate) mod placement;
pub(crate) mod shares;
pub(crate) mod trick;
pub(crate) mod voting;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::rules::{Checked, CountWord, Features, Keyed, Rules};
use crate::table::Presentation;
use crate::tell::Told;

/// The `play` section of a rule file, and all else that the rest of the program needs of a family.
pub(crate) trait PlayRules:
    Keyed + Told + Clone + Default + Serialize + DeserializeOwned + Send + Sync + 'static
{
    type Gameplay: Presentation<Rules = Self>;

    /// The family's word in a rule file, and the name of its folders.
    const NAME: &'static str;

    /// What its play has for shared rules to build on. Every rule that needs no more is open to it.
    const OFFERS: Features;

    /// What it can count that no other family can.
    const COUNTS: &'static [CountWord] = &[];

    /// Refuses rules that lean on absent ones, or that leave a case unsettled when they meet.
    fn check(&self, rules: &Rules) -> Checked;

    /// Whether a deal's play can depend on its number in the match.
    fn minds_the_match(&self) -> bool {
        false
    }

    /// Whether the size of a hand settles how many tricks a deal has. A proof may rest on that.
    fn has_fixed_tricks(&self) -> bool {
        false
    }

    /// Whether, between tricks, the two hands and whose turn it is are the whole of a position. So may it on this.
    fn is_only_hands(&self) -> bool {
        false
    }
}
