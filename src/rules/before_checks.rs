//! Which steps before play go together, and in what order.

use std::mem::discriminant;

use super::{Checked, Class, Direction, Flaw, Hand, Rules, Step, ensure};
use crate::cards::{Deck, Face, PackKind};

impl Rules {
    pub(super) fn check_step(&self, step: &Step, earlier: &[Step], deck: &Deck) -> Checked {
        ensure(earlier.iter().all(|other| discriminant(other) != discriminant(step)), "this step is taken twice")?;
        ensure(!step.is_blind() || earlier.iter().all(Step::is_blind), "blind steps must come first")?;
        self.check_contract_step(step, earlier)?;
        ensure(!step.makes_forecast() || !earlier.iter().any(Step::makes_forecast), "there are two forecasts")?;
        let called = earlier.iter().any(|step| matches!(step, Step::CallPartner(_)));
        let only_talk = matches!(step, Step::NameTrumps { .. } | Step::NameSuit { .. } | Step::Show(_) | Step::Open(_));
        ensure(!called || only_talk, "cards and forecasts must be settled before a partner is called")?;
        let shown = earlier.iter().any(|step| matches!(step, Step::Show(_) | Step::Open(_)));
        ensure(
            !shown || only_talk || matches!(step, Step::Forecast { .. } | Step::GoAlone),
            "no card may move after one is shown",
        )?;
        let shrinks = self.deal.hand == Hand::Needed || self.deal.changes.is_some();
        let several =
            matches!(step, Step::Pass { cards: 2.., .. } | Step::Open(2..) | Step::Tribute { cards: 2.., .. });
        ensure(!shrinks || !several, "a hand can shrink to one card, which is too few for this")?;
        match step {
            Step::Pass { cards: 0, .. } | Step::Bury { cards: 0, .. } | Step::Exchange(0) | Step::Open(0) => {
                Err(Flaw::Unfit("the number of cards must be at least 1"))
            }
            Step::Pass { to, .. } => {
                let even = self.players.iter().all(|count| count % 2 == 0);
                ensure(even || !to.contains(&Direction::Across), "passing across needs an even number of players")
            }
            Step::Auction { top, .. } => {
                ensure((1..=20).contains(top), "the top bid must be from 1 to 20")?;
                ensure((1..=*top).contains(&step.lowest_bid()), "the `least` bid must be from 1 to the `top`")
            }
            Step::Tribute { cards, back } => ensure(*cards > 0 && *back > 0, "at least 1 card goes each way"),
            Step::ExchangeWidow | Step::CaptureWidow | Step::TakeWidow => {
                ensure(!earlier.iter().any(Step::takes_widow), "the widow is taken twice")?;
                ensure(self.deal.widow.is_some() || earlier.contains(&Step::Contribute), "there is no widow")
            }
            Step::CallPartner(rank) => {
                ensure(!self.pack.double, "a called card must have no twin")?;
                let scoring = self.powers.iter().any(|power| power.then.points() != 0);
                ensure(self.score.len() == 1 && !scoring, "with a called partner the stake is the only score")?;
                ensure(deck.matching(|face| face.rank() == Some(*rank)).len() == 4, "the pack must have all four")
            }
            Step::BlindForecast(_) => ensure(
                self.has_step(|step| matches!(step, Step::Forecast { secret: false, hook: false })),
                "a blind forecast needs a plain `forecast` after it",
            ),
            Step::Forecast { secret: true, hook: true } => Err(Flaw::Unfit("secret forecasts cannot be hooked")),
            Step::Bury { sets: Some(_), .. } => {
                ensure(self.pack.jokers == 0 && self.pack.kind != PackKind::Tarot, "every card must have a plain suit")
            }
            Step::Vote { low, .. } => ensure(low.iter().all(|class| !class.varies()), "vote with fixed cards"),
            Step::Show(cards) => {
                let one = matches!(**cards, [Class::Card(Face::Plain(..)) | Class::TopTrump]);
                ensure(one && !self.pack.double, "show one suited card that has no twin, or the `top-trump`")
            }
            _ => Ok(()),
        }
    }
}
