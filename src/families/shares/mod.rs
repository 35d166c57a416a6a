//! Shares: each suit is a railway company, and a card is either a share in it or a train for it.

mod check;
mod companies;
mod counts;
mod features;
mod maxims;
mod play;
mod rules;
mod show;
mod tell;

use play::Shares;
pub(crate) use rules::SharesRules;
