//! The cards behind a score, and who shares it.

use crate::cards::CardSet;
use crate::rules::{Count, Line};
use crate::table::{Mask, OwnTallies, Seat, Table, Tally};

impl Table<'_> {
    /// The cards of one player's that a line of the score looks at. Many of them are secret until the deal is over.
    /// `behind` is the answer where the family counts a mere number.
    pub(in crate::table) fn counted(&self, place: usize, seat: Seat, own: OwnTallies<'_>, behind: CardSet) -> CardSet {
        let (line, masks) = (&self.setup.rules.score[place], &self.setup.lines[place]);
        let cards = match &line.count {
            Some(Count::Captured(_)) => self.captured()[seat],
            Some(Count::Held(_)) => self.hidden.hands[seat],
            Some(Count::Buried(_)) => self.hidden.buried[seat],
            Some(Count::Finish(_)) => self.open.finishes[seat],
            Some(Count::Own(count)) => match own(count, seat) {
                Tally::Cards(cards) => cards,
                Tally::Number(_) => return behind,
            },
            Some(Count::KeptSuit | Count::Backed) => return self.heap(line, seat, own) | self.hidden.hands[seat],
            Some(count) if count.is_pattern() => return self.heap(line, seat, own),
            _ => return CardSet::EMPTY,
        };
        cards.filter(|card| self.amount(card.into(), line, &masks[0], seat) != 0)
    }

    /// The cards that everybody has seen a player capture, less any that everybody knows to count for nothing.
    pub(crate) fn captures_of_note(&self, seat: Seat) -> CardSet {
        let (rules, seen) = (&self.setup.rules, self.open.captured[seat] & self.open.played);
        let of_note = |(line, masks): (&Line, &Vec<Mask>)| match &line.count {
            // Which cards are of a kind that varies may be their captor's secret.
            Some(Count::Captured(which)) if which.iter().any(|class| class.varies()) => seen,
            Some(Count::Captured(_)) if !self.setup.varying_values.is_empty() => seen & masks[0].fixed,
            Some(Count::Captured(_)) => seen.filter(|card| self.amount(card.into(), line, &masks[0], seat) != 0),
            Some(count) => seen.only_if(*count == Count::KeptSuit || count.is_pattern() && line.among.is_none()),
            None => CardSet::EMPTY,
        };
        rules.score.iter().zip(&self.setup.lines).map(of_note).collect()
    }

    /// The seats that score together, side by side.
    pub(crate) fn sides(&self) -> Vec<Vec<Seat>> {
        let (captains, seats) = (self.captains(), 0..self.seats());
        let members = |captain: Seat| Vec::from_iter(seats.clone().filter(|&seat| captains[seat] == captain));
        seats.clone().map(members).filter(|side| !side.is_empty()).collect()
    }

    /// Those whom a player knows to be on their side. A called partner is known only to themself, until the card is seen.
    pub(crate) fn partners_known_to(&self, viewer: Seat) -> Vec<Seat> {
        let is_seen = self.open.contract.called.is_none_or(|card| self.open.played.has(card));
        let is_early = self.setup.rules.calls_partner() && self.open.contract.called.is_none();
        let is_known = !is_early && (is_seen || self.hidden.partner == Some(viewer));
        let side = self.sides().into_iter().find(|side| is_known && side.contains(&viewer));
        side.into_iter().flatten().filter(|&seat| seat != viewer).collect()
    }
}
