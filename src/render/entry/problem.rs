//! The problem, and its answer.

use super::Subject;
use crate::book::lore::Choice;
use crate::playtest::Problem;
use crate::tell::{Deed, Statement, sentences};

sentences!(say = "entry/problem_and_answer");

impl Subject<'_> {
    fn move_in(&self, problem: &Problem, made: &str) -> Statement {
        self.telling.deed(&Deed { opens: problem.moment.lead_in.is_empty(), ..Deed::new(made) })
    }

    pub(super) fn problem(&self) -> Option<Statement> {
        let problem = self.report.problem.as_ref()?;
        let (obvious, die) = (self.move_in(problem, &problem.obvious), self.lore.die(Choice::Problem));
        let question = say::question(problem.moment.seat, obvious, problem.is_by_count, die);
        Some(say::problem(self.moment(&problem.moment), question))
    }

    pub(super) fn answer(&self) -> Option<Statement> {
        let problem = self.report.problem.as_ref()?;
        let (seat, die) = (problem.moment.seat, self.lore.die(Choice::Problem));
        let fate = problem
            .fate
            .as_ref()
            .map(|it| say::fate(seat, &[it.card], it.is_held, it.shares[0], it.shares[1], &it.companions));
        let effects = problem.effects.iter().map(|&effect| say::effect(&crate::rules::word(&effect), seat)).collect();
        Some(say::answer(seat, self.move_in(problem, &problem.answer), fate, effects, problem.gain.value, die))
    }
}
