//! What the expert weighs in trick play.

use super::Trick;
use super::haul::Haul;
use super::maxims::{power, tricks_wanted, trumps};
use super::outlook::{Outlook, chance};
use super::play::suit_in_play;
use super::rules::Winner;
use crate::cards::{Card, CardSet};

use crate::table::{Appraisal, Figure, Move, Moves, View, Whereabouts, figures};

type At<'v> = View<'v, Trick>;

pub(super) fn decision(view: &At<'_>) -> usize {
    match view.play.plays.len() {
        _ if view.play.naming => 4,
        0 => 0,
        played if played + 1 == view.play.size(view.setup.seats) => 3,
        _ if view.hand().meets(view.play.led) => 1,
        _ => 2,
    }
}

/// The cards among some that are stronger than one of their own suit.
#[inline(always)]
pub(super) fn stronger(view: &At<'_>, card: Card, fellows: CardSet) -> CardSet {
    if view.play.is_plain && !view.open.inverted {
        fellows.after(card)
    } else {
        let own = power(view, card);
        fellows.filter(|other| power(view, other) > own)
    }
}

/// A card's place in its suit, from 0 for the weakest to 1.
fn height(view: &At<'_>, card: Card) -> f32 {
    let height = view.deck.level(card).of(view.deck.ranks.len() - 1).min(1.0);
    if view.open.inverted || view.rules.winner == Winner::Lowest { 1.0 - height } else { height }
}

#[inline(always)]
pub(super) fn appraise(view: &At<'_>, moves: &Moves, appraisal: &mut Appraisal) {
    let (play, seat, seats, hand) = (view.play, view.seat, view.setup.seats, view.hand());
    let (outstanding, trumps, is_lead) = (view.outstanding(), trumps(view), play.plays.is_empty());
    let (ledger, to_come) = (&mut view.ledger(), play.size(seats) - play.plays.len() - usize::from(!play.naming));
    let haul = Haul::new(view, ledger);
    let Haul { rival, won, lost, .. } = haul;
    let (kept, is_kept_counted) =
        (if view.setup.collects { ledger.now() } else { 0 }, view.setup.collects && view.setup.reads_hands);
    let (left, trumps_out) =
        (hand.len().saturating_sub(view.rules.keep.into()), (outstanding & trumps).len().of(outstanding.len()));
    let outlook = Outlook::of(view, ledger, outstanding, trumps_out, left);
    let (promise, [next_trick, trick_after], as_it_stands) =
        (outlook.promise, outlook.steps(), outlook.after(0.0, 0.0));
    let wanted = tricks_wanted(view).map(Figure::figure);
    let usual_card = view.worth(outstanding, Whereabouts::Captured).of(outstanding.len());
    appraisal.position(figures![
        left.of(view.setup.full_hand()) - 0.5,
        appraisal.points(won - lost),
        appraisal.points(next_trick),
        appraisal.points(trick_after),
        wanted.map_or(0.0, |wanted| if wanted > 0.0 {
            1.0
        } else if wanted < 0.0 {
            0.0
        } else {
            -1.0
        }),
        wanted.map_or(0.0, |wanted| (wanted - promise).clamp(-1.5, 1.5) / 1.5),
        appraisal.points(usual_card * (seats * to_come).figure()),
        !is_lead && view.setup.side(rival) == view.setup.side(seat),
        to_come.of(seats - 1),
        view.open.contract.soloist.map_or(0, |soloist| if soloist == seat { 1 } else { -i32::from(soloist == rival) }),
        promise.of(left) - 1.of(seats),
    ]);

    let winners =
        if is_lead || play.naming { moves.cards } else { play.heading(moves.cards, view.rules, view.setup, view.open) };
    let ends = |cards: CardSet| [-1, 1].map(|sign| cards.best_by(|card| sign * power(view, card)));
    let ([cheapest, firmest], [lowest, highest]) = (ends(winners), ends(moves.cards - winners));
    // The chance that one card which is out is not with a player who has yet to play.
    let elsewhere = 1.0 - (to_come * left).of(outstanding.len()).min(0.9);
    let next_seats = || {
        (1..=to_come.min(seats - 1))
            .map(|step| if view.open.reversed { seat + seats - step } else { seat + step } % seats)
    };
    let powers = view.power_cards();
    for offered in moves.iter() {
        let Move::Card(_, card) = offered else {
            let Move::Name(suit) = offered else {
                appraisal.row([]);
                continue;
            };
            appraisal.row(figures![0, 0, 0, 0, 0, (hand & view.deck.suit(suit)).len().of(4)]);
            continue;
        };
        let (suit, wins, is_trump) =
            (suit_in_play(card, view.open.trumps, view.setup), winners.has(card), trumps.has(card));
        let (fellows, length) = (outstanding & suit, (hand & suit).len());
        let (above, out) = (stronger(view, card, fellows).len(), fellows.len());
        let led = outstanding & if is_lead { suit } else { play.led };
        let is_void = next_seats().any(|other| (led - view.open.lacks[other]).is_empty());
        let ruffed = if is_trump || !outstanding.meets(trumps) {
            0.0
        } else if is_void {
            0.7
        } else {
            to_come.of(2 * led.len() + 2).min(0.7)
        };
        let holds = (0..above.min(6)).fold(wins.figure() * (1.0 - ruffed), |chance, _| chance * elsewhere);
        let fates = haul.of(view, ledger, card, wins, holds < 1.0);
        let is_under =
            if play.led.has(card) || is_lead { 1.0 - height(view, card) } else { 1.0 - height(view, card) / 3.0 };
        let weakest = (0..to_come).fold(fates.is_weakest.figure(), |chance, _| chance * is_under).min(1.0 - holds);
        let expected = holds * fates.won.figure()
            + weakest * fates.weakest.figure()
            + (1.0 - holds - weakest) * fates.lost.figure()
            - lost.figure();
        // Cards that pay only in a lump show in the score at the threshold alone, so they are valued on the way to it.
        let ours = if !is_lead && view.setup.side(rival) == view.setup.side(seat) { holds.max(0.7) } else { holds };
        let expected = match view.setup.contested {
            0 => expected,
            all => {
                let share = (view.worth(play.cards | card, Whereabouts::Captured).figure()
                    + usual_card * to_come.figure())
                .of(all);
                expected / 4.0 + 3.0 * (2.0 * ours - 1.0) * share * appraisal.usual_result()
            }
        };
        let held = if is_kept_counted {
            kept - ledger.if_holding(hand - card)
        } else {
            view.worth(card.into(), Whereabouts::Held)
        };
        let (rank, height) = (1.0 - above.of(out + 1), height(view, card));
        appraisal.row(figures![
            wins,
            holds,
            rank,
            is_trump,
            length.of(4),
            above == 0,
            cheapest.has(card),
            firmest.has(card),
            lowest.has(card),
            highest.has(card),
            appraisal.points(expected),
            appraisal.points(fates.lost - lost),
            appraisal.points(held),
            powers.has(card),
            appraisal.points(view.power_points(card.into()) * seats as i32),
            length == 1,
            is_void && is_lead,
            appraisal.points(3.0 * (outlook.after(chance(view, card, above, out, trumps_out), holds) - as_it_stands)),
            (view.open.captured[seat] & suit).len().of(4).min(1.5),
            height,
            is_trump.figure() * rank,
            wins.figure() * rank,
            appraisal.points(view.worth(fellows | (hand & suit), Whereabouts::Captured)) * rank,
            appraisal.points(fates.alone),
            weakest,
            !is_lead && !play.led.has(card),
        ]);
    }
}
