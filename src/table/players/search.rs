//! The strong player: it tries each move in many imagined deals.

use crate::cards::Chance;
use crate::plain::sort_by_key;
use crate::table::Playout;
use crate::table::{Bot, Gameplay, Habits, Move, Moves, View};

/// With more moves than this, only a sample of them is tried.
const MOST_CANDIDATES: usize = 12;

/// The move that leaves the player furthest ahead, when everybody plays on by habit.
///
/// Every candidate meets the same imagined deals, and after each round the worse half is dropped. The last third of the
/// playouts sets the survivor against the habitual move on fresh deals, since the best of many is often only the luckiest.
pub(in crate::table) fn search<F: Gameplay>(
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
    let mut try_each = |candidates: &mut [(Move, i64)]| {
        let imagined = view.imagine(chance);
        let seed = chance.seed();
        for (candidate, lead) in candidates {
            let (mut deal, mut luck) = (imagined, Chance::new(seed, "playout"));
            deal.make_move(*candidate, 1);
            let outcome = Playout { deal: &mut deal, bots: &player.everywhere(), chance: &mut luck, moves }.run();
            moves.thought += outcome.work();
            *lead += outcome.lead(view.seat, view.setup);
        }
    };
    let rounds = candidates.len().next_power_of_two().ilog2();
    while candidates.len() > 1 {
        (0..(playouts * 2 / 3 / rounds / candidates.len() as u32).max(1)).for_each(|_| try_each(&mut candidates));
        sort_by_key(&mut candidates, |&(_, lead)| std::cmp::Reverse(lead));
        candidates.truncate(candidates.len().div_ceil(2));
    }
    let (rival, mut gain, mut squares) = (candidates[0].0, 0.0, 0.0);
    for _ in (0..playouts / 6).filter(|_| rival != habitual) {
        let mut pair = [(rival, 0), (habitual, 0)];
        try_each(&mut pair);
        let difference = (pair[0].1 - pair[1].1) as f64;
        (gain, squares) = (gain + difference, squares + difference * difference);
    }
    // That is, if the gain is more than about one standard error.
    if gain > squares.sqrt() { rival } else { habitual }
}
