//! One move, and what everybody saw come of it.

use serde::{Deserialize, Serialize};

use crate::cards::{CardSet, Face, Suit, each_bit};
use crate::rules::Step;
use crate::table::{Move, Seat, Table, Verb};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Happening {
    pub(crate) seat: Seat,
    /// The move as a log writes it.
    pub(crate) made: String,
    /// Whether the others saw only its verb.
    pub(crate) secret: bool,
    /// Other cards that came to light.
    pub(crate) revealed: Vec<Face>,
    pub(crate) took_trick: Option<Seat>,
    /// Cards that came into each hand, and points scored on the spot.
    pub(crate) gained: Vec<usize>,
    pub(crate) points: Vec<i32>,
    pub(crate) new_trumps: Option<Suit>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) suits: Vec<SuitNews>,
    pub(crate) inverts: bool,
    pub(crate) reverses: bool,
    pub(crate) moves_hands: bool,
    pub(crate) goes_out: bool,
    pub(crate) news: Vec<News>,
    /// Whether any of those things happened, beyond the player's own draw.
    pub(crate) eventful: bool,
}

/// A suit that has become a player's own, or that they have forsworn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SuitNews {
    pub(crate) seat: Seat,
    pub(crate) suit: Suit,
    pub(crate) forsworn: bool,
}

/// Something that happened to some cards, by its key in the table `news` of the templates.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct News {
    pub(crate) name: String,
    pub(crate) seat: Option<Seat>,
    pub(crate) cards: Vec<Face>,
    /// Where they lie, if they are tiles, which are known by nothing else once they are turned and laid.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) places: Vec<String>,
}

impl News {
    /// Something that a player has done, to no cards in particular.
    pub(crate) fn of(name: &str, seat: Seat) -> Self {
        Self { name: name.into(), seat: Some(seat), cards: Vec::new(), places: Vec::new() }
    }

    /// None, if there are no cards.
    pub(crate) fn about(name: &str, seat: Option<Seat>, cards: Vec<Face>) -> Option<Self> {
        (!cards.is_empty()).then(|| Self { name: name.into(), seat, cards, places: Vec::new() })
    }
}

impl Table<'_> {
    /// The cards in hands whose place every player knows.
    pub(crate) fn known_to_all(&self) -> CardSet {
        let held: CardSet = self.hidden.hands.into_iter().collect();
        self.hidden.known[..self.seats()].iter().fold(held, |cards, &known| cards & known)
    }

    pub(in crate::table) fn conceals(&self, made: Move) -> bool {
        match made {
            Move::Card(Verb::Give | Verb::Keep | Verb::Bury | Verb::Lay | Verb::Vote, _) => true,
            Move::Card(Verb::Discard, _) => self.step().is_some(),
            Move::Bid(_) => self.step().is_some_and(Step::is_secret),
            _ => false,
        }
    }
}

impl Happening {
    pub(in crate::table) fn between(before: &Table<'_>, made: Move, after: &Table<'_>, news: Vec<News>) -> Self {
        let (seat, seats, playing) = (before.open.turn, 0..before.seats(), before.step().is_none());
        let (old, new, secret) = (&before.hidden.hands, &after.hidden.hands, before.conceals(made));
        let moves_hands = playing && before.open.hand_moves != after.open.hand_moves;
        // A card that is played and comes straight back has been picked up; one that is only named has not.
        let kept = |seat: Seat| if made.verb() == Some(Verb::Play) { old[seat] - made.cards() } else { old[seat] };
        let gained = |seat: Seat| if playing && !moves_hands { (new[seat] - kept(seat)).len() } else { 0 };
        let seen = |table: &Table<'_>| table.known_to_all() | table.open.played | table.open.turned;
        // With two players, a card that one hands the other is known to all without having been shown.
        let handed = moves_hands || matches!(made.verb(), Some(Verb::Give | Verb::Keep));
        let named = if secret { CardSet::EMPTY } else { made.cards() };
        let captured = after.open.captured.into_iter().collect::<CardSet>().only_if(after.open.captures_piecemeal);
        let shown = if handed { CardSet::EMPTY } else { seen(after) - seen(before) - named - captured };
        let own_draw =
            matches!(made, Move::Draw(_) | Move::Take(_)) || matches!(made.verb(), Some(Verb::Take | Verb::Swap));
        let (deck, mut news) = (before.deck(), news);
        for other in seats.clone() {
            let taken = named.only_if(other == seat && matches!(made, Move::Card(Verb::Take | Verb::Bank, _)));
            let cards = (after.open.captured[other] - before.open.captured[other] - taken)
                .only_if(after.open.captures_piecemeal);
            news.extend(News::about("captures", Some(other), deck.faces(cards)));
        }
        let suit_of = |seat: Seat| {
            let (old, new) = (&before.open, &after.open);
            let forsworn = each_bit((new.forsworn[seat] & !old.forsworn[seat]).into()).next();
            let own =
                new.own_suits[seat].filter(|_| new.own_suits[seat] != old.own_suits[seat] && made.verb().is_some());
            own.map(|suit| SuitNews { seat, suit, forsworn: false }).or(forsworn.map(|suit| SuitNews {
                seat,
                suit: Suit::PLAIN[suit],
                forsworn: true,
            }))
        };
        let mut event = Self {
            seat,
            made: made.text(before.deck()),
            secret,
            revealed: before.deck().faces(if own_draw { CardSet::EMPTY } else { shown }),
            took_trick: after.open.last_trick.filter(|_| before.open.tricks_taken != after.open.tricks_taken),
            gained: seats.clone().map(gained).collect(),
            suits: seats.clone().filter_map(suit_of).collect(),
            points: seats.map(|seat| after.open.points[seat] - before.open.points[seat]).collect(),
            new_trumps: after.open.trump_suit.filter(|_| after.open.trump_suit != before.open.trump_suit),
            inverts: after.open.inverted != before.open.inverted,
            reverses: after.open.reversed != before.open.reversed,
            moves_hands,
            goes_out: before.is_in(seat) && !after.is_in(seat),
            news,
            eventful: false,
        };
        event.eventful = event.gained.iter().any(|&cards| cards > 0) && !own_draw
            || event.points.iter().any(|&points| points != 0)
            || event.took_trick.is_some()
            || !event.news.is_empty()
            || event.new_trumps.is_some()
            || !event.suits.is_empty()
            || [event.inverts, event.reverses, event.moves_hands, event.goes_out].contains(&true);
        event
    }

    /// The event as one seat saw it.
    pub(crate) fn seen_by(&self, seat: Seat) -> Self {
        let verb = self.made.split(' ').next().filter(|_| self.secret && seat != self.seat);
        Self { made: verb.unwrap_or(&self.made).to_owned(), ..self.clone() }
    }
}
