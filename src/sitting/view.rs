//! A match as one seat sees it, in JSON, with words ready for a screen.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::Sitting;
use super::typed::menu_keys;
use crate::Error;
use crate::cards::Face;
use crate::render::{Templates, plain_line};
use crate::table::{Ending, Happening, Move, Seat, Spot, cell_name};

/// A template's output as plain text, a line for each thing that it was given.
fn lines(markdown: &str) -> Vec<String> {
    markdown.lines().filter(|line| !line.is_empty()).map(plain_line).collect()
}

/// Gives each item of a list its line of text.
fn caption(items: &mut Value, lines: impl IntoIterator<Item = String>) {
    items.as_array_mut().into_iter().flatten().zip(lines).for_each(|(item, line)| item["text"] = line.into());
}

impl Sitting<'_> {
    /// All that a seat may know, with the events from some move on and the scores from some deal on.
    pub(crate) fn view(&self, seat: Seat, from_move: usize, from_deal: usize) -> Result<Value, Error> {
        let (table, scene) = (self.deal.table(), self.deal.scene(seat));
        let mut view = json!(scene);
        let winners = match self.ending {
            Some(Ending::Won(winners)) => winners.iter().collect(),
            _ => Vec::new(),
        };
        for (place, spot) in scene.board.iter().flat_map(|board| &board.0).enumerate() {
            view["board"][place]["note"] = self.nouns.note_at(spot).into();
            view["board"][place]["picture"] = json!(self.tile_picture(spot)?);
        }
        view["seat"] = json!(seat);
        view["deal"] = json!(table.open.deal);
        view["turn"] = json!(self.turn());
        view["totals"] = json!(self.standing.totals[..table.seats()]);
        view["winners"] = json!(winners);
        for part in ["seats", "rows"] {
            let text = self.tell(part, json!({"view": view}))?;
            caption(&mut view[part], lines(&text));
        }
        view["status"] = json!(plain_line(&self.tell("status", json!({"view": view}))?));
        view["events"] = self.events(seat, from_move)?;
        view["deals"] = self.deals(from_deal)?;
        Ok(view)
    }

    /// A tile as it lies, since that is not the picture that the game has for it.
    fn tile_picture(&self, spot: &Spot) -> Result<Option<String>, Error> {
        let picture = || Templates::built_in().picture(&self.nouns.caption_at(spot), &mut BTreeSet::new());
        matches!(spot.card, Some(Face::Tile(_))).then(picture).transpose()
    }

    fn events(&self, seat: Seat, from: usize) -> Result<Value, Error> {
        let turns = self.turns.get(from..).unwrap_or_default();
        let seen: Vec<Happening> = turns.iter().map(|turn| turn.event.seen_by(seat)).collect();
        let each = (from..).zip(turns).zip(&seen);
        let mut events = each
            .map(|((number, turn), it)| json!({"number": number, "deal": turn.deal, "seat": it.seat, "move": it.made}))
            .collect();
        caption(&mut events, lines(&self.tell("events", json!({"events": seen}))?));
        Ok(events)
    }

    fn deals(&self, from: usize) -> Result<Value, Error> {
        let rules = lines(&self.tell("lines", Value::Null)?);
        let sheet = |(deal, sheet): (usize, _)| {
            let mut sheet = json!(sheet);
            sheet["deal"] = json!(deal);
            caption(&mut sheet["lines"], rules.iter().cloned());
            sheet
        };
        Ok(self.sheets.iter().enumerate().skip(from).map(sheet).collect())
    }

    /// The legal moves, each with its cards, the key that picks it from a menu, and its words.
    pub(crate) fn menu(&mut self) -> Result<Value, Error> {
        let (deck, legal) = (&self.engine.setup().deck, self.legal());
        let offers = legal.iter().zip(menu_keys(&legal, deck));
        let mut menu: Value = offers
            .map(|(it, key)| json!({"move": it.text(deck), "cards": deck.faces(it.cards()), "key": key}))
            .collect();
        let text = self.tell("menu", json!({"menu": menu}))?;
        for (place, offered) in legal.iter().enumerate() {
            if let Move::Place(card, cell, turned) = *offered {
                menu[place]["at"] = cell_name(cell).into();
                menu[place]["picture"] =
                    json!(self.tile_picture(&Spot { card: Some(deck.face(card)), turned, ..Spot::default() })?);
            }
        }
        caption(&mut menu, lines(&text));
        Ok(menu)
    }

    /// How many moves have been made, and how many deals scored.
    pub(crate) fn progress(&self) -> (usize, usize) {
        (self.turns.len(), self.sheets.len())
    }
}
