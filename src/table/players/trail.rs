//! Remembering how a deal has gone, so that it can be played again with one player changed and the rest need not think twice.
//!
//! A keyed bot's move depends only on the cards and the moves so far. So the others do as they did before, for as long as
//! the changed player does something that has been done already.

use crate::table::{Move, Seat};

/// A deal of very many moves is remembered only so far.
const MOST_STEPS: usize = 2048;

/// A tree of the choices made in one deal. It holds only while the cards, and the bots in the other seats, are the same.
#[derive(Debug)]
pub(crate) struct Trail {
    changed: Seat,
    /// The first stands for the beginning, and so is nobody's `next` or `other`.
    steps: Vec<Step>,
}

#[derive(Debug)]
struct Step {
    made: Move,
    /// A choice that has come after this one, and another that has been made in its place, or 0.
    next: u16,
    other: u16,
}

/// A place on a trail. It is none once the deal has left what can be remembered.
pub(super) type Place = Option<usize>;

impl Trail {
    pub(super) const START: Place = Some(0);

    pub(crate) fn new(changed: Seat) -> Self {
        Self { changed, steps: vec![Step { made: Move::Pass, next: 0, other: 0 }] }
    }

    /// What an unchanged player chose from here before.
    pub(super) fn recall(&self, place: Place, seat: Seat) -> Option<Move> {
        let next = usize::from(self.steps[place?].next);
        (next > 0 && seat != self.changed).then(|| self.steps[next].made)
    }

    /// The place to which a choice leads.
    pub(super) fn follow(&mut self, place: Place, made: Move) -> Place {
        let (from, new) = (place?, self.steps.len());
        let first = self.steps[from].next;
        let tried = std::iter::successors(Some(usize::from(first)), |&step| Some(self.steps[step].other.into()));
        tried.take_while(|&step| step > 0).find(|&step| self.steps[step].made == made).or_else(|| {
            (new < MOST_STEPS).then(|| {
                self.steps.push(Step { made, next: 0, other: first });
                self.steps[from].next = new as u16;
                new
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_others_moves_are_recalled_on_each_way_that_has_been_taken() {
        let mut trail = Trail::new(0);
        for bid in [1, 2] {
            let place = trail.follow(Trail::START, Move::Bid(bid));
            assert_eq!(trail.recall(place, 1), None);
            trail.follow(place, Move::Bid(bid + 5));
        }
        assert_eq!(trail.recall(Trail::START, 0), None);
        for bid in [1, 2] {
            let place = trail.follow(Trail::START, Move::Bid(bid));
            assert_eq!(trail.recall(place, 1), Some(Move::Bid(bid + 5)));
        }
    }
}
