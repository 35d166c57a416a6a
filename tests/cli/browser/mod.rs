//! The cafe page in Chromium, at the size of a phone. It needs `chromedriver`, so `cargo test` leaves it to `.ci/run`.

mod deals;
mod driver;
mod finding;
mod losses;
mod pad;
mod taps;

use serde_json::{Value, json};

use self::driver::Browser;
use super::known;
use super::server::Server;

/// A browser with a server of its own, where the bots' moves are shown at once.
struct Cafe {
    page: Browser,
    server: Server,
}

impl Cafe {
    fn start() -> Self {
        let cafe = Self { server: Server::start(), page: Browser::start() };
        cafe.page.open(&cafe.server.url);
        cafe.keep("options", &json!({"beat": 0, "order": 0}));
        cafe
    }

    fn open(&self, code: &str, pane: &str) {
        self.page.open(&format!("{}#code={code}&pane={pane}", self.server.url));
    }

    fn keep(&self, key: &str, value: &Value) {
        self.page.value(&format!("localStorage.setItem({}, {})", json!(key), json!(value.to_string())));
    }

    fn kept(&self, key: &str) -> Value {
        self.page.value(&format!("JSON.parse(localStorage.getItem({}))", json!(key)))
    }

    /// Sits down to the cards that seed 1 deals, and gives the game's code.
    fn sit(&self, name: &str, players: u8) -> String {
        let code = known(name).code();
        let record = json!({"code": code, "players": players, "seed": 1, "moves": []});
        self.keep(&format!("match {code}"), &json!({"match": record, "bot": "novice", "mine": []}));
        self.open(&code, "play");
        code
    }

    /// The first of the moves that the player made at each confirming.
    fn my_moves(&self, code: &str) -> Vec<String> {
        let kept = self.kept(&format!("match {code}"));
        let places = kept["mine"].as_array().unwrap().iter().map(|place| place.as_u64().unwrap() as usize);
        places.map(|place| kept["match"]["moves"][place].as_str().unwrap().to_owned()).collect()
    }

    fn play_a_card(&self) {
        self.page.tap("#hand .usable");
        self.page.tap("#moves .chief");
    }

    /// Has requests to the routes that fit a pattern fail as a dead server's do. The empty pattern fits all.
    fn cut_off(&self, routes: &str) {
        self.page.value(&format!(
            "void (window.real ??= fetch, window.fetch = (url, request) => /api.({routes})/.test(url) ? Promise.reject(new TypeError()) : real(url, request))"
        ));
    }

    fn restore(&self) {
        self.page.value("void (window.fetch = real)");
    }
}
