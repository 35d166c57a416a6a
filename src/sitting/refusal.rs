//! Why a move was not made, in words.

use super::Sitting;
use crate::table::{Objection, Seat};
use crate::tell::{phrase, sentences};

sentences!(say = "play/refusals");

/// What is wrong with an attempt at a move.
#[derive(Debug)]
pub(crate) enum Mistake {
    Over,
    /// It is this seat's turn.
    OutOfTurn(Seat),
    Unread,
    /// This spelling could mean two cards.
    UnclearCard(String),
    /// It could be any of these.
    UnclearMove(Vec<String>),
    Forbidden(Objection),
}

/// Why a move was not made.
#[derive(Debug)]
pub(crate) struct Refusal {
    /// The rule at fault, such as `duties 1`, or a word for a fault that is no rule's.
    pub(crate) rule: String,
    pub(crate) message: String,
}

impl Sitting<'_> {
    pub(crate) fn refuse(&self, mistake: Mistake) -> Refusal {
        let (game, listed) = (&self.telling, |list: &str, index: usize| format!("{list} {}", index + 1));
        let (rule, why) = match mistake {
            Mistake::Over => ("over".into(), say::over()),
            Mistake::OutOfTurn(seat) => ("out-of-turn".into(), say::out_of_turn(seat)),
            Mistake::Unread => ("unread".into(), say::unread()),
            Mistake::UnclearCard(typed) => ("unclear-card".into(), say::unclear_card(&typed)),
            Mistake::UnclearMove(moves) => {
                ("unclear-move".into(), say::unclear_move(moves.iter().map(|made| phrase::verbatim(made)).collect()))
            }
            Mistake::Forbidden(objection) => match objection {
                Objection::NotHeld(face) => ("not-held".into(), say::not_held(face)),
                Objection::Before(index) => (listed("before", index), say::not_begun(game.step_alone(index))),
                Objection::Duties(index) => (listed("duties", index), game.duty(index)),
                Objection::Powers(index) => (listed("powers", index), say::choose_first(game.power(index))),
                Objection::Play(rule @ "opener") => (rule.into(), game.opener()),
                Objection::Play(rule) => (rule.into(), game.family.objection(rule).or(say::objection(rule))),
            },
        };
        Refusal { rule, message: self.line(&why).unwrap_or_else(|error| error.to_string()) }
    }
}
