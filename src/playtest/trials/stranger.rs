//! The stranger: an expert in the game without its twist sits down to this one. If it does well, the twist is no new idea.

use super::{Going, Hearing, amount};
use crate::playtest::circle::{Circle, Visit};
use crate::playtest::rigour::{Clearance, Plan};
use crate::playtest::training::{Natives, Pupil};
use crate::playtest::{Reason, Rejection, habits};
use crate::rules::Clause;
use crate::table::{Bot, Engine};

/// How much more than a second native the stranger must lose, as a share of a deal's usual result.
const LEAST_LOSS: f64 = 0.03;

/// A game passes if either its object or its twist of play asks for new thought. If neither does, each gets a remark.
pub(super) fn test(circle: &mut Circle<'_>, hearing: &mut Hearing<'_>, natives: &Natives) -> Going {
    let (game, mut remarks) = (hearing.game, Vec::new());
    let is_idle = |twist: &&Clause| hearing.verdict.reasons.iter().any(|it| it.rule.as_ref() == Some(twist));
    for twist in [&game.twists.object, &game.twists.play].into_iter().flatten().filter(|twist| !is_idle(twist)) {
        let Some(home) = game.ablated(twist).and_then(|it| hearing.table_for(&it)) else { continue };
        let Err(remark) = of_twist(circle, hearing, natives, home.as_ref(), twist) else { return Some(()) };
        remarks.push(remark);
    }
    remarks.into_iter().try_for_each(|remark| hearing.note(Err(remark)))
}

fn of_twist(
    circle: &mut Circle<'_>,
    hearing: &Hearing<'_>,
    natives: &Natives,
    home: &dyn Engine,
    twist: &Clause,
) -> Result<(), Rejection> {
    let (seed, setup) = (hearing.seed, circle.setup());
    let is_alike = home.setup().rules.score == setup.rules.score && home.setup().rules.before == setup.rules.before;
    let habits = if is_alike { natives.second.habits } else { habits::find(home, seed, 1).habits };
    let mut stranger = natives.study.train(home, Pupil::new(home, habits, seed).expert, None);
    // Its schooling would otherwise serve it in a step that it has never met.
    let unmet = setup.rules.before.iter().filter(|step| !home.setup().rules.before.contains(step));
    unmet.for_each(|step| stranger.weights.forget(step));
    let mut visit = Visit::new(Bot::Guest(&stranger, home.setup()), Some(Bot::Expert(&natives.second)));
    hearing.rigour.settle(Plan::new(60, 600, 1.0), &mut |deals| {
        let loss = visit.loss(circle, deals)?;
        let how =
            if loss.value > 0.005 { format!("loses only {}", amount(loss.value)) } else { "loses nothing".into() };
        let detail = format!("`{twist}` asks for no new thought: an expert who has never met it {how}");
        Ok(vec![Clearance(loss.above(LEAST_LOSS), Reason::NoNewThought.at(setup.seats, detail).blaming(twist))])
    })
}
