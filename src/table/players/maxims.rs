//! Maxims: habits that a person could follow, each of which narrows the moves to choose from.
//!
//! Those here serve every family, and concern the choices before play and those that powers give.
//! `templates/words/maxims.json` has the words for each, and a family's `words.json` for its own.

use super::foresight::be_greedy;
use super::sight::Sight;
use crate::cards::{Card, CardSet, Chance, Suit};
use crate::rules::{Count, Effect, Step};
use crate::table::{Gameplay, Habits, Move, Moves, Verb, View};

/// A name, and a way of narrowing the moves that never leaves none.
pub(crate) struct Maxim<F: Gameplay>(pub(crate) &'static str, pub(crate) fn(&View<'_, F>, &mut Moves));

/// One that every family has.
struct Shared(&'static str, fn(&Sight<'_>, &mut Moves));

/// The maxims of making the move that does most for the score: in picking among the spoils, and in play.
const GREEDY: [&str; 2] = ["pick-for-the-score", "play-for-the-score"];
const COMMON: usize = GREEDY.len() + SHARED.len();

const SHARED: &[Shared] = &[
    Shared("knock-when-short", |view, moves| {
        if view.question() == Some(&Effect::MayKnock) && view.hand().len() > 3 {
            moves.prefer(|offered| offered == Move::Pass);
        }
    }),
    Shared("bid-on-strength", |view, moves| {
        if matches!(view.step(), Some(Step::Auction { .. })) {
            bid_nearest((view.strength() > 115 + 15 * view.open.contract.stake).then_some(0), moves);
        }
    }),
    Shared("bid-on-weakness", |view, moves| {
        if matches!(view.step(), Some(Step::Auction { .. })) {
            bid_nearest((view.strength() < 80 - 10 * view.open.contract.stake).then_some(0), moves);
        }
    }),
    Shared("never-bid", |view, moves| {
        if matches!(view.step(), Some(Step::Auction { .. } | Step::BlindForecast(_))) {
            bid_nearest(None, moves);
        }
    }),
    Shared("make-with-trumps", |view, moves| {
        if matches!(view.step(), Some(Step::OrderUp { .. })) {
            let enough = view.hand().len() as i32 + 2;
            moves.best_by(|offered| {
                if let Move::Name(suit) = offered { 2 * (view.trump_points(Some(suit)) - enough) + 1 } else { 0 }
            });
        }
    }),
    Shared("alone-with-a-lock", |view, moves| {
        if view.step() == Some(&Step::GoAlone) {
            let has_lock = view.trump_points(view.open.trump_suit) >= 2 * view.hand().len() as i32;
            moves.prefer(|offered| (offered != Move::Pass) == has_lock);
        }
    }),
    Shared("forecast-by-strength", |view, moves| {
        if matches!(view.step(), Some(Step::Forecast { .. })) {
            let hundredths = view.strength() * i32::from(view.open.most_forecast) / view.shares() as i32;
            bid_nearest(Some((hundredths + 40) / 100), moves);
        }
    }),
    Shared("forecast-low", |view, moves| {
        if matches!(view.step(), Some(Step::Forecast { .. })) {
            bid_nearest(Some(i32::from(view.open.most_forecast) / view.shares() as i32 - 1), moves);
        }
    }),
    Shared("part-with-odd-cards", |view, moves| {
        part_with(view, moves, |card| -((view.hand() & view.deck.rank_of(card)).len() as i32));
    }),
    Shared("part-with-high", |view, moves| part_with(view, moves, |card| view.power(card))),
    Shared("part-with-low", |view, moves| part_with(view, moves, |card| -view.power(card))),
    Shared("part-with-short-suit", |view, moves| {
        part_with(view, moves, |card| -((view.hand() & view.deck.suit_of(card)).len() as i32));
    }),
    Shared("name-long-suit", |view, moves| name_suit(view, moves, 1)),
    Shared("name-short-suit", |view, moves| name_suit(view, moves, -1)),
    Shared("always-show", |view, moves| {
        if matches!(view.step(), Some(Step::Show(_))) {
            moves.prefer(|offered| offered != Move::Pass);
        }
    }),
    Shared("never-show", |view, moves| {
        if matches!(view.step(), Some(Step::Show(_))) {
            moves.prefer(|offered| offered == Move::Pass);
        }
    }),
    Shared("swap-for-fewer", |view, moves| {
        if view.question() == Some(&Effect::SwapHands) {
            let size = |seat| view.hand_size(seat) as i32;
            moves.best_by(
                |offered| if let Move::Choose(seat) = offered { -2 * size(seat) } else { 1 - 2 * size(view.seat) },
            );
        }
    }),
    Shared("always-shed", |view, moves| {
        if view.question().is_some_and(Effect::sheds) {
            moves.prefer(|offered| offered != Move::Pass);
        }
    }),
];

/// The shared maxims and then the family's, in the order in which a player applies them.
pub(in crate::table) fn all<F: Gameplay>() -> Vec<&'static str> {
    let mut names = Vec::from(GREEDY);
    names.extend(SHARED.iter().map(|maxim| maxim.0));
    names.extend(F::MAXIMS.iter().map(|maxim| maxim.0));
    names
}

/// The same, and then the family's tips.
pub(in crate::table) fn with_tips<F: Gameplay>() -> Vec<&'static str> {
    let mut names = all::<F>();
    names.extend(F::TIPS.iter().map(|tip| tip.0));
    names
}

/// The places of a family's own maxims and tips.
pub(in crate::table) fn own<F: Gameplay>() -> std::ops::Range<usize> {
    COMMON..COMMON + F::MAXIMS.len() + F::TIPS.len()
}

/// The maxims by which a player makes the move that does most for the score as it stands.
pub(in crate::table) fn counting<F: Gameplay>() -> Habits {
    let counts = |(_, name): &(usize, &str)| GREEDY.contains(name) || F::COUNTING.contains(name);
    with_tips::<F>()
        .into_iter()
        .enumerate()
        .filter(counts)
        .fold(Habits::default(), |habits, (place, _)| habits.with(place))
}

/// Applies a player's maxims. A family's own are kept for turns of play.
#[inline]
pub(in crate::table) fn follow<F: Gameplay>(habits: Habits, view: &View<'_, F>, moves: &mut Moves) {
    for index in habits.iter() {
        match index {
            0 if view.open.picking => be_greedy(view, moves),
            1 if view.is_playing() => be_greedy(view, moves),
            0 | 1 => {}
            ..COMMON => SHARED[index - GREEDY.len()].1(view, moves),
            _ if view.is_playing() => {
                let own = index - COMMON;
                F::MAXIMS.get(own).unwrap_or_else(|| &F::TIPS[own - F::MAXIMS.len()]).1(view, moves);
            }
            _ => {}
        }
    }
}

/// What a novice bids.
pub(super) fn bid_near_par(step: &Step, view: &Sight<'_>, moves: &mut Moves, chance: &mut Chance) {
    // Par is the player's share, rounded up or down in proportion to the fraction.
    let shares = view.shares();
    let par = |chance: &mut Chance| (usize::from(view.open.most_forecast) + chance.below(shares)) / shares;
    let aim = match step {
        Step::Auction { .. } => chance.one_in(2 + view.open.contract.stake as usize).then_some(0),
        Step::BlindForecast(_) => chance.one_in(8).then(|| par(chance)),
        Step::Forecast { .. } => Some(par(chance)),
        Step::OrderUp { .. } | Step::GoAlone => {
            let dares = chance.one_in(if *step == Step::GoAlone { 8 } else { 4 });
            return moves.prefer(|offered| (offered != Move::Pass) == dares);
        }
        _ => return,
    };
    bid_nearest(aim.map(|aim| aim as i32), moves);
}

/// Keeps the bids nearest to an aim or, with none, the pass.
fn bid_nearest(aim: Option<i32>, moves: &mut Moves) {
    moves.best_by(|offered| match (offered, aim) {
        (Move::Bid(bid), Some(aim)) => -(i32::from(bid) - aim).abs(),
        (Move::Pass, None) => 0,
        _ => i32::MIN,
    });
}

/// Gives away the cards with the greatest key or, in a draft, keeps those with the least.
fn part_with(view: &Sight<'_>, moves: &mut Moves, key: impl Fn(Card) -> i32) {
    match moves.verb {
        _ if view.is_playing() || view.open.picking => {}
        Verb::Give | Verb::Discard | Verb::Bury => moves.cards = moves.cards.best_by(key),
        Verb::Keep => moves.cards = moves.cards.best_by(|card| -key(card)),
        _ => {}
    }
}

fn name_suit(view: &Sight<'_>, moves: &mut Moves, sign: i32) {
    if matches!(moves.others.first(), Some(Move::Name(_))) {
        let length = |suit| (view.hand() & view.deck.suit(suit)).len() as i32;
        moves.best_by(|offered| if let Move::Name(suit) = offered { sign * length(suit) } else { 0 });
    }
}

impl Sight<'_> {
    /// A card's level, with trumps and wild cards above all others.
    fn power(&self, card: Card) -> i32 {
        let above = self.setup.trumps.above(card, self.open.trump_suit);
        above.map_or(self.deck.level(card).into(), |above| 29 - above as i32)
            + if (self.open.trumps | self.wilds()).has(card) { 30 } else { 0 }
    }

    /// 2 for each card that would be a trump if a suit were, and 1 for each top trump or other card of the top rank.
    fn trump_points(&self, suit: Option<Suit>) -> i32 {
        let (order, top) = (&self.setup.trumps, self.deck.at_level(self.deck.ranks.len() as u8 - 1));
        let honours = self.hand().filter(|card| order.above(card, suit).is_some() || top.has(card));
        (2 * (self.hand() & order.all(suit)).len() + honours.len()) as i32
    }

    /// Into how many shares the highest forecast divides, for an average player.
    pub(super) fn shares(&self) -> usize {
        if self.setup.rules.counts().any(|count| *count == Count::Beaten) { 2 } else { self.setup.seats }
    }

    /// The hand's trumps and high cards, as a percentage of an average hand's.
    fn strength(&self) -> i32 {
        let top = self.deck.ranks.len() as i32 - 1;
        let points = |card: Card| {
            let honour = (4 - (top - i32::from(self.deck.level(card))).max(0)).max(0);
            honour + if (self.open.trumps | self.wilds()).has(card) { 3 } else { 0 }
        };
        let mean = |cards: CardSet| 1000 * cards.into_iter().map(points).sum::<i32>() / cards.len().max(1) as i32;
        100 * mean(self.hand()) / mean(self.deck.all).max(1)
    }
}
