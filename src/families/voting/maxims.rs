//! Habits of voting.

use super::Voting;
use super::play::Stage;
use super::rules::Third;
use crate::cards::{Card, quickly};
use crate::table::{CELLS, Maxim, Move, Moves, Verb, View, Whereabouts, each_cell};

type At<'v> = View<'v, Voting>;

pub(super) const MAXIMS: &[Maxim<Voting>] = &[
    Maxim("lose-to-go-first", |view, moves| {
        if view.play.stage == Stage::Voting
            && view.hand().into_iter().any(|card| view.play.is_met(card, view.rules, view.deck))
        {
            vote_by(view, moves, |cell| -tally(view, cell));
        }
    }),
    Maxim("vote-to-finish", |view, moves| favour(view, moves, 1)),
    Maxim("vote-to-advance", |view, moves| favour(view, moves, 4)),
    Maxim("vote-afresh", |view, moves| vote_by(view, moves, |cell| i32::from(view.play.marked >> cell & 1 == 0))),
    Maxim("vote-for-what-scores", |view, moves| {
        vote_by(view, moves, |cell| view.worth(view.play.cards[cell].into(), Whereabouts::Captured));
    }),
    Maxim("join-the-crowd", |view, moves| vote_by(view, moves, |cell| tally(view, cell))),
    Maxim("back-the-outsider", |view, moves| vote_by(view, moves, |cell| -tally(view, cell))),
    Maxim("vote-the-middle", |view, moves| {
        vote_by(view, moves, |cell| view.rules.grid().around(1 << cell).count_ones() as i32)
    }),
    Maxim("show-the-dearest", |view, moves| {
        if view.play.stage == Stage::Showing {
            moves.cards = moves.cards.best_by(|card| view.worth(card.into(), Whereabouts::Laid));
        }
    }),
    Maxim("change-the-hopeless", |view, moves| {
        if view.play.stage == Stage::Showing && moves.cards.is_empty() {
            let hopelessness =
                |offered: Move| offered.cards().first().map_or(3, |card| 2 * missing(view, card).min(9) as i32);
            moves.best_by(hopelessness);
        }
    }),
    Maxim("use-what-scores", |view, moves| {
        if moves.others.first().is_some_and(|offered| offered.verb() == Some(Verb::Use)) {
            moves.best_cards_by(|cards| view.worth(cards, Whereabouts::Captured));
        }
    }),
];

fn missing(view: &At<'_>, card: Card) -> u32 {
    view.play.want(card, view.rules, view.deck).missing
}

/// A place's votes, with those of the present ballot that have been heard.
pub(super) fn tally(view: &At<'_>, cell: usize) -> i32 {
    let election = &view.play.election;
    let heard = election.votes[election.counted].iter().filter(|&&vote| vote == Some(cell as u8)).count();
    i32::from(election.totals[cell]) + heard as i32
}

/// Helps the places with the greatest key: by voting for them or, in a ballot against, for others.
#[inline]
fn vote_by(view: &At<'_>, moves: &mut Moves, key: impl Fn(usize) -> i32) {
    if view.play.stage == Stage::Voting {
        let sign = if view.play.election.counted == 2 && view.rules.third == Third::Against { -1 } else { 1 };
        moves.cards = moves.cards.best_by(|card| sign * key(view.play.cell_of(card, view.deck)));
    }
}

/// Helps the cards that most of the aims want, among those that lack at most so many. The nearer an aim, the more it counts.
#[inline]
fn favour(view: &At<'_>, moves: &mut Moves, lacking: u32) {
    if view.play.stage == Stage::Voting {
        let mut weights = [0; CELLS];
        for card in view.hand() {
            let want = quickly(
                #[inline(always)]
                || view.play.want(card, view.rules, view.deck),
            );
            if (1..=lacking).contains(&want.missing) {
                each_cell(want.helpful).for_each(|cell| weights[cell] += 1 << (2 * (4 - want.missing)));
            }
        }
        vote_by(view, moves, |cell| weights[cell]);
    }
}
