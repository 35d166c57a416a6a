//! One line of the score: perhaps a sentence to say what is counted, then "If you ..., score ...".

use super::conditions::{self, PROMISE};
use super::counts::{Measure, Things, is_tricks};
use super::{Counted, Goal, NOTHING, Statement, Telling, is_any, phrase, sentences, series};
use crate::rules::{Count, Line, Reward, Rules, Test, word};

sentences!(say = "tell/lines");

/// How a line speaks of its count.
enum Form<'c> {
    /// It has none.
    Uncounted,
    /// "If you took the last trick, score 3."
    Once(Statement, Statement),
    /// "Score 2 for each suit in which ..."
    Each(Statement),
    /// "Score 2 for each card in ..., and lose 2 for each other."
    Net(Statement, Statement, i32),
    /// "Score the value of ..."
    Amount(Statement),
    /// "If you took the most tricks, ..."
    Things(&'c Things),
    /// "Your count, for what follows, is ... If it is odd, ..."
    Explained(Statement),
}

impl Telling<'_> {
    /// Whom a line speaks to: the reader, or else the soloist.
    pub(super) fn you(&self, solo: bool) -> Statement {
        if solo { say::soloist(!self.rules.scores_alone()) } else { say::you() }
    }

    /// `is_explained` is whether the line before has said what the count is.
    pub(super) fn line(&self, line: &Line, is_explained: bool) -> Statement {
        let counted = self.counted(line, &Goal::default());
        let form = counted.as_ref().map_or(Form::Uncounted, |counted| self.form(line, &counted.measure));
        let (solo, things) = (line.then.contains(&Reward::Stake), form.things());
        let (mut conditions, mut explanation) = (Vec::new(), NOTHING);
        match &form {
            Form::Once(did, it) => conditions.push(series![self.you(solo), did.clone(), it.clone()]),
            Form::Explained(amount) => explanation = say::explained(amount.clone()).when(!is_explained),
            Form::Uncounted | Form::Each(_) | Form::Net(..) | Form::Amount(_) | Form::Things(_) => {}
        }
        let tests = line.tests.iter().filter(|test| !(matches!(form, Form::Once(..)) && test.needs_count()));
        // To speak of a bid in an auction is to speak of the maker already.
        let names_maker =
            self.rules.has_auction() && line.tests.iter().any(|test| matches!(test, Test::Made | Test::Failed));
        let tests = tests.filter(|&&test| !(names_maker && test == Test::Maker));
        conditions.extend(tests.map(|&test| self.condition(test, things, solo)));
        let rewards = line.then.iter().map(|&reward| self.reward(reward, line, &form)).collect();
        let is_cliff = self.rules.score.len() == 1 && line.collects() && matches!(*line.tests, [Test::AtMost(_)]);
        say::line(explanation, conditions, rewards, line.then[0] == Reward::Nothing)
            .then(say::or_nothing().when(is_cliff))
    }

    fn form<'c>(&self, line: &Line, measure: &'c Measure) -> Form<'c> {
        let tests: Vec<_> = line.tests.iter().copied().filter(|test| test.needs_count()).collect();
        // What the line pays for each thing counted, if that is all that it does with its count.
        let rate = if let (&[], &[Reward::Each(points)]) = (&*tests, &*line.then) { Some(points) } else { None };
        let is_by_each =
            tests.is_empty() && line.then.iter().all(|it| matches!(it, Reward::Each(_) | Reward::Carry { .. }));
        let is_lump = matches!(*line.then, [Reward::Times(_) | Reward::Nothing | Reward::Points(_)]);
        let is_yes_or_no = rate.is_some() || is_lump && matches!(*tests, [test] if conditions::asks_for_any(test));
        let once = |did: &Statement, it: Statement| match is_yes_or_no {
            true => Form::Once(did.clone(), it),
            false => Form::Explained(say::one_if(did.clone(), it)),
        };
        let amount = |amount| if matches!(rate, Some(1 | -1)) { Form::Amount(amount) } else { Form::Explained(amount) };
        match measure {
            Measure::Once { did, it } => once(did, it.clone()),
            Measure::Each(each) if rate.is_some() || is_by_each => Form::Each(each.clone()),
            Measure::Each(each) => Form::Explained(say::one_for_each(each.clone())),
            Measure::Net(good, bad, cost) if rate.is_some() => Form::Net(good.clone(), bad.clone(), *cost),
            Measure::Net(good, bad, cost) => Form::Explained(say::one_less(good.clone(), *cost, bad.clone())),
            Measure::Amount(phrase) => amount(phrase.clone()),
            Measure::Things(things) => match &things.cards {
                Some(cards) if line.by_value && things.is_one_at_most && is_any(cards) => {
                    amount(say::value_of_one(things.each.clone()))
                }
                Some(cards) if line.by_value => {
                    amount(say::value_of(!self.begins_with_one_card(cards), cards, things.all.clone()))
                }
                Some(cards) if self.is_one_card(cards) => once(&things.did, phrase::one(cards)),
                Some(cards) if cards.len() > 1 && !tests.is_empty() => {
                    Form::Explained(say::one_for_each(things.for_each()))
                }
                Some(_) | None => Form::Things(things),
            },
        }
    }

    fn reward(&self, reward: Reward, line: &Line, form: &Form<'_>) -> Statement {
        let things = form.things();
        match reward {
            Reward::Each(points) => match form {
                Form::Uncounted | Form::Once(..) => say::points(points),
                Form::Each(each) => say::each(points, each.clone()),
                Form::Net(good, bad, cost) => say::net(points, good.clone(), cost * i32::from(points), bad.clone()),
                Form::Things(things) => say::each(points, things.for_each()),
                Form::Amount(amount) => say::amount(points, amount.clone()),
                Form::Explained(_) => say::times_count(points),
            },
            Reward::Over(base) => things.map_or_else(|| say::over_count(base), |it| say::over(it.for_each(), base)),
            Reward::EachOff(points) => say::each_off(points, things.map_or_else(say::one, |it| it.one.clone())),
            Reward::Points(points) => say::points(points),
            Reward::Collect => {
                let collect =
                    things.map_or_else(say::collect_counts, |it| say::collect(it.one.clone(), it.did.clone()));
                collect.then(say::even_from_ties().when(line.tests.iter().any(conditions::admits_ties)))
            }
            Reward::Margin => say::margin(conditions::number_of(things)),
            Reward::Times(2) => say::double(),
            Reward::Times(-1) => say::reverse_sign(),
            Reward::Times(factor) => say::times(factor),
            Reward::Nothing => say::nothing(),
            Reward::Others(points) => say::others(self.has_partners(), points),
            Reward::EachToRight(points) => say::each_to_right(points, things.map(Things::for_each)),
            Reward::EachBid(points) => say::each_bid(points, things.map(|it| it.one.clone()), self.bid()),
            Reward::Carry { every, points } => {
                let each = match form {
                    Form::Each(each) => each.clone(),
                    _ => things.map(Things::for_each).into(),
                };
                say::carry(each, matches!(line.then[0], Reward::Each(_)), every, points)
            }
            Reward::Stake if !self.rules.scores_alone() => say::stake_of_sides(),
            Reward::Stake => say::stake(),
            Reward::Game => say::game(),
            Reward::Rising => things.map_or_else(say::rising_count, |it| say::rising(it.for_each())),
            Reward::PerTrick => things.map_or_else(
                || say::count_per_trick(line.count.as_ref().is_some_and(Count::can_be_negative)),
                |it| say::per_trick(it.many.clone(), it.all.clone()),
            ),
            Reward::DividesTricks(points) => {
                say::divides_tricks(points, things.map(|it| say::number_of(it.many.clone(), it.all.clone())))
            }
            Reward::Wager(points) => say::wager(points),
        }
    }

    /// What a line has players try to do, if it is anything more than to score.
    pub(super) fn aim_of_line(&self, line: &Line) -> Statement {
        let (mut goal, aim_of_test) = self.goal_of_tests(line, is_bad(line));
        goal.multiplies = matches!(line.then[0], Reward::Times(_));
        let (aim, solo_aim) = match self.counted(line, &goal) {
            Some(Counted { aim, solo_aim, .. }) => (aim, solo_aim),
            None => (NOTHING, NOTHING),
        };
        let of_tricks = line.count.as_ref().is_some_and(is_tricks);
        let aim = match *line.tests {
            [Test::AtMost(most)] if line.collects() && !goal.is_bad => say::up_to_aim(aim, most, line.by_value),
            _ => aim,
        };
        match line.then[0] {
            Reward::Stake => say::stake_aim(conditions::solo_aim(line).or(solo_aim).or(say::make_good())),
            Reward::EachOff(_) => conditions::promise_aim(of_tricks),
            _ if conditions::tests_a_promise(line) => conditions::promise_aim(of_tricks),
            Reward::EachToRight(_) => say::each_to_right_aim(of_tricks),
            Reward::Each(_) | Reward::Over(_) | Reward::Points(_) | Reward::Collect | Reward::Margin => {
                aim.or(aim_of_test)
            }
            Reward::Times(_) | Reward::Nothing | Reward::Others(_) | Reward::Game => aim.or(aim_of_test),
            Reward::Rising | Reward::Carry { .. } => aim,
            Reward::EachBid(_) => aim.or(aim_of_test),
            Reward::PerTrick | Reward::DividesTricks(_) => say::with_tricks_aim(aim),
            Reward::Wager(_) => say::wager_aim(),
        }
    }

    /// Whether a line works on what the lines before it have scored.
    pub(super) fn lines_have_an_order(&self) -> bool {
        self.rules.rewards().any(|reward| matches!(reward, Reward::Times(_) | Reward::Nothing | Reward::Wager(_)))
            || self.rules.counts().any(|count| *count == Count::Score)
    }
}

impl Form<'_> {
    fn things(&self) -> Option<&Things> {
        if let Self::Things(things) = self { Some(things) } else { None }
    }
}

impl Things {
    /// "trick that you took".
    pub(super) fn for_each(&self) -> Statement {
        self.one.clone().then(self.each.clone())
    }
}

pub(super) fn is_bad(line: &Line) -> bool {
    matches!(line.then[0], Reward::Each(..0) | Reward::Points(..0) | Reward::Nothing | Reward::DividesTricks(_))
}

/// The headings under which tales may be filed for a line that is a game's object, the most exact first.
pub(crate) fn topics(rules: &Rules, line: &Line) -> Vec<String> {
    let of_reward = match line.then[0] {
        _ if line.then.iter().any(|it| it.is_carried()) => Some("carry"),
        Reward::EachBid(_) => Some("made"),
        Reward::Stake => Some("stake"),
        Reward::EachToRight(_) => Some("neighbour"),
        Reward::EachOff(_) => Some(PROMISE),
        Reward::PerTrick => Some("per-trick"),
        Reward::DividesTricks(_) => Some("divides-tricks"),
        _ => None,
    };
    let class =
        line.count.iter().flat_map(Count::cards).flat_map(|cards| cards.iter()).find(|class| class.is_personal());
    let (count, test) = (word(&line.count), line.tests.first().map(word).unwrap_or_default());
    let sign = if is_bad(line) { "bad" } else { "good" };
    let special = of_reward.or(conditions::topic(rules, line)).map(String::from);
    let is_poison = matches!(line.count, Some(Count::Poison(_)));
    let personal = class.map(|class| format!("{class} {}", if is_poison { "bad" } else { sign }));
    special
        .into_iter()
        .chain(personal)
        .chain([format!("{count} {test}"), format!("{count} {sign}"), count, test])
        .chain(is_poison.then(|| "captured bad".into()))
        .collect()
}
