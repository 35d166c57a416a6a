//! A deal of any family that is played a move at a time, for people, logs and examples.

use crate::cards::{Card, CardSet, Face};
use crate::table::{
    Bot, BySeat, Deal, Happening, Item, Move, Moves, Objection, Outcome, Piles, Presentation, Scene, Seat, Streams,
    Table, View,
};

/// A deal that can be watched.
pub(crate) trait Stepwise<'a> {
    fn table(&self) -> &Table<'a>;

    #[cfg(test)]
    fn table_mut(&mut self) -> &mut Table<'a>;

    /// Makes up afresh all that the player whose turn it is cannot see.
    #[cfg(test)]
    fn imagine(&mut self, chance: &mut crate::cards::Chance);

    /// Every card that is not in a hand or a reserve. Empty piles are left out.
    fn piles(&self) -> Piles;

    /// Whether a trick or a turn is about to begin.
    fn is_at_rest(&self) -> bool;

    /// The legal moves; none if the deal is over.
    fn legal(&mut self) -> Vec<Move>;

    /// The move that a bot would make. The deal must not be over.
    fn suggest(&mut self, bot: Bot, streams: &mut Streams) -> Move;

    /// Makes a legal move.
    fn make(&mut self, made: Move);

    /// The same, saying what came of it.
    fn make_and_tell(&mut self, made: Move) -> Happening;

    /// A copy, to be played on separately.
    fn fork(&self) -> Box<dyn Stepwise<'a> + 'a>;

    /// What one seat can see.
    fn scene(&self, seat: Seat) -> Scene;

    /// Why a move that is not on offer is not.
    fn objection(&self, verb: &str, faces: &[Face]) -> Objection;

    /// The face-up cards and the facts of the scene without which a reader could not follow the next few moves.
    fn setting(&self) -> (Vec<Card>, &'static [&'static str]);

    /// The dealer's last card, if it was shown.
    fn last_dealt(&self) -> Option<Card>;

    /// Each seat's score for the deal as it stands, with a note of what each line did.
    fn score(&self, note: &mut dyn FnMut(Item)) -> BySeat<i32>;

    fn outcome(&self) -> Outcome;
}

impl<'a, F: Presentation> Stepwise<'a> for Deal<'a, F> {
    fn table(&self) -> &Table<'a> {
        &self.table
    }

    #[cfg(test)]
    fn table_mut(&mut self) -> &mut Table<'a> {
        &mut self.table
    }

    #[cfg(test)]
    fn imagine(&mut self, chance: &mut crate::cards::Chance) {
        Deal::imagine(self, chance);
    }

    fn piles(&self) -> Piles {
        let (open, hidden) = (&self.table.open, &self.table.hidden);
        let each = |sets: &[CardSet]| sets.iter().copied().flatten().collect();
        let mut piles = self.play.piles(&self.table);
        piles.extend([
            ("turn_up", open.turned.into_iter().collect()),
            ("discards", open.discards.iter().collect()),
            ("widow", each(&[hidden.widow])),
            ("stock", hidden.stock.iter().collect()),
            ("chosen", each(&hidden.chosen)),
            ("captured", each(&self.table.captured())),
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
        if self.list_moves(&mut moves) { moves.iter().collect() } else { Vec::new() }
    }

    fn suggest(&mut self, bot: Bot, streams: &mut Streams) -> Move {
        self.list_moves(&mut streams.moves);
        bot.choose(&View::of(self), &mut streams.moves, &mut streams.players)
    }

    fn make(&mut self, made: Move) {
        let options = self.legal().len();
        self.make_move(made, options);
    }

    fn make_and_tell(&mut self, made: Move) -> Happening {
        let before = *self;
        self.make(made);
        Happening::between(&before.table, made, &self.table, self.play.news(&before.play, &self.table))
    }

    fn fork(&self) -> Box<dyn Stepwise<'a> + 'a> {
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

    fn setting(&self) -> (Vec<Card>, &'static [&'static str]) {
        (self.play.showing(&self.table), F::SETTING)
    }

    fn last_dealt(&self) -> Option<Card> {
        self.play.last_dealt()
    }

    fn score(&self, note: &mut dyn FnMut(Item)) -> BySeat<i32> {
        Deal::score(self, note)
    }

    fn outcome(&self) -> Outcome {
        Deal::outcome(self)
    }
}
