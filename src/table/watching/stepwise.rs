//! A deal of any family that is played a move at a time, for people, logs and examples.

use crate::cards::{Card, CardSet, Chance, Face};
use crate::table::{
    Bent, Bot, BySeat, Deal, Gameplay, Habits, Handling, Happening, Item, Leaning, Move, Moves, Objection, Outcome,
    Past, Piles, Presentation, Scene, Seat, Streams, Table, View, maxims,
};

/// A deal that can be watched.
pub(crate) trait Stepwise<'a> {
    fn table(&self) -> &Table<'a>;

    #[cfg(test)]
    fn table_mut(&mut self) -> &mut Table<'a>;

    /// Makes up afresh all that the player whose turn it is cannot see.
    fn imagine(&mut self, chance: &mut Chance);

    /// Forgets what the play has shown about the hands, and which rules have come into play.
    fn forget(&mut self);

    /// Every card that is not in a hand or a reserve. Empty piles are left out.
    fn piles(&self) -> Piles;

    /// Whether a trick or a turn is about to begin.
    fn is_at_rest(&self) -> bool;

    /// The legal moves; none if the deal is over.
    fn legal(&mut self) -> Vec<Move>;

    /// The move that a bot would make. The deal must not be over.
    fn suggest(&mut self, bot: Bot, streams: &mut Streams) -> Move;

    /// Each leaning that bears on the choice of move.
    fn leanings(&mut self) -> Vec<Bent>;

    /// The moves that some maxims leave.
    fn left_by(&mut self, habits: Habits) -> Vec<Move>;

    /// Plays to the end at full speed, with a bot for each seat.
    fn finish(&mut self, bots: &[Bot], streams: &mut Streams);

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

    /// The facts of the scene that an example gives again whenever they change.
    fn running_facts(&self) -> &'static [&'static str];

    /// The cards that a player has captured or otherwise collected.
    fn collected(&self, seat: Seat) -> CardSet;

    /// The cards of one player's that a line of the score looks at.
    fn counted(&self, line: usize, seat: Seat) -> CardSet;

    fn handling(&self) -> Handling;

    /// The scores as they would stand if nobody had captured some cards, or held them.
    fn score_without(&self, cards: CardSet) -> BySeat<i32>;

    /// The dealer's last card, if it was shown.
    fn last_dealt(&self) -> Option<Card>;

    /// Each seat's score for the deal as it stands, with a note of what each line did.
    fn score(&self, note: &mut dyn FnMut(Item)) -> BySeat<i32>;

    fn outcome(&self) -> Outcome;
}

#[derive(Clone)]
pub(in crate::table) struct Watched<'a, F: Gameplay> {
    deal: Deal<'a, F>,
    past: Past<'a, F>,
}

impl<'a, F: Gameplay> Watched<'a, F> {
    pub(in crate::table) fn new(deal: Deal<'a, F>) -> Self {
        Self { deal, past: deal.into() }
    }
}

impl<'a, F: Presentation> Stepwise<'a> for Watched<'a, F> {
    fn table(&self) -> &Table<'a> {
        &self.deal.table
    }

    #[cfg(test)]
    fn table_mut(&mut self) -> &mut Table<'a> {
        &mut self.deal.table
    }

    fn imagine(&mut self, chance: &mut Chance) {
        self.deal.imagine(chance);
    }

    fn forget(&mut self) {
        (self.deal.table.open.lacks, self.deal.table.fired) = Default::default();
    }

    fn piles(&self) -> Piles {
        let (open, hidden) = (&self.deal.table.open, &self.deal.table.hidden);
        let each = |sets: &[CardSet]| sets.iter().copied().flatten().collect();
        let mut piles = self.deal.play.piles(&self.deal.table);
        piles.extend([
            ("turn_up", open.turned.into_iter().collect()),
            ("face_up", each(&[open.face_up])),
            ("discards", open.discards.iter().collect()),
            ("widow", each(&[hidden.widow])),
            ("stock", hidden.stock.iter().collect()),
            ("chosen", each(&hidden.chosen)),
            ("captured", each(&self.deal.table.captured())),
            ("buried", each(&hidden.buried)),
            ("discarded", each(&hidden.discarded)),
            ("cleared", each(&[open.cleared])),
        ]);
        piles.retain(|(_, cards)| !cards.is_empty());
        piles
    }

    fn is_at_rest(&self) -> bool {
        self.deal.table.is_playing() && self.deal.play.is_at_rest()
    }

    fn legal(&mut self) -> Vec<Move> {
        let mut moves = Moves::default();
        if self.deal.list_moves(&mut moves) { moves.iter().collect() } else { Vec::new() }
    }

    fn suggest(&mut self, bot: Bot, streams: &mut Streams) -> Move {
        self.deal.list_moves(&mut streams.moves);
        bot.choose(&self.deal, &self.past, streams)
    }

    fn leanings(&mut self) -> Vec<Bent> {
        let mut moves = Moves::default();
        self.deal.list_moves(&mut moves);
        Leaning::all(&View::of(&self.deal), &moves)
    }

    fn left_by(&mut self, habits: Habits) -> Vec<Move> {
        let mut moves = Moves::default();
        self.deal.list_moves(&mut moves);
        maxims::follow(habits, &View::of(&self.deal), &mut moves);
        moves.iter().collect()
    }

    fn finish(&mut self, bots: &[Bot], streams: &mut Streams) {
        self.deal.play_out(bots, streams);
    }

    fn make(&mut self, made: Move) {
        let options = self.legal().len();
        self.past.push(made);
        self.deal.make_move(made, options);
    }

    fn make_and_tell(&mut self, made: Move) -> Happening {
        let before = self.deal;
        self.make(made);
        Happening::between(&before.table, made, &self.deal.table, self.deal.play.news(&before.play, &self.deal.table))
    }

    fn fork(&self) -> Box<dyn Stepwise<'a> + 'a> {
        Box::new(self.clone())
    }

    fn scene(&self, seat: Seat) -> Scene {
        let mut scene = self.deal.table.scene(seat);
        self.deal.play.scene(self.deal.rules, &self.deal.table, &mut scene);
        scene
    }

    fn objection(&self, verb: &str, faces: &[Face]) -> Objection {
        self.deal.objection(verb, faces)
    }

    fn running_facts(&self) -> &'static [&'static str] {
        F::RUNNING
    }

    fn collected(&self, seat: Seat) -> CardSet {
        self.deal.collected(seat)
    }

    fn counted(&self, line: usize, seat: Seat) -> CardSet {
        let Deal { rules, table, play, .. } = &self.deal;
        let own = |count: &_, seat| play.tally(rules, table, count, seat);
        table.counted(line, seat, &own, play.behind_counts(rules, table, seat))
    }

    fn handling(&self) -> Handling {
        F::handling(self.deal.rules)
    }

    fn score_without(&self, cards: CardSet) -> BySeat<i32> {
        let mut deal = self.deal;
        deal.table.open.captured.iter_mut().chain(&mut deal.table.hidden.hands).for_each(|had| *had -= cards);
        deal.score(&mut |_| {})
    }

    fn last_dealt(&self) -> Option<Card> {
        self.deal.play.last_dealt()
    }

    fn score(&self, note: &mut dyn FnMut(Item)) -> BySeat<i32> {
        self.deal.score(note)
    }

    fn outcome(&self) -> Outcome {
        self.deal.outcome()
    }
}
