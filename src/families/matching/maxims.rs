//! Habits of matching play.

use super::Matching;
use super::bluff::honest_cards;
use super::fitting::matches;
use super::play::Stage;
use crate::cards::{Card, CardSet};
use crate::table::{Bearing, Lazy, Maxim, Move, Moves, Verb, Whereabouts};

pub(super) const MAXIMS: &[Maxim<Matching>] = &[
    Maxim("challenge-the-impossible", |view, moves| {
        let claims = view.play.claims;
        let held = (view.hand() & view.deck.at_level(claims.level.unwrap_or(0))).len();
        if claims.claimant.is_some() && held + claims.laid > 4 {
            moves.prefer(|offered| offered == Move::Challenge);
        }
    }),
    Maxim("challenge-when-holding", |view, moves| {
        let claims = view.play.claims;
        if claims.claimant.is_some() && claims.laid == 1 && honest_cards(view, claims.level.unwrap_or(0)).len() >= 2 {
            moves.prefer(|offered| offered == Move::Challenge);
        }
    }),
    Maxim("let-others-challenge", |view, moves| {
        if view.play.claims.claimant.is_some_and(|claimant| view.hand_size(claimant) > 0) {
            moves.prefer(|offered| offered == Move::Pass);
        }
    }),
    Maxim("pad-the-truth", |view, moves| {
        let claims = view.play.claims;
        let out_of_truth = || honest_cards(view, claims.level.unwrap_or(0)).is_empty();
        if claims.claimant.is_none() && view.chosen().len() == 1 && view.hand().len() > 1 && out_of_truth() {
            moves.prefer(|offered| offered != Move::Pass);
        }
    }),
    Maxim("name-your-rank", |view, moves| {
        if matches!(moves.others.first(), Some(Move::Claim(_))) {
            let held = |level| (view.hand() & view.deck.at_level(level)).len() as i32;
            moves.best_by(|offered| if let Move::Claim(level) = offered { held(level) } else { 0 });
        }
    }),
    Maxim("knock-late", |view, moves| {
        if view.shortest_rival() > 2 {
            moves.prefer(|offered| offered != Move::Knock);
        }
    }),
    Maxim("draw-to-keep-wild", |view, moves| {
        if view.hand().len() > 2 && view.play.stage == Stage::Start {
            moves.prefer(|offered| !view.wilds().meets(offered.cards()));
        }
    }),
    Maxim("attack-a-finisher", |view, moves| {
        if view.shortest_rival() <= 2 {
            play(moves, |card| i32::from(view.power_cards().has(card)));
        }
    }),
    Maxim("keep-wild-for-last", |view, moves| play(moves, |card| i32::from(!view.wilds().has(card)))),
    Maxim("keep-a-finish", |view, moves| {
        play(moves, |card| -view.worth(card.into(), Whereabouts::Finish).signum());
    }),
    Maxim("shed-the-unfinishable", |view, moves| play(moves, |card| i32::from(view.play.not_last.has(card)))),
    Maxim("spend-powers", |view, moves| play(moves, |card| i32::from((view.power_cards() - view.wilds()).has(card)))),
    Maxim("save-powers", |view, moves| play(moves, |card| i32::from(!view.power_cards().has(card)))),
    Maxim("start-a-chain", |view, moves| {
        if let Some(several) = view.rules.several {
            play(moves, |card| ((view.hand() - card) & Matching::sequels(card, several, view.deck)).len() as i32);
        }
    }),
    Maxim("leave-a-way-back", |view, moves| {
        if view.rules.total.is_none() {
            play(moves, |card| {
                ((view.hand() - card) & matches(card, view.rules.by, view.deck, view.open.inverted)).len() as i32
            });
        }
    }),
    Maxim("play-worn-suits", |view, moves| {
        play(moves, |card| (view.open.played & view.deck.suit_of(card)).len() as i32)
    }),
    Maxim("shed-dear-cards", |view, moves| {
        play(moves, |card| -view.worth(card.into(), Whereabouts::Held));
    }),
    Maxim("shed-big-numbers", |view, moves| {
        if view.rules.total.is_some() {
            play(moves, |card| view.deck.pips(card).into());
        }
    }),
    Maxim("play-low", |view, moves| play(moves, |card| -view.height(card))),
    Maxim("play-high", |view, moves| play(moves, |card| view.height(card))),
];

pub(super) const RUTS: &[Lazy<Matching>] = &[
    Lazy("playing a card only when you must", Bearing::Heart, |view, moves| {
        if view.rules.bluff.is_none() {
            moves.prefer(|offered| {
                matches!(offered, Move::Pass | Move::Draw(_) | Move::Take(_) | Move::Card(Verb::Bank, _))
            });
        }
    }),
    Lazy("never knocking", Bearing::Key("knock"), |_, moves| moves.prefer(|offered| offered != Move::Knock)),
    Lazy("never challenging", Bearing::Key("bluff"), |_, moves| moves.prefer(|offered| offered != Move::Challenge)),
    Lazy("always challenging", Bearing::Key("bluff"), |_, moves| moves.prefer(|offered| offered == Move::Challenge)),
];

/// Chooses among cards to be played face up.
fn play(moves: &mut Moves, key: impl Fn(Card) -> i32) {
    if moves.cards.is_empty() || moves.verb == Verb::Play {
        moves.best_cards_by(|cards: CardSet| cards.first().map_or(0, &key));
    }
}
