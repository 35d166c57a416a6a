//! The combinations in a hand, and which beats which.

use super::rules::{BIGGER, BOMBS, Bigger, EQUAL, Equal, FULL_HOUSES, PAIR_RUNS, POKER, RUNS, Runs, SETS, SUPREME};
use super::{Climb, ClimbingRules};
use crate::cards::{Card, CardSet, Deck, Group, Grouper, Shape, Suit, subsets};
use crate::rules::Fired;
use crate::table::{Open, Setup};

/// A game's combinations, with the cards that they treat specially.
pub(super) struct Ladder<'a> {
    pub(super) rules: &'a ClimbingRules,
    pub(super) deck: &'a Deck,
    wilds: CardSet,
    supreme: CardSet,
    inverted: bool,
}

impl<'a> Ladder<'a> {
    #[inline]
    pub(super) fn new(rules: &'a ClimbingRules, climb: &Climb, setup: &'a Setup, open: &Open) -> Self {
        Self { rules, deck: &setup.deck, wilds: setup.wild.fixed, supreme: climb.supreme, inverted: open.inverted }
    }

    #[inline]
    pub(super) fn single(&self, card: Card) -> Group {
        Group { cards: card.into(), shape: Shape::Set, level: self.deck.level(card), has_wild: false }
    }

    /// The single cards of a hand that are sure to go on a play, and those that must be looked at one by one.
    /// No card is sure unless play is `unchecked` by a step or a lock.
    #[inline(always)]
    pub(super) fn singles_over(&self, top: Group, hand: CardSet, unchecked: bool) -> (CardSet, CardSet) {
        if top.cards.len() > 1 || self.supreme.meets(top.cards) {
            return (CardSet::EMPTY, hand & self.supreme);
        }
        let higher = hand & self.deck.above(top.level, self.inverted);
        let may_tie = self.rules.suits_rank || self.rules.equal.is_some();
        let odd =
            self.supreme | self.deck.jokers | if may_tie { self.deck.at_level(top.level) } else { CardSet::EMPTY };
        if unchecked { (higher, hand & odd) } else { (CardSet::EMPTY, higher | (hand & odd)) }
    }

    /// Every combination of two or more cards in a hand whose size is one that `wanted` allows.
    #[inline]
    pub(super) fn groups(&self, hand: CardSet, wanted: impl Fn(usize) -> bool, found: &mut impl FnMut(Group)) {
        let (rules, deck) = (self.rules, self.deck);
        let grouper = Grouper { deck, naturals: hand - deck.jokers, wilds: hand & self.wilds, most_wild: 2 };
        let natural = Grouper { most_wild: 0, ..grouper };
        (2..=usize::from(rules.sets.unwrap_or(1)))
            .filter(|&size| wanted(size))
            .for_each(|size| grouper.sets(size, found));
        if rules.bombs {
            natural.sets(4, found);
        }
        if rules.rocket && (hand & deck.jokers).len() == 2 {
            found(Group { cards: deck.jokers, shape: Shape::Set, level: Deck::JOKER_LEVEL, has_wild: false });
        }
        if let Some(runs) = rules.runs {
            let longest = grouper.longest_run(runs == Runs::Suited, !self.wilds.is_empty());
            let mut lengths = (3..=longest).filter(|&length| wanted(length));
            if let Some(shortest) = lengths.next() {
                grouper.runs(runs == Runs::Suited, [shortest, lengths.next_back().unwrap_or(shortest)], false, found);
            }
        }
        if rules.pair_runs {
            self.pair_runs(natural.naturals, &wanted, found);
        }
        if (rules.full_houses || rules.poker) && wanted(5) {
            natural.sets(3, &mut |three| {
                let rest = Grouper { naturals: natural.naturals - deck.at_level(three.level), ..natural };
                rest.sets(2, &mut |two| {
                    found(Group { cards: three.cards | two.cards, shape: Shape::FullHouse, ..three })
                });
            });
        }
        if rules.poker && wanted(5) {
            self.poker_hands(natural, found);
        }
    }

    /// Two or three pairs in sequence.
    fn pair_runs(&self, hand: CardSet, wanted: impl Fn(usize) -> bool, found: &mut impl FnMut(Group)) {
        let paired = self.deck.levels_with(hand, 2);
        let pairs = |level: u8, cards: CardSet, mut found: &mut dyn FnMut(CardSet)| {
            subsets(hand & self.deck.at_level(level), 2, cards, &mut found);
        };
        for low in (0..self.deck.ranks.len() as u8).filter(|low| paired >> low & 3 == 3) {
            let mut run = |cards, level| found(Group { cards, shape: Shape::PairRun, level, has_wild: false });
            pairs(low, CardSet::EMPTY, &mut |one| {
                pairs(low + 1, one, &mut |two| {
                    if wanted(4) {
                        run(two, low + 1);
                    }
                    if wanted(6) {
                        pairs(low + 2, two, &mut |three| run(three, low + 2));
                    }
                });
            });
        }
    }

    /// Straights, flushes, fours with an odd card, and straight flushes.
    fn poker_hands(&self, hand: Grouper<'_>, found: &mut impl FnMut(Group)) {
        let deck = self.deck;
        let is_flush = |cards: CardSet| cards.first().is_some_and(|card| (cards - deck.suit_of(card)).is_empty());
        hand.runs(false, [5, 5], false, &mut |run| {
            found(Group { shape: if is_flush(run.cards) { Shape::StraightFlush } else { Shape::Run }, ..run });
        });
        for suit in Suit::PLAIN.map(|suit| hand.naturals & deck.suit(suit)).into_iter().filter(|cards| cards.len() >= 5)
        {
            subsets(suit, 5, CardSet::EMPTY, &mut |cards| {
                let levels = deck.levels_with(cards, 1);
                if levels >> levels.trailing_zeros() != 0b11111 {
                    found(Group { cards, shape: Shape::Flush, level: levels.ilog2() as u8, has_wild: false });
                }
            });
        }
        hand.sets(4, &mut |four| {
            for odd in hand.naturals - four.cards {
                found(Group { cards: four.cards | odd, shape: Shape::FourAndOne, ..four });
            }
        });
    }

    /// 3 for the rocket, 2 for a bomb, 1 for a supreme card and 0 for any ordinary play.
    #[inline(always)]
    pub(super) fn class(&self, group: Group) -> u8 {
        match (group.shape, group.cards.len()) {
            (_, 1) => u8::from(self.supreme.meets(group.cards)),
            (Shape::Set, 4) if self.rules.bombs => 2,
            (Shape::Set, 2) if group.level == Deck::JOKER_LEVEL => 3,
            _ => 0,
        }
    }

    /// How many ranks one play is above another, as the ranking now stands.
    #[inline]
    pub(super) fn rise(&self, new: Group, old: Group) -> i32 {
        (i32::from(new.level) - i32::from(old.level)) * if self.inverted { -1 } else { 1 }
    }

    /// The rule by which one play may follow another, leaving aside steps, locks and mirrors.
    #[inline(always)]
    pub(super) fn beats(&self, new: Group, old: Group) -> Option<Fired> {
        let (rules, plainly, rise) = (self.rules, Fired::default(), self.rise(new, old));
        let (size, old_size) = (new.cards.len(), old.cards.len());
        match (self.class(new), self.class(old)) {
            (0, 0) => {}
            (2, 2) => return (rise > 0).then_some(BOMBS),
            (class, old_class) => return (class > old_class).then_some(if class == 1 { SUPREME } else { BOMBS }),
        }
        if size != old_size {
            let outnumbers = size > old_size
                && old.shape == Shape::Set
                && (new.shape == Shape::Set || new.shape == Shape::Run && old_size == 1);
            return (outnumbers && rules.bigger.is_some_and(|bigger| bigger == Bigger::Always || rise > 0))
                .then_some(BIGGER);
        }
        if new.shape != old.shape {
            return (rules.poker && size == 5 && new.shape > old.shape).then_some(plainly);
        }
        if rise != 0 {
            return (rise > 0).then_some(plainly);
        }
        if rules.suits_rank {
            let best_suit = |group: Group| (group.cards & self.deck.at_level(group.level)).into_iter().max();
            return (best_suit(new) > best_suit(old)).then_some(plainly);
        }
        let equals = match rules.equal? {
            Equal::Always => true,
            Equal::Natural => old.has_wild && !new.has_wild,
            Equal::OtherColour => {
                let colour = old.cards.first().map_or(CardSet::EMPTY, |card| self.deck.colour_of(card));
                size == 1 && !colour.is_empty() && !colour.meets(new.cards)
            }
        };
        equals.then_some(EQUAL)
    }

    /// The rule that allows a combination to be played at all.
    #[inline]
    pub(super) fn allowed_by(&self, group: Group) -> Fired {
        match group.shape {
            Shape::Set if self.class(group) > 1 => BOMBS,
            Shape::Set if group.cards.len() == 1 => Fired::default(),
            Shape::Set => SETS,
            Shape::PairRun => PAIR_RUNS,
            _ if self.rules.poker => POKER,
            Shape::FullHouse => FULL_HOUSES,
            _ => RUNS,
        }
    }
}
