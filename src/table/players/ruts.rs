//! Ruts: fixed answers to one kind of decision, such as a player gives who has stopped thinking.

use super::sight::Sight;
use crate::cards::CardSet;
use crate::table::{Gameplay, Move, Moves, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rut {
    /// In the step at this place in the rules.
    Step(usize, Answer),
    /// When the power at this place in the rules asks.
    Power(usize, Answer),
    /// In the play, by its place in [`in_play`].
    Play(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Pass,
    /// Anything but a pass.
    Act,
    /// This number, or the nearest that is allowed.
    Bid(u8),
    Highest,
    Lowest,
    FirstSuit,
}

/// What a rut in the play makes a mockery of, if it does as well as choosing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bearing {
    /// The whole business of the family.
    Heart,
    /// A key of `play`.
    Key(&'static str),
    /// No one rule.
    Aside,
}

/// A rut in the play: what a player does who is in it, and a way of narrowing the moves that never leaves none.
pub(crate) struct Lazy<F: Gameplay>(
    pub(crate) &'static str,
    pub(crate) Bearing,
    pub(crate) fn(&View<'_, F>, &mut Moves),
);

struct Shared<F>(F);

impl<F: Gameplay> Shared<F> {
    const RUTS: &'static [Lazy<F>] = &[
        Lazy("always playing the highest card", Bearing::Aside, |view, moves| Answer::Highest.narrow(view, moves)),
        Lazy("always playing the lowest card", Bearing::Aside, |view, moves| Answer::Lowest.narrow(view, moves)),
    ];
}

pub(in crate::table) fn in_play<F: Gameplay>() -> impl Iterator<Item = &'static Lazy<F>> {
    F::RUTS.iter().chain(Shared::<F>::RUTS)
}

impl Rut {
    pub(super) fn follow<F: Gameplay>(self, view: &View<'_, F>, moves: &mut Moves) {
        match self {
            Self::Step(step, given) if view.step_index() == Some(step) => given.narrow(view, moves),
            Self::Power(power, given) if view.asking() == Some(power) => given.narrow(view, moves),
            Self::Play(place) if view.is_playing() => {
                in_play::<F>().skip(place).take(1).for_each(|it| it.2(view, moves))
            }
            Self::Step(..) | Self::Power(..) | Self::Play(_) => {}
        }
    }
}

impl Answer {
    #[inline(never)]
    fn narrow(self, view: &Sight<'_>, moves: &mut Moves) {
        let height = |cards: CardSet| cards.into_iter().map(|card| view.height(card)).max().unwrap_or(0);
        if let Self::Highest | Self::Lowest = self {
            return moves.best_cards_by(|cards| if self == Self::Highest { height(cards) } else { -height(cards) });
        }
        moves.best_by(|offered| match (self, offered) {
            (Self::Pass, Move::Pass) => 1,
            (Self::Act, Move::Pass) => -1,
            (Self::Bid(wanted), Move::Bid(bid)) => -i32::from(wanted.abs_diff(bid)),
            (Self::FirstSuit, Move::Name(suit)) => -(suit as i32),
            _ => 0,
        });
    }
}
