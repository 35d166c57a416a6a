//! What the games of getting rid of cards have in common: going out, and whose turn is next.

use crate::cards::CardSet;
use crate::rules::Until;
use crate::table::{BySeat, Seat, Seats, Table};

impl Table<'_> {
    #[inline]
    pub(crate) fn is_in(&self, seat: Seat) -> bool {
        self.open.out[seat].is_none()
    }

    pub(crate) fn first_out(&self) -> Option<Seat> {
        self.open.out.iter().position(|&order| order == Some(0))
    }

    /// Refills an empty hand from the reserve or, failing that, puts its player out. Says whether they are out.
    #[inline]
    pub(crate) fn goes_out(&mut self, seat: Seat, played: CardSet, until: Until) -> bool {
        if self.hidden.hands[seat].is_empty() {
            let mut cards = std::mem::take(&mut self.open.reserves[seat]);
            self.expose(cards);
            if cards.is_empty() {
                cards = self.hidden.reserves[seat].iter_mut().find_map(Option::take).into();
            }
            self.receive(seat, cards);
            if cards.is_empty() {
                self.put_out(seat, played, until);
            }
        }
        !self.is_in(seat)
    }

    pub(crate) fn put_out(&mut self, seat: Seat, played: CardSet, until: Until) {
        let earlier = self.open.out.iter().flatten().count();
        (self.open.out[seat], self.open.finishes[seat]) = (Some(earlier as u8), played);
        self.open.over |= until == Until::FirstOut || until == Until::OneLeft && earlier + 2 >= self.seats();
    }

    /// The next player in the direction of play who is still in.
    #[inline]
    pub(crate) fn next_in(&self, seat: Seat) -> Seat {
        let mut next = self.after(seat);
        while !self.is_in(next) && next != seat {
            next = self.after(next);
        }
        next
    }

    /// Ends a turn, honouring skips, second turns and last turns.
    #[inline]
    pub(crate) fn pass_turn(&mut self, until: Until) {
        let skip = std::mem::take(&mut self.open.skip);
        if std::mem::take(&mut self.open.again) {
            return;
        }
        if until == Until::LastTurns && self.first_out() == Some(self.after(self.open.turn)) {
            self.open.over = true;
        }
        self.open.turn = self.next_in(self.open.turn);
        if skip {
            self.open.turn = self.next_in(self.open.turn);
        }
    }

    pub(crate) fn reserve_left(&self, seat: Seat) -> usize {
        self.open.reserves[seat].len() + self.hidden.reserves[seat].iter().flatten().count()
    }

    /// Lower is better: the order of going out and then the number of cards left.
    #[inline]
    fn finish_key(&self, seat: Seat) -> usize {
        let reserve = if self.setup.rules.deal.reserve > 0 { self.reserve_left(seat) } else { 0 };
        self.open.out[seat].map_or(self.seats() + self.hidden.hands[seat].len() + reserve, usize::from)
    }

    /// Who finished first and who last, each if alone.
    #[inline]
    pub(in crate::table) fn first_and_last(&self) -> [Option<Seat>; 2] {
        let mut keys = BySeat::default();
        for seat in self.round() {
            keys[seat] = self.finish_key(seat);
        }
        let keys = &keys[..self.seats()];
        let alone = |key: Option<&usize>| Seats::all(keys.len()).filter(|seat| Some(&keys[seat]) == key).sole();
        [alone(keys.iter().min()), alone(keys.iter().max())]
    }

    /// How many players have finished ahead of this one, and how many behind.
    pub(crate) fn ahead_and_behind(&self, seat: Seat) -> (usize, usize) {
        let (own, mut ahead, mut behind) = (self.finish_key(seat), 0, 0);
        for key in (0..self.seats()).map(|other| self.finish_key(other)) {
            (ahead, behind) = (ahead + usize::from(key < own), behind + usize::from(key > own));
        }
        (ahead, behind)
    }
}
