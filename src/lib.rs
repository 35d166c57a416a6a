//! Hyloe invents card games, plays them to the end, and writes a rulebook of the survivors.
//!
//! ```
//! use hyloe::{Format, Game};
//!
//! let game = Game::of_village("Absdorf", 2019)?;
//! assert_eq!(Game::from_code(&game.code())?, game);
//! assert!(game.render(Format::Markdown)?.contains("**Score.**"));
//! # Ok::<(), hyloe::Error>(())
//! ```

#![warn(unreachable_pub)]

mod book;
mod cards;
mod document;
mod error;
mod families;
mod game;
mod parallel;
mod plain;
mod playtest;
mod press;
mod reading;
mod render;
mod rules;
#[cfg(feature = "serve")]
mod serve;
#[cfg_attr(not(feature = "serve"), allow(dead_code, reason = "only the routes read moves as a log writes them"))]
mod sitting;
mod stop;
mod table;
mod tell;
mod terminal;
#[cfg(test)]
mod tests;

pub use book::{Book, Filter};
pub use cards::PackKind;
pub use error::Error;
pub use game::{Family, Game, Villages};
pub use playtest::{Comparison, Player, Report, Simulation, Summary};
pub use press::{Listing, Order};
pub use render::{Edition, Format, Paper, Templates};
#[cfg(feature = "serve")]
pub use serve::serve;
pub use stop::Stop;
pub use terminal::Seating;
