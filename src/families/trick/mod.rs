//! Trick-taking: a card from each player, and one of them takes the lot.

mod brisk;
mod care;
mod check;
mod counts;
mod duties;
mod features;
mod haul;
mod maxims;
mod outlook;
mod play;
mod plays;
mod powers;
mod rules;
mod show;
mod spoils;
mod tell;
mod whole;
mod winner;

use play::Trick;
pub(crate) use rules::TrickRules;
