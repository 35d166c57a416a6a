//! What a person at the table is shown, and told about a move that is not allowed.

use super::rules::Spoils;
use super::{Trick, TrickRules};
use crate::cards::{Card, CardSet};
use crate::table::{Attempt, Handling, Presentation, Scene, Table};

impl Presentation for Trick {
    fn handling(_: &TrickRules) -> Handling {
        Handling { in_tricks: true, ..Handling::default() }
    }

    fn scene(&self, rules: &TrickRules, table: &Table<'_>, scene: &mut Scene) {
        self.plays.iter().for_each(|it| scene.row("trick", Some(it.seat.into()), None, table.faces([it.card])));
        scene.row("pool", None, None, table.deck().faces(self.sharing.pool));
        scene.row("under_stock", None, None, table.faces(self.under_stock.filter(|_| table.hidden.stock.len() > 0)));
        let apart = table.deck().faces(self.sharing.apart);
        match rules.spoils {
            Some(Spoils::Prizes) => scene.row("next_prizes", None, None, apart),
            _ => scene.row("apart", None, None, apart),
        }
        scene.fact("stock", rules.draw.then(|| table.hidden.stock.len()));
    }

    fn objection(&self, _: &TrickRules, table: &Table<'_>, _: Attempt<'_>) -> &'static str {
        match (self.naming, self.highest_called) {
            _ if table.open.picking => "pick-first",
            (true, _) => "joker-first",
            (_, true) => "joker-calls",
            _ => "one-card",
        }
    }

    fn on_offer(&self) -> CardSet {
        self.sharing.pool | self.sharing.apart
    }

    fn last_dealt(&self) -> Option<Card> {
        self.last_dealt
    }
}
