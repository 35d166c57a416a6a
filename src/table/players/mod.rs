//! The computer's players, and all that they can see.

pub(super) mod bots;
pub(super) mod expert;
mod foresight;
mod heeder;
mod marks;
pub(super) mod maxims;
pub(super) mod past;
pub(super) mod playout;
pub(super) mod precepts;
pub(super) mod price;
pub(super) mod ruts;
pub(super) mod search;
mod sight;
pub(super) mod trail;
pub(super) mod view;
