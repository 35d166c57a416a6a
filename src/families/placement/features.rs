//! What the expert weighs in placement.

use super::Placement;
use super::maxims::{gain, own, size, strength};
use super::rules::Takes;
use crate::cards::CardSet;
use crate::table::{Appraisal, CELLS, Cells, Figure, Move, Moves, View, Whereabouts, each_cell, figures};

type At<'v> = View<'v, Placement>;

/// No side of any card is as strong as this.
const STRENGTHS: usize = 40;

/// For a side of each strength, the share of the sides of some cards that would overpower it.
fn weakness(view: &At<'_>, cards: CardSet) -> [f32; STRENGTHS] {
    let (mut counts, sides) = ([0_u32; STRENGTHS], view.rules.grid().sides());
    for card in cards {
        view.play.piece(card, 0, view.setup).sides[..sides]
            .iter()
            .for_each(|&side| counts[usize::from(side) % STRENGTHS] += 1);
    }
    let (all, mut above) = (cards.len() * sides, [0; STRENGTHS + 4]);
    (0..STRENGTHS - 1).rev().for_each(|side| above[side] = above[side + 1] + counts[side + 1]);
    std::array::from_fn(|side| match view.rules.takes {
        Takes::Higher | Takes::Suit => above[side].of(all),
        Takes::Lower => 1.0 - (above[side] + counts[side]).of(all),
        Takes::Near => (above[side] - above[side + 3]).of(all),
    })
}

pub(super) fn appraise(view: &At<'_>, moves: &Moves, appraisal: &mut Appraisal) {
    let (play, grid, seats, own) = (view.play, view.rules.grid(), view.setup.seats, own(view));
    let (empty, weakness, powers) = (grid.all() & !play.filled, weakness(view, view.outstanding()), view.power_cards());
    let turns =
        (size(empty) as usize).min(view.hand().len() * seats + if view.rules.draw { view.stock_size() } else { 0 });
    let worth = |cards: CardSet| view.worth(cards, Whereabouts::Laid) * (seats as i32 - 1);
    appraisal.position(figures![
        turns.of(size(grid.all())) - 0.5,
        2.of(turns + 1),
        turns <= seats,
        (size(own) * seats as i32).of(size(play.filled)).min(2.0) - 1.0,
        turns % seats == 1,
    ]);
    // How open each card is to being overpowered, and how much of that a card at each empty place would cover.
    let (mut exposed, mut covered) = ([0.0; CELLS], [[0.0; 2]; CELLS]);
    for cell in each_cell(play.filled) {
        for (&beside, &side) in
            play.neighbours[cell].iter().zip(&play.pieces[cell].sides).filter(|(it, _)| **it & empty != 0)
        {
            let weak = weakness[usize::from(side) % STRENGTHS];
            exposed[cell] += weak;
            covered[beside.trailing_zeros() as usize][usize::from(own >> cell & 1 == 0)] += weak;
        }
    }
    let rivals =
        |cells: Cells| (0..seats).filter(|&seat| seat != view.seat).map(|seat| size(play.counters[seat] & cells)).max();
    let margins: [i32; 5] = std::array::from_fn(|row| {
        let cells = if row < grid.size.into() { grid.row(row as u8) } else { 0 };
        size(own & cells) - rivals(cells).unwrap_or(0)
    });
    let mut of_card = (None, [0.0; 4]);
    for offered in moves.iter() {
        let Move::Place(card, cell, turned) = offered else {
            appraisal.row([]);
            continue;
        };
        if of_card.0 != Some(card) {
            let held = appraisal.points(view.worth(card.into(), Whereabouts::Held) * (seats as i32 - 1));
            let power = appraisal.points(view.power_points(card.into()) * seats as i32);
            let strength = strength(view, card).of(view.deck.ranks.len().max(15)).clamp(-2.0, 2.0);
            of_card = (Some(card), [strength, appraisal.points(worth(card.into())), held, power]);
        }
        let ([strength, dear, held, power], cell) = (of_card.1, usize::from(cell));
        let piece = play.piece(card, turned, view.setup);
        let struck = play.strike(piece, cell, view.rules).once;
        let (fresh, around) = (struck & !own, play.around[cell]);
        let (mut open, mut weakest) = (0.0, 0.0_f32);
        for (_, &side) in play.neighbours[cell].iter().zip(&piece.sides).filter(|(it, _)| **it & empty != 0) {
            let weak = weakness[usize::from(side) % STRENGTHS];
            (open, weakest) = (open + weak, weakest.max(weak));
        }
        let margin = margins[cell / 5];
        appraisal.row(figures![
            if struck == 0 && !view.rules.backfire { 0 } else { gain(view, card, cell, turned) }.of(2),
            size(fresh).of(2),
            size(struck & own).of(2),
            if fresh == 0 { 0.0 } else { appraisal.points(worth(play.cards_at(fresh))) },
            each_cell(fresh).map(|other| exposed[other]).sum::<f32>() / 2.0,
            open / 2.0,
            weakest,
            weakest * dear,
            size(around & empty).of(3),
            around & empty == 0,
            covered[cell][0],
            covered[cell][1],
            size(around & own).of(2),
            around & own != 0,
            size(around & play.filled).of(3),
            strength,
            dear,
            held,
            power,
            powers.has(card),
            (-1..=0).contains(&margin),
            margin > 1,
            each_cell(fresh).filter(|other| (-2..=0).contains(&margins[other / 5])).count(),
        ]);
    }
}
