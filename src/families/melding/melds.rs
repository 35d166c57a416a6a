//! What makes a meld, and what may be added to one.

use super::MeldingRules;
use super::rules::Runs;
use crate::cards::{Card, CardSet, Deck, Group, Grouper, Shape, Suit, subsets};
use crate::table::Seat;

/// A meld on the table.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Meld {
    pub(super) group: Group,
    pub(super) owner: Seat,
    /// The cards that may be added to it, as [`Melder::fits`] gives them.
    pub(super) fits: [CardSet; 2],
}

impl Meld {
    #[inline]
    pub(super) fn takes(&self, cards: CardSet) -> bool {
        cards.meets(self.fits[0] | self.fits[1])
    }
}

/// A game's melds, in one deal.
#[derive(Clone, Copy)]
pub(super) struct Melder<'a> {
    pub(super) rules: &'a MeldingRules,
    pub(super) deck: &'a Deck,
    pub(super) wilds: CardSet,
}

impl Melder<'_> {
    fn most_wild(&self) -> usize {
        if self.rules.one_wild { 1 } else { 2 }
    }

    /// Every new meld that could be made from a hand.
    #[inline]
    pub(super) fn melds(&self, hand: CardSet, found: &mut impl FnMut(Group)) {
        let hand = self.deck.distinct(hand);
        self.sets_and_runs(hand, found);
        if self.rules.single.is_some() || self.rules.total.is_some() {
            self.odd_melds(hand, found);
        }
    }

    #[inline]
    fn sets_and_runs(&self, hand: CardSet, found: &mut impl FnMut(Group)) {
        let (rules, deck) = (self.rules, self.deck);
        let grouper =
            Grouper { deck, naturals: hand - self.wilds, wilds: hand & self.wilds, most_wild: self.most_wild() };
        if !rules.no_sets {
            grouper.sets(3, found);
            grouper.sets(4, found);
        }
        if rules.runs != Runs::None {
            let suited = rules.runs == Runs::Suited;
            let longest = grouper.longest_run(suited, !self.wilds.is_empty());
            grouper.runs(suited, [3, longest], rules.either_end, found);
        }
    }

    /// Whether some new meld from a hand would have one particular card in it.
    pub(super) fn would_meld(&self, card: Card, hand: CardSet) -> bool {
        let (rules, deck) = (self.rules, self.deck);
        let reach = if rules.runs == Runs::Suited { deck.suit_of(card) } else { deck.all };
        let is_choosy = !self.wilds.has(card) && rules.total.is_none();
        let (fellows, mut melds) =
            (if is_choosy { hand & (reach | deck.rank_of(card) | self.wilds) } else { hand }, false);
        self.melds(fellows, &mut |meld| melds |= meld.cards.has(card));
        melds
    }

    /// Single cards, and threes that make a total.
    fn odd_melds(&self, hand: CardSet, found: &mut impl FnMut(Group)) {
        let (rules, deck) = (self.rules, self.deck);
        for card in hand & deck.of_rank(rules.single) {
            found(Group { cards: card.into(), shape: Shape::Set, level: deck.level(card), has_wild: false });
        }
        if let Some(total) = rules.total {
            subsets(hand, 3, CardSet::EMPTY, &mut |cards| {
                if cards.into_iter().map(|card| deck.pips(card)).sum::<u8>() == total && !self.is_set_or_run(cards) {
                    found(Group { cards, shape: Shape::Sum, level: 0, has_wild: false });
                }
            });
        }
    }

    fn is_set_or_run(&self, cards: CardSet) -> bool {
        let mut found = false;
        self.sets_and_runs(cards, &mut |_| found = true);
        found
    }

    /// The natural cards that belong at a place in a run.
    fn at_place(&self, run: Group, place: usize) -> CardSet {
        let cards = self.deck.at_place(place) - self.wilds;
        match (run.cards - self.wilds).first() {
            Some(card) if self.rules.runs == Runs::Suited => cards & self.deck.suit_of(card),
            _ => cards,
        }
    }

    /// The natural cards of a set's rank, in the suits that it lacks.
    fn missing_from(&self, set: Group) -> CardSet {
        let suits: CardSet = (set.cards - self.wilds).into_iter().map(|card| self.deck.suit_of(card)).collect();
        self.deck.at_level(set.level) - suits - self.wilds
    }

    /// The cards that may be added to a meld: to a set or the top of a run, and to the bottom of a run.
    #[inline]
    pub(super) fn fits(&self, meld: Group) -> [CardSet; 2] {
        let (size, ranks, top) = (meld.cards.len(), self.deck.ranks.len(), usize::from(meld.level));
        let wilds = if (meld.cards & self.wilds).len() < self.most_wild() { self.wilds } else { CardSet::EMPTY };
        let end = |room: bool, place: usize| if room { self.at_place(meld, place) | wilds } else { CardSet::EMPTY };
        match meld.shape {
            Shape::Set if size == 3 => [self.missing_from(meld) | wilds, CardSet::EMPTY],
            Shape::Run if size < ranks => [
                end(top + 1 < ranks + usize::from(self.rules.either_end), top + 1),
                end(top >= size, top.wrapping_sub(size)),
            ],
            _ => [CardSet::EMPTY; 2],
        }
    }

    /// The cards that may take the place of a meld's one wild card.
    pub(super) fn replacements(&self, meld: Group) -> CardSet {
        match meld.shape {
            _ if !meld.cards.meets(self.wilds) => CardSet::EMPTY,
            Shape::Run => {
                let (top, naturals) = (usize::from(meld.level), meld.cards - self.wilds);
                let mut places = (top + 1 - meld.cards.len()..=top).map(|place| self.at_place(meld, place));
                places.find(|cards| !cards.meets(naturals)).unwrap_or_default()
            }
            _ => self.missing_from(meld),
        }
    }

    /// The natural cards of a hand that could make a meld with another of them and one card more.
    pub(super) fn in_company(&self, hand: CardSet) -> CardSet {
        let (deck, naturals) = (self.deck, hand - self.wilds);
        let beside = |pool: CardSet| {
            let levels = deck.levels_with(pool, 1);
            pool & deck.at_levels(levels << 1 | levels >> 1)
        };
        let in_runs = match self.rules.runs {
            Runs::Suited => Suit::PLAIN.into_iter().map(|suit| beside(naturals & deck.suit(suit))).collect(),
            Runs::Mixed => beside(naturals),
            Runs::None => CardSet::EMPTY,
        };
        let paired = if self.rules.no_sets { 0 } else { deck.levels_with(naturals, 2) };
        in_runs | (naturals & deck.at_levels(paired))
    }
}
