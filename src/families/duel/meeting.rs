//! What comes of the cards in a trick.

use std::cmp::Ordering;

use super::rules::{MIXED, Mixed, RETURNS, RUNNERS, Returns, Runners, SPOILS, Spoils, TIES, TRUMPS, Ties};
use super::{Duel, DuelRules};
use crate::cards::{Card, CardSet, Deck};
use crate::table::{Open, Seat, Table};

/// Under `close`, a runner loses to one that is more than so many ranks below it.
const REACH: i32 = 3;

impl Duel {
    pub(super) fn player_of(&self, place: usize) -> Seat {
        (self.first + place) % 2
    }

    /// Whether the trick needs another card from each: it began with one of each class, and nobody has changed.
    pub(super) fn goes_on(&self, rules: &DuelRules) -> bool {
        let mut classes = self.plays.iter().map(|card| self.keepers.has(card));
        let (latest, earlier) = ([classes.next(), classes.next()], [classes.next(), classes.next()]);
        rules.mixed == Mixed::GoOn && latest[0] != latest[1] && (earlier[0].is_none() || earlier == latest)
    }

    /// Whether one card beats another that it meets alone, loses to it, or neither.
    #[inline]
    pub(super) fn against(&self, one: Card, other: Card, rules: &DuelRules, deck: &Deck, open: &Open) -> Ordering {
        let (keeper, rise) =
            (self.keepers.has(one), deck.height(one, open.inverted) - deck.height(other, open.inverted));
        match (rules.mixed, rules.runners) {
            (Mixed::GoOn, _) if keeper != self.keepers.has(other) => Ordering::Equal,
            (Mixed::Keeper, _) if keeper != self.keepers.has(other) => keeper.cmp(&!keeper),
            (Mixed::Runner, _) if keeper != self.keepers.has(other) => (!keeper).cmp(&keeper),
            _ if open.trumps.has(one) != open.trumps.has(other) => open.trumps.has(one).cmp(&open.trumps.has(other)),
            (_, Runners::Lower) if !keeper => 0.cmp(&rise),
            (_, Runners::Close) if !keeper && rise.abs() > REACH => 0.cmp(&rise),
            _ => rise.cmp(&0),
        }
    }

    /// Sends the cards of a finished trick where they belong, and says who took it.
    pub(super) fn settle(&mut self, rules: &DuelRules, table: &mut Table<'_>) -> Option<Seat> {
        let &[opening, answer] = self.plays.as_slice() else { return self.settle_apart(table) };
        let (winner, won, lost) = match self.against(opening, answer, rules, table.deck(), &table.open) {
            Ordering::Greater => (self.first, opening, answer),
            Ordering::Less => (1 - self.first, answer, opening),
            Ordering::Equal => {
                self.settle_tie(rules, table);
                return None;
            }
        };
        let (none, both) = (CardSet::EMPTY, CardSet::from(won) | lost);
        let is_lower = table.deck().height(won, table.open.inverted) <= table.deck().height(lost, table.open.inverted);
        let classes = (self.keepers.has(won), self.keepers.has(lost));
        // What is captured, and what goes into the winner's hand and into the loser's.
        let (rule, captured, gained, returned) = match (classes, rules.spoils, rules.returns) {
            ((false, false), Spoils::Loser, _) => (SPOILS, lost.into(), none, none),
            ((false, false), Spoils::Both, _) => (SPOILS, both, none, none),
            ((false, false), Spoils::Own, _) => (SPOILS, won.into(), none, none),
            ((true, true), _, Returns::Winner) => (RETURNS, none, both, none),
            ((true, true), _, Returns::Swap) => (RETURNS, none, lost.into(), won.into()),
            ((true, true), _, Returns::Captured) => (RETURNS, lost.into(), won.into(), none),
            ((true, false), ..) => (MIXED, lost.into(), none, none),
            ((false, true), ..) => (MIXED, none, lost.into(), none),
        };
        let trumped = classes.0 == classes.1 && table.open.trumps.has(won) && !table.open.trumps.has(lost);
        table.fired.note(rule);
        table.fired.note_if(trumped && is_lower, TRUMPS);
        table.fired.note_if(classes == (false, false) && !trumped && is_lower, RUNNERS);
        table.capture(winner, captured | std::mem::take(&mut self.pot), 1);
        take_back(table, winner, gained);
        take_back(table, 1 - winner, returned);
        table.open.cleared |= self.plays.take(2) - captured - gained - returned;
        Some(winner)
    }

    fn settle_tie(&mut self, rules: &DuelRules, table: &mut Table<'_>) {
        let carried = if rules.ties == Ties::Carry {
            self.plays.iter().collect::<CardSet>() - self.keepers
        } else {
            CardSet::EMPTY
        };
        table.fired.note_if(!carried.is_empty(), TIES);
        self.pot |= carried;
        self.clear_away(carried, table);
        if rules.ties == Ties::Void {
            table.open.cleared |= std::mem::take(&mut self.pot);
        }
    }

    /// A long trick: the lowest keeper wins the highest, and the highest runner the lowest. Of equals, the earlier counts.
    fn settle_apart(&mut self, table: &mut Table<'_>) -> Option<Seat> {
        let (deck, open) = (table.deck(), &table.open);
        let meeting = |keeper: bool, sign: i32| {
            let class = || self.plays.iter().rev().enumerate().filter(|&(_, card)| self.keepers.has(card) == keeper);
            let (place, best) = class().min_by_key(|&(_, card)| sign * deck.height(card, open.inverted))?;
            let (_, worst) = class().min_by_key(|&(_, card)| -sign * deck.height(card, open.inverted))?;
            (best != worst).then_some((self.player_of(place), worst))
        };
        let (keepers, runners) = (meeting(true, 1), meeting(false, -1));
        let (winner, [gained, captured]) =
            (runners.or(keepers).map(|it| it.0), [keepers, runners].map(|it| CardSet::from(it.map(|it| it.1))));
        self.clear_away(gained | captured, table);
        if let Some((seat, _)) = keepers {
            take_back(table, seat, gained);
        }
        if let Some(seat) = winner {
            table.capture(seat, captured, 1);
        }
        winner
    }

    /// Keepers go back to their players and runners are put aside, but for some cards that go elsewhere.
    pub(super) fn clear_away(&mut self, elsewhere: CardSet, table: &mut Table<'_>) {
        let plays = std::mem::take(&mut self.plays);
        for (place, card) in plays.iter().rev().enumerate().filter(|&(_, card)| !elsewhere.has(card)) {
            if self.keepers.has(card) {
                take_back(table, self.player_of(place), card.into());
            } else {
                table.open.cleared |= card;
            }
        }
    }
}

fn take_back(table: &mut Table<'_>, seat: Seat, cards: CardSet) {
    if !cards.is_empty() {
        table.receive(seat, cards);
        table.expose(cards);
        table.open.played -= cards;
    }
}
