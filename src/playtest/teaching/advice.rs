//! The notes: those of the expert's tendencies that help a player who has the general advice, and one of the stranger's that hurts.

use serde::{Deserialize, Serialize};

use super::class::{Class, Pick, gain_among_experts};
use super::contrast::{Contrast, Effect, Traces};
use super::{School, Survey, Tendency, Worded};
use crate::plain::sort_by;
use crate::playtest::measure::Figure;
use crate::playtest::run::seed_for;
use crate::table::{Bot, Leaning};

const MOST_LESSONS: usize = 4;
/// So many candidates are kept for each round, and are tried on so many deals.
const ROUNDS: [(usize, u32); 3] = [(64, 48), (14, 200), (5, 700)];
/// The deals of the last test, which is on other deals.
const TESTED: u32 = 1200;
/// A precept must gain by the noise in all of them, and by this much of it in those among experts.
const AMONG_EXPERTS: f64 = 0.5;
/// A habit that misleads is one that the stranger follows at least this often.
const HABITUAL: f64 = 0.45;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Advice {
    /// Each prevails over those that follow it.
    pub(crate) lessons: Vec<Lesson>,
    /// The points a deal that they together add to the general advice.
    pub(crate) gain: Figure,
    pub(crate) misleading: Option<Lesson>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Lesson {
    pub(crate) precept: Worded,
    /// Whether it comes before counting or after. None where counting has no bearing on it.
    pub(crate) overrides: Option<bool>,
    /// The share of their chances in which this game's expert follows it, and the plain game's does.
    pub(crate) expert: f64,
    pub(crate) stranger: f64,
    /// The points a deal that it adds to the other lessons, and what else comes of it.
    pub(crate) gain: Figure,
    pub(crate) effects: Vec<Effect>,
}

impl Class<'_> {
    /// Some candidates, with what each gains when it is added to the picks, in all and among experts. The most promising
    /// is first. Those that make no difference, or just the same as an earlier one, are dropped.
    fn rank(&self, picks: &[Pick], candidates: &[Pick], without: &[Traces], deals: u32) -> Vec<(Pick, [Figure; 2])> {
        let gains = |&pick: &Pick| {
            let with = self.play(&[picks, &[pick]].concat(), deals);
            (pick, [Contrast::of(&with, without).gain(), gain_among_experts(&with, without)])
        };
        let mut ranked = Vec::from_iter(candidates.iter().map(gains));
        let promise = |[gain, _]: [Figure; 2]| gain.value - gain.noise / 2.0;
        sort_by(&mut ranked, |one, other| promise(other.1).total_cmp(&promise(one.1)));
        ranked.dedup_by(|one, other| one.1 == other.1);
        ranked.retain(|(_, [gain, _])| gain.value != 0.0);
        ranked
    }

    /// Adds one precept after another, for as long as one clearly helps.
    fn choose(&self, tendencies: &[Tendency]) -> Vec<Pick> {
        let mut candidates = Vec::from_iter(tendencies.iter().flat_map(|&it| [(it, false), (it, true)]));
        let mut picks = Vec::new();
        while picks.len() < MOST_LESSONS {
            let (without, mut ranked) = (self.play(&picks, ROUNDS[2].1), Vec::new());
            // The first round is not held again, since the candidates are still in its order.
            for &(kept, deals) in &ROUNDS[picks.len().min(1)..] {
                let tried = Vec::from_iter(candidates.drain(..candidates.len().min(kept)));
                ranked = self.rank(&picks, &tried, &without, deals);
                candidates.splice(..0, ranked.iter().map(|(pick, _)| *pick));
            }
            let Some(&(pick, _)) = ranked.iter().find(|(_, gains)| helps(*gains)) else { break };
            picks.push(pick);
            candidates.retain(|(other, _)| !is_akin(other.leaning, pick.0.leaning));
        }
        picks.sort_by_key(|&(_, overrides)| !overrides);
        picks
    }

    fn lesson(&self, (tendency, overrides): Pick, [expert, stranger]: [f64; 2], contrast: &Contrast) -> Lesson {
        let [before, after] = [true, false].map(|overrides| self.play(&[(tendency, overrides)], TESTED / 25));
        let [expert, stranger] = [expert, stranger].map(|rate| (100.0 * rate).round() / 100.0);
        Lesson {
            precept: tendency.worded(self.school.engine),
            overrides: (before != after).then_some(overrides),
            expert,
            stranger,
            gain: contrast.gain().rounded(),
            effects: contrast.effects(),
        }
    }
}

fn helps([in_all, among_experts]: [Figure; 2]) -> bool {
    in_all.above(0.0) > 1.0 && among_experts.above(0.0) > AMONG_EXPERTS
}

/// Whether two leanings would read as the same advice, or as its opposite.
fn is_akin(one: Leaning, other: Leaning) -> bool {
    match (one, other) {
        (
            Leaning::Cards { decision, verb, mark, .. },
            Leaning::Cards { decision: kind, verb: deed, mark: other, .. },
        ) => verb == deed && mark == other && (decision == kind || decision.is_none() || kind.is_none()),
        (Leaning::Verb { verb, .. }, Leaning::Verb { verb: other, .. }) => verb == other,
        _ => one == other,
    }
}

/// To favour one verb is to shun the others, so that two such leanings may be one.
fn are_verbs(one: Leaning, other: Leaning) -> bool {
    matches!((one, other), (Leaning::Verb { .. }, Leaning::Verb { .. }))
}

pub(super) fn find(school: School<'_>) -> Option<Advice> {
    let School { game, engine, native, stranger, home, seed } = school;
    let survey = Survey::of(game, engine, [native, stranger], seed);
    let [ours, theirs] = [survey.leanings(), survey.tendencies(1)];
    let [trial, test] =
        ["lessons", "examination"].map(|it| Class { school, seed: seed_for(seed, it, engine.setup().seats) });

    let (mut picks, mut advice) = (trial.choose(&ours), Advice::default());
    let mut with = test.play(&picks, TESTED);
    // Each must hold on the other deals. When one does not, the rest are tested again without it.
    while let Some(&pick) = picks.get(advice.lessons.len()) {
        let mut others = picks.clone();
        others.remove(advice.lessons.len());
        let without = test.play(&others, TESTED);
        let contrast = Contrast::of(&with, &without);
        if helps([contrast.gain(), gain_among_experts(&with, &without)]) {
            advice.lessons.push(test.lesson(pick, pick.0.rates, &contrast));
        } else {
            (picks, with, advice.lessons) = (others, without, Vec::new());
        }
    }
    advice.gain = Contrast::of(&with, &test.play(&[], TESTED)).gain().rounded();

    let is_new = |it: &&Tendency| {
        it.rates[0] >= HABITUAL
            && picks.iter().all(|(pick, _)| !is_akin(pick.leaning, it.leaning) && !are_verbs(pick.leaning, it.leaning))
    };
    // It must be a habit at home too, and not something that the stranger only does for want of knowing better.
    let at_home = Survey::of(game, home.0, [home.1, Bot::NOVICE], seed).tendencies(0);
    let is_brought = |it: &&Tendency| {
        at_home.iter().any(|other| other.leaning == it.leaning && other.half.is_none_or(|half| it.half == Some(half)))
    };
    // A warning against what the general advice leads to would only puzzle a reader.
    let general = Survey::of(game, engine, [Bot::Advised(&test.counsel(&[])), Bot::NOVICE], seed).tendencies(0);
    let is_foreign = |it: &&Tendency| general.iter().all(|other| other.leaning != it.leaning);
    advice.misleading = theirs.iter().filter(is_new).filter(is_brought).filter(is_foreign).take(3).find_map(|&habit| {
        let misled = test.play(&[&[(habit, true)], &picks[..]].concat(), TESTED / 4);
        let (contrast, [stranger, expert]) = (Contrast::of(&misled, &with), habit.rates);
        (contrast.gain().above(0.0) < -1.5).then(|| test.lesson((habit, true), [expert, stranger], &contrast))
    });
    Some(advice).filter(|advice| !advice.lessons.is_empty() || advice.misleading.is_some())
}
