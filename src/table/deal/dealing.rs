//! Giving out the cards, at the start of a deal and from the stock.

use crate::cards::{Card, CardSet, Chance, Pile};
use crate::rules::{Fired, Hand, Role, Widow};
use crate::table::Hidden;
use crate::table::{BySeat, Open, Seat, Setup, Standing, Table};

impl<'a> Table<'a> {
    /// A table with nothing on it.
    #[inline(never)]
    pub(in crate::table) fn bare(setup: &'a Setup) -> Self {
        Self { setup, open: Open::default(), hidden: Hidden::default(), fired: Fired::default() }
    }

    /// Puts the whole pack in the stock of a bare table, and notes how the match stands.
    #[inline]
    pub(in crate::table) fn prepare(&mut self, standing: &Standing, pack: &(Pile, u64)) {
        let (setup, open) = (self.setup, &mut self.open);
        let target = i32::from(setup.rules.end.target.unwrap_or(0));
        (open.deal, open.dealer, open.most_forecast) = (standing.deal, standing.dealer(setup), setup.seats as u8 - 1);
        (open.winner, open.loser, open.carried) = (standing.winner, standing.loser, standing.carried);
        open.needed = standing.totals.map(|total| (target - total).clamp(1, 100) as u8);
        (self.hidden.stock, self.hidden.seed) = (pack.0, pack.1);
        if setup.asks_who_is_behind {
            self.open.behind = self.round().min_by_key(|&seat| standing.totals[seat]).unwrap_or(0);
        }
    }

    /// Deals hands, reserves, a counted widow and the table from the top of the stock. Returns the dealer's last card.
    #[inline]
    pub(in crate::table) fn deal_out(&mut self) -> Option<Card> {
        let (size, mut last) = (self.setup.hand_size(self.open.deal), None);
        for (place, seat) in self.round().enumerate() {
            let size = self.share(size, place, seat);
            last = self.hidden.stock.iter().nth(size.saturating_sub(1));
            self.hidden.hands[seat] = self.hidden.stock.take(size);
        }
        let reserve = usize::from(self.setup.rules.deal.reserve);
        for seat in self.round().filter(|_| reserve > 0) {
            self.hidden.reserves[seat][..reserve].fill_with(|| self.hidden.stock.pop());
            self.open.reserves[seat] = self.hidden.stock.take(reserve);
        }
        self.hidden.widow = self.hidden.stock.take(self.setup.widow_size());
        if self.setup.rules.deal.table > 0 {
            self.open.face_up = self.hidden.stock.take(self.setup.rules.deal.table.into());
            self.expose(self.open.face_up);
        }
        last
    }

    /// The cards dealt to a seat, which is at some place in the order of dealing.
    #[inline]
    fn share(&self, size: usize, place: usize, seat: Seat) -> usize {
        let deal = &self.setup.rules.deal;
        let is = |role: Option<Role>| usize::from(role.is_some_and(|role| self.seat_of(role) == seat));
        match deal.hand {
            Hand::All => size + usize::from(place < self.setup.spare()),
            Hand::Needed => size.min(self.open.needed[seat].into()),
            _ => size + is(deal.one_more) - is(deal.one_fewer),
        }
    }

    /// Makes a widow of whatever the family's layout has left, if the rules ask for one.
    pub(in crate::table) fn gather_widow(&mut self) {
        if self.setup.rules.deal.widow == Some(Widow::Rest) {
            self.hidden.widow = self.hidden.stock.take(usize::MAX);
        }
    }

    /// Turns up a card that is not one of `unfit`, putting those under the stock. If all are, any will do.
    pub(crate) fn turn_up(&mut self, unfit: CardSet) -> Option<Card> {
        for _ in 0..self.hidden.stock.len() {
            match self.hidden.stock.pop() {
                Some(card) if unfit.has(card) => self.hidden.stock.tuck(card),
                fit => return fit,
            }
        }
        self.hidden.stock.pop()
    }

    /// Turns a card aside if a rule speaks of its rank.
    pub(crate) fn turn_for_rank(&mut self) {
        if self.setup.has_turned_rank {
            self.open.turned = self.turn_up(self.deck().all - self.deck().at_levels(!0));
        }
    }

    /// Draws so many cards, or as many as there are. Where the stock bounds the deal, running short ends it.
    #[inline]
    pub(crate) fn draw(&mut self, seat: Seat, cards: usize) -> CardSet {
        let drawn = (0..cards).map_while(|_| self.next_from_stock()).collect();
        self.receive(seat, drawn);
        drawn
    }

    /// Draws one card under a rule, which has come into play if there was a card to draw.
    #[inline]
    pub(crate) fn draw_under(&mut self, rule: Fired, seat: Seat) {
        let drawn = self.draw(seat, 1);
        self.fired.note_if(!drawn.is_empty(), rule);
    }

    /// Whether the stock has a card for everybody.
    #[inline]
    pub(crate) fn stock_goes_round(&self) -> bool {
        self.hidden.stock.len() >= self.seats()
    }

    /// Everybody draws a card, beginning with one player.
    pub(crate) fn draw_round(&mut self, rule: Fired, mut seat: Seat) {
        for _ in 0..self.seats() {
            self.draw_under(rule, seat);
            seat = self.after(seat);
        }
    }

    #[inline]
    pub(crate) fn next_from_stock(&mut self) -> Option<Card> {
        if self.hidden.stock.len() == 0
            && !self.open.over
            && let Some(restocks) = self.open.restocks
        {
            if restocks > 0 {
                self.open.restocks = Some(restocks - 1);
                self.restock();
            }
            self.open.blocked = self.hidden.stock.len() == 0;
            self.open.over = self.open.blocked;
        }
        self.hidden.stock.pop()
    }

    /// The seats in a random order.
    pub(crate) fn draw_lots(&mut self) -> BySeat<u8> {
        let (mut chance, mut order) = (Chance::new(self.hidden.seed, "lots"), std::array::from_fn(|seat| seat as u8));
        chance.shuffle(&mut order[..self.seats()]);
        (self.open.lots, self.hidden.seed) = ((self.open.lots.0.wrapping_add(1), order), chance.seed());
        order
    }

    fn restock(&mut self) {
        let top = if self.open.top_stays { self.open.discards.pop() } else { None };
        let cards = self.open.discards.take(usize::MAX);
        self.open.discards.extend(top);
        let mut chance = Chance::new(self.hidden.seed, "restock");
        self.hidden.stock = cards.into_iter().collect();
        self.hidden.stock.shuffle(&mut chance);
        (self.hidden.reshuffled, self.hidden.seed) = (self.hidden.stock, chance.seed());
        self.hidden.known.iter_mut().for_each(|known| *known -= cards);
    }
}
