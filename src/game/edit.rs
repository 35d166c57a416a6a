//! Making one game from another: without a rule, with another, or for fewer players.

use serde_json::{Value, json};

use super::grammar::Grammar;
use super::{Game, Twists};
use crate::rules::{Clause, Rules, Section};

impl Game {
    /// Every rule that can be named: the items of the four lists, and the keys of `play` that are set.
    pub(crate) fn clauses(&self) -> Vec<Clause> {
        clauses_of(&self.to_value())
    }

    /// The game without some rules, if it still makes sense. A score with no line left becomes the family's plainest.
    pub(crate) fn without(&self, dropped: &[&Clause]) -> Option<Self> {
        let original = self.to_value();
        let mut file = self.json_without(&["twists"]);
        for clause in dropped {
            file.pointer_mut(&clause.pointer())?.take();
        }
        for section in file.as_object_mut()?.values_mut() {
            match section {
                Value::Array(items) => items.retain(|item| !item.is_null()),
                Value::Object(keys) => keys.retain(|_, value| !value.is_null()),
                _ => {}
            }
        }
        if file["score"] == json!([]) {
            file["score"] = Grammar::of(self.family()).plain_score.clone();
        }
        if !file["score"].as_array()?.iter().any(|line| line["by-value"] == true) {
            file.as_object_mut()?.shift_remove("values");
        }
        let kept = |twist: &Option<Clause>| twist.as_ref().and_then(|twist| find(twist, &original, &file));
        let twists = Twists { play: kept(&self.twists.play), object: kept(&self.twists.object) };
        Self::from_value(file).ok().map(|game| Self { twists, ..game })
    }

    /// The game without one rule, and without as few others as will not stand alone.
    pub(crate) fn ablated(&self, twist: &Clause) -> Option<Self> {
        let others = self.clauses();
        let whole_score = others.iter().filter(|other| matches!(other, Clause::Listed(Section::Score, _)));
        let whole_score: Vec<&Clause> = whole_score.chain([twist]).collect();
        let with_one_more =
            |dropped: &[&Clause]| others.iter().find_map(|other| self.without(&[dropped, &[other]].concat()));
        [&[twist][..], &whole_score]
            .into_iter()
            .find_map(|dropped| self.without(dropped).or_else(|| with_one_more(dropped)))
    }

    /// The game with one more rule at the end of a list, and that rule's name.
    pub(crate) fn with(&self, section: Section, rule: &Value) -> Option<(Self, Clause)> {
        let mut file = self.to_value();
        let mut rules = file[section.key()].as_array().cloned().unwrap_or_default();
        let clause = Clause::Listed(section, rules.len());
        rules.push(rule.clone());
        file[section.key()] = rules.into();
        Self::from_value(file).ok().map(|game| (game, clause))
    }

    /// The game with a change to its shared rules, if it still makes sense.
    pub(crate) fn edited(&self, change: impl FnOnce(&mut Rules)) -> Option<Self> {
        let mut game = self.clone();
        change(&mut game.rules);
        Self::from_value(game.to_value()).ok()
    }

    /// The game for some of its player counts.
    pub(crate) fn for_players(&self, players: &[u8]) -> Option<Self> {
        let mut file = self.to_value();
        file["players"] = json!(players);
        if let Some(crowded) = self.rules.deal.crowded {
            let crowds = players.iter().filter(|&&count| count >= crowded.from).count();
            if crowds == players.len() {
                file["deal"]["hand"] = json!(crowded.hand);
            }
            if crowds == players.len() || crowds == 0 {
                file["deal"].as_object_mut()?.shift_remove("crowded");
            }
        }
        Self::from_value(file).ok()
    }
}

pub(super) fn clauses_of(file: &Value) -> Vec<Clause> {
    let length = |section: Section| file[section.key()].as_array().map_or(0, Vec::len);
    let listed = Section::LISTS
        .into_iter()
        .flat_map(|section| (0..length(section)).map(move |index| Clause::Listed(section, index)));
    let keys = file["play"].as_object().into_iter().flat_map(|play| play.keys().cloned().map(Clause::Play));
    listed.chain(keys).collect()
}

/// The name in one file of a rule from another.
pub(super) fn find(clause: &Clause, from: &Value, file: &Value) -> Option<Clause> {
    let rule = from.pointer(&clause.pointer())?;
    match clause {
        Clause::Listed(section, _) => {
            Some(Clause::Listed(*section, file[section.key()].as_array()?.iter().position(|other| other == rule)?))
        }
        Clause::Play(key) => (file["play"][key] == *rule).then(|| clause.clone()),
    }
}
