//! One deal of any family: whose turn it is, the legal moves, making one, and the score.

use crate::cards::{CardSet, Pile};
use crate::rules::{Fired, Step};
use crate::table::{BySeat, Gameplay, Item, Move, Moves, Seat, Seated, Seats, Setup, Standing, Table, Tally};

/// A deal that reaches this many moves is taken never to end.
const MOST_MOVES: u32 = 5000;
/// So is one that has offered this many, which only an absurd game can.
const MOST_OFFERED: u64 = 5_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    NoLegalMove,
    Endless,
    /// The table's allowance was spent, so it was not played.
    Abandoned,
}

/// All that is kept of a finished deal.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Outcome {
    pub(crate) scores: BySeat<i32>,
    /// Whoever won the whole game on the spot.
    pub(crate) outright: Seats,
    pub(crate) winner: Option<Seat>,
    pub(crate) loser: Option<Seat>,
    pub(crate) starter: Seat,
    /// What each side carries to the next deal.
    pub(crate) carried: BySeat<u8>,
    pub(crate) blocked: bool,
    /// Whether a score, a stake or a count of tricks reached its limit, and so may be wrong.
    pub(crate) capped: bool,
    /// The hands as they were dealt.
    pub(crate) dealt: BySeat<CardSet>,
    pub(crate) fired: Fired,
    pub(crate) moves: u32,
    /// The moves for which there was an alternative.
    pub(crate) choices: u32,
    /// The moves that were on offer, all turns together.
    pub(crate) offered: u64,
    pub(crate) fault: Option<Fault>,
}

impl Outcome {
    /// Roughly how long the deal took to simulate, in no particular unit.
    pub(crate) fn work(&self) -> u64 {
        self.offered + 10 * u64::from(self.moves)
    }

    /// How far a seat's score is above the table's mean, times the number of players.
    #[inline]
    pub(crate) fn lead(&self, seat: Seat, setup: &Setup) -> i64 {
        i64::from(self.scores[seat]) * setup.seats as i64
            - self.scores.iter().map(|&score| i64::from(score)).sum::<i64>()
    }
}

pub(crate) struct Deal<'a, F: Gameplay> {
    pub(crate) rules: &'a F::Rules,
    pub(crate) table: Table<'a>,
    pub(crate) play: F,
    outcome: Outcome,
}

impl<F: Gameplay> Copy for Deal<'_, F> {}

impl<F: Gameplay> Clone for Deal<'_, F> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<'a, F: Gameplay> Deal<'a, F> {
    /// It is apart from [`Self::deal_out`] so that a deal, which is large, is built where it will be played.
    #[inline(never)]
    pub(in crate::table) fn undealt(seated: &'a Seated<F>) -> Self {
        Self {
            rules: &seated.rules,
            table: Table::bare(&seated.setup),
            play: seated.prepared,
            outcome: Outcome::default(),
        }
    }

    /// The same play on another table.
    #[inline(always)]
    pub(in crate::table) fn on(&self, table: Table<'a>) -> Self {
        Self { rules: self.rules, table, play: self.play, outcome: Outcome::default() }
    }

    /// Deals a pack in a given order. The seed is for any shuffle in mid-deal.
    #[inline(never)]
    pub(in crate::table) fn deal_out(&mut self, standing: &Standing, pack: &(Pile, u64)) {
        self.table.prepare(standing, pack);
        let last = self.table.deal_out();
        self.outcome.dealt = self.table.hidden.hands;
        self.play.lay_out(self.rules, &mut self.table, last);
        self.table.gather_widow();
        self.go_on_before_play();
    }

    fn go_on_before_play(&mut self) {
        if self.table.is_ready_to_play() {
            self.play.begin(self.rules, &mut self.table);
        }
    }

    /// Lists the legal moves. False if there are none, because the deal is over or has broken down.
    #[inline(always)]
    pub(crate) fn offer(&mut self, moves: &mut Moves) -> bool {
        moves.clear();
        if self.table.open.over {
            return false;
        }
        if let Some(step) = self.table.step() {
            self.table.offer_step(step, moves);
        } else if let Some(effect) = self.table.question() {
            self.table.offer_answers(effect, moves);
        } else {
            self.play.offer(self.rules, &mut self.table, moves);
        }
        moves.cards = self.table.deck().distinct(moves.cards);
        if moves.is_empty() {
            self.outcome.fault = Some(Fault::NoLegalMove);
        } else if self.outcome.moves >= MOST_MOVES || self.outcome.offered >= MOST_OFFERED {
            self.outcome.fault = Some(Fault::Endless);
        }
        self.outcome.fault.is_none()
    }

    #[inline]
    pub(in crate::table) fn count_move(&mut self, options: usize) {
        self.count_moves(1, options as u64, u32::from(options > 1));
    }

    #[inline]
    pub(crate) fn count_moves(&mut self, moves: u32, offered: u64, choices: u32) {
        self.outcome.moves += moves;
        self.outcome.offered += offered;
        self.outcome.choices += choices;
    }

    /// Makes one of the moves last offered, of which there were `options`.
    #[inline(always)]
    pub(crate) fn apply(&mut self, made: Move, options: usize) {
        self.count_move(options);
        if let Some(step) = self.table.step() {
            return self.take_step(step, made);
        }
        if self.table.question().is_some() {
            self.table.answer(made);
        } else {
            self.play.apply(self.rules, &mut self.table, made);
        }
        self.table.put_question();
    }

    #[inline(always)]
    pub(in crate::table) fn take_step(&mut self, step: &Step, made: Move) {
        if self.table.take_step(step, made) {
            self.go_on_before_play();
        }
    }

    #[inline(always)]
    pub(in crate::table) fn pass_at_once(&mut self, step: &Step, cards: CardSet) {
        self.table.pass_at_once(step, cards);
        self.go_on_before_play();
    }

    /// [`Self::offer`], compiled once for all callers but the playout.
    #[inline(never)]
    pub(in crate::table) fn list_moves(&mut self, moves: &mut Moves) -> bool {
        self.offer(moves)
    }

    /// And [`Self::apply`].
    #[inline(never)]
    pub(in crate::table) fn make_move(&mut self, made: Move, options: usize) {
        self.apply(made, options);
    }

    /// Each seat's score for the deal as it stands, with a note of what each line did.
    pub(in crate::table) fn score(&self, note: &mut dyn FnMut(Item)) -> BySeat<i32> {
        self.table.score(&|count, seat| self.play.tally(self.rules, &self.table, count, seat), note)
    }

    /// The cards that a player has captured, or has in a place of the family's own that the score counts.
    pub(in crate::table) fn collected(&self, seat: Seat) -> CardSet {
        let own =
            self.table.setup.rules.own_counts().map(|count| self.play.tally(self.rules, &self.table, count, seat));
        own.fold(
            self.table.open.captured[seat],
            |all, tally| if let Tally::Cards(cards) = tally { all | cards } else { all },
        )
    }

    pub(crate) fn outcome(&self) -> Outcome {
        self.table.conclude(&self.outcome, &|count, seat| self.play.tally(self.rules, &self.table, count, seat))
    }
}
