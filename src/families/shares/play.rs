//! The course of a deal: a sale, a card, and the president's choice.

use super::SharesRules;
use super::companies::{COMPANIES, Earnings};
use super::counts::Own;
use super::rules::{Holding, SHARES, Selling, highest_low};
use crate::cards::{Card, CardSet, Chance, Suit};
use crate::rules::OwnCount;
use crate::table::{
    Appraisal, BySeat, Gameplay, Lazy, Maxim, Move, Moves, Piles, Seat, Setup, Table, Tally, Verb, View,
};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Shares {
    /// Those that lie face up. Secret shares are the table's buried cards.
    pub(super) shares: BySeat<CardSet>,
    pub(super) trains: CardSet,
    pub(super) worths: [i32; 4],
    pub(super) presidents: [Option<u8>; 4],
    /// Whose turn it is, though a president may have to speak first, and whether they have sold in it.
    mover: Seat,
    pub(super) has_sold: bool,
    pub(super) earnings: Option<Earnings>,
    /// For each number, the levels of the cards that have no more, a bit each.
    pub(super) levels_up_to: [u16; 16],
    pub(super) highest_low: u8,
}

/// A move, by what it means here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Sell(Suit),
    Share(Card),
    Train(Card),
    Bury(Card),
    Foist(Card),
    Pay,
    Withhold,
}

const SALES: [&str; 4] = ["sell clubs", "sell diamonds", "sell hearts", "sell spades"];

impl From<Action> for Move {
    #[inline]
    fn from(action: Action) -> Self {
        match action {
            Action::Sell(company) => Self::Word(SALES[company as usize], None),
            Action::Share(card) => Self::Word("share", Some(card)),
            Action::Train(card) => Self::Word("train", Some(card)),
            Action::Bury(card) => Self::Card(Verb::Bury, card),
            Action::Foist(card) => Self::Word("foist", Some(card)),
            Action::Pay => Self::Word("pay", None),
            Action::Withhold => Self::Word("withhold", None),
        }
    }
}

impl From<Move> for Action {
    /// The move must be one that the family offers.
    #[inline]
    fn from(made: Move) -> Self {
        match made {
            Move::Word("share", Some(card)) => Self::Share(card),
            Move::Word("train", Some(card)) => Self::Train(card),
            Move::Word(_, Some(card)) => Self::Foist(card),
            Move::Card(_, card) => Self::Bury(card),
            Move::Word("pay", _) => Self::Pay,
            Move::Word("withhold", _) => Self::Withhold,
            Move::Word("sell clubs", _) => Self::Sell(Suit::Clubs),
            Move::Word("sell diamonds", _) => Self::Sell(Suit::Diamonds),
            Move::Word("sell hearts", _) => Self::Sell(Suit::Hearts),
            _ => Self::Sell(Suit::Spades),
        }
    }
}

impl Gameplay for Shares {
    type Rules = SharesRules;
    const MAXIMS: &'static [Maxim<Self>] = super::maxims::MAXIMS;
    const TIPS: &'static [Maxim<Self>] = super::maxims::TIPS;
    const SENSE: &'static [&'static str] = &["highest-share", "pay-in-danger"];
    const RUTS: &'static [Lazy<Self>] = super::maxims::RUTS;
    const RECKONING: &'static [&'static str] = &["sell-at-the-last", "share-if-able", "take-the-profit"];
    const COUNTING: &'static [&'static str] = &["take-the-profit"];
    const DECISIONS: &'static [&'static str] = &["card", "dividend"];
    const SCHOOLING: &'static str = include_str!("schooling.txt");

    fn prepare(_: &SharesRules, setup: &Setup) -> Self {
        let deck = &setup.deck;
        let levels = |most: usize| deck.levels(deck.up_to(most as u8)) as u16;
        Self { levels_up_to: std::array::from_fn(levels), highest_low: highest_low(deck), ..Self::default() }
    }

    fn begin(&mut self, _: &SharesRules, table: &mut Table<'_>) {
        self.mover = table.open.turn;
    }

    #[inline(always)]
    fn offer(&self, rules: &SharesRules, table: &mut Table<'_>, moves: &mut Moves) {
        if self.earnings.is_some() {
            return moves.others.extend([Action::Pay, Action::Withhold].map(Move::from));
        }
        let hand = table.hand();
        let shares = hand & self.eligible(rules, table.deck());
        let mut offer = |cards: CardSet, action: fn(Card) -> Action| {
            moves.others.extend(cards.into_iter().map(|card| Move::from(action(card))));
        };
        offer(shares, Action::Share);
        offer(hand, Action::Train);
        match rules.shares {
            Holding::Open => {}
            Holding::Secret => offer(hand, Action::Bury),
            Holding::Foisted => offer(shares, Action::Foist),
        }
        if rules.selling != Selling::None && !self.has_sold {
            let held =
                COMPANIES.into_iter().filter(|&company| self.shares[self.mover].meets(table.deck().suit(company)));
            moves.others.extend(held.map(|company| Move::from(Action::Sell(company))));
        }
    }

    #[inline(always)]
    fn apply(&mut self, rules: &SharesRules, table: &mut Table<'_>, made: Move) {
        let action = Action::from(made);
        match action {
            Action::Bury(card) => table.remove_secretly(self.mover, card.into()),
            _ => table.play(made.cards()),
        }
        self.act(rules, table, action);
        self.has_sold = matches!(action, Action::Sell(_));
        if let Some(president) = self.earnings.and_then(|earnings| self.president(earnings.company)) {
            table.open.turn = president;
        } else if !self.has_sold {
            self.mover = table.left_of(self.mover);
            (table.open.turn, table.open.over) = (self.mover, table.hidden.hands[self.mover].is_empty());
        }
    }

    fn piles(&self, _: &Table<'_>) -> Piles {
        vec![("trains", self.trains.into_iter().collect()), ("shares", self.shares.into_iter().flatten().collect())]
    }

    fn tally(&self, rules: &SharesRules, table: &Table<'_>, count: &OwnCount, seat: Seat) -> Tally {
        self.count(Own::of(count), seat, table.hidden.buried[seat].only_if(rules.shares == Holding::Secret), table)
    }

    fn is_at_rest(&self) -> bool {
        self.earnings.is_none() && !self.has_sold
    }

    fn decision(view: &View<'_, Self>) -> usize {
        view.play.earnings.is_some().into()
    }

    #[inline(always)]
    fn appraise(view: &View<'_, Self>, moves: &Moves, appraisal: &mut Appraisal) {
        super::features::appraise(view, moves, appraisal);
    }

    fn novice(view: &View<'_, Self>, moves: &mut Moves, chance: &mut Chance) {
        super::maxims::novice(view, moves, chance);
    }
}

impl Shares {
    /// All that an action does, but for taking a card from the hand and passing the turn.
    pub(super) fn act(&mut self, rules: &SharesRules, table: &mut Table<'_>, action: Action) {
        let seat = self.mover;
        table.fired.note_if(matches!(action, Action::Bury(_) | Action::Foist(_)), SHARES);
        match (action, self.earnings.take()) {
            (Action::Sell(company), _) => self.sell(rules, table, seat, company),
            (Action::Share(card), _) => self.lay_share(rules, table, seat, card),
            (Action::Foist(card), _) => self.lay_share(rules, table, table.left_of(seat), card),
            (Action::Bury(card), _) => table.hidden.buried[seat] |= card,
            (Action::Train(card), _) => self.earnings = self.run(rules, table, seat, card),
            (Action::Pay, Some(earnings)) => self.pay(table, earnings),
            (Action::Withhold, Some(earnings)) => self.withhold(earnings),
            (Action::Pay | Action::Withhold, None) => {}
        }
    }
}
