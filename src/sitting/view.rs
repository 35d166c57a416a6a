//! A match as one seat sees it, with words ready for a screen.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::Sitting;
use crate::Error;
use crate::cards::Face;
use crate::render::{Templates, plain_line};
use crate::table::{Ending, Scene, Seat, Spot, Stepwise};
use crate::tell::{Statement, phrase, sentences};

sentences!(say = "play/table");

/// What a seat can see, and a line of plain text for each part of it.
pub(super) struct Sight {
    pub(super) scene: Scene,
    pub(super) seats: Vec<String>,
    pub(super) rows: Vec<String>,
}

/// A move that has been made, as a seat saw it.
#[derive(serde::Serialize)]
pub(super) struct Event {
    number: usize,
    pub(super) deal: usize,
    seat: Seat,
    r#move: String,
    pub(super) text: String,
    /// What it scored for each seat on the spot.
    points: Vec<i32>,
}

/// Gives each item of a list a line of text.
fn caption(items: &mut Value, key: &str, lines: &[String]) {
    items.as_array_mut().into_iter().flatten().zip(lines).for_each(|(item, line)| item[key] = line.as_str().into());
}

impl Sitting<'_> {
    /// A statement as one line of plain text.
    pub(super) fn line(&self, statement: &Statement) -> Result<String, Error> {
        self.wording.prose(statement).map(|markdown| plain_line(&markdown))
    }

    pub(super) fn lines(&self, statements: impl IntoIterator<Item = Statement>) -> Result<Vec<String>, Error> {
        statements.into_iter().map(|statement| self.line(&statement)).collect()
    }

    pub(super) fn winners(&self) -> Vec<Seat> {
        match self.ending {
            Some(Ending::Won(winners)) => winners.iter().collect(),
            _ => Vec::new(),
        }
    }

    pub(super) fn sight(&self, deal: &dyn Stepwise<'_>, seat: Seat) -> Result<Sight, Error> {
        let (mut scene, table) = (deal.scene(seat), deal.table());
        if !scene.rows.iter().any(|row| row.name == "captured") {
            for other in 0..table.seats() {
                scene.row("captured", Some(other), None, table.deck().faces(table.captures_of_note(other)));
            }
        }
        let seats = scene.seats.iter().enumerate().map(|(other, place)| {
            let facts = place.facts.iter().map(|(fact, value)| self.telling.seat_fact(fact, value));
            say::seat(place.cards, if other == seat { &[] } else { &place.shown }, facts.collect())
        });
        let rows = scene.rows.iter().map(|row| self.telling.row(row.name, row.seat, row.number));
        Ok(Sight { seats: self.lines(seats)?, rows: self.lines(rows)?, scene })
    }

    /// What is settled in the deal or, once the match is over, who has won.
    pub(super) fn status(&self, scene: &Scene) -> Result<String, Error> {
        self.line(&match (self.turn(), self.winners()) {
            (Some(_), _) => {
                let facts = scene.facts.iter().map(|(fact, value)| self.telling.table_fact(fact, value));
                say::deal(self.standing.deal + 1, facts.collect::<Statement>())
            }
            (None, winners) if winners.is_empty() => say::abandoned(),
            (None, winners) => say::won(winners.into_iter().map(phrase::player).collect()),
        })
    }

    pub(super) fn events(&self, viewer: Seat, from_move: usize) -> Result<Vec<Event>, Error> {
        let mut events = Vec::new();
        for (number, turn) in self.turns.iter().enumerate().skip(from_move) {
            let (seen, text) = (turn.event.seen_by(viewer), self.line(&self.told_to(viewer, turn))?);
            events.push(Event {
                number,
                deal: turn.deal,
                seat: seen.seat,
                r#move: seen.made,
                text,
                points: seen.points,
            });
        }
        Ok(events)
    }

    /// A sight in JSON, with each part's words beside it.
    pub(super) fn pictured(&self, sight: &Sight) -> Result<Value, Error> {
        let mut view = json!(sight.scene);
        for (place, spot) in sight.scene.board.iter().flat_map(|board| &board.0).enumerate() {
            view["board"][place]["note"] = self.wording.nouns.note_at(spot).into();
            view["board"][place]["picture"] = self.tile_picture(spot)?.into();
        }
        caption(&mut view["seats"], "text", &sight.seats);
        caption(&mut view["rows"], "text", &sight.rows);
        Ok(view)
    }

    /// The score of each deal from one on, with each line's rule and heading.
    pub(super) fn scores(&self, from_deal: usize) -> Result<Value, Error> {
        let labels = self.game.rules.score.iter().enumerate().map(|(place, line)| self.telling.label(line, place));
        let (rules, labels) = (self.lines(self.telling.lines())?, self.lines(labels)?);
        let score = |(deal, score): (usize, _)| {
            let mut score = json!(score);
            score["deal"] = deal.into();
            caption(&mut score["lines"], "text", &rules);
            caption(&mut score["lines"], "label", &labels);
            score
        };
        Ok(self.sheets.iter().enumerate().skip(from_deal).map(score).collect())
    }

    /// All that a seat may know, in JSON, with the events from some move on and the scores from some deal on.
    pub(crate) fn view(&self, seat: Seat, from_move: usize, from_deal: usize) -> Result<Value, Error> {
        let (table, sight) = (self.deal.table(), self.sight(self.deal.as_ref(), seat)?);
        let mut view = self.pictured(&sight)?;
        view["seat"] = seat.into();
        view["deal"] = table.open.deal.into();
        view["turn"] = self.turn().into();
        view["totals"] = self.standing.totals[..table.seats()].into();
        view["winners"] = self.winners().into();
        view["status"] = self.status(&sight.scene)?.into();
        view["events"] = json!(self.events(seat, from_move)?);
        view["deals"] = self.scores(from_deal)?;
        Ok(view)
    }

    /// A tile as it lies, since that is not the picture that the game has for it.
    pub(super) fn tile_picture(&self, spot: &Spot) -> Result<Option<String>, Error> {
        let picture = || Templates::built_in().picture(&self.wording.nouns.caption_at(spot), &mut BTreeSet::new());
        matches!(spot.card, Some(Face::Tile(_))).then(picture).transpose()
    }

    /// How many moves have been made, and how many deals scored.
    pub(crate) fn progress(&self) -> (usize, usize) {
        (self.turns.len(), self.sheets.len())
    }
}
