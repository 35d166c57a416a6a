//! Contracts: who undertakes something, with whom, and which lines of the score can hold them to it.

use super::{Checked, Count, Line, Reward, Rules, Sides, Step, Test, ensure};
use crate::cards::PackKind;

impl Step {
    /// Whether it settles who takes on the rest.
    pub(crate) fn finds_maker(&self) -> bool {
        matches!(self, Self::Auction { .. } | Self::OrderUp { .. })
    }
}

impl Line {
    /// Whether it goes by what a side bid, in an auction or as a forecast.
    fn goes_by_bid(&self) -> bool {
        self.tests.iter().any(|test| matches!(test, Test::Made | Test::Failed))
            || self.then.iter().any(|reward| matches!(reward, Reward::EachBid(_)))
    }

    /// Whether it pays the maker otherwise than the defenders.
    fn takes_sides(&self) -> bool {
        self.goes_by_bid()
            || self.then.contains(&Reward::Stake)
            || self.tests.iter().any(|test| matches!(test, Test::Maker | Test::Defender | Test::Alone))
    }
}

impl Rules {
    pub(crate) fn has_maker(&self) -> bool {
        self.has_step(Step::finds_maker)
    }

    pub(crate) fn orders_up(&self) -> bool {
        self.has_step(|step| matches!(step, Step::OrderUp { .. }))
    }

    /// Whether the maker may play without a partner.
    pub(crate) fn goes_alone(&self) -> bool {
        self.before.contains(&Step::GoAlone)
    }

    pub(crate) fn pays_stake(&self) -> bool {
        self.rewards().any(|reward| *reward == Reward::Stake)
    }

    /// Whether a count is carried from deal to deal.
    pub(crate) fn carries(&self) -> bool {
        self.rewards().any(|reward| reward.is_carried())
    }

    pub(super) fn check_contract_step(&self, step: &Step, earlier: &[Step]) -> Checked {
        let has_maker = earlier.iter().any(Step::finds_maker);
        ensure(!step.needs_soloist() || has_maker, "a soloist needs an auction first")?;
        ensure(!earlier.contains(&Step::GoAlone), "`go-alone` is the last step")?;
        if step.finds_maker() {
            ensure(!has_maker, "an earlier step finds the maker")?;
            let is_paid = self.score.iter().any(Line::takes_sides);
            ensure(is_paid, "no line of the score pays the `stake`, or tests for the `maker`")?;
        }
        match step {
            Step::OrderUp { .. } => ensure(
                self.pack.jokers == 0 && self.pack.kind != PackKind::Tarot,
                "the turned card must have a plain suit",
            ),
            Step::GoAlone => {
                ensure(self.sides == Sides::Partners, "going alone needs `partners`")?;
                ensure(!self.has_step(Step::makes_forecast), "a partner who sits out cannot forecast")
            }
            Step::CallPartner(_) => ensure(
                self.sides == Sides::Alone && self.pays_stake(),
                "a partner is called for a `stake`, and is not fixed",
            ),
            Step::CaptureWidow => ensure(self.counts_captured_cards(), "nothing that is captured scores"),
            _ if step.makes_forecast() && self.sides == Sides::Partners => ensure(
                *step == Step::Forecast { secret: false, hook: false },
                "partners forecast aloud, and with no hook",
            ),
            _ => Ok(()),
        }
    }

    pub(super) fn check_contract_line(&self, line: &Line) -> Checked {
        let (tests, forecasts) = (|test| line.tests.contains(&test), self.has_step(Step::makes_forecast));
        ensure(self.has_maker() || !tests(Test::Maker) && !tests(Test::Defender), "no step finds a maker")?;
        ensure(self.goes_alone() || !tests(Test::Alone), "nobody may `go-alone`")?;
        if line.goes_by_bid() {
            ensure(forecasts != self.has_auction(), "a bid needs either a forecast or an auction")?;
            let is_forecast = line.count.as_ref().is_none_or(Count::can_be_forecast);
            ensure(!forecasts || is_forecast, "a forecast is of `tricks` or `beaten`")?;
        }
        ensure(forecasts || !line.count.as_ref().is_some_and(Count::is_of_forecasts), "nobody forecasts")?;
        for reward in line.then.iter() {
            if let Reward::Carry { every, points } = *reward {
                ensure(every > 1 && points != 0, "a carried count pays something, for every 2 or more")?;
                ensure(self.rewards().filter(|it| it.is_carried()).count() == 1, "only one count is carried")?;
            }
        }
        Ok(())
    }
}
