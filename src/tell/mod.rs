//! Deciding what to say of a game. Each file here has one of the same name in `templates/tell/`, which decides how.
//!
//! A rule becomes a [`Statement`] by an exhaustive `match`, so one that has no sentence does not compile. What differs
//! from family to family is asked through [`Told`], or follows from what the family offers.

mod chapter;
mod classes;
mod conditions;
mod counts;
mod deal;
mod duties;
mod effects;
mod end;
mod events;
mod going_out;
mod hook;
mod lines;
mod moves;
mod pack;
mod patterns;
mod score;
pub(crate) mod sentence;
mod statement;
mod steps;
mod told;

pub(crate) use classes::{is_any, is_unique, noun};
pub(crate) use counts::{Counted, Finish, Goal};
pub(crate) use lines::topics;
pub(crate) use moves::Deed;
pub(crate) use statement::{Cards, NOTHING, Number, Slot, Statement, sentences, series};
pub(crate) use told::{Manner, Told, Twist};

use crate::cards::Deck;
use crate::rules::{Class, Clause, Feature, Features, Rules, Section};
use crate::table::Setup;

sentences!(say = "tell/outline");
sentences!(pub(crate) phrase = "tell/phrases");

/// A game that is being told.
pub(crate) struct Telling<'g> {
    pub(crate) rules: &'g Rules,
    pub(crate) family: &'g dyn Told,
    offers: Features,
    manner: Manner,
    /// The table at each number of players.
    pub(crate) setups: Vec<Setup>,
    classes: Vec<Class>,
    /// Whether it stands in a chapter, whose head has said what is common.
    in_chapter: bool,
}

impl<'g> Telling<'g> {
    pub(crate) fn new(rules: &'g Rules, family: &'g dyn Told, offers: Features) -> Self {
        let setups = rules.players.iter().map(|&seats| Setup::new(rules, seats.into())).collect();
        Self {
            rules,
            family,
            offers,
            manner: family.manner(rules),
            setups,
            classes: rules.classes(),
            in_chapter: false,
        }
    }

    pub(crate) fn offers(&self, feature: Feature) -> bool {
        self.offers.contains(&feature)
    }

    pub(crate) fn deck(&self) -> &Deck {
        &self.setups[0].deck
    }

    pub(crate) fn is_for_two(&self) -> bool {
        self.rules.players == [2]
    }

    /// The whole of the rules. `object` is the rule that is marked as the game's object, if one is.
    pub(crate) fn in_full(&self, object: Option<&Clause>) -> Statement {
        series![
            say::setting_out(self.pack(), self.deal(), self.aim(object), self.steps()),
            say::playing(self.family.play(self), self.special_rules(), self.end_of_deal()),
            say::winning(self.score(), self.end()),
        ]
    }

    /// What players are trying to do, as a phrase that can follow "to".
    pub(crate) fn aim(&self, object: Option<&Clause>) -> Statement {
        let aim = match object {
            None => self.aim_of_line(&self.rules.score[0]),
            Some(&Clause::Listed(Section::Score, line)) => self.aim_of_line(&self.rules.score[line]),
            Some(&Clause::Listed(Section::Powers, power)) => self.aim_of_power(&self.rules.powers[power]),
            Some(Clause::Listed(Section::Before | Section::Duties | Section::Play, _) | Clause::Play(_)) => NOTHING,
        };
        aim.or(say::plain_aim())
    }

    /// What is said of a rule that is marked as the twist of play.
    pub(crate) fn twist(&self, twist: Option<&Clause>) -> Twist {
        match twist {
            Some(&Clause::Listed(Section::Before, step)) => self.twist_of_step(step),
            Some(&Clause::Listed(Section::Duties, duty)) => self.twist_of_duty(&self.rules.duties[duty]),
            Some(&Clause::Listed(Section::Powers, power)) => self.twist_of_power(&self.rules.powers[power]),
            Some(Clause::Play(key)) => self.family.twist(key),
            Some(Clause::Listed(Section::Score | Section::Play, _)) | None => Twist::NONE,
        }
    }

    /// The last rule of a section, told to somebody who knows the game `without` it.
    pub(crate) fn addition(&self, section: Section, without: &Self) -> Statement {
        let rules = self.rules;
        let rule = match section {
            Section::Before => self.step_alone(rules.before.len() - 1),
            Section::Duties => self.duty(rules.duties.len() - 1).then(say::last_duty().when(rules.duties.len() > 1)),
            Section::Powers => self.power(rules.powers.len() - 1).then(say::last_power().when(rules.powers.len() > 1)),
            Section::Score => self.added_line(without),
            Section::Play => NOTHING,
        };
        self.definitions(Some(without)).then(rule)
    }

    /// The turn and the score in brief.
    pub(crate) fn crib(&self, twist: Option<&Clause>) -> Statement {
        say::crib(self.family.turn(self), self.twist(twist).hook, self.lines())
    }
}
