//! Why a game is rejected.

use serde::{Deserialize, Serialize};

use crate::rules::Clause;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Reason {
    CardsDoNotGoRound,
    NoLegalMove,
    DealDoesNotEnd,
    Unwieldy,
    MatchDoesNotEnd,
    ScoreTooLarge,
    NoWinner,
    SeatNeverWins,
    Standstill,
    IdleRule,
    MostlyBlocked,
    FewChoices,
    OneCardDecides,
    TooShort,
    TooLong,
    RunawayLeader,
    UnfairSeat,
    LittleSkill,
    IdleTwist,
    // These three keep a game out of a book, and are not held against anybody's own rule file.
    TooNearKnown,
    TooComplicated,
    Repeated,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rejection {
    pub(crate) reason: Reason,
    pub(crate) players: u8,
    pub(crate) detail: String,
    /// The rule at fault, where there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) rule: Option<Clause>,
}

impl Reason {
    /// Whether a game with this fault cannot be played and scored to the end, so that nothing can be measured.
    pub(super) fn stops_play(self) -> bool {
        use Reason::{CardsDoNotGoRound, DealDoesNotEnd, MatchDoesNotEnd, NoLegalMove, ScoreTooLarge, Unwieldy};
        matches!(self, CardsDoNotGoRound | NoLegalMove | DealDoesNotEnd | Unwieldy | MatchDoesNotEnd | ScoreTooLarge)
    }
    pub(super) fn at(self, players: usize, detail: impl Into<String>) -> Rejection {
        Rejection { reason: self, players: players as u8, detail: detail.into(), rule: None }
    }
}

impl Rejection {
    pub(super) fn blaming(self, rule: &Clause) -> Self {
        Self { rule: Some(rule.clone()), ..self }
    }
}
