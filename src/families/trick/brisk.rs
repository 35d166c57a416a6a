//! A whole deal's tricks among random players, where they are routine: follow suit, the best card wins, its player leads.
//!
//! Such players look at nothing, so only what the score can read is kept up.

use std::hint::select_unpredictable;

use super::duties::DutiesDue;
use super::rules::{NextLead, TRUMPS, Trumps};
use super::{Trick, TrickRules};
use crate::cards::CardSet;
use crate::rules::{Fired, Moment, Must, Section};
use crate::table::{Deal, Gameplay, Players, Setup, Table};

/// The duties of a game whose tricks are routine.
#[derive(Clone, Copy, Debug)]
pub(super) struct Routine {
    /// The place of the duty to follow suit.
    following: u8,
    /// What else binds the first lead, those who follow to it, and later leads.
    first_lead: [Curb; 2],
    first_trick: Curb,
    lead: Curb,
}

/// A duty to play one of some cards if able, until one of some others has been played. All are cards of a small pack.
#[derive(Clone, Copy, Debug)]
struct Curb {
    place: u8,
    wanted: u64,
    until: u64,
}

impl Curb {
    const NONE: Self = Self { place: 0, wanted: !0, until: 0 };

    /// None if there are more than so many of the duties at some places, or one is of another kind.
    fn list<const N: usize>(mut places: impl Iterator<Item = usize>, setup: &Setup) -> Option<[Self; N]> {
        let mut curbs = [Self::NONE; N];
        for (curb, place) in curbs.iter_mut().zip(&mut places) {
            let duty = &setup.duties[place];
            let wanted = match (&duty.rule.must, &duty.rule.on) {
                (_, Moment::Void | Moment::AfterStock | Moment::FirstOfSuit) => return None,
                (Must::Play(_), _) => duty.what.if_fixed()?,
                (Must::Avoid(_), _) => setup.deck.all - duty.what.if_fixed()?,
                _ => return None,
            };
            *curb = Self { place: place as u8, wanted: wanted.low_word(), until: duty.when.if_fixed()?.low_word() };
        }
        places.next().is_none().then_some(curbs)
    }

    /// The cards that it leaves. If they are fewer, its place is noted among those `bound`.
    #[inline(always)]
    fn narrow(&self, legal: u64, played: u64, bound: &mut u32) -> u64 {
        let wanted = select_unpredictable(played & self.until == 0, legal & self.wanted, 0);
        let left = select_unpredictable(wanted == 0, legal, wanted);
        *bound |= u32::from(left != legal) << self.place;
        left
    }
}

impl Routine {
    /// The pack must be small, with no card free of duties, and the highest trump or card of the suit led must win.
    pub(super) fn of(rules: &TrickRules, setup: &Setup, due: DutiesDue) -> Option<Self> {
        let is_uneventful = setup.powers.is_empty()
            && !rules.draw
            && rules.spoils.is_none()
            && rules.next_lead == NextLead::Winner
            && !matches!(rules.trumps, Some(Trumps::Hidden | Trumps::FirstLead));
        let (mut at_first, mut later) = (due.on(false, true), due.on(false, false));
        let following = at_first.next().filter(|&place| later.next() == Some(place) && later.next().is_none())?;
        let duty = &setup.duties[following].rule;
        let ([first_trick], [lead]) = (Curb::list(at_first, setup)?, Curb::list(due.on(true, false), setup)?);
        let first_lead = Curb::list(due.on(true, true), setup)?;
        (is_uneventful && duty.must == Must::FollowSuit && duty.on == Moment::Always).then_some(Self {
            following: following as u8,
            first_lead,
            first_trick,
            lead,
        })
    }
}

/// A deal in progress, in words that a processor can keep to hand.
struct Brisk {
    hands: [u64; 8],
    seats: usize,
    trumps: u64,
    played: u64,
    /// The cards that were on offer, the turns that offered a choice, and the duties that have bound, a bit each.
    offered: u64,
    choices: u32,
    bound: u32,
    is_ruffed: bool,
}

impl Brisk {
    #[inline(always)]
    fn play(&mut self, seat: usize, legal: u64, players: &mut Players<'_>) -> u64 {
        let card = players.any_of_small(CardSet::from_low_word(legal)).low_word();
        self.offered += u64::from(legal.count_ones());
        self.choices += u32::from(card != legal);
        self.hands[seat % 8] &= !card;
        card
    }

    /// Plays a trick, and gives its winner and its cards.
    #[inline(always)]
    fn trick(
        &mut self,
        (mut seat, leads): (usize, u64),
        (following, curb): (u8, Curb),
        table: &Table<'_>,
        players: &mut Players<'_>,
    ) -> (usize, u64) {
        let (lead, trumps) = (self.play(seat, leads, players), self.trumps);
        let suit = table.deck().suit_of_small(CardSet::from_low_word(lead)).low_word();
        let led = select_unpredictable(trumps & lead != 0, trumps, suit & !trumps);
        // The higher of two cards has the higher bit, and a trump is above any other.
        let strength = |card: u64| u128::from(card & trumps) << 64 | u128::from(card & led);
        let (mut cards, mut winner, mut best) = (lead, seat, strength(lead));
        for _ in 1..self.seats {
            seat = select_unpredictable(seat + 1 == self.seats, 0, seat + 1);
            let legal =
                Curb { place: following, wanted: led, until: 0 }.narrow(self.hands[seat % 8], 0, &mut self.bound);
            let legal = curb.narrow(legal, 0, &mut self.bound);
            let card = self.play(seat, legal, players);
            (cards, winner) = (cards | card, select_unpredictable(strength(card) > best, seat, winner));
            best = best.max(strength(card));
        }
        self.is_ruffed |= cards & trumps & !led != 0;
        self.played |= cards;
        (winner, cards)
    }
}

/// Plays from the first lead to the end. It does nothing if the deal is not of that kind.
#[inline(always)]
pub(super) fn play_to_the_end(deal: &mut Deal<'_, Trick>, players: &mut Players<'_>) {
    let Deal { rules, table, play, .. } = deal;
    let Some(routine) = play.routine.filter(|_| play.finished == 0 && play.plays.is_empty()) else { return };
    let (seats, size, mut seat) = (table.seats(), table.hand().len(), table.open.turn);
    let (trumps, played) = (table.open.trumps.low_word(), table.open.played.low_word());
    let mut brisk = Brisk { hands: [0; 8], seats, trumps, played, offered: 0, choices: 0, bound: 0, is_ruffed: false };
    brisk.hands.iter_mut().zip(&table.hidden.hands).for_each(|(word, hand)| *word = hand.low_word());
    if size <= rules.keep.into() || brisk.hands[..seats].iter().any(|hand| hand.count_ones() as usize != size) {
        return;
    }
    let (tricks, mut leads) = (size - usize::from(rules.keep), brisk.hands[seat] & table.setup.opener.low_word());
    if leads == 0 {
        leads =
            routine.first_lead.iter().fold(brisk.hands[seat], |legal, it| it.narrow(legal, played, &mut brisk.bound));
    }
    let (winner, cards) = brisk.trick((seat, leads), (routine.following, routine.first_trick), table, players);
    play.capture(table, winner, CardSet::from_low_word(cards), 1);
    seat = winner;
    for _ in 1..tricks {
        let leads = routine.lead.narrow(brisk.hands[seat % 8], brisk.played, &mut brisk.bound);
        let (winner, cards) = brisk.trick((seat, leads), (routine.following, Curb::NONE), table, players);
        play.capture(table, winner, CardSet::from_low_word(cards), 1);
        seat = winner;
    }
    table.hidden.hands.iter_mut().zip(brisk.hands).for_each(|(hand, word)| *hand = CardSet::from_low_word(word));
    (table.open.played, table.open.turn, table.open.over) = (CardSet::from_low_word(brisk.played), seat, true);
    for place in 0..table.setup.duties.len() {
        table.fired.note_if(brisk.bound >> place & 1 == 1, Fired::rule(Section::Duties, place));
    }
    table.fired.note_if(brisk.is_ruffed, TRUMPS);
    deal.count_moves((tricks * seats) as u32, brisk.offered, brisk.choices);
}
