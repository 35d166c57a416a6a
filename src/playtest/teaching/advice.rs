//! The notes: those of the expert's tendencies that help a player who has the general advice, and one of the stranger's that hurts.

use serde::{Deserialize, Serialize};

use super::class::{Class, Gain, Pick};
use super::contrast::Effect;
use super::{School, Survey, Tendency, Worded};
use crate::plain::{sort_by, sort_few};
use crate::playtest::measure::Figure;
use crate::table::{Bot, Leaning};

const MOST_LESSONS: usize = 4;
/// So many candidates are kept for each round, and are tried on so many deals.
const ROUNDS: [(usize, usize); 3] = [(64, 48), (14, 192), (4, 648)];
/// The deals of the last test, which is on other deals.
const TESTED: usize = 1200;
/// So many deals show whether the order of two pieces of advice matters.
const SAMPLED: usize = 48;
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
    /// Whether an earlier lesson sometimes asks for another move, and so prevails.
    pub(crate) yields: bool,
    /// The share of their chances in which this game's expert follows it, and the plain game's does.
    pub(crate) expert: f64,
    pub(crate) stranger: f64,
    /// The points a deal that it adds to the other lessons, and what else comes of it.
    pub(crate) gain: Figure,
    pub(crate) effects: Vec<Effect>,
}

impl Class<'_> {
    /// Some candidates, with what each gains when it is added to the picks. The most promising is first.
    /// Those that make no difference, or just the same as an earlier one, are dropped.
    fn rank(&self, picks: &[Pick], candidates: &[Pick], deals: usize) -> Vec<(Pick, Gain)> {
        let gain = |&pick: &Pick| (pick, self.gain(&[picks, &[pick]].concat(), picks, deals));
        let mut ranked = Vec::from_iter(candidates.iter().map(gain));
        let promise = |gain: &Gain| gain.figure().value - gain.figure().noise / 2.0;
        sort_by(&mut ranked, |one, other| promise(&other.1).total_cmp(&promise(&one.1)));
        ranked.dedup_by(|one, other| one.1.figure() == other.1.figure());
        ranked.retain(|(_, gain)| gain.figure().value != 0.0);
        ranked
    }

    /// The candidate that adds most to the picks, if one clearly helps. The candidates are left in order of promise.
    fn best(&self, picks: &[Pick], candidates: &mut Vec<Pick>) -> Option<Pick> {
        let mut ranked: Vec<(Pick, Gain)> = Vec::new();
        // The first round is not held again, since the candidates are still in its order.
        for (round, &(kept, deals)) in ROUNDS.iter().enumerate().skip(picks.len().min(1)) {
            let is_last = round + 1 == ROUNDS.len();
            let hopeful = if is_last { contenders(&ranked) } else { candidates.len() };
            let tried = Vec::from_iter(candidates.drain(..hopeful.min(kept)));
            ranked = self.rank(picks, &tried, deals);
            candidates.splice(..0, ranked.iter().map(|(pick, _)| *pick));
        }
        ranked.iter().find(|(_, gain)| gain.is_clear()).map(|&(pick, _)| pick)
    }

    /// Adds one precept after another, for as long as one clearly helps. They are given in order of precedence.
    fn choose(&self, tendencies: &[Tendency]) -> Vec<Pick> {
        let mut candidates = Vec::from_iter(tendencies.iter().flat_map(|&it| [(it, false), (it, true)]));
        let mut picks = Vec::new();
        while picks.len() < MOST_LESSONS
            && let Some(pick) = self.best(&picks, &mut candidates)
        {
            picks.push(pick);
            candidates.retain(|(other, _)| !is_akin(other.leaning, pick.0.leaning));
        }
        sort_few(&mut picks, |&(_, overrides)| !overrides);
        picks
    }

    /// Whether it would change the play to put a precept before some earlier ones.
    fn conflicts(&self, earlier: &[Pick], pick: Pick) -> bool {
        let mut picks = Vec::from_iter(earlier.iter().chain([&pick]).map(|&(tendency, _)| (tendency, true)));
        let in_order = self.play(&picks, SAMPLED);
        picks.rotate_right(1);
        in_order != self.play(&picks, SAMPLED)
    }

    fn lesson(&self, (tendency, overrides): Pick, [expert, stranger]: [f64; 2], gain: &Gain) -> Lesson {
        let [before, after] = [true, false].map(|overrides| self.play(&[(tendency, overrides)], SAMPLED));
        let [expert, stranger] = [expert, stranger].map(|rate| (100.0 * rate).round() / 100.0);
        Lesson {
            precept: tendency.worded(self.school.engine),
            overrides: (before != after).then_some(overrides),
            yields: false,
            expert,
            stranger,
            gain: gain.figure().rounded(),
            effects: gain.in_all.effects(),
        }
    }
}

/// How many of some ranked candidates are worth more deals: those that gain, and are not far behind the first.
fn contenders(ranked: &[(Pick, Gain)]) -> usize {
    let bar = ranked.first().map_or(0.0, |(_, gain)| (gain.figure().value - gain.figure().noise).max(0.0));
    ranked.iter().rposition(|(_, gain)| gain.figure().value > bar).map_or(0, |last| last + 1)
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
    let School { game, engine, native, stranger, home, seed, .. } = school;
    let counsel = engine.general_advice();
    let advised = Bot::Advised(&counsel);
    let survey = Survey::of(game, engine, [native, stranger, advised], seed);
    let [ours, theirs] = [survey.candidates(), survey.tendencies(1)];
    let [trial, test] = ["lessons", "examination"].map(|name| Class::new(school, name));

    let (mut picks, mut advice) = (trial.choose(&ours), Advice::default());
    // Each must hold on the other deals. When one does not, the rest are tested again without it.
    while let Some(&pick) = picks.get(advice.lessons.len()) {
        let mut others = picks.clone();
        others.remove(advice.lessons.len());
        let gain = test.gain(&picks, &others, TESTED);
        if gain.is_clear() {
            advice.lessons.push(test.lesson(pick, pick.0.rates, &gain));
        } else {
            (picks, advice.lessons) = (others, Vec::new());
        }
    }
    for (place, lesson) in advice.lessons.iter_mut().enumerate().skip(1) {
        lesson.yields = test.conflicts(&picks[..place], picks[place]);
    }
    if !picks.is_empty() {
        advice.gain = test.gain(&picks, &[], TESTED).figure().rounded();
    }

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
    let general = Survey::of(game, engine, [advised, Bot::NOVICE], seed).tendencies(0);
    let is_foreign = |it: &&Tendency| general.iter().all(|other| other.leaning != it.leaning);
    advice.misleading = theirs.iter().filter(is_new).filter(is_brought).filter(is_foreign).take(3).find_map(|&habit| {
        let gain = test.gain(&[&[(habit, true)], &picks[..]].concat(), &picks, TESTED / 4);
        let [stranger, expert] = habit.rates;
        (gain.figure().above(0.0) < -1.5).then(|| test.lesson((habit, true), [expert, stranger], &gain))
    });
    Some(advice).filter(|advice| !advice.lessons.is_empty() || advice.misleading.is_some())
}
