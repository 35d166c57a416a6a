//! The course of a deal: playing a card, choosing its catch, and filling the hands again.

use super::FishingRules;
use super::counts::Own;
use super::rules::OPTIONAL;
use crate::cards::{Card, CardSet, Chance, Group};
use crate::rules::OwnCount;
use crate::table::{Appraisal, BySeat, Gameplay, Lazy, Maxim, Move, Moves, Piles, Seat, Table, Tally, Verb, View};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Fishing {
    /// A card that has been played, and whose catch is still to be chosen.
    pub(super) cast: Option<Card>,
    /// The cards that each player has left on the table, whether or not they are still there.
    pub(super) laid: BySeat<CardSet>,
    pub(super) sweeps: BySeat<u8>,
    pub(super) last_catcher: Option<Seat>,
    /// How many more cards will be played in this deal.
    pub(super) to_play: usize,
}

impl Gameplay for Fishing {
    type Rules = FishingRules;
    const MAXIMS: &'static [Maxim<Self>] = super::maxims::MAXIMS;
    const RUTS: &'static [Lazy<Self>] = super::maxims::RUTS;
    const RECKONING: &'static [&'static str] = &["catch-the-best"];
    const SENSE: &'static [&'static str] = &["play-low"];
    const COUNTING: &'static [&'static str] = &["catch-the-best"];
    const DECISIONS: &'static [&'static str] = &["cast", "catch"];
    const SCHOOLING: &'static str = include_str!("schooling.txt");

    fn begin(&mut self, rules: &FishingRules, table: &mut Table<'_>) {
        let (held, stock) = (table.hidden.hands.into_iter().collect::<CardSet>().len(), table.hidden.stock.len());
        self.to_play = held + if rules.draw { stock } else { stock - stock % table.seats() };
        table.open.captures_piecemeal = true;
    }

    #[inline(always)]
    fn offer(&self, rules: &FishingRules, table: &mut Table<'_>, moves: &mut Moves) {
        let Some(card) = self.cast else { return moves.offer(Verb::Play, table.dutiful(table.hand())) };
        rules.options(card, table.open.face_up, table.deck(), &mut |cards| {
            let take = Move::Group(Verb::Take, Group { cards, ..Group::default() });
            moves.push(if cards.is_empty() { Move::Pass } else { take });
        });
    }

    #[inline(always)]
    fn apply(&mut self, rules: &FishingRules, table: &mut Table<'_>, made: Move) {
        if let Some(card) = self.cast.take() {
            table.fired.note_if(made == Move::Pass, OPTIONAL);
            self.finish_turn(rules, table, card, made.cards());
        } else if let Move::Card(_, card) = made {
            table.play(card.into());
            let (mut options, mut catch) = (0, CardSet::EMPTY);
            rules.options(card, table.open.face_up, table.deck(), &mut |found| (options, catch) = (options + 1, found));
            if options > 1 { self.cast = Some(card) } else { self.finish_turn(rules, table, card, catch) }
        }
    }

    fn piles(&self, _: &Table<'_>) -> Piles {
        vec![("cast", Vec::from_iter(self.cast))]
    }

    fn tally(&self, _: &FishingRules, _: &Table<'_>, count: &OwnCount, seat: Seat) -> Tally {
        match Own::of(count) {
            Own::Sweeps => Tally::Number(self.sweeps[seat].into()),
        }
    }

    fn is_at_rest(&self) -> bool {
        self.cast.is_none()
    }

    fn decision(view: &View<'_, Self>) -> usize {
        view.play.cast.is_some().into()
    }

    #[inline(always)]
    fn appraise(view: &View<'_, Self>, moves: &Moves, appraisal: &mut Appraisal) {
        super::features::appraise(view, moves, appraisal);
    }

    fn novice(view: &View<'_, Self>, moves: &mut Moves, _: &mut Chance) {
        super::maxims::catch_if_able(view, moves);
    }
}

impl Fishing {
    fn finish_turn(&mut self, rules: &FishingRules, table: &mut Table<'_>, card: Card, catch: CardSet) {
        let seat = table.open.turn;
        self.land(rules, table, card, catch);
        table.act_on_play(seat, card);
        table.open.turn = table.left_of(seat);
        if rules.draw {
            table.draw(seat, 1);
        } else if table.hand().is_empty() {
            let size = table.setup.full_hand().min(table.hidden.stock.len() / table.seats());
            table.round().for_each(|seat| _ = table.draw(seat, size));
        }
        table.open.over = table.hand().is_empty();
    }
}
