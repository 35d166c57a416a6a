//! Blunders that no bot makes but the random one, which shows that each can be made.

use serde_json::{Value, json};

use super::game;
use crate::game::Game;
use crate::table::{Bot, DealLog, Expert, Habits, Standing, Streams};

/// A logged move: the seat, the move, the legal moves, and what the seat has been dealt and has not yet played.
struct Turn<'t> {
    seat: usize,
    made: &'t str,
    legal: Vec<&'t str>,
    hand: Vec<&'t str>,
}

/// Counts the blunders in a deal, given its log and its moves.
type Judge = fn(&Value, &[Turn<'_>]) -> usize;

fn texts(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().filter_map(Value::as_str).collect()
}

fn blunders(game: &Game, bot: Bot, deals: u64, judge: Judge) -> usize {
    let engine = game.engine(game.players()[0]);
    let count = |number: u64| {
        let log = json!(
            DealLog::play(engine.as_ref(), &Standing::at(0), &bot.everywhere(), &mut Streams::new(1, number), number).0
        );
        let mut hands: Vec<Vec<&str>> = log["hands"].as_array().unwrap().iter().map(texts).collect();
        let turn = |it| {
            let it: &Value = it;
            let (seat, made) = (it["seat"].as_u64()? as usize, it["move"].as_str()?);
            let turn = Turn { seat, made, legal: texts(&it["legal"]), hand: hands[seat].clone() };
            hands[seat].retain(|&card| made.strip_prefix("play ") != Some(card));
            Some(turn)
        };
        judge(&log, &Vec::from_iter(log["moves"].as_array().unwrap().iter().filter_map(turn)))
    };
    (0..deals).map(count).sum()
}

/// Tries the novice, a player with each one habit, an expert and the search player.
fn only_the_random_player_blunders(game: &Game, deals: u64, judge: Judge) {
    assert!(blunders(game, Bot::Random, deals, judge) > 0);
    let engine = game.engine(game.players()[0]);
    let expert = Expert { habits: Habits::default(), scale: 10.0, weights: engine.schooling(), ruts: Vec::new() };
    let habitual = (0..engine.maxims().len()).map(|maxim| Bot::Practised(Habits::default().with(maxim)));
    for bot in habitual.chain([Bot::NOVICE, Bot::Expert(&expert), Bot::Search(&expert, 1)]) {
        assert_eq!(blunders(game, bot, deals, judge), 0, "{bot:?}");
    }
}

#[test]
fn nobody_takes_a_trick_with_the_penalty_queen_while_holding_a_safe_card() {
    let queen = json!([{"count": {"captured": "QS"}, "then": {"each": -13}}]);
    let game = game("trick", json!({"pack": {"kind": "piquet"}, "duties": [{"must": "follow-suit"}], "score": queen}));
    only_the_random_player_blunders(&game, 60, |_, turns| {
        let is_blunder = |trick: &&[Turn<'_>]| {
            let is_beaten = trick.iter().any(|turn| ["play AS", "play KS"].contains(&turn.made));
            trick[0].made.ends_with('S') && trick[2].made == "play QS" && !is_beaten && trick[2].legal.len() > 1
        };
        turns.chunks(3).filter(is_blunder).count()
    });
}

#[test]
fn nobody_forecasts_none_with_the_ace_of_trumps() {
    let exact = json!([{"count": "tricks", "if": "as-forecast", "then": {"points": 10}}]);
    let rules =
        json!({"deal": {"hand": 2}, "before": [{"forecast": {}}], "play": {"trumps": "spades"}, "score": exact});
    only_the_random_player_blunders(&game("trick", rules), 100, |_, turns| {
        turns.iter().filter(|turn| turn.made == "bid 0" && turn.hand.contains(&"AS")).count()
    });
}

#[test]
fn nobody_names_a_suit_that_they_do_not_hold() {
    let rules = json!({"wild": "8", "deal": {"hand": 4}, "powers": [{"when": {"played": "8"}, "then": "name-suit"}]});
    only_the_random_player_blunders(&game("matching", rules), 30, |_, turns| {
        let is_blunder = |&(place, turn): &(usize, &Turn<'_>)| {
            // The log does not say what was drawn, so a hand is known only until then.
            let has_drawn = turns[..place].iter().any(|it| it.seat == turn.seat && it.made.starts_with("draw"));
            let suits: String =
                turn.hand.iter().filter(|card| !card.starts_with('8')).filter_map(|it| it.chars().last()).collect();
            let named = turn.made.strip_prefix("name ").map(|suit| suit[..1].to_uppercase());
            !has_drawn && !suits.is_empty() && named.is_some_and(|suit| !suits.contains(&suit))
        };
        turns.iter().enumerate().filter(is_blunder).count()
    });
}

#[test]
fn nobody_misses_a_gin() {
    let held = json!([{"count": {"held": "any"}, "by-value": true, "if": "fewest", "then": "margin"}]);
    let rules =
        json!({"players": [2], "deal": {"hand": 4}, "play": {"knock": 10}, "values": {"any": "face"}, "score": held});
    let game = game("melding", rules);
    let engine = game.engine(2);
    let expert = Expert { habits: Habits::default(), scale: 10.0, weights: engine.schooling(), ruts: Vec::new() };
    // The first player holds three 2s and an ace, and draws the last 2. A knock with that would do, but the ace makes gin.
    let endings = |bot: Bot| {
        let ending = |seed: u64| {
            let pack = super::stacked(&engine.setup().deck, "2C 2D 2H AS KC QD JH 9S 7C 2S".split(' '));
            let (mut deal, mut streams) = (engine.start(&Standing::at(0), (pack, 0)), Streams::new(seed, 0));
            let draw = super::legal_move(deal.as_mut(), "draw").unwrap();
            deal.make(draw);
            while deal.table().open.turn == 0 {
                let made = deal.suggest(bot, &mut streams);
                deal.make(made);
            }
            deal.table().hidden.hands[0].len()
        };
        (0..20).map(ending).max()
    };
    assert!(endings(Bot::Random) > Some(0));
    let habitual = (0..engine.maxims().len()).map(|maxim| Bot::Practised(Habits::default().with(maxim)));
    for bot in habitual.chain([Bot::NOVICE, Bot::Expert(&expert), Bot::Search(&expert, 1)]) {
        assert_eq!(endings(bot), Some(0), "{bot:?}");
    }
}
