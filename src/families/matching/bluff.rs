//! Playing face down: a claim, the cards, and a round of chances to challenge.

use super::Matching;
use super::rules::{BLUFF, Bluff};
use crate::cards::{CardSet, Chance, Pile};
use crate::rules::Until;
use crate::table::{Move, Moves, Seat, Table, Verb, View};

/// The most cards that go down in one turn.
const MOST_LAID: usize = 4;
/// Only a challenge puts cards back in a hand, so a limit on challenges bounds the deal.
const MOST_CHALLENGES: u8 = 20;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Claims {
    /// The level last claimed.
    pub(super) level: Option<u8>,
    named: bool,
    challenges: u8,
    pub(super) laid: usize,
    /// Whose cards are open to challenge.
    pub(super) claimant: Option<Seat>,
}

impl Claims {
    pub(super) fn is_at_rest(&self) -> bool {
        !self.named && self.laid == 0
    }

    /// The level that the cards now going down are said to be.
    pub(super) fn claimed(&self, bluff: Bluff, ranks: usize) -> u8 {
        match (bluff, self.level) {
            (Bluff::Next, Some(level)) if self.laid == 0 => (level + 1) % ranks as u8,
            (_, level) => level.unwrap_or(0),
        }
    }

    pub(super) fn offer(&self, bluff: Bluff, table: &Table<'_>, moves: &mut Moves) {
        let ranks = table.deck().ranks.len() as u8;
        if self.claimant.is_some() {
            moves.others.extend([Move::Challenge, Move::Pass]);
        } else if bluff == Bluff::Near && !self.named {
            let near = |&level: &u8| self.level.is_none_or(|last| [0, 1, ranks - 1].contains(&level.abs_diff(last)));
            moves.others.extend((0..ranks).filter(near).map(Move::Claim));
        } else {
            moves.offer(Verb::Lay, table.hand());
            moves.others.extend((self.laid > 0).then_some(Move::Pass));
        }
    }

    pub(super) fn apply(&mut self, bluff: Bluff, until: Until, heap: &mut Pile, table: &mut Table<'_>, made: Move) {
        let seat = table.open.turn;
        match (made, self.claimant) {
            (Move::Claim(level), _) => (self.level, self.named) = (Some(level), true),
            (Move::Card(_, card), _) => {
                self.level = Some(self.claimed(bluff, table.deck().ranks.len()));
                table.remove_secretly(seat, card.into());
                table.hidden.chosen[seat] |= card;
                self.laid += 1;
                if self.laid == MOST_LAID || table.hand().is_empty() {
                    (self.claimant, table.open.turn) = (Some(seat), table.next_in(seat));
                }
            }
            (_, None) => (self.claimant, table.open.turn) = (Some(seat), table.next_in(seat)),
            (Move::Pass, Some(claimant)) if table.next_in(seat) != claimant => table.open.turn = table.next_in(seat),
            (_, Some(claimant)) => self.settle(claimant, (made == Move::Challenge).then_some(seat), until, heap, table),
        }
    }

    fn settle(
        &mut self,
        claimant: Seat,
        challenger: Option<Seat>,
        until: Until,
        heap: &mut Pile,
        table: &mut Table<'_>,
    ) {
        let cards = std::mem::take(&mut table.hidden.chosen[claimant]);
        if let Some(challenger) = challenger {
            let honest =
                (cards - table.deck().at_level(self.level.unwrap_or(0)) - table.cards(&table.setup.wild, claimant))
                    .is_empty();
            self.challenges += 1;
            let taker = if honest { challenger } else { claimant };
            let pile = heap.take(usize::MAX) | cards;
            table.receive(taker, pile);
            table.expose(cards);
            table.fired.note(BLUFF);
        } else {
            heap.extend(cards);
        }
        table.goes_out(claimant, cards, until);
        if self.challenges == MOST_CHALLENGES && !table.open.over {
            (table.open.over, table.open.blocked) = (true, true);
        }
        *self = Self { level: self.level, challenges: self.challenges, ..Self::default() };
        table.open.turn = table.next_in(claimant);
    }
}

/// The cards in hand that are what is being claimed.
pub(super) fn honest_cards(view: &View<'_, Matching>, level: u8) -> CardSet {
    view.hand() & (view.deck.at_level(level) | view.wilds())
}

/// Tells the truth when it can, lies with one card when it must, and challenges now and then.
pub(super) fn novice(view: &View<'_, Matching>, moves: &mut Moves, chance: &mut Chance) {
    let (claims, Some(bluff)) = (view.play.claims, view.rules.bluff) else { return };
    if let Some(claimant) = claims.claimant {
        let doubts = view.hand_size(claimant) == 0 || chance.one_in(3 * view.setup.seats);
        return moves.prefer(|offered| (offered == Move::Challenge) == doubts);
    }
    let honest = honest_cards(view, claims.claimed(bluff, view.deck.ranks.len()));
    moves.best_by(|offered| match offered {
        Move::Claim(level) => i32::from(!honest_cards(view, level).is_empty()),
        Move::Pass => 1,
        _ => 2 * i32::from(honest.meets(offered.cards())),
    });
}
