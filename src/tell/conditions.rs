//! The tests that a line of the score applies, and the aims that follow from them.

use super::counts::Things;
use super::{Goal, NOTHING, Statement, Telling, phrase, sentences, series};
use crate::rules::{Line, Rules, Test};

sentences!(say = "tell/conditions");

/// The aims that a test makes of a count of tricks, of cards left in hand, and of nothing in particular.
#[derive(Default)]
struct Aims {
    in_tricks: Statement,
    in_hand: Statement,
    alone: Statement,
}

impl Telling<'_> {
    /// A test, as a clause that follows "if". It speaks of some `things` or, if there are none, of a count that has
    /// been explained. `solo` is whether it is put to the soloist.
    pub(super) fn condition(&self, test: Test, things: Option<&Things>, solo: bool) -> Statement {
        let (you, yours) = (self.you(solo), if solo { say::theirs(self.you(solo)) } else { say::yours() });
        let other = say::other(self.has_partners() || self.rules.calls_partner());
        let unspoken = Things::default();
        let Things { did, one, many, some, cards, .. } = things.unwrap_or(&unspoken);
        let (did, many) = (|| did.clone(), || many.clone());
        let so_many = |number: u8| say::so_many(number, if number == 1 { one.clone() } else { many() });
        let had = |what: Statement| say::had(you.clone(), did(), what);
        let (of_things, of_count) = match test {
            Test::Most => (had(say::most(many())), say::most_count(yours)),
            Test::SoleMost if self.rules.calls_partner() => {
                (had(say::most_of_two(many())), say::sole_most_count(yours))
            }
            Test::SoleMost => (had(say::sole_most(many(), other)), say::sole_most_count(yours)),
            Test::Fewest => (had(say::fewest(many())), say::fewest_count(yours)),
            Test::Second => (had(say::second(many())), say::second_count(yours)),
            Test::All => (had(say::all(many(), did())), say::all_count(yours)),
            Test::AllOrNone => (had(say::all_or_none(many(), did())), say::all_or_none_count(yours)),
            Test::Exactly(0) => (had(so_many(0)), say::exactly_count(0)),
            Test::Exactly(number) => (had(say::exactly(so_many(number))), say::exactly_count(number)),
            Test::AtLeast(1) if !some.is_nothing() => (you.then(some.clone()), say::at_least_count(1)),
            Test::AtLeast(1) => {
                (had(cards.as_ref().map_or_else(|| say::any(one.clone()), phrase::one)), say::at_least_count(1))
            }
            Test::AtLeast(number) => (had(say::at_least(number, many())), say::at_least_count(number)),
            Test::AtMost(number) => (had(say::at_most(so_many(number))), say::at_most_count(number)),
            Test::Odd => (had(say::odd(many())), say::odd_count()),
            Test::Even => (had(say::even(many())), say::even_count()),
            Test::Matched => (say::matched(other.clone(), did(), many()), say::matched_count(other)),
            Test::Unmatched => (say::unmatched(other.clone(), did(), many()), say::unmatched_count(other)),
            Test::AsForecast => (had(say::as_forecast(many())), say::as_forecast_count()),
            Test::OverForecast => (had(say::over_forecast(many())), say::over_forecast_count()),
            Test::UnderForecast => (had(say::under_forecast(many())), say::under_forecast_count()),
            Test::Undercut => (say::undercut(number_of(things)), say::undercut(number_of(None))),
            Test::Made => (
                series![self.bidder(solo), had(say::made(many(), self.bid()))],
                series![self.bidder(solo), say::made_count(self.bid())],
            ),
            Test::Failed => (
                series![self.bidder(solo), had(say::failed(many(), self.bid()))],
                series![self.bidder(solo), say::failed_count(self.bid())],
            ),
            Test::Maker => return say::maker(self.has_partners()),
            Test::Defender => return say::defender(self.has_partners()),
            Test::Alone => return say::went_alone(),
            Test::Blind => return say::blind(),
            Test::LowDeal => return say::low_deal(),
            Test::Out => return say::out(you, !self.ends_when_one_is_out()),
            Test::Place(1) => return say::first_place(you),
            Test::Place(place) => return say::place(place - 1, you),
            Test::Last => return say::last(you),
            Test::CardShown => return say::card_shown(),
            Test::Started => return say::started(you),
        };
        if things.is_some() { of_things } else { of_count }
    }

    /// What a side did to fix its bid, as a verb.
    pub(super) fn bid(&self) -> Statement {
        say::bid(self.rules.has_auction())
    }

    /// Only the winner of an auction has a bid to make.
    fn bidder(&self, solo: bool) -> Statement {
        say::bidder(say::maker(self.has_partners())).when(self.rules.has_auction() && !solo)
    }

    fn aims(&self, test: Test) -> Aims {
        let in_tricks = |in_tricks| Aims { in_tricks, ..Aims::default() };
        let alone = |alone| Aims { alone, ..Aims::default() };
        match test {
            Test::Fewest => in_tricks(say::fewest_aim(self.tests_for(Test::Most))),
            Test::Second => in_tricks(say::second_aim()),
            Test::Exactly(n) => Aims { in_hand: say::exactly_left_aim(n), ..in_tricks(say::exactly_aim(n)) },
            Test::AtLeast(number) => Aims { in_hand: say::at_least_left_aim(number), ..Aims::default() },
            Test::AtMost(number) => in_tricks(say::at_most_aim(number)),
            Test::Odd => Aims { in_hand: say::odd_left_aim(), ..in_tricks(say::odd_aim()) },
            Test::Even => in_tricks(say::even_aim()),
            Test::Matched => in_tricks(say::matched_aim()),
            Test::Unmatched => in_tricks(say::unmatched_aim()),
            Test::Out => alone(say::out_aim().then(self.shrinking_hand())),
            Test::Place(place) => alone(say::place_aim(place)),
            Test::Last => alone(say::last_aim()),
            Test::Made => Aims { alone: say::made_aim(), ..in_tricks(say::made_tricks_aim()) },
            Test::Maker => in_tricks(say::maker_aim()),
            Test::Failed | Test::Defender | Test::Alone => Aims::default(),
            Test::Most | Test::SoleMost | Test::All | Test::AllOrNone | Test::Undercut => Aims::default(),
            Test::AsForecast | Test::OverForecast | Test::UnderForecast | Test::Blind => Aims::default(),
            Test::LowDeal | Test::CardShown | Test::Started => Aims::default(),
        }
    }

    /// What a line's first test wants of its count, and the aim that it makes if the count makes none.
    pub(super) fn goal_of_tests(&self, line: &Line, is_bad: bool) -> (Goal, Statement) {
        let test = line.tests.first().copied();
        let Aims { in_tricks, in_hand, alone } = test.map(|test| self.aims(test)).unwrap_or_default();
        let goal = Goal {
            is_bad,
            wants_fewest: test == Some(Test::Fewest),
            by_value: line.by_value,
            multiplies: false,
            is_all_or_none: test == Some(Test::AllOrNone),
            in_tricks: say::low_deal_aim().when(self.tests_for(Test::LowDeal)).or(in_tricks.when(!is_bad)),
            in_hand,
        };
        (goal, alone)
    }

    fn tests_for(&self, wanted: Test) -> bool {
        self.rules.tests().any(|test| *test == wanted)
    }

    /// Whether the score depends on the order in which players finish.
    pub(super) fn scores_places(&self) -> bool {
        self.counts_places() || self.rules.tests().any(|test| matches!(test, Test::Place(_) | Test::Last))
    }
}

/// The heading of the tales that a line's tests call for, if they call for any before its count's.
pub(super) fn topic(rules: &Rules, line: &Line) -> Option<&'static str> {
    let voted = rules.tests().any(|test| *test == Test::LowDeal);
    line.tests.contains(&Test::AsForecast).then_some(PROMISE).or(voted.then_some("low-deal"))
}

/// The heading of the tales about doing as one said.
pub(super) const PROMISE: &str = "forecast";

/// "number of tricks", or "count" where that has been explained.
pub(super) fn number_of(things: Option<&Things>) -> Statement {
    things.map_or_else(say::count, |things| say::number_of(things.many.clone()))
}

/// Whether a line's first test is that a player did as they said.
pub(super) fn tests_a_promise(line: &Line) -> bool {
    line.tests.first() == Some(&Test::AsForecast)
}

pub(super) fn promise_aim(of_tricks: bool) -> Statement {
    say::as_forecast_aim(of_tricks)
}

/// The aim of a soloist, if the line's first test settles it.
pub(super) fn solo_aim(line: &Line) -> Statement {
    if line.tests.first() == Some(&Test::Out) { say::out_aim() } else { NOTHING }
}

/// Whether a test only asks if there is any of the count at all.
pub(super) fn asks_for_any(test: Test) -> bool {
    test == Test::AtLeast(1)
}

/// Whether several players can pass a test for being at one end of the count.
pub(super) fn admits_ties(test: &Test) -> bool {
    matches!(test, Test::Most | Test::Fewest)
}
