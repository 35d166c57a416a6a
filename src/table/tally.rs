//! Counting what each side has at the end of a deal.

use super::{BySeat, Mask, Seat, Table};
use crate::cards::{CardSet, Suit};
use crate::rules::{Count, Line};

impl Table<'_> {
    /// The seat that stands for each player's side when things are counted.
    pub(super) fn captains(&self) -> BySeat<Seat> {
        if self.open.soloist.is_none() || !self.setup.rules.calls_partner() {
            return std::array::from_fn(|seat| self.setup.side(seat));
        }
        let declares = |seat: Seat| Some(seat) == self.open.soloist || Some(seat) == self.hidden.partner;
        std::array::from_fn(|seat| (0..self.seats()).find(|&other| declares(other) == declares(seat)).unwrap_or(seat))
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

    /// A line's count for the side of one captain.
    pub(super) fn count(&self, line: &Line, masks: &[Mask], captains: &BySeat<Seat>, captain: Seat) -> i32 {
        let (open, hidden, deck) = (&self.open, &self.hidden, self.deck());
        let members = |captain: Seat| (0..self.seats()).filter(move |&seat| captains[seat] == captain);
        let pool = |cards: &BySeat<CardSet>, side: Seat| members(side).map(|seat| cards[seat]).collect::<CardSet>();
        let is_ours = |seat: Option<Seat>| i32::from(seat.is_some_and(|seat| captains[seat] == captain));
        let measure = |cards: &BySeat<CardSet>, mask: &Mask| {
            let cards = pool(cards, captain) & self.cards(mask, captain);
            if line.by_value { self.value(cards, captain) } else { cards.len() as i32 }
        };
        let captured = |side: Seat, suit: Suit| pool(&open.captured, side) & deck.suit(suit);
        let Some(count) = &line.count else { return 0 };
        match count {
            Count::Tricks => members(captain).map(|seat| i32::from(open.tricks[seat])).sum(),
            Count::FirstTrick => is_ours(open.first_trick),
            Count::LastTrick => is_ours(open.last_trick),
            Count::Showed => is_ours(open.shown_by),
            Count::Streak => open.streaks[captain].into(),
            Count::Captured(_) => measure(&open.captured, &masks[0]),
            Count::Held(_) => measure(&hidden.hands, &masks[0]),
            Count::Buried(_) => measure(&hidden.buried, &masks[0]),
            Count::Marked(_) => measure(&open.claimed, &masks[0]),
            Count::Counters => open.tallies[captain].counters.into(),
            Count::LargestGroup => open.tallies[captain].largest_group.into(),
            Count::Rows => open.tallies[captain].rows.into(),
            Count::LostVotes => open.tallies[captain].lost_votes.into(),
            Count::Melded(_) | Count::Met(_) => measure(&open.melded, &masks[0]),
            Count::Finish(_) => measure(&open.finishes, &masks[0]),
            Count::Product(_) => measure(&open.captured, &masks[0]) * measure(&open.captured, &masks[1]),
            Count::Majorities => {
                let rivals = || (0..self.seats()).filter(|&seat| seat != captain);
                let leads =
                    |&suit: &Suit| rivals().all(|rival| captured(rival, suit).len() < captured(captain, suit).len());
                deck.suits().filter(leads).count() as i32
            }
            Count::Sets(size) => {
                let (cards, levels) = (pool(&open.captured, captain), 0..deck.ranks.len() as u8);
                levels.filter(|&level| (cards & deck.at_level(level)).len() >= usize::from(*size)).count() as i32
            }
            Count::LongestRun => {
                deck.suits().map(|suit| longest_run(deck.levels(captured(captain, suit)))).max().unwrap_or(0)
            }
            Count::ShortestSuit => deck.suits().map(|suit| captured(captain, suit).len() as i32).min().unwrap_or(0),
            Count::KeptSuit => {
                let kept: CardSet = hidden.hands[captain].into_iter().map(|card| deck.suit_of(card)).collect();
                (open.captured[captain] & kept).len() as i32
            }
            Count::Beaten => self.ahead_and_behind(captain).1 as i32,
            Count::Reserve => self.reserve_left(captain) as i32,
            Count::Widow => hidden.widow.len() as i32,
        }
    }
}

/// The most bits that are set side by side.
fn longest_run(mut levels: u32) -> i32 {
    let mut length = 0;
    while levels != 0 {
        levels &= levels >> 1;
        length += 1;
    }
    length
}
