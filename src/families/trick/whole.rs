//! Playing tricks whole among bots, which is much quicker than offering and applying a move at a time.

use super::Trick;
use super::rules::Jokers;
use crate::cards::{Card, CardSet};
use crate::table::{Deal, Narrowing, Players, Verb};

/// Plays until the deal is over or somebody has another kind of choice. A joker that must be named needs the slower
/// way, and so does an empty seat.
#[inline(always)]
pub(super) fn play_tricks(deal: &mut Deal<'_, Trick>, players: &mut Players<'_>) -> Option<()> {
    if deal.rules.jokers == Jokers::Wild || deal.rules.joker_calls || deal.play.absent > 0 || !deal.table.is_playing() {
        return None;
    }
    while !deal.table.open.over && deal.table.question().is_none() && !deal.table.open.picking {
        match deal.play.only_duty() {
            Some(duty) => plain_trick(deal, players, duty)?,
            None => any_trick(deal, players)?,
        }
        deal.play.finish(deal.rules, &mut deal.table);
        deal.table.put_question();
    }
    Some(())
}

/// Plays the cards that a trick still lacks. None if somebody has no card for it.
#[inline(always)]
fn any_trick(deal: &mut Deal<'_, Trick>, players: &mut Players<'_>) -> Option<()> {
    while deal.play.plays.len() < deal.play.size(deal.table.seats()) {
        let playable = deal.play.playable(deal.rules, &mut deal.table);
        let card = players.choose_card(deal, Verb::Play, playable)?;
        deal.play.add(&mut deal.table, card, card.into());
        if deal.play.plays.len() == 1 {
            deal.play.on_lead(deal.rules, &mut deal.table, card);
        }
        deal.play.settle_suit(&deal.table, card);
        deal.table.open.turn = deal.table.after(deal.table.open.turn);
    }
    Some(())
}

/// A trick from its lead, in a small pack, where the only duty of those who follow is the one to follow suit.
#[inline(always)]
fn plain_trick(deal: &mut Deal<'_, Trick>, players: &mut Players<'_>, duty: usize) -> Option<()> {
    let is_free = deal.play.due.is_lead_free(&deal.table);
    let leads = if is_free { deal.table.hand() } else { deal.play.playable(deal.rules, &mut deal.table) };
    let card = play_one_of(leads, deal, players)?;
    deal.play.on_lead(deal.rules, &mut deal.table, card);
    deal.play.settle_suit(&deal.table, card);
    let led = deal.play.led.of_small_pack();
    for _ in 1..deal.play.size(deal.table.seats()) {
        deal.table.open.turn = deal.table.after(deal.table.open.turn);
        let mut narrowing = Narrowing::new(deal.table.hand().of_small_pack(), CardSet::ALL);
        narrowing.apply(duty, led, &mut deal.table);
        play_one_of(narrowing.legal, deal, players)?;
    }
    Some(())
}

#[inline(always)]
fn play_one_of(cards: CardSet, deal: &mut Deal<'_, Trick>, players: &mut Players<'_>) -> Option<Card> {
    let card = players.choose_card(deal, Verb::Play, cards.of_small_pack())?;
    deal.play.add(&mut deal.table, card, card.of_small_pack());
    Some(card)
}
