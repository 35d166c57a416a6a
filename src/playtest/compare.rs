//! Two games on the same cards, for somebody who has changed a rule and wants to know what it did.

use serde::Serialize;

use super::length::minutes;
use super::measure::{Figure, Mean};
use super::run::{par, seed_for, share_of_win, winners};
use super::training::{FOR_PLAY, Pupil};
use super::{Playtest, Rejection, habits, usual_count};
use crate::game::Game;
use crate::table::{Bot, Engine, Expert, Habits, Outcome, Seats, Standing, Streams, play_match};
use crate::{Error, Stop};

/// So many matches are played of each game, unless they take more work than this.
const MATCHES: [u32; 2] = [100, 800];
const MOST_WORK: u64 = 12_000_000;
/// With so many things measured, one would often pass the bare noise by luck.
const CLEARANCE: f64 = 1.5;

/// What is measured of each match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Measure {
    Minutes,
    Deals,
    /// The share of moves that are choices.
    Choices,
    WinningTotal,
    /// The share of deals that leave the standings as they were.
    Standstills,
    /// The share of games won by the first player, and by whoever is ahead after one deal.
    FirstSeat,
    EarlyLeader,
    /// How much of the gap between par and always winning an expert closes among novices.
    Skill,
}

const MEASURES: [Measure; 8] = {
    use Measure::{Choices, Deals, EarlyLeader, FirstSeat, Minutes, Skill, Standstills, WinningTotal};
    [Minutes, Deals, Choices, WinningTotal, Standstills, FirstSeat, EarlyLeader, Skill]
};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Difference {
    pub(crate) measure: Measure,
    pub(crate) first: f64,
    pub(crate) second: f64,
    /// The second less the first, match by match.
    pub(crate) change: Figure,
    /// Whether that is more than luck would make it.
    pub(crate) differs: bool,
}

/// How two games differ among experts in each. It serialises as `hyloe compare --json` prints it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Comparison {
    pub(crate) names: [String; 2],
    pub(crate) players: u8,
    pub(crate) matches: u32,
    /// Whether the packs are alike, so that each match was dealt from the same shuffles.
    pub(crate) same_cards: bool,
    /// The share of matches that had the same winners.
    pub(crate) same_winners: Figure,
    pub(crate) figures: Vec<Difference>,
}

impl Measure {
    fn is_share(self) -> bool {
        !matches!(self, Self::Minutes | Self::Deals | Self::WinningTotal)
    }
}

impl Comparison {
    /// Whether any figure differs by more than the noise.
    pub fn differs(&self) -> bool {
        self.figures.iter().any(|figure| figure.differs)
    }
}

/// One match among experts and one of an expert among novices: each of [`MEASURES`], the winners, and the work.
fn measure(engine: &dyn Engine, expert: &Expert, seed: u64, number: u32) -> Result<([f64; 8], Seats, u64), Rejection> {
    let (setup, mut deals) = (engine.setup(), Vec::<Outcome>::new());
    let mut play = |bots: &[Bot]| -> Result<(Seats, Standing), Rejection> {
        let mut streams = Streams::new(seed, number.into());
        deals.clear();
        let (ending, standing) = play_match(setup, |standing| {
            deals.push(engine.play_deal(standing, bots, &mut streams));
            deals[deals.len() - 1]
        });
        Ok((winners(ending, setup.seats)?, standing))
    };
    let (seat, mut novices) = (number as usize % setup.seats, Bot::Paired(Habits::default()).everywhere());
    novices[seat] = Bot::Expert(expert);
    let skill = (share_of_win(play(&novices)?.0, seat, setup) - par(setup)) / (1.0 - par(setup));
    let (won, standing) = play(&Bot::Expert(expert).everywhere())?;
    let sum = |of: &dyn Fn(&Outcome) -> f64| deals.iter().map(of).sum::<f64>();
    let leaders = deals[0].best(setup);
    let figures = MEASURES.map(|measure| match measure {
        Measure::Minutes => sum(&minutes),
        Measure::Deals => deals.len() as f64,
        Measure::Choices => sum(&|deal| deal.choices.into()) / sum(&|deal| deal.moves.into()).max(1.0),
        Measure::WinningTotal => won.iter().next().map_or(0, |seat| standing.totals[seat]).into(),
        Measure::Standstills => sum(&|deal| f64::from(deal.best(setup).len() == setup.seats)) / deals.len() as f64,
        Measure::FirstSeat => share_of_win(won, 0, setup),
        Measure::EarlyLeader => {
            leaders.iter().map(|seat| share_of_win(won, seat, setup)).sum::<f64>() / leaders.len() as f64
        }
        Measure::Skill => skill,
    });
    Ok((figures, won, standing.work))
}

impl Game {
    /// Plays this game and another on the same cards, among experts who have each studied theirs for as long.
    ///
    /// Both must be for that many players. By default it is the middle one of the numbers that they share.
    pub fn compare(&self, other: &Self, players: Option<u8>) -> Result<Comparison, Error> {
        let shared: Vec<u8> = self.players().iter().copied().filter(|count| other.players().contains(count)).collect();
        let none = || Error::input(format!("{} and {} have no number of players in common", self.name, other.name));
        let players = players.or((!shared.is_empty()).then(|| usual_count(&shared))).ok_or_else(none)?;
        let (games, seed, mut study) = ([self, other], seed_for(0, "compare", players.into()), None);
        let unplayable =
            |game: &Self, why: &Rejection| Error::input(format!("{} cannot be measured: {}", game.name, why.line()));
        let mut tables = Vec::new();
        for game in games {
            game.table_for(players, &Stop::new())?;
            let mut playtest = Playtest::of(game);
            if let Some(why) = playtest.soundness(game, players).as_ref().err().filter(|it| it.reason.stops_play()) {
                return Err(unplayable(game, why));
            }
            let engine = playtest.engine(game, players);
            let pupil =
                Pupil::new(engine.as_ref(), habits::find_with(engine.as_ref(), Bot::Paired, seed, 1).habits, seed);
            let study = *study.get_or_insert(pupil.study(FOR_PLAY / 2, seed, "compare"));
            tables.push((study.train(engine.as_ref(), pupil.expert, None), engine, game));
        }
        let (mut means, mut same_winners, mut work) = ([[Mean::default(); 3]; MEASURES.len()], Mean::default(), 0);
        for number in 0..MATCHES[1] {
            let [first, second] = [&tables[0], &tables[1]].map(|(expert, engine, game)| {
                measure(engine.as_ref(), expert, seed, number).map_err(|why| unplayable(game, &why))
            });
            let (first, second) = (first?, second?);
            for (means, (first, second)) in means.iter_mut().zip(first.0.into_iter().zip(second.0)) {
                means.iter_mut().zip([first, second, second - first]).for_each(|(mean, value)| mean.add(value));
            }
            same_winners.add(first.1 == second.1);
            work += first.2 + second.2;
            if number + 1 >= MATCHES[0] && work > MOST_WORK {
                break;
            }
        }
        let difference = |(measure, means): (Measure, [Mean; 3])| {
            let [first, second, change] = means.map(|mean| mean.figure().rounded());
            // Less than this would not show when the two are printed.
            let differs = change.value.abs() >= if measure.is_share() { 0.01 } else { 0.1 }
                && change.above(0.0).abs() > CLEARANCE;
            Difference { measure, first: first.value, second: second.value, change, differs }
        };
        Ok(Comparison {
            names: games.map(|game| game.name.clone()),
            players,
            matches: same_winners.count(),
            same_cards: self.rules.pack == other.rules.pack,
            same_winners: same_winners.figure().rounded(),
            figures: MEASURES.into_iter().zip(means).map(difference).collect(),
        })
    }
}
