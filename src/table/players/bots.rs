//! The computer's players.

use super::search::search;
use crate::cards::{Chance, each_bit};
use crate::rules::{Effect, MAX_SEATS};
use crate::table::{BySeat, Counsel, Deal, Expert, Gameplay, Move, Moves, Past, Setup, Streams, View, maxims};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Bot<'e> {
    /// Uniform over the legal moves.
    Random,
    /// A novice who first follows some maxims.
    Practised(Habits),
    /// The same, but slower, for its chance is keyed as an expert's is: games that differ in one rule stay paired.
    Paired(Habits),
    /// A player who counts and has some precepts. Its chance is keyed too.
    Advised(&'e Counsel),
    Expert(&'e Expert),
    /// An expert who reckons by the score and the powers of another game, whatever this one's are.
    Guest(&'e Expert, &'e Setup),
    /// Tries its moves in so many playouts, in which everybody is this expert.
    Search(&'e Expert, u32),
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

impl Bot<'_> {
    /// Plays or melds when it can, bids near par, avoids plain blunders, and is otherwise random.
    pub(crate) const NOVICE: Self = Self::Practised(Habits(0));

    /// This bot in every seat.
    pub(crate) fn everywhere(self) -> BySeat<Self> {
        [self; MAX_SEATS]
    }

    /// Whether it only narrows the moves by habit, if at all, and then takes any that is left.
    pub(super) fn is_simple(self) -> bool {
        matches!(self, Self::Random | Self::Practised(_))
    }

    /// Whether it draws nothing from the players' stream of chance, and sees the deal as it is.
    pub(super) fn is_keyed(self) -> bool {
        matches!(self, Self::Paired(_) | Self::Advised(_) | Self::Expert(_))
    }

    /// Picks one of the moves that are in `streams`, and leaves that list in no useful state.
    pub(in crate::table) fn choose<'a, F: Gameplay>(
        self,
        deal: &Deal<'a, F>,
        past: &Past<'a, F>,
        streams: &mut Streams,
    ) -> Move {
        match self {
            Self::Expert(expert) => expert.choose(&View::of(deal), &mut streams.moves, &mut streams.mind),
            Self::Guest(expert, setup) => {
                expert.choose(&View::of(deal).believing(setup), &mut streams.moves, &mut streams.mind)
            }
            Self::Paired(habits) => streams.mind.by_habit(Self::Practised(habits), &View::of(deal), &mut streams.moves),
            Self::Advised(_) => streams.mind.by_habit(self, &View::of(deal), &mut streams.moves),
            Self::Search(expert, playouts) => search(&View::of(deal), past, expert, playouts, streams),
            Self::Random | Self::Practised(_) => {
                self.think(&View::of(deal), &mut streams.moves, &mut streams.players);
                streams.moves.any(&mut streams.players)
            }
        }
    }

    /// [`Self::narrow`], compiled once for all callers but the playout's own loop.
    #[inline(never)]
    pub(super) fn think<F: Gameplay>(self, view: &View<'_, F>, moves: &mut Moves, chance: &mut Chance) {
        self.narrow(view, moves, chance);
    }

    /// Leaves the moves among which a simple player would choose at random.
    #[inline(always)]
    pub(in crate::table) fn narrow<F: Gameplay>(self, view: &View<'_, F>, moves: &mut Moves, chance: &mut Chance) {
        match self {
            Self::Random | Self::Paired(_) | Self::Expert(_) | Self::Guest(..) | Self::Search(..) => {}
            _ if moves.len() == 1 => {}
            Self::Advised(counsel) => counsel.narrow(view, moves, chance),
            Self::Practised(habits) => {
                F::take_care(view, moves);
                maxims::follow(habits, view, moves);
                match view.step() {
                    Some(step) => maxims::bid_near_par(step, view, moves, chance),
                    None if view.is_playing() => F::novice(view, moves, chance),
                    // A deal would otherwise seldom get past its first turns.
                    None if view.question() == Some(&Effect::MayKnock) && !chance.one_in(4 * view.setup.seats) => {
                        moves.prefer(|offered| offered == Move::Pass);
                    }
                    None => {}
                }
            }
        }
    }
}
