//! Which cards may be played to a trick.

use super::play::suit_in_play;
use super::{Trick, TrickRules};
use crate::cards::{CardSet, each_bit};
use crate::rules::{Duty, Moment, Must};
use crate::table::{Mask, Narrowing, Table};

impl Trick {
    #[inline(always)]
    pub(super) fn playable(&self, rules: &TrickRules, table: &mut Table<'_>) -> CardSet {
        let (setup, hand) = (table.setup, table.hand());
        if self.finished == 0 && self.plays.is_empty() && hand.meets(setup.opener) {
            return hand & setup.opener;
        }
        if self.highest_called {
            return hand.preferring((hand & self.led).best_by(|card| setup.deck.level(card).into()));
        }
        let free = if rules.jokers.are_trumps() { CardSet::EMPTY } else { setup.deck.jokers };
        let mut narrowing = Narrowing::new(hand, setup.deck.all - free);
        for index in each_bit(setup.duties_due.of(self.plays.is_empty(), self.finished == 0).into()) {
            let (duty, masks) = (&setup.rules.duties[index], &setup.duties[index]);
            if matches!(duty, Duty { must: Must::FollowSuit, on: Moment::Always }) && !self.led.is_empty() {
                // By far the commonest duty, taken without the two dispatches below.
                narrowing.apply(index, self.led, table);
            } else if self.is_now(&duty.on, &masks.when, rules, table) {
                let wanted = self.wanted(&duty.must, &masks.what, narrowing.legal, rules, table);
                narrowing.apply(index, wanted, table);
            }
        }
        narrowing.legal | (hand & free)
    }

    #[inline(always)]
    fn is_now(&self, moment: &Moment, cards: &Mask, rules: &TrickRules, table: &Table<'_>) -> bool {
        let leading = self.plays.is_empty();
        match moment {
            Moment::Always => true,
            Moment::Lead => leading,
            Moment::FirstLead => leading && self.finished == 0,
            Moment::FirstTrick => self.finished == 0,
            Moment::Void => !self.led.is_empty() && !table.hand().meets(self.led),
            Moment::LeadUntil(_) => leading && !table.open.played.meets(table.cards(cards, table.open.turn)),
            Moment::AfterStock => !Self::is_drawing(rules, table),
            Moment::FirstOfSuit => {
                (leading || self.led.meets(table.open.shown)) && !self.ever_led.meets(table.open.shown)
            }
        }
    }

    /// The cards that would meet a duty. A duty of following asks nothing until a suit is led.
    #[inline]
    fn wanted(&self, must: &Must, cards: &Mask, legal: CardSet, rules: &TrickRules, table: &Table<'_>) -> CardSet {
        let (deck, trumps) = (table.deck(), table.open.trumps);
        let played = || self.plays.iter().map(|played| played.counts_as);
        match must {
            Must::Play(_) | Must::Avoid(_) => table.named_by(must, cards),
            Must::ChangeSuit => deck.all - self.last_led,
            _ if self.led.is_empty() => deck.all,
            Must::FollowSuit => self.led,
            Must::FollowOrTrump if legal.meets(self.led) => self.led | trumps,
            Must::FollowOrTrump => self.led,
            Must::FollowColour => deck.colour_of(self.plays[0].card),
            Must::FollowRank => deck.rank_of(self.plays[0].card),
            Must::OtherSuit => deck.all - self.led,
            Must::NewSuit => {
                deck.all - played().map(|card| suit_in_play(card, trumps, table.setup)).collect::<CardSet>()
            }
            Must::NewRank => deck.all - played().map(|card| deck.rank_of(card)).collect::<CardSet>(),
            Must::Head => self.heading(legal, rules, table.setup, &table.open),
            Must::HigherRank => {
                (deck.level(self.plays[0].card) + 1..deck.ranks.len() as u8).map(|level| deck.at_level(level)).collect()
            }
        }
    }
}
