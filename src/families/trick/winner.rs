//! Which card takes a trick.

use super::rules::{CANCEL, Jokers, LATER_WINS, PROMOTED, SPOILER, TRUMPS, WINNER, Winner};
use super::{Trick, TrickRules};
use crate::cards::{Card, CardSet, Face};
use crate::table::{Open, Setup, Table};

/// The strength of a card that cannot take the trick.
const POWERLESS: i32 = 0;
const PLAIN: i32 = 100;
const OFF_SUIT: i32 = 200;
const TRUMP: i32 = 400;

/// How high a card stands in its own suit. Promoted cards and jokers stand outside the usual range.
#[inline]
pub(super) fn height(card: Card, rules: &TrickRules, setup: &Setup, open: &Open) -> i32 {
    let level = i32::from(setup.deck.level(card));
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

impl Trick {
    #[inline]
    fn strength(&self, card: Card, trumps: CardSet, rules: &TrickRules, setup: &Setup, open: &Open) -> i32 {
        let class = match rules.winner {
            _ if trumps.has(card) => TRUMP,
            _ if self.led.has(card) => PLAIN,
            _ if setup.deck.jokers.has(card) => return POWERLESS,
            Winner::AnySuit => PLAIN,
            Winner::OffSuit => OFF_SUIT,
            _ => return POWERLESS,
        };
        class + height(card, rules, setup, open)
    }

    fn trumps(&self, rules: &TrickRules, setup: &Setup, open: &Open) -> CardSet {
        let spoilt = |suit| self.plays.iter().any(|played| setup.deck.suit(suit).has(played.counts_as));
        if rules.spoiler && open.named_suit.is_some_and(spoilt) { CardSet::EMPTY } else { open.trumps }
    }

    /// The place in the trick of the card that takes it as it stands: the lead, if none can.
    #[inline]
    pub(super) fn best(&self, rules: &TrickRules, setup: &Setup, open: &Open) -> usize {
        let trumps = self.trumps(rules, setup, open);
        let (mut best, mut second) = ((POWERLESS, 0), (POWERLESS, 0));
        for (place, played) in self.plays.iter().enumerate() {
            let strength = self.strength(played.counts_as, trumps, rules, setup, open);
            if strength == POWERLESS || rules.cancel && self.is_cancelled(played.counts_as, setup) {
                continue;
            }
            let beats = |other: i32| strength + i32::from(rules.later_wins) > other;
            if beats(best.0) {
                (best, second) = ((strength, place), best);
            } else if beats(second.0) {
                second = (strength, place);
            }
        }
        if rules.winner == Winner::Second && second.0 != POWERLESS { second.1 } else { best.1 }
    }

    fn is_cancelled(&self, card: Card, setup: &Setup) -> bool {
        let equals = setup.deck.rank_of(card);
        self.plays.iter().filter(|played| equals.has(played.counts_as)).count() > 1
    }

    /// Those of some cards that would take the trick if it ended with them.
    pub(super) fn heading(&self, cards: CardSet, rules: &TrickRules, setup: &Setup, open: &Open) -> CardSet {
        if rules.winner == Winner::Second || rules.cancel || rules.spoiler {
            return cards.filter(|card| {
                let mut trick = *self;
                trick.plays.push(open.turn, card);
                trick.best(rules, setup, open) == self.plays.len()
            });
        }
        let strength = |card: Card| self.strength(card, open.trumps, rules, setup, open);
        let best = self.plays.iter().map(|played| strength(played.counts_as)).max().unwrap_or(POWERLESS);
        cards.filter(|card| strength(card) + i32::from(rules.later_wins) > best.max(POWERLESS + 1))
    }

    /// Notes each rule without which another card would have taken the trick.
    #[inline]
    pub(super) fn note_what_decided(&self, rules: &TrickRules, table: &mut Table<'_>, best: usize) {
        let card = self.plays[best].counts_as;
        table.fired.note_if(table.open.trumps.has(card) && !self.led.has(card), TRUMPS);
        table.fired.note_if((table.open.always_trumps - table.deck().jokers).has(card), PROMOTED);
        let mut without = |rule, in_force: bool, change: fn(&mut TrickRules)| {
            if in_force && !table.fired.has(rule) {
                let mut plainer = rules.clone();
                change(&mut plainer);
                table.fired.note_if(self.best(&plainer, table.setup, &table.open) != best, rule);
            }
        };
        without(WINNER, rules.winner != Winner::Highest, |rules| rules.winner = Winner::Highest);
        without(CANCEL, rules.cancel, |rules| rules.cancel = false);
        without(LATER_WINS, rules.later_wins, |rules| rules.later_wins = false);
        without(SPOILER, rules.spoiler, |rules| rules.spoiler = false);
    }
}
