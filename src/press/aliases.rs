//! The game that a book's index gives under another name.
//!
//! Some fifteen villages share each such name, and a book has one of them. Which one depends on the fate of every
//! candidate before it, so the book's games are chosen again, without being measured or written up.

use std::ops::ControlFlow;

use super::naming::{listed, village_game};
use super::{VISITS_AHEAD, invent};
use crate::book::{Filter, Itinerary, MEMORY, Visit, lore};
use crate::game::{Game, Villages};
use crate::{Error, Stop, parallel};

pub(super) fn aliased_game(alias: &str, seed: u64, villages: &Villages, stop: &Stop) -> Result<Game, Error> {
    let bears_it = |name: &str| lore::aliases_of(name).contains(&alias);
    let bearers = Vec::from_iter(villages.all().iter().filter(|village| bears_it(&village.name)));
    match bearers[..] {
        [] => Err(Error::input(format!("\"{alias}\" is another name for a game, but not for one of these villages'"))),
        [only] => village_game(only, seed, stop),
        _ => first_in_book(seed, villages, stop, &bears_it).ok_or_else(|| {
            let names = listed(&Vec::from_iter(bearers.iter().map(|village| village.name.as_str())));
            Error::input(format!(
                "no game is called \"{alias}\" among the first {MEMORY} of seed {seed}. If the book is longer, or was \
                 made with filters, give its village, which is one of {names}"
            ))
        }),
    }
}

/// The first game with a wanted name in a book that has no filter. It looks only so far as no alias comes twice.
fn first_in_book(seed: u64, villages: &Villages, stop: &Stop, is_wanted: &dyn Fn(&str) -> bool) -> Option<Game> {
    let (filter, ahead, mut printed) = (Filter::default(), stop.for_part(), 0);
    let threads = parallel::cores();
    let playtest = |visit: Visit| (invent(&visit, &ahead).ok().map(|invention| invention.game), visit);
    let mut itinerary = Itinerary::new(seed, villages, &filter);
    parallel::steered(&mut itinerary, VISITS_AHEAD, threads, Itinerary::next, playtest, |itinerary, (game, visit)| {
        if game.is_none() {
            itinerary.come_back(&visit);
        }
        let entry = game.filter(|game| itinerary.print(&visit, game)).inspect(|_| printed += 1);
        let found = entry.filter(|game| is_wanted(game.name()));
        if found.is_none() && printed < MEMORY && !stop.is_stopped() {
            return ControlFlow::Continue(());
        }
        ahead.stop();
        ControlFlow::Break(found)
    })?
}
