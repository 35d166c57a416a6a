//! The course of a turn: drawing, laying down and discarding, or showing melds after a knock.

use super::MeldingRules;
use super::counts::Own;
use super::melds::{Meld, Melder};
use super::rules::{
    DRAW, EITHER_END, KNOCK, LAY_OFF, LayOff, MARKET, RECLAIM, RUNS, Runs, SINGLE, SPOILS, Spoils, TAKE, TOTAL, Take,
};
use crate::cards::{Card, CardSet, Chance, Deck, Group, Shape};
use crate::rules::{OwnCount, Until};
use crate::table::{
    Appraisal, BySeat, Gameplay, Lazy, Maxim, Move, Moves, Piles, Seat, Seats, Setup, Shortfall, Table, Tally, Verb,
    View,
};

/// Two packs in threes, with a rank that melds singly.
const MOST_MELDS: usize = 42;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rummy {
    melds: [Meld; MOST_MELDS],
    meld_count: usize,
    /// The cards in those melds that count for each player.
    pub(super) melded: BySeat<CardSet>,
    /// The cards that are wild in this deal.
    pub(super) wilds: CardSet,
    pub(super) market: CardSet,
    /// The players who have melded.
    pub(super) opened: Seats,
    /// For each player, one more than the level of the top card of their last meld.
    pub(super) floors: BySeat<u8>,
    /// How many turns in a row have begun by taking a discard.
    pub(super) takes: usize,
    /// Somebody has knocked or the stock has ended, and so many players have yet to show their melds.
    pub(super) showing: usize,
    pub(super) turn: Turn,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Turn {
    pub(super) drawn: bool,
    /// The one face-up card that was taken, which may not be discarded in the same turn.
    pub(super) taken: CardSet,
    pub(super) melded: bool,
}

impl Default for Rummy {
    fn default() -> Self {
        let (meld_count, melded, wilds, market, opened, floors, takes, showing, turn) = Default::default();
        Self {
            melds: [Meld::default(); MOST_MELDS],
            meld_count,
            melded,
            wilds,
            market,
            opened,
            floors,
            takes,
            showing,
            turn,
        }
    }
}

impl Gameplay for Rummy {
    type Rules = MeldingRules;

    const MAXIMS: &'static [Maxim<Self>] = super::maxims::MAXIMS;
    const SENSE: &'static [&'static str] = &["keep-pairs"];

    const RUTS: &'static [Lazy<Self>] = super::maxims::RUTS;
    const DECISIONS: &'static [&'static str] = &["draw", "lay", "knock", "show melds"];
    const SCHOOLING: &'static str = include_str!("schooling.txt");

    fn needs(rules: &MeldingRules, setup: &Setup) -> Result<usize, Shortfall> {
        // An upcard, and at least one card for a stock.
        setup.check_hands_last().map(|()| 2 + usize::from(rules.market) + usize::from(setup.has_turned_rank))
    }

    fn lay_out(&mut self, rules: &MeldingRules, table: &mut Table<'_>, _: Option<Card>) {
        table.turn_for_rank();
        self.wilds = table.wilds();
        table.open.captures_piecemeal = rules.spoils.is_some();
        self.market = table.hidden.stock.take(rules.market.into());
        table.open.discards.extend(table.hidden.stock.pop());
        (table.open.restocks, table.open.top_stays) = (Some(rules.restock.into()), true);
    }

    #[inline(always)]
    fn offer(&self, rules: &MeldingRules, table: &mut Table<'_>, moves: &mut Moves) {
        match (self.showing, self.turn.drawn, rules.knock) {
            (1.., _, _) => self.offer_showing(rules, table, moves),
            (_, false, _) => self.offer_draws(rules, table, moves),
            (_, true, Some(limit)) => self.offer_knocks(rules, limit, table, moves),
            (_, true, None) => self.offer_laying(rules, table, moves),
        }
    }

    #[inline]
    fn apply(&mut self, rules: &MeldingRules, table: &mut Table<'_>, made: Move) {
        match made {
            Move::Draw(_) | Move::Take(_) | Move::Card(Verb::Take, _) => self.draw(rules, table, made),
            Move::Card(verb, card) => self.discard(rules, table, card, verb == Verb::Knock),
            Move::Group(_, group) => {
                // A ban on runs bears on every meld.
                table.fired.note_if(group.shape == Shape::Run || rules.runs == Runs::None, RUNS);
                self.meld(rules, table, group);
            }
            Move::Onto(verb, card, index, low) => self.add(rules, table, verb, card, index.into(), low),
            _ => self.end_showing(table),
        }
        let laid = matches!(made, Move::Group(..) | Move::Onto(..));
        if laid && self.showing == 0 && table.goes_out(table.open.turn, made.cards(), rules.until) {
            self.end_turn(rules, table);
        }
        if table.open.blocked && rules.knock.is_some() && table.open.over && self.showing == 0 && made != Move::Pass {
            (table.open.over, self.showing) = (false, table.seats());
        }
    }

    fn piles(&self, _: &Table<'_>) -> Piles {
        vec![("market", self.market.into_iter().collect()), ("melded", self.melded.into_iter().flatten().collect())]
    }

    fn tally(&self, _: &MeldingRules, _: &Table<'_>, count: &OwnCount, seat: Seat) -> Tally {
        self.count(Own::of(count), seat)
    }

    fn take_care(view: &View<'_, Self>, moves: &mut Moves) {
        super::care::take_care(view, moves);
    }

    fn decision(view: &View<'_, Self>) -> usize {
        super::features::decision(view)
    }

    #[inline(always)]
    fn appraise(view: &View<'_, Self>, moves: &Moves, appraisal: &mut Appraisal) {
        super::features::appraise(view, moves, appraisal);
    }

    fn is_foreseeable(rules: &MeldingRules) -> bool {
        rules.knock.is_none()
    }

    fn is_at_rest(&self) -> bool {
        !self.turn.drawn && self.showing == 0
    }

    fn novice(view: &View<'_, Self>, moves: &mut Moves, _: &mut Chance) {
        super::maxims::novice(view, moves);
    }
}

impl Rummy {
    #[inline]
    pub(super) fn melder<'a>(&self, rules: &'a MeldingRules, deck: &'a Deck) -> Melder<'a> {
        Melder { rules, deck, wilds: self.wilds }
    }
    #[inline]
    pub(super) fn melds(&self) -> &[Meld] {
        &self.melds[..self.meld_count]
    }

    fn draw(&mut self, rules: &MeldingRules, table: &mut Table<'_>, made: Move) {
        let seat = table.open.turn;
        let face_up = match made {
            Move::Take(cards) => table.open.discards.take(cards.into()),
            _ => made.cards(),
        };
        self.takes = if matches!(made, Move::Take(_)) { self.takes + 1 } else { 0 };
        self.turn =
            Turn { drawn: true, taken: if face_up.len() == 1 { face_up } else { CardSet::EMPTY }, melded: false };
        table.fired.note_if(rules.take == Take::Deep && face_up.len() > 1, TAKE);
        let taker = match rules.spoils.filter(|_| !matches!(made, Move::Take(_))) {
            Some(Spoils::Discarder) => Some(table.right_of(seat)),
            Some(Spoils::Refuser) => Some(seat),
            Some(Spoils::Melder) | None => None,
        };
        taker.into_iter().for_each(|taker| capture_discards(taker, table));
        if let Move::Draw(cards) = made {
            table.fired.note_if(cards > 1, DRAW);
            table.draw(seat, cards.into());
            return;
        }
        table.receive(seat, face_up);
        table.expose(face_up);
        if self.market.meets(face_up) {
            table.fired.note(MARKET);
            self.market = (self.market - face_up) | table.next_from_stock();
        }
    }

    fn meld(&mut self, rules: &MeldingRules, table: &mut Table<'_>, group: Group) {
        let owner = table.open.turn;
        table.play(group.cards);
        self.melded[owner] |= group.cards;

        table.fired.note_if(group.shape == Shape::Sum, TOTAL);
        table.fired.note_if(group.cards.len() == 1, SINGLE);
        table.fired.note_if(usize::from(group.level) == table.deck().ranks.len(), EITHER_END);
        self.melds[self.meld_count] = Meld { group, owner, fits: self.melder(rules, table.deck()).fits(group) };
        self.meld_count += 1;
        self.opened.add(owner);
        self.floors[owner] = group.level + 1;
        if rules.spoils == Some(Spoils::Melder) {
            capture_discards(owner, table);
        }
        self.turn.melded = true;
    }

    /// Adds a card to a meld, or exchanges it for the wild card there.
    fn add(&mut self, rules: &MeldingRules, table: &mut Table<'_>, verb: Verb, card: Card, index: usize, low: bool) {
        let (seat, melder) = (table.open.turn, self.melder(rules, table.deck()));
        let meld = &mut self.melds[index];
        table.play(card.into());
        if verb == Verb::Swap {
            let wild = meld.group.cards & melder.wilds;
            meld.group.cards -= wild;
            self.melded.iter_mut().for_each(|melded| *melded -= wild);
            table.receive(seat, wild);
            table.expose(wild);
            table.fired.note(RECLAIM);
        } else if meld.group.shape == Shape::Run && !low {
            meld.group.level += 1;
            table.fired.note_if(usize::from(meld.group.level) == table.deck().ranks.len(), EITHER_END);
        }
        meld.group.cards |= card;
        meld.fits = melder.fits(meld.group);
        let is_gift = rules.lay_off == LayOff::ForOwner && meld.owner != seat;
        self.melded[if is_gift { meld.owner } else { seat }] |= card;
        table.fired.note_if(is_gift, LAY_OFF);
        if rules.lay_off == LayOff::Steal {
            table.fired.note_if(meld.owner != seat, LAY_OFF);
            self.melded[meld.owner] -= meld.group.cards;
            self.melded[seat] |= meld.group.cards;
            meld.owner = seat;
        }
    }

    fn discard(&mut self, rules: &MeldingRules, table: &mut Table<'_>, card: Card, knocking: bool) {
        let seat = table.open.turn;
        table.play(card.into());
        table.open.discards.push(card);
        if knocking {
            table.fired.note(KNOCK);
            table.put_out(seat, card.into(), Until::LastTurns);
            self.showing = table.seats();
            return;
        }
        if !table.goes_out(seat, card.into(), rules.until) {
            table.act_on_play(seat, card);
        }
        self.end_turn(rules, table);
    }

    fn end_turn(&mut self, rules: &MeldingRules, table: &mut Table<'_>) {
        self.turn = Turn::default();
        table.pass_turn(rules.until);
    }

    fn end_showing(&mut self, table: &mut Table<'_>) {
        self.showing -= 1;
        table.open.over = self.showing == 0;
        table.open.turn = table.after(table.open.turn);
    }
}

fn capture_discards(seat: Seat, table: &mut Table<'_>) {
    let cards = table.open.discards.take(usize::MAX);
    table.collect(seat, cards);
    table.fired.note_if(!cards.is_empty(), SPOILS);
}
