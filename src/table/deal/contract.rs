//! Making trumps, going alone, and what a side has undertaken.

use crate::cards::Suit;
use crate::rules::AllPass;
use crate::table::{BySeat, Move, Moves, Seat, Table, Verb};

pub(in crate::table) const ALONE: Move = Move::Word("alone", None);

impl Table<'_> {
    /// Who speaks next about trumps, when so many have spoken; or the dealer, who has yet to discard.
    pub(super) fn next_to_order(&self, goes: usize) -> Option<Seat> {
        match self.open.contract.soloist {
            None => self.round().nth(goes % self.seats()).filter(|_| goes < 2 * self.seats()),
            Some(_) => Some(self.open.dealer).filter(|_| self.must_discard()),
        }
    }

    fn must_discard(&self) -> bool {
        self.hidden.hands[self.open.dealer].len() > self.hidden.hands[self.left_of(self.open.dealer)].len()
    }

    /// Until somebody has made trumps, the table's trump suit is the one on offer.
    pub(super) fn offer_orders(&self, goes: usize, all_pass: AllPass, moves: &mut Moves) {
        if self.open.contract.soloist.is_some() {
            return moves.offer(Verb::Discard, self.hand());
        } else if goes < self.seats() {
            moves.others.extend(self.open.trump_suit.map(Move::Name));
        } else {
            self.offer_suits(self.open.trump_suit, moves);
        }
        if all_pass == AllPass::ThrowIn || goes + 1 < 2 * self.seats() {
            moves.push(Move::Pass);
        }
    }

    /// The dealer takes a turned card whose suit is accepted. Otherwise it is turned down.
    pub(super) fn make_trumps(&mut self, maker: Seat, suit: Suit) {
        let turned = self.open.turned.take().into();
        if self.open.trump_suit == Some(suit) {
            self.receive(self.open.dealer, turned);
        } else {
            self.open.cleared |= turned;
        }
        self.expose(turned);
        self.open.contract.soloist = Some(maker);
        self.set_trumps(Some(suit));
    }

    pub(super) fn go_alone(&mut self, maker: Seat) {
        let Some(partner) = self.setup.partner(maker) else { return };
        let hand = self.hidden.hands[partner];
        self.remove_secretly(partner, hand);
        self.hidden.discarded[partner] |= hand;
        // They are out of the deal, but not in any order of going out.
        (self.open.contract.absent, self.open.out[partner]) = (Some(partner), Some(u8::MAX));
    }

    /// The forecasts of a side's players, added together. None if one of them has made none.
    pub(super) fn forecast_of(&self, side: Seat, captains: &BySeat<Seat>) -> Option<i32> {
        (0..self.seats())
            .filter(|&seat| captains[seat] == side)
            .map(|seat| self.hidden.forecasts[seat].map(i32::from))
            .sum()
    }

    pub(super) fn is_maker(&self, side: Seat, captains: &BySeat<Seat>) -> bool {
        self.open.contract.soloist.is_some_and(|maker| captains[maker] == side)
    }

    /// A side's forecasts, or else its winning bid in the auction.
    pub(super) fn bid_of(&self, side: Seat, captains: &BySeat<Seat>) -> Option<i32> {
        let won = self.is_maker(side, captains) && self.setup.rules.has_auction();
        self.forecast_of(side, captains).or(won.then_some(self.open.contract.stake))
    }
}
