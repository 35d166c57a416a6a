//! The table after each of a run of moves, for a screen that shows them one at a time.

use serde_json::{Value, json};

use super::Sitting;
use super::turn::Turn;
use crate::Error;
use crate::game::Game;
use crate::table::{Engine, Move, Seat, Stepwise, Verb, cell_name};

/// Only so many of a match's last moves are shown one by one, or told.
const MOST_FRAMES: usize = 300;

impl<'g> Sitting<'g> {
    /// All that a seat sees of a match from some move on. A move that ends a deal has two frames: that deal's last and the next's first.
    pub(crate) fn watch(
        (game, engine, seed): (&'g Game, &'g dyn Engine, u64),
        moves: &[String],
        seat: Seat,
        since: usize,
    ) -> Result<Value, Error> {
        let earliest = moves.len().saturating_sub(MOST_FRAMES);
        let (since, mut sitting) = (since.clamp(earliest, moves.len()), Self::new(game, engine, seed));
        sitting.replay(moves, 0..since)?;
        let deal = sitting.turns.last().map(|turn| turn.deal);
        let first_of_deal = sitting.turns.iter().position(|turn| Some(turn.deal) == deal).unwrap_or(0);
        let mut frames = sitting.frames(seat)?;
        for number in since..moves.len() {
            sitting.replay(moves, number..number + 1)?;
            frames.extend(sitting.frames(seat)?);
        }
        let is_theirs = sitting.turn() == Some(seat);
        let verdict = sitting.ending.map(|_| sitting.status(&sitting.deal.scene(seat))).transpose()?;
        Ok(json!({
            "frames": frames,
            "events": sitting.events(seat, first_of_deal.max(earliest))?,
            "deals": sitting.scores(0)?,
            "turn": sitting.turn(),
            "verdict": verdict,
            "legal": if is_theirs { sitting.menu()? } else { json!([]) },
            "rule": sitting.step().filter(|_| is_theirs).map(|it| sitting.line(&sitting.telling.step_alone(it))).transpose()?,
            "at_once": sitting.deal.table().cards_at_once(),
            "in_groups": sitting.deal.handling().in_groups && sitting.step().is_none(),
        }))
    }

    fn frames(&self, seat: Seat) -> Result<Vec<Value>, Error> {
        let finished = self.finished.as_deref().map(|deal| self.frame(deal, seat, true));
        let current =
            (self.turn().is_some() || finished.is_none()).then(|| self.frame(self.deal.as_ref(), seat, false));
        finished.into_iter().chain(current).collect()
    }

    fn frame(&self, deal: &dyn Stepwise<'_>, seat: Seat, is_over: bool) -> Result<Value, Error> {
        let (table, handling, sight) = (deal.table(), deal.handling(), self.sight(deal, seat)?);
        let turns = &self.turns[self.turns.partition_point(|turn| turn.deal < table.open.deal)..];
        let mut frame = self.pictured(&sight)?;
        for (other, place) in sight.scene.seats.iter().enumerate() {
            let facts = place.facts.iter().map(|(fact, value)| self.telling.seat_fact(fact, value));
            frame["seats"][other]["notes"] = self.lines(facts)?.into();
        }
        let facts = sight.scene.facts.iter().filter(|(fact, _)| **fact != "stock");
        frame["notes"] = self.lines(facts.map(|(fact, value)| self.telling.table_fact(fact, value)))?.into();
        frame["hands"] = json!([handling.by_rank, !handling.by_rank].map(|by_rank| table.hand_in_order(seat, by_rank)));
        frame["trumps"] = json!(table.deck().faces(table.hand_in_view(seat) & table.open.trumps));
        frame["partners"] = match is_over {
            true => table
                .sides()
                .into_iter()
                .filter(|side| side.contains(&seat))
                .flatten()
                .filter(|&it| it != seat)
                .collect(),
            false => table.partners_known_to(seat).into(),
        };
        frame["moves"] = self.turns.len().into();
        frame["deal"] = table.open.deal.into();
        frame["turn"] = self.turn().filter(|_| !is_over).into();
        frame["over"] = is_over.into();
        frame["totals"] = self.standing.totals[..table.seats()].into();
        frame["last"] = turns.last().map(|turn| self.marks(turn, seat)).into();
        frame["trick"] = handling.in_tricks.then(|| self.trick(turns, deal, seat)).into();
        Ok(frame)
    }

    /// What to mark of a move: whose it was, its cards, those that the viewer came by, and the places that it touched.
    fn marks(&self, turn: &Turn, viewer: Seat) -> Value {
        let (deck, event) = (&self.engine.setup().deck, &turn.event);
        let cards = turn.made.cards().only_if(!event.secret || event.seat == viewer);
        let touched = Vec::from_iter(event.news.iter().flat_map(|news| &news.cards));
        let at = if let Move::Place(_, cell, _) = turn.made { Some(cell_name(cell)) } else { None };
        json!({"seat": event.seat, "cards": deck.faces(cards), "received": deck.faces(turn.received[viewer]), "touched": touched, "at": at})
    }

    /// The trick that is being played or, until the next is led, the one that has just been. A card face down has no face.
    fn trick(&self, turns: &[Turn], deal: &dyn Stepwise<'_>, viewer: Seat) -> Value {
        let (table, turns) = (deal.table(), &turns[turns.iter().rposition(|turn| turn.opens).unwrap_or(turns.len())..]);
        let play = |turn: &Turn| {
            let Move::Card(Verb::Play | Verb::Lay, card) = turn.made else { return None };
            let is_hidden = turn.event.seat != viewer && table.hidden.chosen[turn.event.seat].has(card);
            Some(json!({"seat": turn.event.seat, "card": (!is_hidden).then(|| table.deck().face(card))}))
        };
        let taker = turns.iter().find_map(|turn| turn.event.took_trick);
        json!({"plays": Vec::from_iter(turns.iter().filter_map(play)), "taker": taker, "settled": taker.is_some() || deal.is_at_rest()})
    }
}
