//! What powers do, in whichever family they are used.

use super::scoring::LARGEST_STAKE;
use crate::cards::{Card, CardSet, Suit};
use crate::rules::{Effect, Fired, Power, Section};
use crate::table::{Masked, Move, Moves, Seat, Table, Verb};

/// Choices that powers have given to players, to be made in order before play goes on.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::table) struct Questions {
    /// Seats, each with the index of a power.
    waiting: [Option<(u8, u8)>; 24],
    /// Whose turn it will be afterwards.
    resume: Option<Seat>,
}

impl<'a> Table<'a> {
    /// Carries out a power, for the player and the card that set it off.
    pub(crate) fn act(&mut self, power: &Masked<Power>, seat: Seat, card: Option<Card>) {
        let (effect, power) = (&power.rule.then, power.place);
        let is_spent = matches!(effect, Effect::WinWidow | Effect::TakeWidow | Effect::GiveWidow)
            && self.hidden.widow.is_empty()
            || matches!(effect, Effect::AdoptOnce | Effect::NameOwn) && self.open.own_suits[seat].is_some();
        if is_spent {
            return;
        }
        self.fired.note_if(*effect != Effect::Reverse || self.seats() > 2, Fired::rule(Section::Powers, power));
        let deck = self.deck();
        let suit = || card.and_then(|card| deck.face(card).suit());
        match *effect {
            Effect::Invert => self.open.inverted ^= true,
            Effect::Reverse => self.open.reversed ^= true,
            Effect::Score(points) => self.open.points[seat] += i32::from(points),
            Effect::RotateHands => self.rotate_hands(),
            Effect::SetTrumps => self.set_trumps(suit()),
            Effect::Adopt | Effect::AdoptOnce => self.open.own_suits[seat] = suit(),
            Effect::Impose => self.open.own_suits[self.left_of(seat)] = suit(),
            Effect::WinWidow => {
                (self.open.widow_winner, self.hidden.won_widow) = (Some(seat), std::mem::take(&mut self.hidden.widow));
                self.open.tricks[seat] = self.open.tricks[seat].saturating_add(1);
            }
            Effect::TakeWidow | Effect::GiveWidow => {
                let widow = std::mem::take(&mut self.hidden.widow);
                self.receive(if *effect == Effect::TakeWidow { seat } else { self.next_in(seat) }, widow);
            }
            Effect::Skip => self.open.skip = true,
            Effect::Again => self.open.again = true,
            Effect::Draw(cards) => _ = self.draw(seat, cards.into()),
            Effect::NextDraws(cards) => _ = self.draw(self.next_in(seat), cards.into()),
            Effect::OthersDraw(cards) => {
                let mut other = self.next_in(seat);
                while other != seat {
                    self.draw(other, cards.into());
                    other = self.next_in(other);
                }
            }
            Effect::DoubleStake => self.open.contract.stake = self.open.contract.stake.min(LARGEST_STAKE / 2) * 2,
            Effect::Gift | Effect::Tuck if self.hidden.hands[seat].len() < 2 => {}
            _ if effect.asks() => self.ask(seat, power),
            _ => assert!(effect.is_left_to_the_family(), "nothing plays {effect:?}"),
        }
    }

    /// Carries out each power that speaks of a card, in a family where powers have only one kind of event.
    #[inline]
    pub(crate) fn act_on_play(&mut self, seat: Seat, card: Card) {
        for power in &self.setup.powers {
            if self.cards(&power.when, seat).has(card) {
                self.act(power, seat, Some(card));
            }
        }
    }

    /// Moves every hand one seat to the left.
    pub(in crate::table) fn rotate_hands(&mut self) {
        let seats = self.seats();
        (0..seats).for_each(|seat| self.hidden.known[seat] |= self.hidden.hands[seat]);
        self.hidden.hands[..seats].rotate_right(1);
        self.open.lacks[..seats].rotate_right(1);
        self.open.hand_moves = self.open.hand_moves.wrapping_add(1);
    }

    fn swap_hands(&mut self, one: Seat, other: Seat) {
        [one, other].into_iter().for_each(|seat| self.hidden.known[seat] |= self.hidden.hands[seat]);
        self.hidden.hands.swap(one, other);
        self.open.lacks.swap(one, other);
        self.open.hand_moves = self.open.hand_moves.wrapping_add(1);
    }

    fn ask(&mut self, seat: Seat, power: usize) {
        if let Some(free) = self.open.questions.waiting.iter_mut().find(|question| question.is_none()) {
            *free = Some((seat as u8, power as u8));
        }
    }

    /// The place of the power about which the player whose turn it is must choose.
    #[inline]
    pub(in crate::table) fn asking(&self) -> Option<usize> {
        self.open.questions.waiting[0].map(|(_, power)| power.into())
    }

    /// That power's effect.
    #[inline]
    pub(crate) fn question(&self) -> Option<&'a Effect> {
        self.asking().map(|power| &self.setup.rules.powers[power].then)
    }

    /// Whether this is a turn of play, and not a step before it, the answer to a power or a pick among the spoils.
    #[inline]
    pub(crate) fn is_playing(&self) -> bool {
        self.step().is_none() && self.asking().is_none() && !self.open.picking
    }

    /// Puts a table whose rules may be another game's at the same point in the play as this game's own.
    pub(in crate::table) fn resume_from(&mut self, own: &Table<'_>) {
        self.skip_steps();
        let place =
            |power: u8| self.setup.rules.powers.iter().position(|it| *it == own.setup.rules.powers[usize::from(power)]);
        let first = own.open.questions.waiting[0].and_then(|(seat, power)| Some((seat, place(power)? as u8)));
        self.open.questions.waiting = Default::default();
        self.open.questions.waiting[0] = first;
    }

    /// Gives the turn to whoever has a question to answer, and back when nobody has.
    #[inline]
    pub(crate) fn put_question(&mut self) {
        let open = &mut self.open;
        if let Some((seat, _)) = open.questions.waiting[0] {
            open.questions.resume.get_or_insert(open.turn);
            open.turn = seat.into();
        } else if let Some(seat) = open.questions.resume.take() {
            open.turn = seat;
        }
    }

    pub(in crate::table) fn offer_answers(&self, effect: &Effect, moves: &mut Moves) {
        let spare = if self.hand().len() > 1 { self.hand() } else { CardSet::EMPTY };
        match effect {
            Effect::NameTrumps => return self.offer_suits(None, moves),
            Effect::NameOwn => {
                let free = self.deck().suits().filter(|&suit| !self.open.own_suits.contains(&Some(suit)));
                moves.others.extend(free.filter(|_| self.open.own_suits[self.open.turn].is_none()).map(Move::Name));
            }
            Effect::MayKnock => moves.push(Move::Knock),
            Effect::Gift => moves.offer(Verb::Give, spare),
            Effect::Tuck => moves.offer(Verb::Discard, spare),
            _ => moves.others.extend((0..self.seats()).filter(|&seat| seat != self.open.turn).map(Move::Choose)),
        }
        moves.push(Move::Pass);
    }

    pub(in crate::table) fn answer(&mut self, made: Move) {
        let (seat, effect) = (self.open.turn, self.question());
        self.open.questions.waiting[0] = None;
        self.open.questions.waiting.rotate_left(1);
        match made {
            Move::Name(suit) if effect == Some(&Effect::NameOwn) => self.open.own_suits[seat] = Some(suit),
            Move::Name(suit) => self.set_trumps(Some(suit)),
            Move::Knock => (self.open.knocker, self.open.over) = (Some(seat), true),
            Move::Choose(other) => self.swap_hands(seat, other),
            Move::Card(Verb::Give, card) => {
                self.remove_secretly(seat, card.into());
                self.receive(self.next_in(seat), card.into());
            }
            Move::Card(_, card) => {
                self.play(card.into());
                self.open.discards.tuck(card);
            }
            _ => {}
        }
    }

    pub(crate) fn offer_suits(&self, except: Option<Suit>, moves: &mut Moves) {
        moves.others.extend(self.deck().suits().filter(|&suit| Some(suit) != except).map(Move::Name));
    }
}
