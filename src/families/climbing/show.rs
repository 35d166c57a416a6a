//! What a person at the table is shown, and told about a move that is not allowed.

use super::combinations::Ladder;
use super::{Climb, ClimbingRules};
use crate::cards::CardSet;
use crate::table::{Attempt, Handling, Presentation, Scene, Table};

impl Presentation for Climb {
    fn handling(_: &ClimbingRules) -> Handling {
        Handling { in_groups: true, by_rank: true, ..Handling::default() }
    }

    fn scene(&self, _: &ClimbingRules, table: &Table<'_>, scene: &mut Scene) {
        let top = self.top.map(|top| top.cards).unwrap_or_default();
        // A play that a passer has captured must still be beaten.
        let name = if (top - self.pile).is_empty() { "to_beat" } else { "to_beat_captured" };
        scene.row(name, Some(self.owner), None, self.top.map(|top| table.laid_out(top)).unwrap_or_default());
        scene.row("beneath", None, None, table.deck().faces(self.pile - top));
        self.passed.iter().for_each(|seat| scene.fact_about(seat, "passed", true));
    }

    fn on_offer(&self) -> CardSet {
        self.pile
    }

    fn objection(
        &self,
        rules: &ClimbingRules,
        table: &Table<'_>,
        Attempt { verb, cards }: Attempt<'_>,
    ) -> &'static str {
        let ladder = Ladder::new(rules, self, table.setup, &table.open);
        let mut readings = Vec::from_iter(cards.first().filter(|_| cards.len() == 1).map(|card| ladder.single(card)));
        ladder.groups(cards, |_| true, &mut |group| readings.extend((group.cards == cards).then_some(group)));
        let beating =
            |top| readings.iter().find(|&&group| ladder.beats(group, top).is_some()).map(|&it| ladder.rise(it, top));
        match self.top.map(beating) {
            _ if table.open.picking => "pick-first",
            None if verb == "pass" => "must-lead",
            Some(_) if verb == "pass" => "climbing-forced",
            _ if cards.is_empty() || !["", "play"].contains(&verb) => "beat-or-pass",
            _ if readings.is_empty() => "no-combination",
            Some(Some(rise)) if rules.step.is_some_and(|step| rise > step.into()) => "step",
            Some(Some(_)) if rules.suit_lock => "suit-lock",
            Some(None) => "does-not-beat",
            _ => "no-combination",
        }
    }
}
