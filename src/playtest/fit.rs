//! Setting the numbers in a candidate that only play can settle: its end, and any allowance for going first.

use super::length::minutes;
use super::measure::Mean;
use super::run::seed_for;
use super::verdict::usual_count;
use super::{Reason, habits};
use crate::cards::Chance;
use crate::game::Game;
use crate::rules::{Clause, Deals, End, Line, Reward, Section};
use crate::table::{Bot, Standing, Streams};

const MOST_DEALS: u8 = 12;
const ROUND_NUMBERS: [i16; 26] =
    [3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 75, 100, 120, 150, 200, 250, 300, 400, 500, 750, 1000];

/// Sets what the first player scores for being first, if a line says so, to cancel what that gains or costs.
pub(super) fn with_fair_allowance(game: Game) -> Game {
    let seats = usual_count(game.players());
    let Some(line) = game.rules.score.iter().position(Line::is_allowance) else { return game };
    let Some(bare) = game.without(&[&Clause::Listed(Section::Score, line)]) else { return game };
    let (engine, seed) = (bare.engine(seats), seed_for(bare.seed(), "allowance", seats.into()));
    let (bots, mut edge) =
        (Bot::Practised(habits::find(engine.as_ref(), seed, 1).habits).everywhere(), Mean::default());
    for number in 0..400 {
        let outcome = engine.play_deal(&Standing::at(0), &bots, &mut Streams::new(seed, number));
        edge.add(outcome.lead(outcome.starter, engine.setup()) as f64 / f64::from(seats - 1));
    }
    let (edge, points) = (edge.figure(), -edge.figure().value.round() as i8);
    if points == 0 || edge.above(0.0).abs() < 1.0 {
        return bare;
    }
    game.edited(|rules| rules.score[line].then = Reward::Points(points).into()).unwrap_or(bare)
}

/// Plays a few games, and sets a number of deals, a target or a floor that will fill half an hour or so.
pub(crate) fn with_fitting_end(candidate: &Game, chance: &mut Chance) -> Result<Game, Reason> {
    let dealt: Vec<u8> =
        candidate.players().iter().copied().filter(|&count| candidate.engine(count).shortfall().is_none()).collect();
    let game = candidate.for_players(&dealt).ok_or(Reason::CardsDoNotGoRound)?;
    if game.rules.end.target.is_some() || game.rules.deal.changes.is_some() {
        return Ok(game);
    }

    let engine = game.engine(usual_count(&dealt));
    let (setup, seed) = (engine.setup(), seed_for(game.seed(), "pilot", 0));
    let wanted = 18.0 + chance.below(18) as f64;
    let [mut deals, mut highest, mut lowest] = [Mean::default(); 3];
    for number in 0..8 {
        let (mut standing, mut streams, mut length) = (Standing::default(), Streams::new(seed, number), 0.0);
        while standing.deal < 4 || length < wanted && standing.deal < 10 {
            let outcome = engine.play_deal(&standing, &Bot::NOVICE.everywhere(), &mut streams);
            standing.record(setup, &outcome);
            length += minutes(&outcome);
        }
        deals.add(standing.deal as f64);
        highest.add(standing.totals[..setup.seats].iter().copied().max().unwrap_or(0));
        lowest.add(standing.totals[..setup.seats].iter().copied().min().unwrap_or(0));
    }
    let (deals, highest, lowest) = (deals.figure().value, highest.figure().value, lowest.figure().value);
    let round = |total: f64| ROUND_NUMBERS.into_iter().min_by_key(|&number| (f64::from(number) - total).abs() as i64);
    let (seats, tie, limit) = (setup.seats as f64, game.rules.end.tie, Some(Deals::Fixed(MOST_DEALS)));
    let counted = if deals < 1.3 * seats && seats > 3.0 {
        Deals::OneEach
    } else if deals < 2.6 * seats {
        Deals::TwoEach
    } else {
        Deals::Fixed(2 * (deals / 2.0).round() as u8)
    };
    let end = match chance.one_in(3) {
        false if highest > 3.0 && highest > -2.0 * lowest => {
            End { target: round(highest), floor: None, deals: limit, tie }
        }
        false if lowest < -3.0 && -lowest > 2.0 * highest => {
            End { target: None, floor: round(-lowest).map(|floor| -floor), deals: limit, tie }
        }
        _ => End { target: None, floor: None, deals: Some(counted), tie },
    };
    Ok(game.edited(|rules| rules.end = end).unwrap_or(game))
}
