//! Counting what each side has at the end of a deal.

use crate::cards::CardSet;
use crate::rules::{Count, Line, OwnCount};
use crate::table::{BySeat, Mask, Seat, Table};

/// What one player has for a count that is a family's own.
pub(crate) enum Tally {
    /// Of these, the line counts those that it names.
    Cards(CardSet),
    Number(usize),
}

/// A family's answers about its own counts.
pub(crate) type OwnTallies<'t> = &'t dyn Fn(&OwnCount, Seat) -> Tally;

impl Table<'_> {
    /// The seat that stands for each player's side when things are counted.
    #[inline(always)]
    pub(in crate::table) fn captains(&self) -> BySeat<Seat> {
        if self.open.contract.soloist.is_none() { self.setup.captains } else { self.captains_under_contract() }
    }

    #[inline(never)]
    fn captains_under_contract(&self) -> BySeat<Seat> {
        if !self.setup.rules.calls_partner() {
            return self.setup.captains;
        }
        let declares = |seat: Seat| Some(seat) == self.open.contract.soloist || Some(seat) == self.hidden.partner;
        std::array::from_fn(|seat| (0..self.seats()).find(|&other| declares(other) == declares(seat)).unwrap_or(seat))
    }

    /// The cards that each player has captured, seen or unseen.
    #[inline]
    pub(in crate::table) fn captured(&self) -> BySeat<CardSet> {
        let mut captured = self.open.captured;
        if let Some(seat) = self.open.widow_winner {
            captured[seat] |= self.hidden.won_widow;
        }
        captured
    }

    /// What some cards are worth to a player.
    #[inline]
    pub(crate) fn value(&self, cards: CardSet, seat: Seat) -> i32 {
        let (mut left, mut value) = (cards, 0);
        for (mask, open_to_it, worth) in &self.setup.varying_values {
            let covered = left & *open_to_it & self.cards(mask, seat);
            value += covered.into_iter().map(|card| i32::from(worth.of(self.deck().face(card)))).sum::<i32>();
            left -= covered;
        }
        value + self.setup.fixed_value(left)
    }

    /// Adds up what the members of each side have, at its captain's seat.
    #[inline]
    fn by_side(&self, captains: &BySeat<Seat>, of_seat: impl Fn(Seat) -> i32) -> BySeat<i32> {
        let mut counts = BySeat::default();
        for seat in 0..self.seats() {
            counts[captains[seat]] += of_seat(seat);
        }
        counts
    }

    /// Adds a line's count for each side to `counts`, at its captain's seat.
    #[inline(always)]
    pub(in crate::table) fn count_line(
        &self,
        line: &Line,
        masks: &[Mask],
        captains: &BySeat<Seat>,
        own: OwnTallies<'_>,
        counts: &mut BySeat<i32>,
    ) {
        let (open, hidden) = (&self.open, &self.hidden);
        let cards = match &line.count {
            None | Some(Count::Score) => return,
            Some(Count::Captured(_)) if open.widow_winner.is_none() => &open.captured,
            Some(Count::Captured(_)) => &self.captured(),
            Some(Count::Held(_)) => &hidden.hands,
            Some(Count::Buried(_)) => &hidden.buried,
            Some(Count::Finish(_)) => &open.finishes,
            Some(count) => return *counts = self.count_otherwise(count, line, masks, captains, own),
        };
        for (seat, &cards) in cards.iter().enumerate().take(self.seats()) {
            counts[captains[seat]] += self.amount(cards, line, &masks[0], seat);
        }
    }

    /// The same for a count that is not of the cards in one of the table's places.
    #[inline(never)]
    fn count_otherwise(
        &self,
        count: &Count,
        line: &Line,
        masks: &[Mask],
        captains: &BySeat<Seat>,
        own: OwnTallies<'_>,
    ) -> BySeat<i32> {
        let (open, hidden) = (&self.open, &self.hidden);
        match count {
            Count::Nils | Count::BrokenNils => self.by_side(captains, |seat| {
                (hidden.forecasts[seat] == Some(0) && (open.tricks[seat] == 0) == (*count == Count::Nils)).into()
            }),
            Count::Own(count) => self.by_side(captains, |seat| match own(count, seat) {
                Tally::Cards(cards) => self.amount(cards, line, &masks[0], seat),
                Tally::Number(number) => number as i32,
            }),
            Count::Tricks => self.by_side(captains, |seat| open.tricks[seat].into()),
            _ if count.is_pattern() => self.patterns(count, line, masks, captains, own),
            _ => self
                .by_side(captains, |seat| if captains[seat] == seat { self.count(count, captains, seat) } else { 0 }),
        }
    }

    /// The number or the value of those of a player's cards that a line names.
    #[inline(always)]
    pub(in crate::table) fn amount(&self, cards: CardSet, line: &Line, named: &Mask, seat: Seat) -> i32 {
        let cards = cards & self.cards(named, seat);
        if line.by_value { self.value(cards, seat) } else { cards.len() as i32 }
    }

    /// One side's count, of a kind that is neither a pattern nor simply the sum of its members'.
    fn count(&self, count: &Count, captains: &BySeat<Seat>, captain: Seat) -> i32 {
        match count {
            Count::Showed => self.open.shown_by.is_some_and(|seat| captains[seat] == captain).into(),
            Count::KeptSuit => {
                let kept: CardSet =
                    self.hidden.hands[captain].into_iter().map(|card| self.deck().suit_of(card)).collect();
                (self.captured()[captain] & kept).len() as i32
            }
            Count::Overtricks => {
                let tricks = self.by_side(captains, |seat| self.open.tricks[seat].into())[captain];
                self.forecast_of(captain, captains).map_or(0, |forecast| (tricks - forecast).max(0))
            }
            Count::Beaten => self.ahead_and_behind(captain).1 as i32,
            Count::Reserve => self.reserve_left(captain) as i32,
            Count::Widow => self.hidden.widow.len() as i32,
            _ => unreachable!("{count:?} is a sum or a pattern"),
        }
    }
}
