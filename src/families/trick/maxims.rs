//! Habits of trick play. None knows whether it is wise: trials find that out for each game.

use super::Trick;
use super::haul::Haul;
use super::play::suit_in_play;
use super::winner::{height, trumps_of};
use crate::cards::{Card, CardSet};
use crate::table::{Maxim, Moves, Seat, View, Whereabouts};

type At<'v> = View<'v, Trick>;

pub(super) const MAXIMS: &[Maxim<Trick>] = &[
    Maxim("play-to-forecast", |view, moves| match tricks_wanted(view) {
        Some(1..) => try_to_win(view, moves),
        Some(_) => try_to_lose(view, moves),
        None => {}
    }),
    Maxim("spare-partner", |view, moves| {
        if holder(view).is_some_and(|seat| seat != view.seat && view.setup.side(seat) == view.setup.side(view.seat)) {
            moves.cards = weakest(view, losers(view, moves));
        }
    }),
    Maxim("count-before-winning", |view, moves| {
        let (Some(holder), winners) = (holder(view), winners(view, moves)) else { return };
        if !winners.is_empty() && winners != moves.cards && view.rules.spoils.is_none() {
            let mut ledger = view.ledger();
            match ledger.if_taken(view.seat, view.play.cards).cmp(&ledger.if_taken(holder, view.play.cards)) {
                std::cmp::Ordering::Greater => moves.cards = winners,
                std::cmp::Ordering::Less => moves.cards -= winners,
                std::cmp::Ordering::Equal => {}
            }
        }
    }),
    Maxim("count-the-spoils", |view, moves| {
        if view.rules.spoils.is_some() {
            by_fate(view, moves, winners(view, moves));
        }
    }),
    Maxim("win-good-tricks", |view, moves| {
        if worth(view, view.play.cards) > 0 {
            try_to_win(view, moves);
        }
    }),
    Maxim("duck-bad-tricks", |view, moves| {
        if worth(view, view.play.cards) < 0 {
            moves.cards = losers(view, moves);
        }
    }),
    Maxim("win-late", |view, moves| {
        if view.hand().len() > 2 + usize::from(view.rules.keep) {
            moves.cards = weakest(view, moves.cards);
        } else {
            try_to_win(view, moves);
        }
    }),
    Maxim("win-when-last", |view, moves| {
        if view.play.plays.len() + 1 == view.play.size(view.setup.seats) {
            moves.cards = moves.cards.preferring(weakest(view, winners(view, moves)));
        }
    }),
    Maxim("win-cheaply", |view, moves| moves.cards = moves.cards.preferring(weakest(view, winners(view, moves)))),
    Maxim("win-firmly", |view, moves| moves.cards = moves.cards.preferring(strongest(view, winners(view, moves)))),
    Maxim("duck", |view, moves| moves.cards = losers(view, moves)),
    Maxim("unload", |view, moves| when_losing(view, moves, |card| -worth(view, card.into()))),
    Maxim("keep-for-the-end", |view, moves| {
        moves.cards = moves.cards.best_by(|card| -view.worth(card.into(), Whereabouts::Held));
    }),
    Maxim("lose-high", |view, moves| when_losing(view, moves, |card| power(view, card))),
    Maxim("lose-low", |view, moves| when_losing(view, moves, |card| -power(view, card))),
    Maxim("lose-short", |view, moves| when_losing(view, moves, |card| -length(view, card))),
    Maxim("lead-masters", |view, moves| when_leading(view, moves, |card| i32::from(is_master(view, card)))),
    Maxim("lead-trumps", |view, moves| when_leading(view, moves, |card| i32::from(trumps(view).has(card)))),
    Maxim("save-trumps", |view, moves| when_leading(view, moves, |card| i32::from(!trumps(view).has(card)))),
    Maxim("lead-short", |view, moves| when_leading(view, moves, |card| -length(view, card))),
    Maxim("lead-long", |view, moves| when_leading(view, moves, |card| length(view, card))),
    Maxim("lead-high", |view, moves| when_leading(view, moves, |card| power(view, card))),
    Maxim("lead-low", |view, moves| when_leading(view, moves, |card| -power(view, card))),
    Maxim("play-low", |view, moves| moves.cards = weakest(view, moves.cards)),
    Maxim("play-high", |view, moves| moves.cards = strongest(view, moves.cards)),
];

pub(super) const TIPS: &[Maxim<Trick>] = &[Maxim("count-the-trick", |view, moves| {
    if is_following(view) {
        by_fate(view, moves, winners(view, moves));
    } else if view.play.plays.is_empty() {
        by_fate(view, moves, moves.cards.filter(|card| 2 * power(view, card) >= view.deck.ranks.len() as i32));
    }
})];

/// Keeps the cards that would leave the player furthest ahead, if those of `winners` took the trick and the rest did not.
fn by_fate(view: &At<'_>, moves: &mut Moves, winners: CardSet) {
    let (ledger, mut leads) = (&mut view.ledger(), [0; 128]);
    let haul = Haul::new(view, ledger);
    for card in moves.cards {
        let fates = haul.of(view, ledger, card, winners.has(card), !winners.has(card));
        let lost = if fates.is_weakest { fates.weakest } else { fates.lost };
        leads[card.index()] = if winners.has(card) { fates.won } else { lost };
    }
    moves.cards = moves.cards.best_by(|card| leads[card.index()]);
}

/// How many more tricks the player's side needs for its forecasts. Whoever forecast none wants none.
pub(super) fn tricks_wanted(view: &At<'_>) -> Option<i32> {
    let short = |seat: Seat, forecast: u8| i32::from(forecast) - i32::from(view.open.tricks[seat]);
    let partner = view.setup.partner(view.seat).and_then(|seat| Some(short(seat, view.open.forecasts[seat]?)));
    view.forecast().map(|forecast| short(view.seat, forecast) + partner.filter(|_| forecast > 0).unwrap_or(0))
}

#[inline]
pub(super) fn power(view: &At<'_>, card: Card) -> i32 {
    height(card, view.rules, view.setup, view.open) + if trumps(view).has(card) { 100 } else { 0 }
}

/// The cards that are trumps for this player.
#[inline]
pub(super) fn trumps(view: &At<'_>) -> CardSet {
    trumps_of(view.seat, view.rules, view.setup, view.open)
}

fn length(view: &At<'_>, card: Card) -> i32 {
    (view.hand() & suit_in_play(card, view.open.trumps, view.setup)).len() as i32
}

fn worth(view: &At<'_>, cards: CardSet) -> i32 {
    view.worth(cards, Whereabouts::Captured)
}

/// Whether every stronger card of the suit has been played or is in this hand.
pub(super) fn is_master(view: &At<'_>, card: Card) -> bool {
    let unseen = suit_in_play(card, view.open.trumps, view.setup) - view.open.played - view.hand();
    unseen.into_iter().all(|other| power(view, other) <= power(view, card))
}

fn weakest(view: &At<'_>, cards: CardSet) -> CardSet {
    cards.best_by(|card| -power(view, card))
}

fn strongest(view: &At<'_>, cards: CardSet) -> CardSet {
    cards.best_by(|card| power(view, card))
}

/// Whoever would take the trick as it stands.
pub(super) fn holder(view: &At<'_>) -> Option<Seat> {
    view.play.plays.get(view.play.best(view.rules, view.setup, view.open)).map(|played| played.seat.into())
}

fn is_following(view: &At<'_>) -> bool {
    !view.play.plays.is_empty() && !view.play.naming
}

/// The cards on offer that would take the trick as it stands; none on a lead.
pub(super) fn winners(view: &At<'_>, moves: &Moves) -> CardSet {
    if is_following(view) { view.play.heading(moves.cards, view.rules, view.setup, view.open) } else { CardSet::EMPTY }
}

/// The cards on offer that would not; all of them if every one would.
fn losers(view: &At<'_>, moves: &Moves) -> CardSet {
    moves.cards.preferring(moves.cards - winners(view, moves))
}

fn try_to_win(view: &At<'_>, moves: &mut Moves) {
    let winners = if is_following(view) { winners(view, moves) } else { moves.cards };
    moves.cards = if winners.is_empty() { weakest(view, moves.cards) } else { strongest(view, winners) };
}

fn try_to_lose(view: &At<'_>, moves: &mut Moves) {
    let losers = if is_following(view) { moves.cards - winners(view, moves) } else { CardSet::EMPTY };
    moves.cards = if losers.is_empty() { weakest(view, moves.cards) } else { strongest(view, losers) };
}

fn when_leading(view: &At<'_>, moves: &mut Moves, key: impl Fn(Card) -> i32) {
    if view.play.plays.is_empty() {
        moves.cards = moves.cards.best_by(key);
    }
}

/// Chooses among cards of which none would take the trick.
fn when_losing(view: &At<'_>, moves: &mut Moves, key: impl Fn(Card) -> i32) {
    if is_following(view) && winners(view, moves).is_empty() {
        moves.cards = moves.cards.best_by(key);
    }
}
