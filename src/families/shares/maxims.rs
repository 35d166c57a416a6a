//! Habits of a shareholder, and the ruts that one may fall into.

use super::Shares;
use super::companies::company_of;
use super::features::{Trial, danger};
use super::play::Action;
use super::rules::Selling;
use crate::cards::{Card, Chance, Suit};
use crate::table::{Bearing, Lazy, Maxim, Move, Moves, View};

type At<'v> = View<'v, Shares>;

pub(super) const MAXIMS: &[Maxim<Shares>] = &[
    Maxim("sell-the-doomed", |view, moves| {
        best(moves, |action| match action {
            Action::Sell(company) if is_in_danger(view, company) && view.play.worth(company) > 0 => 1,
            Action::Sell(_) => -1,
            _ => 0,
        });
    }),
    Maxim("sell-the-idle", |view, moves| {
        let trial = &mut Trial::new(view);
        best(moves, |action| match action {
            Action::Sell(_) => Some(trial.attempt(action).gain).filter(|&gain| gain > 0).unwrap_or(-1),
            _ => 0,
        });
    }),
    Maxim("never-sell", never_sell),
    Maxim("pay-in-danger", |view, moves| {
        if let Some(earnings) = view.play.earnings {
            best(moves, |action| i32::from((action == Action::Pay) == is_in_danger(view, earnings.company)));
        }
    }),
    Maxim("always-pay", always_pay),
    Maxim("always-withhold", always_withhold),
    Maxim("shares-first", |view, moves| {
        let is_early = 2 * view.hand().len() > view.setup.full_hand();
        among_cards(moves, |action, _| if is_early { is_share(action) } else { is_train(action) }.into());
    }),
    Maxim("low-shares-high-trains", |view, moves| {
        let is_low = |card| view.deck.number(card) <= view.play.highest_low;
        among_cards(moves, |action, card| if is_low(card) { is_share(action) } else { is_train(action) }.into());
    }),
    Maxim("take-the-profit", |view, moves| {
        let trial = &mut Trial::new(view);
        among_cards(moves, |action, _| trial.attempt(action).gain);
    }),
    Maxim("run-your-own", |view, moves| {
        let presides = |card| view.play.president(company_of(card, view.deck)) == Some(view.seat);
        among_cards(moves, |action, card| i32::from(!is_train(action) || presides(card)));
    }),
    Maxim("buy-your-long-suit", |view, moves| {
        let length = |card| ((view.hand() | view.play.shares[view.seat]) & view.deck.suit_of(card)).len();
        let longest = view.hand().into_iter().map(length).max();
        among_cards(moves, |action, card| i32::from(!is_share(action) || Some(length(card)) == longest));
    }),
];

/// A player who holds no more cards than this begins to sell.
const LAST_CARDS: usize = 3;

pub(super) const TIPS: &[Maxim<Shares>] = &[
    Maxim("sell-at-the-last", |view, moves| {
        if view.hand().len() > LAST_CARDS {
            return never_sell(view, moves);
        }
        let trial = &mut Trial::new(view);
        let mut is_due = |sale| trial.attempt(sale).gain > 0;
        best(moves, |action| match action {
            Action::Sell(company) if is_due(action) => view.play.worth(company),
            Action::Sell(_) => -1,
            _ => 0,
        });
    }),
    Maxim("share-if-able", |_, moves| among_cards(moves, |action, _| is_share(action).into())),
    Maxim("highest-share", |view, moves| {
        let number = |offered: Move| match offered.into() {
            Action::Share(card) => Some(view.deck.number(card)),
            _ => None,
        };
        let highest = moves.iter().filter_map(number).max();
        moves.prefer(|offered| number(offered).is_none_or(|it| Some(it) == highest));
    }),
    Maxim("train-if-president", |view, moves| {
        let presides = |card| view.play.president(company_of(card, view.deck)) == Some(view.seat);
        if moves.iter().any(|offered| matches!(offered.into(), Action::Train(card) if presides(card))) {
            among_cards(moves, |action, card| i32::from(is_train(action) && presides(card)));
        }
    }),
    Maxim("pay-by-count", |view, moves| {
        if view.play.earnings.is_some() {
            let trial = &mut Trial::new(view);
            best(moves, |action| trial.attempt(action).gain);
        }
    }),
];

pub(super) const RUTS: &[Lazy<Shares>] = &[
    Lazy("always paying a dividend", Bearing::Heart, always_pay),
    Lazy("always withholding", Bearing::Heart, always_withhold),
    Lazy("never selling", Bearing::Aside, never_sell),
    Lazy("laying a share whenever that is allowed", Bearing::Aside, |_, moves| {
        among_cards(moves, |action, _| is_share(action).into());
    }),
];

/// A novice sells now and then, for no reason.
pub(super) fn novice(view: &At<'_>, moves: &mut Moves, chance: &mut Chance) {
    if view.rules.selling != Selling::None {
        let sells = chance.one_in(8);
        best(moves, |action| i32::from(matches!(action, Action::Sell(_)) == sells));
    }
}

fn always_pay(_: &At<'_>, moves: &mut Moves) {
    best(moves, |action| i32::from(action == Action::Pay));
}

fn always_withhold(_: &At<'_>, moves: &mut Moves) {
    best(moves, |action| i32::from(action == Action::Withhold));
}

fn never_sell(_: &At<'_>, moves: &mut Moves) {
    best(moves, |action| i32::from(!matches!(action, Action::Sell(_))));
}

fn is_share(action: Action) -> bool {
    matches!(action, Action::Share(_))
}

fn is_train(action: Action) -> bool {
    matches!(action, Action::Train(_))
}

/// Whether one card that the player has not seen could bankrupt a company.
fn is_in_danger(view: &At<'_>, company: Suit) -> bool {
    danger(view, view.play, company, view.outstanding()) > 0.0
}

fn best(moves: &mut Moves, mut key: impl FnMut(Action) -> i32) {
    moves.best_by(|offered| key(offered.into()));
}

/// Of the moves that use a card, keeps those with the greatest key. Any others stay.
fn among_cards(moves: &mut Moves, mut key: impl FnMut(Action, Card) -> i32) {
    moves.best_with_cards(&mut |offered| offered.cards().first().map_or(0, |card| key(offered.into(), card)));
}
