//! Voting: the players elect cards in a grid, each hoping that those elected will meet a secret aim.

mod aims;
mod check;
mod counts;
mod election;
mod features;
mod maxims;
mod play;
mod rules;
mod show;
mod tell;

use play::Voting;
pub(crate) use rules::VotingRules;
