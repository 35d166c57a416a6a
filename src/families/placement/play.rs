//! The course of a deal: a card a turn, until the grid is full or the cards are gone.

use super::PlacementRules;
use super::counts::Own;
use super::rules::{BACKFIRE, CHAIN, Counters, DRAW, MATCHES, PLACE, Place, STRONG, Strong, TAKES, TRUMPS, WRAP};
use super::strike::{Boosts, Piece, Sides, Strike, boosts};
use crate::cards::{Card, CardSet, Chance};
use crate::rules::OwnCount;
use crate::table::{
    Appraisal, BySeat, CELLS, Cells, Gameplay, Grid, Maxim, Move, Moves, Piles, Seat, Setup, Table, Tally, View,
    each_cell,
};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Placement {
    pub(super) pieces: [Piece; CELLS],
    pub(super) filled: Cells,
    /// The places that bear each player's counters, and how many others each has captured.
    pub(super) counters: BySeat<Cells>,
    pub(super) captured: BySeat<u8>,
    /// The places of each suit's cards.
    pub(super) suits: [Cells; 5],
    /// For each place, the strength of the card that faces it on each side.
    pub(super) facing: [Sides; CELLS],
    /// For each place, the one on each of its sides, and all of those together.
    pub(super) neighbours: [[Cells; 6]; CELLS],
    pub(super) around: [Cells; CELLS],
    pub(super) boosts: Boosts,
    /// The places beside any card, and beside the last.
    beside: Cells,
    beside_last: Cells,
}

impl Gameplay for Placement {
    type Rules = PlacementRules;

    const MAXIMS: &'static [Maxim<Self>] = super::maxims::MAXIMS;

    const RECKONING: &'static [&'static str] = &["pick-for-the-score", "play-for-the-score", "claim-what-scores"];
    const COUNTING: &'static [&'static str] = &["claim-what-scores"];
    const DECISIONS: &'static [&'static str] = &["place"];
    const SCHOOLING: &'static str = include_str!("schooling.txt");

    fn prepare(rules: &PlacementRules, _: &Setup) -> Self {
        let (grid, mut prepared) = (rules.grid(), Self { boosts: boosts(rules), ..Self::default() });
        for (cell, side) in each_cell(grid.all()).flat_map(|cell| (0..grid.sides()).map(move |side| (cell, side))) {
            prepared.neighbours[cell][side] = grid.neighbour(cell, side).map_or(0, |other| 1 << other);
            prepared.around[cell] |= prepared.neighbours[cell][side];
        }
        prepared
    }

    fn lay_out(&mut self, rules: &PlacementRules, table: &mut Table<'_>, _: Option<Card>) {
        table.set_trumps(rules.trumps);
    }

    #[inline(always)]
    fn offer(&self, rules: &PlacementRules, table: &mut Table<'_>, moves: &mut Moves) {
        let turns =
            if !table.setup.rules.pack.tiles.is_empty() { 6 } else { 1 + u8::from(rules.strong == Some(Strong::Ends)) };
        let (cards, places) = (table.dutiful(table.hand()), self.open_places(rules));
        table.fired.note_if(self.filled != 0 && places != self.beside & !self.filled, PLACE);
        for card in cards {
            for cell in each_cell(places) {
                moves.others.extend((0..turns).map(|turned| Move::Place(card, cell as u8, turned)));
            }
        }
    }

    fn apply(&mut self, rules: &PlacementRules, table: &mut Table<'_>, made: Move) {
        let Move::Place(card, cell, turned) = made else { return };
        let (seat, cell, piece) = (table.open.turn, usize::from(cell), self.piece(card, turned, table.setup));
        let strike = self.strike(piece, cell, rules);
        self.note_what_told(strike, piece, cell, rules, table);
        table.play(card.into());
        self.put(piece, cell, rules);
        self.claim(seat, strike.once | 1 << cell, rules);
        self.claim(seat, strike.twice, rules);
        if rules.backfire && self.overpowering(piece, cell, rules) & self.counters[1 - seat] != 0 {
            table.fired.note(BACKFIRE);
            self.claim(1 - seat, 1 << cell, rules);
        }
        table.act_on_play(seat, card);
        if rules.draw {
            table.draw_under(DRAW, seat);
        }
        table.open.turn = table.after(seat);
        table.open.over = self.filled == rules.grid().all() || table.hand().is_empty();
    }

    fn piles(&self, _: &Table<'_>) -> Piles {
        vec![("grid", each_cell(self.filled).map(|cell| self.pieces[cell].card).collect())]
    }

    fn tally(&self, rules: &PlacementRules, _: &Table<'_>, count: &OwnCount, seat: Seat) -> Tally {
        self.count(Own::of(count), seat, rules.grid())
    }

    fn appraise(view: &View<'_, Self>, moves: &Moves, appraisal: &mut Appraisal) {
        super::features::appraise(view, moves, appraisal);
    }

    fn is_foreseeable(_: &PlacementRules) -> bool {
        true
    }

    fn is_at_rest(&self) -> bool {
        true
    }

    #[inline]
    fn novice(view: &View<'_, Self>, moves: &mut Moves, chance: &mut Chance) {
        super::maxims::novice(view, moves, chance);
    }
}

impl Placement {
    pub(super) fn open_places(&self, rules: &PlacementRules) -> Cells {
        let empty = rules.grid().all() & !self.filled;
        match rules.place {
            Place::Anywhere => empty,
            _ if self.filled == 0 => rules.grid().centre().map_or(empty, |centre| 1 << centre),
            Place::BesideLast if empty & self.beside_last != 0 => empty & self.beside_last,
            _ => empty & self.beside,
        }
    }

    pub(super) fn cards_at(&self, cells: Cells) -> CardSet {
        each_cell(cells).map(|cell| self.pieces[cell].card).collect()
    }

    fn put(&mut self, piece: Piece, cell: usize, rules: &PlacementRules) {
        (self.pieces[cell], self.filled) = (piece, self.filled | 1 << cell);
        (self.beside, self.beside_last) = (self.beside | self.around[cell], self.around[cell]);
        self.suits[usize::from(piece.suit)] |= 1 << cell;
        let sides = rules.grid().sides();
        for (side, opposite) in (0..sides).zip((sides / 2..sides).chain(0..)) {
            each_cell(self.neighbours[cell][side]).for_each(|other| self.facing[other][opposite] = piece.sides[side]);
        }
    }

    fn claim(&mut self, seat: Seat, cells: Cells, rules: &PlacementRules) {
        let cleared = if rules.counters == Counters::Share { cells & self.counters[seat] } else { cells };
        for (_, counters) in self.counters.iter_mut().enumerate().filter(|&(other, _)| other != seat) {
            if rules.counters == Counters::Share {
                self.captured[seat] += (*counters & cleared).count_ones() as u8;
            }
            *counters &= !cleared;
        }
        self.counters[seat] |= cells;
    }

    /// Notes each rule without which a card would have claimed others than it did.
    fn note_what_told(&self, strike: Strike, piece: Piece, cell: usize, rules: &PlacementRules, table: &mut Table<'_>) {
        let (deck, touching) = (table.deck(), self.around[cell] & self.filled);
        let is_lower = |&other: &usize| deck.level(self.pieces[other].card) < deck.level(piece.card);
        let by_rank = each_cell(touching).filter(is_lower).fold(0, |cells, other| cells | 1 << other);
        let direct = self.overpowered(piece, cell, rules);
        table.fired.note_if(direct != by_rank, STRONG | TRUMPS | TAKES);
        table.fired.note_if(direct != strike.once, MATCHES | CHAIN);
        if rules.wrap && !table.fired.has(WRAP) {
            table.fired.note_if(direct & !Grid { wraps: false, ..rules.grid() }.around(1 << cell) != 0, WRAP);
        }
    }
}
