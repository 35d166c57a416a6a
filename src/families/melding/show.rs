//! What a person at the table is shown, and told about a move that is not allowed.

use super::rules::{LayOff, Runs, Take};
use super::{MeldingRules, Rummy};
use crate::cards::CardSet;
use crate::table::{Attempt, Handling, Presentation, Scene, Table};

impl Presentation for Rummy {
    fn handling(rules: &MeldingRules) -> Handling {
        Handling { in_groups: true, by_rank: rules.runs != Runs::Suited, ..Handling::default() }
    }

    fn scene(&self, rules: &MeldingRules, table: &Table<'_>, scene: &mut Scene) {
        let depth = if rules.take == Take::Deep { usize::MAX } else { 1 };
        scene.row("discards", None, None, table.faces(table.open.discards.iter().take(depth)));
        scene.row("market", None, None, table.deck().faces(self.market));
        for (number, meld) in (1..).zip(self.melds()) {
            scene.row("meld", Some(meld.owner), Some(number), table.laid_out(meld.group));
        }
    }

    fn objection(&self, rules: &MeldingRules, table: &Table<'_>, Attempt { verb, cards }: Attempt<'_>) -> &'static str {
        let (melder, opened, mut is_meld) = (self.melder(rules, table.deck()), self.opened.has(table.open.turn), false);
        melder.melds(cards, &mut |meld| is_meld |= meld.cards == cards);
        let melding = verb == "meld" || cards.len() > 1;
        let fits = self.melds().iter().any(|meld| meld.takes(cards));
        match verb {
            _ if self.showing > 0 => {
                if melding && !is_meld {
                    "no-meld"
                } else {
                    "showing"
                }
            }
            "take" if !self.turn.drawn && self.takes >= table.seats() => "takes-running",
            "take" if !self.turn.drawn && rules.take == Take::AfterMelding && !opened => "after-melding",
            "take" if !self.turn.drawn && rules.take == Take::ToUse => "to-use",
            _ if !self.turn.drawn => "draw-first",
            "draw" | "take" => "one-draw",
            "knock" => {
                if rules.knock.is_some() {
                    "knock"
                } else {
                    "no-knocking"
                }
            }
            _ if rules.knock.is_some() && (melding || verb == "add") => "melds-stay",
            _ if melding && !is_meld => "no-meld",
            _ if rules.take == Take::ToUse && table.hand().meets(self.turn.taken) => "to-use",
            _ if melding && rules.one_meld && self.turn.melded => "one-meld",
            _ if (melding || verb == "add") && rules.keep_discard && cards == table.hand() => "keep-discard",
            _ if melding && rules.rising && opened => "rising",
            _ if melding => "opening",
            "add" | "swap" if !opened => "meld-first",
            "add" if fits && rules.lay_off == LayOff::Own => "own-melds",
            "add" | "swap" if !(fits && rules.forced && !self.turn.melded) => "does-not-fit",
            _ if cards.is_empty() => "must-discard",
            "" | "discard" if cards.meets(self.turn.taken) => "just-taken",
            _ if rules.forced && !self.turn.melded => "melding-forced",
            _ => "must-discard",
        }
    }

    fn on_offer(&self) -> CardSet {
        self.market
    }
}
