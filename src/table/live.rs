//! A deal of any family that is played a move at a time, for people, logs and examples.

use super::{Bot, Deal, Happening, Luck, Move, Moves, Objection, Outcome, Piles, Scene, Seat, Shown, Table, View};
use crate::cards::{CardSet, Face};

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
    fn make_and_tell(&mut self, made: Move) -> Happening;

    /// A copy, to be played on separately.
    fn fork(&self) -> Box<dyn Live<'a> + 'a>;

    /// What one seat can see.
    fn scene(&self, seat: Seat) -> Scene;

    /// Why a move that is not on offer is not.
    fn objection(&self, verb: &str, faces: &[Face]) -> Objection;

    fn outcome(&self) -> Outcome;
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
            ("captured", each(&self.table.captured())),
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

    fn make_and_tell(&mut self, made: Move) -> Happening {
        let before = *self;
        self.make(made);
        Happening::between(&before.table, made, &self.table, self.play.news(&before.play, &self.table))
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
