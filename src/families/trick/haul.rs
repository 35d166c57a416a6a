//! What the trick in hand would do to a player's lead, according to the card that they play and how it fares.

use super::Trick;
use super::maxims::holder;
use super::rules::Spoils;
use crate::cards::{Card, CardSet};
use crate::rules::{Effect, Event};
use crate::table::{Ledger, Seat, View};

type At<'v> = View<'v, Trick>;

/// What is the same for every card.
pub(super) struct Haul {
    /// Whoever holds the trick or, on a lead, plays next; and whoever has the weakest card in it.
    pub(super) rival: Seat,
    weakest: Seat,
    least: i32,
    now: i32,
    /// The lead if the player or the rival took the trick as it stands, with whatever all its winners get.
    pub(super) won: i32,
    pub(super) lost: i32,
    /// The most and the least that one of the cards to be picked from would add to the player's lead.
    best: i32,
    worst: i32,
}

/// The lead if a card wins, if it loses, and if it is the weakest; and whether it is that so far.
pub(super) struct Fates {
    pub(super) won: i32,
    pub(super) lost: i32,
    pub(super) weakest: i32,
    pub(super) is_weakest: bool,
    /// What the card would add if the player captured it.
    pub(super) alone: i32,
}

impl Haul {
    pub(super) fn new(view: &At<'_>, ledger: &mut Ledger<'_, Trick>) -> Self {
        let (play, rival, spoils) = (view.play, holder(view).unwrap_or(view.next_seat()), view.rules.spoils);
        let [won, lost] = [view.seat, rival].map(|taker| ledger.if_taken(taker, play.cards.only_if(spoils.is_none())));
        let mut haul =
            Self { rival, weakest: rival, least: i32::MAX, now: 0, won, lost, best: i32::MIN, worst: i32::MAX };
        if view.setup.collects {
            haul.now = ledger.now();
        }
        for played in play.plays.iter().filter(|_| spoils.is_some()) {
            let standing = play.standing(played.seat.into(), played.card, view.rules, view.setup, view.open);
            if standing <= haul.least {
                (haul.least, haul.weakest) = (standing, played.seat.into());
            }
        }
        let on_offer = match spoils {
            Some(Spoils::Prizes) => play.sharing.pool,
            Some(Spoils::Pick | Spoils::InOrder | Spoils::Divide | Spoils::Exchange) => play.cards,
            _ => CardSet::EMPTY,
        };
        for card in on_offer {
            let lead = match spoils {
                Some(Spoils::Exchange) => ledger.if_holding(view.hand() | card),
                _ => ledger.if_captured(view.seat, card.into()),
            };
            (haul.best, haul.worst) = (haul.best.max(lead - haul.now), haul.worst.min(lead - haul.now));
        }
        haul
    }

    /// A fate that the card cannot have is not worked out.
    pub(super) fn of(
        &self,
        view: &At<'_>,
        ledger: &mut Ledger<'_, Trick>,
        card: Card,
        may_win: bool,
        may_lose: bool,
    ) -> Fates {
        let (play, seat, cards) = (view.play, view.seat, view.play.cards | card);
        let mut fates = Fates { won: self.won, lost: self.lost, weakest: self.lost, is_weakest: false, alone: 0 };
        if let Some(spoils) = view.rules.spoils {
            let standing = play.standing(seat, card, view.rules, view.setup, view.open);
            fates.is_weakest = standing <= self.least;
            fates.alone = ledger.if_captured(seat, card.into()) - self.now;
            let [won, lost, weakest] = self.shares(spoils, view, ledger, card, fates.alone);
            (fates.won, fates.lost, fates.weakest) = (self.won + won, self.lost + lost, self.lost + weakest);
        } else if view.setup.counts_captured_cards {
            fates.won = if may_win { ledger.if_taken(seat, cards) } else { self.won };
            fates.lost = if may_lose { ledger.if_taken(self.rival, cards) } else { self.lost };
        }
        if view.setup.collects && !view.setup.powers.is_empty() {
            let [won, lost] = self.by_suits(view, ledger, card);
            (fates.won, fates.lost, fates.weakest) = (fates.won + won, fates.lost + lost, fates.weakest + lost);
        }
        fates
    }

    /// Roughly what the spoils add to the lead if the card wins, loses, or is the weakest.
    fn shares(
        &self,
        spoils: Spoils,
        view: &At<'_>,
        ledger: &mut Ledger<'_, Trick>,
        card: Card,
        alone: i32,
    ) -> [i32; 3] {
        let (play, seat, deck, cards) = (view.play, view.seat, view.deck, view.play.cards | card);
        let mut to = |taker: Seat, cards: CardSet| ledger.if_captured(taker, cards) - self.now;
        let (best, worst) = (self.best.max(alone), self.worst.min(alone));
        match spoils {
            Spoils::Own => [alone, 0, 0],
            Spoils::Losers => [0, alone, alone],
            Spoils::Left => {
                let lost = to((seat + 1) % view.setup.seats, card.into());
                [alone, lost, lost]
            }
            Spoils::OffSuit => {
                let led = if play.led.is_empty() { cards } else { cards & play.led };
                let (won, lost) = (to(seat, led | card), to(self.rival, led) + if led.has(card) { 0 } else { alone });
                [won, lost, lost]
            }
            Spoils::Weakest => {
                let theirs = to(self.weakest, cards);
                [theirs, theirs, to(seat, cards)]
            }
            Spoils::Pick => [best, 0, to(seat, cards) - best.max(0) / 2],
            Spoils::Offer => {
                let (ours, theirs) = (to(seat, cards), to(self.rival, cards));
                [ours.max(to(self.weakest, cards)), theirs.min(0), if theirs < 0 { theirs } else { ours.min(0) }]
            }
            Spoils::Pool => {
                let heaps = || {
                    deck.suits().map(|suit| (cards | play.sharing.pool) & deck.suit(suit)).filter(|it| !it.is_empty())
                };
                let won = heaps().map(|heap| to(seat, heap)).max().unwrap_or(0);
                let lost = heaps().map(|heap| to(self.rival, heap)).min().unwrap_or(0);
                [won, lost, lost]
            }
            Spoils::InOrder => [best, (best + worst) / 2, worst],
            Spoils::Prizes => [self.best, (self.best + self.worst) / 2, self.worst],
            Spoils::Divide => [best.min(to(seat, cards) / 2), best.max(0), 0],
            Spoils::Exchange => [self.best.max(0), 0, 0],
        }
    }

    /// What the suits that the card would settle add to the lead, if it wins and if it loses.
    fn by_suits(&self, view: &At<'_>, ledger: &mut Ledger<'_, Trick>, card: Card) -> [i32; 2] {
        let (play, seat, suit, mut gains) = (view.play, view.seat, view.deck.face(card).suit(), [0; 2]);
        for power in &view.setup.powers {
            let happens = match power.rule.when {
                Event::Won => [true, false],
                Event::Renounced => [!play.led.is_empty() && !play.led.has(card); 2],
                Event::Led(_) => [play.plays.is_empty() && power.when.fixed.has(card); 2],
                Event::Played(_) => [power.when.fixed.has(card); 2],
                _ => continue,
            };
            let left = (seat + 1) % view.setup.seats;
            let lead = match power.rule.then {
                _ if happens == [false; 2] => continue,
                Effect::Adopt => ledger.if_changed(seat, |it| &mut it.table.open.own_suits, |_| suit),
                Effect::AdoptOnce => ledger.if_changed(seat, |it| &mut it.table.open.own_suits, |had| had.or(suit)),
                Effect::Impose => ledger.if_changed(left, |it| &mut it.table.open.own_suits, |_| suit),
                Effect::Forswear => {
                    ledger.if_changed(seat, |it| &mut it.table.open.forsworn, |had| had | play.suit_led(view.deck))
                }
                Effect::Score(points) if power.rule.when == Event::Renounced => {
                    ledger.if_changed(seat, |it| &mut it.table.open.points, |had| had + i32::from(points))
                }
                _ => continue,
            };
            (0..2).for_each(|fate| gains[fate] += i32::from(happens[fate]) * (lead - self.now));
        }
        gains
    }
}
