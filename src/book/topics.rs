//! The headings under which `corpora/` files what may be said of a game's twists. They are the rule file's own words.

use crate::game::Game;
use crate::rules::{Clause, Section, Step, word};
use crate::tell;

/// The headings that fit the twist of play, the most exact first.
pub(super) fn of_play(game: &Game) -> Vec<String> {
    let rules = &game.rules;
    match game.twists.play {
        Some(Clause::Play(ref key)) => {
            vec![format!("{key} {}", word(&game.play.in_full()[key])), format!("{} {key}", game.family())]
        }
        Some(Clause::Listed(Section::Before, step)) => vec![word(&rules.before[step])],
        Some(Clause::Listed(Section::Duties, duty)) => vec![word(&rules.duties[duty].must)],
        Some(Clause::Listed(Section::Powers, power)) => {
            let (when, then) = (word(&rules.powers[power].when), word(&rules.powers[power].then));
            vec![format!("{when} {then}"), then]
        }
        Some(Clause::Listed(Section::Score | Section::Play, _)) | None => Vec::new(),
    }
}

/// The same for the object.
pub(super) fn of_object(game: &Game) -> Vec<String> {
    match game.twists.object {
        Some(Clause::Listed(Section::Score, line)) => tell::topics(&game.rules, &game.rules.score[line]),
        Some(Clause::Listed(Section::Powers, power)) => vec![word(&game.rules.powers[power].then)],
        Some(Clause::Listed(Section::Before | Section::Duties | Section::Play, _) | Clause::Play(_)) | None => {
            Vec::new()
        }
    }
}

/// The heading of a bid that is somebody's invention, which is a main idea whether or not it is marked as one.
pub(super) fn of_bid(game: &Game) -> Vec<String> {
    let is_buried = game.rules.has_step(|step| matches!(step, Step::Bury { .. }) && step.makes_forecast());
    Vec::from_iter(is_buried.then(|| "buried forecast".to_owned()))
}
