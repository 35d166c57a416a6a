//! The lazy line: whether some fixed answer to a kind of decision does as well as choosing.

use super::{Going, Hearing, amount};
use crate::plain::sort_by;
use crate::playtest::circle::{Circle, Visit};
use crate::playtest::rigour::{Clearance, Plan};
use crate::playtest::training::{FOR_TRIALS, Pupil};
use crate::playtest::{Reason, Rejection};
use crate::rules::{Clause, Effect, Section, Step};
use crate::table::{Answer, Bearing, Bot, Expert, Rut, Standing, Streams};

/// What a lazy line must lose, as a share of a deal's usual result.
const LEAST_LOSS: f64 = 0.03;
/// More is asked of a bid, which takes a round of the table and a line of the score.
const LEAST_LOSS_IN_A_BID: f64 = 0.09;
/// A line that loses more than this is not going to be saved by learning to play around it.
const HOPELESS: f64 = 0.6;
const GLANCE: u32 = 20;

/// An expert in a rut or two, what it does in words, and what it lost at a glance.
#[derive(Clone)]
struct Line {
    player: Expert,
    words: String,
    loss: f64,
}

/// What a line must lose, how that is found out, and what the expert does instead.
struct Bar {
    least: f64,
    plan: Plan,
    instead: &'static str,
}

/// Bids and forecasts are tried alone and with each rut of the play, and the rest of the play is learned around them.
pub(super) fn bids(circle: &mut Circle<'_>, hearing: &mut Hearing<'_>, expert: &Expert) -> Going {
    for (place, step) in hearing.game.rules.before.iter().enumerate().filter(|(_, step)| step.is_bid()) {
        let result = of_bid(circle, hearing, expert, place, step);
        hearing.note(result.map_err(|it| it.blaming(&Clause::Listed(Section::Before, place))))?;
    }
    Some(())
}

fn of_bid(
    circle: &mut Circle<'_>,
    hearing: &Hearing<'_>,
    expert: &Expert,
    place: usize,
    step: &Step,
) -> Result<(), Rejection> {
    let instead = if step.makes_forecast() { "forecasting with care" } else { "bidding with care" };
    let bar = Bar { least: LEAST_LOSS_IN_A_BID, plan: Plan::new(3 * GLANCE, 1500, 1.25), instead };
    let lines = glance(circle, expert, "", answers(circle, place, step))?;
    lines.iter().try_for_each(|line| settle(circle, hearing, line, &bar))?;
    let mut pairs = Vec::new();
    for line in lines.iter().take(2) {
        let ruts =
            hearing.engine.ruts().into_iter().enumerate().map(|(rut, (words, _))| (Rut::Play(rut), words.into()));
        pairs.extend(glance(circle, &line.player, &format!("{} and ", line.words), ruts.collect())?);
    }
    sort_by(&mut pairs, |one, other| one.loss.total_cmp(&other.loss));
    let work = FOR_TRIALS * u64::from(hearing.rigour.effort);
    for mut line in lines.into_iter().take(1).chain(pairs.into_iter().take(1)).filter(|line| line.loss < HOPELESS) {
        let study = Pupil::new(hearing.engine, expert.habits, hearing.seed).study(work, hearing.seed, "lazy");
        line.player = study.train(hearing.engine, line.player, Some(expert));
        settle(circle, hearing, &line, &bar)?;
    }
    Ok(())
}

/// The other steps, and the play. A game is broken by these only if it rests on the decision.
pub(super) fn others(circle: &mut Circle<'_>, hearing: &mut Hearing<'_>, expert: &Expert) -> Going {
    let game = hearing.game;
    let mut decisions = Vec::new();
    for (place, step) in game.rules.before.iter().enumerate().filter(|(_, step)| !step.is_bid()) {
        let rule = Clause::Listed(Section::Before, place);
        // Going alone is for a rare hand, like the jackpot that pays it.
        let is_lesser = !game.twists.has(&rule) && (*step == Step::GoAlone || game.without(&[&rule]).is_some());
        decisions.push((answers(circle, place, step), Some(rule), is_lesser));
    }
    for (place, power) in game.rules.powers.iter().enumerate() {
        let deed = match power.then {
            Effect::MayKnock => "knocking",
            Effect::NameOwn => "naming a suit",
            _ => continue,
        };
        let rule = Clause::Listed(Section::Powers, place);
        let ruts = [(Answer::Pass, format!("never {deed}")), (Answer::Act, format!("{deed} at the first chance"))];
        let is_lesser = !game.twists.has(&rule) && game.without(&[&rule]).is_some();
        decisions.push((ruts.map(|(answer, words)| (Rut::Power(place, answer), words)).into(), Some(rule), is_lesser));
    }
    for (place, (words, bearing)) in hearing.engine.ruts().into_iter().enumerate() {
        let rule = if let Bearing::Key(key) = bearing { Some(Clause::Play(key.into())) } else { None };
        let is_lesser = bearing != Bearing::Heart && !rule.as_ref().is_some_and(|rule| game.twists.has(rule));
        decisions.push((vec![(Rut::Play(place), words.into())], rule, is_lesser));
    }
    let bar = Bar { least: LEAST_LOSS, plan: Plan::new(GLANCE, 1000, 1.0), instead: "choosing" };
    for (ruts, rule, is_lesser) in decisions {
        let result = glance(circle, expert, "", ruts)
            .and_then(|lines| lines.iter().try_for_each(|line| settle(circle, hearing, line, &bar)));
        hearing.note_as(result.map_err(|it| Rejection { rule, ..it }), is_lesser)?;
    }
    Some(())
}

/// Every fixed answer that a step might have, and what it is to give it.
fn answers(circle: &Circle<'_>, place: usize, step: &Step) -> Vec<(Rut, String)> {
    let (setup, deed) = (circle.setup(), step.deed());
    let (never, always) = match step {
        Step::Auction { .. } | Step::OrderUp { .. } => ("passing every time".into(), "bidding every time".into()),
        _ => (format!("never {deed}"), format!("always {deed}")),
    };
    let mut answers = vec![
        (Answer::Pass, never),
        (Answer::Act, always),
        (Answer::Highest, format!("always {deed} the highest card")),
        (Answer::Lowest, format!("always {deed} the lowest card")),
        (Answer::FirstSuit, format!("always {deed} the same suit")),
    ];
    if step.finds_maker() {
        answers.truncate(2);
    }
    if step.makes_forecast() {
        let likely = 0..=(setup.full_hand() / setup.seats + 1).max(setup.seats - 1) as u8;
        answers.extend(likely.map(|number| (Answer::Bid(number), format!("forecasting {number} every time"))));
    }
    answers.into_iter().map(|(answer, words)| (Rut::Step(place, answer), words)).collect()
}

/// A player with each of some ruts added, those that lose least first. A rut that never bears on a move is left out.
fn glance(
    circle: &mut Circle<'_>,
    player: &Expert,
    before: &str,
    ruts: Vec<(Rut, String)>,
) -> Result<Vec<Line>, Rejection> {
    let mut lines = Vec::new();
    for (rut, words) in ruts.into_iter() {
        let mut player = player.clone();
        if bears(circle, &Expert { ruts: vec![rut], ..player.clone() }) {
            player.ruts.push(rut);
            let loss = Visit::new(Bot::Expert(&player), None).loss(circle, GLANCE)?.value;
            lines.push(Line { player, words: format!("{before}{words}"), loss });
        }
    }
    sort_by(&mut lines, |one, other| one.loss.total_cmp(&other.loss));
    Ok(lines)
}

/// Whether a rut takes any move from a table of players who are all in it, within a few deals.
fn bears(circle: &Circle<'_>, player: &Expert) -> bool {
    let (mut standing, mut streams) = (Standing::default(), Streams::new(0, 0));
    (0..6).any(|_| {
        let outcome = circle.engine.play_deal(&standing, &Bot::Expert(player).everywhere(), &mut streams);
        standing.record(circle.setup(), &outcome);
        streams.is_rutted()
    })
}

fn settle(
    circle: &mut Circle<'_>,
    hearing: &Hearing<'_>,
    line: &Line,
    &Bar { least, plan, instead }: &Bar,
) -> Result<(), Rejection> {
    let mut visit = Visit::new(Bot::Expert(&line.player), None);
    hearing.rigour.settle(plan, &mut |deals| {
        let (loss, words) = (visit.loss(circle, deals)?, &line.words);
        let detail = match loss.value {
            _ if loss.above(0.0) < -1.0 => format!("{words} does better than {instead}, by {}", amount(loss.value)),
            0.005.. => format!("{words} does all but as well as {instead}: it loses {}", amount(loss.value)),
            _ => format!("{words} does as well as {instead}"),
        };
        Ok(vec![Clearance(loss.above(least), Reason::LazyLine.at(hearing.seats(), detail))])
    })
}
