//! Which marked cards meet an aim, and which more would help to.

use std::sync::LazyLock;

use super::rules::Aim;
use super::{Voting, VotingRules};
use crate::cards::{Card, Deck, Suit};
use crate::plain::sort_by;
use crate::table::{Cells, Grid, each_cell};

/// The shapes of 2, 3 and 4 places in a grid of 3, 4 or 5 rows: those in a line, and all that are joined.
static SHAPES: LazyLock<[[[Vec<Cells>; 2]; 3]; 3]> = LazyLock::new(|| {
    let shapes = |grid: Grid, places: usize| {
        let mut joined: Vec<Cells> = each_cell(grid.all()).map(|cell| 1 << cell).collect();
        for _ in 1..places {
            joined = joined
                .iter()
                .flat_map(|&shape| each_cell(grid.around(shape) & !shape).map(move |cell| shape | 1 << cell))
                .collect();
            sort_by(&mut joined, Ord::cmp);
            joined.dedup();
        }
        let rows = |shape: Cells| (0..grid.size).filter(|&row| grid.row(row) & shape != 0).count();
        [joined.iter().copied().filter(|&shape| [1, places].contains(&rows(shape))).collect(), joined]
    };
    [3, 4, 5].map(|size| [2, 3, 4].map(|places| shapes(Grid::square(size), places)))
});

/// How many more cards an aim needs, and the places of those that would bring it one nearer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Want {
    pub(super) missing: u32,
    pub(super) helpful: Cells,
}

/// The aim that each card stands for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aims([Option<Aim>; 64]);

impl Default for Aims {
    fn default() -> Self {
        Self([None; 64])
    }
}

impl Aims {
    pub(super) fn new(rules: &VotingRules, deck: &Deck) -> Self {
        let mut aims = Self::default();
        for card in deck.all {
            let mut entries = rules.aims.iter().filter(|(class, _)| class.includes(deck.face(card)) == Some(true));
            aims.0[card.index()] = entries.next().map(|(_, &aim)| aim);
        }
        aims
    }
}

impl Voting {
    /// Calls `found` with each set of places, marked or not, from which the cards for an aim could all be taken.
    #[inline(always)]
    fn pools(&self, aim: Aim, own: Card, rules: &VotingRules, deck: &Deck, found: &mut impl FnMut(Cells)) {
        let shapes = || &SHAPES[usize::from(rules.grid().size) - 3][aim.cards() as usize - 2];
        let suit = deck.face(own).suit().unwrap_or(Suit::Clubs);
        match aim {
            Aim::Line(_) => shapes()[0].iter().copied().for_each(found),
            Aim::Touching(_) => shapes()[1].iter().copied().for_each(found),
            Aim::Colour(_) => found(self.of_colour(suit.is_red())),
            Aim::Suit(_) => found(self.suits[suit as usize]),
            Aim::Rank(_) => self.ranks.into_iter().for_each(found),
            Aim::Suits(_) => found(self.suits.iter().sum()),
        }
    }

    pub(super) fn of_colour(&self, red: bool) -> Cells {
        Suit::PLAIN.into_iter().filter(|suit| suit.is_red() == red).map(|suit| self.suits[suit as usize]).sum()
    }

    /// Whether enough cards are marked to meet the aim of a card in hand.
    #[inline]
    pub(super) fn is_met(&self, own: Card, rules: &VotingRules, deck: &Deck) -> bool {
        match self.aims.0[own.index()] {
            Some(aim) if self.marked.count_ones() < aim.cards() => false,
            Some(aim @ (Aim::Line(_) | Aim::Touching(_))) => {
                let mut met = false;
                self.pools(aim, own, rules, deck, &mut |shape| met |= shape & !self.marked == 0);
                met
            }
            _ => self.want(own, rules, deck).missing == 0,
        }
    }

    #[inline(always)]
    pub(super) fn want(&self, own: Card, rules: &VotingRules, deck: &Deck) -> Want {
        let mut want = Want { missing: u32::MAX, helpful: 0 };
        let Some(aim) = self.aims.0[own.index()] else { return want };
        if let Aim::Suits(_) = aim {
            let lacking = || self.suits.into_iter().filter(|cells| cells & self.marked == 0);
            return Want {
                missing: (aim.cards() + lacking().count() as u32).saturating_sub(4),
                helpful: lacking().sum(),
            };
        }
        self.pools(aim, own, rules, deck, &mut |pool| {
            let missing = aim.cards().saturating_sub((pool & self.marked).count_ones());
            if missing <= want.missing && pool.count_ones() >= aim.cards() {
                want = Want {
                    missing,
                    helpful: pool & !self.marked | if missing == want.missing { want.helpful } else { 0 },
                };
            }
        });
        want
    }

    /// Every way of meeting the aim of a card in hand with just enough marked cards.
    pub(super) fn ways(&self, own: Card, rules: &VotingRules, deck: &Deck, found: &mut impl FnMut(Cells)) {
        let Some(aim) = self.aims.0[own.index()] else { return };
        let fits = |cells: Cells| {
            !matches!(aim, Aim::Suits(_)) || self.suits.iter().all(|suit| (suit & cells).count_ones() <= 1)
        };
        self.pools(aim, own, rules, deck, &mut |pool| {
            choices(pool & self.marked, aim.cards(), 0, &mut |cells| {
                if fits(cells) {
                    found(cells)
                }
            });
        });
    }
}

/// Calls `found` with each way of adding so many of `from` to `chosen`.
fn choices(mut from: Cells, size: u32, chosen: Cells, found: &mut impl FnMut(Cells)) {
    if size == 0 {
        return found(chosen);
    }
    while from.count_ones() >= size {
        let lowest = 1 << from.trailing_zeros();
        from &= !lowest;
        choices(from, size - 1, chosen | lowest, found);
    }
}
