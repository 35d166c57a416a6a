//! A game as typed statements.

/// What a family has to say of its own rules.
pub(crate) trait Told {}
