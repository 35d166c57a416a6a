//! The blunders of melding play, which no bot makes but the random one.

use super::Rummy;
use super::maxims::{deadwood, is_knock};
use crate::table::{Move, Moves, View, Whereabouts};

/// Where cards left unmelded cost points, nobody ends the deal with more of them than they need, or plays on with none.
#[inline]
pub(super) fn take_care(view: &View<'_, Rummy>, moves: &mut Moves) {
    if view.rules.knock.is_some() && view.is_playing() && !view.costly(Whereabouts::Held).is_empty() {
        leave_least(view, moves);
    }
}

fn leave_least(view: &View<'_, Rummy>, moves: &mut Moves) {
    let left = |offered: Move| view.value(deadwood(view, view.hand() - offered.cards()));
    if view.play.showing > 0 {
        return moves.best_by(|offered| if offered == Move::Pass { i32::MIN } else { -left(offered) });
    }
    let Some(least) = moves.others.iter().copied().filter(|&offered| is_knock(offered)).map(left).min() else { return };
    // Somebody who has forecast a low place may not want to go out at all.
    let is_gin = least == 0 && view.forecast().is_none();
    moves.prefer(|offered| if is_knock(offered) { left(offered) == least } else { !is_gin });
}
