//! Where the cards of a trick go, if not all to its winner.

use super::rules::{SPOILS, Spoils};
use super::{Climb, ClimbingRules};
use crate::cards::CardSet;
use crate::table::{Move, Moves, Table, Verb};

impl Climb {
    pub(super) fn top_cards(&self) -> CardSet {
        self.top.map_or(CardSet::EMPTY, |top| top.cards)
    }

    /// Gives away the play that is about to be beaten, if that is the rule.
    #[inline]
    pub(super) fn lose_top(&mut self, spoils: Spoils, table: &mut Table<'_>) {
        let taker = match spoils {
            Spoils::Beaten => table.open.turn,
            Spoils::Fallen => self.owner,
            _ => return,
        };
        table.collect(taker, self.top_cards());
        table.fired.note_if(self.top.is_some(), SPOILS);
        self.pile -= self.top_cards();
    }

    /// What a player who has passed has to pick from.
    pub(super) fn offer_picks(&self, spoils: Spoils, table: &Table<'_>, moves: &mut Moves) {
        let (verb, cards) = self.picks(spoils, table);
        moves.offer(verb, cards);
        moves.others.extend((spoils == Spoils::Recruit).then_some(Move::Pass));
    }

    fn picks(&self, spoils: Spoils, table: &Table<'_>) -> (Verb, CardSet) {
        match spoils {
            Spoils::PassersPick => (Verb::Take, self.pile),
            Spoils::PassersBank => (Verb::Bank, table.hand()),
            Spoils::Recruit => (Verb::Take, self.pile - self.top_cards()),
            Spoils::Own | Spoils::Beaten | Spoils::Fallen | Spoils::FirstPass => (Verb::Take, CardSet::EMPTY),
        }
    }

    /// Does what a pass calls for, which may be to have the player pick a card.
    pub(super) fn pay_for_pass(&mut self, spoils: Spoils, table: &mut Table<'_>) {
        if spoils == Spoils::FirstPass {
            table.collect(table.open.turn, std::mem::take(&mut self.pile));
            table.fired.note(SPOILS);
        }
        table.open.picking = !self.picks(spoils, table).1.is_empty();
    }

    pub(super) fn pick(&mut self, rules: &ClimbingRules, table: &mut Table<'_>, made: Move) {
        let (seat, card) = (table.open.turn, made.cards());
        table.open.picking = false;
        table.fired.note_if(made != Move::Pass, SPOILS);
        self.pile -= card;
        if rules.spoils == Some(Spoils::Recruit) {
            table.receive(seat, card);
            table.expose(card);
        } else {
            table.play(card);
            table.collect(seat, card);
            table.goes_out(seat, card, rules.until);
        }
    }

    /// The cards that go to the winner of a trick. The rest of it goes out of play.
    #[inline]
    pub(super) fn winnings(&self, spoils: Option<Spoils>) -> CardSet {
        match spoils {
            None | Some(Spoils::PassersPick | Spoils::Recruit) => self.pile,
            Some(Spoils::Own) => self.top_cards(),
            Some(Spoils::Beaten | Spoils::Fallen | Spoils::FirstPass | Spoils::PassersBank) => CardSet::EMPTY,
        }
    }
}
