//! The fast generators of combinations and melds, against slow and obvious ones that try every subset of a hand.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{game, legal_move, legal_texts};
use crate::cards::{Card, CardSet, Deck};
use crate::game::Game;
use crate::table::{Standing, Streams};

/// Some cards, parted into natural and wild.
struct Subset<'d> {
    deck: &'d Deck,
    naturals: Vec<Card>,
    wild: usize,
}

impl Subset<'_> {
    fn size(&self) -> usize {
        self.naturals.len() + self.wild
    }

    /// How many there are of each rank, most first.
    fn pattern(&self) -> Vec<usize> {
        let of_level = |level| self.naturals.iter().filter(|&&card| self.deck.level(card) == level).count();
        let mut counts: Vec<usize> = (0..14).map(of_level).filter(|&count| count > 0).collect();
        counts.sort_by(|one, other| other.cmp(one));
        counts
    }

    fn suits(&self) -> usize {
        self.naturals.iter().map(|&card| self.deck.face(card).suit()).collect::<BTreeSet<_>>().len()
    }

    fn is_set(&self) -> bool {
        self.pattern().len() == 1 && self.suits() == self.naturals.len()
    }

    /// The place of the top card in each stretch of so many ranks that holds all the natural cards.
    fn stretches(&self, length: usize, either_end: bool) -> Vec<usize> {
        let ranks = self.deck.ranks.len();
        let holds = |top: usize, card: Card| {
            (top + 1 - length..=top).any(|place| place % ranks == usize::from(self.deck.level(card)))
        };
        let tops = length - 1..ranks + usize::from(either_end && length < ranks);
        tops.filter(|&top| self.naturals.iter().all(|&card| holds(top, card))).collect()
    }

    /// What follows the cards in the text of each way of reading them as a run.
    fn runs(&self, play: &Value, any_wild: bool) -> Vec<String> {
        let suited = play["runs"] == "suited";
        let longest = if suited && !any_wild { 13 } else { 5 };
        let fits = (suited || play["runs"] == "mixed")
            && (3..=longest).contains(&self.size())
            && self.pattern().first() == Some(&1)
            && (!suited || self.suits() == 1);
        let reading = |top: usize| {
            if self.wild > 0 { format!(" to {}", self.deck.ranks[top % self.deck.ranks.len()]) } else { String::new() }
        };
        if fits {
            self.stretches(self.size(), play["either-end"] == true).into_iter().map(reading).collect()
        } else {
            Vec::new()
        }
    }
}

fn leads(cards: &Subset<'_>, play: &Value, any_wild: bool) -> Vec<String> {
    let (size, pattern) = (cards.size(), cards.pattern());
    let natural = cards.wild == 0;
    let plain = size == 1
        || cards.is_set() && size as u64 <= play["sets"].as_u64().unwrap_or(1) && (natural || any_wild)
        || play["bombs"] == true && pattern == [4] && natural
        || play["rocket"] == true && cards.wild == 2 && size == 2
        || play["pair-runs"] == true
            && natural
            && [&[2, 2][..], &[2, 2, 2]].contains(&&*pattern)
            && !cards.stretches(size / 2, false).is_empty()
        || (play["full-houses"] == true || play["poker"] == true) && natural && pattern == [3, 2]
        || play["poker"] == true
            && natural
            && size == 5
            && (pattern == [4, 1] || cards.suits() == 1 || pattern[0] == 1 && !cards.stretches(5, false).is_empty());
    let runs = if natural || any_wild { cards.runs(play, any_wild) } else { Vec::new() };
    runs.into_iter().chain(plain.then(String::new)).collect()
}

fn melds(cards: &Subset<'_>, play: &Value, any_wild: bool) -> Vec<String> {
    let pips: u64 = cards.naturals.iter().map(|&card| u64::from(cards.deck.pips(card))).sum();
    let plain = cards.is_set() && (3..=4).contains(&cards.size()) && play["no-sets"] == false
        || cards.size() == 1
            && cards.naturals.iter().any(|&card| json!(cards.deck.face(card).rank()) == play["single"])
        || cards.size() == 3 && play["total"] == pips;
    let most_wild = if play["one-wild"] == true { 1 } else { 2 };
    cards.runs(play, any_wild).into_iter().chain(plain.then(String::new)).filter(|_| cards.wild <= most_wild).collect()
}

/// Compares the moves with a verb, at the first chance to make one, over many hands.
fn compare(game: &Game, verb: &str, readings: fn(&Subset<'_>, &Value, bool) -> Vec<String>) {
    let (engine, play, mut found) = (game.engine(3), game.play.in_full(), 0);
    let deck = &engine.setup().deck;
    for number in 0..150 {
        let mut deal = engine.start(&Standing::at(0), Streams::new(5, number).shuffled(engine.setup()));
        legal_move(deal.as_mut(), "draw").into_iter().for_each(|draw| deal.make(draw));
        let (hand, wilds): (Vec<Card>, CardSet) = (deal.table().hand().into_iter().collect(), deal.table().wilds());
        let mut slow = BTreeSet::new();
        for bits in 1..1_u32 << hand.len() {
            let cards: CardSet =
                (0..hand.len()).filter(|place| bits >> place & 1 == 1).map(|place| hand[place]).collect();
            let subset = Subset {
                deck,
                naturals: (cards - wilds - deck.jokers).into_iter().collect(),
                wild: (cards & (wilds | deck.jokers)).len(),
            };
            let faces = || deck.faces(cards).iter().map(|face| format!(" {face}")).collect::<String>();
            slow.extend(
                readings(&subset, &play, !wilds.is_empty()).iter().map(|reading| format!("{verb}{}{reading}", faces())),
            );
        }
        let mut fast = legal_texts(deal.as_mut());
        fast.retain(|text| text.starts_with(verb));
        found += fast.iter().filter(|text| text.matches(' ').count() > 1).count();
        assert_eq!(fast, Vec::from_iter(slow), "{}", game.to_json());
    }
    assert!(found > 50, "too few to mean anything: {}", game.to_json());
}

#[test]
fn the_leads_in_climbing_are_exactly_those_that_the_rules_describe() {
    let pack = json!({"kind": "piquet", "jokers": 2});
    for changes in [
        json!({"play": {"sets": 4, "runs": "suited"}}),
        json!({"play": {"sets": 3, "runs": "mixed", "pair-runs": true, "full-houses": true, "bombs": true, "rocket": true}}),
        json!({"play": {"sets": 3, "poker": true}}),
        json!({"play": {"sets": 4, "runs": "suited"}, "wild": "jokers"}),
        json!({"play": {"sets": 3, "runs": "mixed", "bombs": true}, "wild": "jokers"}),
    ] {
        let mut changes = changes;
        (changes["pack"], changes["deal"]) = (pack.clone(), json!({"hand": 11}));
        compare(&game("climbing", changes), "play", leads);
    }
}

#[test]
fn the_melds_are_exactly_those_that_the_rules_describe() {
    let (piquet, jokers) = (json!({"kind": "piquet"}), json!({"kind": "piquet", "jokers": 2}));
    for mut changes in [
        json!({"pack": piquet, "play": {"either-end": true}}),
        json!({"pack": piquet, "play": {"runs": "mixed", "no-sets": true, "either-end": true}}),
        json!({"pack": piquet, "play": {"single": "9", "total": 27}}),
        json!({"pack": jokers, "wild": ["jokers", "8"], "play": {"either-end": true}}),
        json!({"pack": jokers, "wild": "jokers", "play": {"runs": "mixed", "one-wild": true}}),
        json!({"pack": {"kind": "piquet", "double": true}, "wild": "turned-rank", "play": {"one-wild": true}}),
    ] {
        changes["deal"] = json!({"hand": 9});
        compare(&game("melding", changes), "meld", melds);
    }
}
