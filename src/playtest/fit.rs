//! Setting the numbers in a candidate that only play can settle: its limits, and how many deals it lasts.

use super::Reason;
use super::length::minutes;
use super::measure::Mean;
use super::run::seed_for;
use super::verdict::usual_count;
use crate::cards::Chance;
use crate::game::Game;
use crate::rules::{Class, Count, Deals, Line, Test};
use crate::table::{Bot, Standing, Streams};

const PILOT_DEALS: u64 = 24;
/// The totals that people expect not to go over.
const ROUND_TOTALS: [u8; 8] = [15, 21, 25, 31, 40, 50, 60, 75];

/// The candidate for the counts at which its cards go round, with its numbers set.
pub(crate) fn fitted(candidate: &Game, chance: &mut Chance) -> Result<Game, Reason> {
    let dealt: Vec<u8> =
        candidate.players().iter().copied().filter(|&count| candidate.engine(count).shortfall().is_none()).collect();
    let game = candidate.for_players(&dealt).ok_or(Reason::CardsDoNotGoRound)?;
    let game = with_fitting_limit(&game).unwrap_or(game);
    Ok(with_fitting_end(&game, chance).unwrap_or(game))
}

/// How many minutes a deal takes among novices, and how much each has for the first line of the score, on average.
fn pilot(game: &Game) -> [f64; 2] {
    let (engine, [mut length, mut count]) = (game.engine(usual_count(game.players())), [Mean::default(); 2]);
    for number in 0..PILOT_DEALS {
        let (mut streams, mut items) = (Streams::new(seed_for(game.seed(), "pilot", 0), number), Vec::new());
        length.add(minutes(&engine.play_noting(&Standing::at(0), &Bot::NOVICE.everywhere(), &mut streams, &mut items)));
        items.iter().take(1).flat_map(|item| &item.counts[..engine.setup().seats]).for_each(|&it| count.add(it));
    }
    [length, count].map(|mean| mean.figure().value)
}

/// Puts a limit or a cost that the first line sets on a collection near to what a careless player collects.
fn with_fitting_limit(game: &Game) -> Option<Game> {
    let line = game.rules.score.first().filter(|line| line.collects())?;
    if let Some(count @ (Count::SuitsUpTo(_) | Count::Ventures(_))) = &line.count {
        let all = line.among.as_ref().map_or(Count::Captured(Class::Any.into()), |among| among.count());
        let [_, cards] =
            pilot(&game.edited(|rules| rules.score[0] = Line { count: Some(all), among: None, ..line.clone() })?);
        let count = match count {
            Count::Ventures(_) => Count::Ventures((cards / 5.0).round().max(2.0) as u8),
            _ => Count::SuitsUpTo((cards / 4.0).round().max(2.0) as u8),
        };
        return game.edited(|rules| rules.score[0].count = Some(count));
    }
    let [Test::AtMost(_)] = *line.tests else { return None };
    let usual = 1.1 * pilot(game)[1];
    let nearest = ROUND_TOTALS.into_iter().min_by_key(|&total| (f64::from(total) - usual).abs() as i64)?;
    let limit = if line.by_value { nearest } else { usual.round().max(3.0) as u8 };
    game.edited(|rules| rules.score[0].tests = Test::AtMost(limit).into())
}

/// Sets a number of deals that fills twenty minutes or so, and gives each player as many as another.
fn with_fitting_end(game: &Game, chance: &mut Chance) -> Option<Game> {
    let (end, seats) = (&game.rules.end, f64::from(usual_count(game.players())));
    if end.target.or(end.floor).is_some() || game.rules.deal.changes.is_some() {
        return None;
    }
    let deals = (12.0 + chance.below(18) as f64) / pilot(game)[0];
    let shares_out = |deals: u8| game.players().iter().all(|&count| deals.is_multiple_of(count));
    let deals = match deals / seats {
        ..1.5 if seats > 3.0 => Deals::OneEach,
        2.7.. if deals > 12.0 && shares_out(12) => Deals::Fixed(12),
        2.7.. if shares_out(6) && seats < 3.0 => Deals::Fixed(6),
        _ => Deals::TwoEach,
    };
    game.edited(|rules| rules.end.deals = Some(deals))
}
