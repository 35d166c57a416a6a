//! Playing tricks whole among bots, which is much quicker than offering and applying a move at a time.

use super::Trick;
use super::rules::Jokers;
use crate::table::{Deal, Players, Verb};

/// Plays until the deal is over or somebody has another kind of choice. A joker that must be named needs the slower
/// way, and so does an empty seat.
#[inline(always)]
pub(super) fn play_tricks(deal: &mut Deal<'_, Trick>, players: &mut Players<'_>) -> Option<()> {
    if deal.rules.jokers == Jokers::Wild || deal.rules.joker_calls || deal.play.absent > 0 || !deal.table.is_playing() {
        return None;
    }
    if players.are_random() && !deal.table.open.over {
        super::brisk::play_to_the_end(deal, players);
    }
    while !deal.table.open.over && deal.table.question().is_none() && !deal.table.open.picking {
        any_trick(deal, players)?;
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
        deal.play.add(&mut deal.table, card);
        if deal.play.plays.len() == 1 {
            deal.play.on_lead(deal.rules, &mut deal.table, card);
        }
        deal.play.settle_suit(&deal.table, card);
        deal.table.open.turn = deal.table.after(deal.table.open.turn);
    }
    Some(())
}
