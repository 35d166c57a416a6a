//! A pack laid out as bits, with the tables that play looks up.
//!
//! Each plain suit has a lane of sixteen bits in the low word, ordered by the game's own ranking
//! with no gaps for stripped ranks. The jokers sit at the top of the last lane. The high word holds
//! either the second copy of a double pack, in the same places, a tarot's majors, or tiles.

use super::{Card, CardSet, Face, Pack, PackKind, Pile, Rank, Suit};
use crate::plain::sort_by_key;

const LANE: u8 = 16;
const HIGH_WORD: u8 = 64;

#[derive(Clone, Debug)]
pub(crate) struct Deck {
    pub(crate) all: CardSet,
    pub(crate) jokers: CardSet,
    /// The ranks in use, lowest first. A rank's place here is its cards' level.
    pub(crate) ranks: Vec<Rank>,
    /// The whole pack, unshuffled.
    pub(crate) pile: Pile,
    double: bool,
    faces: [Face; 128],
    levels: [u8; 128],
    suits: [CardSet; 5],
    /// For each card, all those of its suit.
    fellows: [CardSet; 128],
    /// The cards that have a rank, and those of them at each level.
    plain: CardSet,
    by_level: [CardSet; 32],
    numbers: [u8; 32],
    /// The number on the cards at each level, which is 10 for a court, and 0 for the place beyond the lane.
    pips: [u8; LANE as usize + 1],
    /// For each number, the plain cards that count for no more in a sum.
    up_to: [CardSet; 16],
}

impl Deck {
    /// Jokers are above every rank and every major.
    pub(crate) const JOKER_LEVEL: u8 = 23;

    pub(crate) fn new(pack: &Pack) -> Self {
        let mut deck = Self {
            all: CardSet::EMPTY,
            jokers: CardSet::EMPTY,
            ranks: pack.ranks(),
            pile: Pile::default(),
            double: pack.double,
            faces: [Face::RedJoker; 128],
            levels: [0; 128],
            suits: [CardSet::EMPTY; 5],
            fellows: [CardSet::EMPTY; 128],
            plain: CardSet::EMPTY,
            by_level: [CardSet::EMPTY; 32],
            numbers: [0; 32],
            pips: Default::default(),
            up_to: Default::default(),
        };
        let highest = deck.ranks.iter().filter_map(|rank| rank.pips()).max().unwrap_or(0);
        for (number, &rank) in deck.numbers.iter_mut().zip(&deck.ranks) {
            let courts = deck.ranks.iter().filter(|&&other| other.pips().is_none() && other <= rank);
            *number = rank.pips().unwrap_or(highest + courts.count() as u8);
        }
        for (card, face, level) in Self::layout(pack).filter(|(_, face, _)| !pack.without_cards.contains(face)) {
            deck.all |= card;
            deck.pile.push(card);
            deck.faces[card.index()] = face;
            deck.levels[card.index()] = level;
            if face.rank().is_some() {
                deck.plain |= card;
                deck.by_level[usize::from(level)] |= card;
            }
            match face.suit() {
                Some(suit) => deck.suits[suit as usize] |= card,
                None => deck.jokers |= card,
            }
        }
        deck.pips.iter_mut().zip(&deck.ranks).for_each(|(pips, rank)| *pips = rank.pips().unwrap_or(10));
        deck.up_to = std::array::from_fn(|most| deck.plain.filter(|card| usize::from(deck.number(card)) <= most));
        deck.fellows = deck.faces.map(|face| face.suit().map_or(CardSet::EMPTY, |suit| deck.suit(suit)));
        deck
    }

    fn layout(pack: &Pack) -> impl Iterator<Item = (Card, Face, u8)> {
        let mut cards = Vec::new();
        for copy in 0..=u8::from(pack.double) {
            for suit in Suit::PLAIN {
                let lane = copy * HIGH_WORD + suit as u8 * LANE;
                let ranks = (0..).zip(pack.ranks());
                cards.extend(ranks.map(|(level, rank)| (Card(lane + level), Face::Plain(suit, rank), level)));
            }
        }
        if pack.kind == PackKind::Tarot {
            cards.extend((0..Face::MAJORS).map(|number| (Card(HIGH_WORD + number), Face::Major(number), number)));
        }
        cards.extend((0..pack.tiles.len() as u8).map(|place| (Card(HIGH_WORD + place), Face::Tile(place + 1), place)));
        let jokers = [(Card(63), Face::RedJoker), (Card(62), Face::BlackJoker)].into_iter();
        cards.extend(jokers.take(pack.jokers.into()).map(|(card, face)| (card, face, Self::JOKER_LEVEL)));
        cards.into_iter()
    }

    /// Whether every card is in the low word: it is one pack, with no majors.
    pub(crate) fn is_small(&self) -> bool {
        self.all.of_small_pack() == self.all
    }

    #[inline]
    pub(crate) fn face(&self, card: Card) -> Face {
        self.faces[card.index()]
    }

    /// A card's height in its suit, from 0.
    #[inline]
    pub(crate) fn level(&self, card: Card) -> u8 {
        self.levels[card.index()]
    }

    /// The same, counted downwards while the ranking is inverted.
    #[inline]
    pub(crate) fn height(&self, card: Card, inverted: bool) -> i32 {
        i32::from(self.level(card)) * if inverted { -1 } else { 1 }
    }

    #[inline]
    pub(crate) fn suit(&self, suit: Suit) -> CardSet {
        self.suits[suit as usize]
    }

    /// The suits that this pack has.
    pub(crate) fn suits(&self) -> impl Iterator<Item = Suit> + '_ {
        Suit::ALL.into_iter().filter(|&suit| !self.suit(suit).is_empty())
    }

    /// Every card of this card's suit; none for a joker.
    #[inline]
    pub(crate) fn suit_of(&self, card: Card) -> CardSet {
        self.fellows[card.index()]
    }

    /// The same for the one plain card in a set, in a small pack, with no table to look up.
    #[inline(always)]
    pub(crate) fn suit_of_small(&self, card: CardSet) -> CardSet {
        CardSet((0xffff_u64 << (card.low_word().trailing_zeros() & 48)).into()) & self.plain
    }

    /// Every card of this card's rank. A major or a joker has no rank, and so no equals.
    #[inline]
    pub(crate) fn rank_of(&self, card: Card) -> CardSet {
        self.at_level(self.level(card)).only_if(self.plain.has(card))
    }

    /// The plain cards of the rank at a level.
    #[inline]
    pub(crate) fn at_level(&self, level: u8) -> CardSet {
        self.by_level[usize::from(level & 31)]
    }

    /// The same for a place in a run, where that above the top rank is the lowest again.
    #[inline]
    pub(crate) fn at_place(&self, place: usize) -> CardSet {
        self.at_level(if place == self.ranks.len() { 0 } else { place as u8 })
    }

    /// The plain cards at some levels, which are given a bit each.
    #[inline]
    pub(crate) fn at_levels(&self, levels: u32) -> CardSet {
        let word = u128::from(u64::from(levels as u16) * 0x0001_0001_0001_0001);
        CardSet(word << HIGH_WORD | word) & self.plain
    }

    /// The plain cards above a level or, if the ranking is inverted, below it.
    #[inline]
    pub(crate) fn above(&self, level: u8, inverted: bool) -> CardSet {
        self.at_levels(if inverted { (1 << level) - 1 } else { !1 << level })
    }

    /// Every card of a rank, if there is one.
    pub(crate) fn of_rank(&self, rank: Option<Rank>) -> CardSet {
        let level = self.ranks.iter().position(|&other| Some(other) == rank);
        level.map_or(CardSet::EMPTY, |level| self.at_level(level as u8))
    }

    /// Every card of this card's colour; none for a joker.
    pub(crate) fn colour_of(&self, card: Card) -> CardSet {
        let red = self.suit(Suit::Diamonds) | self.suit(Suit::Hearts);
        let black = self.suit(Suit::Clubs) | self.suit(Suit::Spades);
        [red, black].into_iter().find(|colour| colour.has(card)).unwrap_or_default()
    }

    /// The levels at which there is a card, a bit each.
    #[inline]
    pub(crate) fn levels(&self, cards: CardSet) -> u32 {
        cards.into_iter().fold(0, |levels, card| levels | 1 << self.level(card))
    }

    /// The number on a card: 1 for an ace, and 10 for a court or any other.
    #[inline]
    pub(crate) fn pips(&self, card: Card) -> u8 {
        self.face(card).rank().and_then(Rank::pips).unwrap_or(10)
    }

    /// The number of a plain card in a sum: an ace is 1, and the courts go on from the highest number in the pack.
    #[inline]
    pub(crate) fn number(&self, card: Card) -> u8 {
        self.numbers[usize::from(self.level(card) & 31)]
    }

    /// The plain cards that count for no more than some number in a sum.
    #[inline]
    pub(crate) fn up_to(&self, number: u8) -> CardSet {
        self.up_to.get(usize::from(number)).copied().unwrap_or(self.plain)
    }

    /// The pips at the lowest of some levels, which are given a bit each. With none it is 0.
    #[inline]
    pub(crate) fn pips_of_lowest(&self, levels: u32) -> i32 {
        self.pips[(levels as u16).trailing_zeros() as usize].into()
    }

    /// For each plain suit, the levels at which one of these cards is, a bit each.
    #[inline]
    pub(crate) fn levels_by_suit(&self, cards: CardSet) -> [u32; 4] {
        let word = self.lanes(cards);
        [0, 1, 2, 3].map(|suit| u32::from((word >> (suit * LANE)) as u16))
    }

    /// The same in one word, sixteen bits to a suit.
    #[inline]
    pub(crate) fn lanes(&self, cards: CardSet) -> u64 {
        let plain = (cards & self.plain).0;
        plain as u64 | (plain >> HIGH_WORD) as u64
    }

    /// How many of some cards each suit has, a byte each in the order of [`Suit::ALL`]. All lanes are counted at once.
    #[inline(always)]
    pub(crate) fn lengths(&self, cards: CardSet) -> u64 {
        let by_lane = |word: u64| {
            let pairs = word - (word >> 1 & 0x5555_5555_5555_5555);
            let fours = (pairs & 0x3333_3333_3333_3333) + (pairs >> 2 & 0x3333_3333_3333_3333);
            let bytes = (fours + (fours >> 4)) & 0x0f0f_0f0f_0f0f_0f0f;
            let lanes = (bytes + (bytes >> 8)) & 0x00ff_00ff_00ff_00ff;
            let halves = (lanes | lanes >> 8) & 0x0000_ffff_0000_ffff;
            (halves | halves >> 16) & 0xffff_ffff
        };
        let low = by_lane((cards & self.plain).0 as u64);
        if cards == cards.of_small_pack() {
            return low;
        }
        low + by_lane(((cards & self.plain).0 >> HIGH_WORD) as u64)
            + (((cards & self.suit(Suit::Majors)).len() as u64) << 32)
    }

    /// The levels at which the plain cards among these are of at least so many suits, a bit each.
    #[inline]
    pub(crate) fn levels_with(&self, cards: CardSet, suits: usize) -> u32 {
        let [a, b, c, d] = self.levels_by_suit(cards);
        match suits {
            0 | 1 => a | b | c | d,
            2 => (a | b) & (c | d) | a & b | c & d,
            3 => a & b & (c | d) | c & d & (a | b),
            4 => a & b & c & d,
            _ => 0,
        }
    }

    pub(crate) fn matching(&self, wanted: impl Fn(Face) -> bool) -> CardSet {
        self.all.filter(|card| wanted(self.face(card)))
    }

    /// The set without the second of any two identical cards, which would offer the same move twice.
    #[inline]
    pub(crate) fn distinct(&self, cards: CardSet) -> CardSet {
        if self.double { CardSet(cards.0 & !(cards.0 << HIGH_WORD)) } else { cards }
    }

    /// Some cards, and in a double pack the others that have the same faces.
    #[inline]
    pub(crate) fn with_twins(&self, cards: CardSet) -> CardSet {
        if self.double { cards | (CardSet(cards.0.rotate_left(HIGH_WORD.into())) & self.all) } else { cards }
    }

    /// The faces of some cards, by suit and then from low to high.
    pub(crate) fn faces(&self, cards: CardSet) -> Vec<Face> {
        let mut cards: Vec<Card> = cards.into_iter().collect();
        sort_by_key(&mut cards, |&card| (self.jokers.has(card), self.face(card).suit(), self.level(card)));
        cards.into_iter().map(|card| self.face(card)).collect()
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn deck(pack: serde_json::Value) -> Deck {
        Deck::new(&serde_json::from_value(pack).unwrap())
    }

    #[test]
    fn packs_have_their_known_sizes() {
        for (pack, size) in [
            (json!({}), 52),
            (json!({"kind": "piquet"}), 32),
            (json!({"kind": "german"}), 32),
            (json!({"kind": "latin"}), 40),
            (json!({"kind": "tarot"}), 78),
            (json!({"double": true, "jokers": 2}), 106),
            (json!({"without": ["2", "J", "Q", "K"], "without-cards": ["AS"]}), 35),
        ] {
            assert_eq!(deck(pack.clone()).all.len(), size, "{pack}");
        }
    }

    #[test]
    fn rankings_order_the_ranks() {
        for (ranking, order) in [
            (json!("ace-high"), "2 3 4 5 6 7 8 9 10 J Q K A"),
            (json!("ace-low"), "A 2 3 4 5 6 7 8 9 10 J Q K"),
            (json!("two-high"), "3 4 5 6 7 8 9 10 J Q K A 2"),
            (json!("three-two-high"), "4 5 6 7 8 9 10 J Q K A 2 3"),
            (json!("ace-ten"), "2 3 4 5 6 7 8 9 J Q K 10 A"),
            (json!({"top": "7"}), "2 3 4 5 6 8 9 10 J Q K A 7"),
            (json!({"order": ["A", "3"]}), "2 4 5 6 7 8 9 10 J Q K 3 A"),
            (json!({"order": ["J", "9"]}), "A 2 3 4 5 6 7 8 10 Q K 9 J"),
        ] {
            let ranks: Vec<String> = deck(json!({"ranking": ranking})).ranks.iter().map(Rank::to_string).collect();
            assert_eq!(ranks.join(" "), order);
        }
    }

    #[test]
    fn a_double_pack_offers_each_face_once() {
        let deck = deck(json!({"double": true}));
        assert_eq!(deck.distinct(deck.all).len(), 52);
    }
}
