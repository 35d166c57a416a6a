//! What the family offers to the shared rules, and which rules go together in it.

use super::rules::{Equal, Passing, Spoils};
use super::{Climb, ClimbingRules};
use crate::cards::PackKind;
use crate::families::PlayRules;
use crate::families::checks::{check_colours, check_shedding, check_stock_left};
use crate::rules::{Checked, Class, Effect, Event, Feature, Features, Power, Rules, Until, Which, ensure};

impl PlayRules for ClimbingRules {
    type Gameplay = Climb;

    const NAME: &'static str = "climbing";

    const OFFERS: Features = &[
        Feature::Playing,
        Feature::Ranking,
        Feature::Circle,
        Feature::Contract,
        Feature::Widow,
        Feature::Forecasts,
        Feature::NoStock,
        Feature::WildCards,
        Feature::Captures,
        Feature::Tricks,
        Feature::Leads,
        Feature::GoingOut,
        Feature::Pile,
        Feature::Combinations,
    ];

    fn check(&self, rules: &Rules) -> Checked {
        check_shedding(self.until, rules)?;
        ensure(rules.pack.kind != PackKind::Tarot && !rules.pack.double, "pack: climb with one pack, and not a tarot")?;
        ensure(rules.wild.iter().all(|&class| class == Class::Jokers), "wild: only `jokers` are wild in climbing")?;
        ensure(rules.duties.iter().all(|duty| duty.on.is_lead()), "duties: only a lead has duties here")?;
        let draws = self.pass_draws || rules.powers.iter().any(|power| power.then.draws().is_some());
        check_stock_left(draws, rules)?;
        self.check_play(rules).and_then(|()| self.check_spoils(rules)).map_err(|flaw| flaw.under("play"))?;
        rules.powers.iter().try_for_each(|power| self.check_power(power, rules).map_err(|flaw| flaw.under("powers")))
    }
}

impl ClimbingRules {
    fn check_play(&self, rules: &Rules) -> Checked {
        let (wild, inverts) = (!rules.wild.is_empty(), rules.inverts());
        ensure(self.until != Until::LastTurns, "climbing has no last turns")?;
        ensure(self.sets.is_none_or(|size| (2..=4).contains(&size)), "sets are of 2 to 4 cards at most")?;
        ensure(!self.bombs || self.sets != Some(4), "where four of a rank is a bomb, sets are of 3 at most")?;
        ensure(!self.rocket || self.bombs && rules.pack.jokers == 2, "a rocket needs bombs and two jokers")?;
        ensure(!wild || self.sets.is_some() || self.runs.is_some(), "a wild card needs sets or runs")?;
        let large = self.pair_runs || self.full_houses || self.poker;
        ensure(!wild || !large && !self.suits_rank, "wild cards go only in sets and runs, where suits do not rank")?;
        let clash = self.runs.is_some() || self.full_houses || self.bigger.is_some() || self.step.is_some() || inverts;
        ensure(!self.poker || !clash, "poker hands have their own runs, full houses and order")?;
        ensure(self.bigger.is_none() || self.sets.is_some(), "`bigger` needs sets")?;
        ensure(!self.suits_rank || self.equal.is_none() && !inverts, "where suits rank, nothing equals or inverts")?;
        check_colours(self.equal == Some(Equal::OtherColour), rules)?;
        ensure(self.equal != Some(Equal::Natural) || wild, "no card is wild")?;
        ensure(
            self.step.is_none_or(|step| (1..=6).contains(&step) && self.bigger.is_none()),
            "a step is of 1 to 6 ranks, without `bigger`",
        )?;
        let odd_singles = rules.pack.jokers > 0 && self.supreme != Some(Class::Jokers);
        ensure(!odd_singles || !(inverts || self.suit_lock || self.step.is_some()), "jokers must be `supreme` here")?;
        ensure(self.supreme.is_none_or(|class| !class.varies()), "`supreme` cards are fixed")?;
        ensure(self.supreme.is_none() || self.mirror.is_none(), "`supreme` and `mirror` do not go together")?;
        self.supreme.into_iter().chain(self.mirror.map(Class::Rank)).try_for_each(|class| rules.check_class(class))
    }

    fn check_spoils(&self, rules: &Rules) -> Checked {
        let Some(spoils) = self.spoils else { return Ok(()) };
        let is_plain = self.mirror.is_none() && !self.pass_draws && rules.deal.reserve == 0 && !rules.has_widow();
        ensure(is_plain && rules.pack.jokers == 0, "`spoils` go with no mirror, drawing, reserve, widow or jokers")?;
        ensure(!rules.has_event(&Event::Captured(Which::default())), "beside `spoils`, no power waits for a capture")?;
        let is_sudden = self.passing == Passing::EndsTrick;
        ensure(spoils != Spoils::FirstPass || is_sudden, "`first-pass` needs `passing` that `ends-trick`")?;
        ensure(
            spoils != Spoils::PassersBank || self.until == Until::FirstOut,
            "banking needs the first player out to end the deal",
        )
    }

    fn check_power(&self, power: &Power, rules: &Rules) -> Checked {
        ensure(!power.then.takes_suit_from_card(), "a play here may be of several suits")?;
        match power.when {
            Event::Set(size) => ensure((2..=self.sets.unwrap_or(1)).contains(&size), "no set is of that size")?,
            Event::Bomb => ensure(self.bombs, "there are no bombs")?,
            Event::Equalled => ensure(self.equal.is_some(), "no play may equal another")?,
            _ => {}
        }
        let on_capture = matches!(
            power.then,
            Effect::WinWidow
                | Effect::TakeWidow
                | Effect::Score(_)
                | Effect::Invert
                | Effect::NameOwn
                | Effect::MayKnock
        );
        let captured = power.when.is_capture();
        ensure(
            !captured || on_capture && self.until == Until::FirstOut,
            "a capture can only score, invert, bring the widow, name a suit or allow a knock, before anybody is out",
        )?;
        ensure(captured || power.then != Effect::WinWidow, "the widow is won by a capture")?;
        let reorders = matches!(power.then, Effect::Reverse | Effect::Skip);
        ensure(
            !reorders || !matches!(self.passing, Passing::OnceRound | Passing::EndsTrick),
            "these tricks go round in plain order",
        )?;
        ensure(!power.then.sheds() || !rules.any_effect(Effect::prolongs_turn), "a gift does not go with clearing")
    }
}
