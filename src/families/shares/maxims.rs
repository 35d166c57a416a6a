//! Habits of a shareholder, and the ruts that one may fall into.

use std::cell::RefCell;

use super::Shares;
use super::companies::company_of;
use super::features::{Trial, danger};
use super::play::Action;
use super::rules::Selling;
use crate::cards::{Card, Chance, Suit};
use crate::table::{Bearing, Lazy, Maxim, Moves, View};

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
        let trial = RefCell::new(Trial::new(view));
        best(moves, |action| match action {
            Action::Sell(_) => Some(trial.borrow_mut().attempt(action).gain).filter(|&gain| gain > 0).unwrap_or(-1),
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
        let trial = RefCell::new(Trial::new(view));
        among_cards(moves, |action, _| trial.borrow_mut().attempt(action).gain);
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

pub(super) const TIPS: &[Maxim<Shares>] = &[
    Maxim("sell-in-time", |view, moves| {
        let trial = RefCell::new(Trial::new(view));
        let is_idle = |action| view.hand().len() <= 3 && trial.borrow_mut().attempt(action).gain > 0;
        let is_doomed = |company| is_in_danger(view, company) && view.play.worth(company) >= 6;
        best(moves, |action| match action {
            Action::Sell(company) if is_idle(action) || is_doomed(company) => view.play.worth(company),
            Action::Sell(_) => -1,
            _ => 0,
        });
    }),
    Maxim("sell-idle-late", |view, moves| {
        let trial = RefCell::new(Trial::new(view));
        let is_idle = |action| 2 * view.hand().len() <= view.setup.full_hand() && trial.borrow_mut().attempt(action).gain > 0;
        best(moves, |action| match action {
            Action::Sell(company) if is_idle(action) => view.play.worth(company),
            Action::Sell(_) => -1,
            _ => 0,
        });
    }),
    Maxim("sell-idle-last", |view, moves| {
        let trial = RefCell::new(Trial::new(view));
        let is_idle = |action| view.hand().len() <= 3 && trial.borrow_mut().attempt(action).gain > 0;
        best(moves, |action| match action {
            Action::Sell(company) if is_idle(action) => view.play.worth(company),
            Action::Sell(_) => -1,
            _ => 0,
        });
    }),
    Maxim("run-where-you-lead", |view, moves| {
        among_cards(moves, |action, card| i32::from(!is_train(action) || margin(view, card) > 0));
    }),
    Maxim("run-where-level", |view, moves| {
        among_cards(moves, |action, card| i32::from(!is_train(action) || margin(view, card) >= 0));
    }),
    Maxim("train-if-leading", |view, moves| {
        among_cards(moves, |action, card| if is_train(action) { 2 * i32::from(margin(view, card) > 0) } else { is_share(action).into() });
    }),
    Maxim("train-if-presiding", |view, moves| {
        let presides = |card| view.play.president(company_of(card, view.deck)) == Some(view.seat);
        among_cards(moves, |action, card| if is_train(action) { 2 * i32::from(presides(card)) } else { is_share(action).into() });
    }),
    Maxim("three-shares-first", |view, moves| {
        if view.hand().len() + 3 > view.setup.full_hand() {
            among_cards(moves, |action, _| is_share(action).into());
        }
    }),
    Maxim("open-with-shares", |view, moves| {
        if 2 * view.hand().len() > view.setup.full_hand() {
            among_cards(moves, |action, _| is_share(action).into());
        }
    }),
    Maxim("share-high", |view, moves| among(moves, is_share, |card| view.deck.number(card).into())),
    Maxim("share-low", |view, moves| among(moves, is_share, |card| -i32::from(view.deck.number(card)))),
    Maxim("train-high", |view, moves| among(moves, is_train, |card| view.deck.number(card).into())),
    Maxim("train-low", |view, moves| among(moves, is_train, |card| -i32::from(view.deck.number(card)))),
    Maxim("share-always", |_, moves| among_cards(moves, |action, _| is_share(action).into())),
    Maxim("shares-till-three", |view, moves| {
        if view.hand().len() > 3 {
            among_cards(moves, |action, _| is_share(action).into());
        }
    }),
    Maxim("share-long", |view, moves| among(moves, is_share, |card| ((view.hand() | view.play.shares[view.seat]) & view.deck.suit_of(card)).len() as i32)),
    Maxim("pay-by-count", |view, moves| {
        if view.play.earnings.is_some() {
            let trial = RefCell::new(Trial::new(view));
            best(moves, |action| trial.borrow_mut().attempt(action).gain);
        }
    }),
];

/// Of the moves of one kind, keeps those whose card has the greatest key. Any others stay.
fn among(moves: &mut Moves, is_of_kind: fn(Action) -> bool, key: impl Fn(Card) -> i32) {
    let key_of = |offered: crate::table::Move| offered.cards().first().filter(|_| is_of_kind(offered.into())).map(&key);
    let greatest = moves.iter().filter_map(key_of).max();
    moves.others.retain(|&offered| key_of(offered).is_none_or(|key| Some(key) == greatest));
}

/// How many more shares the player has in a card's company than anybody else.
fn margin(view: &At<'_>, card: Card) -> i32 {
    let held = |seat| view.play.holding(seat, company_of(card, view.deck), view.deck) as i32;
    held(view.seat) - (0..view.setup.seats).filter(|&seat| seat != view.seat).map(held).max().unwrap_or(0)
}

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

fn best(moves: &mut Moves, key: impl Fn(Action) -> i32) {
    moves.best_by(|offered| key(offered.into()));
}

/// Of the moves that use a card, keeps those with the greatest key. Any others stay.
fn among_cards(moves: &mut Moves, key: impl Fn(Action, Card) -> i32) {
    let keys = Vec::from_iter(moves.iter().map(|offered| Some(key(offered.into(), offered.cards().first()?))));
    let (greatest, mut keys) = (keys.iter().max().copied().flatten(), keys.into_iter());
    moves.others.retain(|_| keys.next().flatten().is_none_or(|key| Some(key) == greatest));
}
