//! The decisions that every family has, before play and when a power asks, and the figures that describe them.

use super::appraisal::OF_MOVE;
use super::{Appraisal, Figure, figures};
use crate::cards::{Card, CardSet, Suit, quickly};
use crate::rules::{Effect, Step};
use crate::table::players::foresight::{Gain, foresee};
use crate::table::players::sight::Sight;
use crate::table::{Gameplay, Move, Moves, View, Whereabouts};

/// The kinds of decision that come in the course of play, whatever the family. Each kind of step is another.
const ASIDES: [&str; 4] = ["power", "name-own", "may-knock", "pick"];
const SHARED: usize = ASIDES.len() + Step::KINDS.len();
pub(crate) const MOST_DECISIONS: usize = 30;

/// The names of the kinds of decision: the shared ones, and then a family's own.
pub(crate) fn decisions<F: Gameplay>() -> Vec<&'static str> {
    const { assert!(SHARED + F::DECISIONS.len() <= MOST_DECISIONS) };
    [&ASIDES[..], &Step::KINDS, F::DECISIONS].concat()
}

pub(super) fn decision_in(step: &Step) -> usize {
    ASIDES.len() + usize::from(step.usual_place())
}

pub(in crate::table::players) fn decision<F: Gameplay>(view: &View<'_, F>) -> usize {
    match (view.step(), view.question()) {
        (Some(step), _) => decision_in(step),
        (_, Some(Effect::NameOwn)) => 1,
        (_, Some(Effect::MayKnock)) => 2,
        (_, Some(_)) => 0,
        _ if view.open.picking => 3,
        _ => SHARED + F::decision(view),
    }
}

pub(super) fn appraise<F: Gameplay>(view: &View<'_, F>, moves: &Moves, appraisal: &mut Appraisal) {
    if view.is_playing() {
        quickly(
            #[inline(always)]
            || F::appraise(view, moves, appraisal),
        );
    } else if view.open.picking || matches!(view.question(), Some(Effect::NameOwn | Effect::MayKnock)) {
        let ledger = view.ledger();
        super::asides::appraise(view, ledger.score(), ledger.lead(), moves, appraisal);
    } else {
        let appetite = if view.step().is_some_and(Step::is_auction) { view.ledger().appetite() } else { 0 };
        Prospect::of(view, moves, appetite).appraise(moves, appraisal);
    }
    foresee(view, &mut |gain| note_gains(moves, gain, appraisal));
}

#[inline(never)]
fn note_gains(moves: &Moves, gain: Gain<'_>, appraisal: &mut Appraisal) {
    for (place, offered) in moves.iter().enumerate() {
        let gain = gain(offered);
        appraisal.rows[place][OF_MOVE - 1] = appraisal.points(gain);
        appraisal.gains.push((offered, gain));
    }
}

/// What a player knows before play.
struct Prospect<'p> {
    deck: &'p crate::cards::Deck,
    setup: &'p crate::table::Setup,
    open: &'p crate::table::Open,
    seat: usize,
    seats: usize,
    hand: CardSet,
    /// Wild cards and trumps, and the cards that set off powers.
    strong: CardSet,
    powers: CardSet,
    step_cards: CardSet,
    shares: usize,
    /// What a soloist would gain by taking everything rather than nothing.
    appetite: i32,
    view: &'p Sight<'p>,
}

impl<'p> Prospect<'p> {
    fn of(view: &'p Sight<'_>, moves: &Moves, appetite: i32) -> Self {
        Self {
            deck: view.deck,
            setup: view.setup,
            open: view.open,
            seat: view.seat,
            seats: view.setup.seats,
            // The soloist may choose among the widow's cards too.
            hand: view.hand() | moves.cards.only_if(view.step().is_some_and(Step::shows_widow)),
            strong: view.open.trumps | view.wilds(),
            powers: view.power_cards(),
            step_cards: view.step_cards(),
            shares: view.shares(),
            appetite,
            view,
        }
    }

    fn height(&self, card: Card) -> f32 {
        self.height_under(card, self.open.trump_suit)
    }

    fn height_under(&self, card: Card, trumps: Option<Suit>) -> f32 {
        let plain = self.deck.level(card).of(self.deck.ranks.len() - 1).min(1.2);
        self.setup.trumps.above(card, trumps).map_or(plain, |above| 1.0 + 0.2 / (above + 1).figure())
    }

    fn promise(&self, card: Card) -> f32 {
        self.promise_among(self.strong, card, self.height(card))
    }

    /// Roughly the share of tricks that a card of some height would take, where some cards are strong.
    fn promise_among(&self, strong: CardSet, card: Card, height: f32) -> f32 {
        let height = if self.setup.rules.top_trumps.is_empty() { height.min(1.0) } else { height / 1.1 };
        let plain = (1..self.seats).fold(1.0, |share, _| share * height);
        match strong {
            strong if strong.has(card) => 0.3 + 0.7 * height * height,
            strong => plain * if strong.is_empty() { 1.0 } else { 0.7 },
        }
    }

    /// The same for each card of the hand, if a suit were trumps.
    fn promises(&self, trumps: Option<Suit>) -> impl Iterator<Item = f32> {
        let strong = self.setup.trumps.all(trumps);
        self.hand.into_iter().map(move |card| self.promise_among(strong, card, self.height_under(card, trumps)))
    }

    fn appraise_suit(&self, suit: Suit, appraisal: &mut Appraisal) {
        let (held, root) = (self.hand & self.setup.trumps.all(Some(suit)), self.hand.len().figure().sqrt());
        let heights: f32 = held.into_iter().map(|card| self.height_under(card, Some(suit))).sum();
        let prize = appraisal.points(self.view.worth(self.deck.suit(suit), Whereabouts::Captured));
        let is_trumps = Some(suit) == self.open.trump_suit;
        let surplus = (self.promises(Some(suit)).sum::<f32>() - 0.4 * self.hand.len().figure()).of(root / 2.0);
        // To accept the turned card's suit is to give that card to the dealer.
        let gift = self.open.turned.filter(|_| is_trumps).map_or(0.0, |card| self.promise(card));
        let is_ours = self.setup.side(self.open.dealer) == self.setup.side(self.seat);
        appraisal.row(figures![
            false,
            held.len().of(root),
            heights.of(root),
            held.is_empty(),
            prize,
            is_trumps,
            // A dealer's discard is weighed as a card, by the figures in between.
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            0,
            2.0 * surplus,
            if is_ours { gift } else { -gift },
        ]);
    }

    fn appraise(&self, moves: &Moves, appraisal: &mut Appraisal) {
        let (deck, hand, size, most) = (self.deck, self.hand, self.hand.len(), self.open.most_forecast);
        let mean = |of: &dyn Fn(Card) -> f32| hand.into_iter().map(of).sum::<f32>().of(size);
        let is_blind = hand.is_empty();
        // 1 is an average hand, whatever the pack.
        let strength = if is_blind { 1.0 } else { mean(&|card| self.promise(card)) * self.seats.figure() };
        let expected = most.of(self.shares) * strength;
        let lengths = || deck.suits().map(|suit| (hand & deck.suit(suit)).len());
        let forecasts = self.open.forecasts.iter().flatten();
        let overbid: f32 = forecasts.map(|&forecast| forecast.figure() - most.of(self.shares)).sum();
        let worth = |cards: CardSet, whereabouts: Whereabouts| self.view.worth(cards, whereabouts);
        let beyond_share = |whereabouts| {
            worth(hand, whereabouts).figure() - worth(deck.all, whereabouts).figure() * size.of(deck.all.len())
        };
        let root = size.figure().sqrt();
        appraisal.position(figures![
            (strength - 1.0) * root / 3.0,
            (mean(&|card| self.height(card)) - 0.5) * root * (!is_blind).figure(),
            ((hand & self.strong).len().figure() - self.strong.len().figure() * size.of(deck.all.len())).of(root),
            (lengths().max().unwrap_or(0) - lengths().min().unwrap_or(0)).of(2.0 * root) - 0.5,
            (size - deck.levels_with(hand, 1).count_ones() as usize).of(size),
            (hand & self.powers).len().of(2),
            appraisal.points(beyond_share(Whereabouts::Captured)),
            appraisal.points(beyond_share(Whereabouts::Held)),
            overbid.of(root + 1.0) + self.open.contract.stake.min(8).of(4),
            ((self.seat + self.seats - 1 - self.open.dealer) % self.seats).of(self.seats - 1) - 0.5,
            size.of(8) - 1.0,
        ]);
        let relish = (strength - 1.0) * root * self.appetite.signum().figure();
        for offered in moves.iter() {
            match offered {
                Move::Card(_, card) => self.appraise_card(card, appraisal),
                Move::Bid(bid) => {
                    let miss = (bid.figure() - expected).clamp(-3.0, 3.0);
                    let jump = i32::from(bid) - self.open.contract.stake - 1;
                    appraisal.row(figures![
                        false,
                        miss,
                        miss * miss / 2.0,
                        miss.abs(),
                        bid == 0,
                        bid == most,
                        bid.of(4).min(2.0),
                        jump > 0,
                        relish.clamp(-2.0, 2.0),
                    ]);
                }
                Move::Name(suit) => self.appraise_suit(suit, appraisal),
                Move::Word(..) => {
                    let promises = || self.promises(self.open.trump_suit);
                    let (all, least) = (promises().sum::<f32>().of(size), promises().fold(1.0, f32::min));
                    appraisal.row(figures![false, 6.0 * (all - 0.6), least, (hand & self.strong).len().of(size) - 0.6]);
                }
                Move::Choose(other) => {
                    let more = (self.view.hand_size(other).figure() - size.figure()).clamp(-4.0, 4.0);
                    appraisal.row(figures![false, 0, 0, 0, 0, 0, more / 2.0]);
                }
                _ => appraisal.row(figures![true]),
            }
        }
    }

    fn appraise_card(&self, card: Card, appraisal: &mut Appraisal) {
        let (deck, rest, height) = (self.deck, self.hand - card, self.height(card));
        let (suit, level) = (rest & deck.suit_of(card), deck.level(card));
        let beside = deck.at_levels(0b101 << level.min(28) >> 1);
        let worth = |whereabouts| appraisal.points(self.view.worth(card.into(), whereabouts));
        let [captured, held, laid, finish] =
            [Whereabouts::Captured, Whereabouts::Held, Whereabouts::Laid, Whereabouts::Finish].map(worth);
        appraisal.row(figures![
            false,
            0,
            0,
            0,
            0,
            0,
            0,
            height,
            height * height,
            self.promise(card),
            self.strong.has(card),
            self.powers.has(card),
            self.step_cards.has(card),
            suit.len().of(4),
            suit.is_empty(),
            (suit & deck.above(level, true)).len().of(3) * height,
            (rest & deck.rank_of(card)).len().of(2),
            (suit & beside).len().of(2),
            (rest & beside).len().min(3).of(3),
            captured,
            held,
            laid,
            finish,
        ]);
    }
}
