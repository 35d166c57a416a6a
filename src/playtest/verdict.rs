//! The tests in order, cheapest first.

use super::habits::{self, Findings};
use super::{Rejection, floors, soundness};
use crate::Stop;
use crate::game::Game;
use crate::plain::sort_by_key;
use crate::rules::{Clause, MAX_SEATS};
use crate::table::Allowance;

/// The most work that one playtest may do at the usual effort. It is what bounds `check` on any rule file.
const MOST_WORK: u64 = 1_500_000_000;

/// Something for each number of players.
type ByCount<T> = [T; MAX_SEATS + 1];

/// The playtest of one game. It remembers its results, which do not depend on the other counts advertised.
pub(crate) struct Playtest {
    pub(super) seed: u64,
    /// How many times the usual number of deals to play.
    pub(super) effort: u32,
    pub(super) allowance: Allowance,
    soundness: ByCount<Option<Result<Vec<Clause>, Rejection>>>,
    findings: ByCount<Option<Findings>>,
    /// By the count at which habits were found, and the count tested.
    floors: ByCount<ByCount<Option<Result<(), Rejection>>>>,
    twists: ByCount<Option<Result<(), Rejection>>>,
}

#[derive(Debug, Default)]
pub(super) struct Verdict {
    pub(super) reasons: Vec<Rejection>,
    /// Rules that may or may not come into play often enough.
    pub(super) doubtful: Vec<Clause>,
}

/// The count at which maxims, twists and variants are tried: the middle one, or the smaller of two.
pub(crate) fn usual_count(players: &[u8]) -> u8 {
    players[(players.len() - 1) / 2]
}

impl Playtest {
    /// The playtest that `check` and the book both give a game.
    pub(crate) fn of(game: &Game) -> Self {
        Self::until(game, &Stop::new())
    }

    /// The same, which finds nothing of any meaning once it is stopped.
    pub(crate) fn until(game: &Game, stop: &Stop) -> Self {
        Self::new(game.seed(), 1, stop)
    }

    pub(crate) fn new(seed: u64, effort: u32, stop: &Stop) -> Self {
        let (soundness, findings, floors, twists) = Default::default();
        let allowance = Allowance::until(stop).limited_to(MOST_WORK * u64::from(effort));
        Self { seed, effort, allowance, soundness, findings, floors, twists }
    }

    pub(super) fn soundness(&mut self, game: &Game, count: u8) -> &Result<Vec<Clause>, Rejection> {
        self.soundness[usize::from(count)].get_or_insert_with(|| {
            soundness::test(game, game.engine_within(count, &self.allowance).as_ref(), self.seed, self.effort)
        })
    }

    pub(super) fn findings(&mut self, game: &Game, count: u8) -> &Findings {
        self.findings[usize::from(count)].get_or_insert_with(|| {
            habits::find(game.engine_within(count, &self.allowance).as_ref(), self.seed, self.effort)
        })
    }

    /// The counts at which the game can be played to the end, whether or not it is any good there.
    pub(super) fn playable_counts(&mut self, game: &Game) -> Vec<u8> {
        let playable =
            |&count: &u8| self.soundness(game, count).as_ref().err().is_none_or(|it| !it.reason.stops_play());
        game.players().iter().copied().filter(playable).collect()
    }

    pub(crate) fn is_sound(&mut self, game: &Game) -> bool {
        self.soundness_everywhere(game).reasons.is_empty()
    }

    pub(super) fn soundness_everywhere(&mut self, game: &Game) -> Verdict {
        let mut verdict = Verdict::default();
        for &count in game.players() {
            match self.soundness(game, count) {
                Ok(doubtful) => verdict.doubtful.extend(doubtful.iter().cloned()),
                Err(rejection) => verdict.reasons.push(rejection.clone()),
            }
        }
        verdict
    }

    /// Tests the floors at one count, with the habits found at the usual one.
    pub(super) fn floors(&mut self, game: &Game, usual: u8, count: u8) -> Result<(), Rejection> {
        let habits = self.findings(game, usual).habits;
        let test = || floors::test(game.engine_within(count, &self.allowance).as_ref(), habits, self.seed, self.effort);
        self.floors[usize::from(usual)][usize::from(count)].get_or_insert_with(test).clone()
    }

    pub(super) fn twists(&mut self, game: &Game, usual: u8) -> Result<(), Rejection> {
        let habits = self.findings(game, usual).habits;
        let test = |twist| floors::test_twist(game, twist, usual, habits, self.seed, self.effort, &self.allowance);
        self.twists[usize::from(usual)].get_or_insert_with(|| game.twists.iter().try_for_each(test)).clone()
    }

    /// Every count's first fault, and any twist that does nothing.
    pub(crate) fn reasons(&mut self, game: &Game) -> Vec<Rejection> {
        let mut reasons = self.soundness_everywhere(game).reasons;
        let playable = self.playable_counts(game);
        if !playable.is_empty() {
            let usual = usual_count(&playable);
            for count in playable {
                if self.soundness(game, count).is_ok() {
                    reasons.extend(self.floors(game, usual, count).err());
                }
            }
            reasons.extend(self.twists(game, usual).err());
        }
        sort_by_key(&mut reasons, |rejection| rejection.players);
        reasons
    }
}
