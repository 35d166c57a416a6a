//! Whether a rule makes any difference: the same players meet the same cards with it and without.

use super::{Going, Hearing};
use crate::game::Game;
use crate::playtest::circle::Circle;
use crate::playtest::measure::Figure;
use crate::playtest::rigour::{Clearance, Plan};
use crate::playtest::run::percent;
use crate::playtest::{Reason, Rejection};
use crate::rules::{Clause, Section};
use crate::table::{Bot, Expert, Standing};

/// Both games are given so many deals, since a target fits only the score that it was set for.
const DEALS: u32 = 5;
/// The share of such games in which taking a rule away must change who is ahead.
const LEAST_CHANGED: f64 = 0.1;

pub(super) fn of_twists(circle: &mut Circle<'_>, hearing: &mut Hearing<'_>, expert: &Expert) -> Going {
    let (game, bot) = (hearing.game, Bot::Guest(expert, circle.setup()));
    // Where the other rules cannot stand without the twist, it plainly matters.
    let mut plainer = game.twists.iter().filter_map(|twist| Some((twist, game.ablated(twist)?)));
    plainer
        .try_for_each(|(twist, plainer)| hearing.note(test(circle, hearing, bot, &plainer, twist, Reason::IdleTwist)))
}

pub(super) fn of_lesser_rules(circle: &mut Circle<'_>, hearing: &mut Hearing<'_>, expert: &Expert) -> Going {
    let (game, bot) = (hearing.game, Bot::Guest(expert, circle.setup()));
    for (rule, _) in game.optional_rules().iter().filter(|(rule, _)| !game.twists.has(rule)) {
        // The only line of a score is no lesser rule.
        let is_all = game.rules.score.len() == 1 && matches!(rule, Clause::Listed(Section::Score, _));
        let Some(plainer) = game.without(&[rule]).filter(|_| !is_all) else { continue };
        hearing.note(test(circle, hearing, bot, &plainer, rule, Reason::IdleWords))?;
    }
    Some(())
}

/// The same question of one rule, among practised players.
pub(in crate::playtest) fn of_rule(hearing: &Hearing<'_>, bot: Bot, rule: &Clause) -> Result<(), Rejection> {
    let Some(plainer) = hearing.game.without(&[rule]) else { return Ok(()) };
    test(&mut hearing.circle(bot, "rule"), hearing, bot, &plainer, rule, Reason::IdleWords)
}

/// `bot` plays the plainer game as the circle would. Were it to reckon afresh, a trifle would send the play another way.
fn test(
    circle: &mut Circle<'_>,
    hearing: &Hearing<'_>,
    bot: Bot,
    plainer: &Game,
    rule: &Clause,
    reason: Reason,
) -> Result<(), Rejection> {
    let Some(engine) = hearing.table_for(plainer) else { return Ok(()) };
    let (setups, mut changed, mut played) = ([circle.setup(), engine.setup()], 0, 0);
    hearing.rigour.settle(Plan::new(8, 200, 1.25), &mut |games| {
        for game in std::mem::replace(&mut played, games)..games {
            let mut standings = [Standing::default(); 2];
            for number in game * DEALS..(game + 1) * DEALS {
                let outcomes = circle.replay(number, engine.as_ref(), &bot.everywhere())?;
                (0..2).for_each(|it| _ = standings[it].record(setups[it], &outcomes[it]));
            }
            changed += u32::from(standings[0].leaders(setups[0]) != standings[1].leaders(setups[1]));
        }
        let share = Figure::share_near(LEAST_CHANGED, changed.into(), games);
        let detail = match changed {
            0 => {
                format!("`{rule}` does nothing: without it, the same players are ahead after {DEALS} deals, every time")
            }
            _ => format!(
                "`{rule}` hardly matters: without it, others are ahead after {DEALS} deals in only {} of games",
                percent(share.value)
            ),
        };
        Ok(vec![Clearance(share.above(LEAST_CHANGED), reason.at(hearing.seats(), detail).blaming(rule))])
    })
}
