//! One rule of any of the four lists, for adding, finding and taking away.

use serde::Serialize;
use serde_json::Value;

use super::{Duty, Line, Power, Rules, Section, Step};
use crate::reading::read;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum Rule {
    Step(Step),
    Duty(Duty),
    Power(Power),
    Line(Line),
}

impl Rule {
    /// A rule of some list from its JSON, as a grammar or a saved report has it.
    pub(crate) fn read(section: Section, rule: &Value) -> Option<Self> {
        match section {
            Section::Before => read(rule).ok().map(Self::Step),
            Section::Duties => read(rule).ok().map(Self::Duty),
            Section::Powers => read(rule).ok().map(Self::Power),
            Section::Score => read(rule).ok().map(Self::Line),
            Section::Play => None,
        }
    }

    pub(crate) fn section(&self) -> Section {
        match self {
            Self::Step(_) => Section::Before,
            Self::Duty(_) => Section::Duties,
            Self::Power(_) => Section::Powers,
            Self::Line(_) => Section::Score,
        }
    }
}

impl Rules {
    /// The rules of one list, in order.
    pub(crate) fn list(&self, section: Section) -> Vec<Rule> {
        match section {
            Section::Before => self.before.iter().cloned().map(Rule::Step).collect(),
            Section::Duties => self.duties.iter().cloned().map(Rule::Duty).collect(),
            Section::Powers => self.powers.iter().cloned().map(Rule::Power).collect(),
            Section::Score => self.score.iter().cloned().map(Rule::Line).collect(),
            Section::Play => Vec::new(),
        }
    }

    /// Puts a rule at the end of its list.
    pub(crate) fn push(&mut self, rule: Rule) {
        match rule {
            Rule::Step(step) => self.before.push(step),
            Rule::Duty(duty) => self.duties.push(duty),
            Rule::Power(power) => self.powers.push(power),
            Rule::Line(line) => self.score.push(line),
        }
    }

    /// Empties all four lists.
    pub(crate) fn clear(&mut self) {
        (self.before, self.duties, self.powers, self.score) = Default::default();
    }
}
