//! Climbing: each play must beat the last, and the aim is mostly to be rid of your cards.

mod check;
mod combinations;
mod features;
mod maxims;
mod play;
mod rules;
mod show;
mod spoils;
mod tell;

use play::Climb;
pub(crate) use rules::ClimbingRules;
