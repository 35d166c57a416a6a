//! A match that people take part in, a move at a time. It is wholly given by its game, seed and moves.

mod frames;
mod hint;
mod offers;
mod refusal;
mod screen;
mod sheet;
mod turn;
mod typed;
mod view;

use std::ops::Range;

use self::sheet::DealScore;
use self::turn::Turn;
use crate::Error;
use crate::cards::fingerprint;
use crate::game::Game;
use crate::render::{Templates, Wording};
use crate::table::{Bot, Ending, Engine, Move, Seat, Standing, Stepwise, Streams};
use crate::tell::{Statement, Telling};

pub(crate) use refusal::{Mistake, Refusal};

/// A match of more moves than this is not kept.
pub(crate) const MOST_MOVES: usize = 20_000;

pub(crate) struct Sitting<'g> {
    game: &'g Game,
    engine: &'g dyn Engine,
    seed: u64,
    telling: Telling<'g>,
    wording: Wording<'static>,
    standing: Standing,
    /// The deal in progress or, once the match is over, its last.
    deal: Box<dyn Stepwise<'g> + 'g>,
    /// The deal that the last move ended, if it ended one.
    finished: Option<Box<dyn Stepwise<'g> + 'g>>,
    ending: Option<Ending>,
    turns: Vec<Turn>,
    sheets: Vec<DealScore>,
}

impl<'g> Sitting<'g> {
    /// Deals the first deal. The engine must be the game's, at a table that the cards go round.
    pub(crate) fn new(game: &'g Game, engine: &'g dyn Engine, seed: u64) -> Self {
        let standing = Standing::default();
        let deal = Self::dealt(engine, seed, &standing);
        Self {
            game,
            engine,
            seed,
            telling: game.telling(),
            wording: Templates::built_in().wording(game),
            standing,
            deal,
            finished: None,
            ending: None,
            turns: Vec::new(),
            sheets: Vec::new(),
        }
    }

    /// The match after some moves, written as a log writes them.
    pub(crate) fn resume(game: &'g Game, engine: &'g dyn Engine, seed: u64, moves: &[String]) -> Result<Self, Error> {
        let mut sitting = Self::new(game, engine, seed);
        sitting.replay(moves, 0..moves.len())?;
        Ok(sitting)
    }

    /// Makes some more of a record's moves.
    fn replay(&mut self, moves: &[String], numbers: Range<usize>) -> Result<(), Error> {
        if moves.len() > MOST_MOVES {
            return Err(Error::input(format!("a match has at most {MOST_MOVES} moves")));
        }
        for number in numbers {
            if self.engine.setup().allowance.is_spent() {
                return Err(Error::stopped());
            }
            let refuse =
                |refusal: Refusal| Error::input(format!("moves[{number}] cannot be made: {}", refusal.message));
            let made = self.read_logged(&moves[number]).map_err(refuse)?;
            self.make(made);
        }
        Ok(())
    }

    fn dealt(engine: &'g dyn Engine, seed: u64, standing: &Standing) -> Box<dyn Stepwise<'g> + 'g> {
        engine.start(standing, Streams::new(seed, standing.deal as u64).shuffled(engine.setup()))
    }

    /// Whose turn it is; nobody's once the match is over.
    pub(crate) fn turn(&self) -> Option<Seat> {
        self.ending.is_none().then(|| self.deal.table().open.turn)
    }

    /// The place in the rules of the step before play that is under way, if one is.
    pub(crate) fn step(&self) -> Option<usize> {
        self.deal.table().step_index()
    }

    pub(crate) fn legal(&mut self) -> Vec<Move> {
        if self.ending.is_some() { Vec::new() } else { self.deal.legal() }
    }

    /// The moves so far, as a log writes them.
    pub(crate) fn moves(&self) -> Vec<&str> {
        self.turns.iter().map(|turn| turn.event.made.as_str()).collect()
    }

    /// The move that a bot would make, which is always the same at the same point of the same match.
    pub(crate) fn suggest(&mut self, bot: Bot) -> Option<Move> {
        let mut streams = Streams::new(fingerprint(&format!("bots {}", self.seed)), self.turns.len() as u64);
        self.turn().map(|_| self.deal.suggest(bot, &mut streams))
    }

    /// Makes a legal move, and scores the deal and begins the next if that is due.
    pub(crate) fn make(&mut self, made: Move) {
        self.turns.push(Turn::take(self.deal.as_mut(), made));
        self.finished = None;
        while self.ending.is_none() && self.deal.legal().is_empty() {
            self.ending = self.standing.record(self.engine.setup(), &self.deal.outcome());
            let start = self.sheets.last().map_or(0, |sheet| sheet.end);
            self.sheets.push(DealScore::of(self.deal.as_ref(), &self.standing, start..self.turns.len()));
            self.finished.get_or_insert_with(|| self.deal.fork());
            if self.ending.is_none() {
                self.deal = Self::dealt(self.engine, self.seed, &self.standing);
            }
        }
        if self.turns.len() >= MOST_MOVES {
            self.ending.get_or_insert(Ending::Endless);
        }
    }

    /// Takes back a seat's last move and all that followed. False if it has made none.
    pub(crate) fn undo(&mut self, seat: Seat) -> bool {
        let Some(last) = self.turns.iter().rposition(|turn| turn.event.seat == seat) else { return false };
        let undone = std::mem::replace(self, Self::new(self.game, self.engine, self.seed));
        undone.turns[..last].iter().for_each(|turn| self.make(turn.made));
        true
    }

    /// A statement in Markdown, in the terms of this game.
    pub(crate) fn tell(&self, statement: &Statement) -> Result<String, Error> {
        self.wording.prose(statement)
    }
}
