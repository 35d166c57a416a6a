//! What a card can catch, and where the cards then go.

use super::rules::{BY, Catch, Haul, LIMIT, SPOILS, SWEEPER};
use super::sums::sums;
use super::{Fishing, FishingRules};
use crate::cards::{Card, CardSet, Deck};
use crate::table::{Seat, Table};

impl FishingRules {
    fn is_sweeper(&self, card: Card, deck: &Deck) -> bool {
        self.sweeper.is_some_and(|rank| deck.face(card).rank() == Some(rank))
    }

    /// What the numbers of a card's catch must come to, if that is how it would catch among some cards.
    #[inline]
    pub(super) fn sum_sought(&self, card: Card, among: CardSet, deck: &Deck) -> Option<u8> {
        match self.by {
            _ if self.is_sweeper(card, deck) => None,
            Catch::Sum if !among.meets(deck.rank_of(card)) => Some(deck.number(card)),
            Catch::Total(total) => Some(total.saturating_sub(deck.number(card))),
            _ => None,
        }
    }

    /// Calls `found` with each catch that a card could make among some cards.
    #[inline]
    pub(super) fn catches(&self, card: Card, among: CardSet, deck: &Deck, found: &mut impl FnMut(CardSet)) {
        if let Some(sum) = self.sum_sought(card, among, deck) {
            return sums(among, sum, CardSet::EMPTY, deck, found);
        }
        let (equals, level) = (among & deck.rank_of(card), deck.level(card));
        let catch = match self.by {
            _ if self.is_sweeper(card, deck) => among,
            Catch::Sum | Catch::Total(_) => return equals.into_iter().for_each(|equal| found(equal.into())),
            Catch::Rank => equals,
            Catch::Suit => among & deck.suit_of(card) & deck.above(level, true),
            Catch::Neighbour => among & deck.at_levels(0b101 << level >> 1),
            Catch::Sequence => {
                let unbroken = (deck.levels_with(among, 1) >> level).trailing_ones();
                among & deck.at_levels(((1 << unbroken) - 1) << level)
            }
        };
        if !catch.is_empty() {
            found(catch);
        }
    }

    /// The same for all that its player may do with it, which is at least one thing. To catch nothing comes last.
    #[inline]
    pub(super) fn options(&self, card: Card, among: CardSet, deck: &Deck, found: &mut impl FnMut(CardSet)) {
        let mut may_miss = true;
        self.catches(card, among, deck, &mut |catch| {
            may_miss = self.optional;
            found(catch);
        });
        if may_miss {
            found(CardSet::EMPTY);
        }
    }

    pub(super) fn is_full(&self, cards: CardSet) -> bool {
        self.limit.is_some_and(|limit| cards.len() >= limit.into())
    }

    /// The table once a card has made a catch from it, which may be empty.
    #[inline]
    pub(super) fn table_after(&self, card: Card, catch: CardSet, before: CardSet) -> CardSet {
        match catch.is_empty() {
            true => before.only_if(!self.is_full(before)) | card,
            false => (before - catch) | CardSet::from(card).only_if(self.spoils == Haul::Stays),
        }
    }
}

impl Fishing {
    /// Who captures a card of the table if some player catches it.
    pub(super) fn receiver(&self, rules: &FishingRules, card: Card, catcher: Seat, seats: usize) -> Seat {
        match rules.spoils {
            Haul::CatchLeft => (catcher + 1) % seats,
            Haul::Owner => (0..seats).find(|&seat| self.laid[seat].has(card)).unwrap_or(catcher),
            Haul::Both | Haul::Stays | Haul::Left => catcher,
        }
    }

    /// Settles a card of the player whose turn it is, and its catch. It looks at nothing hidden, so bots may try it.
    #[inline]
    pub(super) fn land(&mut self, rules: &FishingRules, table: &mut Table<'_>, card: Card, catch: CardSet) {
        let (seat, before) = (table.open.turn, table.open.face_up);
        table.open.face_up = rules.table_after(card, catch, before);
        self.to_play -= 1;
        if catch.is_empty() {
            table.fired.note_if(rules.is_full(before), LIMIT);
            table.collect(seat, before - table.open.face_up);
            self.laid[seat] |= card;
        } else {
            self.share_out(rules, table, card, catch);
            let is_sweeper = rules.is_sweeper(card, table.deck());
            table.fired.note(if is_sweeper { SWEEPER } else { BY });
            self.sweeps[seat] +=
                u8::from(table.open.face_up.is_empty() && (self.to_play > 0 || rules.last_sweep) && !is_sweeper);
            self.last_catcher = Some(seat);
        }
        if let Some(catcher) = self.last_catcher.filter(|_| rules.leftovers && self.to_play == 0) {
            let leftovers = std::mem::take(&mut table.open.face_up);
            table.collect(catcher, leftovers);
        }
    }

    fn share_out(&self, rules: &FishingRules, table: &mut Table<'_>, card: Card, catch: CardSet) {
        let seat = table.open.turn;
        for caught in catch {
            table.collect(self.receiver(rules, caught, seat, table.seats()), caught.into());
        }
        match rules.spoils {
            Haul::Stays => {}
            Haul::Left => table.collect(table.left_of(seat), card.into()),
            Haul::Both | Haul::CatchLeft | Haul::Owner => table.collect(seat, card.into()),
        }
        let is_all_kept = (catch - table.open.captured[seat]).is_empty();
        table.fired.note_if(rules.spoils != Haul::Owner || !is_all_kept, SPOILS);
    }
}
