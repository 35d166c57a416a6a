//! The match: deals one after another, in any family, and their log.

pub(super) mod engine;
pub(super) mod log;
pub(super) mod standing;
