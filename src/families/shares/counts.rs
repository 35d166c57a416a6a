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
        let worth = |pays: &dyn Fn(Suit) -> bool| {
            let of = |suit: Suit| (shares & table.deck().suit(suit)).len() * self.worth(suit) as usize;
            Tally::Number(COMPANIES.into_iter().filter(|&suit| self.worth(suit) > 0 && pays(suit)).map(of).sum())
        };
        match count {
            Own::Worth => worth(&|_| true),
            Own::Controlled => worth(&presides),
            Own::Minority => worth(&|suit| !presides(suit)),
            Own::Favourite => worth(&|suit| COMPANIES.iter().all(|&other| self.worth(other) <= self.worth(suit))),
            Own::Offices => Tally::Number(COMPANIES.into_iter().filter(|&suit| presides(suit)).count()),
            Own::Shares => Tally::Cards(shares),
        }
    }
}
