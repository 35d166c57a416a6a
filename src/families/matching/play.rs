//! The course of a turn: playing to a pile or paying for not, and the powers of the card played.

use super::MatchingRules;
use super::bluff::Claims;
use super::spoils::Stake;

use super::rules::{KNOCK, PILES, PLAY_DRAWN, SEVERAL, STUCK, Several, Spoils, Stuck};
use crate::cards::{Card, CardSet, Chance, Pile};
use crate::rules::Effect;
use crate::table::{
    Appraisal, BySeat, Gameplay, Lazy, Mask, Maxim, Move, Moves, Piles, Secret, Setup, Shortfall, Table, Verb, View,
};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Matching {
    /// The top card of each pile. The cards under them are the table's discards.
    pub(super) tops: BySeat<Option<Card>>,
    pub(super) stakes: [Stake; 3],
    /// What a power asks of the next card, in place of a match.
    pub(super) demand: Option<CardSet>,
    /// Cards that the player must draw, unless they can pass the debt on.
    pub(super) debt: u8,
    pub(super) total: u8,
    pub(super) stage: Stage,
    pub(super) claims: Claims,
    /// The cards that have been played face down.
    pub(super) heap: Secret<Pile>,
    pub(super) not_last: CardSet,
    /// For each number up to 10, the cards that would add no more to a total.
    pub(super) up_to_pips: [CardSet; 11],
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Stage {
    #[default]
    Start,
    /// A card has been drawn, and may be played.
    Drawn,
    /// The player may put one of these cards on this pile as well.
    Following(usize, CardSet),
    /// The player must, or draw.
    Covering(usize, CardSet),
    NamingSuit,
    NamingRank,
}

impl Gameplay for Matching {
    type Rules = MatchingRules;

    const MAXIMS: &'static [Maxim<Self>] = super::maxims::MAXIMS;

    const RUTS: &'static [Lazy<Self>] = super::maxims::RUTS;
    const DECISIONS: &'static [&'static str] = &["play", "name", "lay", "challenge"];
    const SCHOOLING: &'static str = include_str!("schooling.txt");

    fn needs(rules: &MatchingRules, setup: &Setup) -> Result<usize, Shortfall> {
        let starters = if rules.has_stock() { rules.pile_count(0) + 1 } else { 0 };
        setup.check_hands_last().map(|()| starters + usize::from(setup.has_turned_rank))
    }

    fn prepare(rules: &MatchingRules, setup: &Setup) -> Self {
        let deck = &setup.deck;
        let up_to_pips = std::array::from_fn(|most| deck.all.filter(|card| usize::from(deck.pips(card)) <= most));
        Self { not_last: Mask::new(rules.not_last.as_slice(), deck).fixed, up_to_pips, ..Self::default() }
    }

    fn lay_out(&mut self, rules: &MatchingRules, table: &mut Table<'_>, _: Option<Card>) {
        table.turn_for_rank();
        if rules.has_stock() {
            table.open.restocks = Some(rules.restock.into());
        }
        self.tops[..rules.starters()].fill_with(|| table.hidden.stock.pop());
        table.open.captures_piecemeal = rules.captures();
    }

    #[inline(always)]
    fn offer(&self, rules: &MatchingRules, table: &mut Table<'_>, moves: &mut Moves) {
        match (rules.bluff, self.stage) {
            (Some(bluff), _) => return self.claims.offer(bluff, table, moves),
            (_, Stage::NamingSuit) => return table.offer_suits(None, moves),
            (_, Stage::NamingRank) => return moves.others.extend((0..table.deck().ranks.len() as u8).map(Move::Claim)),
            _ => self.offer_cards(rules, table, moves),
        }
        match self.stage {
            Stage::Start if moves.is_empty() && rules.stuck == Stuck::Bank => moves.offer(Verb::Bank, table.hand()),
            Stage::Start if moves.is_empty() || rules.optional && (rules.has_stock() || self.tops[0].is_some()) => {
                moves.push(if rules.has_stock() { Move::Draw(self.debt.max(1)) } else { Move::Take(0) });
            }
            Stage::Covering(..) if moves.is_empty() => moves.push(Move::Draw(1)),
            Stage::Drawn | Stage::Following(..) => moves.push(Move::Pass),
            _ => {}
        }
        let low_enough = |limit: u8| table.value(table.hand(), table.open.turn) <= i32::from(limit);
        if self.stage == Stage::Start && self.debt == 0 && rules.knock.is_some_and(low_enough) {
            moves.push(Move::Knock);
        }
    }

    #[inline]
    fn apply(&mut self, rules: &MatchingRules, table: &mut Table<'_>, made: Move) {
        if let Some(bluff) = rules.bluff {
            return self.claims.apply(bluff, rules.until, self.heap.get_mut(table), table, made);
        }
        let (deck, stage) = (table.deck(), std::mem::take(&mut self.stage));
        table.hidden.marked[table.open.turn] = CardSet::EMPTY;
        match (made, stage) {
            (Move::Card(Verb::Bank, card), _) => Self::bank(rules, table, card),
            (Move::Card(_, card), _) => self.play(rules, table, card, 0, stage),
            (Move::Onto(_, card, pile, _), _) => self.play(rules, table, card, pile.into(), stage),
            (Move::Pass, Stage::Following(pile, _)) => self.use_powers(table, pile),
            (Move::Name(suit), _) => self.demand = Some(deck.suit(suit)),
            (Move::Claim(level), _) => self.demand = Some(deck.at_level(level)),
            (Move::Draw(cards), _) => self.draw(rules, table, cards, stage),
            (Move::Take(_), _) if rules.stuck == Stuck::CapturePile => {
                self.capture_pile(table, 0);
                table.fired.note(STUCK);
                (self.demand, self.total, table.open.again) = (None, 0, true);
            }
            (Move::Take(_), _) => self.take_pile(table),
            (Move::Knock, _) => {
                table.fired.note(KNOCK);
                table.put_out(table.open.turn, CardSet::EMPTY, rules.until);
            }
            _ => {}
        }
        if self.stage == Stage::Start {
            table.pass_turn(rules.until);
        }
    }

    fn piles(&self, table: &Table<'_>) -> Piles {
        // The top of a player's own pile is among their captures.
        let tops = self.tops.into_iter().flatten().filter(|&card| !table.open.captured.iter().any(|it| it.has(card)));
        vec![
            ("tops", tops.collect()),
            ("beneath", self.stakes.iter().flat_map(|it| it.beneath).collect()),
            ("heap", self.heap.get(table).iter().collect()),
        ]
    }

    fn face_down(&self, table: &Table<'_>) -> CardSet {
        self.heap.get(table).iter().collect()
    }

    fn redeal(&mut self, table: &Table<'_>, seen: CardSet, unseen: &mut Pile) {
        let mut fresh = unseen.take_under((self.face_down(table) - seen).len());
        let heap = self.heap.get_mut(table);
        *heap = heap.iter().rev().map(|card| if seen.has(card) { card } else { fresh.pop().unwrap_or(card) }).collect();
    }

    fn take_care(view: &View<'_, Self>, moves: &mut Moves) {
        super::care::take_care(view, moves);
    }

    fn decision(view: &View<'_, Self>) -> usize {
        super::features::decision(view)
    }

    fn appraise(view: &View<'_, Self>, moves: &Moves, appraisal: &mut Appraisal) {
        super::features::appraise(view, moves, appraisal);
    }

    fn is_foreseeable(rules: &MatchingRules) -> bool {
        rules.bluff.is_none()
    }

    fn is_at_rest(&self) -> bool {
        self.stage == Stage::Start && self.claims.is_at_rest()
    }

    fn novice(view: &View<'_, Self>, moves: &mut Moves, chance: &mut Chance) {
        if view.rules.bluff.is_some() {
            return super::bluff::novice(view, moves, chance);
        }
        if !moves.others.is_empty() {
            moves.best_by(|offered| if offered == Move::Knock { 2 } else { i32::from(!offered.cards().is_empty()) });
        }
    }
}

impl Matching {
    #[inline(always)]
    fn offer_cards(&self, rules: &MatchingRules, table: &mut Table<'_>, moves: &mut Moves) {
        if rules.has_one_pile() {
            moves.offer(Verb::Play, self.playable(0, rules, table));
            let banked = moves.cards.only_if(rules.spoils == Some(Spoils::Bank));
            return moves.others.extend(banked.into_iter().map(|card| Move::Card(Verb::Bank, card)));
        }
        for pile in 0..rules.pile_count(table.seats()) {
            let cards = table.deck().distinct(self.playable(pile, rules, table));
            moves.others.extend(cards.into_iter().map(|card| Move::Onto(Verb::Play, card, pile as u8, false)));
        }
    }

    fn play(&mut self, rules: &MatchingRules, table: &mut Table<'_>, card: Card, pile: usize, stage: Stage) {
        let following = matches!(stage, Stage::Following(..));
        table.fired.note_if(pile > 0, PILES);
        table.fired.note_if(following, SEVERAL);
        table.fired.note_if(stage == Stage::Drawn, PLAY_DRAWN);
        table.play(card.into());
        self.cover(rules, table, card, pile);
        if rules.total.is_some() && !table.wilds().has(card) {
            self.total += table.deck().pips(card);
        }
        let emptied = table.hand().is_empty();
        if table.goes_out(table.open.turn, card.into(), rules.until) {
            (self.demand, self.debt) = (None, 0);
            return;
        }
        let several =
            rules.several.filter(|&several| !emptied && (!following || several != Several::Suit) && self.debt == 0);
        let sequels = several.map_or(CardSet::EMPTY, |several| Self::sequels(card, several, table.deck()));
        if self.unless_last(table.hand() & sequels, table).is_empty() {
            self.use_powers(table, pile);
        } else {
            self.stage = Stage::Following(pile, sequels);
        }
    }

    /// Carries out the powers of the card on top of a pile.
    fn use_powers(&mut self, table: &mut Table<'_>, pile: usize) {
        let (setup, deck, seat) = (table.setup, table.deck(), table.open.turn);
        let (Some(card), demanded) = (self.tops[pile], self.demand.take()) else { return };
        let level = deck.level(card);
        for power in &setup.powers {
            let named = table.cards(&power.when, seat);
            if !named.has(card) {
                continue;
            }
            table.act(power, seat, Some(card));
            match power.rule.then {
                Effect::Debt(cards) => (self.debt, self.demand) = (self.debt.saturating_add(cards), Some(named)),
                Effect::NameSuit => self.stage = Stage::NamingSuit,
                Effect::NameRank => self.stage = Stage::NamingRank,
                Effect::Require(_) => self.demand = Some(table.cards(&power.what, seat)),
                Effect::NoHigher => self.demand = Some(deck.above(level + 1, true)),
                Effect::NoLower => self.demand = Some(deck.at_levels(!0 << level)),
                Effect::Cover => self.stage = Stage::Covering(pile, deck.suit_of(card)),
                Effect::Clear => {
                    table.open.cleared |= table.open.discards.take(usize::MAX) | self.tops[pile].take();
                    table.open.again = true;
                }
                Effect::SeeThrough => {
                    if let Some(under) = table.open.discards.pop() {
                        table.open.discards.push(card);
                        (self.tops[pile], self.demand) = (Some(under), demanded);
                    }
                }
                _ => {}
            }
        }
    }

    fn draw(&mut self, rules: &MatchingRules, table: &mut Table<'_>, cards: u8, stage: Stage) {
        let seat = table.open.turn;
        let drawn = table.draw(seat, cards.into());
        self.total = 0;
        if std::mem::take(&mut self.debt) > 0 {
            self.demand = None;
        } else if stage == Stage::Start && rules.stuck == Stuck::DrawOn {
            table.fired.note(STUCK);
            table.open.again = true;
        } else if stage == Stage::Start && rules.play_drawn {
            (self.stage, table.hidden.marked[seat]) = (Stage::Drawn, drawn);
            if (0..rules.pile_count(table.seats())).all(|pile| self.playable(pile, rules, table).is_empty()) {
                (self.stage, table.hidden.marked[seat]) = (Stage::Start, CardSet::EMPTY);
            }
        }
    }

    fn take_pile(&mut self, table: &mut Table<'_>) {
        let bottom = table.open.discards.iter().next_back().or(self.tops[0]);
        let cards = (table.open.discards.take(usize::MAX) | self.tops[0].take()) - bottom;
        table.open.cleared |= bottom;
        table.receive(table.open.turn, cards);
        table.expose(cards);
        table.fired.note(STUCK);
        self.demand = None;
    }
}
