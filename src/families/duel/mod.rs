//! Duels: two players set one card against another, and some cards come back to be played again.

mod check;
mod features;
mod maxims;
mod meeting;
mod play;
mod rules;
mod show;
mod tell;

use play::Duel;
pub(crate) use rules::DuelRules;
