//! What a person at the table is shown, and told about a move that is not allowed.

use super::play::Stage;
use super::{Duel, DuelRules};
use crate::cards::CardSet;
use crate::table::{Attempt, Handling, Presentation, Scene, Table};

impl Presentation for Duel {
    fn handling(_: &DuelRules) -> Handling {
        Handling { in_tricks: true, by_rank: true, ..Handling::default() }
    }

    fn scene(&self, rules: &DuelRules, table: &Table<'_>, scene: &mut Scene) {
        scene.row("prize", None, None, table.deck().faces(self.pot));
        for (place, card) in self.plays.iter().rev().enumerate() {
            scene.row("trick", Some(self.player_of(place)), None, table.faces([card]));
        }
        let suit = table.deck().suits().find(|&suit| table.deck().suit(suit) == self.promised);
        let has_promised = self.promised != CardSet::ALL && table.step().is_none();
        scene.fact("promised_suit", suit.filter(|_| self.promised != self.keepers));
        scene.fact("promised_keeper", has_promised && self.promised == self.keepers);
        scene.fact("promised_runner", has_promised && self.promised == table.deck().all - self.keepers);
        scene.fact("tricks_left", rules.tricks.map(|limit| u16::from(limit) - self.finished));
        scene.fact("stock", (rules.draw || rules.prize).then(|| table.hidden.stock.len()));
    }

    fn objection(&self, _: &DuelRules, _: &Table<'_>, attempt: Attempt<'_>) -> &'static str {
        match self.stage {
            Stage::Announcing => "announce-first",
            Stage::Answering if !(attempt.cards - self.promised).is_empty() => "promised",
            _ => "one-card",
        }
    }
}
