//! The events of a trick that set off powers.

use super::rules::Trumps;
use super::{Trick, TrickRules};
use crate::cards::{Card, Deck, Face, Rank};
use crate::rules::{Effect, Event};
use crate::table::{Seat, Table};

impl Trick {
    /// Settles whatever depends on the lead, before the others play.
    #[inline]
    pub(super) fn on_lead(&mut self, rules: &TrickRules, table: &mut Table<'_>, card: Card) {
        if self.finished == 0 && rules.trumps == Some(Trumps::FirstLead) {
            table.set_trumps(table.deck().face(card).suit());
        }
        if !table.setup.powers.is_empty() {
            self.use_powers_of_lead(rules, table, card);
        }
    }

    fn use_powers_of_lead(&mut self, rules: &TrickRules, table: &mut Table<'_>, card: Card) {
        let (setup, seat) = (table.setup, table.open.turn);
        for power in &setup.powers {
            if power.rule.when == Event::Marriage {
                let spouse = spouse(setup.deck.face(card));
                let held = table.hand().filter(|other| Some(setup.deck.face(other)) == spouse);
                self.marriage = !held.is_empty();
                table.expose(held);
            }
            let doubles = power.rule.then == Effect::DoubleTrick && table.cards(&power.when, seat).has(card);
            if doubles && table.hand().len() > usize::from(rules.keep) {
                self.twice_round = true;
                table.act(power, seat, Some(card));
            }
        }
    }

    /// The suit of the first card, as a bit.
    pub(super) fn suit_led(&self, deck: &Deck) -> u8 {
        self.plays.first().and_then(|lead| deck.face(lead.card).suit()).map_or(0, |suit| 1 << suit as u8)
    }

    /// Carries out the powers that a complete trick sets off, and says how many tricks it counts as.
    #[inline]
    pub(super) fn use_powers(&self, table: &mut Table<'_>, best: usize, drawing: bool) -> u8 {
        let (setup, mut counts_as) = (table.setup, 1);
        let last_draw = drawing && table.hidden.stock.len() < 2 * table.seats();
        let trumped = table.open.trumps.has(self.plays[best].counts_as) && !self.led.meets(table.open.trumps);
        for power in setup.powers.iter().filter(|power| power.rule.then != Effect::DoubleTrick) {
            for (place, played) in self.plays.iter().enumerate() {
                let seat = Seat::from(played.seat);
                let cards = table.cards(&power.when, seat);
                let happens = match power.rule.when {
                    Event::Played(_) => cards.has(played.card),
                    Event::Led(_) => place == 0 && cards.has(played.card),
                    Event::Marriage => place == 0 && self.marriage,
                    Event::Renounced => !self.led.has(played.counts_as),
                    _ if place != best => false,
                    Event::Won => true,
                    Event::Captured(_) => cards.meets(self.cards),
                    Event::AfterTrick(number) => self.finished + 1 == number,
                    Event::LastTrick => table.open.over,
                    Event::Trumped => trumped,
                    Event::StockOut => last_draw,
                    _ => false,
                };
                if happens {
                    table.act(power, seat, Some(played.card));
                    match power.rule.then {
                        Effect::TakeLead => table.open.turn = seat,
                        Effect::TrickCounts(tricks) => counts_as = tricks,
                        Effect::Forswear => table.open.forsworn[seat] |= self.suit_led(table.deck()),
                        _ => {}
                    }
                }
            }
        }
        counts_as
    }
}

fn spouse(face: Face) -> Option<Face> {
    match face {
        Face::Plain(suit, Rank::KING) => Some(Face::Plain(suit, Rank::QUEEN)),
        Face::Plain(suit, Rank::QUEEN) => Some(Face::Plain(suit, Rank::KING)),
        _ => None,
    }
}
