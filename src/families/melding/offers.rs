//! The legal moves at each stage of a turn.

use super::rules::{Draw, FORCED, KEEP_DISCARD, LAY_OFF, LayOff, ONE_MELD, OPENING, Opening, RISING, TAKE, Take};
use super::{MeldingRules, Rummy};
use crate::cards::{CardSet, Group, Shape};
use crate::table::{Move, Moves, Table, Verb};

impl Rummy {
    #[inline]
    pub(super) fn offer_draws(&self, rules: &MeldingRules, table: &mut Table<'_>, moves: &mut Moves) {
        // Discards could otherwise go round and round while the stock stood still.
        let depth = if self.takes < table.seats() { table.open.discards.len() } else { 0 };
        let may_take = depth > 0
            && match rules.take {
                Take::Top | Take::Deep => true,
                Take::AfterMelding => self.opened.has(table.open.turn),
                Take::ToUse => {
                    let top = table.open.discards.top().into();
                    self.offer_uses(rules, table, table.hand() | top, top, moves);
                    let usable = !moves.is_empty();
                    moves.clear();
                    usable
                }
            };
        table.fired.note_if(depth > 0 && !may_take, TAKE);
        if may_take {
            moves.others.extend((1..=if rules.take == Take::Deep { depth as u8 } else { 1 }).map(Move::Take));
        }
        if rules.draw != Draw::Two {
            moves.push(Move::Draw(1));
        }
        if rules.draw != Draw::One {
            moves.push(Move::Draw(2));
        }
        moves.offer(Verb::Take, self.market);
    }

    pub(super) fn offer_laying(&self, rules: &MeldingRules, table: &mut Table<'_>, moves: &mut Moves) {
        let hand = table.hand();
        if rules.take == Take::ToUse && hand.meets(self.turn.taken) {
            return self.offer_uses(rules, table, hand, self.turn.taken, moves);
        }
        self.offer_melds(rules, table, hand, moves);
        let must_meld = rules.forced && !self.turn.melded && !moves.is_empty();
        table.fired.note_if(must_meld, FORCED);
        if !must_meld {
            self.offer_additions(rules, table, hand, moves);
            moves.offer(Verb::Discard, self.discardable(table));
        }
    }

    /// The melds and additions that would use one particular card of a hand.
    fn offer_uses(&self, rules: &MeldingRules, table: &mut Table<'_>, hand: CardSet, card: CardSet, moves: &mut Moves) {
        let twins = table.deck().with_twins(card) - card;
        self.offer_melds(rules, table, hand - twins, moves);
        self.offer_additions(rules, table, hand - twins, moves);
        moves.others.retain(|offered| offered.cards().meets(card));
    }

    fn offer_melds(&self, rules: &MeldingRules, table: &mut Table<'_>, hand: CardSet, moves: &mut Moves) {
        let opening = rules.opening.filter(|_| !self.opened.has(table.open.turn)).map(|opening| match opening {
            Opening::Run => Shape::Run,
            Opening::Alternate if table.open.deal % 2 == 1 => Shape::Run,
            _ => Shape::Set,
        });
        self.melder(rules, table.deck()).melds(hand, &mut |meld: Group| {
            if rules.one_meld && self.turn.melded {
                table.fired.note(ONE_MELD);
            } else if opening.is_some_and(|shape| shape != meld.shape || meld.cards.len() < 3) {
                table.fired.note(OPENING);
            } else if rules.rising && meld.level < self.floors[table.open.turn] {
                table.fired.note(RISING);
            } else if rules.keep_discard && meld.cards == hand {
                table.fired.note(KEEP_DISCARD);
            } else {
                moves.push(Move::Group(Verb::Meld, meld));
            }
        });
    }

    fn offer_additions(&self, rules: &MeldingRules, table: &mut Table<'_>, hand: CardSet, moves: &mut Moves) {
        let (seat, melder) = (table.open.turn, self.melder(rules, table.deck()));
        if !self.opened.has(seat) {
            return;
        }
        let (last_card, hand) = (hand.len() == 1, table.deck().distinct(hand));
        for (index, meld) in (0..).zip(self.melds()).filter(|(_, meld)| rules.reclaim || meld.takes(hand)) {
            let fits = meld.fits.map(|cards| cards & hand);
            let barred = rules.lay_off == LayOff::Own && meld.owner != seat;
            if barred || rules.keep_discard && last_card {
                table.fired.note_if(fits != [CardSet::EMPTY; 2], if barred { LAY_OFF } else { KEEP_DISCARD });
            } else {
                push_additions(fits, index, moves);
            }
            if rules.reclaim && !barred {
                let cards = melder.replacements(meld.group) & hand;
                moves.others.extend(cards.into_iter().map(|card| Move::Onto(Verb::Swap, card, index, false)));
            }
        }
    }

    fn discardable(&self, table: &mut Table<'_>) -> CardSet {
        let hand = table.hand();
        table.dutiful(hand.preferring(hand - table.deck().with_twins(hand & self.turn.taken)))
    }

    /// Discards, and knocks with any that leave little enough unmelded.
    pub(super) fn offer_knocks(&self, rules: &MeldingRules, limit: u8, table: &mut Table<'_>, moves: &mut Moves) {
        let (discards, seat, mut knocks) = (self.discardable(table), table.open.turn, CardSet::EMPTY);
        self.melder(rules, table.deck()).arrangements(table.hand(), &mut |left| {
            let excess = table.value(left, seat) - i32::from(limit);
            knocks |= (left & discards).filter(|card| table.value(card.into(), seat) >= excess);
        });
        moves.offer(Verb::Discard, discards);
        moves.others.extend(knocks.into_iter().map(|card| Move::Card(Verb::Knock, card)));
    }

    /// Melds shown at the end. The knocker must get within the limit; the others may add to the knocker's.
    pub(super) fn offer_showing(&self, rules: &MeldingRules, table: &mut Table<'_>, moves: &mut Moves) {
        let (seat, hand, melder, knocker) =
            (table.open.turn, table.hand(), self.melder(rules, table.deck()), table.first_out());
        let limit = rules.knock.filter(|_| knocker == Some(seat)).map(i32::from);
        let value = |cards: CardSet| table.value(cards, seat);
        melder.melds(hand, &mut |meld| {
            if limit.is_none_or(|limit| value(melder.deadwood(hand - meld.cards, value)) <= limit) {
                moves.push(Move::Group(Verb::Meld, meld));
            }
        });
        if let Some(knocker) = knocker.filter(|&knocker| knocker != seat && !table.hidden.hands[knocker].is_empty()) {
            for (index, meld) in (0..).zip(self.melds()).filter(|(_, meld)| meld.owner == knocker) {
                push_additions(meld.fits.map(|cards| cards & hand), index, moves);
            }
        }
        if limit.is_none_or(|limit| value(hand) <= limit) {
            moves.push(Move::Pass);
        }
    }
}

fn push_additions(fits: [CardSet; 2], index: u8, moves: &mut Moves) {
    for (cards, low) in fits.into_iter().zip([false, true]) {
        moves.others.extend(cards.into_iter().map(|card| Move::Onto(Verb::Add, card, index, low)));
    }
}
