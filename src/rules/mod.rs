//! The vocabulary that every family shares, as it is written in a rule file.
//!
//! These types only say what a rule is. `table` plays them and `tell` tells them.

mod before;
mod before_checks;
mod check;
mod clause;
mod contract;
mod count;
mod deal;
mod duty;
mod end;
mod flaw;
mod keys;
mod needs;
mod one_or_many;
mod own_count;
mod own_suit;
mod pattern;
mod power;
mod rule;
mod score;

mod which;

use std::mem::discriminant;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

pub(crate) use before::{AllPass, Blind, Buried, Direction, Needs, Rob, Step, Whose};
pub(crate) use clause::{Clause, Fired, Section};
pub(crate) use count::Count;
pub(crate) use deal::{Changes, Dealing, First, Hand, Role, Sides, Until, Widow};
pub(crate) use duty::{Duty, Moment, Must};
pub(crate) use end::{Deals, End, Tie};
pub(crate) use flaw::{Checked, Flaw, ensure};
pub(crate) use keys::{Keyed, keys};
pub(crate) use needs::{Feature, Features, Needy, word};
pub(crate) use one_or_many::OneOrMany;
pub(crate) use own_count::{CountWord, OwnCount, own_counts};
pub(crate) use pattern::Among;
pub(crate) use power::{Effect, Event, Power};
pub(crate) use rule::Rule;
pub(crate) use score::{Line, Reward, Test, Worth};
pub(crate) use which::{Class, Which};

use crate::cards::{Deck, Pack};
use crate::plain::is_default;

pub(crate) const MAX_SEATS: usize = 6;

/// Everything in a game's rules but its family's own way of play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Rules {
    pub(crate) players: Vec<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) sides: Sides,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) pack: Pack,
    pub(crate) deal: Dealing,
    /// Cards that stand for others or, in a matching game, go on anything.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) wild: Which,
    /// The highest trumps, from the top down. They are trumps whatever their printed suits.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) top_trumps: Vec<Class>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) before: Vec<Step>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) first: First,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) duties: Vec<Duty>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) powers: Vec<Power>,
    /// What cards are worth. The first entry that fits a card counts; any other card is worth nothing.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub(crate) values: IndexMap<Class, Worth>,
    pub(crate) score: Vec<Line>,
    #[serde(default)]
    pub(crate) end: End,
}

impl Rules {
    pub(crate) fn has_step(&self, wanted: impl Fn(&Step) -> bool) -> bool {
        self.before.iter().any(wanted)
    }

    /// Whether nobody ever pools a count with a partner.
    pub(crate) fn scores_alone(&self) -> bool {
        self.sides == Sides::Alone && !self.calls_partner()
    }

    pub(crate) fn has_effect(&self, effect: &Effect) -> bool {
        self.powers.iter().any(|power| discriminant(&power.then) == discriminant(effect))
    }

    pub(crate) fn has_event(&self, event: &Event) -> bool {
        self.powers.iter().any(|power| discriminant(&power.when) == discriminant(event))
    }

    pub(crate) fn counts(&self) -> impl Iterator<Item = &Count> {
        self.score.iter().filter_map(|line| line.count.as_ref())
    }

    /// Whether some card could come under two entries of `values`, apart from `any`.
    pub(crate) fn values_overlap(&self, deck: &Deck) -> bool {
        let entries = |face| {
            self.values.keys().filter(|&&class| class != Class::Any && class.includes(face) != Some(false)).count()
        };
        !deck.matching(|face| entries(face) > 1).is_empty()
    }

    /// Whether one card could set off two powers.
    pub(crate) fn powers_overlap(&self, deck: &Deck) -> bool {
        let may_name = |cards: &&Which, face| cards.iter().any(|class| class.includes(face) != Some(false));
        let powers = |face| {
            self.powers.iter().filter_map(|power| power.when.cards()).filter(|cards| may_name(cards, face)).count()
        };
        !deck.matching(|face| powers(face) > 1).is_empty()
    }

    /// Every kind of card that any shared rule speaks of.
    pub(crate) fn classes(&self) -> Vec<Class> {
        let steps = self.before.iter().filter_map(Step::cards);
        let duties = self.duties.iter().flat_map(Duty::cards);
        let powers = self.powers.iter().flat_map(|power| power.when.cards().into_iter().chain(power.then.cards()));
        let lines = self.score.iter().flat_map(|line| line.count.iter().flat_map(Count::cards));
        let named = steps.chain(duties).chain(powers).chain(lines).chain([&self.wild]).flat_map(|which| which.iter());
        named
            .chain(&self.top_trumps)
            .chain(self.values.keys())
            .copied()
            .chain(self.first.card().map(Class::Card))
            .collect()
    }

    /// Every test that any line of the score applies.
    pub(crate) fn tests(&self) -> impl Iterator<Item = &Test> {
        self.score.iter().flat_map(|line| line.tests.iter())
    }

    pub(crate) fn rewards(&self) -> impl Iterator<Item = &Reward> {
        self.score.iter().flat_map(|line| line.then.iter())
    }
}
