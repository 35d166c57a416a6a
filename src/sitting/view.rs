//! A match as one seat sees it, with words ready for a screen.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::Sitting;
use super::typed::menu_keys;
use crate::Error;
use crate::cards::Face;

use crate::render::{Templates, plain_line};

use crate::table::{Ending, Move, Scene, Seat, Spot, cell_name};
use crate::tell::{Statement, phrase, sentences};

sentences!(say = "play/table");

/// What a seat can see, and a line of plain text for each part of it.
pub(super) struct Sight {
    pub(super) scene: Scene,
    pub(super) seats: Vec<String>,
    pub(super) rows: Vec<String>,
    pub(super) status: String,
    pub(super) events: Vec<Event>,
    /// The lines of the score.
    pub(super) lines: Vec<String>,
}

/// A move that has been made, as that seat saw it.
pub(super) struct Event {
    pub(super) deal: usize,
    seat: Seat,
    made: String,
    pub(super) text: String,
}

/// A legal move, the key that picks it from a menu, and its words.
pub(crate) struct Offer {
    pub(crate) made: Move,
    pub(crate) key: String,
    pub(crate) text: String,
}

/// Gives each item of a list its line of text.
fn caption(items: &mut Value, lines: &[String]) {
    items.as_array_mut().into_iter().flatten().zip(lines).for_each(|(item, line)| item["text"] = line.as_str().into());
}

impl Sitting<'_> {
    /// A statement as one line of plain text.
    pub(super) fn line(&self, statement: &Statement) -> Result<String, Error> {
        self.wording.prose(statement).map(|markdown| plain_line(&markdown))
    }

    fn lines(&self, statements: Vec<Statement>) -> Result<Vec<String>, Error> {
        statements.iter().map(|statement| self.line(statement)).collect()
    }

    fn winners(&self) -> Vec<Seat> {
        match self.ending {
            Some(Ending::Won(winners)) => winners.iter().collect(),
            _ => Vec::new(),
        }
    }

    pub(super) fn sight(&self, seat: Seat, from_move: usize) -> Result<Sight, Error> {
        let scene = self.deal.scene(seat);
        let seats = scene.seats.iter().enumerate().map(|(other, place)| {
            let facts = place.facts.iter().map(|(fact, value)| self.telling.seat_fact(fact, value));
            say::seat(place.cards, if other == seat { &[] } else { &place.shown }, facts.collect())
        });
        let rows = scene.rows.iter().map(|row| self.telling.row(row.name, row.seat, row.number));
        let status = match (self.turn(), self.winners()) {
            (Some(_), _) => {
                let facts = scene.facts.iter().map(|(fact, value)| self.telling.table_fact(fact, value));
                say::deal(self.standing.deal + 1, facts.collect::<Statement>())
            }
            (None, winners) if winners.is_empty() => say::abandoned(),
            (None, winners) => say::won(winners.into_iter().map(phrase::player).collect()),
        };
        let mut events = Vec::new();
        for turn in self.turns.get(from_move..).unwrap_or_default() {
            let seen = turn.event.seen_by(seat);
            let text = self.line(&self.telling.happening(&seen))?;
            events.push(Event { deal: turn.deal, seat: seen.seat, made: seen.made, text });
        }
        let (seats, rows) = (self.lines(seats.collect())?, self.lines(rows.collect())?);
        Ok(Sight { scene, seats, rows, status: self.line(&status)?, events, lines: self.lines(self.telling.lines())? })
    }

    /// All that a seat may know, in JSON, with the events from some move on and the scores from some deal on.
    pub(crate) fn view(&self, seat: Seat, from_move: usize, from_deal: usize) -> Result<Value, Error> {
        let (table, sight) = (self.deal.table(), self.sight(seat, from_move)?);
        let mut view = json!(sight.scene);
        for (place, spot) in sight.scene.board.iter().flat_map(|board| &board.0).enumerate() {
            view["board"][place]["note"] = self.wording.nouns.note_at(spot).into();
            view["board"][place]["picture"] = self.tile_picture(spot)?.into();
        }
        caption(&mut view["seats"], &sight.seats);
        caption(&mut view["rows"], &sight.rows);
        let event = |(place, it): (usize, Event)| json!({"number": from_move + place, "deal": it.deal, "seat": it.seat, "move": it.made, "text": it.text});
        let score = |(deal, score): (usize, _)| {
            let mut score = json!(score);
            score["deal"] = deal.into();
            caption(&mut score["lines"], &sight.lines);
            score
        };
        view["seat"] = seat.into();
        view["deal"] = table.open.deal.into();
        view["turn"] = self.turn().into();
        view["totals"] = self.standing.totals[..table.seats()].into();
        view["winners"] = self.winners().into();
        view["status"] = sight.status.into();
        view["events"] = sight.events.into_iter().enumerate().map(event).collect();
        view["deals"] = self.sheets.iter().enumerate().skip(from_deal).map(score).collect();
        Ok(view)
    }

    /// A tile as it lies, since that is not the picture that the game has for it.
    fn tile_picture(&self, spot: &Spot) -> Result<Option<String>, Error> {
        let picture = || Templates::built_in().picture(&self.wording.nouns.caption_at(spot), &mut BTreeSet::new());
        matches!(spot.card, Some(Face::Tile(_))).then(picture).transpose()
    }

    pub(crate) fn offers(&mut self) -> Result<Vec<Offer>, Error> {
        let (deck, legal) = (&self.engine.setup().deck, self.legal());
        let offer = |(&made, key): (&Move, String)| {
            Ok(Offer { made, key, text: self.line(&self.telling.offer(&made.text(deck)))? })
        };
        legal.iter().zip(menu_keys(&legal, deck)).map(offer).collect()
    }

    /// The same in JSON, each with its cards.
    pub(crate) fn menu(&mut self) -> Result<Value, Error> {
        let (deck, mut menu) = (&self.engine.setup().deck, Vec::new());
        for Offer { made, key, text } in self.offers()? {
            let mut offer = json!({"move": made.text(deck), "cards": deck.faces(made.cards()), "key": key});
            if let Move::Place(card, cell, turned) = made {
                offer["at"] = cell_name(cell).into();
                offer["picture"] =
                    self.tile_picture(&Spot { card: Some(deck.face(card)), turned, ..Spot::default() })?.into();
            }
            offer["text"] = text.into();
            menu.push(offer);
        }
        Ok(menu.into())
    }

    /// How many moves have been made, and how many deals scored.
    pub(crate) fn progress(&self) -> (usize, usize) {
        (self.turns.len(), self.sheets.len())
    }
}
