//! What a person at the table is shown, and told about a move that is not allowed.

use super::check::counts_sweeps;
use super::rules::{Catch, Haul};
use super::{Fishing, FishingRules};
use crate::cards::CardSet;
use crate::table::{Attempt, Handling, News, Presentation, Scene, Table};

impl Presentation for Fishing {
    fn handling(rules: &FishingRules) -> Handling {
        Handling { by_rank: rules.by != Catch::Suit, ..Handling::default() }
    }

    fn scene(&self, rules: &FishingRules, table: &Table<'_>, scene: &mut Scene) {
        let (deck, face_up) = (table.deck(), table.open.face_up);
        if rules.spoils == Haul::Owner {
            scene.rows.retain(|row| row.name != "table");
            scene.row("table", None, None, deck.faces(face_up - self.laid.into_iter().collect::<CardSet>()));
            for seat in 0..table.seats() {
                scene.row("left-by", Some(seat), None, deck.faces(face_up & self.laid[seat]));
            }
        }
        scene.row("cast", Some(table.open.turn), None, table.faces(self.cast));
        for seat in 0..table.seats() {
            let sweeps = Some(self.sweeps[seat]).filter(|&sweeps| sweeps > 0 && counts_sweeps(&table.setup.rules));
            scene.fact_about(seat, "sweeps", sweeps);
            scene.fact_about(seat, "last_catch", rules.leftovers && self.last_catcher == Some(seat));
        }
        scene.fact("stock", table.hidden.stock.len());
    }

    fn objection(&self, rules: &FishingRules, _: &Table<'_>, attempt: Attempt<'_>) -> &'static str {
        match self.cast {
            None => "cast-one",
            Some(_) if attempt.verb == "pass" && !rules.optional => "must-catch",
            Some(_) => "no-such-catch",
        }
    }

    fn news(&self, before: &Self, table: &Table<'_>) -> Vec<News> {
        let sweeper = (0..table.seats()).find(|&seat| self.sweeps[seat] > before.sweeps[seat]);
        let sweeper = sweeper.filter(|_| counts_sweeps(&table.setup.rules));
        Vec::from_iter(sweeper.map(|seat| News::of("sweeps", seat)))
    }
}
