//! Work that must end: at a limit, or when nobody is waiting for it.

use std::io::Write;
use std::net::TcpStream;
use std::time::Duration;

use hyloe::{Book, Game, Order, Player, Simulation, Stop, Villages};
use serde_json::{Value, json};

use crate::server::Server;
use crate::{file, known, run};

/// A small trick game, with some keys replaced.
fn rules(changes: &Value) -> String {
    let mut file = json!({
        "format": 1, "name": "Mine", "family": "trick", "players": [2], "deal": {"hand": 6},
        "score": [{"count": "tricks", "then": {"each": 1}}], "end": {"deals": 8},
    });
    changes.as_object().unwrap().iter().for_each(|(key, value)| file[key] = value.clone());
    file.to_string()
}

fn game(changes: &Value) -> Game {
    Game::from_json(&rules(changes)).unwrap()
}

fn first_reason(game: &Game) -> Value {
    json!(game.check())["reasons"][0]["reason"].clone()
}

fn multiplied(factors: &[i8]) -> Value {
    let times = factors.iter().map(|factor| json!({"then": {"times": factor}}));
    json!({"score": Vec::from_iter([json!({"count": "tricks", "then": {"each": 1}})].into_iter().chain(times))})
}

#[test]
fn a_game_that_reaches_the_limit_of_a_score_is_reported() {
    let stake = json!({
        "family": "climbing", "deal": {"hand": 26}, "before": [{"auction": {"top": 3, "all-pass": "dealer"}}],
        "powers": [{"when": {"played": "any"}, "then": "double-stake"}], "score": [{"if": "out", "then": "stake"}],
    });
    for changes in [multiplied(&[100, 100, 100]), multiplied(&[-90, 99, 98, 2]), stake] {
        assert_eq!(first_reason(&game(&changes)), "score-too-large", "{changes}");
        let summary = game(&changes).simulate(&Simulation::new(1), None).unwrap();
        assert!(summary.capped > 0 && summary.warnings()[0].contains("limit of a million"), "{summary:?}");
    }
    assert_eq!(game(&multiplied(&[100, 100, 16])).simulate(&Simulation::new(1), None).unwrap().warnings(), [""; 0]);
}

#[test]
fn a_game_of_countless_melds_is_refused_and_its_simulation_cut_short() {
    let melding = |hand: u8| {
        json!({
            "family": "melding", "pack": {"double": true, "jokers": 2}, "wild": ["3", "jokers"], "deal": {"hand": hand},
            "play": {"runs": "mixed", "one-wild": true}, "score": [{"count": {"held": "any"}, "then": {"each": -1}}],
        })
    };
    for hand in [40, 46, 51] {
        assert_eq!(first_reason(&game(&melding(hand))), "unwieldy");
    }
    let folder = tempfile::tempdir().unwrap();
    let output = run(&["simulate", &file(&folder, "big.json", rules(&melding(51))), "--deals", "1000000", "--json"]);
    let summary: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(summary["cut_short"] == true && summary["deals"].as_u64() < Some(100_000), "{summary}");
    assert!(String::from_utf8_lossy(&output.stderr).contains("warning: play ended after"));
}

/// With a search player, to play out even one of these matches would take many minutes.
#[test]
fn only_the_deals_that_were_asked_for_are_played() {
    let endless = game(&json!({"pack": {"double": true}, "deal": {"hand": 20}, "end": {"floor": -9}}));
    for (threads, bot, deals) in [(1, Player::Search, 1), (3, Player::Search, 2), (3, Player::Random, 201)] {
        let (mut simulation, mut log) = (Simulation::new(1), Vec::new());
        (simulation.deals, simulation.threads, simulation.bots) = (deals, threads, vec![bot]);
        let summary = endless.simulate(&simulation, Some(&mut log)).unwrap();
        assert_eq!((summary.deals, log.split(|&byte| byte == b'\n').count() as u64 - 1), (deals, deals));
        assert_eq!(summary.warnings().iter().any(|warning| warning.contains("given up")), deals > 200);
    }
}

#[test]
fn a_book_is_stopped_between_one_entry_and_the_next() {
    let (mut order, stop, mut entries) = (Order::new(3), Stop::new(), 0);
    (order.words, order.threads) = (1_000_000, 2);
    let book = Book::generate_until(&order, &stop, |_| {
        entries += 1;
        stop.stop();
    });
    assert!(book.unwrap_err().is_stopped() && entries == 1);
}

#[test]
fn every_long_call_can_be_stopped() {
    let (stop, hearts, mut simulation) = (Stop::new(), known("hearts"), Simulation::new(1));
    assert!(hearts.simulate_until(&simulation, None, &stop).is_ok());
    stop.stop();
    simulation.deals = u64::MAX;
    assert!(hearts.simulate_until(&simulation, None, &stop).unwrap_err().is_stopped());
    assert!(hearts.report_until(&stop).unwrap_err().is_stopped());
    assert!(Game::pick_until(&Order::new(1), &stop).unwrap_err().is_stopped());
    assert!(Game::find_until("Absdorf", Some(1), &Villages::default(), &stop).unwrap_err().is_stopped());
}

/// Left to run, these searches would hold their places for minutes.
#[test]
fn requests_whose_clients_have_gone_give_up_their_places() {
    let server = Server::start();
    let start = |seed: u32| {
        let mut client = TcpStream::connect(server.url.trim_start_matches("http://").trim_end_matches('/')).unwrap();
        write!(client, "GET /api/game?family=voting&minutes=10&seed={seed} HTTP/1.1\r\nhost: cafe\r\n\r\n").unwrap();
        client
    };
    let ordinary = json!({"code": known("whist").code(), "players": 4, "deals": []});
    let comes_to = |status: u16| {
        (0..400).any(|_| {
            std::thread::sleep(Duration::from_millis(50));
            server.post("score", &ordinary).0 == status
        })
    };
    let clients: Vec<TcpStream> = (0..20).map(start).collect();
    assert!(comes_to(503), "the slow requests take every place");
    drop(clients);
    assert!(comes_to(200));
}
