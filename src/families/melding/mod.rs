//! Melding: draw, lay down sets and runs, and discard.

mod arrange;
mod check;
mod maxims;
mod melds;
mod offers;
mod play;
mod rules;
mod show;

use play::Rummy;
pub(crate) use rules::MeldingRules;
