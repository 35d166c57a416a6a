//! Moves and what came of them, for an example and for somebody who is playing.

use serde_json::Value;

use super::{NOTHING, Statement, Telling, phrase, sentences, series};
use crate::cards::Face;
use crate::reading::read;
use crate::rules::{Class, Feature, Which};
use crate::table::{Happening, Seat};

sentences!(say = "tell/moves");

/// A move as a log writes it, taken apart, and where it stands among the moves that are being told.
#[derive(Debug)]
pub(crate) struct Deed<'m> {
    pub(crate) verb: &'m str,
    /// The words after the verb.
    pub(crate) rest: Vec<&'m str>,
    pub(crate) cards: Vec<Face>,
    /// Whether it is the first of a trick.
    pub(crate) opens: bool,
    /// The verb of the move before, if this one goes on in the same sentence.
    pub(crate) follows: Option<&'m str>,
    /// Whether it ends its sentence.
    pub(crate) stops: bool,
}

impl<'m> Deed<'m> {
    /// A move that is told by itself.
    pub(crate) fn new(made: &'m str) -> Self {
        let mut words = made.split(' ');
        let (verb, rest) = (words.next().unwrap_or_default(), Vec::from_iter(words));
        let cards = rest.iter().filter_map(|word| word.parse().ok()).collect();
        Self { verb, rest, cards, opens: false, follows: None, stops: true }
    }

    /// The word that comes after some other, as `b2` does after `at`.
    pub(crate) fn after(&self, word: &str) -> Option<&'m str> {
        let words = [self.verb].into_iter().chain(self.rest.iter().copied());
        self.rest.iter().zip(words).find(|&(_, before)| before == word).map(|(after, _)| *after)
    }

    /// The same, if it is a number.
    pub(crate) fn number_after(&self, word: &str) -> Option<usize> {
        self.after(word)?.parse().ok()
    }

    fn class_after(&self, word: &str) -> Option<Class> {
        self.after(word)?.parse().ok()
    }
}

impl Telling<'_> {
    /// A move, as a phrase that follows its player's name.
    pub(crate) fn deed(&self, deed: &Deed<'_>) -> Statement {
        let number = deed.number_after(deed.verb);
        let shared = match (deed.verb, number) {
            ("pass", _) if deed.follows.is_some() => say::does_no_more(),
            ("pass", _) => say::passes(),
            ("draw", Some(cards)) => say::draws(cards),
            ("draw", None) => say::draws_one(),
            ("take", Some(cards)) => say::takes_discards(cards),
            ("take", None) if deed.cards.is_empty() => say::takes_pile(),
            ("bid", Some(bid)) => say::bids(bid),
            ("name", _) => say::names(deed.class_after("name")),
            ("choose", Some(seat)) => say::chooses(seat),
            ("knock", _) => say::knocks(&deed.cards),
            _ => self.deed_with_cards(deed),
        };
        self.family.deed(self, deed).or(shared)
    }

    /// The same for a move that is only a verb and some cards.
    pub(crate) fn deed_with_cards(&self, deed: &Deed<'_>) -> Statement {
        let leads = deed.verb == "play" && deed.opens && self.offers(Feature::Leads);
        let verb = if leads { say::leads() } else { say::verb(deed.verb) };
        series![
            verb.when(deed.follows != Some(deed.verb)),
            phrase::pictured(&deed.cards),
            deed.class_after("to").map(say::as_a_run),
            say::face_down().when(deed.verb == "lay" && deed.stops),
        ]
    }

    /// A move on offer, as a menu lists it.
    pub(crate) fn offer(&self, made: &str) -> Statement {
        let deed = Deed::new(made);
        let spelt = |word: &str| word.parse().map_or_else(|_| phrase::verbatim(word), |face| phrase::pictured(&[face]));
        let shared = match (deed.verb, deed.number_after(deed.verb)) {
            ("choose", Some(seat)) => say::choose(seat),
            ("name", _) => say::name(deed.class_after("name")),
            ("take", Some(cards)) => say::take_discards(cards),
            _ => made.split(' ').map(spelt).collect(),
        };
        self.family.offer(self, &deed).or(shared)
    }

    /// A move and what came of it, as one player saw them.
    pub(crate) fn happening(&self, event: &Happening) -> Statement {
        let deed = Deed::new(&event.made);
        say::happening(event.seat, self.seen_deed(event, &deed)).then(self.outcome(event, &deed, false))
    }

    /// A move, of which perhaps only the verb was seen.
    pub(crate) fn seen_deed(&self, event: &Happening, deed: &Deed<'_>) -> Statement {
        if event.secret && deed.rest.is_empty() { say::secret(deed.verb) } else { self.deed(deed) }
    }

    /// What came of a move.
    pub(crate) fn outcome(&self, event: &Happening, deed: &Deed<'_>, in_example: bool) -> Statement {
        let news = event.news.iter().filter(|news| self.family.is_news(&news.name, in_example));
        let news = news.map(|news| {
            let (who, places) =
                (news.seat.map(phrase::player), news.places.iter().map(|place| phrase::verbatim(place)));
            if news.places.is_empty() {
                say::news(&news.name, who, &news.cards)
            } else {
                say::news_at(&news.name, who, places.collect())
            }
        });
        let is_revealing = !(event.revealed.is_empty() || in_example && self.manner.chooses_unseen);
        let change = |(seat, (&cards, &points)): (usize, (&usize, &i32))| {
            let is_expected =
                self.manner.refills || seat == event.seat && ["draw", "take", "swap"].contains(&deed.verb);
            say::picks_up(seat, cards).when(cards > 0 && !is_expected).then(say::scores(seat, points).when(points != 0))
        };
        series![
            say::reveals(&event.revealed).when(is_revealing),
            event.took_trick.map(say::takes_trick),
            news.collect::<Statement>(),
            event.gained.iter().zip(&event.points).enumerate().map(change).collect::<Statement>(),
            self.upheavals(event, deed),
            say::goes_out(event.seat).when(event.goes_out && deed.verb != "knock"),
        ]
    }

    /// Something that is known of one player, by its name in a scene.
    pub(crate) fn seat_fact(&self, name: &str, value: &Value) -> Statement {
        match (read::<Which>(value), value.as_i64()) {
            (_, Some(points)) if name == "points" => {
                say::seat_fact(name, &(i64::from(self.sign()) * points).to_string())
            }
            (Ok(suits), None) => say::seat_suits(name, &suits),
            _ => say::seat_fact(name, &value.to_string()),
        }
    }

    /// The caption of some cards that lie face up.
    pub(crate) fn row(&self, name: &str, seat: Option<Seat>, number: Option<usize>) -> Statement {
        say::row(name, seat.map(phrase::player), number.map(phrase::number))
    }

    /// Something that is settled in a deal, by its name in a scene.
    pub(crate) fn table_fact(&self, name: &str, value: &Value) -> Statement {
        match value {
            Value::Null | Value::Bool(false) => NOTHING,
            Value::String(text) => phrase::table_fact(name, text, text.parse::<Class>().ok()),
            other => phrase::table_fact(name, &other.to_string(), None::<Class>),
        }
    }
}
