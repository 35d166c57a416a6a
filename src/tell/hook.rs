//! A game's dilemma: what the play does with its subject, and what the score has at stake on it.

use super::lines::is_bad;
use super::{Goal, NOTHING, Statement, Telling, is_any, sentences};
use crate::rules::{Class, Clause, Count, Line, Reward, Section, Step, Test};

sentences!(say = "tell/hook");

impl Telling<'_> {
    /// The dilemma in two sentences. Nothing, unless the object has stakes of its own to tell.
    pub(crate) fn dilemma(&self, twist: Option<&Clause>, object: Option<&Clause>) -> Statement {
        let Some(&Clause::Listed(Section::Score, line)) = object else { return NOTHING };
        let (stakes, hook) = (self.stakes(&self.rules.score[line]), self.twist(twist).hook);
        let picker = self.picker().filter(|picker| Some(picker) != twist);
        let subject = picker.map(|picker| self.twist(Some(&picker)).hook).unwrap_or_default();
        let wild = say::wild().when(self.rules.wild.contains(&Class::OwnSuit));
        let wagers = self.rules.rewards().any(|reward| matches!(reward, Reward::Wager(_)));
        let mut clauses = vec![subject, hook, wild];
        clauses.retain(|clause| !clause.is_nothing());
        let is_told = !stakes.is_nothing() && !clauses.is_empty();
        say::dilemma(clauses, wagers, stakes).when(is_told)
    }

    /// The rule that gives each player a suit of their own.
    fn picker(&self) -> Option<Clause> {
        let buries = self.classes.contains(&Class::OwnSuit);
        let picks = |step: &Step| matches!(step, Step::Pledge { .. }) || buries && matches!(step, Step::Bury { .. });
        let step = self.rules.before.iter().position(picks).map(|place| Clause::Listed(Section::Before, place));
        let power = self.rules.powers.iter().position(|power| power.then.gives_a_suit());
        step.or(power.map(|place| Clause::Listed(Section::Powers, place)))
    }

    fn stakes(&self, line: &Line) -> Statement {
        let goal = Goal { is_bad: is_bad(line), ..Goal::default() };
        let (Some(count), Some(counted)) = (&line.count, self.counted(line, &goal)) else { return NOTHING };
        if let [Reward::Each(1..), Reward::Carry { every, points: ..0 }] = *line.then {
            return say::carried(counted.each_of_its_cards(), every).when(!counted.each_of_its_cards().is_nothing());
        }
        let limit = line.tests.iter().find_map(|test| if let Test::AtMost(most) = *test { Some(most) } else { None });
        let of_cards = match count.cards() {
            [cards] if !count.is_pattern() && (line.collects() || cards.iter().any(|class| class.varies())) => {
                let each = counted.each_of_its_cards();
                match (line.then[0], limit) {
                    (Reward::PerTrick, _) => say::per_trick(each),
                    (Reward::DividesTricks(_), _) => say::divides_tricks(each),
                    (Reward::Rising, _) => say::rising(each),
                    (Reward::Each(1..), Some(most)) if line.by_value => say::nearest(most),
                    (Reward::Each(1..), Some(most)) => say::cliff(each, most),
                    (Reward::Each(points), None) if line.tests.is_empty() && !is_any(cards) => {
                        say::each(each, points < 0)
                    }
                    _ => NOTHING,
                }
            }
            _ => NOTHING,
        };
        let stakes = match (line.tests.is_empty(), &*line.then) {
            (true, [Reward::Each(_)]) => counted.stakes,
            (true, [Reward::PerTrick]) if !counted.stakes.is_nothing() => say::for_each_trick(counted.stakes),
            _ => NOTHING,
        };
        let is_in_hand = line.among.as_ref().is_some_and(|among| matches!(among.count(), Count::Held(_)));
        of_cards.or(if is_in_hand && !stakes.is_nothing() { say::in_hand(stakes) } else { stakes })
    }
}
