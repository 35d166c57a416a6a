//! Matching: play a card that fits the last, or suffer for it.

mod bluff;
mod care;
mod check;
mod features;
mod fitting;
mod maxims;
mod play;
mod rules;
mod show;
mod spoils;
mod tell;

use play::Matching;
pub(crate) use rules::MatchingRules;
