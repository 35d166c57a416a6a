//! What the expert weighs in fishing: what a card takes, and what it leaves for the next player.

use super::Fishing;
use super::maxims::{best_ending, kinds};
use super::rules::Haul;
use super::sums::Sums;
use crate::cards::{Card, CardSet, quickly};
use crate::table::{Appraisal, Figure, Ledger, Moves, Seat, View, figures};

type At<'v> = View<'v, Fishing>;

/// A ledger on which catches are tried.
pub(super) struct Trial<'v> {
    view: &'v At<'v>,
    ledger: Ledger<'v, Fishing>,
}

impl<'v> Trial<'v> {
    #[inline(never)]
    pub(super) fn new(view: &'v At<'v>) -> Self {
        Self { view, ledger: view.ledger() }
    }

    /// What a card and its catch would add to the player's lead.
    pub(super) fn gain(&mut self, card: Card, catch: CardSet) -> i32 {
        let now = self.ledger.now();
        let (Ledger { table, play, .. }, open) = (&mut self.ledger, self.view.open);
        play.land(self.view.rules, table, card, catch);
        let is_changed = table.open.captured != open.captured;
        let gain = if is_changed { self.ledger.lead() - now } else { 0 };
        let Ledger { table, play, .. } = &mut self.ledger;
        (*play, table.open.captured, table.open.face_up) = (*self.view.play, open.captured, open.face_up);
        gain
    }

    /// What it would be worth to the player if some seat were to catch each of some cards, and to sweep the table.
    fn prospects(&mut self, catcher: Seat, cards: CardSet) -> Prospects {
        let (view, now, mut worth) = (self.view, self.ledger.now(), [0; 64]);
        let mut play = *view.play;
        play.laid[view.seat] |= cards - view.open.face_up;
        for card in cards {
            let receiver = play.receiver(view.rules, card, catcher, view.setup.seats);
            worth[card.index() % 64] = self.ledger.if_captured(receiver, card.into()) - now;
        }
        let swept = self.ledger.if_changed(catcher, |ledger| &mut ledger.play.sweeps, |sweeps| sweeps + 1);
        Prospects { worth, sweep: swept - now }
    }
}

/// What one seat's catches would do to the player's lead, taking each card by itself.
struct Prospects {
    worth: [i32; 64],
    sweep: i32,
}

/// What some cards could do to a table, as shares of those cards and as the mean and extremes of what it is worth.
#[derive(Default)]
struct Outlook {
    catching: f32,
    sweeping: f32,
    mean: f32,
    least: i32,
    most: i32,
}

/// How much of the table a card catches.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Extent {
    Nothing,
    Part,
    All,
}

impl Prospects {
    fn of(&self, cards: CardSet) -> i32 {
        cards.into_iter().map(|card| self.worth[card.index() % 64]).sum()
    }

    /// `side` is 1 if whoever has the cards wants the player to gain, and -1 if not.
    #[inline(always)]
    fn outlook(&self, view: &At<'_>, table: CardSet, cards: impl Iterator<Item = (Card, i32)>, side: i32) -> Outlook {
        let (mut outlook, mut all) = (Outlook { least: i32::MAX, most: i32::MIN, ..Outlook::default() }, 0);
        let sums = view.rules.by.adds().then(|| Sums::of(table, view.deck, |card| side * self.of(card.into())));
        let sweep = if view.rules.spoils == Haul::Stays { 0 } else { side * self.sweep };
        let missed = (side * self.of(table.only_if(view.rules.is_full(table))), Extent::Nothing);
        for (card, copies) in cards {
            let mut best = None;
            let mut found = |worth: i32, is_all: bool| {
                best = best.max(Some(if is_all { (worth + sweep, Extent::All) } else { (worth, Extent::Part) }));
            };
            match (view.rules.sum_sought(card, table, view.deck), &sums) {
                (Some(sum), Some(sums)) => sums.best(sum).into_iter().for_each(|worth| found(worth, sums.is_all(sum))),
                _ => view
                    .rules
                    .catches(card, table, view.deck, &mut |catch| found(side * self.of(catch), catch == table)),
            }
            let best = best.filter(|&best| !view.rules.optional || best > missed).unwrap_or(missed);
            let (worth, catches) = (side * best.0, best.1 > Extent::Nothing);
            outlook.catching += (i32::from(catches) * copies).figure();
            outlook.sweeping += (i32::from(best.1 == Extent::All) * copies).figure();
            outlook.mean += (worth * copies).figure();
            (outlook.least, outlook.most, all) = (outlook.least.min(worth), outlook.most.max(worth), all + copies);
        }
        let [catching, sweeping, mean] = [outlook.catching, outlook.sweeping, outlook.mean].map(|sum| sum.of(all));
        if all == 0 { Outlook::default() } else { Outlook { catching, sweeping, mean, ..outlook } }
    }
}

/// For any table that the player might leave, what the next player's likely catch from it would do to the player's lead.
pub(super) fn threats<'v>(trial: &mut Trial<'v>) -> impl Fn(CardSet) -> f32 + use<'v> {
    let view = trial.view;
    let theirs = trial.prospects(view.next_seat(), view.open.face_up | view.hand() | view.play.cast);
    let their_cards = kinds(view);
    move |left| {
        quickly(
            #[inline(always)]
            || theirs.outlook(view, left, their_cards.iter().copied(), -1).mean,
        )
    }
}

#[inline(always)]
pub(super) fn appraise(view: &At<'_>, moves: &Moves, appraisal: &mut Appraisal) {
    let (table, hand, seats) = (view.open.face_up, view.hand() | view.play.cast, view.setup.seats);
    let (trial, next) = (&mut Trial::new(view), view.next_seat());
    let [ours, theirs] = [view.seat, next].map(|catcher| trial.prospects(catcher, table | hand));
    let their_cards = kinds(view);
    appraisal.position(figures![
        view.play.to_play.of(view.deck.all.len()) - 0.5,
        view.play.to_play <= seats,
        view.play.to_play <= 3 * seats,
        table.len().min(8).of(4) - 1.0,
        2.of(seats) - 0.6,
        view.hand_size(next) <= 1,
        appraisal.points(ours.of(table)),
        hand.len().min(6).of(3) - 1.0,
    ]);
    for offered in moves.iter() {
        let Some((card, catch, gain)) = best_ending(view, offered, |card, catch| trial.gain(card, catch)) else {
            appraisal.row([]);
            continue;
        };
        let (left, rest) = (view.rules.table_after(card, catch, table), hand - card);
        let threat = theirs.outlook(view, left, their_cards.iter().copied(), -1);
        let chance = ours.outlook(view, left, rest.into_iter().map(|card| (card, 1)), 1);
        let stays = CardSet::from(card) & left;
        appraisal.row(figures![
            appraisal.points(gain),
            appraisal.points(2 * seats as i32 * gain),
            gain.signum(),
            !catch.is_empty(),
            catch.len().min(6).of(3),
            left.len().min(8).of(4),
            view.rules.is_full(left),
            threat.catching,
            threat.sweeping,
            appraisal.points(4.0 * threat.mean),
            appraisal.points(2 * threat.least),
            appraisal.points(2 * threat.most),
            chance.catching,
            appraisal.points(4.0 * chance.mean),
            appraisal.points(2 * chance.most),
            appraisal.points(4 * ours.of(card.into())),
            appraisal.points(4 * ours.of(stays)),
            appraisal.points(4 * theirs.of(stays)),
            appraisal.points(2 * theirs.of(left)),
            view.height(card).of(view.deck.ranks.len() - 1) - 0.5,
            (view.outstanding() & view.deck.rank_of(card)).len().of(3),
            rest.meets(view.deck.rank_of(card)),
            view.deck.face(card).rank() == view.rules.sweeper,
            appraisal.points(view.power_points(card.into()) * seats as i32),
        ]);
    }
}
