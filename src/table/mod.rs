//! One table for every family: the deal, the shared rules in play, the match and the players.

mod deal;
mod matches;
mod players;
mod watching;

pub(crate) use deal::course::{Deal, Fault, Outcome};
pub(crate) use deal::duty::Narrowing;
pub(crate) use deal::gameplay::{Gameplay, Piles};
pub(crate) use deal::grid::{Board, CELLS, Cells, Grid, Layout, Spot, cell_name, each_cell};
pub(crate) use deal::mask::{Mask, Masked};
pub(crate) use deal::moves::{Move, Moves, Verb};
use deal::one_score::Dependence;
pub(crate) use deal::patterns::POISON;
pub(crate) use deal::scoring::Item;
pub(crate) use deal::seats::{BySeat, Seat, Seats};
pub(crate) use deal::secret::Secret;
pub(crate) use deal::setup::Setup;
pub(crate) use deal::shortfall::Shortfall;
use deal::state::Hidden;
pub(crate) use deal::state::{Open, Table};
pub(crate) use deal::tally::{OwnTallies, Tally};
pub(crate) use matches::engine::{Engine, Seated, Streams};
pub(crate) use matches::log::DealLog;
pub(crate) use matches::standing::{Ending, Standing, play_match};
pub(crate) use players::bots::{Bot, Habits};
pub(crate) use players::expert::{Appraisal, Expert, Figure, Ledger, Tutor, Weights, figures};
use players::maxims;
pub(crate) use players::maxims::Maxim;
use players::past::Past;
pub(crate) use players::playout::Players;
pub(crate) use players::precepts::{Bent, Counsel, Half, Leaning, Precept};
pub(crate) use players::price::Whereabouts;
pub(crate) use players::trail::Trail;
pub(crate) use players::view::View;
pub(crate) use watching::happening::{Happening, News};
pub(crate) use watching::objection::{Attempt, Objection};
pub(crate) use watching::scene::{Handling, Place, Presentation, Scene};
pub(crate) use watching::stepwise::Stepwise;

pub(crate) use deal::allowance::Allowance;
#[cfg(feature = "serve")]
pub(crate) use deal::scoring::LARGEST_SCORE;
pub(crate) use players::ruts::{Answer, Bearing, Lazy, Rut};
