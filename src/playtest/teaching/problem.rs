//! The problem: a position in which the obvious move is wrong, over the deals that agree with what its player can see.

use serde::{Deserialize, Serialize};

use super::cause::{MOST_COMPANIONS, companions};
use super::contrast::{Contrast, Effect, Traces};
use super::moment::{Turn, Watched};
use super::{Moment, School};
use crate::cards::{Card, CardSet, Chance, Face};
use crate::plain::{sort_by, sort_by_key};

use crate::playtest::measure::Figure;
use crate::table::{Bot, Move, Stepwise, Streams};

/// Problems come from other deals than examples do.
const DEALS_SEARCHED: std::ops::Range<u64> = 100..108;
/// So many positions are kept for each round, and are tried on so many deals. Only the last round's figures are printed.
const ROUNDS: [(usize, u32); 3] = [(32, 14), (6, 60), (2, 300)];
/// The answer must be better by so many times the noise, and by this many points.
const CLEARANCE: f64 = 2.0;
const LEAST_GAIN: f64 = 0.5;
/// The most cards that a position may picture, with the hand.
const MOST_CARDS: usize = 28;
/// A card's fate is given as the reason if it is changed in this share of deals, and is this much of the gain.
const LEAST_CHANGE: f64 = 0.3;
const LEAST_PART: f64 = 0.25;
/// That card's companions are sought in so many deals, and must be such in this share of those in which it is captured.
const SOUGHT: u32 = 40;
const NEARLY_ALL: f64 = 0.9;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Problem {
    pub(crate) moment: Moment,
    /// These two are moves, as a log writes them.
    pub(crate) obvious: String,
    pub(crate) answer: String,
    /// Whether the obvious move does most for the score as it stands. If not, it is the stranger's.
    pub(crate) is_by_count: bool,
    /// The points that the answer gains on the average rival, and what else comes of it.
    pub(crate) gain: Figure,
    pub(crate) effects: Vec<Effect>,
    pub(crate) fate: Option<Fate>,
}

/// The card to which most of the gain is owed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fate {
    pub(crate) card: Face,
    /// Whether it counts by being left in hand, and not by being captured.
    pub(crate) is_held: bool,
    /// The share of deals in which the player ends with it after the obvious move, and after the answer.
    pub(crate) shares: [f64; 2],
    /// The cards already captured but for which it would, in nearly all of those deals, not pay or not cost.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) companions: Vec<Face>,
}

/// Two moves from one position, tried on the same imagined deals.
struct Trial {
    contrast: Contrast,
    /// For each card: the deals that ended with it the player's, after each move; in hand; and the points owed to it.
    had: [[u32; 2]; 128],
    held: [u32; 128],
    owed: [i32; 128],
}

/// How one imagined deal ends after each of some moves. Nothing is inferred from the play so far, since a reader has not seen it.
fn endings<'e, const N: usize>(
    deal: &dyn Stepwise<'e>,
    moves: [Move; N],
    bot: Bot,
    chance: &mut Chance,
    streams: impl Fn() -> Streams,
) -> [Watched<'e>; N] {
    let mut imagined = deal.fork();
    imagined.forget();
    imagined.imagine(chance);
    moves.map(|first| {
        let mut end = imagined.fork();
        end.make(first);
        end.finish(&bot.everywhere(), &mut streams());
        end
    })
}

impl Fate {
    /// Adds its companions, if they are few. `moves` are the obvious one and the answer.
    fn explained(self, deal: &dyn Stepwise<'_>, moves: [Move; 2], school: School<'_>) -> Self {
        let (table, mut chance) = (deal.table(), Chance::new(school.seed, "companions"));
        let (seat, first) = (table.open.turn, moves[usize::from(self.shares[1] > self.shares[0])]);
        let of_deal = |number: u32| {
            let [end] = endings(deal, [first], school.native, &mut chance, || Streams::new(school.seed, number.into()));
            let card = end.table().open.captured[seat].filter(|it| table.deck().face(it) == self.card).first()?;
            Some(companions(end.as_ref(), seat, card))
        };
        let found = Vec::from_iter((0..SOUGHT).filter_map(of_deal));
        let times = |card| found.iter().filter(|cards| cards.has(card)).count() as f64;
        let steady = table.open.captured[seat].filter(|card| times(card) > NEARLY_ALL * found.len() as f64);
        Self { companions: table.deck().faces(steady.only_if(steady.len() <= MOST_COMPANIONS)), ..self }
    }
}

impl Trial {
    /// The moves are the obvious one and the answer.
    fn of(deal: &dyn Stepwise<'_>, moves: [Move; 2], bot: Bot, seed: u64, deals: u32) -> Self {
        let mut trial = Self { contrast: Contrast::default(), had: [[0; 2]; 128], held: [0; 128], owed: [0; 128] };
        let (seat, mut chance) = (deal.table().open.turn, Chance::new(seed, "problem"));
        for number in 0..deals {
            let ends = endings(deal, moves, bot, &mut chance, || Streams::new(seed, number.into()));
            trial.contrast.add(&Traces::of(ends[1].as_ref(), seat), &Traces::of(ends[0].as_ref(), seat));
            let own = ends.each_ref().map(|end| end.table().open.captured[seat] | end.table().hidden.hands[seat]);
            for (way, end) in ends.iter().enumerate() {
                let score = end.score_without(CardSet::EMPTY)[seat];
                for card in own[way] {
                    trial.had[card.index()][way] += 1;
                    trial.held[card.index()] += u32::from(end.table().hidden.hands[seat].has(card));
                }
                for card in own[way] - own[1 - way] {
                    trial.owed[card.index()] +=
                        (score - end.score_without(card.into())[seat]) * if way == 1 { 1 } else { -1 };
                }
            }
        }
        trial
    }

    fn fate(&self, deal: &dyn Stepwise<'_>) -> Option<Fate> {
        let (deck, deals) = (deal.table().deck(), f64::from(self.contrast.deals()));
        let shares = |card: Card| self.had[card.index()].map(|had| (100.0 * f64::from(had) / deals).round() / 100.0);
        let is_changed = |card: Card| (shares(card)[0] - shares(card)[1]).abs() >= LEAST_CHANGE;
        let card = deck.all.filter(is_changed).best_by(|card| self.owed[card.index()]).first()?;
        let (held, had) = (self.held[card.index()], self.had[card.index()].iter().sum::<u32>());
        let is_reason = f64::from(self.owed[card.index()]) / deals >= LEAST_PART * self.contrast.gain().value;
        (is_reason && (held == 0 || held == had)).then(|| Fate {
            card: deck.face(card),
            is_held: held > 0,
            shares: shares(card),
            companions: Vec::new(),
        })
    }
}

/// What a problem's answer gains on other deals.
#[cfg(test)]
pub(crate) fn retest(deal: &dyn Stepwise<'_>, moves: [Move; 2], game: &crate::Game, seed: u64) -> Figure {
    let seats = deal.table().seats() as u8;
    let expert = crate::playtest::Playtest::of(game).tried(game, seats, seats, &mut |_| {}).0.clone();
    Trial::of(deal, moves, Bot::Expert(&expert), seed, ROUNDS[2].1).contrast.gain()
}

/// A choice at which the expert does not make the obvious move.
struct Candidate<'e> {
    turn: Turn<'e>,
    obvious: Move,
    is_by_count: bool,
}

impl<'e> Candidate<'e> {
    fn of(mut turn: Turn<'e>, school: School<'_>) -> Option<Self> {
        let counted = turn.deal.left_by(school.engine.counting());
        let is_by_count = !counted.contains(&turn.chosen);
        let obvious = counted
            .iter()
            .copied()
            .find(|&it| it == turn.strangers)
            .or(counted.first().copied().filter(|_| is_by_count));
        let obvious = obvious.filter(|&it| it != turn.chosen)?;
        let (table, seat) = (turn.deal.table(), turn.seat());
        // A reader could not be told of cards that only this player knows another to hold.
        let known = table.hidden.known[seat] & table.hidden.hands.into_iter().collect::<CardSet>();
        let is_told = (known - table.hand() - table.known_to_all()).is_empty();
        let cards = (table.open.played | table.open.face_up | table.hand()).len();
        // With only two moves, to be told that one is wrong is to be told the answer.
        (is_told && cards <= MOST_CARDS && turn.legal.len() > 2).then_some(Self { turn, obvious, is_by_count })
    }
}

pub(super) fn find(school: School<'_>) -> Option<Problem> {
    let setup = school.engine.setup();
    let turns = DEALS_SEARCHED.take_while(|_| !setup.allowance.is_spent()).flat_map(|number| school.turns(number));
    let mut candidates = Vec::from_iter(turns.filter_map(|turn| Candidate::of(turn, school)));
    // A move that counting favours is the better trap, and a late position the easier to think through.
    let lateness = |it: &Candidate<'_>| (it.is_by_count, it.turn.deal.table().open.played.len());
    sort_by_key(&mut candidates, |it| std::cmp::Reverse(lateness(it)));
    let by_count = candidates.partition_point(|it| it.is_by_count);
    candidates.drain(by_count.min(ROUNDS[0].0 * 2 / 3)..by_count);

    let mut tried: Vec<(Candidate<'_>, Option<Trial>)> = candidates.into_iter().map(|it| (it, None)).collect();
    let clearance = |trial: &Option<Trial>| trial.as_ref().map_or(0.0, |trial| trial.contrast.gain().above(0.0));
    for (round, (kept, deals)) in (1..).zip(ROUNDS) {
        tried.truncate(kept);
        for (Candidate { turn, obvious, .. }, trial) in &mut tried {
            *trial =
                Some(Trial::of(turn.deal.as_ref(), [*obvious, turn.chosen], school.native, school.seed ^ round, deals));
        }
        sort_by(&mut tried, |one, other| clearance(&other.1).total_cmp(&clearance(&one.1)));
    }
    tried.retain(|(_, trial)| {
        clearance(trial) > CLEARANCE && trial.as_ref().is_some_and(|it| it.contrast.gain().value >= LEAST_GAIN)
    });
    // An answer must have a reason, and unless that is the fate of one card it must matter more.
    tried.retain(|(it, trial)| {
        trial.as_ref().is_some_and(|trial| {
            trial.contrast.effects().iter().any(|&effect| effect != Effect::Rivals)
                && trial.contrast.gain().value >= 3.0 * LEAST_GAIN
                || trial.fate(it.turn.deal.as_ref()).is_some()
        })
    });
    let (Candidate { turn, obvious, is_by_count }, trial) = tried.into_iter().min_by_key(|(it, _)| !it.is_by_count)?;
    trial.map(|trial| Problem {
        moment: school.moment(&turn, None),
        obvious: obvious.text(&setup.deck),
        answer: turn.chosen.text(&setup.deck),
        is_by_count,
        gain: trial.contrast.gain().rounded(),
        effects: trial.contrast.effects(),
        fate: trial.fate(turn.deal.as_ref()).map(|it| it.explained(turn.deal.as_ref(), [obvious, turn.chosen], school)),
    })
}
