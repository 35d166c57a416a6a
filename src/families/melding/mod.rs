//! Melding: draw, lay down sets and runs, and discard.

mod arrange;
mod care;
mod check;
mod counts;
mod features;
mod maxims;
mod melds;
mod offers;
mod play;
mod rules;
mod show;
mod tell;

use play::Rummy;
pub(crate) use rules::MeldingRules;
