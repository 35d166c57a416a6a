//! A move that has been made, and what one seat is told of it.

use super::Sitting;
use crate::cards::CardSet;
use crate::table::{BySeat, Happening, Move, Seat, Stepwise, cell_name};
use crate::tell::{Deed, Statement, sentences, series};

sentences!(say = "play/turn");

pub(super) struct Turn {
    pub(super) deal: usize,
    pub(super) made: Move,
    pub(super) event: Happening,
    /// Whether it began a trick or a turn.
    pub(super) opens: bool,
    /// The cards that came into each hand, which may be known only to its holder.
    pub(super) received: BySeat<CardSet>,
    /// The captures that bear on the score, if the event does not tell them.
    captured: BySeat<CardSet>,
}

impl Turn {
    pub(super) fn take(deal: &mut dyn Stepwise<'_>, made: Move) -> Self {
        let (before, opens) = (*deal.table(), deal.is_at_rest());
        let (event, mut received, mut captured) = (deal.make_and_tell(made), BySeat::default(), BySeat::default());
        let after = deal.table();
        for seat in 0..after.seats() {
            // A card that the move names is told of already, unless it has gone to somebody else.
            let known = before.hidden.hands[seat] | made.cards().only_if(seat == event.seat);
            received[seat] = (after.hidden.hands[seat] & after.hand_in_view(seat)) - known - before.hand_in_view(seat);
            if after.open.captured[seat] != before.open.captured[seat] && !after.open.captures_piecemeal {
                captured[seat] = after.captures_of_note(seat) - before.open.captured[seat];
            }
        }
        Self { deal: before.open.deal, made, event, opens, received, captured }
    }
}

impl Sitting<'_> {
    pub(super) fn told_to(&self, viewer: Seat, turn: &Turn) -> Statement {
        let deck = &self.engine.setup().deck;
        let captures = turn.captured.iter().enumerate().filter(|(_, cards)| !cards.is_empty());
        let (event, received) = (turn.event.seen_by(viewer), deck.faces(turn.received[viewer]));
        // A tile shows no number once it is down, so it is known by its place.
        let has_tiles = !self.game.rules.pack.tiles.is_empty();
        let happening = match turn.made {
            Move::Place(_, cell, _) if has_tiles => say::lays_tile(event.seat, &cell_name(cell))
                .then(self.telling.outcome(&event, &Deed::new(&event.made), false)),
            _ => self.telling.happening(&event),
        };
        series![
            happening,
            captures.map(|(seat, &cards)| say::captures(seat, &deck.faces(cards))).collect::<Statement>(),
            if has_tiles { say::receive_tiles(received.len()) } else { say::receive(&received) }
                .when(!received.is_empty()),
        ]
    }
}
