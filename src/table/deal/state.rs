//! What the shared rules keep on the table, split by who may see it. A family keeps the rest itself.

use std::hint::select_unpredictable;

use super::before::Progress;
use super::effects::Questions;
use crate::cards::{Card, CardSet, Deck, Pile, Suit};
use crate::rules::{Fired, Role};
use crate::table::{BySeat, Seat, Seats, Setup};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Table<'a> {
    pub(crate) setup: &'a Setup,
    pub(crate) open: Open,
    pub(crate) hidden: Hidden,
    pub(crate) fired: Fired,
}

/// What every player knows.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Open {
    /// The deal's number in its match, from 0.
    pub(crate) deal: usize,
    pub(crate) dealer: Seat,
    pub(crate) turn: Seat,
    /// Who made, or will make, the first play.
    pub(crate) starter: Seat,
    pub(crate) over: bool,
    pub(crate) thrown_in: bool,
    /// The deal was ended by the rule that bounds it, and not by a player.
    pub(crate) blocked: bool,
    pub(in crate::table) progress: Progress,
    pub(in crate::table) questions: Questions,
    /// The points that each player needs to reach the target.
    pub(crate) needed: BySeat<u8>,
    /// Who came first and last in the deal before, each if alone.
    pub(crate) winner: Option<Seat>,
    pub(crate) loser: Option<Seat>,

    /// The first from the dealer's left of those with the lowest total, if a rule speaks of them.
    pub(in crate::table) behind: Seat,
    pub(crate) reversed: bool,
    pub(crate) inverted: bool,
    /// The next player will miss a turn, or this one will have another.
    pub(crate) skip: bool,
    pub(crate) again: bool,
    /// How often hands have changed places, and how many tricks have been taken.
    pub(in crate::table) hand_moves: u8,
    pub(in crate::table) tricks_taken: u8,
    pub(crate) turned: Option<Card>,

    pub(crate) trump_suit: Option<Suit>,
    /// The trump suit, with the top trumps and the cards that are trumps whatever the suit.
    pub(crate) trumps: CardSet,
    pub(crate) always_trumps: CardSet,
    pub(crate) named_suit: Option<Suit>,
    /// The suit that is each player's own, where all can see it, and those that each has forsworn, a bit each.
    pub(crate) own_suits: BySeat<Option<Suit>>,
    pub(crate) forsworn: BySeat<u8>,
    /// Whoever ended the deal under a power.
    pub(crate) knocker: Option<Seat>,
    pub(crate) shown: CardSet,
    pub(crate) shown_by: Option<Seat>,
    pub(crate) low_deal: bool,

    pub(crate) contract: Contract,
    /// The highest forecast that may be made.
    pub(crate) most_forecast: u8,
    pub(crate) forecasts: BySeat<Option<u8>>,
    pub(crate) blind: Seats,

    /// What each side has carried from earlier deals, at its captain's seat.
    pub(crate) carried: BySeat<u8>,
    /// The cards on the table, to be captured.
    pub(crate) face_up: CardSet,
    /// Every card that has been played face up.
    pub(crate) played: CardSet,
    pub(crate) captured: BySeat<CardSet>,
    /// Whether cards are captured otherwise than by whole tricks, so that each capture is news.
    pub(crate) captures_piecemeal: bool,
    /// The player whose turn it is has only to pick among the spoils, which is the same in any family.
    pub(crate) picking: bool,
    pub(crate) widow_winner: Option<Seat>,
    pub(crate) tricks: BySeat<u8>,

    pub(crate) last_trick: Option<Seat>,

    /// Points scored in the course of play.
    pub(crate) points: BySeat<i32>,
    /// The cards that each player's play has shown them not to hold.
    pub(crate) lacks: BySeat<CardSet>,

    pub(crate) discards: Pile,
    /// How many more times the discards may make a new stock. None if an empty stock does not end the deal.
    pub(crate) restocks: Option<u8>,
    /// Whether the top discard stays behind when they do.
    pub(crate) top_stays: bool,
    /// Cards put out of play for the rest of the deal.
    pub(crate) cleared: CardSet,
    /// How often lots have been drawn, and the order of seats that they last gave.
    pub(in crate::table) lots: (u8, BySeat<u8>),
    /// The face-up half of each reserve.
    pub(crate) reserves: BySeat<CardSet>,
    /// The order, from 0, in which players have gone out.
    pub(crate) out: BySeat<Option<u8>>,
    /// The cards with which each went out.
    pub(crate) finishes: BySeat<CardSet>,
}

/// One player's undertaking against the rest.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Contract {
    pub(crate) soloist: Option<Seat>,
    pub(crate) stake: i32,
    /// The card whose holder is the soloist's partner.
    pub(crate) called: Option<Card>,
    /// The partner who sits out while the soloist goes alone.
    pub(crate) absent: Option<Seat>,
}

/// What only some players know, or none.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hidden {
    pub(crate) hands: BySeat<CardSet>,
    pub(crate) stock: Pile,
    pub(crate) widow: CardSet,
    /// The widow once it has been won, which is not looked at until it is scored.
    pub(crate) won_widow: CardSet,

    /// The face-down half of each reserve, in the order in which it will be picked up.
    pub(crate) reserves: BySeat<[Option<Card>; 3]>,
    pub(crate) buried: BySeat<CardSet>,
    /// Cards that a player has put out of play, and that count for nothing.
    pub(crate) discarded: BySeat<CardSet>,
    /// Cards that have left a hand face down, and have yet to arrive anywhere.
    pub(crate) chosen: BySeat<CardSet>,
    /// Cards that are singled out but still held.
    pub(crate) marked: BySeat<CardSet>,

    pub(crate) forecasts: BySeat<Option<u8>>,

    pub(crate) partner: Option<Seat>,
    /// The cards outside each player's hand whose place they know.
    pub(crate) known: BySeat<CardSet>,
    /// The seed of the next shuffle in mid-deal, and the stock that the last one made.
    pub(crate) seed: u64,
    pub(crate) reshuffled: Pile,
}

impl<'a> Table<'a> {
    #[inline]
    pub(crate) fn deck(&self) -> &'a Deck {
        &self.setup.deck
    }

    #[inline]
    pub(crate) fn seats(&self) -> usize {
        self.setup.seats
    }

    /// The hand of the player whose turn it is.
    #[inline]
    pub(crate) fn hand(&self) -> CardSet {
        self.hidden.hands[self.open.turn]
    }

    #[inline]
    pub(crate) fn left_of(&self, seat: Seat) -> Seat {
        select_unpredictable(seat + 1 == self.seats(), 0, seat + 1)
    }

    #[inline]
    pub(crate) fn right_of(&self, seat: Seat) -> Seat {
        if seat == 0 { self.seats() - 1 } else { seat - 1 }
    }

    /// The next seat in the direction of play.
    #[inline]
    pub(crate) fn after(&self, seat: Seat) -> Seat {
        if self.open.reversed { self.right_of(seat) } else { self.left_of(seat) }
    }

    /// Every seat once, clockwise from the dealer's left.
    #[inline]
    pub(crate) fn round(&self) -> impl Iterator<Item = Seat> + use<> {
        let seats = self.seats();
        (self.open.dealer + 1..self.open.dealer + 1 + seats)
            .map(move |seat| select_unpredictable(seat < seats, seat, seat.wrapping_sub(seats)))
    }

    pub(crate) fn seat_of(&self, role: Role) -> Seat {
        match role {
            Role::Eldest => self.left_of(self.open.dealer),
            Role::Dealer => self.open.dealer,
            Role::Behind => self.open.behind,
            Role::Soloist => self.open.contract.soloist.unwrap_or(self.open.dealer),
        }
    }

    /// The first player from the dealer's left who holds any of these cards.
    pub(crate) fn holder(&self, cards: CardSet) -> Option<Seat> {
        self.round().find(|&seat| self.hidden.hands[seat].meets(cards))
    }

    pub(crate) fn trump_suit(&self) -> CardSet {
        self.open.trump_suit.map_or(CardSet::EMPTY, |suit| self.deck().suit(suit))
    }

    pub(crate) fn own_suit(&self, seat: Seat) -> CardSet {
        let buried = self.hidden.buried[seat].into_iter().map(|card| self.deck().suit_of(card));
        self.open.own_suits[seat].map_or_else(|| buried.collect(), |suit| self.deck().suit(suit))
    }

    pub(crate) fn set_trumps(&mut self, suit: Option<Suit>) {
        self.open.trump_suit = suit;
        self.open.trumps = self.setup.trumps.all(suit) | self.open.always_trumps;
    }

    #[inline]
    pub(crate) fn receive(&mut self, seat: Seat, cards: CardSet) {
        self.hidden.hands[seat] |= cards;
        self.open.lacks[seat] = CardSet::EMPTY;
    }

    /// Takes cards from the hand of the player whose turn it is, for all to see.
    #[inline]
    pub(crate) fn play(&mut self, cards: CardSet) {
        self.hidden.hands[self.open.turn] -= cards;
        self.open.played |= cards;
    }

    /// Lets everybody see where some cards are.
    #[inline]
    pub(crate) fn expose(&mut self, cards: CardSet) {
        self.hidden.known.iter_mut().for_each(|known| *known |= cards);
    }

    /// Takes cards from a hand unseen, after which nobody else can be sure of any card in it.
    #[inline]
    pub(crate) fn remove_secretly(&mut self, seat: Seat, cards: CardSet) {
        let hand = self.hidden.hands[seat];
        self.hidden.known.iter_mut().for_each(|known| *known -= hand);
        self.hidden.known[seat] |= cards;
        self.hidden.hands[seat] -= cards;
    }

    /// Puts some cards among a player's captures, face up.
    #[inline]
    pub(crate) fn collect(&mut self, seat: Seat, cards: CardSet) {
        self.open.captured[seat] |= cards;
        self.open.played |= cards;
    }

    /// Gives a player a trick, which may count as several.
    #[inline]
    pub(crate) fn capture(&mut self, seat: Seat, cards: CardSet, counts_as: u8) {
        let open = &mut self.open;
        open.captured[seat] |= cards;
        open.tricks[seat] = open.tricks[seat].saturating_add(counts_as);

        open.tricks_taken = open.tricks_taken.wrapping_add(1);

        open.last_trick = Some(seat);
    }
}
