//! Each trial among experts, with a game that must fail it and a like one that must pass.

use serde_json::{Value, json};

use super::{game, known};
use crate::game::Game;
use crate::playtest::{Playtest, Reason, Rejection};

/// What is found in a game: the reasons that reject it, and the remarks.
struct Found(Vec<Rejection>, Vec<Rejection>);

impl Found {
    fn of(game: &Game) -> Self {
        let verdict = Playtest::of(game).verdict(game, &mut |_| {});
        Self(verdict.reasons, verdict.remarks)
    }

    /// Of a game of seven tricks for three, in which one must follow suit.
    fn in_tricks(mut changes: Value) -> Self {
        changes["duties"] = json!([{"must": "follow-suit"}]);
        Self::of(&game("trick", changes))
    }

    #[track_caller]
    fn is_broken(&self, reason: Reason, words: &str) {
        assert!(self.0.iter().any(|it| it.reason == reason && it.detail.contains(words)), "{:?}", self.0);
    }

    #[track_caller]
    fn is_dull(&self, reason: Reason, words: &str) {
        assert!(self.1.iter().any(|it| it.reason == reason && it.detail.contains(words)), "{:?}", self.1);
        assert!(self.0.iter().all(|it| it.reason != reason), "{:?}", self.0);
    }

    #[track_caller]
    fn passes(&self, reason: Reason) {
        assert_eq!(self.0.iter().chain(&self.1).find(|it| it.reason == reason), None);
    }
}

fn each(count: Value, points: i8) -> Value {
    json!({"count": count, "then": {"each": points}})
}

fn tricks(points: i8) -> Value {
    each(json!("tricks"), points)
}

fn hearts(points: i8) -> Value {
    each(json!({"captured": "hearts"}), points)
}

#[test]
fn an_auction_is_broken_if_nobody_should_bid() {
    let auction = |needed: u8| {
        let line = json!({"count": "tricks", "if": {"at-least": needed}, "then": "stake"});
        Found::in_tricks(json!({"before": [{"auction": {"top": 3}}], "play": {"trumps": "turned"}, "score": [line]}))
    };
    let hopeless = auction(7);
    hopeless.is_broken(Reason::LazyLine, "passing every time does");
    hopeless.is_broken(Reason::NobodyBids, "in 100% of deals");
    auction(4).passes(Reason::LazyLine);
    auction(2).passes(Reason::NobodyBids);
}

#[test]
fn a_forecast_is_broken_if_one_number_will_always_do() {
    let forecast = |tests: Value| {
        let line = json!({"count": "tricks", "if": tests, "then": {"points": 10}});
        Found::in_tricks(
            json!({"before": [{"forecast": {}}], "play": {"trumps": "turned"}, "score": [tricks(1), line]}),
        )
    };
    forecast(json!("over-forecast")).is_broken(Reason::LazyLine, "forecasting 0 every time");
    forecast(json!("as-forecast")).passes(Reason::LazyLine);
}

#[test]
fn a_game_of_melding_is_broken_if_nobody_should_meld() {
    let held = |points| {
        Found::of(&game("melding", json!({"play": {"restock": true}, "score": [each(json!({"held": "any"}), points)]})))
    };
    held(1).is_broken(Reason::LazyLine, "never melding");
    assert_eq!(held(-1).0, []);
}

#[test]
fn a_lazy_step_gets_a_remark_unless_it_is_the_twist() {
    let named = json!([{"name-suit": {"by": "dealer"}}]);
    Found::in_tricks(json!({"before": named})).is_dull(Reason::LazyLine, "always naming the same suit");
    let placebo = Found::in_tricks(json!({"before": named, "twists": {"play": "before 1"}}));
    placebo.is_broken(Reason::LazyLine, "always naming the same suit");
    // The two runs are paired exactly, although one has a move more.
    placebo.is_broken(Reason::IdleTwist, "does nothing");
    let trumps =
        Found::in_tricks(json!({"before": [{"name-trumps": {"by": "dealer"}}], "twists": {"play": "before 1"}}));
    [Reason::LazyLine, Reason::IdleTwist].into_iter().for_each(|reason| trumps.passes(reason));
}

#[test]
fn the_object_must_be_reached_and_must_decide() {
    let marked = |object: Value, other: Value| {
        Found::in_tricks(json!({"score": [object, other], "twists": {"object": "score 1"}}))
    };
    marked(hearts(-1), tricks(5)).is_dull(Reason::FalseObject, "wins only");
    marked(hearts(1), tricks(5)).is_dull(Reason::FalseObject, "`score 2` counts for more");
    marked(json!({"count": "tricks", "if": {"exactly": 6}, "then": {"points": 20}}), tricks(1))
        .is_dull(Reason::FalseObject, "sets the players apart in only");
    marked(hearts(5), tricks(1)).passes(Reason::FalseObject);
}

#[test]
fn a_stranger_must_be_at_a_loss() {
    let marked = |object: Value| Found::in_tricks(json!({"score": [object], "twists": {"object": "score 1"}}));
    // Whoever has most tricks has been trying to win them, as in the plain game.
    let most = marked(json!({"count": "tricks", "if": "sole-most", "then": {"points": 1}}));
    most.is_dull(Reason::NoNewThought, "asks for no new thought");
    most.passes(Reason::IdleTwist);
    marked(hearts(-1)).passes(Reason::NoNewThought);
}

#[test]
fn a_lesser_rule_must_earn_its_words() {
    let found = |points| Found::in_tricks(json!({"score": [tricks(20), each(json!({"captured": "7D"}), points)]}));
    found(1).is_dull(Reason::IdleWords, "`score 2`");
    found(60).passes(Reason::IdleWords);
}

#[test]
fn there_must_be_more_to_learn_than_a_habit() {
    let short = json!({"deal": {"hand": 2}, "play": {"trumps": "turned"}, "end": {"deals": 12}});
    Found::in_tricks(short).is_dull(Reason::Shallow, "all that there is to learn");
    Found::of(known("President")).passes(Reason::Shallow);
}

#[test]
fn a_game_must_have_table_manners() {
    let crowd =
        Found::of(&game("climbing", json!({"players": [6], "deal": {"hand": 8}, "play": {"forced": true, "step": 2}})));
    crowd.is_dull(Reason::ManyForcedMoves, "of moves are choices");
    crowd.is_dull(Reason::LongWait, "seconds from one choice to the next");
    Found::in_tricks(json!({"score": [hearts(-3), tricks(1)]})).is_dull(Reason::WinnerOnNothing, "zero or less");
    let valued = ["any", "red", "black"]
        .map(|cards| json!({"count": {"captured": cards}, "by-value": true, "then": {"each": 1}}));
    Found::in_tricks(json!({"deal": {"hand": 3}, "values": {"any": "face"}, "score": valued}))
        .is_dull(Reason::MuchCounting, "to count");
    for score in [tricks(1), hearts(-1)] {
        let found = Found::in_tricks(json!({"score": [score]}));
        let manners = [Reason::ManyForcedMoves, Reason::LongWait, Reason::WinnerOnNothing, Reason::MuchCounting];
        manners.into_iter().for_each(|reason| found.passes(reason));
    }
}

#[test]
fn four_games_of_the_first_release_have_a_bid_that_is_no_choice() {
    for (code, words) in [
        ("1BSHY-XEYPB-ZQYFZ-MDNWN-DZX2T-134NM-QHVR6-8S", "as bidding"),
        ("145DQ-ZNYYP-BZJA4-VVZB3-5EDGH-Z995D-6JYQG-6JK", "passing every time"),
        ("15FNJ-EQFDA-ZTMKN-XEYQD-3DFQZ-Y27SE-PJYZG-2E4", "forecasting 0 every time"),
        ("15QSQ-TP4ZN-QZFFW-AREAW-9WZZP-HPQVZ-NTTZB-R663", "forecasting 0 every time"),
    ] {
        Found::of(&Game::from_code(code).unwrap()).is_broken(Reason::LazyLine, words);
    }
}
