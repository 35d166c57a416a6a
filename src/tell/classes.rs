//! Kinds of card: the noun for each, and what must be explained of it.

use super::{NOTHING, Statement, Telling, phrase, sentences};
use crate::cards::{Face, Pack, PackKind};
use crate::rules::{Class, Which};

sentences!(say = "tell/classes");

/// The noun for a class, with no article. A suit, a rank or a card has none but the pack's own.
pub(crate) fn noun(class: Class, plural: bool, pack: &Pack) -> Option<Statement> {
    Some(match class {
        Class::Suit(_) | Class::Rank(_) | Class::Card(_) => return None,
        Class::Any if !pack.tiles.is_empty() => say::any_tile(plural),
        Class::Any => say::any(plural),
        Class::Courts => say::courts(plural),
        Class::Numbers => say::numbers(plural),
        Class::Red => say::red(plural),
        Class::Black => say::black(plural),
        Class::Jokers => say::jokers(plural),
        Class::Trumps => say::trumps(plural),
        Class::TopTrump => say::top_trump(plural),
        Class::HighTrump => say::played_trump(true),
        Class::LowTrump => say::played_trump(false),
        Class::OfTrumps(rank) => say::of_trumps(rank, plural),
        Class::OfColour(rank) => say::of_colour(rank, plural),
        Class::TurnedRank => say::turned_rank(plural),
        Class::NamedSuit => say::named_suit(plural),
        Class::OwnSuit => say::own_suit(plural),
        Class::Forsworn => say::forsworn(plural),
        Class::Shown => say::shown(),
        Class::DealRank => say::deal_rank(plural),
        Class::NeededRank => say::needed_rank(plural),
    })
}

/// Whether a pack has only one card of a class, which is then "the" and not "a".
pub(crate) fn is_unique(class: Class, pack: &Pack) -> bool {
    match class {
        Class::Card(Face::Plain(..)) | Class::TopTrump | Class::OfTrumps(_) | Class::OfColour(_) => !pack.double,
        Class::Card(_) | Class::Shown | Class::HighTrump | Class::LowTrump => true,
        Class::Jokers => pack.jokers == 1,
        _ => false,
    }
}

impl Telling<'_> {
    /// Whether some cards are just one.
    pub(crate) fn is_one_card(&self, cards: &[Class]) -> bool {
        cards.len() == 1 && self.begins_with_one_card(cards)
    }

    /// Whether the phrase for some cards brings its own "the".
    pub(super) fn begins_with_one_card(&self, cards: &[Class]) -> bool {
        cards.first().is_some_and(|&class| is_unique(class, &self.rules.pack))
    }

    /// What the classes that the rules use mean, leaving out those that a `known` game has.
    pub(super) fn definitions(&self, known: Option<&Self>) -> Statement {
        let is_new = |class: &Class| match known {
            Some(known) => self.classes.contains(class) && !known.classes.contains(class),
            None => self.uses(*class),
        };
        Class::WORDS.into_iter().map(|(class, _)| class).filter(is_new).map(|class| self.definition(class)).collect()
    }

    fn uses(&self, class: Class) -> bool {
        self.classes.contains(&class) || class == Class::Courts && self.manner.names_courts
    }

    fn definition(&self, class: Class) -> Statement {
        match class {
            Class::Courts => {
                let courts = self.deck().ranks.iter().rev().filter(|rank| rank.pips().is_none());
                say::courts_are(courts.map(|&rank| phrase::many(rank)).collect())
            }
            Class::TopTrump => say::top_trump_is(),
            Class::DealRank => say::deal_rank_is(),
            Class::NeededRank => self.rules.end.target.map(say::needed_rank_is).into(),
            // These are explained by whatever fixes them in the deal.
            Class::Trumps | Class::TurnedRank | Class::NamedSuit | Class::OwnSuit | Class::Forsworn | Class::Shown => {
                NOTHING
            }
            Class::Suit(_) | Class::Rank(_) | Class::Card(_) | Class::OfTrumps(_) | Class::OfColour(_) => NOTHING,
            Class::Any | Class::Numbers | Class::Red | Class::Black | Class::Jokers => NOTHING,
            Class::HighTrump | Class::LowTrump => NOTHING,
        }
    }

    /// The cards that stand above the trump suit, if there is one.
    pub(crate) fn top_trumps(&self, has_suit: bool) -> Statement {
        let top = &self.rules.top_trumps;
        let leave_a_suit = top.iter().any(|class| !matches!(class, Class::OfTrumps(_)));
        say::top_trumps(top.iter().map(|&class| phrase::many(class)).collect(), has_suit, leave_a_suit)
            .when(!top.is_empty())
    }

    /// What an ace and the courts count for in a sum.
    pub(crate) fn numbers(&self) -> Statement {
        let deck = self.deck();
        let unmarked = (0..).zip(&deck.ranks).filter(|(_, rank)| rank.pips().is_none_or(|pips| pips == 1));
        let each =
            unmarked.filter_map(|(level, &rank)| Some(say::number(rank, deck.number(deck.at_level(level).first()?))));
        let each: Vec<Statement> = each.collect();
        if each.is_empty() { NOTHING } else { say::numbered(each) }
    }

    /// Whether the rank of a card turned up for the deal matters.
    pub(crate) fn uses_turned_rank(&self) -> bool {
        self.uses(Class::TurnedRank)
    }

    /// Turning up a card for its rank alone, if that matters.
    pub(crate) fn turned_rank(&self) -> Statement {
        say::turn_for_rank().then(self.of_rankless(say::turn_again)).when(self.uses_turned_rank())
    }

    /// The same, as a clause about a card that is turned up anyway.
    pub(crate) fn turned_rank_too(&self) -> Statement {
        say::turned_rank_too().when(self.uses_turned_rank())
    }

    /// What comes of it if that card has no rank, since it is not turned again.
    pub(crate) fn rankless_turn(&self) -> Statement {
        self.of_rankless(say::no_turned_rank).when(self.uses_turned_rank())
    }

    /// A sentence about the cards that have no rank, if there are any. It is told whether they are jokers, or else majors.
    fn of_rankless(&self, sentence: fn(bool) -> Statement) -> Statement {
        let pack = &self.rules.pack;
        sentence(pack.jokers > 0).when(pack.jokers > 0 || pack.kind == PackKind::Tarot)
    }

    /// What a buried card's suit is called, if that matters.
    pub(super) fn own_suit(&self) -> Statement {
        say::own_suit_is(self.rules.pack.jokers > 0).when(self.uses(Class::OwnSuit))
    }
}

/// Whether some cards are any at all.
pub(crate) fn is_any(cards: &Which) -> bool {
    **cards == [Class::Any]
}
