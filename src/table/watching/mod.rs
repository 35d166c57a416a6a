//! What a person sees of a deal, a move at a time.

pub(super) mod happening;
pub(super) mod objection;
pub(super) mod scene;
pub(super) mod stepwise;
