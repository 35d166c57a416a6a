//! Who sits with whom, how the cards go out, and who starts.

use serde::{Deserialize, Serialize};

use super::{Checked, Feature, Features, Needy, Rules, Step, ensure};
use crate::cards::Face;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Sides {
    #[default]
    Alone,
    /// Pairs who sit opposite, pool what they take and share a score. Two players are a side each.
    Partners,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Dealing {
    pub(crate) hand: Hand,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) crowded: Option<Crowded>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) changes: Option<Changes>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) widow: Option<Widow>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) one_more: Option<Role>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) one_fewer: Option<Role>,
    /// Each also gets so many cards face down on the table, and as many face up on top of them.
    #[serde(default, skip_serializing_if = "crate::plain::is_default")]
    pub(crate) reserve: u8,
    /// So many cards are laid face up on the table.
    #[serde(default, skip_serializing_if = "crate::plain::is_default")]
    pub(crate) table: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case", expecting = "a number of cards, `all`, `evenly` or `needed`")]
pub(crate) enum Hand {
    /// Every card, even if some players get one more.
    All,
    /// As many each as will go round.
    Evenly,
    /// A card for each point that the player still needs to reach the target.
    Needed,
    #[serde(untagged)]
    Cards(u8),
}

/// A smaller hand for tables of `from` players or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Crowded {
    pub(crate) from: u8,
    pub(crate) hand: u8,
}

/// How the hand changes from one deal to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Changes {
    /// One card fewer each deal, down to one.
    Down,
    /// Down to one and back up.
    DownUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case", expecting = "a number of cards or `rest`")]
pub(crate) enum Widow {
    /// Whatever is not dealt.
    Rest,
    #[serde(untagged)]
    Cards(u8),
}

/// A player picked out by where they sit or what they bid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Role {
    Eldest,
    Dealer,
    Soloist,
    /// Whoever has the lowest total; of several, the first from the dealer's left.
    Behind,
}

/// Who makes the first play of a deal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum First {
    /// The player on the dealer's left.
    #[default]
    Eldest,
    Dealer,
    Soloist,
    /// Whoever came first in the last deal; the eldest if nobody did.
    Winner,
    /// Whoever came last in it.
    Loser,
    /// Whoever holds this card, and must play it; the eldest if nobody does.
    Holder(Face),
}

impl First {
    pub(crate) fn card(self) -> Option<Face> {
        match self {
            Self::Holder(face) => Some(face),
            _ => None,
        }
    }
}

/// How long a deal goes on in a game of getting rid of cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Until {
    #[default]
    FirstOut,
    /// Everybody else has one more turn.
    LastTurns,
    /// Only one player has cards.
    OneLeft,
}

impl Needy for Sides {
    fn needs(&self) -> Features {
        match self {
            Self::Alone => &[],
            Self::Partners => &[Feature::Partnerships],
        }
    }
}

impl Needy for Hand {
    fn needs(&self) -> Features {
        match self {
            Self::Cards(_) => &[],
            Self::All | Self::Evenly => &[Feature::NoStock],
            Self::Needed => &[Feature::GoingOut],
        }
    }
}

impl Needy for First {
    fn needs(&self) -> Features {
        match self {
            Self::Eldest | Self::Dealer => &[],
            Self::Soloist => &[Feature::Contract],
            Self::Winner | Self::Loser => &[Feature::GoingOut],
            Self::Holder(_) => &[Feature::Leads],
        }
    }
}

impl Dealing {
    /// The keys that may be left out: whether each is set, and what it then needs.
    pub(super) fn keys(&self) -> [(&'static str, bool, Features); 6] {
        let Self { hand: _, crowded: _, changes, widow, one_more, one_fewer, reserve, table } = self;
        [
            ("changes", changes.is_some(), &[Feature::EvenTricks]),
            ("widow", widow.is_some(), &[Feature::Widow]),
            ("one-more", one_more.is_some(), &[Feature::GoingOut]),
            ("one-fewer", one_fewer.is_some(), &[Feature::GoingOut]),
            ("reserve", *reserve > 0, &[Feature::GoingOut, Feature::Pile]),
            ("table", *table > 0, &[Feature::Table]),
        ]
    }
}

impl Rules {
    /// Every player whom a rule picks out by a role.
    pub(crate) fn roles(&self) -> impl Iterator<Item = Role> {
        let namers = self.before.iter().filter_map(|step| match step {
            Step::NameTrumps { by, .. } | Step::NameSuit { by, .. } => Some(*by),
            _ => None,
        });
        namers.chain(self.deal.one_more).chain(self.deal.one_fewer)
    }

    pub(super) fn check_deal(&self) -> Checked {
        let deal = &self.deal;
        let fixed = matches!(deal.hand, Hand::Cards(_));
        ensure(deal.hand != Hand::Cards(0), "a hand needs at least one card")?;
        ensure(deal.widow != Some(Widow::Cards(0)), "a widow needs at least one card")?;
        ensure(deal.hand != Hand::All || deal.widow != Some(Widow::Rest), "dealing all leaves no rest for a widow")?;
        ensure(deal.changes.is_none() || fixed && deal.crowded.is_none(), "`changes` needs one fixed size of hand")?;
        ensure(deal.reserve <= 3, "a reserve is of at most 3 cards face down")?;
        ensure(deal.table <= 12, "at most 12 cards are laid on the table")?;
        let odd = [deal.one_more, deal.one_fewer];
        ensure(!odd.contains(&Some(Role::Soloist)), "there is no soloist until the cards are dealt")?;
        let one_odd = odd == [None, None] || fixed && odd.contains(&None);
        ensure(one_odd, "`one-more` and `one-fewer` need a fixed size of hand, and do not go together")?;
        ensure(
            deal.hand != Hand::Needed || self.has_small_target(),
            "a `needed` hand needs a target of 10 at most, fixed gains only and no extra deal",
        )?;
        let Some(crowded) = deal.crowded else { return Ok(()) };
        ensure(fixed && crowded.hand > 0, "`crowded` needs fixed sizes of hand")?;
        let splits = self.players[0] < crowded.from && self.players.iter().any(|&count| count >= crowded.from);
        ensure(splits, "`crowded` must apply to some player counts and not to others")
    }
}
