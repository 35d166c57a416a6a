//! One table for every family: the deal, the shared rules in play, the match and the players.

mod before;
mod bots;
mod deal;
mod dealing;
mod duty;
mod effects;
mod engine;
mod log;
mod mask;
pub(crate) mod maxims;
mod moves;
mod scoring;
mod search;
mod setup;
mod shedding;
mod standing;
mod state;
mod tally;
mod unseen;
mod view;

pub(crate) use bots::{Bot, Habits};
pub(crate) use deal::{Deal, Family, Fault, Outcome, Piles};
pub(crate) use duty::Narrowing;
pub(crate) use engine::{Engine, Live, Luck, Seated};
pub(crate) use log::DealLog;
pub(crate) use mask::Mask;
pub(crate) use maxims::Maxim;
pub(crate) use moves::{Move, Moves, Verb};
pub(crate) use scoring::Item;
pub(crate) use setup::Setup;
pub(crate) use standing::{Ending, Standing, play_match};
pub(crate) use state::{BySeat, Open, Seat, Seats, Table};
pub(crate) use view::View;
