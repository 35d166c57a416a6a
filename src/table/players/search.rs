//! The strongest player: it tries the expert's likeliest moves in many imagined deals.

use crate::cards::Chance;
use crate::plain::sort_by;
use crate::table::{Bot, Deal, Expert, Gameplay, Move, Past, Streams, View};

/// Only so many moves are tried.
const MOST_CANDIDATES: usize = 6;
/// So many deals are imagined for each one that is played in, if the others' moves give any clue to choose by.
const SIFTED: usize = 2;

/// The move that leaves the player furthest ahead, when everybody plays on as the expert would.
///
/// Every candidate meets the same imagined deals, and after each round the worse half is dropped, though never the
/// expert's own choice. That stands unless another beats it clearly, since the best of many is often only the luckiest.
pub(super) fn search<'a, F: Gameplay>(
    view: &View<'_, F>,
    past: &Past<'a, F>,
    expert: &Expert,
    playouts: u32,
    streams: &mut Streams,
) -> Move {
    F::take_care(view, &mut streams.moves);
    if streams.moves.len() == 1 {
        return streams.moves.at(0);
    }
    expert.weigh(view, &streams.moves, 1.0, &mut streams.mind);
    let mut likeliest: Vec<(Move, f32)> = streams.moves.iter().zip(streams.mind.odds.iter().copied()).collect();
    sort_by(&mut likeliest, |one, other| other.1.total_cmp(&one.1));
    let (usual, mut rivals) =
        (likeliest[0].0, Vec::from_iter(likeliest[1..].iter().take(MOST_CANDIDATES - 1).map(Rival::new)));
    let (rounds, mut room) = (rivals.len().next_power_of_two().ilog2() + 1, Streams::new(0, 0));
    for round in 1..=rounds {
        let count = (playouts / rounds / (rivals.len() as u32 + 1)).max(1) as usize;
        for imagined in imagine(view, past, expert, count, &mut streams.players, &mut room) {
            let key = streams.players.seed();
            let mut lead = |first: Move| {
                let mut deal = imagined;
                deal.make_move(first, 1);
                room.mind.begin_deal(key);
                let outcome = deal.play_out(&Bot::Expert(expert).everywhere(), &mut room);
                streams.mind.thought += outcome.work();
                outcome.lead(view.seat, view.setup) as f64
            };
            let usual = lead(usual);
            rivals.iter_mut().for_each(|rival| rival.add(lead(rival.first) - usual));
            if streams.mind.is_overthought() {
                break;
            }
        }
        sort_by(&mut rivals, |one, other| other.gain.total_cmp(&one.gain));
        rivals.truncate(if round == rounds { 1 } else { rivals.len().div_ceil(2) });
    }
    // That is, if the gain is more than about half a standard error.
    if rivals[0].gain > rivals[0].squares.sqrt() / 2.0 { rivals[0].first } else { usual }
}

/// A move, and the sum of what it has gained on the expert's choice.
#[derive(Clone)]
struct Rival {
    first: Move,
    gain: f64,
    squares: f64,
}

impl Rival {
    fn new(&(first, _): &(Move, f32)) -> Self {
        Self { first, gain: 0.0, squares: 0.0 }
    }

    fn add(&mut self, gain: f64) {
        (self.gain, self.squares) = (self.gain + gain, self.squares + gain * gain);
    }
}

/// Deals that agree with all that the player has seen, each the likelier as it better explains the others' moves.
fn imagine<'v, F: Gameplay>(
    view: &View<'v, F>,
    past: &Past<'_, F>,
    expert: &Expert,
    count: usize,
    chance: &mut Chance,
    room: &mut Streams,
) -> Vec<Deal<'v, F>> {
    let clues = past.clues(view.seat, &mut room.moves);
    let deals: Vec<Deal<'v, F>> =
        (0..count * if clues.len() > 0 { SIFTED } else { 1 }).map(|_| view.imagine(chance)).collect();
    // The root keeps a few deals from having all the weight, when there are many clues.
    let weigh = |deal| clues.likelihood(deal, expert, &mut room.moves, &mut room.mind).sqrt();
    let weights: Vec<f64> = deals.iter().map(weigh).collect();
    let (step, mut so_far, mut chosen) = (weights.iter().sum::<f64>() / count as f64, 0.0, Vec::new());
    for (deal, weight) in deals.iter().zip(weights) {
        so_far += weight;
        while chosen.len() < count && (chosen.len() as f64 + 0.5) * step <= so_far {
            chosen.push(*deal);
        }
    }
    chosen
}
