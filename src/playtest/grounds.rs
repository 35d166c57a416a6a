//! Why a move is a good one, found by playing out deals that agree with what its player can see.

use super::measure::Mean;
use crate::cards::Chance;
use crate::table::{Bot, Move, Seat, Stepwise, Streams};

/// Each is played once after the move, and once after one of the others, drawn by lot.
pub(crate) const DEALS_IMAGINED: u32 = 160;

/// How a move compares with the others on offer, taken together.
#[derive(Debug, PartialEq)]
pub(crate) struct Grounds {
    /// The points by which the player gains on the average rival.
    pub(crate) gain: f64,
    /// The part of the score to which most of that is owed.
    pub(crate) source: Source,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Source {
    /// Points scored on the spot.
    Play,
    /// A line of the score, whether the gain is more in the rivals' points than in the player's own, and the mean of
    /// the count in question after the move and after the others.
    Line { place: usize, is_of_rivals: bool, counts: [f64; 2] },
}

/// A figure of the player's, and the mean of the other sides'.
type Pair = [f64; 2];

/// How a deal ended: the score, and each line's points and count.
fn ending(deal: &dyn Stepwise<'_>, seat: Seat) -> (Pair, Vec<[Pair; 2]>) {
    let setup = deal.table().setup;
    let rivals = Vec::from_iter((0..setup.seats).filter(|&other| setup.side(other) != setup.side(seat)));
    let pair = |figures: &[i32]| {
        [figures[seat].into(), rivals.iter().map(|&it| f64::from(figures[it])).sum::<f64>() / rivals.len() as f64]
    };
    let mut lines = vec![[[0.0; 2]; 2]; setup.lines.len()];
    let scores = deal.score(&mut |item| lines[item.line] = [pair(&item.points), pair(&item.counts)]);
    (pair(&scores), lines)
}

impl Grounds {
    /// None if the move is not better than the others by more than the noise. `bot` plays every seat afterwards.
    pub(crate) fn of(deal: &dyn Stepwise<'_>, made: Move, others: &[Move], bot: Bot, seed: u64) -> Option<Self> {
        let (seat, mut chance) = (deal.table().open.turn, Chance::new(seed, "grounds"));
        let (mut gain, mut means) = (Mean::default(), vec![[[[0.0; 2]; 2]; 2]; deal.table().setup.lines.len()]);
        for number in 0..DEALS_IMAGINED {
            let mut imagined = deal.fork();
            imagined.imagine(&mut chance);
            let leads = [(0, made), (1, *chance.pick(others)?)].map(|(way, first)| {
                let mut end = imagined.fork();
                end.make(first);
                end.finish(&bot.everywhere(), &mut Streams::new(seed, number.into()));
                let ([own, rivals], lines) = ending(end.as_ref(), seat);
                for (mean, line) in means.iter_mut().zip(lines) {
                    let sums = mean[way].as_flattened_mut().iter_mut().zip(line.as_flattened());
                    sums.for_each(|(mean, figure)| *mean += figure / f64::from(DEALS_IMAGINED));
                }
                own - rivals
            });
            gain.add(leads[0] - leads[1]);
        }
        let gain = Some(gain.wary()).filter(|gain| gain.value > gain.noise)?.value;
        let parts = means.iter().map(|[[with, _], [without, _]]| [with[0] - without[0], without[1] - with[1]]);
        let in_play = gain - parts.clone().flatten().sum::<f64>();
        let best = parts.enumerate().max_by(|(_, one), (_, other)| (one[0] + one[1]).total_cmp(&(other[0] + other[1])));
        let source = best.filter(|(_, [own, rivals])| own + rivals >= in_play).map(|(place, [own, rivals])| {
            let is_of_rivals = rivals > 2.0 * own;
            Source::Line {
                place,
                is_of_rivals,
                counts: means[place].map(|[_, counts]| counts[usize::from(is_of_rivals)]),
            }
        });
        Some(Self { gain, source: source.unwrap_or(Source::Play) })
    }
}
