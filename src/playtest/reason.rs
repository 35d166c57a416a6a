//! Why a game is rejected, or would be dull.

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
    NobodyBids,
    /// It is a remark, unless the game rests on the decision.
    LazyLine,
    // These are remarks.
    FalseObject,
    NoNewThought,
    IdleWords,
    Shallow,
    ManyForcedMoves,
    WinnerOnNothing,
    LongWait,
    MuchCounting,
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

    /// Whether a game with this fault passes, with a remark, and is only kept out of books.
    pub(super) fn is_only_dull(self) -> bool {
        use Reason::{
            FalseObject, IdleWords, LongWait, ManyForcedMoves, MuchCounting, NoNewThought, Shallow, WinnerOnNothing,
        };
        matches!(
            self,
            FalseObject
                | NoNewThought
                | IdleWords
                | Shallow
                | ManyForcedMoves
                | WinnerOnNothing
                | LongWait
                | MuchCounting
        )
    }

    pub(super) fn at(self, players: usize, detail: impl Into<String>) -> Rejection {
        Rejection { reason: self, players: players as u8, detail: detail.into(), rule: None }
    }
}

impl Rejection {
    pub(super) fn line(&self) -> String {
        format!("with {} players, {}", self.players, self.detail)
    }

    pub(super) fn blaming(self, rule: &Clause) -> Self {
        Self { rule: Some(rule.clone()), ..self }
    }
}
