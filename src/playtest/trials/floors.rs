//! The floors that a game must clear in order to be a game at all.

use super::Hearing;
use crate::playtest::challenge::Challenge;
use crate::playtest::circle::Circle;
use crate::playtest::measure::Figure;
use crate::playtest::rigour::{Clearance, Plan};
use crate::playtest::run::{Run, par, percent};
use crate::playtest::soundness::{MOST_BLOCKED, MOST_STANDSTILLS};
use crate::playtest::{Reason, Rejection};
use crate::rules::Step;
use crate::table::{Bot, Expert, Habits, Setup};

const LEAST_CHOICES: f64 = 0.25;
const MINUTES: [f64; 2] = [5.0, 60.0];
const MOST_THROWN_IN: f64 = 0.8;
const MOST_RUNAWAY: f64 = 0.8;
/// A seat's wins, as a multiple of par.
const FAIRNESS: [f64; 2] = [0.7, 1.3];
/// These two are shares of the gap between par and always winning.
const LEAST_SKILL: f64 = 0.15;
const MOST_FROM_ONE_CARD: f64 = 0.7;

/// Fairness takes hundreds of matches to establish. A candidate has the close look from the cheaper players.
pub(super) const SCREEN: Plan = Plan::new(60, 1500, 1.25);
pub(super) const AMONG_EXPERTS: Plan = Plan { benefit: 0.75, ..Plan::new(60, 800, 0.4) };

pub(super) fn skill(hearing: &Hearing<'_>, expert: &Expert) -> Result<(), Rejection> {
    let mut challenge = Challenge::new(hearing.engine, Bot::Expert(expert), Bot::NOVICE, hearing.seed, "skill");
    hearing.rigour.settle(Plan::new(30, 800, 1.25), &mut |matches| {
        let skill = challenge.play_to(matches)?.skill();
        let detail = format!("an expert among novices closes {} of the gap to always winning", percent(skill.value));
        Ok(vec![Clearance(skill.above(LEAST_SKILL), Reason::LittleSkill.at(hearing.seats(), detail))])
    })
}

/// However well an expert might bid, a game is never played if people of ordinary skill find it best to pass.
pub(super) fn bidders(hearing: &Hearing<'_>, habits: Habits) -> Result<(), Rejection> {
    if !hearing.game.rules.before.iter().any(Step::is_auction) {
        return Ok(());
    }
    let mut circle = hearing.circle(Bot::Practised(habits), "practised");
    hearing.rigour.settle(Plan::new(100, 1000, 1.25), &mut |deals| {
        let thrown_in = circle.deals(deals)?.iter().filter(|deal| deal.items.is_empty()).count();
        let share = Figure::share_near(MOST_THROWN_IN, thrown_in as f64, deals);
        let detail = format!(
            "nobody bids: practised players all pass, and never play a card, in {} of deals",
            percent(share.value)
        );
        Ok(vec![Clearance(-share.above(MOST_THROWN_IN), Reason::NobodyBids.at(hearing.seats(), detail))])
    })
}

pub(super) fn test(circle: &mut Circle<'_>, hearing: &Hearing<'_>, plan: Plan) -> Result<(), Rejection> {
    let (setup, is_fair) = (circle.setup(), hearing.game.treats_seats_alike(circle.setup()));
    let plan = if is_fair { Plan { first: plan.first / 3, ..plan } } else { plan };
    hearing.rigour.settle(plan, &mut |matches| Ok(among_equals(circle.matches(matches)?, setup, is_fair)))
}

/// Seats that are alike by the rules themselves need no measuring.
fn among_equals(run: &Run, setup: &Setup, is_fair: bool) -> Vec<Clearance> {
    let floor = |by: f64, reason: Reason, detail: String| Clearance(by, reason.at(setup.seats, detail));
    let (choices, minutes, runaway) = (run.choices.figure(), run.minutes.figure(), run.runaway.figure());
    let length = format!("a game lasts about {:.1} minutes", minutes.value);
    let standstills = Figure::share_near(2.0 * MOST_STANDSTILLS, run.standstills.into(), run.deals);
    let blocked = Figure::share_near(MOST_BLOCKED, run.blocked.into(), run.deals);
    let mut floors = vec![
        floor(
            -standstills.above(2.0 * MOST_STANDSTILLS),
            Reason::Standstill,
            format!("among good players, {} of deals leave the standings as they were", percent(standstills.value)),
        ),
        floor(
            -blocked.above(MOST_BLOCKED),
            Reason::MostlyBlocked,
            format!("among good players, {} of deals end blocked", percent(blocked.value)),
        ),
        floor(
            choices.above(LEAST_CHOICES),
            Reason::FewChoices,
            format!("{} of turns offer a choice", percent(choices.value)),
        ),
        floor(minutes.above(MINUTES[0]), Reason::TooShort, length.clone()),
        floor(-minutes.above(MINUTES[1]), Reason::TooLong, length),
    ];
    if let Some((card, wins)) = run.best_card(setup) {
        let detail =
            format!("whoever is dealt {} scores best in {} of deals", setup.deck.face(card), percent(wins.value));
        floors.push(floor(-wins.rescaled(par(setup), 1.0).above(MOST_FROM_ONE_CARD), Reason::OneCardDecides, detail));
    }
    for seat in (0..setup.sides()).filter(|_| !is_fair) {
        let won = run.wins[seat].figure().value * f64::from(run.matches);
        let wins = Figure::share_near(par(setup), won, run.matches).rescaled(0.0, par(setup));
        let detail = format!("seat {seat} wins {:.2} times its share", wins.value);
        floors.push(floor(wins.above(FAIRNESS[0]).min(-wins.above(FAIRNESS[1])), Reason::UnfairSeat, detail));
    }
    if run.deals > run.matches {
        let detail = format!("the leader after one deal wins {} of games", percent(runaway.value));
        floors.push(floor(-runaway.above(MOST_RUNAWAY), Reason::RunawayLeader, detail));
    }
    floors
}
