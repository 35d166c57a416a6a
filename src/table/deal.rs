//! One deal of any family: whose turn it is, the legal moves, making one, and the score.

use std::fmt::Debug;

use super::{BySeat, Maxim, Move, Moves, Players, Seat, Seated, Seats, Setup, Standing, Table, View};
use crate::cards::{Card, CardSet, Chance, Pile, Processor};
use crate::rules::{Fired, First, Role, Section, Step};

/// A deal that reaches this many moves is taken never to end.
const MOST_MOVES: u32 = 5000;
/// So is one that has offered this many, which only an absurd game can.
const MOST_OFFERED: u64 = 5_000_000;

/// Named piles of cards, each from the top down.
pub(crate) type Piles = Vec<(&'static str, Vec<Card>)>;

/// A family's way of play. The value holds what all can see of the play in progress, and nothing secret.
pub(crate) trait Gameplay: Copy + Default + Debug + Send + Sync + 'static {
    /// The `play` section of a rule file.
    type Rules: Send + Sync;

    /// The habits that a practised player may have, those that override others first.
    const MAXIMS: &'static [Maxim<Self>];

    /// How many cards the layout takes from the pack, or why these hands cannot be played.
    fn needs(_rules: &Self::Rules, setup: &Setup) -> Result<usize, String> {
        setup.check_hands_last().map(|()| 0)
    }

    /// Works out, once for all deals, whatever follows from the rules alone.
    fn prepare(_rules: &Self::Rules, _setup: &Setup) -> Self {
        Self::default()
    }

    /// Sets out the table once the hands are dealt. `last` is the last card dealt to the dealer.
    fn lay_out(&mut self, _rules: &Self::Rules, _table: &mut Table<'_>, _last: Option<Card>) {}

    /// Starts the play, once any steps before it are over. It is the turn of whoever is first.
    fn begin(&mut self, _rules: &Self::Rules, _table: &mut Table<'_>) {}

    fn offer(&self, rules: &Self::Rules, table: &mut Table<'_>, moves: &mut Moves);

    /// Makes a legal move, and passes the turn or ends the deal if that is due.
    fn apply(&mut self, rules: &Self::Rules, table: &mut Table<'_>, made: Move);

    /// Plays on for as long as the family has a quicker way than `offer` and `apply`. It must come to the same.
    #[inline(always)]
    fn play_on(_deal: &mut Deal<'_, Self>, _players: &mut Players<'_, impl Processor>) {}

    /// The cards that the family holds outside the table's own places.
    fn piles(&self) -> Piles;

    /// Whether a trick or a turn is about to begin, so that an example could start here.
    fn is_at_rest(&self) -> bool;

    /// Narrows the moves of play to those that a novice would consider.
    fn novice(_view: &View<'_, Self>, _moves: &mut Moves, _chance: &mut Chance) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    NoLegalMove,
    Endless,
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
    pub(crate) blocked: bool,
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
    /// A table with a pack on it in a given order. The seed is for any shuffle in mid-deal.
    ///
    /// It is apart from [`Self::deal_out`] so that a deal, which is large, is built where it will be played.
    #[inline(always)]
    pub(super) fn undealt(seated: &'a Seated<F>, standing: &Standing, pack: &(Pile, u64)) -> Self {
        let table = Table::new(&seated.setup, standing, pack);
        Self { rules: &seated.rules, table, play: seated.prepared, outcome: Outcome::default() }
    }

    #[inline(always)]
    pub(super) fn deal_out(&mut self) {
        let last = self.table.deal_out();
        self.outcome.dealt = self.table.hidden.hands;
        self.play.lay_out(self.rules, &mut self.table, last);
        self.table.gather_widow();
        self.go_on_before_play();
    }

    fn go_on_before_play(&mut self) {
        let table = &mut self.table;
        table.find_actor();
        if table.step().is_none() {
            let first = match table.setup.rules.first {
                First::Eldest => None,
                First::Dealer => Some(table.open.dealer),
                First::Soloist => table.open.soloist,
                First::Winner => table.open.winner,
                First::Loser => table.open.loser,
                First::Holder(_) => table.holder(table.setup.opener),
            };
            table.open.starter = first.unwrap_or(table.seat_of(Role::Eldest));
            table.open.turn = table.open.starter;
            self.play.begin(self.rules, table);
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

    #[inline(always)]
    pub(super) fn count_move(&mut self, options: usize) {
        self.outcome.moves += 1;
        self.outcome.offered += options as u64;
        self.outcome.choices += u32::from(options > 1);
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
    pub(super) fn take_step(&mut self, step: &Step, made: Move) {
        if self.table.take_step(step, made) {
            self.go_on_before_play();
        }
    }

    #[inline(always)]
    pub(crate) fn outcome(&self) -> Outcome {
        let table = &self.table;
        let mut outcome =
            Outcome { fired: table.fired, starter: table.open.starter, blocked: table.open.blocked, ..self.outcome };
        if outcome.fault.is_none() {
            let fired = &mut outcome.fired;
            (outcome.scores, outcome.outright) =
                table.score(|item| fired.note_if(item.paid, Fired::rule(Section::Score, item.line)));
        }
        if table.open.blocked || table.first_out().is_some() {
            [outcome.winner, outcome.loser] = table.first_and_last();
        }
        outcome
    }
}
