//! What a person sees of a deal, a move at a time.

mod counted;
pub(super) mod happening;
mod holding;
pub(super) mod objection;
pub(super) mod scene;
pub(super) mod stepwise;
