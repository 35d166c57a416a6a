//! What the expert weighs when it picks among the spoils, names a suit of its own, or may end the deal.

use super::{Appraisal, Figure, figures};
use crate::cards::CardSet;
use crate::table::players::sight::Sight;
use crate::table::{Move, Moves, Verb};

/// The player's score and lead are as the deal stands.
pub(super) fn appraise(view: &Sight<'_>, score: i32, lead: i32, moves: &Moves, appraisal: &mut Appraisal) {
    let (deck, hand, seats, own) = (view.deck, view.hand(), view.setup.seats, view.open.captured[view.seat]);
    let theirs = view.open.captured.into_iter().collect::<CardSet>() - own;
    let (score, gone) = (score.figure(), view.open.played.len().of(seats));
    appraisal.position(figures![
        hand.len().of(view.setup.full_hand()) - 0.5,
        appraisal.points(lead),
        appraisal.points(score / 2.0),
        (score / 8.0).clamp(-1.0, 3.0),
        gone.of(6).min(2.0),
        2.of(view.shortest_rival() + 1),
        own.len().of(8).min(2.0),
        (own.len().figure() - theirs.len().of(seats - 1)).clamp(-6.0, 6.0) / 4.0,
        view.open.own_suits.iter().flatten().count().of(seats),
    ]);
    for offered in moves.iter() {
        let (card, suit) = match offered {
            Move::Card(_, card) => (Some(card), deck.suit_of(card)),
            Move::Name(suit) => (None, deck.suit(suit)),
            _ => {
                appraisal.row(figures![offered == Move::Pass]);
                continue;
            }
        };
        let height = card.map_or(0.0, |card| deck.level(card).of(deck.ranks.len() - 1) - 0.5);
        let rank = card.map_or(CardSet::EMPTY, |card| deck.rank_of(card));
        let near = card.map_or(CardSet::EMPTY, |card| deck.at_levels(0b11011 << deck.level(card).min(20) >> 2));
        let in_hand: f32 = (hand & suit).into_iter().map(|card| deck.level(card).of(deck.ranks.len() - 1)).sum();
        let is_from_hand = matches!(offered.verb(), Some(Verb::Bank | Verb::Discard));
        appraisal.row(figures![
            false,
            true,
            (own & suit).len().of(3).min(2.0),
            !own.meets(suit),
            (own & rank).len().min(2),
            (own & near).len().of(3),
            (own & near & suit).len(),
            (theirs & suit).len().of(3 * (seats - 1)),
            (view.outstanding() & suit).len().of(6),
            (hand & suit).len().of(3),
            in_hand / 2.0,
            if is_from_hand { 0.0 } else { height },
            if is_from_hand { height } else { 0.0 },
            is_from_hand && (hand & rank).len() > 1,
            view.own_suit().meets(suit),
        ]);
    }
}
