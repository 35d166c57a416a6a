//! Playing tricks whole among bots, which is much quicker than offering and applying a move at a time.

use super::Trick;
use super::rules::Jokers;
use crate::cards::{Card, CardSet, Processor};
use crate::table::{Deal, Narrowing, Players, Table};

/// Plays until the deal is over or a power asks a question. A joker that must be named needs the slower way.
#[inline(always)]
pub(super) fn play_tricks(deal: &mut Deal<'_, Trick>, players: &mut Players<'_, impl Processor>) {
    let is_steady = deal.rules.jokers != Jokers::Wild && !deal.rules.joker_calls;
    while is_steady && !deal.table.open.over && deal.table.is_playing() && fill_trick(deal, players).is_some() {
        deal.play.finish(deal.rules, &mut deal.table);
        deal.table.put_question();
    }
}

/// Plays the cards that a trick still lacks. None if somebody has no card for it.
#[inline(always)]
fn fill_trick(deal: &mut Deal<'_, Trick>, players: &mut Players<'_, impl Processor>) -> Option<()> {
    if deal.play.plays.is_empty() {
        let playable = deal.play.playable(deal.rules, &mut deal.table);
        let card = players.choose_card(deal, playable)?;
        deal.play.add(&mut deal.table, card);
        deal.play.on_lead(deal.rules, &mut deal.table, card);
        deal.play.settle_suit(&deal.table, card);
        deal.table.open.turn = deal.table.after(deal.table.open.turn);
    }
    let places = deal.play.plays.len()..deal.play.size(deal.table.seats());
    if let Some(duty) = deal.play.only_duty() {
        for _ in places {
            let mut narrowing = Narrowing::new(deal.table.hand(), CardSet::ALL);
            narrowing.apply(duty, deal.play.led, &mut deal.table);
            let card = players.choose_card(deal, narrowing.legal)?;
            follow(&mut deal.play, &mut deal.table, card);
        }
    } else {
        for _ in places {
            let playable = deal.play.playable(deal.rules, &mut deal.table);
            let card = players.choose_card(deal, playable)?;
            deal.play.settle_suit(&deal.table, card);
            follow(&mut deal.play, &mut deal.table, card);
        }
    }
    Some(())
}

#[inline(always)]
fn follow(trick: &mut Trick, table: &mut Table<'_>, card: Card) {
    trick.add(table, card);
    table.open.turn = table.after(table.open.turn);
}
