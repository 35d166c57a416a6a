//! The course of a deal: announcing, playing, and going on to the next trick.

use super::DuelRules;
use super::rules::{ANNOUNCE, Announce, DRAW, KEEPERS, NextFirst, PRIZE};
use crate::cards::{Card, CardSet, Pile, Rank};
use crate::rules::Class;
use crate::table::{Appraisal, Gameplay, Mask, Maxim, Move, Moves, Piles, Seat, Setup, Table, Verb, View};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Duel {
    pub(super) keepers: CardSet,
    /// Who plays first to this trick.
    pub(super) first: Seat,
    pub(super) stage: Stage,
    /// The cards from which the second player has promised to play.
    pub(super) promised: CardSet,
    /// The trick's face-up cards, which are the first player's and the second's by turns.
    pub(super) plays: Pile,
    /// The prize, and cards carried over, which the trick's winner captures.
    pub(super) pot: CardSet,
    pub(super) finished: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Stage {
    #[default]
    Announcing,
    Opening,
    Answering,
}

impl Gameplay for Duel {
    type Rules = DuelRules;

    const MAXIMS: &'static [Maxim<Self>] = super::maxims::MAXIMS;
    const SENSE: &'static [&'static str] = &["answer-narrowly", "concede-cheaply"];

    const DECISIONS: &'static [&'static str] = &["announce", "open", "answer"];
    const SCHOOLING: &'static str = include_str!("schooling.txt");

    fn prepare(rules: &DuelRules, setup: &Setup) -> Self {
        let classes = rules.keepers.map_or([Class::Courts, Class::Rank(Rank::ACE)], |class| [class; 2]);
        Self { keepers: Mask::new(&classes, &setup.deck).fixed, ..Self::default() }
    }

    fn lay_out(&mut self, rules: &DuelRules, table: &mut Table<'_>, _: Option<Card>) {
        table.set_trumps(rules.trumps);
    }

    fn begin(&mut self, rules: &DuelRules, table: &mut Table<'_>) {
        self.first = table.open.turn;
        self.begin_trick(rules, table);
    }

    #[inline(always)]
    fn offer(&self, rules: &DuelRules, table: &mut Table<'_>, moves: &mut Moves) {
        let (hand, deck) = (table.hand(), table.deck());
        match (self.stage, rules.announce) {
            (Stage::Announcing, Announce::Suit) => {
                moves.others.extend(deck.suits().filter(|&suit| hand.meets(deck.suit(suit))).map(Move::Name));
            }
            (Stage::Announcing, _) => {
                let is_held = |&keeper: &bool| hand.meets(self.class(keeper, table));
                moves.others.extend([true, false].into_iter().filter(is_held).map(Move::Announce));
            }
            (Stage::Opening, Announce::Nothing) => moves.offer(Verb::Lay, table.dutiful(hand)),
            (Stage::Opening, _) => moves.offer(Verb::Play, table.dutiful(hand)),
            (Stage::Answering, _) => moves.offer(Verb::Play, table.dutiful(hand & self.promised)),
        }
    }

    #[inline(always)]
    fn apply(&mut self, rules: &DuelRules, table: &mut Table<'_>, made: Move) {
        let (seat, stage) = (table.open.turn, self.stage);
        match made {
            Move::Name(suit) => self.promised = table.deck().suit(suit),
            Move::Announce(keeper) => self.promised = self.class(keeper, table),
            Move::Card(Verb::Lay, card) => {
                table.remove_secretly(seat, card.into());
                table.hidden.chosen[seat] = card.into();
            }
            _ => {
                for card in std::mem::take(&mut table.hidden.chosen[self.first]).into_iter().chain(made.cards()) {
                    table.play(card.into());
                    table.fired.note_if(self.keepers.has(card), KEEPERS);
                    self.plays.push(card);
                }
            }
        }
        table.open.turn = 1 - seat;
        match stage {
            Stage::Announcing => self.stage = Stage::Opening,
            Stage::Opening => self.stage = Stage::Answering,
            Stage::Answering => self.after_play(rules, table),
        }
    }

    fn piles(&self, _: &Table<'_>) -> Piles {
        vec![("trick", self.plays.iter().collect()), ("prize", self.pot.into_iter().collect())]
    }

    fn decision(view: &View<'_, Self>) -> usize {
        super::features::decision(view)
    }

    fn appraise(view: &View<'_, Self>, moves: &Moves, appraisal: &mut Appraisal) {
        super::features::appraise(view, moves, appraisal);
    }

    fn is_at_rest(&self) -> bool {
        self.plays.len() == 0
            && self.stage != Stage::Answering
            && (self.stage == Stage::Announcing || self.promised == CardSet::ALL)
    }
}

impl Duel {
    fn class(&self, keeper: bool, table: &Table<'_>) -> CardSet {
        if keeper { self.keepers } else { table.deck().all - self.keepers }
    }

    fn begin_trick(&mut self, rules: &DuelRules, table: &mut Table<'_>) {
        table.open.over = rules.tricks.is_some_and(|limit| self.finished >= limit.into());
        self.begin_play(rules, table);
        if rules.prize && !table.open.over {
            let prize = table.hidden.stock.take(1);
            table.fired.note_if(!prize.is_empty(), PRIZE);
            table.open.played |= prize;
            self.pot |= prize;
        }
    }

    /// A player with no card ends the deal, and makes any trick in progress void.
    fn begin_play(&mut self, rules: &DuelRules, table: &mut Table<'_>) {
        if table.hidden.hands[..2].contains(&CardSet::EMPTY) {
            table.open.over = true;
            self.clear_away(CardSet::EMPTY, table);
        }
        let announces = matches!(rules.announce, Announce::Class | Announce::Suit);
        (self.stage, table.open.turn) =
            if announces { (Stage::Announcing, 1 - self.first) } else { (Stage::Opening, self.first) };
        self.promised = CardSet::ALL;
        table.fired.note(ANNOUNCE);
    }

    fn after_play(&mut self, rules: &DuelRules, table: &mut Table<'_>) {
        if self.goes_on(rules) {
            return self.begin_play(rules, table);
        }
        let plays = self.plays;
        let winner = self.settle(rules, table);
        for (place, card) in plays.iter().rev().enumerate() {
            table.act_on_play(self.player_of(place), card);
        }
        if rules.draw && table.stock_goes_round() {
            table.draw_round(DRAW, self.first);
        }
        self.first = match (rules.order, winner) {
            (NextFirst::Loser, Some(winner)) => 1 - winner,
            (NextFirst::Winner, Some(winner)) => winner,
            (NextFirst::Alternate, _) => 1 - self.first,
            _ => self.first,
        };
        self.finished += 1;
        self.begin_trick(rules, table);
    }
}
