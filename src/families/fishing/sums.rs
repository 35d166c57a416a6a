//! Cards whose numbers come to a sum.

use crate::cards::{Card, CardSet, Deck};

/// More than any sum that a card can seek, and than any card's number.
const SUMS: usize = 24;
/// The worth of a sum that cannot be made. No cards are worth enough to bring it half way to 0.
const UNMADE: i32 = -1 << 30;

/// Calls `found` with each way of adding to `chosen` some of `from` whose numbers come to `wanted`.
pub(super) fn sums(mut from: CardSet, wanted: u8, chosen: CardSet, deck: &Deck, found: &mut dyn FnMut(CardSet)) {
    from &= deck.up_to(wanted);
    for card in from {
        from -= card;
        match wanted - deck.number(card) {
            0 => found(chosen | card),
            rest if from.meets(deck.up_to(rest)) => sums(from, rest, chosen | card, deck, found),
            _ => {}
        }
    }
}

/// The best way of making each sum from some cards. It takes one pass over them, however many ways there are.
pub(super) struct Sums {
    /// The worth of each from 0 up, after as many that are below 0.
    worth: [i32; 2 * SUMS],
    /// What all the cards come to, if each has a number.
    all: Option<usize>,
}

impl Sums {
    #[inline(always)]
    pub(super) fn of(cards: CardSet, deck: &Deck, worth_of: impl Fn(Card) -> i32) -> Self {
        let (numbered, mut all) = (cards & deck.up_to(u8::MAX), 0);
        let mut worth = [UNMADE; 2 * SUMS];
        worth[SUMS] = 0;
        for card in numbered {
            let (number, gain) = (usize::from(deck.number(card)).min(SUMS), worth_of(card));
            let with: [i32; SUMS] = std::array::from_fn(|sum| worth[SUMS - number + sum] + gain);
            worth[SUMS..].iter_mut().zip(with).for_each(|(best, with)| *best = with.max(*best));
            all += number;
        }
        Self { worth, all: (numbered == cards).then_some(all) }
    }

    /// The most that one card or more are worth, whose numbers come to a sum.
    #[inline]
    pub(super) fn best(&self, sum: u8) -> Option<i32> {
        Some(self.worth[SUMS + usize::from(sum)]).filter(|&worth| sum > 0 && worth > UNMADE / 2)
    }

    /// Whether it takes all the cards to make a sum.
    #[inline]
    pub(super) fn is_all(&self, sum: u8) -> bool {
        self.all == Some(sum.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Chance, Pack};

    #[test]
    fn the_best_way_to_a_sum_is_the_best_of_all_the_ways() {
        let (deck, mut chance) = (Deck::new(&Pack::default()), Chance::new(1, "tables"));
        let worth_of = |card: Card| card.index() as i32 % 7 - 3;
        for size in (0..10).cycle().take(300) {
            let mut pile = deck.pile;
            pile.shuffle(&mut chance);
            let table = pile.take(size);
            let quickly = Sums::of(table, &deck, worth_of);
            for sum in 0..=21 {
                let mut ways = Vec::new();
                sums(table, sum, CardSet::EMPTY, &deck, &mut |way| ways.push(way));
                assert_eq!(quickly.best(sum), ways.iter().map(|way| way.into_iter().map(worth_of).sum()).max());
                assert_eq!(sum > 0 && quickly.is_all(sum), ways.contains(&table));
            }
        }
    }
}
