//! When the game is over, and who has won it.

use serde::{Deserialize, Serialize};

use super::{Checked, Class, First, Reward, Role, Rules, Step, ensure};

/// The game ends after the first deal that meets any of these. The highest total wins.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct End {
    /// Somebody has this total or more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) target: Option<i16>,
    /// Somebody has this total or less.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) floor: Option<i16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) deals: Option<Deals>,
    #[serde(skip_serializing_if = "crate::plain::is_default")]
    pub(crate) tie: Tie,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case", expecting = "a number of deals, `one-each` or `two-each`")]
pub(crate) enum Deals {
    OneEach,
    TwoEach,
    #[serde(untagged)]
    Fixed(u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Tie {
    #[default]
    Shared,
    /// All play one more deal, after which a tie is shared.
    ExtraDeal,
    /// Whichever tied player last had the sole best score in a deal; failing that, shared.
    LatestWinner,
    /// Whoever played first in the last deal, if among those tied; otherwise shared.
    Starter,
}

impl Deals {
    pub(crate) fn at(self, seats: usize) -> usize {
        match self {
            Self::OneEach => seats,
            Self::TwoEach => 2 * seats,
            Self::Fixed(deals) => usize::from(deals),
        }
    }
}

impl Rules {
    /// Whether a deal can depend on its number, or on the deals before it, or can cut the match short.
    pub(crate) fn minds_the_match(&self) -> bool {
        let remembers =
            |step: &Step| matches!(step, Step::Tribute { .. }) || matches!(step, Step::Pass { to, .. } if to.len() > 1);
        self.has_step(remembers)
            || self.deal.changes.is_some()
            || self.carries()
            || matches!(self.first, First::Winner | First::Loser)
            || self.roles().any(|role| role == Role::Behind)
            || self.classes().contains(&Class::DealRank)
            || self.rewards().any(|reward| *reward == Reward::Game)
    }

    pub(super) fn has_small_target(&self) -> bool {
        let gains = self.rewards().all(|reward| reward.is_fixed_gain());
        let loses = self.powers.iter().any(|power| power.then.points() < 0);
        gains
            && !loses
            && self.end.tie != Tie::ExtraDeal
            && self.end.target.is_some_and(|target| (1..=10).contains(&target))
    }

    pub(super) fn check_end(&self) -> Checked {
        let end = &self.end;
        ensure(end.target.is_none_or(|target| target > 0), "a target must be above 0")?;
        ensure(end.floor.is_none_or(|floor| floor < 0), "a floor must be below 0")?;
        ensure(!matches!(end.deals, Some(Deals::Fixed(0 | 41..))), "the number of deals must be from 1 to 40")?;
        let counted = self.deal.changes.is_some();
        ensure(!counted || end.deals.is_none(), "hands that change size fix the number of deals already")?;
        ensure(counted || end.target.or(end.floor).is_some() || end.deals.is_some(), "give a target, a floor or deals")
    }
}
