//! Moves, and the list of those that are legal.

use std::hint::select_unpredictable;

use crate::cards::{Card, CardSet, Chance, Deck, Group, Shape, Suit};
use crate::table::{Seat, cell_name};

/// What is done with a card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Verb {
    #[default]
    Play,
    Give,
    Keep,
    Discard,
    Bury,
    Show,
    Vote,
    Call,
    Meld,
    Add,
    Swap,
    Take,
    Knock,
    Lay,
    /// A vote that is cast aloud.
    Back,
    /// Marked cards that meet an aim.
    Use,
    /// A card from the hand that goes among its player's captures.
    Bank,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Card(Verb, Card),
    Group(Verb, Group),
    /// A card for one of several piles or melds, and whether for the low end of a run.
    Onto(Verb, Card, u8, bool),
    /// A card, a place in the grid, and how far the card is turned.
    Place(Card, u8, u8),
    /// Whether the card to come is a keeper.
    Announce(bool),
    Pass,
    /// So many cards from the stock.
    Draw(u8),
    /// So many discards; 0 is the whole pile.
    Take(u8),
    Bid(u8),
    Name(Suit),
    /// A rank, by its level.
    Claim(u8),
    Choose(Seat),
    Challenge,
    Knock,
    /// Any other word, and perhaps a card. Whoever offers it gives it its meaning.
    Word(&'static str, Option<Card>),
}

impl Verb {
    fn word(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Give => "give",
            Self::Keep => "keep",
            Self::Discard => "discard",
            Self::Bury => "bury",
            Self::Show => "show",
            Self::Vote => "vote",
            Self::Call => "call",
            Self::Meld => "meld",
            Self::Add => "add",
            Self::Swap => "swap",
            Self::Take => "take",
            Self::Knock => "knock",
            Self::Lay => "lay",
            Self::Back => "back",
            Self::Use => "use",
            Self::Bank => "bank",
        }
    }
}

impl Move {
    /// The cards that the move names.
    #[inline]
    pub(crate) fn cards(self) -> CardSet {
        match self {
            Self::Card(_, card) | Self::Onto(_, card, ..) | Self::Place(card, ..) => card.into(),
            Self::Group(_, group) => group.cards,
            Self::Word(_, card) => card.into(),
            _ => CardSet::EMPTY,
        }
    }

    #[inline]
    pub(crate) fn verb(self) -> Option<Verb> {
        match self {
            Self::Card(verb, _) | Self::Onto(verb, ..) | Self::Group(verb, _) => Some(verb),
            _ => None,
        }
    }

    /// The first word of the move, as a log writes it.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Card(verb, _) | Self::Onto(verb, ..) | Self::Group(verb, _) => verb.word(),
            Self::Place(..) => "place",
            Self::Announce(_) => "announce",
            Self::Pass => "pass",
            Self::Draw(_) => "draw",
            Self::Take(_) => "take",
            Self::Bid(_) => "bid",
            Self::Name(_) | Self::Claim(_) => "name",
            Self::Choose(_) => "choose",
            Self::Challenge => "challenge",
            Self::Knock => "knock",
            Self::Word(words, _) => words.split_once(' ').map_or(words, |(first, _)| first),
        }
    }

    /// Whether two moves are the same, or differ only in which of two like cards they use.
    pub(crate) fn is_like(self, other: Self, deck: &Deck) -> bool {
        self == other
            || matches!((self, other), (Self::Card(one, card), Self::Card(verb, _)) if one == verb && deck.with_twins(other.cards()).has(card))
    }

    /// The move as a log writes it.
    pub(crate) fn text(self, deck: &Deck) -> String {
        let rank = |level: u8| deck.ranks[usize::from(level) % deck.ranks.len()];
        match self {
            Self::Card(verb, card) => format!("{} {}", verb.word(), deck.face(card)),
            Self::Group(verb, group) => {
                let faces: String = deck.faces(group.cards).iter().map(|face| format!(" {face}")).collect();
                let reading = if group.has_wild && group.shape == Shape::Run {
                    format!(" to {}", rank(group.level))
                } else {
                    String::new()
                };
                format!("{}{faces}{reading}", verb.word())
            }
            Self::Onto(verb, card, place, low) => {
                format!("{} {} on {}{}", verb.word(), deck.face(card), place + 1, if low { " low" } else { "" })
            }
            Self::Place(card, cell, 0) => format!("place {} at {}", deck.face(card), cell_name(cell)),
            Self::Place(card, cell, turned) => {
                format!("place {} at {} turned {turned}", deck.face(card), cell_name(cell))
            }
            Self::Announce(keeper) => format!("announce {}", if keeper { "keeper" } else { "runner" }),
            Self::Pass => "pass".into(),
            Self::Draw(1) => "draw".into(),
            Self::Draw(cards) => format!("draw {cards}"),
            Self::Take(0) => "take pile".into(),
            Self::Take(cards) => format!("take {cards}"),
            Self::Bid(bid) => format!("bid {bid}"),
            Self::Name(suit) => format!("name {suit}"),
            Self::Claim(level) => format!("name {}", rank(level)),
            Self::Choose(seat) => format!("choose {seat}"),
            Self::Challenge => "challenge".into(),
            Self::Knock => "knock".into(),
            Self::Word(word, card) => card.map_or(word.into(), |card| format!("{word} {}", deck.face(card))),
        }
    }
}

/// The moves on offer. Those of one card stay a set of bits, so the commonest turn lists nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Moves {
    pub(crate) verb: Verb,
    pub(crate) cards: CardSet,
    pub(crate) others: Vec<Move>,
}

impl Moves {
    #[inline]
    pub(crate) fn clear(&mut self) {
        self.cards = CardSet::EMPTY;
        self.others.clear();
    }

    /// Becomes another list, in the room that this one has.
    #[inline]
    pub(crate) fn copy(&mut self, other: &Self) {
        self.offer(other.verb, other.cards);
        self.others.clone_from(&other.others);
    }

    #[inline]
    pub(crate) fn offer(&mut self, verb: Verb, cards: CardSet) {
        (self.verb, self.cards) = (verb, cards);
    }

    #[inline]
    pub(crate) fn push(&mut self, offered: Move) {
        self.others.push(offered);
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.cards.len() + self.others.len()
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.cards.is_empty() && self.others.is_empty()
    }

    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = Move> + '_ {
        self.cards.into_iter().map(|card| Move::Card(self.verb, card)).chain(self.others.iter().copied())
    }

    /// One of the moves, each as likely as another. There must be one.
    #[inline]
    pub(crate) fn any(&self, chance: &mut Chance) -> Move {
        self.at(chance.below(self.len()))
    }

    /// The move at some place in the order of [`Self::iter`].
    #[inline]
    pub(crate) fn at(&self, place: usize) -> Move {
        match place.checked_sub(self.cards.len()) {
            None => Move::Card(self.verb, self.cards.at(place)),
            Some(beyond) => self.others[beyond],
        }
    }

    pub(crate) fn keep_only(&mut self, kept: Move) {
        self.clear();
        self.push(kept);
    }

    /// Keeps the moves that are wanted, unless that would leave none.
    #[inline]
    pub(crate) fn prefer(&mut self, mut wanted: impl FnMut(Move) -> bool) {
        self.best_by(|offered| i32::from(wanted(offered)));
    }

    /// Among the moves that name cards, keeps those that tie for the greatest key. Other moves stay.
    #[inline]
    pub(crate) fn best_cards_by(&mut self, key: impl Fn(CardSet) -> i32) {
        self.best_with_cards(&mut |offered| key(offered.cards()));
    }

    /// The same, by a key of the whole move, which is asked of each once. Dozens of maxims share this one copy.
    #[inline(never)]
    pub(crate) fn best_with_cards(&mut self, key: &mut dyn FnMut(Move) -> i32) {
        let (mut best, mut cards) = (i32::MIN, CardSet::EMPTY);
        for card in self.cards {
            let key = key(Move::Card(self.verb, card));
            cards = cards.only_if(key <= best) | CardSet::from(card).only_if(key >= best);
            best = best.max(key);
        }
        // A move stays for now if none before it is better. Those before the first of the best are then dropped.
        let (mut kept, mut first_of_best) = (0, 0);
        for index in 0..self.others.len() {
            let offered = self.others[index];
            let key = if offered.cards().is_empty() { best } else { key(offered) };
            if key > best {
                (best, cards, first_of_best) = (key, CardSet::EMPTY, kept);
            }
            self.others[kept] = offered;
            kept += usize::from(key == best);
        }
        self.cards = cards;
        self.others.truncate(kept);
        let mut places = 0..;
        self.others.retain(|offered| places.next() >= Some(first_of_best) || offered.cards().is_empty());
    }

    /// Keeps the moves that tie for the greatest key, which is asked of each once, in the order of [`Self::iter`].
    #[inline(always)]
    pub(crate) fn best_by(&mut self, mut key: impl FnMut(Move) -> i32) {
        let (mut best, mut cards, mut kept) = (i32::MIN, CardSet::EMPTY, 0);
        for card in self.cards {
            let key = key(Move::Card(self.verb, card));
            if key > best {
                (best, cards) = (key, CardSet::EMPTY);
            }
            if key == best {
                cards |= card;
            }
        }
        for index in 0..self.others.len() {
            let key = key(self.others[index]);
            cards = cards.only_if(key <= best);
            kept = select_unpredictable(key > best, 0, kept);
            best = best.max(key);
            // The move is copied down whatever its key, and is written over by the next unless it is kept.
            self.others[kept] = self.others[index];
            kept += usize::from(key == best);
        }
        self.cards = cards;
        self.others.truncate(kept);
    }
}
