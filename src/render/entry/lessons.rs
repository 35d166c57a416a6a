//! The notes on play: what this game's expert does that the plain game's does not, why that helps, and what misleads.

use super::Subject;
use crate::book::lore::{self, Choice};
use crate::cards::Chance;
use crate::playtest::{Lesson, Worded};
use crate::rules::word;
use crate::tell::{NOTHING, Statement, phrase, sentences, series};

sentences!(say = "entry/lessons");

/// A lesson is said to be foreign to the plain game if its expert follows it in so many fewer of their chances.
const FOREIGN: f64 = 0.2;

/// A precept as an order. Each of its parts is worded by a throw of the dice. That it comes before the general advice goes
/// without saying, so only one that breaks ties says where it stands.
pub(super) fn precept(precept: &Worded, breaks_ties: bool, dice: &mut Chance) -> Statement {
    let Worded { table, key, decision, verb, half } = precept;
    let mut die = || dice.below(1 << 20);
    let mut order = say::telling(table, key, die());
    if let Some(verb) = verb {
        order = say::occasion(&format!("{} {verb}", decision.as_deref().unwrap_or_default()), verb, order, die());
    }
    let half = half.as_ref().map(|half| say::telling("phases", half, die()));
    let tier = breaks_ties.then(|| say::telling("tiers", "below", die()));
    say::precept(half, order, tier)
}

impl Subject<'_> {
    /// What the notes call the game without its twists.
    fn plain_game(&self) -> Statement {
        say::plain_game(self.game.family().word())
    }

    pub(super) fn dice(&self, choice: Choice) -> Chance {
        Chance::new(self.lore.die(choice) as u64, "tellings")
    }

    /// The general advice, on which the lessons build. It is given too where the trials found nothing to add to it.
    pub(super) fn basis(&self) -> Statement {
        say::basis(self.game.family().word()).when(self.report.advice.is_some() || self.report.example.is_some())
    }

    pub(super) fn lessons(&self) -> Statement {
        let (Some(advice), Some(table)) = (&self.report.advice, self.report.usual_table()) else { return NOTHING };
        let (mut dice, mut told) = (self.dice(Choice::Note), NOTHING);
        let frame = |name: &str, lesson: &Lesson, dice: &mut Chance| {
            let breaks_ties = lesson.overrides == Some(false);
            let blanks = vec![("precept", precept(&lesson.precept, breaks_ties, dice)), ("plain", self.plain_game())];
            say::frame(name, blanks, dice.below(1 << 20))
        };
        let foreign = advice.lessons.iter().position(|lesson| lesson.expert - lesson.stranger >= FOREIGN);
        // One reason is enough for an entry.
        let explained = advice.lessons.iter().position(|lesson| !lesson.effects.is_empty());
        for (place, lesson) in advice.lessons.iter().enumerate() {
            let name = match place {
                0 if foreign == Some(0) => "departure",
                0 => "first",
                _ if lesson.yields => "yielding",
                _ => "more",
            };
            told = told.then(frame(name, lesson, &mut dice));
            if explained == Some(place) {
                let effects =
                    lesson.effects.iter().map(|effect| say::telling("effects", &word(effect), dice.below(1 << 20)));
                let effects = say::effects(effects.collect());
                told = told.then(say::frame("reason", vec![("effects", effects)], dice.below(1 << 20)));
            }
            told = told
                .then(lore::proverb_for(self.game, self.report).filter(|_| place == 0).map(phrase::verbatim).into());
            if place > 0 && foreign == Some(place) {
                told = told.then(say::frame("foreign", vec![("plain", self.plain_game())], dice.below(1 << 20)));
            }
        }
        let points = (advice.gain.value * table.deals).round() as i32;
        let worth = say::frame("worth", vec![("points", say::points(points))], dice.below(1 << 20));
        let misleading = advice.misleading.as_ref().map(|habit| frame("mislead", habit, &mut dice));
        say::lessons(series![told, worth.when(points > 1 && advice.lessons.len() > 1), misleading])
    }
}
