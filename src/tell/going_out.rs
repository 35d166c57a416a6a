//! The end of a deal in which players are getting rid of their cards.

use super::{NOTHING, Statement, Telling, Twist, sentences};
use crate::rules::{Feature, Until};

sentences!(say = "tell/going_out");

impl Telling<'_> {
    pub(super) fn end_of_deal(&self) -> Statement {
        let has_places = self.scores_places() || self.steps_need_places() || self.first_is_placed();
        self.family.ending(self).then(self.places().when(has_places)).when(self.offers(Feature::GoingOut))
    }

    /// Going out in the usual way, and what follows.
    pub(crate) fn going_out(&self, may_knock: bool) -> Statement {
        let is_usual = !may_knock && self.ends_when_one_is_out() && self.rules.deal.reserve == 0;
        self.unless_usual(is_usual, self.going_out_by(say::empty_hand(may_knock)))
    }

    /// How a deal ends, in the head of a chapter.
    pub(crate) fn usual_ending(has_stock: bool) -> Statement {
        say::out(say::empty_hand(false), say::first_out())
            .then(say::stock_ends(say::stock_once(), false, NOTHING).when(has_stock))
    }

    /// The same where a family has its own account of `when`. A reserve overrules that.
    pub(crate) fn going_out_by(&self, when: Statement) -> Statement {
        let then = match self.manner.until {
            Until::FirstOut => say::first_out(),
            Until::LastTurns => say::last_turns(),
            Until::OneLeft => say::one_left(),
        };
        if self.rules.deal.reserve > 0 { say::out_of_reserve(then) } else { say::out(when, then) }
    }

    /// What happens when the stock runs out: `reshuffled` is what makes a new one, if anything does.
    pub(crate) fn empty_stock(&self, reshuffled: Option<Statement>, draws_several: bool, then: Statement) -> Statement {
        let draws_several = draws_several || self.powers_draw();
        let is_usual = reshuffled.is_none() && !draws_several && then.is_nothing();
        let when = reshuffled.map_or_else(say::stock_once, say::stock_twice);
        self.unless_usual(is_usual, say::stock_ends(when, draws_several, then))
    }

    /// Whether nobody plays on once somebody has gone out.
    pub(crate) fn ends_when_one_is_out(&self) -> bool {
        self.manner.until == Until::FirstOut
    }

    /// The order in which players finish.
    pub(super) fn places(&self) -> Statement {
        say::places(self.ends_when_one_is_out(), self.rules.deal.reserve > 0)
    }
}

impl Twist {
    /// For how long a deal goes on.
    pub(crate) fn of_until(until: Until) -> Self {
        match until {
            Until::LastTurns => Self::hook(say::last_turns_hook()),
            Until::FirstOut | Until::OneLeft => Self::NONE,
        }
    }
}
