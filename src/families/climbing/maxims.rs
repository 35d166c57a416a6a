//! Habits of climbing play.

use super::Climb;
use super::rules::Spoils;
use crate::cards::CardSet;
use crate::table::{Bearing, Lazy, Ledger, Maxim, Move, Moves, View, Whereabouts};

type At<'v> = View<'v, Climb>;

pub(super) const MAXIMS: &[Maxim<Climb>] = &[
    Maxim("hang-back-for-forecast", |view, moves| {
        let rivals_in = view.open.out[..view.setup.seats].iter().filter(|order| order.is_none()).count() - 1;
        if view.forecast().is_some_and(|forecast| usize::from(forecast) < rivals_in) && view.hand().len() <= 3 {
            pass(moves);
        }
    }),
    Maxim("block-a-finisher", |view, moves| {
        if view.shortest_rival() <= 2 && !is_leading(view) {
            moves.best_by(|offered| if offered == Move::Pass { i32::MIN } else { height(view, offered.cards()) });
        }
    }),
    Maxim("pass-bad-tricks", |view, moves| {
        if view.rules.spoils.is_none() && view.worth(view.play.pile, Whereabouts::Captured) < 0 {
            pass(moves);
        }
    }),
    Maxim("fight-for-good-tricks", |view, moves| {
        if view.worth(view.play.pile, Whereabouts::Captured) > 0 {
            moves.best_cards_by(|cards| height(view, cards));
        }
    }),
    Maxim("save-the-best", |view, moves| {
        let top = view.deck.ranks.len() as i32 - 2;
        if !is_leading(view) && 2 * view.hand().len() > view.setup.full_hand() {
            avoid_or_pass(moves, |cards| height(view, cards) >= top);
        }
    }),
    Maxim("pass-to-keep-sets", |view, moves| avoid_or_pass(moves, |cards| splits_set(view, cards))),
    Maxim("keep-sets-whole", |view, moves| moves.best_cards_by(|cards| -i32::from(splits_set(view, cards)))),
    Maxim("shed-dear-cards", |view, moves| {
        moves.best_cards_by(|cards| -view.worth(cards, Whereabouts::Held));
    }),
    Maxim("keep-a-finish", |view, moves| {
        moves.best_cards_by(|cards| -view.worth(cards, Whereabouts::Finish).signum());
    }),
    Maxim("save-powers", |view, moves| {
        let special = view.power_cards() | view.wilds() | view.play.supreme | view.play.mirrors;
        moves.best_cards_by(|cards| -i32::from(cards.meets(special)));
    }),
    Maxim("spend-powers", |view, moves| moves.best_cards_by(|cards| i32::from(cards.meets(view.power_cards())))),
    Maxim("lead-many", |view, moves| when(is_leading(view), moves, |cards| cards.len() as i32)),
    Maxim("lead-singles", |view, moves| when(is_leading(view), moves, |cards| -(cards.len() as i32))),
    Maxim("lead-from-the-bottom", |view, moves| when(is_leading(view), moves, |cards| -height(view, cards))),
    Maxim("lead-from-the-top", |view, moves| when(is_leading(view), moves, |cards| height(view, cards))),
    Maxim("beat-narrowly", |view, moves| when(!is_leading(view), moves, |cards| -height(view, cards))),
    Maxim("beat-widely", |view, moves| when(!is_leading(view), moves, |cards| height(view, cards))),
];

pub(super) const TIPS: &[Maxim<Climb>] = &[Maxim("count-your-play", |view, moves| {
    if let Some(spoils @ (Spoils::Own | Spoils::Beaten | Spoils::Fallen)) = view.rules.spoils {
        let ledger = &mut view.ledger();
        moves.best_by(|offered| once_captured(view, ledger, spoils, offered.cards()));
    }
})];

/// The player's lead if the cards that they play come to be captured or, if they play none, the last play takes the trick.
fn once_captured(view: &At<'_>, ledger: &mut Ledger<'_, Climb>, spoils: Spoils, cards: CardSet) -> i32 {
    let (play, seat) = (view.play, view.seat);
    if cards.is_empty() {
        return ledger.if_taken(play.owner, play.winnings(Some(spoils)));
    }
    let [for_last, for_this] = match spoils {
        Spoils::Beaten => [seat, view.next_seat()],
        Spoils::Fallen => [play.owner, seat],
        _ => return ledger.if_taken(seat, cards),
    };
    ledger.if_captured(for_last, play.top_cards()) + ledger.if_captured(for_this, cards) - ledger.now()
}

pub(super) const RUTS: &[Lazy<Climb>] = &[Lazy("passing whenever you may", Bearing::Heart, |_, moves| pass(moves))];

fn is_leading(view: &At<'_>) -> bool {
    view.play.top.is_none()
}

/// The height of the highest of some cards, as the ranking now stands.
pub(super) fn height(view: &At<'_>, cards: CardSet) -> i32 {
    let top = view.deck.ranks.len() as i32 - 1;
    let heights = cards.into_iter().map(|card| match i32::from(view.deck.level(card)) {
        _ if (view.play.supreme | view.deck.jokers).has(card) => top + 1,
        level if view.open.inverted => top - level,
        level => level,
    });
    heights.max().unwrap_or(0)
}

/// Whether playing these cards would leave another of the same rank behind, where sets may be played.
pub(super) fn splits_set(view: &At<'_>, cards: CardSet) -> bool {
    let levels = |cards| view.deck.levels_with(cards, 1);
    view.rules.sets.is_some() && levels(cards) & levels(view.hand() - cards) != 0
}

fn pass(moves: &mut Moves) {
    moves.prefer(|offered| offered == Move::Pass);
}

fn avoid_or_pass(moves: &mut Moves, unwanted: impl Fn(CardSet) -> bool) {
    moves.prefer(|offered| offered == Move::Pass || !unwanted(offered.cards()));
}

fn when(now: bool, moves: &mut Moves, key: impl Fn(CardSet) -> i32) {
    if now {
        moves.best_cards_by(key);
    }
}
