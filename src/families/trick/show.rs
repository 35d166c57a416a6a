//! What a person at the table is shown, and told about a move that is not allowed.

use super::{Trick, TrickRules};
use crate::cards::Card;
use crate::table::{Attempt, Presentation, Scene, Table};

impl Presentation for Trick {
    fn scene(&self, rules: &TrickRules, table: &Table<'_>, scene: &mut Scene) {
        self.plays.iter().for_each(|it| scene.row("trick", Some(it.seat.into()), None, table.faces([it.card])));
        scene.fact("stock", rules.draw.then(|| table.hidden.stock.len()));
    }

    fn objection(&self, _: &TrickRules, _: &Table<'_>, _: Attempt<'_>) -> &'static str {
        match (self.naming, self.highest_called) {
            (true, _) => "joker-first",
            (_, true) => "joker-calls",
            _ => "one-card",
        }
    }

    fn last_dealt(&self) -> Option<Card> {
        self.last_dealt
    }
}
