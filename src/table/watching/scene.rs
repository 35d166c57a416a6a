//! What one seat can see, as data for a person's screen.

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::{Value, json};

use crate::cards::{Card, CardSet, Face, Suit, each_bit};
use crate::table::{Attempt, Board, Gameplay, News, Seat, Table};

/// The side of a family that faces people, which simulation never uses.
pub(crate) trait Presentation: Gameplay {
    /// The facts of a scene that an example gives again whenever they change.
    const RUNNING: &'static [&'static str] = &[];

    /// How a person handles the cards.
    fn handling(_rules: &Self::Rules) -> Handling {
        Handling::default()
    }

    /// Adds what everybody can see of the play.
    fn scene(&self, rules: &Self::Rules, table: &Table<'_>, scene: &mut Scene);

    /// The rule that forbids a move which no duty does, by its key in the table `objections` of the templates.
    fn objection(&self, rules: &Self::Rules, table: &Table<'_>, attempt: Attempt<'_>) -> &'static str;

    /// The cards on the table that a move might name.
    fn on_offer(&self) -> CardSet {
        CardSet::EMPTY
    }

    /// The cards of a player's from which the family's own counts come, where those are mere numbers.
    fn behind_counts(&self, _rules: &Self::Rules, _table: &Table<'_>, _seat: Seat) -> CardSet {
        CardSet::EMPTY
    }

    /// The dealer's last card, if it was shown.
    fn last_dealt(&self) -> Option<Card> {
        None
    }

    /// What the last move brought about that only the family knows of.
    fn news(&self, _before: &Self, _table: &Table<'_>) -> Vec<News> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Handling {
    /// Each player's cards lie before them until a trick is settled.
    pub(crate) in_tricks: bool,
    /// Several cards of a hand may make one move.
    pub(crate) in_groups: bool,
    /// A hand is best sorted by rank, and not by suit.
    pub(crate) by_rank: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Scene {
    /// Empty while the cards may not yet be looked at.
    pub(crate) hand: Vec<Face>,
    pub(crate) seats: Vec<Place>,
    /// Whatever is settled in the deal and is not a card: trumps, a stake, the size of the stock.
    pub(crate) facts: IndexMap<&'static str, Value>,
    pub(crate) rows: Vec<Row>,
    pub(crate) board: Option<Board>,
}

/// What is known of one player.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Place {
    pub(crate) cards: usize,
    /// Those of the cards that everybody has seen.
    pub(crate) shown: Vec<Face>,
    captured: Vec<Face>,
    pub(crate) facts: IndexMap<&'static str, Value>,
}

/// Some cards that lie face up.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Row {
    pub(crate) name: &'static str,
    /// Whose they are.
    pub(crate) seat: Option<Seat>,
    /// The number in its caption, such as that by which a move names a meld or a pile.
    pub(crate) number: Option<usize>,
    pub(crate) cards: Vec<Face>,
}

fn note(facts: &mut IndexMap<&'static str, Value>, name: &'static str, value: impl Serialize) {
    let value = json!(value);
    if !value.is_null() && value != false {
        facts.insert(name, value);
    }
}

impl Scene {
    /// Adds a fact, unless it is false or absent.
    pub(crate) fn fact(&mut self, name: &'static str, value: impl Serialize) {
        note(&mut self.facts, name, value);
    }

    pub(crate) fn fact_about(&mut self, seat: Seat, name: &'static str, value: impl Serialize) {
        note(&mut self.seats[seat].facts, name, value);
    }

    /// An imagined deal forgets what the other players know, and so which cards everybody has seen.
    #[cfg(test)]
    pub(crate) fn without_shown(mut self) -> Self {
        self.seats.iter_mut().for_each(|place| place.shown.clear());
        self
    }

    /// Adds a row, unless it is empty.
    pub(crate) fn row(&mut self, name: &'static str, seat: Option<Seat>, number: Option<usize>, cards: Vec<Face>) {
        self.rows.extend((!cards.is_empty()).then_some(Row { name, seat, number, cards }));
    }
}

impl Table<'_> {
    pub(crate) fn faces(&self, cards: impl IntoIterator<Item = Card>) -> Vec<Face> {
        cards.into_iter().map(|card| self.deck().face(card)).collect()
    }

    /// The cards that a player may look at and choose from.
    pub(crate) fn hand_in_view(&self, seat: Seat) -> CardSet {
        let (hand, marked) = (self.hidden.hands[seat], self.hidden.marked[seat]);
        match self.step() {
            Some(step) if step.is_blind() => CardSet::EMPTY,
            Some(step) if step.shows_widow() && self.open.contract.soloist == Some(seat) => {
                (hand | self.hidden.widow) - marked
            }
            _ => hand,
        }
    }

    /// The part of a scene that all families share.
    pub(in crate::table) fn scene(&self, viewer: Seat) -> Scene {
        let (open, deck) = (&self.open, self.deck());
        let place = |seat: Seat| Place {
            cards: self.hidden.hands[seat].len(),
            shown: deck.faces(self.hidden.hands[seat] & self.known_to_all()),
            captured: deck.faces(open.captured[seat] & open.played),
            facts: IndexMap::new(),
        };
        let seats = (0..self.seats()).map(place).collect();
        let mut scene = Scene { hand: deck.faces(self.hand_in_view(viewer)), seats, ..Scene::default() };
        for seat in 0..self.seats() {
            let forecast = if seat == viewer { self.hidden.forecasts[seat] } else { open.forecasts[seat] };
            scene.fact_about(seat, "dealer", seat == open.dealer);
            let is_maker = open.contract.soloist == Some(seat);
            scene.fact_about(seat, "stake", Some(open.contract.stake).filter(|&stake| is_maker && stake > 0));
            scene.fact_about(seat, "maker", is_maker && open.contract.stake == 0);
            scene.fact_about(seat, "alone", is_maker && open.contract.absent.is_some());
            scene.fact_about(seat, "carried", Some(open.carried[self.setup.side(seat)]).filter(|&carried| carried > 0));
            scene.fact_about(seat, "forecast", forecast);
            scene.fact_about(seat, "tricks", Some(open.tricks[seat]).filter(|&tricks| tricks > 0));
            scene.fact_about(seat, "points", Some(open.points[seat]).filter(|&points| points != 0));
            scene.fact_about(seat, "reserve", Some(self.reserve_left(seat)).filter(|&cards| cards > 0));
            scene.fact_about(seat, "out", !self.is_in(seat));
            scene.fact_about(seat, "own_suit", open.own_suits[seat]);
            let forsworn = Vec::from_iter(each_bit(open.forsworn[seat].into()).map(|suit| Suit::PLAIN[suit]));
            scene.fact_about(seat, "forsworn", Some(forsworn).filter(|suits| !suits.is_empty()));
            scene.row("reserve", Some(seat), None, deck.faces(open.reserves[seat]));
            let captured = (open.captured[seat] & open.played)
                .only_if(self.setup.rules.shows_captures() || open.captures_piecemeal);
            scene.row("captured", Some(seat), None, deck.faces(captured));
        }
        scene.fact(
            "trumps",
            open.trump_suit.filter(|_| open.contract.soloist.is_some() || !self.setup.rules.orders_up()),
        );
        scene.fact("named_suit", open.named_suit);
        scene.fact("called", open.contract.called.map(|card| deck.face(card)));
        scene.fact("low_deal", open.low_deal);
        scene.fact("inverted", open.inverted);
        scene.fact("reversed", open.reversed);
        scene.fact("stock", open.restocks.map(|_| self.hidden.stock.len()));
        scene.row("turned", None, None, self.faces(open.turned));
        scene.row("table", None, None, deck.faces(open.face_up));
        scene.row("buried", Some(viewer), None, deck.faces(self.hidden.buried[viewer]));
        scene.row("chosen", Some(viewer), None, deck.faces(self.hidden.chosen[viewer]));
        scene
    }
}
