//! Placement: cards are laid in a grid, where they claim the neighbours that they overpower.

mod check;
mod counts;
mod features;
mod maxims;
mod play;
mod rules;
mod show;
mod strike;
mod tell;

use play::Placement;
pub(crate) use rules::PlacementRules;
