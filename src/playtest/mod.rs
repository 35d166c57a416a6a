//! The critic: it plays a game many times, rejects the broken and the dull, and measures the rest.

mod admit;
mod challenge;
mod circle;
mod compare;
mod estimate;
mod figures;
mod fit;
mod grounds;
mod habits;
mod length;
mod measure;
mod player;
mod proof;
mod reason;
mod report;
mod rigour;
mod run;
#[cfg(test)]
mod schooling;
mod seat;
mod simulate;
mod soundness;
mod teaching;
mod training;
mod trials;
mod variant;
mod verdict;

pub(crate) use admit::{admit, admit_for};
pub use compare::Comparison;
pub(crate) use compare::{Difference, Measure};
pub(crate) use estimate::Estimate;
pub(crate) use figures::TableFigures;
pub(crate) use fit::fitted;
pub(crate) use grounds::{DEALS_IMAGINED, Grounds, Source};
pub use player::Player;
pub(crate) use proof::Proof;
pub(crate) use reason::{Reason, Rejection};
pub use report::Report;
pub(crate) use seat::Skills;
pub use simulate::{Simulation, Summary};
pub(crate) use teaching::{Advice, Example, Lesson, Moment, Position, Problem, Tallies, Told, Way, Worded};
pub(crate) use verdict::{Playtest, usual_count};
#[cfg(test)]
pub(crate) use {
    schooling::school,
    teaching::{replay, retest},
};
