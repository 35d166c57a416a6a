//! A moment of play: how things stood at the last pause, the moves since, and the choice that somebody now has.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::School;
use super::cause::Cause;
use crate::cards::{CardSet, Face};
use crate::playtest::run::seed_for;
use crate::rules::Fired;
use crate::table::{Board, Bot, Engine, Happening, Move, Seat, Standing, Stepwise, Streams};

/// A choice is not shown if more moves than this have been made since the last pause.
const LONGEST_LEAD_IN: usize = 6;
/// What a scene says of a seat that a reader has no use for.
const UNSAID: [&str; 3] = ["dealer", "last_catch", "counters"];

pub(super) type Watched<'e> = Box<dyn Stepwise<'e> + 'e>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Moment {
    /// It is in the second deal of this match, after these moves.
    pub(crate) match_number: u64,
    pub(crate) history: Vec<String>,
    pub(crate) position: Position,
    pub(crate) lead_in: Vec<Told>,
    pub(crate) seat: Seat,
    pub(crate) hand: Vec<Face>,
    /// Those of the hand that may be played, if that is all that there is to choose and some may not be.
    pub(crate) allowed: Vec<Face>,
}

/// What one seat can see, apart from its hand.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Position {
    pub(crate) facts: Map<String, Value>,
    pub(crate) places: Vec<Place>,
    pub(crate) rows: Vec<Row>,
    pub(crate) board: Option<Board>,
    /// The cards that have been seen and are nowhere else in it.
    pub(crate) gone: Vec<Face>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Place {
    pub(crate) facts: Map<String, Value>,
    /// How many cards the player holds, and those of them that everybody has seen.
    pub(crate) cards: Option<usize>,
    pub(crate) shown: Vec<Face>,
    pub(crate) captured: Vec<Face>,
    /// Whether they have captured others too, which do not bear on the moment.
    pub(crate) has_more: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Row {
    pub(crate) name: String,
    pub(crate) seat: Option<Seat>,
    pub(crate) number: Option<usize>,
    pub(crate) cards: Vec<Face>,
}

/// One move, and what came of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Told {
    pub(crate) event: Happening,
    /// The facts that it changed, of those that a reader must follow, such as a running total.
    pub(crate) facts: Map<String, Value>,
    /// Whether the twist first tells at this move.
    pub(crate) twisted: bool,
    /// After the last move of a way in an example, why a score has changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) cause: Option<Cause>,
}

/// A choice in a deal among experts.
pub(super) struct Turn<'e> {
    pub(super) deal: Watched<'e>,
    pub(super) legal: Vec<Move>,
    /// What the expert does, and what the stranger would.
    pub(super) chosen: Move,
    pub(super) strangers: Move,
    match_number: u64,
    history: Vec<Move>,
    /// How many of those moves came before the last pause.
    rest: usize,
}

/// The second deal of a match, so that whatever depends on the deal before is in force. Novices play the first.
fn second_deal(engine: &dyn Engine, seed: u64, number: u64) -> (Watched<'_>, Streams) {
    let (mut standing, mut streams) =
        (Standing::default(), Streams::new(seed_for(seed, "example", engine.setup().seats), number));
    if engine.setup().deal_limit() != Some(1) {
        standing.record(engine.setup(), &engine.play_deal(&standing, &Bot::NOVICE.everywhere(), &mut streams));
    }
    (engine.start(&standing, streams.shuffled(engine.setup())), streams)
}

/// The deal at a moment, from what is kept of it.
#[cfg(test)]
pub(crate) fn replay<'e>(engine: &'e dyn Engine, seed: u64, moment: &Moment) -> Watched<'e> {
    let (mut deal, deck) = (second_deal(engine, seed, moment.match_number).0, &engine.setup().deck);
    for text in &moment.history {
        let made = deal.legal().into_iter().find(|offered| offered.text(deck) == *text).unwrap();
        deal.make(made);
    }
    deal
}

impl<'e> School<'e> {
    /// Every choice in the play of one deal that could be shown.
    pub(super) fn turns(self, match_number: u64) -> Vec<Turn<'e>> {
        let ((mut deal, mut streams), mut asides) =
            (second_deal(self.engine, self.seed, match_number), Streams::new(self.seed, 0));
        let (mut turns, mut history, mut rest) = (Vec::new(), Vec::new(), None);
        while let legal @ [_, ..] = &deal.legal()[..] {
            rest = deal.is_at_rest().then_some(history.len()).or(rest);
            let chosen = deal.suggest(self.native, &mut streams);
            if let Some(rest) = rest.filter(|rest| legal.len() > 1 && history.len() - rest <= LONGEST_LEAD_IN) {
                let (strangers, history) = (deal.suggest(self.stranger, &mut asides), history.clone());
                turns.push(Turn {
                    deal: deal.fork(),
                    legal: legal.to_vec(),
                    chosen,
                    strangers,
                    match_number,
                    history,
                    rest,
                });
            }
            deal.make(chosen);
            history.push(chosen);
        }
        self.engine.setup().allowance.spend(deal.outcome().work());
        turns
    }

    pub(super) fn twist(self) -> Option<Fired> {
        self.game.twists.play.as_ref().and_then(|twist| self.game.bit(twist))
    }

    /// Makes some moves, and says what one seat saw of each.
    pub(super) fn tell(self, deal: &mut dyn Stepwise<'_>, moves: &[Move], seat: Seat) -> Vec<Told> {
        deal.forget();
        let tell = |&made: &Move| {
            let has_told = |deal: &dyn Stepwise<'_>| self.twist().is_some_and(|twist| deal.table().fired.has(twist));
            let (before, had_told) = (deal.scene(seat).facts, has_told(deal));
            let event = deal.make_and_tell(made).seen_by(seat);
            let facts = deal
                .scene(seat)
                .facts
                .into_iter()
                .filter(|(name, value)| deal.running_facts().contains(name) && before.get(name) != Some(value));
            Told {
                event,
                facts: facts.map(|(name, value)| (name.into(), value)).collect(),
                twisted: has_told(deal) && !had_told,
                cause: None,
            }
        };
        moves.iter().map(tell).collect()
    }

    /// `shown` are the captured cards to be shown, if not all.
    pub(super) fn moment(self, turn: &Turn<'_>, shown: Option<CardSet>) -> Moment {
        let (mut deal, deck) = (second_deal(self.engine, self.seed, turn.match_number).0, &self.engine.setup().deck);
        turn.history[..turn.rest].iter().for_each(|&made| deal.make(made));
        let (seat, hand) = (turn.seat(), turn.deal.table().hand());
        let usable: CardSet = turn.legal.iter().map(|offered| offered.cards()).collect();
        let is_plain = turn.legal.iter().all(|offered| offered.word() == "play" && offered.cards().len() == 1);
        Moment {
            match_number: turn.match_number,
            history: turn.history.iter().map(|made| made.text(deck)).collect(),
            position: Position::of(deal.as_ref(), seat, shown),
            lead_in: self.tell(deal.as_mut(), &turn.history[turn.rest..], seat),
            seat,
            hand: deck.faces(hand),
            allowed: deck.faces(usable.only_if(is_plain && deck.with_twins(usable) & hand != hand)),
        }
    }
}

impl Turn<'_> {
    pub(super) fn seat(&self) -> Seat {
        self.deal.table().open.turn
    }

    pub(super) fn lead_in(&self) -> usize {
        self.history.len() - self.rest
    }
}

impl Position {
    fn of(deal: &dyn Stepwise<'_>, seat: Seat, shown: Option<CardSet>) -> Self {
        let (table, mut scene, is_whole) = (deal.table(), deal.scene(seat), shown.is_none());
        let (deck, rules) = (table.deck(), &table.setup.rules);
        let is_said = |name: &str| match name {
            "tricks" => rules.counts_tricks(),
            "stock" | "points" => is_whole,
            _ => !UNSAID.contains(&name),
        };
        let facts = |facts: &indexmap::IndexMap<&'static str, Value>| {
            facts.iter().filter(|(name, _)| is_said(name)).map(|(&name, value)| (name.into(), value.clone())).collect()
        };
        let is_even = scene.seats.iter().all(|place| place.cards == scene.seats[0].cards);
        let place = |(other, place): (Seat, &crate::table::Place)| {
            let captured = (table.open.captured[other] & table.open.played).only_if(rules.counts_captured_cards());
            Place {
                facts: facts(&place.facts),
                cards: (is_whole && !is_even && other != seat).then_some(place.cards),
                shown: if is_whole && other != seat { place.shown.clone() } else { Vec::new() },
                captured: deck.faces(captured & shown.unwrap_or(captured)),
                has_more: shown.is_some_and(|shown| !(captured - shown).is_empty()),
            }
        };
        let places = Vec::from_iter(scene.seats.iter().enumerate().map(place));
        scene
            .rows
            .retain(|row| row.name != "captured" && (row.name != "turned" || is_whole || rules.needs_turned_rank()));
        let rows = scene.rows.iter().map(|row| Row {
            name: row.name.into(),
            seat: row.seat,
            number: row.number,
            cards: row.cards.clone(),
        });
        let mut position =
            Self { facts: facts(&scene.facts), places, rows: rows.collect(), board: scene.board, gone: Vec::new() };
        let held: CardSet = table.hidden.hands.into_iter().collect();
        let mut gone = deck.faces((table.open.played - held).only_if(is_whole));
        gone.retain(|face| position.faces().all(|other| other != *face));
        position.gone = gone;
        position
    }

    /// Every card that is pictured in it.
    pub(super) fn faces(&self) -> impl Iterator<Item = Face> + '_ {
        let of_places = self.places.iter().flat_map(|place| place.captured.iter().chain(&place.shown));
        let on_board = self.board.iter().flat_map(|board| &board.0).filter_map(|spot| spot.card);
        of_places.chain(self.rows.iter().flat_map(|row| &row.cards)).chain(&self.gone).copied().chain(on_board)
    }
}
