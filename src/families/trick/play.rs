//! The course of a deal: trumps, leads, tricks and draws.

use super::TrickRules;
use super::brisk::Routine;
use super::counts::{Own, Takers};
use super::duties::DutiesDue;
use super::plays::Plays;
use super::rules::{DRAW, JOKER_CALLS, Jokers, NEXT_LEAD, NextLead, Spoils, Trumps, Winner};
use super::spoils::Sharing;
use crate::cards::{Card, CardSet, Pile, Suit};
use crate::rules::{Hand, OwnCount, Step};
use crate::table::{
    Appraisal, Deal, Gameplay, Maxim, Move, Moves, Piles, Players, Seat, Secret, Setup, Shortfall, Table, Tally, Verb,
    View,
};

/// The trick in progress, and what it matters to remember of earlier ones.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Trick {
    pub(super) plays: Plays,
    pub(super) cards: CardSet,
    /// Every card that would follow suit; none before a suit is led.
    pub(super) led: CardSet,
    pub(super) twice_round: bool,
    pub(super) marriage: bool,
    /// A joker has called for everybody's highest card of the suit led.
    pub(super) highest_called: bool,
    /// A joker has been played, and its player has yet to say what for.
    pub(super) naming: bool,

    pub(super) finished: u8,
    pub(super) last_led: CardSet,
    pub(super) ever_led: CardSet,
    takers: Takers,
    pub(super) sharing: Sharing,
    /// The dealer's last card, if it was shown.
    pub(super) last_dealt: Option<Card>,
    /// The turned card, if it was put under the stock.
    pub(super) under_stock: Option<Card>,
    /// How many players sit out.
    pub(super) absent: u8,
    /// The card that will be turned up for trumps later.
    hidden_trump: Secret<Option<Card>>,
    // The rest follows from the rules alone.
    pub(super) due: DutiesDue,
    /// The cards that no duty binds, and those that are trumps whatever their suit.
    pub(super) free: CardSet,
    extra_trumps: CardSet,
    /// The highest trump takes a trick, or else the highest card of the suit led, and the pack is small.
    pub(super) is_plain: bool,
    /// Its duties, if nothing else comes of it either.
    pub(super) routine: Option<Routine>,
}

/// The cards that count as one suit with this one. Trumps are a suit, whatever is printed on them.
#[inline]
pub(super) fn suit_in_play(card: Card, trumps: CardSet, setup: &Setup) -> CardSet {
    trumps.only_if(trumps.has(card)) | (setup.deck.suit_of(card) - trumps).only_if(!trumps.has(card))
}

fn cards_not_played(rules: &TrickRules, setup: &Setup) -> usize {
    setup.rules.before.iter().map(Step::removes).sum::<usize>() + usize::from(rules.keep)
}

fn first_prizes(rules: &TrickRules, setup: &Setup) -> usize {
    if rules.spoils == Some(Spoils::Prizes) { setup.seats } else { 0 }
}

impl Gameplay for Trick {
    type Rules = TrickRules;

    const MAXIMS: &'static [Maxim<Self>] = super::maxims::MAXIMS;
    const TIPS: &'static [Maxim<Self>] = super::maxims::TIPS;
    const SENSE: &'static [&'static str] = &["play-low", "name-long-suit"];

    const RECKONING: &'static [&'static str] = &["pick-for-the-score", "keep-for-the-end", "count-the-trick"];
    const COUNTING: &'static [&'static str] = &["count-before-winning", "count-the-spoils", "keep-for-the-end"];
    const DECISIONS: &'static [&'static str] = &["lead", "follow", "void", "last", "joker"];
    const SCHOOLING: &'static str = include_str!("schooling.txt");

    fn needs(rules: &TrickRules, setup: &Setup) -> Result<usize, Shortfall> {
        let smallest = if setup.rules.deal.changes.is_some() { 1 } else { setup.full_hand() };
        if setup.rules.deal.hand == Hand::All && setup.spare() > 0 {
            Err(Shortfall::UnequalHands)
        } else if smallest <= cards_not_played(rules, setup) {
            Err(Shortfall::EmptyHand)
        } else {
            Ok(usize::from(matches!(rules.trumps, Some(Trumps::Turned | Trumps::UnderStock | Trumps::Hidden)))
                + first_prizes(rules, setup))
        }
    }

    fn prepare(rules: &TrickRules, setup: &Setup) -> Self {
        let jokers = setup.deck.jokers;
        let (trump_jokers, free) =
            if rules.jokers.are_trumps() { (jokers, CardSet::EMPTY) } else { (CardSet::EMPTY, jokers) };
        let extra_trumps = setup.deck.of_rank(rules.promoted) | trump_jokers;
        let is_odd = rules.winner != Winner::Highest
            || rules.cancel
            || rules.spoiler
            || rules.trumps == Some(Trumps::Own)
            || !setup.rules.top_trumps.is_empty()
            || !setup.deck.is_small();
        let is_plain = !is_odd && rules.promoted.is_none() && matches!(rules.jokers, Jokers::Excuse | Jokers::Top);
        let due = DutiesDue::new(setup);
        let routine = Routine::of(rules, setup, due).filter(|_| is_plain && free.is_empty());
        Self { due, free, extra_trumps, is_plain, routine, ..Self::default() }
    }

    fn lay_out(&mut self, rules: &TrickRules, table: &mut Table<'_>, last: Option<Card>) {
        let deck = table.deck();
        table.open.always_trumps = self.extra_trumps;
        let suit = match rules.trumps {
            Some(Trumps::Turned) => {
                table.open.turned = table.hidden.stock.pop();
                table.open.turned.and_then(|card| deck.face(card).suit())
            }
            Some(Trumps::LastDealt) => {
                table.expose(last.into());
                self.last_dealt = last;
                last.and_then(|card| deck.face(card).suit())
            }
            Some(Trumps::UnderStock) => {
                self.under_stock = table.hidden.stock.pop();
                self.under_stock.into_iter().for_each(|card| table.hidden.stock.tuck(card));
                table.expose(self.under_stock.into());
                self.under_stock.and_then(|card| deck.face(card).suit())
            }
            Some(Trumps::Hidden) => {
                *self.hidden_trump.get_mut(table) = table.hidden.stock.pop();
                None
            }
            Some(Trumps::Rotating) => Some(Suit::PLAIN[table.open.deal % 4]),
            Some(Trumps::Suit(suit)) => Some(suit),
            Some(Trumps::FirstLead | Trumps::Own) | None => None,
        };
        table.set_trumps(suit);
        if rules.spoils.is_some() {
            self.sharing.pool =
                table.hidden.stock.take(first_prizes(rules, table.setup)) | std::mem::take(&mut table.open.face_up);
            table.expose(self.sharing.pool);
            table.open.captures_piecemeal = true;
        }
        table.open.most_forecast =
            (table.setup.hand_size(table.open.deal) - cards_not_played(rules, table.setup)) as u8;
    }

    fn begin(&mut self, _: &TrickRules, table: &mut Table<'_>) {
        self.absent = table.open.contract.absent.is_some().into();
    }

    #[inline(always)]
    fn offer(&self, rules: &TrickRules, table: &mut Table<'_>, moves: &mut Moves) {
        if let Some(spoils) = rules.spoils.filter(|_| table.open.picking) {
            return self.sharing.offer(spoils, table, moves);
        }
        match (self.naming, rules.jokers) {
            (false, _) => moves.offer(Verb::Play, self.playable(rules, table)),
            (true, Jokers::Wild) => moves.offer(Verb::Call, table.deck().all - table.deck().jokers),
            (true, _) => table.offer_suits(None, moves),
        }
    }

    #[inline(always)]
    fn apply(&mut self, rules: &TrickRules, table: &mut Table<'_>, made: Move) {
        if let Some(spoils) = rules.spoils.filter(|_| table.open.picking) {
            return self.sharing.apply(spoils, table, made);
        }
        let (seat, deck) = (table.open.turn, table.deck());
        self.naming = false;
        match made {
            Move::Card(Verb::Play, card) => {
                let leading = self.plays.is_empty();
                self.add(table, card);
                if leading {
                    self.on_lead(rules, table, card);
                }
                self.naming = (rules.jokers == Jokers::Wild || rules.joker_calls && leading) && deck.jokers.has(card);
            }
            Move::Card(_, card) => self.plays.name_last(card),
            Move::Name(suit) => {
                table.fired.note(JOKER_CALLS);
                (self.led, self.highest_called) = (deck.suit(suit) - table.open.always_trumps, true);
            }
            _ => {}
        }
        if self.naming {
            return;
        }
        self.settle_suit(table, self.plays[self.plays.len() - 1].counts_as);
        if self.plays.len() == self.size(table.seats()) {
            self.finish(rules, table);
        } else {
            table.open.turn = table.next_in(seat);
        }
    }

    #[inline(always)]
    fn play_on(deal: &mut Deal<'_, Self>, players: &mut Players<'_>) {
        super::whole::play_tricks(deal, players);
    }

    fn piles(&self, table: &Table<'_>) -> Piles {
        let face_down = self.face_down(table).into_iter().collect();
        vec![("trick", self.cards.into_iter().collect()), ("face_down", face_down), ("pool", self.sharing.cards())]
    }

    fn tally(&self, _: &TrickRules, _: &Table<'_>, count: &OwnCount, seat: Seat) -> Tally {
        self.takers.tally(Own::of(count), seat)
    }

    #[inline]
    fn capture(&mut self, table: &mut Table<'_>, seat: Seat, cards: CardSet, counts_as: u8) {
        table.capture(seat, cards, counts_as);
        self.takers.note(seat);
    }

    fn face_down(&self, table: &Table<'_>) -> CardSet {
        (*self.hidden_trump.get(table)).into()
    }

    fn redeal(&mut self, table: &Table<'_>, _: CardSet, unseen: &mut Pile) {
        let card = self.hidden_trump.get_mut(table);
        *card = card.and_then(|_| unseen.pop());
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

    fn is_at_rest(&self) -> bool {
        self.plays.is_empty()
    }
}

impl Trick {
    #[inline]
    pub(super) fn add(&mut self, table: &mut Table<'_>, card: Card) {
        table.play(card.into());
        self.cards |= card;
        self.plays.push(table.open.turn, card);
    }

    /// The first card of a trick that has a suit sets the suit led.
    #[inline]
    pub(super) fn settle_suit(&mut self, table: &Table<'_>, card: Card) {
        if self.led.is_empty() {
            self.led = suit_in_play(card, table.open.trumps, table.setup);
        }
    }

    /// The number of cards that will complete the trick.
    #[inline]
    pub(super) fn size(&self, seats: usize) -> usize {
        (seats - usize::from(self.absent)) << usize::from(self.twice_round)
    }

    pub(super) fn is_drawing(rules: &TrickRules, table: &Table<'_>) -> bool {
        rules.draw && table.stock_goes_round()
    }

    #[inline(always)]
    pub(super) fn finish(&mut self, rules: &TrickRules, table: &mut Table<'_>) {
        if self.hidden_trump.get(table).is_some() && !(self.cards - self.led).is_empty() {
            table.open.turned = self.hidden_trump.get_mut(table).take();
            table.set_trumps(table.open.turned.and_then(|card| table.deck().face(card).suit()));
        }
        let best = self.best(rules, table.setup, &table.open);
        self.note_what_decided(rules, table, best);
        let winner = Seat::from(self.plays[best].seat);
        table.open.turn = self.next_leader(rules, table, winner);
        let drawing = Self::is_drawing(rules, table);
        table.open.over = !drawing && table.hand().len() <= usize::from(rules.keep);
        table.fired.note_if((table.open.turn != winner) & !table.open.over, NEXT_LEAD);
        let counts_as = if table.setup.powers.is_empty() { 1 } else { self.use_powers(table, best, drawing) };
        self.capture(table, winner, self.cards.only_if(rules.spoils.is_none()), counts_as);
        if let Some(spoils) = rules.spoils {
            self.share_out(spoils, rules, table);
        }
        if drawing {
            table.draw_round(DRAW, winner);
        }
        (self.last_led, self.ever_led, self.finished) = (self.led, self.ever_led | self.led, self.finished + 1);
        self.plays.clear();
        (self.cards, self.led) = (CardSet::EMPTY, CardSet::EMPTY);
        (self.twice_round, self.marriage, self.highest_called) = (false, false, false);
    }

    #[inline]
    fn next_leader(&self, rules: &TrickRules, table: &Table<'_>, winner: Seat) -> Seat {
        match rules.next_lead {
            NextLead::Winner => winner,
            NextLead::Left => table.left_of(self.plays[0].seat.into()),
            NextLead::Lowest => {
                let lowest = self.plays.iter().min_by_key(|played| table.deck().level(played.card));
                lowest.map_or(winner, |played| played.seat.into())
            }
        }
    }
}
