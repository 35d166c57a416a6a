//! What only a game of shares can count.

use super::Shares;
use super::companies::COMPANIES;
use crate::cards::{CardSet, Suit};
use crate::rules::own_counts;
use crate::table::{Seat, Table, Tally};

own_counts! {
    /// For each of the player's shares, the worth of its company.
    Worth = "worth",
    /// The same, in the companies of which the player is president.
    Controlled = "controlled",
    /// The same, in those of which the player is not.
    Minority = "minority",
    /// The same, in those that are worth most.
    Favourite = "favourite",
    /// Companies of which the player is president.
    Offices = "offices",
    /// The player's shares, as cards.
    Shares = "shares" of cards,
}

impl Shares {
    /// `secret` are the player's shares that lie face down.
    pub(super) fn count(&self, count: Own, seat: Seat, secret: CardSet, table: &Table<'_>) -> Tally {
        let (shares, presides) = (self.shares[seat] | secret, |suit: Suit| self.president(suit) == Some(seat));
        let lengths = table.deck().lengths(shares);
        let worth = |pays: [bool; 4]| {
            let of = |place: usize| {
                i32::from((lengths >> (8 * place)) as u8) * self.worths[place].max(0) * i32::from(pays[place])
            };
            Tally::Number((0..COMPANIES.len()).map(of).sum::<i32>() as usize)
        };
        match count {
            Own::Worth => worth([true; 4]),
            Own::Controlled => worth(COMPANIES.map(presides)),
            Own::Minority => worth(COMPANIES.map(|suit| !presides(suit))),
            Own::Favourite => worth(self.worths.map(|own| self.worths.iter().all(|&other| other <= own))),
            Own::Offices => Tally::Number(COMPANIES.into_iter().filter(|&suit| presides(suit)).count()),
            Own::Shares => Tally::Cards(shares),
        }
    }
}
