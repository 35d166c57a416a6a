//! What the expert weighs in matching.

use super::Matching;
use super::bluff::honest_cards;
use super::fitting::matches;
use super::play::Stage;
use super::rules::{Spoils, Stuck};
use crate::cards::{Card, CardSet};
use crate::table::{Appraisal, Figure, Ledger, Move, Moves, Verb, View, Whereabouts, figures};

type At<'v> = View<'v, Matching>;

pub(super) fn decision(view: &At<'_>) -> usize {
    match (view.rules.bluff, view.play.stage) {
        (Some(_), _) => 2 + usize::from(view.play.claims.claimant.is_some()),
        (None, Stage::NamingSuit | Stage::NamingRank) => 1,
        (None, _) => 0,
    }
}

fn nearness(cards: usize) -> f32 {
    2.of(cards + 1).min(1.0)
}

/// What the next player's turn may do to this one's lead, after a move that leaves them `stuck` with some chance.
fn left_for_the_next(view: &At<'_>, ledger: &mut Ledger<'_, Matching>, now: i32, made: Move, stuck: f32) -> f32 {
    let pile = view.open.discards.iter().collect::<CardSet>() | view.play.tops[0] | made.cards();
    let follows_suit = view.play.tops[0].is_some_and(|top| view.deck.suit_of(top).meets(made.cards()));
    let mut if_theirs = |cards: CardSet| (ledger.if_captured(view.next_seat(), cards) - now).figure();
    match (view.rules.spoils, view.rules.stuck) {
        (Some(Spoils::Covered), _) => (1.0 - stuck) * if_theirs(made.cards()),
        (Some(Spoils::Fourth), _) => {
            let pile = if let Move::Onto(_, _, pile, _) = made { pile.into() } else { 0 };
            let beneath = view.play.stakes[pile].beneath | view.play.tops[pile];
            if beneath.len() == 2 { (1.0 - stuck) * if_theirs(beneath | made.cards()) } else { 0.0 }
        }
        (Some(Spoils::Change), _) => if_theirs(if follows_suit { pile } else { made.cards() }) / 2.0,
        (_, Stuck::CapturePile) => {
            let gain = if_theirs(pile);
            if gain < 0.0 && view.rules.optional { gain } else { stuck * gain }
        }
        _ => 0.0,
    }
}

/// Whether a move adds to the player's own captures, where another might not.
fn is_for_oneself(view: &At<'_>, made: Move) -> bool {
    let Move::Onto(_, _, pile, _) = made else { return made.verb() == Some(Verb::Bank) };
    match view.rules.spoils {
        Some(Spoils::OwnPiles) => usize::from(pile) == view.seat,
        Some(Spoils::Fallen) => view.play.stakes[usize::from(pile)].owner == Some(view.seat as u8),
        Some(Spoils::Fourth) => view.play.stakes[usize::from(pile)].is_ripe(),
        Some(Spoils::Covered | Spoils::Change | Spoils::Bank) | None => false,
    }
}

pub(super) fn appraise(view: &At<'_>, moves: &Moves, appraisal: &mut Appraisal) {
    if view.rules.bluff.is_some() {
        return appraise_bluff(view, moves, appraisal);
    }
    let (play, deck, hand, seats, next) = (view.play, view.deck, view.hand(), view.setup.seats, view.next_seat());
    let worth = |cards: CardSet, whereabouts| view.worth(cards, whereabouts) * (seats as i32 - 1);
    let (outstanding, wilds, powers) = (view.outstanding(), view.wilds(), view.power_cards());
    let (known, possible) = (view.known_in(next), outstanding - view.open.lacks[next]);
    let room = view.rules.total.map(|total| total.saturating_sub(play.total));
    let rivals = (0..seats).filter(|&seat| seat != view.seat).map(|seat| view.hand_size(seat)).sum::<usize>();
    appraisal.position(figures![
        nearness(hand.len()),
        nearness(view.shortest_rival()),
        nearness(view.hand_size(next)),
        (hand.len().figure() - rivals.of(seats - 1)).clamp(-4.0, 4.0) / 4.0,
        if view.rules.has_stock() { nearness(view.stock_size() / 2) } else { view.open.discards.len().of(8).min(2.0) },
        appraisal.points(worth(hand, Whereabouts::Held)),
        room.map_or(play.debt.min(6).of(3), |room| nearness(usize::from(room) / 4)),
        play.stage != Stage::Start,
        view.forecast().map_or(0.0, |forecast| forecast.of(seats - 1) - 1.0),
        view.rules.knock.map_or(0.0, |limit| 1.0 - view.value(hand).of(limit).min(2.0)),
        (hand & wilds).len().min(2).of(2),
    ]);
    let fitting = |card: Card| match room {
        Some(room) => play.up_to_pips[usize::from(room.saturating_sub(deck.pips(card)).min(10))],
        None => matches(card, view.rules.by, deck, view.open.inverted),
    };
    let mut ledger = view.setup.collects.then(|| view.ledger());
    for offered in moves.iter() {
        let (card, follow) = match offered {
            Move::Card(_, card) | Move::Onto(_, card, ..) => (Some(card), fitting(card)),
            Move::Name(suit) => (None, deck.suit(suit)),
            Move::Claim(level) => (None, deck.at_level(level)),
            _ => {
                appraisal.row(figures![offered != Move::Knock, offered == Move::Knock]);
                continue;
            }
        };
        let (cards, rest) = (CardSet::from(card), hand - card - wilds);
        // The chance that the next player has nothing to go on it.
        let unfit = 1.0 - (possible & (follow | wilds)).len().of(possible.len());
        let unknown = view.hand_size(next) - known.len();
        let stuck = (0..unknown.min(8)).fold((!known.meets(follow | wilds)).figure(), |chance, _| chance * unfit);
        let height = card.map_or(0.0, |card| deck.level(card).of(deck.ranks.len() - 1).min(1.0));
        let of_card = |count: &dyn Fn(Card) -> usize| card.map_or(0, count);
        let chain =
            of_card(&|card| view.rules.several.map_or(0, |it| (rest & Matching::sequels(card, it, deck)).len()));
        let entries = of_card(&|card| rest.filter(|other| fitting(other).has(card)).len());
        let [left, alone] = match (&mut ledger, card) {
            (Some(ledger), Some(card)) if view.rules.captures() => {
                let now = ledger.now();
                [
                    left_for_the_next(view, ledger, now, offered, stuck),
                    (ledger.if_captured(view.seat, card.into()) - now).figure(),
                ]
            }
            _ => [0.0; 2],
        };
        let suits = deck.levels_by_suit(rest).iter().filter(|&&levels| levels != 0).count();
        appraisal.row(figures![
            false,
            false,
            (rest & follow).len().min(6).of(3),
            rest.meets(follow),
            stuck,
            unfit,
            cards.meets(wilds),
            cards.meets(powers - wilds),
            if view.open.inverted { 1.0 - height } else { height },
            (height - 0.5).abs() * 2.0,
            card.map_or(0, |card| deck.pips(card)).of(10),
            appraisal.points(worth(cards, Whereabouts::Held)),
            appraisal.points(worth(cards, Whereabouts::Finish)),
            appraisal.points(worth(rest & follow, Whereabouts::Held)),
            cards.meets(play.not_last),
            chain.min(4).of(2),
            of_card(&|card| (rest & deck.suit_of(card)).len()).min(6).of(3),
            of_card(&|card| (rest & deck.rank_of(card)).len()).of(2),
            entries.min(6).of(3),
            suits.of(2),
            appraisal.points(view.power_points(cards) * seats as i32),
            (hand - cards).is_empty(),
            view.setup.powers.first().is_some_and(|power| cards.meets(power.when.fixed)),
            appraisal.points(left),
            appraisal.points(alone),
            is_for_oneself(view, offered),
        ]);
    }
}

fn appraise_bluff(view: &At<'_>, moves: &Moves, appraisal: &mut Appraisal) {
    let (claims, deck, hand, ranks) = (view.play.claims, view.deck, view.hand(), view.deck.ranks.len());
    let level = view.rules.bluff.map_or(0, |bluff| claims.claimed(bluff, ranks));
    let (honest, of_rank) = (honest_cards(view, level), deck.at_level(level));
    let claimant = claims.claimant.unwrap_or(view.next_seat());
    let possible = (view.outstanding() & of_rank).len();
    appraisal.position(figures![
        nearness(hand.len()),
        nearness(view.hand_size(claimant)),
        view.hand_size(claimant) == 0,
        (claims.laid.figure() - 1.0) / 2.0,
        honest.len().of(2),
        claims.laid > possible,
        possible.of(4),
        view.hand_size(claimant).of(view.setup.full_hand()).min(2.0) - 1.0,
        !(view.chosen() - of_rank - view.wilds()).is_empty(),
        (deck
            .all
            .len()
            .saturating_sub((0..view.setup.seats).map(|seat| view.hand_size(seat)).sum::<usize>() + view.stock_size()))
        .of(10)
        .min(2.0),
    ]);
    for offered in moves.iter() {
        match offered {
            Move::Card(_, card) => {
                // How many of the player's turns from now this rank will be called for, if ranks go in order.
                let turns = (1..=ranks).position(|turn| {
                    (usize::from(level) + turn * view.setup.seats) % ranks == usize::from(deck.level(card))
                });
                let dear = appraisal.points(view.worth(card.into(), Whereabouts::Held) * view.setup.seats as i32);
                let fellows = (hand & deck.rank_of(card)).len();
                appraisal.row(figures![
                    false,
                    honest.has(card),
                    fellows.of(3),
                    turns.unwrap_or(ranks).of(ranks),
                    dear,
                    view.wilds().has(card)
                ]);
            }
            Move::Claim(level) => {
                let held = honest_cards(view, level).len();
                appraisal.row(figures![0, 0, 0, 0, 0, 0, held > 0, held.of(2)]);
            }
            _ => appraisal.row(figures![offered == Move::Pass]),
        }
    }
}
