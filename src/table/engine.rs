//! A game at a table of some size, with its family hidden behind one call for each deal.

use super::playout::Playout;
use super::{
    Bot, Deal, Event, Family, Move, Moves, Objection, Outcome, Piles, Scene, Seat, Setup, Shown, Standing, Table, View,
    maxims,
};
use crate::cards::{CardSet, Chance, Face, Pile, Task};

/// The chance in one match. The cards have a stream to themselves, so that any players get the same deals.
pub(crate) struct Luck {
    cards: Chance,
    players: Chance,
    moves: Moves,
}

impl Luck {
    pub(crate) fn new(seed: u64, match_number: u64) -> Self {
        Self {
            cards: Chance::numbered(seed, "cards", match_number),
            players: Chance::numbered(seed, "players", match_number),
            moves: Moves::default(),
        }
    }

    /// The pack for the next deal, and a seed for any shuffle in the course of it.
    #[inline]
    pub(crate) fn shuffled(&mut self, setup: &Setup) -> (Pile, u64) {
        let mut pack = setup.deck.pile;
        pack.shuffle(&mut self.cards);
        (pack, self.cards.seed())
    }
}

pub(crate) trait Engine: Send + Sync {
    fn setup(&self) -> &Setup;

    /// The names of the maxims, by the places that [`Habits`](super::Habits) gives them.
    fn maxims(&self) -> Vec<&'static str>;

    /// Why the cards do not go round, if they do not. No deal may then be played.
    fn shortfall(&self) -> Option<String>;

    /// Plays a whole deal at full speed, with a bot for each seat.
    fn play_deal(&self, standing: &Standing, bots: &[Bot], luck: &mut Luck) -> Outcome {
        self.play_pack(standing, luck.shuffled(self.setup()), bots, luck)
    }

    /// The same, from a pack in a given order.
    fn play_pack(&self, standing: &Standing, pack: (Pile, u64), bots: &[Bot], luck: &mut Luck) -> Outcome;

    /// Begins a deal that is to be played a move at a time.
    fn start(&self, standing: &Standing, pack: (Pile, u64)) -> Box<dyn Live<'_> + '_>;
}

/// A deal that can be watched.
pub(crate) trait Live<'a> {
    fn table(&self) -> &Table<'a>;

    #[cfg(test)]
    fn table_mut(&mut self) -> &mut Table<'a>;

    /// Every card that is not in a hand or a reserve. Empty piles are left out.
    fn piles(&self) -> Piles;

    /// Whether a trick or a turn is about to begin.
    fn is_at_rest(&self) -> bool;

    /// The legal moves; none if the deal is over.
    fn legal(&mut self) -> Vec<Move>;

    /// The move that a bot would make. The deal must not be over.
    fn suggest(&mut self, bot: Bot, luck: &mut Luck) -> Move;

    /// Makes a legal move.
    fn make(&mut self, made: Move);

    /// The same, saying what came of it.
    fn make_and_tell(&mut self, made: Move) -> Event;

    /// A copy, to be played on separately.
    fn fork(&self) -> Box<dyn Live<'a> + 'a>;

    /// What one seat can see.
    fn scene(&self, seat: Seat) -> Scene;

    /// Why a move that is not on offer is not.
    fn objection(&self, verb: &str, faces: &[Face]) -> Objection;

    fn outcome(&self) -> Outcome;
}

/// The engine of one family.
pub(crate) struct Seated<F: Family> {
    pub(super) setup: Setup,
    pub(super) rules: F::Rules,
    /// The family's part of the table, as every deal finds it.
    pub(super) prepared: F,
}

impl<F: Family> Seated<F> {
    pub(crate) fn new(setup: Setup, rules: F::Rules) -> Self {
        Self { prepared: F::prepare(&rules, &setup), setup, rules }
    }
}

impl<F: Shown> Engine for Seated<F> {
    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn maxims(&self) -> Vec<&'static str> {
        maxims::all::<F>().map(|maxim| maxim.0).collect()
    }

    fn shortfall(&self) -> Option<String> {
        F::needs(&self.rules, &self.setup).map_or_else(Some, |cards| self.setup.shortfall(cards))
    }

    fn play_pack(&self, standing: &Standing, pack: (Pile, u64), bots: &[Bot], luck: &mut Luck) -> Outcome {
        let deal = &mut Deal::new(self, standing, &pack);
        Playout { deal, bots, chance: &mut luck.players, moves: &mut luck.moves }.run()
    }

    fn start(&self, standing: &Standing, pack: (Pile, u64)) -> Box<dyn Live<'_> + '_> {
        Box::new(Deal::new(self, standing, &pack))
    }
}

impl<'a, F: Shown> Live<'a> for Deal<'a, F> {
    fn table(&self) -> &Table<'a> {
        &self.table
    }

    #[cfg(test)]
    fn table_mut(&mut self) -> &mut Table<'a> {
        &mut self.table
    }

    fn piles(&self) -> Piles {
        let (open, hidden) = (&self.table.open, &self.table.hidden);
        let each = |sets: &[CardSet]| sets.iter().copied().flatten().collect();
        let mut piles = self.play.piles();
        piles.extend([
            ("turn_up", open.turned.into_iter().collect()),
            ("face_down", hidden.face_down.into_iter().collect()),
            ("discards", open.discards.iter().collect()),
            ("widow", each(&[hidden.widow])),
            ("stock", hidden.stock.iter().collect()),
            ("heap", hidden.heap.iter().collect()),
            ("chosen", each(&hidden.chosen)),
            ("captured", each(&open.captured)),
            ("melded", each(&open.melded)),
            ("buried", each(&hidden.buried)),
            ("discarded", each(&hidden.discarded)),
            ("cleared", each(&[open.cleared])),
        ]);
        piles.retain(|(_, cards)| !cards.is_empty());
        piles
    }

    fn is_at_rest(&self) -> bool {
        self.table.is_playing() && self.play.is_at_rest()
    }

    fn legal(&mut self) -> Vec<Move> {
        let mut moves = Moves::default();
        if self.offer(&mut moves) { moves.iter().collect() } else { Vec::new() }
    }

    fn suggest(&mut self, bot: Bot, luck: &mut Luck) -> Move {
        self.offer(&mut luck.moves);
        bot.choose(&View::of(self), &mut luck.moves, &mut luck.players)
    }

    fn make(&mut self, made: Move) {
        let options = self.legal().len();
        self.apply(made, options);
    }

    fn make_and_tell(&mut self, made: Move) -> Event {
        let before = *self;
        self.make(made);
        Event::between(&before.table, made, &self.table, self.play.news(&before.play, &self.table))
    }

    fn fork(&self) -> Box<dyn Live<'a> + 'a> {
        Box::new(*self)
    }

    fn scene(&self, seat: Seat) -> Scene {
        let mut scene = self.table.scene(seat);
        self.play.scene(self.rules, &self.table, &mut scene);
        scene
    }

    fn objection(&self, verb: &str, faces: &[Face]) -> Objection {
        Deal::objection(self, verb, faces)
    }

    fn outcome(&self) -> Outcome {
        Deal::outcome(self)
    }
}
