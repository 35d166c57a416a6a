//! What the expert weighs in climbing.

use super::Climb;
use super::combinations::Ladder;
use super::maxims::{height, splits_set};
use super::rules::{Runs, Spoils};
use crate::cards::{CardSet, Group, Shape};
use crate::table::{Appraisal, Figure, Ledger, Move, Moves, View, Whereabouts, figures};

type At<'v> = View<'v, Climb>;

pub(super) fn decision(view: &At<'_>) -> usize {
    view.play.top.is_some().into()
}

/// The cards of a hand that are in a run.
fn in_runs(view: &At<'_>, hand: CardSet) -> CardSet {
    let stretches = |levels: u32| {
        let starts = levels & levels >> 1 & levels >> 2;
        view.deck.at_levels(starts | starts << 1 | starts << 2)
    };
    hand & match view.rules.runs {
        None => CardSet::EMPTY,
        Some(Runs::Mixed) => stretches(view.deck.levels_with(hand, 1)),
        Some(Runs::Suited) => {
            let suits = view.deck.levels_by_suit(hand).into_iter().zip(view.deck.suits());
            suits.map(|(levels, suit)| stretches(levels) & view.deck.suit(suit)).collect()
        }
    }
}

/// Roughly how many plays a hand needs, and how many of them would be low single cards.
fn plays_needed(view: &At<'_>, hand: CardSet) -> [f32; 2] {
    let (deck, runs) = (view.deck, in_runs(view, hand));
    let run_cards =
        if view.rules.runs == Some(Runs::Mixed) { deck.levels_with(runs, 1).count_ones() as usize } else { runs.len() };
    let loose = hand - runs;
    let (lone, others) = match view.rules.sets {
        Some(_) => {
            let paired = deck.levels_with(loose, 2);
            (loose - deck.at_levels(paired), paired.count_ones() as usize + runs.len() - run_cards)
        }
        None => (loose, runs.len() - run_cards),
    };
    let high = deck.above((deck.ranks.len() * if view.open.inverted { 2 } else { 3 } / 5) as u8, view.open.inverted);
    [
        (lone.len() + others).figure() + run_cards.figure() / 3.5,
        (lone - high - deck.jokers - view.play.supreme).len().figure(),
    ]
}

/// The player's lead if a play takes the trick, if the next player beats it, and if they simply captured its cards.
fn fates(view: &At<'_>, ledger: &mut Ledger<'_, Climb>, cards: CardSet) -> [i32; 3] {
    let (seat, next, all, none) = (view.seat, view.next_seat(), view.play.pile | cards, CardSet::EMPTY);
    let alone = ledger.if_captured(seat, cards);
    let [stands, falls] = match view.rules.spoils {
        None | Some(Spoils::PassersPick | Spoils::Recruit) => [ledger.if_taken(seat, all), ledger.if_taken(next, all)],
        Some(Spoils::Own) => [ledger.if_taken(seat, cards), ledger.if_taken(next, none)],
        Some(Spoils::Beaten) => [ledger.if_taken(seat, none), ledger.if_captured(next, cards)],
        Some(Spoils::Fallen) => [ledger.if_taken(seat, none), alone],
        Some(Spoils::FirstPass) => [ledger.if_captured(next, all), ledger.now()],
        Some(Spoils::PassersBank) => [seat, next].map(|taker| ledger.if_taken(taker, none)),
    };
    [stands, falls, alone]
}

#[inline(always)]
pub(super) fn appraise(view: &At<'_>, moves: &Moves, appraisal: &mut Appraisal) {
    let (play, deck, hand, seats) = (view.play, view.deck, view.hand(), view.setup.seats);
    let (ladder, outstanding) = (Ladder::new(view.rules, play, view.setup, view.open), view.outstanding());
    let share = |cards: CardSet| height(view, cards).of(deck.ranks.len() - 1);
    let nearness = |cards: usize| 2.of(cards + 1).min(1.0);
    let worth = |cards: CardSet, whereabouts| view.worth(cards, whereabouts) * (seats as i32 - 1);
    let [needed, stragglers] = plays_needed(view, hand);
    let rivals_in = view.open.out[..seats].iter().filter(|order| order.is_none()).count() - 1;
    let best_out = outstanding.best_by(|card| view.height(card)).first();
    let masters = best_out.map_or(hand, |best| hand - deck.above(deck.level(best).min(20), !view.open.inverted));
    appraisal.position(figures![
        hand.len().of(view.setup.full_hand()) - 0.5,
        nearness(view.shortest_rival()),
        nearness(view.hand_size(if play.top.is_some() { play.owner } else { view.next_seat() })),
        appraisal.points(worth(play.pile, Whereabouts::Captured)),
        play.top.map_or(0.0, |top| share(top.cards) - 0.5),
        view.forecast().map_or(0.0, |forecast| (forecast.figure() - rivals_in.figure()).clamp(-1.0, 0.0)),
        view.open.contract.soloist.map_or(0, |soloist| if soloist == view.seat {
            1
        } else {
            -i32::from(soloist != play.owner)
        }),
        2.of(needed + 1.0),
        (masters.len().figure() - stragglers).clamp(-3.0, 3.0) / 3.0,
        rivals_in.of(seats - 1) - 1.0,
        play.top.map_or(0, |top| top.cards.len() - 1).of(2),
    ]);
    let (special, powers) = (view.wilds() | play.supreme | play.mirrors, view.power_cards());
    let [lowest, highest] = [-1, 1].map(|sign| hand.best_by(|card| sign * view.height(card)));
    let mut ledger = view.setup.collects.then(|| view.ledger());
    for offered in moves.iter() {
        let group: Group = match offered {
            Move::Card(_, card) => ladder.single(card),
            Move::Group(_, group) => group,
            _ => {
                appraisal.row(figures![true]);
                continue;
            }
        };
        let (cards, size, rest) = (group.cards, group.cards.len(), hand - group.cards);
        let above = outstanding & deck.above(group.level.min(20), view.open.inverted);
        let answers = match group.shape {
            _ if ladder.class(group) > 0 => 0.0,
            _ if size == 1 => (above | (outstanding & (play.supreme | deck.jokers))).len().of(4),
            Shape::Set => deck.levels_with(above, size.min(4)).count_ones().of(size),
            _ => above.len().of(4 * size),
        };
        let ([needed_after, stragglers_after], height) = (plays_needed(view, rest), share(cards));
        let [stands, falls, alone] =
            ledger.as_mut().map_or([0; 3], |it| fates(view, it, cards).map(|lead| lead - it.now()));
        let beaten = answers.of(answers + 0.7);
        let is_last_but_one = !rest.is_empty() && needed_after < 1.5;
        appraisal.row(figures![
            false,
            (size - 1).of(2),
            height,
            height * height,
            splits_set(view, cards),
            rest.is_empty(),
            is_last_but_one,
            (needed - needed_after).clamp(-2.0, 2.0) - 1.0,
            (stragglers - stragglers_after).clamp(-2.0, 2.0),
            answers == 0.0,
            answers.of(answers + 2.0),
            is_last_but_one && answers == 0.0,
            cards.meets(powers),
            cards.meets(special),
            ladder.class(group) > 1,
            appraisal.points(worth(cards, Whereabouts::Held)),
            appraisal.points(worth(cards, Whereabouts::Captured)),
            appraisal.points(worth(cards, Whereabouts::Finish)) * if rest.is_empty() { -1.0 } else { 1.0 },
            cards.meets(lowest),
            cards.meets(highest),
            play.top.map_or(0.0, |top| ladder.rise(group, top).clamp(0, 8).of(4)),
            appraisal.points(view.power_points(cards) * seats as i32),
            size > view.shortest_rival(),
            appraisal.points((1.0 - beaten) * stands.figure() + beaten * falls.figure()),
            appraisal.points(alone),
            beaten * height,
        ]);
    }
}
