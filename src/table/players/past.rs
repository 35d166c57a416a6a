//! The moves of a deal so far, and what they suggest about the cards that a player cannot see.

use super::expert::Mind;
use crate::cards::CardSet;
use crate::table::{BySeat, Deal, Expert, Gameplay, Move, Moves, Seat, Verb, View};

/// Only so many of the latest moves are looked at.
const MOST_LOOKED_AT: usize = 30;
/// The others may not be experts, so each is taken to choose at random this often.
const WHIM: f32 = 0.15;

/// A deal as it was first laid out, and the moves since. Only a search reads it, through [`Clues`].
#[derive(Clone)]
pub(crate) struct Past<'a, F: Gameplay> {
    start: Deal<'a, F>,
    moves: Vec<Move>,
}

impl<'a, F: Gameplay> From<Deal<'a, F>> for Past<'a, F> {
    fn from(start: Deal<'a, F>) -> Self {
        Self { start, moves: Vec::new() }
    }
}

/// A move of another player's that all saw, the deal before it, and the cards that each has played since.
struct Clue<'a, F: Gameplay> {
    before: Deal<'a, F>,
    made: Move,
    spent: BySeat<CardSet>,
}

/// The moves since which a player's hand has changed only by cards played for all to see.
pub(super) struct Clues<'a, F: Gameplay>(Vec<Clue<'a, F>>);

impl<'a, F: Gameplay> Past<'a, F> {
    pub(in crate::table) fn push(&mut self, made: Move) {
        self.moves.push(made);
    }

    pub(super) fn clues(&self, viewer: Seat, moves: &mut Moves) -> Clues<'a, F> {
        let (mut deal, mut clues) = (self.start, Vec::<Clue<'a, F>>::new());
        for &made in &self.moves {
            deal.list_moves(moves);
            let (before, seat) = (deal, deal.table.open.turn);
            deal.make_move(made, 1);
            let is_seen = !before.table.conceals(made);
            let played = made.cards().only_if(
                is_seen && matches!(made.verb(), Some(Verb::Play | Verb::Discard | Verb::Meld | Verb::Add) | None),
            );
            if is_seen && seat != viewer {
                clues.push(Clue { before, made, spent: BySeat::default() });
            }
            let size = |deal: &Deal<'_, F>, seat: Seat| deal.table.hidden.hands[seat].len();
            let is_steady =
                |other: Seat| size(&deal, other) + played.only_if(other == seat).len() == size(&before, other);
            let hands_moved = deal.table.open.hand_moves != before.table.open.hand_moves;
            // A step that was taken in secret may have moved any hand's cards when it ended.
            let secret_step = !is_seen && !made.cards().is_empty() && before.table.step().is_some();
            clues.retain(|clue| is_steady(clue.before.table.open.turn) && !hands_moved && !secret_step);
            clues.iter_mut().for_each(|clue| clue.spent[seat] |= played);
            clues.drain(..clues.len().saturating_sub(MOST_LOOKED_AT));
        }
        Clues(clues)
    }
}

impl<F: Gameplay> Clues<'_, F> {
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// How likely the others were to move as they did, if their cards are those of an imagined deal.
    pub(super) fn likelihood(
        &self,
        imagined: &Deal<'_, F>,
        expert: &Expert,
        moves: &mut Moves,
        mind: &mut Mind,
    ) -> f64 {
        let of = |Clue { before, made, spent }: &Clue<'_, F>| {
            let mut then = *before;
            let forecasts = then.table.hidden.forecasts;
            then.table.hidden = imagined.table.hidden;
            let hidden = &mut then.table.hidden;
            hidden.hands.iter_mut().zip(spent).for_each(|(hand, &spent)| *hand |= spent);
            hidden.forecasts.iter_mut().zip(forecasts).for_each(|(guess, made)| *guess = made.and(*guess));
            then.list_moves(moves);
            let is_made = |offered: Move| offered.is_like(*made, then.table.deck());
            let Some(place) = moves.iter().position(is_made) else { return 0.001 };
            expert.weigh(&View::of(&then), moves, 1.5, mind);
            f64::from((1.0 - WHIM) * mind.odds[place] + WHIM / moves.len() as f32)
        };
        self.0.iter().map(of).product()
    }
}
