//! Precepts: advice that a person could follow, made of a leaning and the part of the deal in which to have it.
//!
//! Maxims are a few dozen fixed habits. Precepts are hundreds, from which the notes on a game pick those that its expert
//! has. `templates/words/notes.json` has the words for each part of one.

use std::cell::Cell;

use super::expert::decision;
use super::maxims;
use crate::cards::{CardSet, Chance};
use crate::table::{Bot, Gameplay, Habits, Move, Moves, Setup, View};

/// Something by which the cards of a move can be put in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    Height,
    /// How many of its suit the player holds.
    Length,
    /// What it would do for the score of the player, of the next player, or of all the others, if they collected it.
    Wanted,
    GiftToNext,
    Gift,
    /// How many of its suit the player has collected.
    Collected,
    /// What the player's score would lose if it left the hand.
    Precious,
    Trump,
    /// How many of its rank the player holds.
    Paired,
    Size,
    /// How many of its suit the others may have.
    Fresh,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Leaning {
    /// Among the moves that have one verb, towards the most or the least of a mark. With no kind of decision, in any turn.
    Cards { decision: Option<usize>, verb: &'static str, mark: Mark, most: bool },
    /// Towards the moves that have one verb, or away from them.
    Verb { verb: &'static str, most: bool },
    /// By its place in [`maxims::with_tips`].
    Maxim(usize),
}

/// A half of the deal, as told by the player's hand or by the stock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Half {
    pub(crate) by_stock: bool,
    pub(crate) is_late: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Precept {
    pub(crate) leaning: Leaning,
    pub(crate) half: Option<Half>,
    /// Whether it comes before counting. Otherwise it only settles what counting leaves open.
    pub(crate) overrides: bool,
}

/// A player who has some precepts, and plays what they leave open as a novice would.
#[derive(Clone, Debug)]
pub(crate) struct Counsel {
    /// Of two that are on the same side of counting, the earlier prevails.
    pub(crate) precepts: Vec<Precept>,
}

/// The verbs of which "whenever you may" and "only when you must" can be said.
const VERBS: [&str; 13] =
    ["pass", "take", "draw", "meld", "add", "bank", "knock", "share", "train", "foist", "sell", "pay", "withhold"];

impl Mark {
    const ALL: [Self; 11] = [
        Self::Height,
        Self::Length,
        Self::Wanted,
        Self::GiftToNext,
        Self::Gift,
        Self::Collected,
        Self::Precious,
        Self::Trump,
        Self::Paired,
        Self::Size,
        Self::Fresh,
    ];

    /// The name of the cards that have most of it, or least.
    pub(crate) fn word(self, most: bool) -> &'static str {
        let words = match self {
            Self::Height => ["low", "high"],
            Self::Length => ["short", "long"],
            Self::Wanted => ["unwanted", "wanted"],
            Self::GiftToNext => ["poison-next", "gift-next"],
            Self::Gift => ["poison", "gift"],
            Self::Collected => ["uncollected", "collected"],
            Self::Precious => ["spare", "precious"],
            Self::Trump => ["plain", "trump"],
            Self::Paired => ["lone", "paired"],
            Self::Size => ["few", "many"],
            Self::Fresh => ["worn", "fresh"],
        };
        words[usize::from(most)]
    }

    /// How much of it each move has, of those that use cards with a verb.
    fn of<F: Gameplay>(self, view: &View<'_, F>, moves: &Moves, verb: &str) -> Vec<Option<i32>> {
        let (deck, hand, seat) = (view.deck, view.hand(), view.seat);
        let each = |of: &mut dyn FnMut(CardSet) -> i32| {
            let cards = moves.iter().map(|offered| offered.cards().only_if(offered.word() == verb));
            Vec::from_iter(cards.map(|cards| (!cards.is_empty()).then(|| of(cards))))
        };
        let in_suits = |among: CardSet| {
            each(&mut |cards| {
                cards.into_iter().map(|card| (among & deck.suit_of(card)).len() as i32).max().unwrap_or(0)
            })
        };
        let for_seats = |wanted: &dyn Fn(usize) -> bool| {
            let mut ledger = view.ledger().with_a_trick_each();
            each(&mut |cards| {
                (0..view.setup.seats).filter(|&it| wanted(it)).map(|it| ledger.score_with(it, cards)).sum()
            })
        };
        match self {
            Self::Height => each(&mut |cards| cards.into_iter().map(|card| view.height(card)).max().unwrap_or(0)),
            Self::Length => in_suits(hand),
            Self::Collected => in_suits(view.collected()),
            Self::Fresh => in_suits(view.outstanding()),
            Self::Wanted => for_seats(&|other| other == seat),
            Self::GiftToNext => for_seats(&|other| other == view.next_seat()),
            Self::Gift => for_seats(&|other| view.setup.side(other) != view.setup.side(seat)),
            Self::Precious => {
                let mut ledger = view.ledger().with_a_trick_each();
                each(&mut |cards| if view.setup.reads_hands { -ledger.if_holding(hand - cards) } else { 0 })
            }
            Self::Trump => each(&mut |cards| cards.meets(view.open.trumps).into()),
            Self::Paired => each(&mut |cards| cards.first().map_or(0, |card| (hand & deck.rank_of(card)).len() as i32)),
            Self::Size => each(&mut |cards| cards.len() as i32),
        }
    }
}

fn extreme(marks: &[Option<i32>], most: bool) -> Option<i32> {
    if most { marks.iter().flatten().max() } else { marks.iter().flatten().min() }.copied()
}

/// The moves that have the most or the least of some marks, with those that have none.
fn extremes(moves: &Moves, marks: &[Option<i32>], most: bool) -> Vec<Move> {
    let extreme = extreme(marks, most);
    let kept = moves.iter().zip(marks).filter(|(_, mark)| mark.is_none() || **mark == extreme);
    kept.map(|(offered, _)| offered).collect()
}

impl Leaning {
    fn follow<F: Gameplay>(self, view: &View<'_, F>, moves: &mut Moves) {
        match self {
            Self::Cards { decision: kind, verb, mark, most } => {
                if kind.map_or(view.is_playing(), |kind| kind == decision(view)) {
                    let marks = mark.of(view, moves, verb);
                    let (extreme, place) = (extreme(&marks, most), Cell::new(0));
                    moves.prefer(|_| marks[place.replace(place.get() + 1)].is_none_or(|mark| Some(mark) == extreme));
                }
            }
            Self::Verb { verb, most } if view.step().is_none() => moves.prefer(|it| (it.word() == verb) == most),
            Self::Verb { .. } => {}
            Self::Maxim(maxim) => maxims::follow(Habits::default().with(maxim), view, moves),
        }
    }

    /// Each leaning that bears on some moves, with those of them that it is about and those that it would leave.
    pub(in crate::table) fn all<F: Gameplay>(view: &View<'_, F>, moves: &Moves) -> Vec<Bent> {
        let (mut found, all) = (Vec::new(), Vec::from_iter(moves.iter()));
        let mut verbs = Vec::from_iter(all.iter().map(|offered| offered.word()));
        verbs.sort_unstable();
        verbs.dedup();
        for (&verb, mark) in verbs.iter().flat_map(|verb| Mark::ALL.map(|mark| (verb, mark))) {
            let marks = mark.of(view, moves, verb);
            let is_marked = |offered: &Move| offered.word() == verb && !offered.cards().is_empty();
            for most in [false, true] {
                let kept = Vec::from_iter(extremes(moves, &marks, most).into_iter().filter(is_marked));
                let among = Vec::from_iter(all.iter().copied().filter(is_marked));
                let kinds = [Some(Some(decision(view))), (view.is_playing() && verb == "play").then_some(None)];
                let bent = |decision| Bent {
                    leaning: Self::Cards { decision, verb, mark, most },
                    among: among.clone(),
                    kept: kept.clone(),
                };
                found.extend(kinds.into_iter().flatten().filter(|_| kept.len() < among.len()).map(bent));
            }
        }
        let of_verbs = verbs.iter().filter(|verb| VERBS.contains(verb));
        let of_verbs = of_verbs.flat_map(|&verb| [false, true].map(|most| Self::Verb { verb, most }));
        for leaning in of_verbs.chain(maxims::own::<F>().map(Self::Maxim)) {
            let mut kept = moves.clone();
            leaning.follow(view, &mut kept);
            found.extend((kept.len() < all.len()).then(|| Bent {
                leaning,
                among: all.clone(),
                kept: kept.iter().collect(),
            }));
        }
        found
    }
}

/// What a leaning makes of one decision.
pub(crate) struct Bent {
    pub(crate) leaning: Leaning,
    pub(crate) among: Vec<Move>,
    pub(crate) kept: Vec<Move>,
}

impl Half {
    /// The half in which a player is, who holds so many cards while the stock has so many.
    pub(crate) fn now(by_stock: bool, hand: usize, stock: usize, setup: &Setup) -> Self {
        Self { by_stock, is_late: if by_stock { 2 * stock <= setup.spare() } else { 2 * hand <= setup.full_hand() } }
    }
}

impl Counsel {
    pub(in crate::table) fn general<F: Gameplay>() -> Self {
        let precept = |name: &str, overrides| {
            let place = maxims::with_tips::<F>().position(|it| it == name).expect("general advice names a maxim");
            Precept { leaning: Leaning::Maxim(place), half: None, overrides }
        };
        let reckoning = F::RECKONING.iter().map(|it| precept(it, true));
        Self { precepts: reckoning.chain(F::SENSE.iter().map(|it| precept(it, false))).collect() }
    }

    /// The same player with some more precepts, which prevail over those that they had.
    pub(crate) fn taught(mut self, precepts: impl IntoIterator<Item = Precept>) -> Self {
        self.precepts.splice(..0, precepts);
        self
    }

    #[inline(never)]
    pub(super) fn narrow<F: Gameplay>(&self, view: &View<'_, F>, moves: &mut Moves, chance: &mut Chance) {
        let is_now = |half: Half| half == Half::now(half.by_stock, view.hand().len(), view.stock_size(), view.setup);
        let heed = |overrides: bool, moves: &mut Moves| {
            for precept in self.precepts.iter().filter(|it| it.overrides == overrides && it.half.is_none_or(is_now)) {
                if moves.len() > 1 {
                    precept.leaning.follow(view, moves);
                }
            }
        };
        F::take_care(view, moves);
        heed(true, moves);
        heed(false, moves);
        Bot::NOVICE.think(view, moves, chance);
    }
}
