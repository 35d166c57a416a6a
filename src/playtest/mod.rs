//! The critic: it plays a game many times, rejects the broken and the dull, and measures the rest.

mod admit;
mod challenge;
mod example;
mod figures;
mod fit;
mod floors;
mod habits;
mod length;
mod measure;
mod player;
mod proof;
mod reason;
mod report;
mod run;
mod seat;
mod simulate;
mod soundness;
mod variant;
mod verdict;

pub(crate) use admit::admit;
pub(crate) use example::Example;
pub(crate) use figures::TableFigures;
pub use player::Player;
pub(crate) use proof::Proof;
pub(crate) use reason::{Reason, Rejection};
pub use report::Report;
pub use simulate::{Simulation, Summary};
pub(crate) use verdict::{Playtest, usual_count};
#[cfg(test)]
pub(crate) use {example::second_deal, fit::with_fitting_end};
