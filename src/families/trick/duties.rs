//! Which cards may be played to a trick.

use super::play::suit_in_play;
use super::{Trick, TrickRules};
use crate::cards::{CardSet, each_bit};
use crate::rules::{Duty, Moment, Must};
use crate::table::{Masked, Narrowing, Setup, Table};

/// The duties that bear on each kind of turn, a bit each: on a lead or not, and in the first trick or not.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct DutiesDue {
    bits: [[u16; 2]; 2],
}

impl DutiesDue {
    pub(super) fn new(setup: &Setup) -> Self {
        let duties = &setup.rules.duties;
        let bears = |duty: &Duty, leading: bool, first_trick: bool| {
            let on_lead = duty.on.is_lead();
            let of_following = duty.must.cards().is_none() && duty.must != Must::ChangeSuit;
            let first_only = matches!(duty.on, Moment::FirstLead | Moment::FirstTrick);
            (if leading { !of_following } else { !on_lead }) && (first_trick || !first_only)
        };
        let due = |leading, first_trick| {
            duties.iter().rev().fold(0, |bits, duty| bits << 1 | u16::from(bears(duty, leading, first_trick)))
        };
        Self { bits: [false, true].map(|leading| [false, true].map(|first_trick| due(leading, first_trick))) }
    }

    /// Their places in the rules.
    #[inline(always)]
    pub(super) fn on(&self, leading: bool, first_trick: bool) -> impl Iterator<Item = usize> + use<> {
        each_bit(self.bits[usize::from(leading)][usize::from(first_trick)].into())
    }
}

impl Trick {
    #[inline(always)]
    pub(super) fn playable(&self, rules: &TrickRules, table: &mut Table<'_>) -> CardSet {
        let (setup, hand, leading) = (table.setup, table.hand(), self.plays.is_empty());
        if self.finished == 0 && leading && hand.meets(setup.opener) {
            return hand & setup.opener;
        }
        if self.highest_called {
            return hand.preferring((hand & self.led).best_by(|card| setup.deck.level(card).into()));
        }
        let mut narrowing = Narrowing::new(hand, setup.deck.all - self.free);
        for index in self.due.on(leading, self.finished == 0) {
            let duty = &setup.duties[index];
            if self.binds(duty, rules, table) {
                let wanted = self.wanted(duty, narrowing.legal, rules, table);
                narrowing.apply(index, wanted, table);
            }
        }
        narrowing.legal | (hand & self.free)
    }

    /// Whether a duty that bears on this kind of turn binds as things stand.
    #[inline(always)]
    fn binds(&self, duty: &Masked<Duty>, rules: &TrickRules, table: &Table<'_>) -> bool {
        match duty.rule.on {
            Moment::Always | Moment::Lead | Moment::FirstLead | Moment::FirstTrick => true,
            Moment::Void => !self.led.is_empty() && !table.hand().meets(self.led),
            Moment::LeadUntil(_) => table.is_unbroken(duty),
            Moment::AfterStock => !Self::is_drawing(rules, table),
            Moment::FirstOfSuit => {
                (self.plays.is_empty() || self.led.meets(table.open.shown)) && !self.ever_led.meets(table.open.shown)
            }
        }
    }

    /// The cards that would meet a duty. A duty of following asks nothing until a suit is led.
    #[inline(always)]
    fn wanted(&self, duty: &Masked<Duty>, legal: CardSet, rules: &TrickRules, table: &Table<'_>) -> CardSet {
        let (deck, trumps) = (table.deck(), table.open.trumps);
        let played = || self.plays.iter().map(|played| played.counts_as);
        match duty.rule.must {
            Must::Play(_) | Must::Avoid(_) => table.named_by(duty),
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
            Must::HigherRank => deck.above(deck.level(self.plays[0].card), false),
        }
    }
}
