//! The floors that a sound game must clear to be worth playing. `docs/playtest.md` says why each stands where it does.

use super::challenge::Challenge;
use super::measure::{Figure, Mean};
use super::run::{Run, par, percent, seed_for, too_much_work};
use super::{Reason, Rejection};
use crate::game::Game;
use crate::rules::Clause;
use crate::table::{Allowance, Bot, Engine, Habits, Standing, Streams};

const LEAST_CHOICES: f64 = 0.25;
const MINUTES: [f64; 2] = [5.0, 60.0];
const MOST_RUNAWAY: f64 = 0.8;
/// A seat's wins, as a multiple of par.
const FAIRNESS: [f64; 2] = [0.7, 1.3];
/// These two are shares of the gap between par and always winning.
const LEAST_SKILL: f64 = 0.15;
const MOST_FROM_ONE_CARD: f64 = 0.7;
const LEAST_TWIST: f64 = 0.1;
const TWIST_DEALS: usize = 5;

/// One floor as it has been measured so far: how many times the noise it is cleared by, and what failing it means.
struct Clearance(f64, Rejection);

/// Plays more until every floor is cleared by more than the noise, or one is plainly missed, or the budget is spent.
fn settle(budget: u32, mut measure: impl FnMut(u32) -> Result<Vec<Clearance>, Rejection>) -> Result<(), Rejection> {
    let mut played = 0;
    loop {
        let batch = (played / 2).max(60);
        played += batch;
        let floors = measure(batch)?;
        // Stopping at the first good reading would flatter a game, so an early one must be the clearer.
        let (enough, hopeless) = if played >= budget {
            (1.0, 1.0)
        } else {
            (1.25, 0.3 - 1.6 * (1.0 - f64::from(played) / f64::from(budget)))
        };
        if let Some(Clearance(by, rejection)) = floors.iter().find(|floor| floor.0 < hopeless) {
            let doubt = if *by > -1.0 { ", which is not clear of the floor by more than the noise" } else { "" };
            return Err(Rejection { detail: format!("{}{doubt}", rejection.detail), ..rejection.clone() });
        }
        if floors.iter().all(|floor| floor.0 >= enough) {
            return Ok(());
        }
    }
}

/// The floors at one size of table.
pub(super) fn test(engine: &dyn Engine, habits: Habits, seed: u64, effort: u32) -> Result<(), Rejection> {
    let (bot, seats) = (Bot::Practised(habits), engine.setup().seats);
    let mut run = Run::new(engine, bot, seed, "practised");
    // Plain faults show in a few games, and are a better reason to give than the want of skill that follows from them.
    run.play(60)?;
    if let Some(Clearance(_, rejection)) = among_equals(&run).into_iter().find(|floor| floor.0 < -1.5) {
        return Err(rejection);
    }
    let mut challenge = Challenge::new(engine, bot, seed, "skill");
    settle(1500 * effort, |matches| {
        let skill = challenge.play(matches)?.skill();
        let detail =
            format!("a practised player among novices closes {} of the gap to always winning", percent(skill.value));
        Ok(vec![Clearance(skill.above(LEAST_SKILL), Reason::LittleSkill.at(seats, detail))])
    })?;
    settle(2000 * effort, |matches| run.play(matches).map(|()| among_equals(&run)))
}

fn among_equals(run: &Run<'_>) -> Vec<Clearance> {
    let setup = run.engine.setup();
    let floor = |by: f64, reason: Reason, detail: String| Clearance(by, reason.at(setup.seats, detail));
    let (choices, minutes, runaway) = (run.choices.figure(), run.minutes.figure(), run.runaway.figure());
    let length = format!("a game lasts about {:.1} minutes", minutes.value);
    let mut floors = vec![
        floor(
            choices.above(LEAST_CHOICES),
            Reason::FewChoices,
            format!("{} of turns offer a choice", percent(choices.value)),
        ),
        floor(minutes.above(MINUTES[0]), Reason::TooShort, length.clone()),
        floor(-minutes.above(MINUTES[1]), Reason::TooLong, length),
    ];
    if let Some((card, wins)) = run.best_card() {
        let detail =
            format!("whoever is dealt {} scores best in {} of deals", setup.deck.face(card), percent(wins.value));
        floors.push(floor(-wins.rescaled(par(setup), 1.0).above(MOST_FROM_ONE_CARD), Reason::OneCardDecides, detail));
    }
    for seat in 0..setup.sides() {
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

/// Plays the same deals with and without a twist, to see whether the same players come out best.
pub(super) fn test_twist(
    game: &Game,
    twist: &Clause,
    seats: u8,
    habits: Habits,
    seed: u64,
    effort: u32,
    allowance: &Allowance,
) -> Result<(), Rejection> {
    // Where the other rules cannot stand without the twist, it plainly matters.
    let Some(plainer) = game
        .ablated(twist)
        .map(|plainer| plainer.engine_within(seats, allowance))
        .filter(|it| it.shortfall().is_none())
    else {
        return Ok(());
    };
    let (engine, bots, seats) =
        (game.engine_within(seats, allowance), Bot::Practised(habits).everywhere(), usize::from(seats));
    let seed = seed_for(seed, "twist", seats);
    let (mut changed, mut games) = (0, 0);
    settle(600 * effort, |batch| {
        for _ in 0..batch {
            if allowance.is_spent() {
                return Err(too_much_work(seats));
            }
            // Both games are given the same number of deals, since a target fits only the score that it was set for.
            let leaders = |engine: &dyn Engine| {
                let (mut standing, mut streams) = (Standing::default(), Streams::new(seed, games.into()));
                for _ in 0..TWIST_DEALS {
                    standing.record(engine.setup(), &engine.play_deal(&standing, &bots, &mut streams));
                }
                standing.leaders(engine.setup())
            };
            changed += u32::from(leaders(engine.as_ref()) != leaders(plainer.as_ref()));
            games += 1;
        }
        let share = Mean::share(changed, games).figure();
        let detail = format!(
            "taking away `{twist}` changes who is ahead after {TWIST_DEALS} deals in {} of games",
            percent(share.value)
        );
        Ok(vec![Clearance(share.above(LEAST_TWIST), Reason::IdleTwist.at(seats, detail).blaming(twist))])
    })
}
