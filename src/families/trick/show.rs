//! What a person at the table is shown, and told about a move that is not allowed.

use super::{Trick, TrickRules};
use crate::table::{Scene, Table};

impl Trick {
    pub(super) fn show(&self, rules: &TrickRules, table: &Table<'_>, scene: &mut Scene) {
        self.plays.iter().for_each(|it| scene.row("trick", Some(it.seat.into()), None, table.faces([it.card])));
        scene.fact("stock", rules.draw.then(|| table.hidden.stock.len()));
    }

    pub(super) fn forbidding_rule(&self) -> &'static str {
        match (self.naming, self.highest_called) {
            (true, _) => "joker-first",
            (_, true) => "joker-calls",
            _ => "one-card",
        }
    }
}
