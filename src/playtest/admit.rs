//! Taking a candidate as far as it will go, by shedding idle rules and failing counts, or mending one fault.

use super::fit::fitted;
use super::verdict::usual_count;
use super::{Playtest, Reason};
use crate::Stop;
use crate::cards::Chance;
use crate::game::Game;
use crate::rules::{Clause, word};

/// What passes of the candidate, with the playtest that passed it.
pub(crate) fn admit(candidate: &Game, chance: &mut Chance, stop: &Stop) -> Result<(Game, Playtest), Reason> {
    let game = fitted(candidate, chance)?;
    let playtest = Playtest::of_candidate(&game, stop);
    cut_down_or_mend(&game, playtest, chance, stop)
}

/// The same, for a candidate that is of use only at one size of table. That is tried first, and any fault there ends it.
pub(crate) fn admit_for(candidate: &Game, count: u8, chance: &mut Chance, stop: &Stop) -> Option<(Game, Playtest)> {
    let game = fitted(candidate, chance).ok().filter(|game| game.players().contains(&count))?;
    let (mut playtest, usual) = (Playtest::of_candidate(&game, stop), usual_count(game.players()));
    let bodes_well = count == usual
        || [count, usual].into_iter().all(|count| playtest.soundness(&game, count).is_ok())
            && playtest.screen(&game, usual, count).first().is_none()
            && playtest.tried(&game, usual, count, &mut |_| {}).1.first().is_none();
    bodes_well.then(|| cut_down_or_mend(&game, playtest, chance, stop).ok())?
}

fn cut_down_or_mend(
    game: &Game,
    playtest: Playtest,
    chance: &mut Chance,
    stop: &Stop,
) -> Result<(Game, Playtest), Reason> {
    cut_down(game.clone(), playtest, stop).or_else(|fault| {
        let mended = game.mended(&word(&fault), chance).ok_or(fault)?;
        let playtest = Playtest::of_candidate(&mended, stop);
        cut_down(mended, playtest, stop)
    })
}

fn cut_down(mut game: Game, mut playtest: Playtest, stop: &Stop) -> Result<(Game, Playtest), Reason> {
    loop {
        if game.too_near().is_some() {
            return Err(Reason::TooNearKnown);
        }
        let Some(smaller) = improve(&game, &mut playtest)? else { return Ok((game, playtest)) };
        game = smaller;
        if game.seed() != playtest.seed {
            playtest = Playtest::of_candidate(&game, stop);
        }
    }
}

/// The game without its first fault; none if it has no fault.
fn improve(game: &Game, playtest: &mut Playtest) -> Result<Option<Game>, Reason> {
    let without_count = |count: u8, reason: Reason| {
        let others: Vec<u8> = game.players().iter().copied().filter(|&other| other != count).collect();
        game.for_players(&others).map(Some).ok_or(reason)
    };
    let usual = usual_count(game.players());
    // A game that fails at its usual count seldom passes at another, and finding out is dear.
    let at_usual = playtest.soundness(game, usual).clone();
    let verdict = match at_usual {
        Err(rejection) if rejection.rule.is_none() => return Err(rejection.reason),
        _ => playtest.soundness_everywhere(game),
    };
    let idle = verdict.reasons.iter().filter_map(|rejection| rejection.rule.as_ref()).chain(&verdict.doubtful).next();
    if let Some(rule) = idle {
        if let Some(plainer) = without_lesser(game, rule) {
            return Ok(Some(plainer));
        }
        let fails =
            |&count: &u8| playtest.soundness(game, count).as_ref().ok().is_none_or(|doubtful| doubtful.contains(rule));
        return without_count(game.players().iter().copied().find(fails).unwrap_or(usual), Reason::IdleRule);
    }
    if let Some(rejection) = verdict.reasons.first() {
        return without_count(rejection.players, rejection.reason);
    }
    // The usual count comes first, since it has the trials that most candidates fail.
    let mut fault = playtest.words(game, usual, &mut |_| {}).first().cloned();
    for &count in [usual].iter().chain(game.players()) {
        fault = fault.or_else(|| playtest.tried(game, usual, count, &mut |_| {}).1.first().cloned());
        fault = fault.or_else(|| playtest.screen(game, usual, count).first().cloned());
    }
    let Some(fault) = fault else { return Ok(None) };
    let is_of_a_rule = matches!(fault.reason, Reason::IdleWords | Reason::LazyLine);
    match fault.rule.filter(|_| is_of_a_rule).and_then(|rule| without_lesser(game, &rule)) {
        Some(plainer) => Ok(Some(plainer)),
        None if fault.players == usual => Err(fault.reason),
        None => without_count(fault.players, fault.reason),
    }
}

fn without_lesser(game: &Game, rule: &Clause) -> Option<Game> {
    game.without(&[rule]).filter(|_| !game.twists.has(rule))
}
