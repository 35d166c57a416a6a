//! What a person at the table is shown, and told about a move that is not allowed.

use super::companies::COMPANIES;
use super::rules::{Holding, Selling};
use super::{Shares, SharesRules};
use crate::cards::{CardSet, Suit};
use crate::table::{Attempt, News, Presentation, Scene, Seat, Table};

impl Presentation for Shares {
    const RUNNING: &'static [&'static str] = &["earnings"];

    fn scene(&self, rules: &SharesRules, table: &Table<'_>, scene: &mut Scene) {
        let deck = table.deck();
        for company in COMPANIES {
            // A company that has no train is worth nothing.
            scene.row("trains", None, Some(self.worth(company) as usize), deck.faces(self.trains & deck.suit(company)));
        }
        for seat in 0..table.seats() {
            scene.row("shares", Some(seat), None, deck.faces(self.shares[seat]));
            let offices =
                Vec::from_iter(COMPANIES.into_iter().filter(|&company| self.president(company) == Some(seat)));
            scene.fact_about(seat, "president", Some(offices).filter(|offices| !offices.is_empty()));
            let secret = table.hidden.buried[seat].len();
            scene.fact_about(seat, "secret_shares", (secret > 0 && rules.shares == Holding::Secret).then_some(secret));
        }
        scene.fact("earner", self.earnings.map(|earnings| earnings.company));
        scene.fact("earnings", self.earnings.map(|earnings| earnings.amount));
    }

    fn objection(&self, rules: &SharesRules, _: &Table<'_>, attempt: Attempt<'_>) -> &'static str {
        match attempt.verb {
            _ if self.earnings.is_some() => "pay-or-withhold",
            "pay" | "withhold" => "nothing-earned",
            "sell" if rules.selling == Selling::None => "no-selling",
            "sell" if self.has_sold => "sold-already",
            "sell" => "sell-your-own",
            "share" if attempt.cards.len() == 1 => "share-too-low",
            "foist" if attempt.cards.len() == 1 && rules.shares == Holding::Foisted => "share-too-low",
            _ => "share-or-train",
        }
    }

    fn behind_counts(&self, rules: &SharesRules, table: &Table<'_>, seat: Seat) -> CardSet {
        self.shares[seat] | table.hidden.buried[seat].only_if(rules.shares == Holding::Secret)
    }

    fn news(&self, before: &Self, table: &Table<'_>) -> Vec<News> {
        let (deck, rusted) = (table.deck(), before.trains - self.trains);
        let of_company = |company: Suit| {
            let (suit, president) = (deck.suit(company), self.president(company));
            let last_trains = (rusted & suit).only_if(!self.trains.meets(suit));
            let elected = president.filter(|_| president != before.president(company));
            [
                News::about("bankrupt", None, deck.faces(last_trains)),
                elected.and_then(|seat| News::about("president", Some(seat), deck.faces(self.shares[seat] & suit))),
            ]
        };
        let rusts = News::about("rusts", None, deck.faces(rusted));
        let [old, new] = [before, self].map(|play| play.shares.into_iter().collect::<CardSet>());
        let ousted = News::about("ousts", None, deck.faces((old - new).only_if(!(new - old).is_empty())));
        rusts.into_iter().chain(ousted).chain(COMPANIES.into_iter().flat_map(of_company).flatten()).collect()
    }
}
