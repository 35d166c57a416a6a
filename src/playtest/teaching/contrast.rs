//! Two ways of playing the same cards: by how much one is the better, and what else differs.

use serde::{Deserialize, Serialize};

use crate::playtest::measure::{Figure, Mean};
use crate::table::{Seat, Stepwise};

/// A side effect is named if it is clear by so many times the noise, and at least this large in a deal.
const CLEARANCE: f64 = 1.5;
const LEAST: [f64; 3] = [0.3, 0.15, 0.03];

/// What comes of the better way, besides its gain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Effect {
    MoreCards,
    FewerCards,
    MoreTricks,
    FewerTricks,
    MoreOut,
    LessOut,
    /// Most of the gain is in the others' scores.
    Rivals,
}

/// How a deal ended for one seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Traces {
    own: f64,
    /// The mean score of the other sides.
    rivals: f64,
    /// Cards collected and tricks taken, so far as they count, and whether the player went out first.
    tallies: [f64; 3],
}

impl Traces {
    pub(super) fn of(deal: &dyn Stepwise<'_>, seat: Seat) -> Self {
        let (table, scores) = (deal.table(), deal.outcome().scores);
        let others = (0..table.seats()).filter(|&other| table.setup.side(other) != table.setup.side(seat));
        let rivals = others.clone().map(|other| f64::from(scores[other])).sum::<f64>() / others.count() as f64;
        let tallies = [
            deal.collected(seat).len()
                * usize::from(table.setup.rules.counts_captured_cards() || !table.setup.rules.counts_tricks()),
            usize::from(table.open.tricks[seat]) * usize::from(table.setup.rules.counts_tricks()),
            (table.first_out() == Some(seat)).into(),
        ];
        Self { own: scores[seat].into(), rivals, tallies: tallies.map(|tally| tally as f64) }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Contrast {
    gain: Mean,
    own: Mean,
    rivals: Mean,
    tallies: [Mean; 3],
}

impl Contrast {
    pub(super) fn of(with: &[Traces], without: &[Traces]) -> Self {
        let mut contrast = Self::default();
        with.iter().zip(without).for_each(|(with, without)| contrast.add(with, without));
        contrast
    }

    pub(super) fn add(&mut self, with: &Traces, without: &Traces) {
        let (own, rivals) = (with.own - without.own, with.rivals - without.rivals);
        self.gain.add(own - rivals);
        self.own.add(own);
        self.rivals.add(rivals);
        (0..3).for_each(|place| self.tallies[place].add(with.tallies[place] - without.tallies[place]));
    }

    pub(super) fn deals(&self) -> u32 {
        self.gain.count()
    }

    /// The points a deal by which the player gains on the average rival.
    pub(super) fn gain(&self) -> Figure {
        self.gain.wary()
    }

    /// The clearest side effect, or else whether the gain is at the others' cost, so far as either is clear.
    pub(super) fn effects(&self) -> Vec<Effect> {
        let names = [
            [Effect::FewerCards, Effect::MoreCards],
            [Effect::FewerTricks, Effect::MoreTricks],
            [Effect::LessOut, Effect::MoreOut],
        ];
        let changes = self.tallies.iter().map(|tally| tally.wary()).zip(LEAST).zip(names);
        let clear =
            changes.filter(|((change, least), _)| change.above(0.0).abs() > CLEARANCE && change.value.abs() >= *least);
        let clearest = clear.max_by(|one, other| one.0.0.above(0.0).abs().total_cmp(&other.0.0.above(0.0).abs()));
        let (own, rivals) = (self.own.wary(), self.rivals.wary());
        let lean = Figure { value: own.value + rivals.value, ..own.minus(rivals) }.above(0.0);
        let source = (lean < -1.0).then_some(Effect::Rivals);
        Vec::from_iter(clearest.map(|((change, _), names)| names[usize::from(change.value > 0.0)]).or(source))
    }
}
