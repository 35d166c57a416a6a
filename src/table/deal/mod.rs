//! One deal: the cards on the table, the shared rules in play, and the score.

pub(super) mod allowance;
pub(super) mod before;
pub(super) mod contract;
pub(super) mod course;
pub(super) mod dealing;
pub(super) mod duty;
pub(super) mod effects;
pub(super) mod gameplay;
pub(super) mod grid;
pub(super) mod mask;
pub(super) mod moves;
pub(super) mod one_score;
pub(super) mod patterns;
pub(super) mod scoring;
pub(super) mod seats;
pub(super) mod secret;
pub(super) mod setup;
pub(super) mod shedding;
pub(super) mod shortfall;
pub(super) mod state;
pub(super) mod tally;
pub(super) mod trumps;
pub(super) mod unseen;
