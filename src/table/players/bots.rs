//! The computer's players.

use super::search::search;
use crate::cards::{Chance, each_bit};
use crate::rules::MAX_SEATS;
use crate::table::{BySeat, Gameplay, Move, Moves, View, maxims};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bot {
    /// Uniform over the legal moves.
    Random,
    /// A novice who first follows some maxims.
    Practised(Habits),
    /// Tries its moves in so many playouts, in which everybody has these habits.
    Search(Habits, u32),
}

/// A set of maxims, by their places in [`maxims::all`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Habits(u64);

impl Habits {
    pub(crate) fn with(self, maxim: usize) -> Self {
        Self(self.0 | 1 << maxim)
    }

    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = usize> {
        each_bit(self.0)
    }
}

impl Bot {
    /// Plays or melds when it can, bids near par, and is otherwise random.
    pub(crate) const NOVICE: Self = Self::Practised(Habits(0));

    /// This bot in every seat.
    pub(crate) fn everywhere(self) -> BySeat<Self> {
        [self; MAX_SEATS]
    }

    /// Picks a move, and leaves the list in no useful state.
    pub(in crate::table) fn choose<F: Gameplay>(
        self,
        view: &View<'_, F>,
        moves: &mut Moves,
        chance: &mut Chance,
    ) -> Move {
        self.think(view, moves, chance);
        moves.any(chance)
    }

    /// [`Self::narrow`], compiled once for all callers but the playout's own loop.
    #[inline(never)]
    pub(super) fn think<F: Gameplay>(self, view: &View<'_, F>, moves: &mut Moves, chance: &mut Chance) {
        self.narrow(view, moves, chance);
    }

    /// Leaves the moves among which this player would choose at random.
    #[inline(always)]
    pub(in crate::table) fn narrow<F: Gameplay>(self, view: &View<'_, F>, moves: &mut Moves, chance: &mut Chance) {
        match self {
            Self::Random => {}
            _ if moves.len() == 1 => {}
            Self::Practised(habits) => {
                maxims::follow(habits, view, moves);
                match view.step() {
                    Some(step) => maxims::bid_near_par(step, view, moves, chance),
                    None if view.question().is_none() => F::novice(view, moves, chance),
                    None => {}
                }
            }
            Self::Search(habits, playouts) => {
                let best = search(view, moves, habits, playouts, chance);
                moves.keep_only(best);
            }
        }
    }
}
