//! A moment of play, for an example or a problem: how things stand, some moves, and who has a choice.

use super::Subject;
use crate::playtest::{Moment, Position, Told};
use crate::rules::Feature;
use crate::tell::{Deed, NOTHING, Statement, phrase, sentences, series};

sentences!(say = "entry/moment");

impl Subject<'_> {
    /// The position, the moves since the last pause, and the hand of the player who must choose.
    pub(super) fn moment(&self, moment: &Moment) -> Statement {
        let Moment { position, lead_in, seat, hand, allowed, .. } = moment;
        let holding = if allowed.is_empty() { say::holding(*seat, hand) } else { say::choosing(*seat, hand, allowed) };
        series![self.position(position), self.moves(lead_in, true), holding.when(!hand.is_empty())]
    }

    fn position(&self, position: &Position) -> Statement {
        let (game, Position { facts, places, rows, board, gone }) = (&self.telling, position);
        let mut lines = Vec::new();
        for (seat, place) in places.iter().enumerate() {
            let mut parts = Vec::from_iter(place.cards.map(say::in_hand));
            parts.extend((!place.shown.is_empty()).then(|| say::known(&place.shown)));
            parts.extend(place.facts.iter().map(|(fact, value)| game.seat_fact(fact, value)));
            parts.extend((!place.captured.is_empty()).then(|| say::captured(&place.captured, place.has_more)));
            lines.extend((!parts.is_empty()).then(|| say::place(seat, parts)));
        }
        lines.extend(rows.iter().map(|row| say::row(game.row(&row.name, row.seat, row.number), &row.cards)));
        lines.extend((!gone.is_empty()).then(|| say::gone(gone)));
        let facts: Statement = facts.iter().map(|(fact, value)| game.table_fact(fact, value)).collect();
        let board = board.as_ref().map(|board| say::board(game.family.legend(), board));
        say::position((0..places.len()).map(phrase::player).collect(), facts, lines, board)
    }

    /// One player's moves share a sentence, until something comes of one. `opens` is whether the first follows a pause.
    pub(super) fn moves(&self, moves: &[Told], opens: bool) -> Statement {
        let game = &self.telling;
        let is_joined = |place: usize| {
            let pair = moves[..place].last().zip(moves.get(place));
            pair.is_some_and(|(last, next)| {
                last.event.seat == next.event.seat && !last.event.eventful && last.facts.is_empty()
            })
        };
        let (mut told, mut is_moral_due) = (NOTHING, false);
        for (place, Told { event, facts, twisted, cause }) in moves.iter().enumerate() {
            let last = moves[..place].last();
            let joined_to = last.filter(|_| is_joined(place));
            let is_first = last.map_or(opens, |last| last.event.took_trick.is_some());
            let deed = Deed {
                opens: is_first && game.offers(Feature::Leads),
                follows: joined_to.map(|last| Deed::new(&last.event.made).verb),
                stops: !is_joined(place + 1),
                ..Deed::new(&event.made)
            };
            let opening = match joined_to {
                Some(_) if deed.stops => say::and(),
                Some(_) => say::comma(),
                None => phrase::player(event.seat),
            };
            told = series![told, opening, game.seen_deed(event, &deed), say::stop().when(deed.stops)];
            is_moral_due |= twisted;
            if deed.stops && std::mem::take(&mut is_moral_due) {
                told = told.then(game.twist(self.game.twists.play.as_ref()).moral);
            }
            let facts: Statement = facts.iter().map(|(fact, value)| game.table_fact(fact, value)).collect();
            let cause = cause.as_ref().map(|it| say::cause(it.seat, &[it.card], it.points, &it.companions));
            told = series![told, game.outcome(event, &deed, true), facts, cause];
        }
        told
    }
}
