//! The `play` section of a game of shares.

use serde::{Deserialize, Serialize};

use crate::cards::Deck;
use crate::rules::keys;

/// Under `gap` and `near`, the least difference in number at which one train is far above another.
pub(super) const FAR: u8 = 4;
/// What a president pays to each share, under `creditors`.
pub(super) const DEBT: i32 = 2;
/// What a low train earns, under `low`.
pub(super) const LOW_FARE: i32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct SharesRules {
    /// The most shares that a company has face up, if not 4.
    pub(super) issue: Option<u8>,
    pub(super) shares: Holding,
    pub(super) selling: Selling,
    pub(super) rust: Rust,
    pub(super) earns: Earns,

    pub(super) bankruptcy: Bankruptcy,
    /// What a bankruptcy costs the president, if not 5.
    pub(super) fine: Option<u8>,
}

keys! {
    SharesRules:
    Issue(issue), Shares(shares) => SHARES, Selling(selling), Rust(rust) => RUST, Earns(earns) => EARNS,
    Bankruptcy(bankruptcy) => BANKRUPTCY, Fine(fine),
}

/// What else a card may be, besides a train or a share of one's own for all to see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Holding {
    #[default]
    Open,
    /// A share face down, which counts only at the end.
    Secret,
    /// A share for the player on the left.
    Foisted,
}

/// What may be sold at the start of a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Selling {
    /// The player's lowest share in one company.
    #[default]
    One,
    /// All their shares in one company.
    All,
    None,
}

/// Which trains a new one rusts, in every company.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Rust {
    /// Those of half its number or less.
    #[default]
    Half,
    /// Those that are four or more below it.
    Gap,
    /// Those that are one to three below it.
    Near,
    /// Those of the lowest number on the table, if that is below it.
    Lowest,
}

/// What a company earns when it gets a train.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Earns {
    /// 1 for each of its trains.
    #[default]
    Trains,
    /// 1 for each player who has a share in it.
    Holders,
    /// 1, and 1 for each train that the new one rusts.
    Scrap,
    /// 2 for each of its trains that is of half the highest number or less.
    Low,
}

/// What the president of a bankrupt company pays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Bankruptcy {
    /// The fine, to nobody.
    #[default]
    Fine,
    /// The fine, to whoever played the train that did it.
    Wrecker,
    /// 2 for each share of the others', to its holder.
    Creditors,
    /// The worth that the company had, for each share of the president's own.
    Worth,
    /// Those shares themselves.
    Forfeit,
}

impl SharesRules {
    pub(super) fn issue(&self) -> usize {
        self.issue.unwrap_or(4).into()
    }

    pub(super) fn fine(&self) -> i32 {
        self.fine.unwrap_or(5).into()
    }
}

/// The greatest number that a low train has.
pub(super) fn highest_low(deck: &Deck) -> u8 {
    deck.all.into_iter().map(|card| deck.number(card)).max().unwrap_or(0) / 2
}
