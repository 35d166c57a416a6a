//! Refusing rules that make no sense: numbers out of range, and rules that lean on absent ones.
//!
//! Rules that make sense but make a bad game are the playtest's business.

use std::mem::discriminant;

use super::{
    Class, Count, Deals, Direction, Effect, First, Hand, Line, MAX_SEATS, Power, Reward, Role, Rules, Section, Sides,
    Step, Test, Tie, Widow,
};
use crate::cards::{Deck, Face, PackKind};
use crate::{ensure, has_repeats};

type Checked = Result<(), String>;

impl Rules {
    pub(crate) fn check(&self) -> Checked {
        let seats = 2..=MAX_SEATS as u8;
        let listed = !self.players.is_empty() && self.players.is_sorted_by(|a, b| a < b);
        ensure(
            listed && self.players.iter().all(|count| seats.contains(count)),
            "players: list counts from 2 to 6, each once, in rising order",
        )?;
        let paired = self.players.iter().all(|count| [4, 6].contains(count));
        ensure(self.sides == Sides::Alone || paired, "sides: partners need 4 or 6 players")?;
        let lengths = [self.before.len(), self.duties.len(), self.powers.len(), self.score.len()];
        for (section, length) in Section::LISTS.into_iter().zip(lengths) {
            ensure(length <= Section::MOST, format!("{}: at most {} rules", section.key(), Section::MOST))?;
        }
        self.pack.check().map_err(|why| format!("pack: {why}"))?;
        let is_plain =
            self.before.is_empty() && self.values.is_empty() && self.classes().iter().all(|&class| class == Class::Any);
        ensure(
            self.pack.tiles.is_empty() || is_plain,
            "pack: tiles have no suits, ranks or values, and nothing happens before play",
        )?;
        let deck = Deck::new(&self.pack);
        self.classes().into_iter().try_for_each(|class| self.check_class(class))?;
        self.check_deal().map_err(|why| format!("deal: {why}"))?;
        for (index, step) in self.before.iter().enumerate() {
            self.check_step(step, &self.before[..index], &deck)
                .map_err(|why| format!("before {}: {why}", index + 1))?;
        }
        ensure(self.first != First::Soloist || self.has_auction(), "first: a soloist needs an auction")?;
        ensure(!has_repeats(&self.duties), "duties: one is listed twice")?;
        ensure(!has_repeats(&self.powers), "powers: one is listed twice")?;
        for (index, power) in self.powers.iter().enumerate() {
            self.check_power(power).map_err(|why| format!("powers {}: {why}", index + 1))?;
        }
        ensure(!self.score.is_empty(), "score: there must be at least one line")?;
        for (index, line) in self.score.iter().enumerate() {
            self.check_line(line).map_err(|why| format!("score {}: {why}", index + 1))?;
        }
        let valued = self.score.iter().any(|line| line.by_value);
        ensure(valued != self.values.is_empty(), "values: give them if, and only if, a line counts `by-value`")?;
        self.check_end().map_err(|why| format!("end: {why}"))
    }

    fn has_small_target(&self) -> bool {
        let gains = self.rewards().all(|reward| matches!(reward, Reward::Points(1..)));
        let loses = self.powers.iter().any(|power| matches!(power.then, Effect::Score(..0)));
        gains
            && !loses
            && self.end.tie != Tie::ExtraDeal
            && self.end.target.is_some_and(|target| (1..=10).contains(&target))
    }

    /// Refuses a class of cards that this game lacks.
    pub(crate) fn check_class(&self, class: Class) -> Checked {
        let (exists, lack) = match class {
            Class::Red | Class::Black => (self.pack.kind.has_colours(), "this pack's suits have no colours"),
            Class::NamedSuit => (self.has_step(|step| matches!(step, Step::NameSuit { .. })), "nobody names a suit"),
            Class::OwnSuit => (
                self.has_step(|step| matches!(step, Step::Bury { cards: 1, .. }))
                    && self.sides == Sides::Alone
                    && !self.calls_partner(),
                "that needs players who score alone and bury exactly one card",
            ),
            Class::NeededRank => (self.has_small_target(), "that needs a target of 10 at most, and fixed gains only"),
            Class::Shown => (self.has_step(|step| matches!(step, Step::Show(_))), "no card may be shown"),
            _ => (
                class.varies() || !Deck::new(&self.pack).matching(|face| class.includes(face) == Some(true)).is_empty(),
                "the pack has no such card",
            ),
        };
        ensure(exists, format!("a rule speaks of `{class}`, but {lack}"))
    }

    fn check_deal(&self) -> Checked {
        let deal = &self.deal;
        let fixed = matches!(deal.hand, Hand::Cards(_));
        ensure(deal.hand != Hand::Cards(0), "a hand needs at least one card")?;
        ensure(deal.widow != Some(Widow::Cards(0)), "a widow needs at least one card")?;
        ensure(deal.hand != Hand::All || deal.widow != Some(Widow::Rest), "dealing all leaves no rest for a widow")?;
        ensure(deal.changes.is_none() || fixed && deal.crowded.is_none(), "`changes` needs one fixed size of hand")?;
        ensure(deal.reserve <= 3, "a reserve is of at most 3 cards face down")?;
        let odd = [deal.one_more, deal.one_fewer];
        ensure(!odd.contains(&Some(Role::Soloist)), "there is no soloist until the cards are dealt")?;
        let one_odd = odd == [None, None] || fixed && odd.contains(&None);
        ensure(one_odd, "`one-more` and `one-fewer` need a fixed size of hand, and do not go together")?;
        ensure(
            deal.hand != Hand::Needed || self.has_small_target(),
            "a `needed` hand needs a target of 10 at most, fixed gains only and no extra deal",
        )?;
        let Some(crowded) = deal.crowded else { return Ok(()) };
        ensure(fixed && crowded.hand > 0, "`crowded` needs fixed sizes of hand")?;
        let splits = self.players[0] < crowded.from && self.players.iter().any(|&count| count >= crowded.from);
        ensure(splits, "`crowded` must apply to some player counts and not to others")
    }

    fn check_step(&self, step: &Step, earlier: &[Step], deck: &Deck) -> Checked {
        ensure(earlier.iter().all(|other| discriminant(other) != discriminant(step)), "this step is taken twice")?;
        ensure(!step.is_blind() || earlier.iter().all(Step::is_blind), "blind steps must come first")?;
        let auctioned = earlier.iter().any(|step| matches!(step, Step::Auction { .. }));
        ensure(!step.needs_soloist() || auctioned, "a soloist needs an auction first")?;
        ensure(!step.makes_forecast() || !earlier.iter().any(Step::makes_forecast), "there are two forecasts")?;
        ensure(!step.makes_forecast() || self.sides == Sides::Alone, "partners do not forecast")?;
        let called = earlier.iter().any(|step| matches!(step, Step::CallPartner(_)));
        let only_talk = matches!(step, Step::NameTrumps { .. } | Step::NameSuit { .. } | Step::Show(_) | Step::Open(_));
        ensure(!called || only_talk, "cards and forecasts must be settled before a partner is called")?;
        let shown = earlier.iter().any(|step| matches!(step, Step::Show(_) | Step::Open(_)));
        ensure(!shown || only_talk || matches!(step, Step::Forecast { .. }), "no card may move after one is shown")?;
        let shrinks = self.deal.hand == Hand::Needed || self.deal.changes.is_some();
        let several =
            matches!(step, Step::Pass { cards: 2.., .. } | Step::Open(2..) | Step::Tribute { cards: 2.., .. });
        ensure(!shrinks || !several, "a hand can shrink to one card, which is too few for this")?;
        match step {
            Step::Pass { cards: 0, .. } | Step::Bury { cards: 0, .. } | Step::Exchange(0) | Step::Open(0) => {
                Err("the number of cards must be at least 1".into())
            }
            Step::Pass { to, .. } => {
                let even = self.players.iter().all(|count| count % 2 == 0);
                ensure(even || !to.contains(&Direction::Across), "passing across needs an even number of players")
            }
            Step::Auction { top, .. } => {
                ensure((1..=20).contains(top), "the top bid must be from 1 to 20")?;
                ensure(self.sides == Sides::Alone, "partners do not hold an auction")?;
                ensure(self.rewards().any(|reward| *reward == Reward::Stake), "no line of the score pays the `stake`")
            }
            Step::Tribute { cards, back } => ensure(*cards > 0 && *back > 0, "at least 1 card goes each way"),
            Step::ExchangeWidow | Step::TakeWidow => {
                ensure(!earlier.iter().any(Step::takes_widow), "the widow is taken twice")?;
                ensure(self.deal.widow.is_some() || earlier.contains(&Step::Contribute), "there is no widow")
            }
            Step::CallPartner(rank) => {
                ensure(!self.pack.double, "a called card must have no twin")?;
                let scoring = self.powers.iter().any(|power| matches!(power.then, Effect::Score(_)));
                ensure(self.score.len() == 1 && !scoring, "with a called partner the stake is the only score")?;
                ensure(deck.matching(|face| face.rank() == Some(*rank)).len() == 4, "the pack must have all four")
            }
            Step::BlindForecast(_) => ensure(
                self.has_step(|step| matches!(step, Step::Forecast { secret: false, hook: false })),
                "a blind forecast needs a plain `forecast` after it",
            ),
            Step::Forecast { secret: true, hook: true } => Err("secret forecasts cannot be hooked".into()),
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

    fn check_power(&self, power: &Power) -> Checked {
        let like = self.powers.iter().filter(|other| discriminant(&other.then) == discriminant(&power.then));
        ensure(like.count() == 1 || matches!(power.then, Effect::Score(_)), "another power has the same effect")?;
        ensure(power.then.draws().is_none_or(|cards| (1..=5).contains(&cards)), "a power draws 1 to 5 cards")?;
        match power.then {
            Effect::WinWidow if !self.counts().any(Count::is_of_captures) => {
                Err("nothing that is captured scores".into())
            }
            Effect::WinWidow | Effect::TakeWidow | Effect::GiveWidow => {
                ensure(self.has_widow() && !self.has_step(Step::takes_widow), "there is no widow to take")
            }
            Effect::DoubleStake => ensure(self.has_auction(), "a stake needs an auction"),
            Effect::Score(points) => ensure(points != 0, "a score must not be 0"),
            Effect::SwapHands | Effect::RotateHands => ensure(
                self.has_effect(&Effect::SwapHands) != self.has_effect(&Effect::RotateHands) && !self.calls_partner(),
                "hands move in only one way, and not where a partner is called",
            ),
            _ => Ok(()),
        }
    }

    fn check_line(&self, line: &Line) -> Checked {
        let counts = line.tests.iter().any(|test| test.needs_count()) || line.then.iter().any(|it| it.needs_count());
        ensure(counts == line.count.is_some(), "give a `count` if, and only if, a test or a reward uses it")?;
        let cards = line.count.as_ref().is_some_and(|count| count.cards().len() == 1);
        ensure(!line.by_value || cards, "only cards have values")?;
        let forecast = line.tests.iter().any(|test| test.needs_forecast())
            || line.then.iter().any(|reward| matches!(reward, Reward::EachOff(_)));
        ensure(!forecast || self.has_step(Step::makes_forecast), "nobody forecasts")?;
        ensure(
            !forecast || matches!(line.count, Some(Count::Tricks | Count::Beaten)),
            "a forecast is of `tricks` or `beaten`",
        )?;
        let blind = self.has_step(|step| matches!(step, Step::BlindForecast(_)));
        ensure(blind || !line.tests.contains(&Test::Blind), "nobody forecasts blind")?;
        let voted = self.has_step(|step| matches!(step, Step::Vote { .. }));
        ensure(voted || !line.tests.contains(&Test::LowDeal), "nobody votes")?;
        ensure(!has_repeats(&line.tests) && !has_repeats(&line.then), "something is listed twice")?;
        let idle = [Reward::Each(0), Reward::Points(0), Reward::Others(0), Reward::Times(0), Reward::Times(1)];
        ensure(!line.then.iter().any(|reward| idle.contains(reward)), "a reward must not be 0, nor times 0 or 1")?;
        if line.then.contains(&Reward::Stake) {
            ensure(self.has_auction(), "a stake needs an auction")?;
            ensure(line.then.len() == 1 && !line.tests.is_empty(), "a stake needs a test, and no other reward")?;
        }
        let shown = self.has_step(|step| matches!(step, Step::Show(_)));
        ensure(shown || !line.tests.contains(&Test::CardShown), "no card may be shown")?;
        ensure(!line.tests.iter().any(|test| matches!(test, Test::Place(0 | 7..))), "places run from 1 to 6")?;
        let alone = self.sides == Sides::Alone && !self.calls_partner();
        ensure(
            alone || !line.then.iter().any(|it| matches!(it, Reward::EachToRight(_))),
            "partners have no neighbour",
        )?;
        match &line.count {
            Some(Count::Sets(size)) => ensure((2..=4).contains(size), "a set is of 2 to 4 cards"),
            Some(Count::Showed) => ensure(shown, "no card may be shown"),
            Some(Count::Reserve) => ensure(self.deal.reserve > 0, "there is no reserve"),
            Some(Count::Widow) => ensure(self.has_widow(), "there is no widow"),
            Some(Count::Buried(_)) => ensure(self.has_step(|step| matches!(step, Step::Bury { .. })), "nobody buries"),
            Some(Count::Streak | Count::KeptSuit) => ensure(alone, "partners cannot pool this count"),
            _ => Ok(()),
        }
    }

    fn check_end(&self) -> Checked {
        let end = &self.end;
        ensure(end.target.is_none_or(|target| target > 0), "a target must be above 0")?;
        ensure(end.floor.is_none_or(|floor| floor < 0), "a floor must be below 0")?;
        ensure(!matches!(end.deals, Some(Deals::Fixed(0 | 41..))), "the number of deals must be from 1 to 40")?;
        let counted = self.deal.changes.is_some();
        ensure(!counted || end.deals.is_none(), "hands that change size fix the number of deals already")?;
        ensure(counted || end.target.or(end.floor).is_some() || end.deals.is_some(), "give a target, a floor or deals")
    }
}
