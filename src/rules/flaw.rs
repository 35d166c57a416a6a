//! Why some rules make no sense.

use super::{Class, Section};
use crate::cards::PackFlaw;
use crate::error::{require, suggestion};

pub(crate) type Checked = Result<(), Flaw>;

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum Flaw {
    /// A rule needs something that the family does not offer.
    #[error("`{word}` has no meaning in a {family} game")]
    Meaningless { word: String, family: &'static str },
    /// No family has this count. The others are those that this one knows.
    #[error("`{0}` is not a count: write one of `{all}`{hint}", all = .1.join("`, `"), hint = suggestion(.0, .1.iter().copied()))]
    UnknownCount(String, Vec<&'static str>),
    /// A pattern is looked for among cards that the family does not have. The others are its own.
    #[error("there are no `{0}` cards to look among: write `held`{others}", others = String::from_iter(.1.iter().map(|it| format!(" or `{it}`"))))]
    UnknownCards(String, Vec<&'static str>),
    #[error("`{0}` counts cards, so say which: {{\"{0}\": \"any\"}}")]
    CardsWanted(&'static str),
    #[error("`{0}` takes no cards: write it by itself")]
    CardsUnwanted(&'static str),
    #[error("a rule speaks of `{0}`, but {1}")]
    NoSuchCards(Class, &'static str),
    #[error("{key}: at most {most} rules", key = .0.key(), most = Section::MOST)]
    TooManyRules(Section),
    #[error("pack: {0}")]
    Pack(#[from] PackFlaw),
    /// A number is out of range, or a rule leans on an absent one or clashes with another.
    #[error("{0}")]
    Unfit(&'static str),
    /// A flaw under some key of the rule file.
    #[error("{0}: {1}")]
    Under(&'static str, Box<Flaw>),
    /// A flaw in one rule of a list, by its index.
    #[error("{key} {number}: {2}", key = .0.key(), number = .1 + 1)]
    Listed(Section, usize, Box<Flaw>),
}

impl Flaw {
    pub(crate) fn under(self, key: &'static str) -> Self {
        Self::Under(key, Box::new(self))
    }
}

/// Refuses rules of which something does not hold.
pub(crate) fn ensure(holds: bool, otherwise: &'static str) -> Checked {
    require(holds, otherwise).map_err(Flaw::Unfit)
}

impl Section {
    /// Checks each rule of this list, given its index, and says which has a flaw.
    pub(crate) fn check(self, length: usize, check: &dyn Fn(usize) -> Checked) -> Checked {
        (0..length).try_for_each(|index| check(index).map_err(|flaw| Flaw::Listed(self, index, Box::new(flaw))))
    }
}
