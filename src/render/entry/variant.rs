//! A variant, whose rule is told as a rule of the game that has it.

use super::Subject;
use super::lessons::precept;
use crate::book::lore::Choice;
use crate::rules::{Clause, Rule};
use crate::tell::{Statement, sentences};

sentences!(say = "entry/added_rule");

impl Subject<'_> {
    pub(super) fn variant(&self) -> Option<Statement> {
        let variant = self.report.variant.as_ref()?;
        let Clause::Listed(section, _) = variant.place else { return None };
        let (varied, _) = self.game.with(&Rule::read(section, &variant.rule)?)?;
        let source = match self.game.village {
            Some(_) => say::from_village(self.neighbour(2), self.lore.die(Choice::Variant)),
            None => say::from_nowhere(),
        };
        let change = precept(variant.change.as_ref()?, false, &mut self.dice(Choice::Variant));
        Some(say::variant(
            source,
            say::players(variant.figures.players).when(self.game.players().len() > 1),
            varied.telling().addition(section, &self.telling),
            say::change(change, self.lore.die(Choice::Variant)),
        ))
    }
}
