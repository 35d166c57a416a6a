//! Habits of melding play, and the little that a novice knows.

use super::Rummy;
use super::melds::{Meld, Melder};
use super::rules::LayOff;
use crate::cards::{Card, CardSet};
use crate::table::{Bearing, Lazy, Maxim, Move, Moves, Verb, View, Whereabouts};

type At<'v> = View<'v, Rummy>;

pub(super) const MAXIMS: &[Maxim<Rummy>] = &[
    Maxim("take-to-pair", |view, moves| {
        if is_drawing(view) && !moves.iter().any(|offered| is_usable(view, offered)) {
            let pairs = |card: CardSet| card.len() == 1 && melder(view).in_company(view.hand() | card).meets(card);
            moves.prefer(|offered| pairs(face_up(view, offered)));
        }
    }),
    Maxim("dig-deep", |view, moves| {
        if is_drawing(view) {
            moves.best_by(|offered| if is_usable(view, offered) { face_up(view, offered).len() as i32 } else { 0 });
        }
    }),
    Maxim("dig-shallow", |view, moves| {
        if is_drawing(view) {
            moves.prefer(|offered| face_up(view, offered).len() <= 2);
        }
    }),
    Maxim("draw-two", |_, moves| without(moves, Move::Draw(1), Move::Draw(2))),
    Maxim("draw-one", |_, moves| without(moves, Move::Draw(2), Move::Draw(1))),
    Maxim("hold-melds-back", |view, moves| {
        if view.rules.knock.is_none() && view.turn_is_young() {
            moves.prefer(|offered| offered.verb() != Some(Verb::Meld));
            moves.cards = loose(view, moves);
        }
    }),
    Maxim("wait-to-knock", |view, moves| {
        if let Some(limit) = view.rules.knock.filter(|_| moves.iter().any(is_knock)) {
            let left = |offered: Move| view.value(deadwood(view, view.hand() - offered.cards()));
            moves.prefer(|offered| !is_knock(offered) || 2 * left(offered) <= i32::from(limit));
        }
    }),
    Maxim("meld-long", |_, moves| among_melds(moves, |cards| cards.len() as i32)),
    Maxim("meld-short", |_, moves| among_melds(moves, |cards| -(cards.len() as i32))),
    Maxim("meld-naturals", |view, moves| among_melds(moves, |cards| -((cards & view.wilds()).len() as i32))),
    Maxim("keep-wild-cards", |view, moves| discard(view, moves, |card| i32::from(!view.wilds().has(card)))),
    Maxim("keep-pairs", |view, moves| {
        if is_discarding(moves) {
            let lonely = view.hand() - view.play.wilds - melder(view).in_company(view.hand());
            moves.cards = loose(view, moves).preferring(lonely);
        }
    }),
    Maxim("starve-the-table", |view, moves| {
        if moves.verb == Verb::Discard && view.rules.lay_off != LayOff::Own {
            let useful: CardSet = view.play.melds().iter().flat_map(|meld| meld.fits).collect();
            discard(view, moves, |card| i32::from(!useful.has(card)));
        }
    }),
    Maxim("keep-what-scores", |view, moves| {
        discard(view, moves, |card| -view.worth(card.into(), Whereabouts::Laid).signum());
    }),
    Maxim("discard-powers", |view, moves| discard(view, moves, |card| i32::from(view.power_cards().has(card)))),
    Maxim("discard-dead-ranks", |view, moves| {
        discard(view, moves, |card| ((view.open.played - view.hand()) & view.deck.rank_of(card)).len() as i32);
    }),
    Maxim("discard-dear-cards", |view, moves| {
        discard(view, moves, |card| -view.worth(card.into(), Whereabouts::Held));
    }),
    Maxim("keep-the-middle", |view, moves| {
        discard(view, moves, |card| (2 * i32::from(view.deck.level(card)) + 1 - view.deck.ranks.len() as i32).abs());
    }),
];

pub(super) const RUTS: &[Lazy<Rummy>] = &[
    Lazy("never melding", Bearing::Heart, |view, moves| {
        if view.play.showing == 0 {
            moves.prefer(|offered| offered.verb() != Some(Verb::Meld));
        }
    }),
    Lazy("never knocking", Bearing::Key("knock"), |_, moves| moves.prefer(|offered| !is_knock(offered))),
    Lazy("always drawing from the stock", Bearing::Aside, |_, moves| {
        moves.prefer(|offered| matches!(offered, Move::Draw(_)));
    }),
    Lazy("always taking the top discard", Bearing::Aside, |_, moves| moves.prefer(|offered| offered == Move::Take(1))),
];

/// Takes a face-up card only to meld it, melds and knocks when it can, and breaks no meld to discard.
pub(super) fn novice(view: &At<'_>, moves: &mut Moves) {
    if is_drawing(view) {
        moves.best_by(|offered| if is_usable(view, offered) { 2 } else { i32::from(matches!(offered, Move::Draw(_))) });
    } else if view.play.showing > 0 {
        moves.best_by(|offered| match offered {
            Move::Pass => i32::MIN,
            _ => -view.value(deadwood(view, view.hand() - offered.cards())),
        });
    } else if moves.others.is_empty() {
        moves.cards = loose(view, moves);
    } else {
        moves.cards = CardSet::EMPTY;
    }
}

impl At<'_> {
    /// Whether everybody still has nearly a full hand, and the first stock has not gone far.
    fn turn_is_young(&self) -> bool {
        self.open.discards.len() < 2 * self.setup.seats && self.shortest_rival() + 1 >= self.setup.full_hand()
    }
}

pub(super) fn melder<'v>(view: &At<'v>) -> Melder<'v> {
    view.play.melder(view.rules, view.deck)
}

pub(super) fn deadwood(view: &At<'_>, hand: CardSet) -> CardSet {
    melder(view).deadwood(hand, |cards| view.value(cards))
}

/// The discards on offer that are in no meld held in hand; all of them if each is.
fn loose(view: &At<'_>, moves: &Moves) -> CardSet {
    if view.rules.knock.is_some() {
        return moves.cards.preferring(deadwood(view, view.hand()));
    }
    let mut loose = view.hand();
    melder(view).melds(view.hand(), &mut |meld| loose -= meld.cards);
    moves.cards.preferring(loose)
}

pub(super) fn is_drawing(view: &At<'_>) -> bool {
    !view.play.turn.drawn && view.play.showing == 0
}

pub(super) fn is_knock(offered: Move) -> bool {
    offered.verb() == Some(Verb::Knock)
}

/// The face-up cards that a draw would bring.
pub(super) fn face_up(view: &At<'_>, offered: Move) -> CardSet {
    match offered {
        Move::Take(cards) => view.open.discards.iter().take(cards.into()).collect(),
        _ => offered.cards(),
    }
}

/// Whether the deepest face-up card that a draw would bring makes a meld, or fits one. Nobody looks past four.
pub(super) fn is_usable(view: &At<'_>, offered: Move) -> bool {
    let card = match offered {
        Move::Take(cards @ 1..=4) => view.open.discards.iter().nth(usize::from(cards) - 1),
        Move::Card(_, card) => Some(card),
        _ => None,
    };
    let Some(card) = card else { return false };
    let is_open = |meld: &&Meld| view.rules.lay_off != LayOff::Own || meld.owner == view.seat;
    view.play.opened.has(view.seat) && view.play.melds().iter().filter(is_open).any(|meld| meld.takes(card.into()))
        || melder(view).would_meld(card, view.hand() | face_up(view, offered))
}

/// Drops one move if another is on offer.
fn without(moves: &mut Moves, dropped: Move, kept: Move) {
    if moves.others.contains(&kept) {
        moves.others.retain(|&offered| offered != dropped);
    }
}

fn among_melds(moves: &mut Moves, key: impl Fn(CardSet) -> i32) {
    let key_of = |offered: &Move| (offered.verb() == Some(Verb::Meld)).then(|| key(offered.cards()));
    let best = moves.others.iter().filter_map(key_of).max();
    moves.others.retain(|offered| key_of(offered).is_none_or(|key| Some(key) == best));
}

/// Whether there is nothing left to do but choose a discard.
fn is_discarding(moves: &Moves) -> bool {
    moves.verb == Verb::Discard && moves.others.is_empty() && moves.cards.len() > 1
}

fn discard(view: &At<'_>, moves: &mut Moves, key: impl Fn(Card) -> i32) {
    if is_discarding(moves) {
        moves.cards = loose(view, moves).best_by(key);
    }
}
