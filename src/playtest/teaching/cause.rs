//! Why a captured card pays or costs: the other cards without which it would not.

use serde::{Deserialize, Serialize};

use crate::cards::{Card, CardSet, Face};
use crate::table::{Seat, Stepwise};

/// More cards than this are not offered as a reason.
pub(super) const MOST_COMPANIONS: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Cause {
    pub(crate) seat: Seat,
    pub(crate) card: Face,
    /// What the card adds to its owner's score as it stands.
    pub(crate) points: i32,
    pub(crate) companions: Vec<Face>,
}

/// What a card adds to a seat's score, once some others have been taken away.
fn worth(deal: &dyn Stepwise<'_>, seat: Seat, card: Card, without: CardSet) -> i32 {
    deal.score_without(without)[seat] - deal.score_without(without | card)[seat]
}

/// The seat's other captures, but for any one of which a card that pays would not, or a card that costs would not.
pub(super) fn companions(deal: &dyn Stepwise<'_>, seat: Seat, card: Card) -> CardSet {
    let (sign, open) = (worth(deal, seat, card, CardSet::EMPTY).signum(), &deal.table().open);
    let others = ((open.captured[seat] & open.played) - card).only_if(sign != 0);
    others.filter(|other| worth(deal, seat, card, other.into()).signum() != sign)
}

impl Cause {
    /// The card captured between two positions that best accounts for a change of score: the chooser's, or failing that another's.
    pub(super) fn between<'e>(before: &dyn Stepwise<'e>, after: &dyn Stepwise<'e>, chooser: Seat) -> Option<Self> {
        let ([was, now], table) = ([before, after].map(|it| it.score_without(CardSet::EMPTY)), after.table());
        let of_seat = |seat: Seat| {
            let points = |card| worth(after, seat, card, CardSet::EMPTY);
            let new = (table.open.captured[seat] & table.open.played) - before.table().open.captured[seat];
            let telling = new.filter(|card| points(card).signum() == (now[seat] - was[seat]).signum());
            let explained = telling.filter(|card| (1..=MOST_COMPANIONS).contains(&companions(after, seat, card).len()));
            let card = explained.best_by(|card| points(card).abs()).first()?;
            let companions = table.deck().faces(companions(after, seat, card));
            Some(Self { seat, card: table.deck().face(card), points: points(card), companions })
        };
        (0..table.seats()).find_map(|place| of_seat((chooser + place) % table.seats()))
    }
}
