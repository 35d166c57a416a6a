//! Playing the steps between the deal and the first play.

use super::contract::ALONE;
use crate::cards::{Card, CardSet};
use crate::rules::{AllPass, Blind, Buried, Direction, Fired, First, Needs, Rob, Role, Section, Step, Whose};
use crate::table::{Move, Moves, Seat, Seats, Table, Verb};

/// How far the steps before play have got.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::table) struct Progress {
    step: usize,
    /// The players who have finished their part in the step.
    goes: usize,
    /// The moves that the present player has made in it.
    moves: usize,
    passed: Seats,
}

impl<'a> Table<'a> {
    /// The step that is under way; none once play has begun.
    #[inline]
    pub(crate) fn step(&self) -> Option<&'a Step> {
        self.setup.rules.before.get(self.open.progress.step)
    }

    /// The place of that step in the rules.
    pub(crate) fn step_index(&self) -> Option<usize> {
        self.step().map(|_| self.open.progress.step)
    }

    pub(super) fn skip_steps(&mut self) {
        self.open.progress.step = self.setup.rules.before.len();
    }

    /// Goes on with the steps. If none is left, gives the turn to whoever plays first, and says so.
    pub(in crate::table) fn is_ready_to_play(&mut self) -> bool {
        self.find_actor();
        if self.step().is_some() {
            return false;
        }
        let first = match self.setup.rules.first {
            First::Eldest => None,
            First::Dealer => Some(self.open.dealer),
            First::Soloist => self.open.contract.soloist,
            First::Winner => self.open.winner,
            First::Loser => self.open.loser,
            First::Holder(_) => self.holder(self.setup.opener),
        };
        let first = first.unwrap_or(self.seat_of(Role::Eldest));
        self.open.starter = if self.is_in(first) { first } else { self.next_in(first) };
        self.open.turn = self.open.starter;
        true
    }

    /// Finishes steps until somebody has a move to make in one, or none is left.
    fn find_actor(&mut self) {
        while let Some(step) = self.step().filter(|_| !self.open.over) {
            if let Some(seat) = self.actor(step) {
                self.open.turn = seat;
                return;
            }
            self.finish(step);
            self.open.progress = Progress { step: self.open.progress.step + 1, ..Progress::default() };
        }
    }

    #[inline]
    fn actor(&self, step: &Step) -> Option<Seat> {
        let Progress { goes, passed, .. } = self.open.progress;
        let once = |seat: Option<Seat>| seat.filter(|_| goes == 0);
        match step {
            Step::Pass { to, .. } if goes == 0 && to[self.open.deal % to.len()] == Direction::Nobody => None,
            Step::Draft => self.round().nth(goes % self.seats()).filter(|&seat| !self.hidden.hands[seat].is_empty()),
            Step::Auction { once: true, .. } if goes == self.seats() => None,
            Step::Auction { top, .. } => {
                let last = if goes == 0 { self.open.dealer } else { self.open.turn };
                let mut seats = (1..=self.seats()).map(|step| (last + step) % self.seats());
                let rival = seats.find(|&seat| !passed.has(seat) && Some(seat) != self.open.contract.soloist);
                rival.filter(|_| self.open.contract.stake < i32::from(*top))
            }
            Step::OrderUp { .. } => self.next_to_order(goes),
            Step::GoAlone => once(self.open.contract.soloist).filter(|&maker| self.setup.partner(maker).is_some()),
            Step::ExchangeWidow | Step::CaptureWidow => {
                once(self.open.contract.soloist).filter(|_| !self.hidden.widow.is_empty())
            }
            Step::TakeWidow => None,
            Step::Tribute { .. } => [self.open.loser?, self.open.winner?].get(goes).copied(),
            Step::CallPartner(_) => {
                once(self.open.contract.soloist).filter(|&seat| !self.callable(step, seat).is_empty())
            }
            Step::NameTrumps { by, .. } | Step::NameSuit { by, .. } => once(Some(self.seat_of(*by))),
            Step::Rob(_) => once(self.holder(self.lowest_trump())),
            Step::Show(_) => once(self.holder(self.step_cards())),
            Step::Forecast { .. } => self.round().find(|&seat| self.hidden.forecasts[seat].is_none()),
            _ => (goes < self.seats()).then(|| self.left_of(if goes == 0 { self.open.dealer } else { self.open.turn })),
        }
    }

    pub(in crate::table) fn step_cards(&self) -> CardSet {
        self.cards(&self.setup.steps[self.open.progress.step], self.open.turn)
    }

    fn forecast_of_partner(&self, seat: Seat) -> u8 {
        self.setup.partner(seat).and_then(|partner| self.open.forecasts[partner]).unwrap_or(0)
    }

    fn lowest_trump(&self) -> CardSet {
        self.trump_suit().best_by(|card| -i32::from(self.deck().level(card)))
    }

    fn callable(&self, step: &Step, seat: Seat) -> CardSet {
        let Step::CallPartner(rank) = step else { return CardSet::EMPTY };
        self.deck().of_rank(Some(*rank)) - self.hidden.hands[seat]
    }

    #[inline]
    pub(in crate::table) fn offer_step(&self, step: &Step, moves: &mut Moves) {
        let (seat, most) = (self.open.turn, self.open.most_forecast);
        let hand = self.hand() - self.hidden.marked[seat];
        match step {
            Step::Tribute { .. } if self.open.progress.goes == 0 => {
                moves.offer(Verb::Give, hand.best_by(|card| self.deck().level(card).into()));
            }
            Step::Pass { .. } | Step::Contribute | Step::Tribute { .. } => moves.offer(Verb::Give, hand),
            Step::Draft => moves.offer(Verb::Keep, hand),
            Step::Exchange(_) if self.hidden.stock.len() <= self.open.progress.moves => {}
            Step::Exchange(_) | Step::Rob(Rob::Discard) => moves.offer(Verb::Discard, hand),
            Step::Rob(Rob::Swap) => moves.offer(Verb::Discard, hand & self.lowest_trump()),
            Step::Auction { top, .. } => {
                moves.others.extend(((self.open.contract.stake as u8 + 1).max(step.lowest_bid())..=*top).map(Move::Bid))
            }
            Step::OrderUp { all_pass } => self.offer_orders(self.open.progress.goes, *all_pass, moves),
            Step::GoAlone => moves.push(ALONE),
            Step::ExchangeWidow | Step::CaptureWidow => {
                moves.offer(Verb::Discard, hand | (self.hidden.widow - self.hidden.marked[seat]))
            }
            Step::TakeWidow => {}
            Step::CallPartner(_) => moves.offer(Verb::Call, self.callable(step, seat)),
            Step::NameTrumps { .. } => self.offer_suits(self.open.named_suit, moves),
            Step::NameSuit { .. } => self.offer_suits(self.open.trump_suit, moves),
            Step::Vote { .. } => moves.offer(Verb::Vote, hand),
            Step::BlindForecast(Blind::Nil) => moves.push(Move::Bid(0)),
            Step::BlindForecast(Blind::Any) => {
                moves.others.extend((0..=most - self.forecast_of_partner(seat)).map(Move::Bid))
            }
            Step::Forecast { hook, .. } => {
                let so_far: i32 = self.open.forecasts.iter().flatten().map(|&bid| i32::from(bid)).sum();
                let barred = (*hook && seat == self.open.dealer).then_some(i32::from(most) - so_far);
                let most = most - self.forecast_of_partner(seat);
                moves.others.extend((0..=most).filter(|&bid| Some(bid.into()) != barred).map(Move::Bid));
            }
            Step::Bury { .. } | Step::Pledge { .. } => moves.offer(Verb::Bury, hand),
            Step::Show(_) => moves.offer(Verb::Show, hand & self.step_cards()),
            Step::Open(_) => moves.offer(Verb::Show, hand),
        }
        if step.is_optional() {
            moves.push(Move::Pass);
        }
    }

    /// Makes a move in a step, and says whether that ends the player's part in it.
    #[inline(always)]
    pub(in crate::table) fn take_step(&mut self, step: &Step, made: Move) -> bool {
        let (seat, is_pass) = (self.open.turn, matches!(made, Move::Pass));
        self.fired.note_if(!is_pass, Fired::rule(Section::Before, self.open.progress.step));
        match (step, made) {
            (_, Move::Card(_, card)) => self.use_card(step, seat, card),
            (Step::Auction { .. }, Move::Bid(bid)) => {
                (self.open.contract.soloist, self.open.contract.stake) = (Some(seat), bid.into())
            }
            (_, Move::Bid(bid)) => {
                self.hidden.forecasts[seat] = Some(bid);
                self.open.forecasts[seat] = Some(bid).filter(|_| !step.is_secret());
                if step.is_blind() {
                    self.open.blind.add(seat);
                }
            }
            (Step::OrderUp { .. }, Move::Name(suit)) => self.make_trumps(seat, suit),
            (_, ALONE) => self.go_alone(seat),
            (Step::NameTrumps { .. }, Move::Name(suit)) => self.set_trumps(Some(suit)),
            (_, Move::Name(suit)) => self.open.named_suit = Some(suit),
            _ => self.open.progress.passed.add(seat),
        }
        self.open.progress.moves += usize::from(!is_pass);
        let is_done = is_pass || self.open.progress.moves >= self.moves_in_go(step);
        if is_done {
            self.end_go(step, seat);
        }
        is_done
    }

    /// Makes all the moves that are left of a player's part in a pass.
    #[inline(always)]
    pub(super) fn pass_at_once(&mut self, step: &Step, cards: CardSet) {
        let seat = self.open.turn;
        self.fired.note(Fired::rule(Section::Before, self.open.progress.step));
        self.remove_secretly(seat, cards);
        self.hidden.chosen[seat] |= cards;
        self.end_go(step, seat);
    }

    /// How many cards the player whose turn it is may choose together, though each is a move.
    #[inline]
    pub(crate) fn cards_at_once(&self) -> usize {
        match self.step() {
            // The best card must go first, so the choice of each waits on the one before.
            Some(Step::Tribute { .. }) if self.open.progress.goes == 0 => 1,
            Some(step) => self.moves_in_go(step).saturating_sub(self.open.progress.moves).max(1),
            None => 1,
        }
    }

    #[inline]
    fn moves_in_go(&self, step: &Step) -> usize {
        match *step {
            Step::Tribute { back, .. } if self.open.progress.goes == 1 => back.into(),
            Step::Pass { cards, .. } | Step::Bury { cards, .. } | Step::Tribute { cards, .. } => cards.into(),
            Step::Exchange(cards) | Step::Open(cards) => cards.into(),
            Step::ExchangeWidow | Step::CaptureWidow => self.hidden.widow.len(),
            _ => 1,
        }
    }

    #[inline(always)]
    fn use_card(&mut self, step: &Step, seat: Seat, card: Card) {
        match step {
            Step::CallPartner(_) => {
                (self.open.contract.called, self.hidden.partner) = (Some(card), self.holder(card.into()))
            }
            Step::Show(_) => {
                (self.open.shown, self.open.shown_by) = (card.into(), Some(seat));
                self.expose(card.into());
            }
            Step::Vote { .. } | Step::Open(_) | Step::ExchangeWidow | Step::CaptureWidow => {
                self.hidden.marked[seat] |= card
            }
            _ => {
                self.remove_secretly(seat, card.into());
                let place = match step {
                    Step::Bury { .. } => &mut self.hidden.buried[seat],
                    Step::Exchange(_) | Step::Rob(_) | Step::OrderUp { .. } => &mut self.hidden.discarded[seat],
                    _ => &mut self.hidden.chosen[seat],
                };
                *place |= card;
            }
        }
    }

    #[inline(always)]
    fn end_go(&mut self, step: &Step, seat: Seat) {
        let moves = std::mem::take(&mut self.open.progress.moves);
        self.open.progress.goes += 1;
        match step {
            Step::Exchange(_) => _ = self.draw(seat, moves),
            Step::Draft if self.open.progress.goes.is_multiple_of(self.seats()) => self.rotate_hands(),
            Step::Tribute { .. } => {
                let other = if self.open.progress.goes == 1 { self.open.winner } else { self.open.loser };
                let cards = std::mem::take(&mut self.hidden.chosen[seat]);
                self.receive(other.unwrap_or(seat), cards);
            }
            Step::Rob(_) if moves > 0 => {
                let turned = self.open.turned.take().into();
                self.receive(seat, turned);
                self.expose(turned);
            }
            _ => {}
        }
    }

    /// Does whatever waited until everybody had moved.
    fn finish(&mut self, step: &Step) {
        if let Step::Pass { to, .. } = step {
            let direction = to[self.open.deal % to.len()];
            for seat in 0..self.seats() {
                let cards = std::mem::take(&mut self.hidden.chosen[seat]);
                self.receive(self.towards(direction, seat), cards);
            }
            return;
        }
        let chosen = std::mem::take(&mut self.hidden.chosen);
        let marked: CardSet = std::mem::take(&mut self.hidden.marked).into_iter().collect();
        match step {
            Step::Draft => self.hidden.hands = chosen,
            Step::Contribute => self.hidden.widow |= chosen.into_iter().collect::<CardSet>(),
            Step::Auction { all_pass, .. } | Step::OrderUp { all_pass } if self.open.contract.soloist.is_none() => {
                match all_pass {
                    AllPass::Dealer => {
                        (self.open.contract.soloist, self.open.contract.stake) =
                            (Some(self.open.dealer), step.lowest_bid().into())
                    }
                    AllPass::ThrowIn => (self.open.over, self.open.thrown_in) = (true, true),
                }
            }
            Step::ExchangeWidow | Step::CaptureWidow | Step::TakeWidow => {
                let (soloist, widow) = (self.seat_of(Role::Soloist), std::mem::take(&mut self.hidden.widow));
                self.fired.note(Fired::rule(Section::Before, self.open.progress.step));
                self.receive(soloist, widow);
                self.remove_secretly(soloist, marked);
                if *step == Step::CaptureWidow {
                    (self.open.widow_winner, self.hidden.won_widow) = (Some(soloist), marked);
                } else {
                    self.hidden.discarded[soloist] |= marked;
                }
            }
            Step::Vote { needs, .. } => {
                let low = (marked & self.step_cards()).len();
                self.open.low_deal = if *needs == Needs::All { low == self.seats() } else { 2 * low > self.seats() };
                self.expose(marked);
            }
            Step::Open(_) => self.expose(marked),
            Step::Pledge { whose } => {
                for (seat, card) in chosen.iter().enumerate().filter_map(|(seat, cards)| Some((seat, cards.first()?))) {
                    let owner = if *whose == Whose::Left { self.left_of(seat) } else { seat };
                    self.open.own_suits[owner] = self.deck().face(card).suit();
                    self.open.cleared |= card;
                    self.expose(card.into());
                }
            }
            Step::Forecast { .. } => self.open.forecasts = self.hidden.forecasts,
            Step::Bury { sets: Some(Buried::Forecast), .. } => self.read_buried_forecasts(),
            _ => {}
        }
    }

    pub(in crate::table) fn read_buried_forecasts(&mut self) {
        for seat in self.round() {
            let suits = self.hidden.buried[seat].into_iter().filter_map(|card| self.deck().face(card).suit());
            self.hidden.forecasts[seat] = Some(suits.map(|suit| suit as u8).sum());
        }
    }

    fn towards(&self, direction: Direction, seat: Seat) -> Seat {
        match direction {
            Direction::Left => self.left_of(seat),
            Direction::Right => self.right_of(seat),
            Direction::Across => seat.checked_sub(self.seats() / 2).unwrap_or(seat + self.seats() / 2),
            Direction::Nobody => seat,
        }
    }
}
