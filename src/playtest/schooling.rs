//! Schooling each family's experts ahead of time, on many of its games.

use super::training::Pupil;
use super::{Playtest, habits};
use crate::game::Game;
use crate::table::{Engine, Expert, Standing, Tutor, Weights};

const GAMES: usize = 200;
/// In each, one deal of every game is studied.
const SITTINGS: u32 = 800;
const PACE: f32 = 0.08;

/// The text of a `schooling.txt`, from the first of some games of one family that can be played.
pub(crate) fn school(games: impl Iterator<Item = Game>) -> String {
    let is_sound = |game: &Game| Playtest::of(game).playable_counts(game) == game.players();
    let seat = |(number, game): (usize, Game)| {
        let engine = game.engine(game.players()[number % game.players().len()]);
        let pupil = Pupil::new(engine.as_ref(), habits::find(engine.as_ref(), 0, 1).habits, 0);
        (engine, pupil.expert, Standing::default())
    };
    let mut tables: Vec<(Box<dyn Engine>, Expert, Standing)> =
        games.filter(is_sound).take(GAMES).enumerate().map(seat).collect();
    let decisions = tables[0].0.decisions();
    let mut weights = Weights::read("", &decisions);
    let mut tutor = Tutor::new(&weights, 0);
    for sitting in 0..SITTINGS {
        for (engine, expert, standing) in &mut tables {
            std::mem::swap(&mut expert.weights, &mut weights);
            tutor.study(engine.as_ref(), expert, None, standing);
            std::mem::swap(&mut expert.weights, &mut weights);
        }
        tutor.teach(&mut weights, PACE * (1.0 - 0.8 * sitting as f32 / SITTINGS as f32));
    }
    weights.text(&decisions)
}
