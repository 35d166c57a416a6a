//! A variant: one more rule, which changes how the game is best played, and with which it still clears the floors.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::circle::{Circle, Visit};
use super::figures::{self, TableFigures};
use super::rigour::Rigour;
use super::soundness;
use super::teaching::{Survey, Worded};
use super::training::{FOR_TRIALS, Pupil};
use super::trials::{self, Hearing};
use crate::cards::Chance;
use crate::game::Game;
use crate::rules::{Class, Clause};
use crate::table::{Allowance, Bot, Engine, Expert};

/// One game in so many has an addition tried.
const TRIED: usize = 2;
/// An expert who plays as in the game itself must lose this share of a deal's usual result, over so many deals.
const LEAST_LOSS: f64 = 0.03;
const DEALS: u32 = 400;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Variant {
    /// The rule, and where it goes in the rule file.
    pub(crate) place: Clause,
    pub(crate) rule: Value,
    pub(crate) figures: TableFigures,
    /// Each is left out when the difference from the game itself is within the noise.
    pub(crate) longer: Option<bool>,
    pub(crate) luckier: Option<bool>,
    /// What its expert does more than the game's own. Books of the first release do not have this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) change: Option<Worded>,
}

/// The expert once it has studied the variant, and what it now does most differently. None if the old way does as well.
fn change(varied: &Game, [home, engine]: [&dyn Engine; 2], expert: &Expert, seed: u64) -> Option<(Expert, Worded)> {
    let study = Pupil::new(engine, expert.habits, seed).study(FOR_TRIALS, seed, "variant");
    let [old, new] = [home, engine].map(|engine| study.train(engine, expert.clone(), None));
    let bots = [Bot::Expert(&new), Bot::Guest(&old, home.setup())];
    let loss = Visit::new(bots[1], None).loss(&mut Circle::new(engine, bots[0], seed, "variant"), DEALS).ok()?;
    let survey = (loss.value >= LEAST_LOSS && loss.above(0.0) > 1.0).then(|| Survey::of(varied, engine, bots, seed))?;
    let change = survey.tendencies(0).first()?.worded(engine);
    Some((new, change))
}

/// Looks for a variant at the size of table for which `plain` has the game's own figures.
pub(super) fn find(
    game: &Game,
    plain: &TableFigures,
    expert: &Expert,
    seed: u64,
    allowance: &Allowance,
) -> Option<Variant> {
    let (seats, outline, named) = (plain.players, game.outline(), game.rules.classes());
    let habits = expert.habits;
    let mut chance = Chance::new(seed, "variant");
    let (additions, tries) = (game.possible_additions(&mut chance), chance.one_in(TRIED).into());
    let varied = additions.into_iter().filter_map(|rule| game.with(&rule).map(|(varied, place)| (varied, place, rule)));
    // A variant says something new, and gives no card a second duty.
    let is_new = |varied: &Game| {
        let again = |class: &Class| matches!(class, Class::Rank(_) | Class::Card(_)) && named.contains(class);
        varied.outline() != outline
            && varied.rules.classes().iter().filter(|class| again(class)).count()
                == named.iter().filter(|class| again(class)).count()
    };
    varied.filter(|(varied, ..)| is_new(varied)).take(tries).find_map(|(varied, place, rule)| {
        let engine = varied.engine_within(seats, allowance);
        soundness::test(&varied, engine.as_ref(), seed, 1).ok().filter(Vec::is_empty)?;
        let (retrained, change) =
            change(&varied, [game.engine_within(seats, allowance).as_ref(), engine.as_ref()], expert, seed)?;
        let (rigour, quietly) = (Rigour { effort: 1, is_candidate: true }, &mut |_: &str| {});
        let hearing = Hearing::new(&varied, engine.as_ref(), seed, rigour, quietly);
        trials::of_rule(&hearing, Bot::Paired(habits), &place).ok()?;
        hearing.screen(habits).first().is_none().then_some(())?;
        let figures = figures::table(engine.as_ref(), &retrained, varied.seed(), 1)?;
        let side = |by: f64| (by.abs() > 1.25).then_some(by > 0.0);
        let longer = side(figures.minutes.minus(plain.minutes).above(0.0))
            .filter(|_| (figures.minutes.value - plain.minutes.value).abs() >= 2.0);
        let luckier = side(plain.skill.minus(figures.skill).above(0.0));
        Some(Variant { place, rule: serde_json::json!(rule), figures, longer, luckier, change: Some(change) })
    })
}
