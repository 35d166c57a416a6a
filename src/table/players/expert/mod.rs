//! The expert: a player that has learned one game by playing it against itself.
//!
//! It weighs each move by figures that describe the move and the position, and chooses with a likelihood that grows
//! with the weight. Only sums, products, quotients and square roots are used, in a fixed order.

mod appraisal;
mod asides;
mod ledger;
mod lessons;
mod shared;
mod weights;

pub(crate) use appraisal::{Appraisal, Figure, figures};
pub(crate) use ledger::Ledger;
pub(super) use ledger::{lead, reckon};
pub(crate) use lessons::Tutor;
pub(super) use shared::decision;
pub(crate) use shared::{MOST_DECISIONS, decisions};
pub(crate) use weights::Weights;

use self::lessons::Lesson;
use self::weights::{add, dot};
use crate::cards::{Chance, quickly};
use crate::rules::Step;
use crate::table::{Bot, BySeat, Gameplay, Habits, Move, Moves, Rut, Seats, View};

/// An expert that is not learning keeps this much more closely to its best moves.
const SHARPNESS: f32 = 4.0;
/// One that is learning makes the lowest bid at least this often, and passes as often.
const VENTURE: f32 = 0.15;
/// Most such bids fail, and would drive the weights against bidding without end. So in an auction they are fitted to
/// the results instead, at this much weight for a deal's usual result.
const WEIGHT_OF_A_RESULT: f32 = 3.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Expert {
    /// The practised player's, whose choice is one of the figures of a move.
    pub(crate) habits: Habits,
    /// The usual size of a deal's result: how far a player ends from the table's mean, times the number of players.
    pub(crate) scale: f32,
    pub(crate) weights: Weights,
    /// Decisions over which it does not think. Only the trial of the lazy line gives it any.
    pub(crate) ruts: Vec<Rut>,
}

/// What experts keep in the course of a deal, and their room to work in.
#[derive(Debug, Default)]
pub(crate) struct Mind {
    /// An expert's chance depends on this, its seat, and how many decisions of the same kind it has made in the deal.
    /// So two games that differ in one rule are played alike wherever that rule does not bear.
    key: u64,
    made: BySeat<[u16; MOST_DECISIONS]>,
    /// The work of all the imagined deals in which a search has tried moves, since the real one began.
    pub(super) thought: u64,
    /// The seats that are learning, and every decision that they have made.
    learners: Seats,
    lessons: Vec<Lesson>,
    /// Whether a rut has taken any move from anybody.
    pub(in crate::table) is_rutted: bool,
    appraisal: Appraisal,
    /// The likelihood of each move last weighed.
    pub(super) odds: Vec<f32>,
    habitual: Moves,
}

impl Mind {
    pub(in crate::table) fn begin_deal(&mut self, key: u64) {
        (self.key, self.made, self.thought) = (key, Default::default(), 0);
    }

    /// Whether searching has taken so much work that the deal is given up. No game that people could play comes near.
    pub(in crate::table) fn is_overthought(&self) -> bool {
        self.thought >= 1 << 28
    }

    /// A random word for the next decision of some kind at some seat. It is SplitMix64's mixing.
    fn draw(&self, seat: usize, decision: usize) -> u64 {
        let place = (usize::from(self.made[seat][decision]) * MOST_DECISIONS + decision) * 8 + seat + 1;
        let word = self.key.wrapping_add((place as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        word ^ word >> 31
    }
}

impl Expert {
    /// Leaves in the mind how likely each move is.
    pub(super) fn weigh<F: Gameplay>(&self, view: &View<'_, F>, moves: &Moves, sharpness: f32, mind: &mut Mind) {
        let decision = shared::decision(view);
        mind.appraisal.rows.clear();
        mind.appraisal.gains.clear();
        mind.appraisal.per_point = 1.0 / self.scale;
        shared::appraise(view, moves, &mut mind.appraisal);
        let mut chance = Chance::keyed(mind.draw(view.seat, decision));
        mind.habitual.copy(moves);
        Bot::Practised(self.habits).think(
            &view.having_foreseen(&mind.appraisal.gains),
            &mut mind.habitual,
            &mut chance,
        );
        self.find_odds(decision, moves, sharpness, mind);
    }

    #[inline(never)]
    fn find_odds(&self, decision: usize, moves: &Moves, sharpness: f32, mind: &mut Mind) {
        quickly(
            #[inline(always)]
            || self.reckon_odds(decision, moves, sharpness, mind),
        );
    }

    #[inline(always)]
    fn reckon_odds(&self, decision: usize, moves: &Moves, sharpness: f32, mind: &mut Mind) {
        let Mind { appraisal: Appraisal { position, rows, .. }, odds, habitual, .. } = mind;
        let (of_cards, of_others) = rows.split_at_mut(moves.cards.len());
        of_cards.iter_mut().zip(moves.cards).for_each(|(row, card)| row[0] = habitual.cards.has(card).figure());
        // Narrowing keeps moves in their order.
        let mut kept = habitual.others.iter().peekable();
        of_others.iter_mut().zip(&moves.others).for_each(|(row, it)| row[0] = kept.next_if_eq(&it).is_some().figure());
        let worth = self.weights.in_position(decision, position);
        odds.clear();
        for row in rows.iter() {
            odds.push(sharpness * dot(row, &worth));
        }
        let best = odds.iter().fold(f32::MIN, |best, &weight| best.max(weight));
        odds.iter_mut().for_each(|weight| *weight = falling(*weight - best));
        let all: f32 = odds.iter().sum();
        odds.iter_mut().for_each(|odds| *odds /= all);
    }

    pub(super) fn choose<F: Gameplay>(&self, view: &View<'_, F>, moves: &mut Moves, mind: &mut Mind) -> Move {
        let offered = moves.len();
        if offered == 1 {
            return moves.at(0);
        }
        self.ruts.iter().for_each(|rut| rut.follow(view, moves));
        mind.is_rutted |= moves.len() < offered;
        F::take_care(view, moves);
        let decision = shared::decision(view);
        let mut place = 0;
        if moves.len() > 1 {
            let is_learning = mind.learners.has(view.seat);
            self.weigh(view, moves, if is_learning { 1.0 } else { SHARPNESS }, mind);
            let is_venture = is_learning && view.step().is_some_and(Step::is_auction);
            if is_venture {
                mind.venture();
            }
            place = mind.pick(view.seat, decision);
            if let Some(lesson) = mind.lessons.last_mut().filter(|_| is_venture) {
                lesson.foreseen =
                    dot(&lesson.surprise, &self.weights.in_position(decision, &lesson.position)) / WEIGHT_OF_A_RESULT;
            }
        }
        mind.count(view.seat, decision);
        moves.at(place)
    }
}

impl Mind {
    /// Gives some of the odds to the lowest bid and to the pass, which are the first and last moves of an auction.
    ///
    /// A player who has given up bidding would otherwise never find out which hands are worth it.
    fn venture(&mut self) {
        self.odds.iter_mut().for_each(|odds| *odds *= 1.0 - 2.0 * VENTURE);
        [0, self.odds.len() - 1].into_iter().for_each(|place| self.odds[place] += VENTURE);
    }

    fn count(&mut self, seat: usize, decision: usize) {
        self.made[seat][decision] = self.made[seat][decision].wrapping_add(1);
    }

    /// Makes a choice again without thought, and leaves later chance as thought would have.
    pub(super) fn repeat<F: Gameplay>(&mut self, view: &View<'_, F>, made: Move) -> Move {
        self.count(view.seat, shared::decision(view));
        made
    }

    /// A simple player's move, by this mind's chance.
    pub(super) fn by_habit<F: Gameplay>(&mut self, bot: Bot, view: &View<'_, F>, moves: &mut Moves) -> Move {
        if moves.len() == 1 {
            return moves.at(0);
        }
        let decision = shared::decision(view);
        let word = self.draw(view.seat, decision);
        self.count(view.seat, decision);
        bot.think(view, moves, &mut Chance::keyed(word));
        moves.at((((word >> 32) * moves.len() as u64) >> 32) as usize)
    }

    /// The place of a move, drawn by the odds.
    fn pick(&mut self, seat: usize, decision: usize) -> usize {
        let mut left = (self.draw(seat, decision) >> 40) as f32 / (1 << 24) as f32;
        let is_drawn = |odds: &f32| {
            left -= odds;
            left < 0.0
        };
        let picked =
            self.odds.iter().position(is_drawn).or(self.odds.iter().rposition(|&odds| odds > 0.0)).unwrap_or(0);
        if self.learners.has(seat) {
            let mut surprise = self.appraisal.rows[picked];
            self.appraisal.rows.iter().zip(&self.odds).for_each(|(row, &odds)| add(&mut surprise, row, -odds));
            self.lessons.push(Lesson { seat, decision, position: self.appraisal.position, surprise, foreseen: 0.0 });
        }
        picked
    }
}

/// Near enough the exponential of a number that is not above 0, by squaring. It is 0 from -20 down.
#[inline]
fn falling(power: f32) -> f32 {
    let root = (1.0 + power.max(-20.0) / 64.0) * (power > -20.0).figure();
    (0..6).fold(root, |odds, _| odds * odds)
}
