//! The strong player: it tries each move in many imagined deals.

use super::{Bot, Family, Habits, Move, Moves, View};
use crate::cards::Chance;

/// With more moves than this, only a sample of them is tried.
const MOST_CANDIDATES: usize = 12;

/// The move that leaves the player furthest ahead, when everybody plays on by habit.
///
/// Every candidate meets the same imagined deals. After each round the worse half is dropped.
pub(super) fn search<F: Family>(
    view: &View<'_, F>,
    moves: &mut Moves,
    habits: Habits,
    playouts: u32,
    chance: &mut Chance,
) -> Move {
    let player = Bot::Practised(habits);
    let mut others: Vec<Move> = moves.iter().collect();
    let habitual = player.choose(view, moves, chance);
    others.retain(|&other| other != habitual);
    chance.shuffle(&mut others);
    // The habitual move comes first, so that it wins ties.
    let mut candidates: Vec<(Move, i64)> =
        [habitual].into_iter().chain(others).take(MOST_CANDIDATES).map(|it| (it, 0)).collect();
    let rounds = candidates.len().next_power_of_two().ilog2();
    while candidates.len() > 1 {
        for _ in 0..(playouts / rounds / candidates.len() as u32).max(1) {
            let imagined = view.imagine(chance);
            let luck = Chance::new(chance.seed(), "playout");
            for (candidate, lead) in &mut candidates {
                let (mut deal, mut luck) = (imagined, luck.clone());
                deal.apply(*candidate, 1);
                while deal.offer(moves) {
                    let made = player.choose(&View::of(&deal), moves, &mut luck);
                    deal.apply(made, 1);
                }
                *lead += deal.outcome().lead(view.seat, view.setup);
            }
        }
        candidates.sort_by_key(|&(_, lead)| std::cmp::Reverse(lead));
        candidates.truncate(candidates.len().div_ceil(2));
    }
    candidates[0].0
}
