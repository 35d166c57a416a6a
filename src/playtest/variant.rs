//! A variant: one more rule, with which the game still clears the floors.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::figures::{self, TableFigures};
use super::rigour::Rigour;
use super::soundness;
use super::trials::{self, Hearing};
use crate::cards::Chance;
use crate::game::Game;
use crate::rules::{Class, Clause};
use crate::table::{Allowance, Bot, Expert};

/// How many sensible additions are tested before the entry goes without.
const TRIES: usize = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Variant {
    /// The rule, and where it goes in the rule file.
    pub(crate) place: Clause,
    pub(crate) rule: Value,
    pub(crate) figures: TableFigures,
    /// Each is left out when the difference from the game itself is within the noise.
    pub(crate) longer: Option<bool>,
    pub(crate) luckier: Option<bool>,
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
    let additions = game.possible_additions(&mut Chance::new(seed, "variant"));
    let varied = additions.into_iter().filter_map(|rule| game.with(&rule).map(|(varied, place)| (varied, place, rule)));
    // A variant says something new, and gives no card a second duty.
    let is_new = |varied: &Game| {
        let again = |class: &Class| matches!(class, Class::Rank(_) | Class::Card(_)) && named.contains(class);
        varied.outline() != outline
            && varied.rules.classes().iter().filter(|class| again(class)).count()
                == named.iter().filter(|class| again(class)).count()
    };
    varied.filter(|(varied, ..)| is_new(varied)).take(TRIES).find_map(|(varied, place, rule)| {
        let engine = varied.engine_within(seats, allowance);
        soundness::test(&varied, engine.as_ref(), seed, 1).ok().filter(Vec::is_empty)?;
        let (rigour, quietly) = (Rigour { effort: 1, is_candidate: true }, &mut |_: &str| {});
        let hearing = Hearing::new(&varied, engine.as_ref(), seed, rigour, quietly);
        trials::of_rule(&hearing, Bot::Paired(habits), &place).ok()?;
        hearing.screen(habits).first().is_none().then_some(())?;
        let figures = figures::table(engine.as_ref(), expert, varied.seed(), 1)?;
        let side = |by: f64| (by.abs() > 1.25).then_some(by > 0.0);
        let longer = side(figures.minutes.minus(plain.minutes).above(0.0))
            .filter(|_| (figures.minutes.value - plain.minutes.value).abs() >= 2.0);
        let luckier = side(plain.skill.minus(figures.skill).above(0.0));
        Some(Variant { place, rule: serde_json::json!(rule), figures, longer, luckier })
    })
}
