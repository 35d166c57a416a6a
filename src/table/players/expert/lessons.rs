//! Learning from play: policy gradient, with each deal played several times as its own yardstick, and Adam's steps.

use super::Expert;
use super::appraisal::{Position, Row};
use super::weights::{BLANK, Grid, Weights, add};
use crate::rules::MAX_SEATS;
use crate::table::{Bot, BySeat, Ending, Engine, Seat, Seats, Standing, Streams};

/// A result counts for no more than so many times the usual one, and winning the match for this much more.
const LARGEST_RESULT: f32 = 4.0;
const WINNING: f32 = 1.0;

/// One decision that was made.
#[derive(Debug)]
pub(super) struct Lesson {
    pub(super) seat: Seat,
    pub(super) decision: usize,
    pub(super) position: Position,
    /// The figures of the move, less those that were to be expected.
    pub(super) surprise: Row,
    /// The part of the result that teaches nothing, since the weights already allow for it.
    pub(super) foreseen: f32,
}

/// What has been learned of one kind of decision and not yet acted on, and Adam's running means of that and its square.
#[derive(Clone)]
struct Progress {
    gradient: Grid,
    mean: Grid,
    square: Grid,
    /// How much of each mean is still its first value, 0.
    unfilled: [f32; 2],
}

/// Has experts play, and moves their weights towards whatever did better than the other plays of the same cards.
pub(crate) struct Tutor {
    progress: Vec<Progress>,
    seed: u64,
    deals: u64,
    room: Streams,
}

impl Tutor {
    /// How often the same cards are played.
    pub(crate) const REPLAYS: usize = 4;

    pub(crate) fn new(weights: &Weights, seed: u64) -> Self {
        let fresh = Progress { gradient: BLANK, mean: BLANK, square: BLANK, unfilled: [1.0; 2] };
        Self { progress: vec![fresh; weights.0.len()], seed, deals: 0, room: Streams::new(seed, 0) }
    }

    /// Plays the next deal of a match, several times over, and moves the match on.
    ///
    /// The pupil has every seat or, if it is a guest of some hosts, one seat after another.
    pub(crate) fn study(
        &mut self,
        engine: &dyn Engine,
        pupil: &Expert,
        hosts: Option<&Expert>,
        standing: &mut Standing,
    ) {
        let (setup, mut bots, before) = (engine.setup(), Bot::Expert(hosts.unwrap_or(pupil)).everywhere(), *standing);
        let (pack, guest) =
            (self.room.shuffled(setup), (self.deals.wrapping_mul(0x9e37_79b9) >> 16) as usize % setup.seats);
        bots[guest] = Bot::Expert(pupil);
        self.room.mind.learners = Seats::all(setup.seats).filter(|seat| hosts.is_none() || seat == guest);
        let mut results = [([0.0; MAX_SEATS], 0); Self::REPLAYS];
        for (result, lessons) in &mut results {
            self.deals += 1;
            self.room.mind.begin_deal(self.seed ^ self.deals.wrapping_mul(0xd134_2543_de82_ef95));
            let outcome = engine.play_pack(&before, pack, &bots, &mut self.room);
            *standing = before;
            let ending = standing.record(setup, &outcome);
            for (seat, result) in result.iter_mut().enumerate().take(setup.seats) {
                let has_won = matches!(ending, Some(Ending::Won(winners)) if winners.has(seat));
                let lead = (outcome.lead(seat, setup) as f32 / pupil.scale).clamp(-LARGEST_RESULT, LARGEST_RESULT);
                *result = lead + if has_won { WINNING } else { 0.0 };
            }
            if ending.is_some() {
                *standing = Standing::default();
            }
            *lessons = self.room.mind.lessons.len();
        }
        self.note(&results);
    }

    /// Each result comes with how many lessons there were by the end of its deal.
    fn note(&mut self, results: &[(BySeat<f32>, usize); Self::REPLAYS]) {
        let lessons = &mut self.room.mind.lessons;
        let mut from = 0;
        for (result, to) in results {
            let gains: BySeat<f32> = std::array::from_fn(|seat| {
                result[seat] - results.iter().map(|(other, _)| other[seat]).sum::<f32>() / Self::REPLAYS as f32
            });
            for Lesson { seat, decision, position, surprise, foreseen } in
                &lessons[std::mem::replace(&mut from, *to)..*to]
            {
                let rows = self.progress[*decision].gradient.iter_mut().zip(position);
                rows.for_each(|(row, figure)| add(row, surprise, (gains[*seat] - foreseen) * figure));
            }
        }
        lessons.clear();
    }

    /// Acts on what has been studied. A weight whose way is clear moves by about `pace`.
    pub(crate) fn teach(&mut self, weights: &mut Weights, pace: f32) {
        const KEPT: [f32; 2] = [0.8, 0.98];
        for (weights, it) in weights.0.iter_mut().zip(&mut self.progress).filter(|(_, it)| it.gradient != BLANK) {
            it.unfilled = [it.unfilled[0] * KEPT[0], it.unfilled[1] * KEPT[1]];
            let [fill, square_fill] = it.unfilled.map(|unfilled| 1.0 / (1.0 - unfilled));
            let means = it.mean.as_flattened_mut().iter_mut().zip(it.square.as_flattened_mut());
            let each = weights.as_flattened_mut().iter_mut().zip(it.gradient.as_flattened()).zip(means);
            for ((weight, gradient), (mean, square)) in each {
                *mean = KEPT[0] * *mean + (1.0 - KEPT[0]) * gradient;
                *square = KEPT[1] * *square + (1.0 - KEPT[1]) * gradient * gradient;
                // The addend keeps a figure that has seldom mattered from moving far on little evidence.
                *weight += pace * *mean * fill / ((*square * square_fill).sqrt() + 0.05);
            }
            it.gradient = BLANK;
        }
    }
}
