//! Sharing out the cards of a trick, where they do not all go to its winner.

use super::rules::{SPOILS, Spoils};
use super::{Trick, TrickRules};
use crate::cards::{Card, CardSet};
use crate::table::{BySeat, Move, Moves, Seat, Table, Verb};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sharing {
    /// The face-up cards that are there to be picked.
    pub(super) pool: CardSet,
    /// Those that are not, for now: the next prizes, or the card that is set apart.
    pub(super) apart: CardSet,
    /// The players of the trick, the winner first and the weakest last.
    order: BySeat<u8>,
    picks: u8,
    /// Who leads once the picking is done, and whether the deal is then over instead.
    leader: u8,
    is_last: bool,
}

impl Trick {
    /// Gives out the cards of a complete trick, or begins the picking. It is the turn of whoever leads next.
    pub(super) fn share_out(&mut self, spoils: Spoils, rules: &TrickRules, table: &mut Table<'_>) {
        let (order, seats) = (self.order(rules, table.setup, &table.open), table.seats());
        let (winner, weakest, mut left) = (Seat::from(order[0]), Seat::from(order[seats - 1]), self.cards);
        table.fired.note(SPOILS);
        for played in self.plays.iter() {
            let seat = Seat::from(played.seat);
            let taker = match spoils {
                Spoils::Own => Some(seat).filter(|_| seat == winner),
                Spoils::Losers => Some(seat).filter(|_| seat != winner),
                Spoils::Left => Some(if seat == winner { seat } else { table.left_of(seat) }),
                Spoils::OffSuit => Some(if self.led.has(played.card) { winner } else { seat }),
                Spoils::Weakest => Some(weakest),
                _ => return self.begin_picking(spoils, order, table),
            };
            if let Some(taker) = taker {
                table.collect(taker, played.card.into());
                left -= played.card;
            }
        }
        table.open.cleared |= left;
    }

    fn begin_picking(&mut self, spoils: Spoils, order: BySeat<u8>, table: &mut Table<'_>) {
        let (Sharing { pool, .. }, is_prize) = (self.sharing, spoils == Spoils::Prizes);
        self.sharing = Sharing {
            pool: pool | self.cards.only_if(!is_prize),
            apart: self.cards.only_if(is_prize),
            order,
            picks: 0,
            leader: table.open.turn as u8,
            is_last: std::mem::take(&mut table.open.over),
        };
        (table.open.picking, table.open.turn) = (true, order[0].into());
    }
}

impl Sharing {
    pub(super) fn offer(&self, spoils: Spoils, table: &Table<'_>, moves: &mut Moves) {
        let deck = table.deck();
        match (spoils, self.picks) {
            (Spoils::Offer, _) => moves.others.extend([Move::Take(0), Move::Pass]),
            (Spoils::Pool, _) => {
                moves.others.extend(deck.suits().filter(|&it| self.pool.meets(deck.suit(it))).map(Move::Name))
            }
            (Spoils::Divide, 0) => moves.offer(Verb::Show, self.pool),
            (Spoils::Divide, _) => {
                moves.offer(Verb::Take, self.apart);
                moves.push(Move::Take(0));
            }
            (Spoils::Exchange, 1) => moves.offer(Verb::Discard, table.hand()),
            _ => moves.offer(Verb::Take, self.pool),
        }
    }

    pub(super) fn apply(&mut self, spoils: Spoils, table: &mut Table<'_>, made: Move) {
        let (seat, seats, cards) = (table.open.turn, table.seats(), made.cards());
        let (winner, weakest) = (Seat::from(self.order[0]), Seat::from(self.order[seats - 1]));
        self.picks += 1;
        let next = match (spoils, made) {
            (Spoils::Offer, _) => self.give(self.pool, if made == Move::Pass { weakest } else { seat }, table),
            (_, Move::Name(suit)) => self.give(self.pool & table.deck().suit(suit), seat, table),
            (_, Move::Card(Verb::Show, _)) => {
                (self.pool, self.apart) = (self.pool - cards, cards);
                Some(self.order[1])
            }
            (Spoils::Divide, _) => {
                let (all, chosen) = (self.pool | self.apart, if cards.is_empty() { self.pool } else { cards });
                self.give(chosen, seat, table);
                self.give(all - chosen, winner, table)
            }
            (Spoils::Exchange, Move::Card(Verb::Take, _)) => {
                table.open.cleared |= std::mem::take(&mut self.pool) - cards;
                table.receive(seat, cards);
                table.expose(cards);
                Some(seat as u8)
            }
            (Spoils::Exchange, _) => {
                table.play(cards);
                table.open.cleared |= cards;
                None
            }
            (Spoils::Pick, _) => {
                self.give(cards, seat, table);
                self.give(self.pool, weakest, table)
            }
            _ => {
                self.give(cards, seat, table);
                // The last card needs no picking.
                match usize::from(self.picks) + 1 < seats {
                    true => Some(self.order[usize::from(self.picks)]),
                    false => self.give(self.pool, weakest, table),
                }
            }
        };
        table.open.turn = next.unwrap_or(self.leader).into();
        if next.is_none() {
            self.pool |= std::mem::take(&mut self.apart);
            (table.open.picking, table.open.over) = (false, self.is_last);
        }
    }

    /// Hands some cards over. Nobody need pick next on that account.
    fn give(&mut self, cards: CardSet, seat: Seat, table: &mut Table<'_>) -> Option<u8> {
        table.collect(seat, cards);
        (self.pool, self.apart) = (self.pool - cards, self.apart - cards);
        None
    }

    pub(super) fn cards(&self) -> Vec<Card> {
        (self.pool | self.apart).into_iter().collect()
    }
}
