//! Which card takes a trick.

use std::hint::select_unpredictable;

use super::rules::{CANCEL, Jokers, LATER_WINS, PROMOTED, SPOILER, TRUMPS, Trumps, WINNER, Winner};
use super::{Trick, TrickRules};
use crate::cards::{Card, CardSet, Face};
use crate::plain::sort_few;
use crate::table::{BySeat, Open, Seat, Setup, Table};

/// The strength of a card that cannot take the trick.
const POWERLESS: i32 = 0;
const PLAIN: i32 = 100;
const OFF_SUIT: i32 = 200;
const TRUMP: i32 = 400;
/// A power of two that is more than the cards in any trick.
const PLACES: i32 = 16;

/// How high a card stands in its own suit. Top trumps, promoted cards and jokers stand outside the usual range.
#[inline]
pub(super) fn height(card: Card, rules: &TrickRules, setup: &Setup, open: &Open) -> i32 {
    let level = i32::from(setup.deck.level(card));
    if let Some(above) = setup.trumps.above(card, open.trump_suit) {
        return 29 - above as i32;
    }
    if !open.always_trumps.has(card) {
        return if open.inverted || rules.winner == Winner::Lowest { -level } else { level };
    }
    match (setup.deck.face(card), rules.jokers) {
        (Face::RedJoker, Jokers::Bottom) => -30,
        (Face::BlackJoker, Jokers::Bottom | Jokers::Split) => -31,
        (Face::RedJoker, _) => 32,
        (Face::BlackJoker, _) => 31,
        _ => 30,
    }
}

/// The cards that are trumps when one seat plays them.
#[inline]
pub(super) fn trumps_of(seat: Seat, rules: &TrickRules, setup: &Setup, open: &Open) -> CardSet {
    match (rules.trumps, open.own_suits[seat]) {
        (Some(Trumps::Own), Some(suit)) => setup.deck.suit(suit),
        _ => open.trumps,
    }
}

impl Trick {
    #[inline]
    fn strength(&self, card: Card, trumps: CardSet, rules: &TrickRules, setup: &Setup, open: &Open) -> i32 {
        let off_suit = match rules.winner {
            Winner::AnySuit if !setup.deck.jokers.has(card) => PLAIN,
            Winner::OffSuit if !setup.deck.jokers.has(card) => OFF_SUIT,
            _ => POWERLESS,
        };
        let class =
            select_unpredictable(trumps.has(card), TRUMP, select_unpredictable(self.led.has(card), PLAIN, off_suit));
        select_unpredictable(class == POWERLESS, POWERLESS, class + height(card, rules, setup, open))
    }

    #[inline]
    fn is_spoilt(&self, rules: &TrickRules, setup: &Setup, open: &Open) -> bool {
        let spoils = |suit| self.plays.iter().any(|played| setup.deck.suit(suit).has(played.counts_as));
        rules.spoiler && open.named_suit.is_some_and(spoils)
    }

    /// How a card stands when even those that could not win are ranked.
    pub(super) fn standing(&self, seat: Seat, card: Card, rules: &TrickRules, setup: &Setup, open: &Open) -> i32 {
        self.strength(card, trumps_of(seat, rules, setup, open), rules, setup, open).max(setup.deck.level(card).into())
    }

    /// The players of a trick that goes round once, from the winner to the weakest. Of equals the earlier is first.
    pub(super) fn order(&self, rules: &TrickRules, setup: &Setup, open: &Open) -> BySeat<u8> {
        let mut ranks = BySeat::<(i32, usize, u8)>::default();
        for (place, played) in self.plays.iter().enumerate() {
            ranks[place] = (-self.standing(played.seat.into(), played.card, rules, setup, open), place, played.seat);
        }
        sort_few(&mut ranks[..self.plays.len()], |&rank| rank);
        ranks.map(|(.., seat)| seat)
    }

    /// The card that takes the trick as it stands, where the order of the cards' bits is enough to say.
    #[inline]
    fn plain_best(&self, open: &Open) -> Option<Card> {
        let cards = self.cards.of_small_pack();
        let trumps = cards & open.trumps;
        (trumps | (cards & self.led).only_if(trumps.is_empty())).last().filter(|_| self.is_plain && !open.inverted)
    }

    /// The place in the trick of the card that takes it as it stands: the lead, if none can.
    #[inline(always)]
    pub(super) fn best(&self, rules: &TrickRules, setup: &Setup, open: &Open) -> usize {
        if let Some(place) = self.plain_best(open).and_then(|card| self.plays.place_of(card)) {
            return place;
        }
        // A card's strength and then its place, turned about if the earlier of equals wins, make one number to compare.
        let (is_spoilt, turn_about) =
            (self.is_spoilt(rules, setup, open), if rules.later_wins { 0 } else { PLACES - 1 });
        let (mut best, mut second) = (0, 0);
        for (place, played) in (0..).zip(self.plays.iter()) {
            if !(rules.cancel && self.is_cancelled(played.counts_as, setup)) {
                let trumps = trumps_of(played.seat.into(), rules, setup, open).only_if(!is_spoilt);
                let rank = self.strength(played.counts_as, trumps, rules, setup, open) * PLACES + (place ^ turn_about);
                (best, second) = (best.max(rank), second.max(best.min(rank)));
            }
        }
        let winner = if rules.winner == Winner::Second && second >= PLACES { second } else { best };
        if winner < PLACES { 0 } else { ((winner % PLACES) ^ turn_about) as usize }
    }

    fn is_cancelled(&self, card: Card, setup: &Setup) -> bool {
        let equals = setup.deck.rank_of(card);
        self.plays.iter().filter(|played| equals.has(played.counts_as)).count() > 1
    }

    /// Those of some cards that would take the trick if it ended with them.
    pub(super) fn heading(&self, cards: CardSet, rules: &TrickRules, setup: &Setup, open: &Open) -> CardSet {
        if let Some(best) = self.plain_best(open) {
            return cards
                & if open.trumps.has(best) { open.trumps.after(best) } else { self.led.after(best) | open.trumps };
        }
        if rules.winner == Winner::Second || rules.cancel || rules.spoiler {
            return cards.filter(|card| {
                let mut trick = *self;
                trick.plays.push(open.turn, card);
                trick.best(rules, setup, open) == self.plays.len()
            });
        }
        let strength =
            |seat: Seat, card: Card| self.strength(card, trumps_of(seat, rules, setup, open), rules, setup, open);
        let best =
            self.plays.iter().map(|played| strength(played.seat.into(), played.counts_as)).max().unwrap_or(POWERLESS);
        cards.filter(|card| strength(open.turn, card) + i32::from(rules.later_wins) > best.max(POWERLESS + 1))
    }

    /// Notes each rule without which another card would have taken the trick.
    #[inline]
    pub(super) fn note_what_decided(&self, rules: &TrickRules, table: &mut Table<'_>, best: usize) {
        if !table.open.trumps.is_empty() {
            let card = self.plays[best].counts_as;
            table.fired.note_if((table.open.trumps - self.led).has(card), TRUMPS);
            table.fired.note_if((table.open.always_trumps - table.deck().jokers).has(card), PROMOTED);
        }
        if !self.is_plain {
            self.note_odd_rules(rules, table, best);
        }
    }

    fn note_odd_rules(&self, rules: &TrickRules, table: &mut Table<'_>, best: usize) {
        let mut without = |rule, in_force: bool, change: fn(&mut TrickRules)| {
            if in_force && !table.fired.has(rule) {
                let mut plainer = rules.clone();
                change(&mut plainer);
                table.fired.note_if(self.best(&plainer, table.setup, &table.open) != best, rule);
            }
        };
        without(WINNER, rules.winner != Winner::Highest, |rules| rules.winner = Winner::Highest);
        without(TRUMPS, rules.trumps == Some(Trumps::Own), |rules| rules.trumps = None);
        without(CANCEL, rules.cancel, |rules| rules.cancel = false);
        without(LATER_WINS, rules.later_wins, |rules| rules.later_wins = false);
        without(SPOILER, rules.spoiler, |rules| rules.spoiler = false);
    }
}
