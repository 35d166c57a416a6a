//! The tests in order, cheapest first.

use super::habits::{self, Findings};
use super::rigour::Rigour;
use super::training::Natives;
use super::trials::{Hearing, Verdict};
use super::{Reason, Rejection, soundness};
use crate::Stop;
use crate::game::Game;
use crate::plain::sort_by_key;
use crate::rules::{Clause, MAX_SEATS};
use crate::table::{Allowance, Engine, Expert};

/// The most work that one playtest may do at the usual effort. It is what bounds `check` on any rule file.
const MOST_WORK: u64 = 500_000_000;

/// Something for each number of players.
type ByCount<T> = [T; MAX_SEATS + 1];

/// Is told which question is being asked.
pub(super) type Progress<'p> = &'p mut dyn FnMut(&str);

/// The playtest of one game. It remembers its results, which depend on no other count advertised but the usual one.
pub(crate) struct Playtest {
    pub(super) seed: u64,
    pub(super) rigour: Rigour,
    pub(super) allowance: Allowance,
    /// Whether its report may use a second thread, which does not change it.
    pub(crate) has_a_thread_to_spare: bool,
    soundness: ByCount<Option<Result<Vec<Clause>, Rejection>>>,
    findings: ByCount<Option<Findings>>,
    natives: ByCount<Option<Natives>>,
    words: ByCount<Option<Verdict>>,
    /// By the usual count, and the count tested.
    screened: ByCount<ByCount<Option<Verdict>>>,
    tried: ByCount<ByCount<Option<(Expert, Verdict)>>>,
}

#[derive(Debug, Default)]
pub(super) struct Soundness {
    pub(super) reasons: Vec<Rejection>,
    /// Rules that may or may not come into play often enough.
    pub(super) doubtful: Vec<Clause>,
}

/// The count at which maxims, twists and variants are tried: the middle one, or the smaller of two.
pub(crate) fn usual_count(players: &[u8]) -> u8 {
    players[(players.len() - 1) / 2]
}

impl Playtest {
    /// The playtest that `check` gives a game.
    pub(crate) fn of(game: &Game) -> Self {
        Self::until(game, &Stop::new())
    }

    /// The same, which finds nothing of any meaning once it is stopped.
    pub(crate) fn until(game: &Game, stop: &Stop) -> Self {
        Self::new(game.seed(), 1, stop)
    }

    /// The same deals, with no benefit of the doubt.
    pub(super) fn of_candidate(game: &Game, stop: &Stop) -> Self {
        Self { rigour: Rigour { effort: 1, is_candidate: true }, ..Self::until(game, stop) }
    }

    pub(crate) fn new(seed: u64, effort: u32, stop: &Stop) -> Self {
        let (soundness, findings, natives, words, screened, tried) = Default::default();
        let allowance = Allowance::until(stop).limited_to(MOST_WORK * u64::from(effort));
        let rigour = Rigour { effort, is_candidate: false };
        Self {
            seed,
            rigour,
            allowance,
            has_a_thread_to_spare: false,
            soundness,
            findings,
            natives,
            words,
            screened,
            tried,
        }
    }

    pub(super) fn engine(&self, game: &Game, count: u8) -> Box<dyn Engine> {
        game.engine_within(count, &self.allowance)
    }

    pub(super) fn soundness(&mut self, game: &Game, count: u8) -> &Result<Vec<Clause>, Rejection> {
        self.soundness[usize::from(count)].get_or_insert_with(|| {
            soundness::test(game, game.engine_within(count, &self.allowance).as_ref(), self.seed, self.rigour.effort)
        })
    }

    pub(super) fn findings(&mut self, game: &Game, count: u8) -> &Findings {
        self.findings[usize::from(count)].get_or_insert_with(|| {
            habits::find(game.engine_within(count, &self.allowance).as_ref(), self.seed, self.rigour.effort)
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

    pub(super) fn soundness_everywhere(&mut self, game: &Game) -> Soundness {
        let mut found = Soundness::default();
        for &count in game.players() {
            match self.soundness(game, count) {
                Ok(doubtful) => found.doubtful.extend(doubtful.iter().cloned()),
                Err(rejection) => found.reasons.push(rejection.clone()),
            }
        }
        found
    }

    /// Whether each lesser rule earns its words.
    pub(super) fn words(&mut self, game: &Game, usual: u8, progress: Progress<'_>) -> &Verdict {
        let trained = game.rules.has_maker().then(|| self.tried(game, usual, usual, progress).0.clone());
        let engine = self.engine(game, usual);
        self.words[usize::from(usual)].get_or_insert_with(|| {
            Hearing::new(game, engine.as_ref(), self.seed, self.rigour, progress).of_words(trained)
        })
    }

    /// What practised players find at one count, with the habits of the usual one.
    pub(super) fn screen(&mut self, game: &Game, usual: u8, count: u8) -> &Verdict {
        let (habits, engine) = (self.findings(game, usual).habits, self.engine(game, count));
        self.screened[usize::from(usual)][usize::from(count)].get_or_insert_with(|| {
            Hearing::new(game, engine.as_ref(), self.seed, self.rigour, &mut |_| {}).screen(habits)
        })
    }

    /// The expert at one count, who begins from that of the usual one, and what is found among such.
    pub(super) fn tried(&mut self, game: &Game, usual: u8, count: u8, progress: Progress<'_>) -> &(Expert, Verdict) {
        let (findings, seed, rigour) = (self.findings(game, usual).clone(), self.seed, self.rigour);
        let (home, engine) = (self.engine(game, usual), self.engine(game, count));
        self.tried[usize::from(usual)][usize::from(count)].get_or_insert_with(|| {
            progress(&format!("{count} players: the experts are learning it"));
            let natives = self.natives[usize::from(usual)]
                .get_or_insert_with(|| Natives::new(home.as_ref(), findings.habits, seed, rigour.effort));
            let is_usual = count == usual;
            let expert =
                if is_usual { natives.expert.clone() } else { natives.moved(engine.as_ref(), seed, rigour.effort) };
            let hearing = Hearing::new(game, engine.as_ref(), seed, rigour, progress);
            let verdict = hearing.among(&expert, is_usual.then_some((&*natives, &findings)));
            (expert, verdict)
        })
    }

    /// All that is wrong with a game, at every count.
    pub(crate) fn verdict(&mut self, game: &Game, progress: Progress<'_>) -> Verdict {
        progress("can novices play it to the end?");
        let mut verdict = Verdict { reasons: self.soundness_everywhere(game).reasons, remarks: Vec::new() };
        let playable = self.playable_counts(game);
        if !playable.is_empty() {
            let usual = usual_count(&playable);
            playable.into_iter().for_each(|count| verdict.extend(&self.tried(game, usual, count, progress).1));
            verdict.extend(self.words(game, usual, progress));
        }
        // What novices have found is not said again of experts.
        let mut said = Vec::new();
        for list in [&mut verdict.reasons, &mut verdict.remarks] {
            list.retain(|it| {
                let fault = (it.reason, it.players, it.rule.clone());
                let is_new = it.reason == Reason::LazyLine || !said.contains(&fault);
                said.push(fault);
                is_new
            });
            sort_by_key(list, |rejection| rejection.players);
        }
        verdict
    }
}
