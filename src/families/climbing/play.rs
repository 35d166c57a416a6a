//! The course of a deal: leads, plays and passes, until players go out.

use super::ClimbingRules;
use super::combinations::Ladder;
use super::rules::{EQUAL, MIRROR, PASS_DRAWS, PASSING, Passing, SPOILS, STEP, SUIT_LOCK, Spoils};
use crate::cards::{Card, CardSet, Chance, Group, Shape};
use crate::rules::{Effect, Event, Fired, Moment, Must, Section};
use crate::table::{Appraisal, Gameplay, Lazy, Mask, Maxim, Move, Moves, Piles, Seat, Seats, Setup, Table, Verb, View};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Climb {
    /// The play to beat, and whose it is.
    pub(super) top: Option<Group>,
    pub(super) owner: Seat,
    leader: Seat,
    pub(super) pile: CardSet,
    pub(super) passed: Seats,
    /// The suit to which single cards are locked.
    lock: Option<CardSet>,
    pub(super) supreme: CardSet,
    pub(super) mirrors: CardSet,
}

impl Gameplay for Climb {
    type Rules = ClimbingRules;

    const MAXIMS: &'static [Maxim<Self>] = super::maxims::MAXIMS;
    const TIPS: &'static [Maxim<Self>] = super::maxims::TIPS;
    const RECKONING: &'static [&'static str] = &["pick-for-the-score", "count-your-play", "play-for-the-score"];
    const SENSE: &'static [&'static str] = &["lead-many", "lead-from-the-bottom", "beat-narrowly"];

    const RUTS: &'static [Lazy<Self>] = super::maxims::RUTS;
    const DECISIONS: &'static [&'static str] = &["lead", "answer"];
    const SCHOOLING: &'static str = include_str!("schooling.txt");

    fn prepare(rules: &ClimbingRules, setup: &Setup) -> Self {
        let supreme = Mask::new(rules.supreme.as_slice(), &setup.deck).fixed;
        Self { supreme, mirrors: setup.deck.of_rank(rules.mirror), ..Self::default() }
    }

    fn lay_out(&mut self, rules: &ClimbingRules, table: &mut Table<'_>, _: Option<Card>) {
        table.open.captures_piecemeal = rules.spoils.is_some() && table.setup.rules.counts_captured_cards();
    }

    #[inline(always)]
    fn offer(&self, rules: &ClimbingRules, table: &mut Table<'_>, moves: &mut Moves) {
        if let Some(spoils) = rules.spoils.filter(|_| table.open.picking) {
            return self.offer_picks(spoils, table, moves);
        }
        let (ladder, hand) = (Ladder::new(rules, self, table.setup, &table.open), table.hand());
        let Some(top) = self.top else {
            moves.offer(Verb::Play, hand);
            ladder.groups(hand, |_| true, &mut |group| moves.push(Move::Group(Verb::Play, group)));
            return Self::narrow_lead(table, moves);
        };
        let size = top.cards.len();
        let (mut singles, doubtful) = ladder.singles_over(top, hand, rules.step.is_none() && self.lock.is_none());
        for card in doubtful {
            if self.may_follow(ladder.single(card), top, &ladder, table) {
                singles |= card;
            }
        }
        moves.offer(Verb::Play, singles | (hand & self.mirrors));
        if size > 1 || rules.bigger.is_some() || rules.bombs {
            let is_enough = |length| length == size || rules.bigger.is_some() && length > size;
            ladder.groups(hand, is_enough, &mut |group| moves.push(Move::Group(Verb::Play, group)));
            moves.others.retain(
                |offered| matches!(*offered, Move::Group(_, group) if self.may_follow(group, top, &ladder, table)),
            );
        }
        if !rules.forced || moves.is_empty() {
            moves.push(Move::Pass);
        }
    }

    #[inline(always)]
    fn apply(&mut self, rules: &ClimbingRules, table: &mut Table<'_>, made: Move) {
        let (seat, ladder) = (table.open.turn, Ladder::new(rules, self, table.setup, &table.open));
        let group = match made {
            Move::Card(_, card) => Some(ladder.single(card)),
            Move::Group(_, group) => Some(group),
            _ => None,
        };
        let closed = match group {
            _ if table.open.picking => {
                self.pick(rules, table, made);
                rules.passing == Passing::EndsTrick
            }
            Some(group) => self.play(&ladder, table, group),
            None => {
                self.passed.add(seat);
                if rules.pass_draws {
                    table.draw_under(PASS_DRAWS, seat);
                }
                table.fired.note_if(rules.passing == Passing::EndsTrick, PASSING);
                if let Some(spoils) = rules.spoils {
                    self.pay_for_pass(spoils, table);
                }
                rules.passing == Passing::EndsTrick
            }
        };
        if table.open.over || table.open.picking {
            return;
        }
        match self.next_player(rules, table).filter(|_| !closed) {
            Some(next) => table.open.turn = next,
            None => self.close(rules, table),
        }
    }

    fn piles(&self, _: &Table<'_>) -> Piles {
        vec![("trick", self.pile.into_iter().collect())]
    }

    fn decision(view: &View<'_, Self>) -> usize {
        super::features::decision(view)
    }

    #[inline(always)]
    fn appraise(view: &View<'_, Self>, moves: &Moves, appraisal: &mut Appraisal) {
        super::features::appraise(view, moves, appraisal);
    }

    fn is_foreseeable(_: &ClimbingRules) -> bool {
        true
    }

    fn is_at_rest(&self) -> bool {
        self.top.is_none()
    }

    #[inline]
    fn novice(_: &View<'_, Self>, moves: &mut Moves, _: &mut Chance) {
        if moves.len() > 1 {
            moves.others.pop_if(|last| *last == Move::Pass);
        }
    }
}

impl Climb {
    #[inline(always)]
    fn may_follow(&self, group: Group, top: Group, ladder: &Ladder<'_>, table: &mut Table<'_>) -> bool {
        if ladder.beats(group, top).is_none() {
            return false;
        }
        let ordinary = ladder.class(group) == 0;
        let too_high = ordinary && ladder.rules.step.is_some_and(|step| ladder.rise(group, top) > i32::from(step));
        let off_suit = ordinary && group.cards.len() == 1 && self.lock.is_some_and(|suit| !suit.meets(group.cards));
        table.fired.note_if(too_high, STEP);
        table.fired.note_if(off_suit, SUIT_LOCK);
        !too_high && !off_suit
    }
    fn narrow_lead(table: &mut Table<'_>, moves: &mut Moves) {
        let (setup, first) = (table.setup, table.open.played.is_empty());
        if first && table.hand().meets(setup.opener) {
            return moves.prefer(|offered| offered.cards().meets(setup.opener));
        }
        for duty in &setup.duties {
            let binds = match duty.rule.on {
                Moment::FirstLead => first,
                Moment::LeadUntil(_) => table.is_unbroken(duty),
                _ => true,
            };
            if binds {
                let (cards, before) = (table.cards(&duty.what, table.open.turn), moves.len());
                moves.prefer(|offered| offered.cards().meets(cards) == matches!(duty.rule.must, Must::Play(_)));
                table.fired.note_if(moves.len() < before, Fired::rule(Section::Duties, duty.place));
            }
        }
    }

    /// Makes a play, and says whether it ends the trick.
    #[inline(always)]
    fn play(&mut self, ladder: &Ladder<'_>, table: &mut Table<'_>, group: Group) -> bool {
        let (seat, old, single) = (table.open.turn, self.top, group.cards.len() == 1);
        let mirrored = old.is_some() && single && self.mirrors.meets(group.cards);
        let by = if mirrored { Some(MIRROR) } else { old.and_then(|old| ladder.beats(group, old)) };
        table.fired.note(by.unwrap_or_default());
        table.fired.note(ladder.allowed_by(group));
        table.play(group.cards);
        if let Some(spoils) = ladder.rules.spoils {
            self.lose_top(spoils, table);
        }
        (self.pile, self.owner) = (self.pile | group.cards, seat);
        if old.is_none() {
            self.leader = seat;
        }
        if !mirrored {
            let suit = group.cards.first().map(|card| ladder.deck.suit_of(card));
            let same_suit = |&suit: &CardSet| old.is_some_and(|old| old.cards.len() == 1 && suit.meets(old.cards));
            self.lock = self.lock.or(suit.filter(|_| ladder.rules.suit_lock && single).filter(same_suit));
            self.top = Some(group);
        }
        if table.goes_out(seat, group.cards, ladder.rules.until) {
            return false;
        }
        let mut cleared = false;
        for power in &table.setup.powers {
            let named = table.cards(&power.when, seat).meets(group.cards);
            let happens = match power.rule.when {
                Event::Played(_) => named,
                Event::Led(_) => named && old.is_none(),
                Event::Set(size) => group.shape == Shape::Set && group.cards.len() >= usize::from(size),
                Event::Bomb => ladder.class(group) > 1,
                Event::Equalled => by == Some(EQUAL),
                _ => false,
            };
            if happens {
                table.act(power, seat, None);
                cleared |= power.rule.then == Effect::Clear;
            }
        }
        cleared
    }

    /// Who is next to answer the play on top; nobody, once the turn has come round.
    #[inline]
    fn next_player(&self, rules: &ClimbingRules, table: &mut Table<'_>) -> Option<Seat> {
        let (mut seat, mut skip) = (table.open.turn, std::mem::take(&mut table.open.skip));
        loop {
            seat = table.after(seat);
            if seat == self.owner {
                return None;
            }
            let locked_out = rules.passing == Passing::LocksOut && self.passed.has(seat);
            let come_round = rules.passing == Passing::OnceRound && seat == self.leader;
            table.fired.note_if(locked_out || come_round, PASSING);
            if come_round {
                return None;
            }
            if table.is_in(seat) && !locked_out && !std::mem::take(&mut skip) {
                return Some(seat);
            }
        }
    }

    fn close(&mut self, rules: &ClimbingRules, table: &mut Table<'_>) {
        let winnings = self.winnings(rules.spoils);
        table.capture(self.owner, winnings, 1);
        table.open.cleared |= self.pile - winnings;
        table.fired.note_if(rules.spoils == Some(Spoils::Own), SPOILS);
        for power in &table.setup.powers {
            let is_held = power.rule.when.is_capture() && table.cards(&power.when, self.owner).meets(winnings);
            if is_held || power.rule.when == Event::Won {
                table.act(power, self.owner, None);
            }
        }
        table.open.turn = if table.is_in(self.owner) { self.owner } else { table.next_in(self.owner) };
        *self = Self { supreme: self.supreme, mirrors: self.mirrors, ..Self::default() };
    }
}
