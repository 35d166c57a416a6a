//! Fishing: a card from the hand catches some that lie face up, or stays there for the next player.

mod catching;
mod check;
mod counts;
mod features;
mod maxims;
mod play;
mod rules;
mod show;
mod sums;
mod tell;

use play::Fishing;
pub(crate) use rules::FishingRules;
