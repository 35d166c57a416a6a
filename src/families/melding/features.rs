//! What the expert weighs in melding.

use super::Rummy;
use super::maxims::{deadwood, face_up, is_drawing, is_usable, melder};
use super::rules::{LayOff, Runs, Spoils};
use crate::cards::{Card, CardSet};
use crate::table::{Appraisal, Figure, Move, Moves, Verb, View, Whereabouts, figures};

type At<'v> = View<'v, Rummy>;

pub(super) fn decision(view: &At<'_>) -> usize {
    match view.play.showing {
        1.. => 3,
        _ if is_drawing(view) => 0,
        _ => 1 + usize::from(view.rules.knock.is_some()),
    }
}

/// The cards of the pack that would make a meld with one card and another of some more.
fn completions(view: &At<'_>, card: Card, others: CardSet) -> CardSet {
    let (deck, others) = (view.deck, others - view.deck.with_twins(card.into()) - view.play.wilds);
    let set = deck.rank_of(card).only_if(!view.rules.no_sets && others.meets(deck.rank_of(card)));
    let reach = match view.rules.runs {
        _ if deck.jokers.has(card) => CardSet::EMPTY,
        Runs::Suited => deck.suit_of(card),
        Runs::Mixed => deck.all,
        Runs::None => CardSet::EMPTY,
    };
    // Bits are moved up two, so that there are places below the lowest rank.
    let (held, own) = (deck.levels_with(others & reach, 1) << 2, 4 << deck.level(card).min(20));
    let beside = |fellow: u32, wanted: u32| if held & fellow == 0 { 0 } else { wanted };
    let levels = beside(own << 1, own << 2 | own >> 1)
        | beside(own >> 1, own >> 2 | own << 1)
        | beside(own << 2, own << 1)
        | beside(own >> 2, own >> 1);
    set | (reach & deck.at_levels(levels >> 2))
}

#[inline(always)]
pub(super) fn appraise(view: &At<'_>, moves: &Moves, appraisal: &mut Appraisal) {
    let (play, hand, seats, outstanding) = (view.play, view.hand(), view.setup.seats, view.outstanding());
    let worth = |cards: CardSet, whereabouts| view.worth(cards, whereabouts) * (seats as i32 - 1);
    let mut loose = hand - play.wilds;
    match view.rules.knock {
        Some(_) => loose = deadwood(view, hand),
        None => melder(view).melds(hand, &mut |meld| loose -= meld.cards),
    }
    let limit = view.rules.knock.map_or(0.0, |limit| view.value(loose).of(limit.max(5)));
    let turns_left = view.stock_size().of(seats);
    appraisal.position(figures![
        hand.len().of(view.setup.full_hand()).min(2.0) - 0.7,
        2.of(view.shortest_rival() + 1),
        2.of(turns_left + 2.0),
        loose.len().of(hand.len()) - 0.5,
        2.of(loose.len() + 1),
        play.opened.has(view.seat),
        play.melds().len().of(2 * seats).min(1.0),
        appraisal.points(worth(hand, Whereabouts::Held)),
        limit.min(4.0) / 2.0,
        view.forecast().map_or(0.0, |forecast| forecast.of(seats - 1) - 1.0),
        view.open.contract.soloist == Some(view.seat),
    ]);
    let fitting = |is_open: &dyn Fn(usize) -> bool| -> CardSet {
        play.melds()
            .iter()
            .filter(|meld| view.rules.lay_off != LayOff::Own || is_open(meld.owner))
            .map(|meld| meld.fits[0] | meld.fits[1])
            .collect()
    };
    let (fits_ours, fits_theirs) = (fitting(&|owner| owner == view.seat), fitting(&|owner| owner != view.seat));
    let (theirs, powers) = (view.known_in(view.next_seat()), view.power_cards());
    let mut ledger = view.setup.collects.then(|| view.ledger());
    for offered in moves.iter() {
        let is_take = matches!(offered, Move::Take(_)) || offered.verb() == Some(Verb::Take);
        let cards = if is_take { face_up(view, offered) } else { offered.cards() };
        let Some(card) = cards.first() else {
            appraisal.row(figures![true, if let Move::Draw(cards) = offered { cards - 1 } else { 0 }]);
            continue;
        };
        let is_knock = offered.verb() == Some(Verb::Knock);
        let is_lone = is_take && cards.len() == 1 || is_knock || offered.verb() == Some(Verb::Discard);
        let outs = if is_lone { (completions(view, card, loose) & outstanding).len() } else { 0 };
        let left = match view.rules.knock {
            Some(_) if is_knock || view.play.showing > 0 => view.value(deadwood(view, hand - cards)),
            _ => 0,
        };
        let (lone, laid) = (is_lone.figure(), (!is_lone && !is_take).figure());
        let [if_melded, if_left] = ledger.as_mut().filter(|_| is_lone).map_or([0; 2], |ledger| {
            let now = ledger.now();
            let taker = if view.rules.spoils == Some(Spoils::Discarder) { view.seat } else { view.next_seat() };
            let if_left = if is_take || view.rules.spoils.is_none() { now } else { ledger.if_captured(taker, cards) };
            [ledger.if_changed(view.seat, |it| &mut it.play.melded, |had| had | cards) - now, if_left - now]
        });
        let middle = (2.0 * view.deck.level(card).of(view.deck.ranks.len() - 1) - 1.0).abs().min(1.0);
        let [held, scored] = [Whereabouts::Held, Whereabouts::Laid].map(|it| appraisal.points(worth(cards, it)));
        appraisal.row(figures![
            false,
            (cards.len() - 1).of(3).min(3.0),
            offered.verb() == Some(Verb::Meld),
            matches!(offered, Move::Onto(Verb::Add, ..)),
            is_knock || offered.verb() == Some(Verb::Swap),
            if is_take { is_usable(view, offered) } else { is_lone && !loose.has(card) },
            outs.min(8).of(4),
            outs > 0,
            lone * held,
            lone * scored,
            laid * held,
            laid * scored,
            (cards & play.wilds).len(),
            is_lone && cards.meets(fits_ours),
            is_lone && cards.meets(fits_theirs),
            is_lone && !completions(view, card, theirs).is_empty(),
            lone * (view.deck.rank_of(card) & outstanding).len().of(3),
            lone * middle,
            is_lone && cards.meets(powers),
            !is_take && (hand - cards).len() <= usize::from(!is_lone),
            if is_take && cards.len() > 1 { held } else { appraisal.points(worth(cards, Whereabouts::Finish)) },
            left.of(view.rules.knock.unwrap_or(1).max(5)).min(3.0),
            is_knock && left == 0,
            appraisal.points(if_melded),
            appraisal.points(if_left),
            if view.rules.rising { laid * view.deck.level(card).of(view.deck.ranks.len() - 1) } else { 0.0 },
        ]);
    }
}
