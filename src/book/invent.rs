//! Finding a village's game: candidates for each of its briefs in turn, until one passes.

use std::sync::Arc;

use crate::Stop;
use crate::cards::Chance;
use crate::game::grammar::Brief;
use crate::game::{Game, Village};
use crate::playtest::{Playtest, Reason, Report, admit};

/// How many candidates a brief is given before the next is tried.
const CANDIDATES: usize = 3;

pub(crate) struct Invention {
    pub(crate) game: Game,
    pub(crate) brief: Brief,
    /// The tests that it has passed, which its report need not repeat.
    playtest: Playtest,
    /// Why each earlier candidate fell.
    pub(crate) rejected: Vec<Reason>,
}

impl Invention {
    pub(crate) fn report(&mut self) -> Report {
        self.playtest.report(&self.game)
    }
}

/// The game of a seed and a village. `is_printable` says whether its rules can be told briefly enough.
pub(crate) fn invent(
    seed: u64,
    village: &Arc<Village>,
    is_printable: impl Fn(&Game) -> bool,
    stop: &Stop,
) -> Option<Invention> {
    let (mut chance, mut rejected) = (Chance::new(seed, &format!("candidates of {}", village.key())), Vec::new());
    for (brief, sketch) in Brief::all(seed, village).take_while(|_| !stop.is_stopped()) {
        let others = (0..10 * CANDIDATES).filter_map(|_| brief.candidate(&mut chance));
        let candidates: Vec<Game> = [sketch].into_iter().chain(others).take(CANDIDATES).collect();
        for candidate in candidates {
            let admitted = if is_printable(&candidate) {
                admit(&candidate, &mut chance, stop)
            } else {
                Err(Reason::TooComplicated)
            };
            match admitted {
                Ok((game, playtest)) if is_printable(&game) => {
                    return Some(Invention { game, brief, playtest, rejected });
                }
                Ok(_) => rejected.push(Reason::TooComplicated),
                Err(reason) => rejected.push(reason),
            }
        }
    }
    None
}

/// Candidates of every family that can be dealt, good or bad.
#[cfg(test)]
pub(crate) fn samples(seed: u64, count: usize) -> impl Iterator<Item = Game> {
    let mut chance = Chance::new(seed, "samples");
    let candidates = (seed << 20..).filter_map(move |seed| {
        let (_, candidate) = Brief::all(seed, chance.pick(Village::built_in())?).next()?;
        crate::playtest::with_fitting_end(&candidate, &mut chance).ok()
    });
    candidates.take(count)
}
