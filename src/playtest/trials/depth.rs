//! Depth: whether a player goes on getting better, from a novice to one habit, to many, to an expert.

use serde::{Deserialize, Serialize};

use super::{Hearing, amount};
use crate::playtest::challenge::Challenge;
use crate::playtest::circle::Visit;
use crate::playtest::habits::Findings;
use crate::playtest::measure::Figure;
use crate::playtest::rigour::{Clearance, Plan};
use crate::playtest::{Reason, Rejection};
use crate::table::{Bot, Engine, Expert, Habits};

/// What an expert must gain on the best single habit, and on all of them together, as shares of a deal's usual result.
const LEAST_BEYOND_ONE: f64 = 0.1;
const LEAST_BEYOND_ALL: f64 = 0.03;

fn best_habit(findings: &Findings) -> Option<Habits> {
    findings.helpful.first().map(|&maxim| Habits::default().with(maxim))
}

pub(super) fn test(hearing: &Hearing<'_>, expert: &Expert, findings: &Findings) -> Result<(), Rejection> {
    let shallow = |detail: String| Reason::Shallow.at(hearing.seats(), detail);
    let one = best_habit(findings).ok_or_else(|| shallow("no simple habit does a novice any good".into()))?;
    let rungs = [
        (one, LEAST_BEYOND_ONE, "one habit is nearly all that there is to learn"),
        (findings.habits, LEAST_BEYOND_ALL, "a few habits are all that there is to learn"),
    ];
    for (habits, least, moral) in rungs.into_iter().take(if one == findings.habits { 1 } else { 2 }) {
        let (mut circle, mut visit) =
            (hearing.circle(Bot::Practised(habits), "depth"), Visit::new(Bot::Expert(expert), None));
        hearing.rigour.settle(Plan::new(100, 2000, 1.0), &mut |deals| {
            let gain = visit.loss(&mut circle, deals)?.rescaled(0.0, -1.0);
            let how = if gain.value > 0.005 { format!("only {}", amount(gain.value)) } else { "nothing".into() };
            Ok(vec![Clearance(gain.above(least), shallow(format!("{moral}: an expert gains {how} more")))])
        })?;
    }
    Ok(())
}

/// The share of games that one player of each kind wins, among players of the kind before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ladder {
    pub(crate) one_habit: Figure,
    pub(crate) practised: Figure,
    pub(crate) expert: Figure,
}

pub(in crate::playtest) fn ladder(
    engine: &dyn Engine,
    expert: &Expert,
    findings: &Findings,
    seed: u64,
) -> Option<Ladder> {
    let (one, all) = (Bot::Practised(best_habit(findings).unwrap_or_default()), Bot::Practised(findings.habits));
    let wins =
        |bot, among| Some(Challenge::new(engine, bot, among, seed, "ladder").play_to(400).ok()?.wins().rounded());
    Some(Ladder {
        one_habit: wins(one, Bot::NOVICE)?,
        practised: wins(all, one)?,
        expert: wins(Bot::Expert(expert), all)?,
    })
}
