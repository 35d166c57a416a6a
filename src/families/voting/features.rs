//! What the expert weighs in voting.

use super::Voting;
use super::maxims::tally;
use super::play::Stage;
use crate::cards::CardSet;
use crate::table::{Appraisal, CELLS, Cells, Figure, Move, Moves, Verb, View, Whereabouts, each_cell, figures};

type At<'v> = View<'v, Voting>;

pub(super) fn decision(view: &At<'_>) -> usize {
    match view.play.stage {
        Stage::Voting => view.play.election.counted,
        Stage::Showing => 3,
        Stage::Meeting(_) => 4,
    }
}

pub(super) fn appraise(view: &At<'_>, moves: &Moves, appraisal: &mut Appraisal) {
    let (play, deck, seat, seats) = (view.play, view.deck, view.seat, view.setup.seats);
    let worth = |cards: CardSet, whereabouts| view.worth(cards, whereabouts) * (seats as i32 - 1);
    // For each place: the aims that it would finish, those that it would bring nearer, and what the first are worth.
    let (mut helps, mut nearest) = ([[0.0; 3]; CELLS], u32::MAX);
    for card in view.hand() {
        let want = play.want(card, view.rules, deck);
        nearest = nearest.min(want.missing);
        let (dear, rare) = (appraisal.points(worth(card.into(), Whereabouts::Laid)), 1.of(want.missing));
        for cell in each_cell(want.helpful).filter(|_| want.missing > 0) {
            helps[cell][usize::from(want.missing > 1)] += rare;
            helps[cell][2] += dear * rare * rare;
        }
    }
    let (election, voted) = (&play.election, if play.stage == Stage::Voting { play.election.voted } else { 0 });
    let best = each_cell(voted).map(|cell| tally(view, cell)).max().unwrap_or(0);
    let most_met = (0..seats).filter(|&other| other != seat).map(|other| play.met[other].len()).max().unwrap_or(0);
    appraisal.position(figures![
        nearest == 0,
        nearest == 1,
        play.held.of(view.rules.elections) - 0.5,
        play.held + 1 == view.rules.elections,
        play.marked.count_ones().of(4).min(2.0) - 0.5,
        (play.met[seat].len().figure() - most_met.figure()).clamp(-2.0, 2.0) / 2.0,
        each_cell(voted).any(|cell| tally(view, cell) == best && helps[cell][0] > 0.0),
        ((seat + seats - 1 - view.open.dealer) % seats).of(seats - 1) - 0.5,
    ]);
    for offered in moves.iter() {
        match offered {
            Move::Card(Verb::Vote | Verb::Back, card) => {
                let cell = play.cell_of(card, deck);
                let ([finishes, advances, dear], votes) = (helps[cell], tally(view, cell));
                let (behind, around) = ((best - votes).min(4), view.rules.grid().around(1 << cell));
                let own = election.votes.iter().filter(|votes| votes[seat] == Some(cell as u8)).count();
                appraisal.row(figures![
                    finishes > 0.0,
                    finishes.min(2.0) / 2.0,
                    advances.min(1.5),
                    dear,
                    votes.of(seats),
                    behind == 0,
                    behind == 1,
                    behind.of(2),
                    (finishes + advances).min(1.0) * (behind <= 1).figure(),
                    own,
                    play.marked >> cell & 1 == 1,
                    around.count_ones().of(2) - 1.0,
                    (around & play.marked).count_ones().of(2),
                    each_cell(around).map(|other| helps[other][0]).sum::<f32>().min(2.0) / 2.0,
                    (play.cards_at(play.marked) & deck.suit_of(card)).len().of(2),
                    appraisal.points(worth(card.into(), Whereabouts::Captured)),
                    cell.of(CELLS),
                ]);
            }
            Move::Card(verb, card) => {
                let missing = play.want(card, view.rules, deck).missing.min(4);
                let [laid, held] =
                    [Whereabouts::Laid, Whereabouts::Held].map(|it| appraisal.points(worth(card.into(), it)));
                let (shows, changes) = ((verb == Verb::Show).figure(), (verb != Verb::Show).figure());
                appraisal.row(figures![shows, changes, missing.of(2), shows * laid, changes * laid, held]);
            }
            Move::Group(_, group) => {
                let used: Cells = group.cards.into_iter().map(|card| 1 << play.cell_of(card, deck)).sum();
                let mut after = *play;
                after.marked &= !used;
                let missing = view.hand().into_iter().map(|card| after.want(card, view.rules, deck).missing.min(4));
                appraisal.row(figures![
                    missing.sum::<u32>().of(2),
                    appraisal.points(worth(group.cards, Whereabouts::Captured))
                ]);
            }
            _ => appraisal.row([]),
        }
    }
}
