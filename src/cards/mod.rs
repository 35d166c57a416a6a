//! Cards, packs and the seeded chance that shuffles them.

mod chance;
mod deck;
mod face;
mod group;
mod pack;
mod pile;
mod processor;
mod set;

pub(crate) use chance::{Chance, fingerprint};
pub(crate) use deck::Deck;
pub(crate) use face::{Face, Rank, Suit, serde_as_text};
pub(crate) use group::{Group, Grouper, Shape, subsets};
pub use pack::PackKind;
pub(crate) use pack::Ranking;
pub(crate) use pack::{Pack, PackFlaw};
pub(crate) use pile::Pile;
pub(crate) use processor::{Processor, quickly};
pub(crate) use set::{Card, CardSet, each_bit};
