//! What the expert weighs in a duel.

use std::cmp::Ordering;

use super::Duel;
use super::maxims::{facing, strength};
use super::play::Stage;
use crate::cards::{Card, CardSet};
use crate::table::{Appraisal, Figure, Move, Moves, View, Whereabouts, figures};

type At<'v> = View<'v, Duel>;

/// A card is set against at most about so many of those that the opponent might play.
const MOST_COMPARED: usize = 8;

pub(super) fn decision(view: &At<'_>) -> usize {
    view.play.stage as usize
}

/// The cards that the opponent's might be, as far as can be told.
fn opposed(view: &At<'_>) -> CardSet {
    let (known, size) = (view.known_in(1 - view.seat), view.hand_size(1 - view.seat));
    let possible = if known.len() == size && view.play.stage != Stage::Answering { known } else { view.outstanding() };
    facing(view)
        .map_or(possible.preferring(view.play.promised.only_if(view.play.stage == Stage::Opening)), CardSet::from)
}

pub(super) fn appraise(view: &At<'_>, moves: &Moves, appraisal: &mut Appraisal) {
    let (play, deck, hand, opposed) = (view.play, view.deck, view.hand(), opposed(view));
    let (keepers, powers) = (play.keepers, view.power_cards());
    let sample: CardSet = opposed.into_iter().step_by(opposed.len().div_ceil(MOST_COMPARED).max(1)).collect();
    let height =
        |card: Card| (strength(view, card) - strength_of_weakest(view, card)).of(deck.ranks.len() - 1).min(1.5);
    let mean = |cards: CardSet, of: &dyn Fn(Card) -> f32| cards.into_iter().map(of).sum::<f32>().of(cards.len());
    let worth = |cards: CardSet, whereabouts| view.worth(cards, whereabouts).figure();
    let left = view.rules.tricks.map_or(usize::MAX, |limit| usize::from(u16::from(limit) - play.finished));
    let mut ledger = view.ledger();
    let now = ledger.lead();
    appraisal.position(figures![
        2.of(left.min(hand.len() + if view.rules.draw { view.stock_size() / 2 } else { 0 }) + 1),
        (opposed & keepers).len().of(opposed.len()),
        mean(sample, &height) - 0.5,
        appraisal.points(mean(sample, &|card| worth(card.into(), Whereabouts::Captured))),
        appraisal.points(ledger.if_taken(view.seat, play.pot) - ledger.if_taken(1 - view.seat, play.pot)),
        (hand & keepers).len().of(hand.len()),
        (hand.len().figure() - view.hand_size(1 - view.seat).figure()).clamp(-4.0, 4.0) / 4.0,
        play.plays.len() > 1,
        appraisal.points(now),
        mean(hand, &height) - 0.5,
        2.of(view.hand_size(1 - view.seat) + 1),
    ]);
    let meets = |card: Card, other: Card| play.against(card, other, view.rules, deck, view.open);
    let share =
        |card: Card, wanted: Ordering| sample.filter(|other| meets(card, other) == wanted).len().of(sample.len());
    let beaters = moves.cards.filter(|card| share(card, Ordering::Greater) > 0.5);
    let cheapest = beaters.best_by(|card| -strength(view, card));
    for offered in moves.iter() {
        let Move::Card(_, card) = offered else {
            let class = hand
                & match offered {
                    Move::Name(suit) => deck.suit(suit),
                    _ if offered == Move::Announce(true) => keepers,
                    _ => deck.all - keepers,
                };
            let [least, most] =
                [-1, 1].map(|sign| class.best_by(|card| sign * strength(view, card)).first().map_or(0.0, height));
            let dear = appraisal.points(mean(class, &|card| worth(card.into(), Whereabouts::Captured)));
            appraisal.row(figures![
                (class & keepers).len().of(class.len()),
                class.len().of(4),
                least,
                most,
                most - least,
                dear,
                class.meets(view.open.trumps),
                class.meets(powers)
            ]);
            continue;
        };
        // Where the other card is on the table, the rules themselves say what would come of this one.
        let (mut gain, mut returned, mut kept_keepers, mut goes_on) = (0, 0.0, 0, false);
        if facing(view).is_some() {
            (ledger.play, ledger.table.open) = (*play, *view.open);
            ledger.table.hidden.hands = Default::default();
            ledger.play.plays.push(card);
            goes_on = ledger.play.goes_on(view.rules);
            if !goes_on {
                ledger.play.settle(view.rules, &mut ledger.table);
                let [ours, theirs] = [view.seat, 1 - view.seat].map(|seat| ledger.table.hidden.hands[seat]);
                returned = ours.into_iter().map(height).sum::<f32>() - theirs.into_iter().map(height).sum::<f32>();
                (gain, kept_keepers) = (ledger.lead() - now, ours.len() as i32 - theirs.len() as i32);
            }
        }
        let (is_keeper, height) = (keepers.has(card), height(card));
        let (wins, loses) = (share(card, Ordering::Greater), share(card, Ordering::Less));
        let class = hand & if is_keeper { keepers } else { deck.all - keepers };
        let dear = appraisal.points(worth(card.into(), Whereabouts::Captured));
        appraisal.row(figures![
            is_keeper,
            height,
            height * height,
            is_keeper.figure() * height,
            wins,
            loses,
            is_keeper.figure() * (wins - loses),
            cheapest.has(card),
            class.best_by(|other| -strength(view, other)).has(card),
            class.best_by(|other| strength(view, other)).has(card),
            dear,
            dear * loses,
            appraisal.points(worth(card.into(), Whereabouts::Held)),
            appraisal.points(gain),
            returned.clamp(-2.0, 2.0),
            kept_keepers.clamp(-2, 2).of(2),
            goes_on,
            view.open.trumps.has(card),
            powers.has(card),
            appraisal.points(2 * view.power_points(card.into())),
            class.len() == 1,
            (hand & deck.suit_of(card)).len().of(4),
        ]);
    }
}

/// The strength of the weakest plain card of a card's class.
fn strength_of_weakest(view: &At<'_>, card: Card) -> i32 {
    let is_low_good =
        view.open.inverted != (view.rules.runners == super::rules::Runners::Lower && !view.play.keepers.has(card));
    if is_low_good { 1 - view.deck.ranks.len() as i32 } else { 0 }
}
