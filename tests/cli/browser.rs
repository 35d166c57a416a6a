//! The cafe page in Chromium, at the width of a phone. It needs `chromedriver`, so `cargo test` leaves it to `.ci/run`.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use super::server::{Running, Server, agent, post};
use super::{known, one_of_each};

const WIDTH: u32 = 360;
/// Games in which cards are picked from the table, set apart and banked.
const WITH_SPOILS: [(&str, &str); 3] = [
    ("Mietoinen", "13V1Z-XXNBW-AW4SS-FZW6F-XD5W2-1WC99"),
    ("Hatfield Heath", "12KXZ-BQPNF-JY2CM-QZY2Z-YPJY1-0Y4DJ"),
    ("North Petherton", "130NN-TEPBT-PS0A2-NWDXC-21B8Q-R43RN-9H"),
];

struct Browser {
    session: String,
    _driver: Running,
}

impl Browser {
    fn start() -> Self {
        let mut driver = Running(Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn().unwrap());
        let mut lines = BufReader::new(driver.0.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let port = lines.find_map(|line| Some(line.split_once("successfully on port ")?.1.replace('.', ""))).unwrap();
        let mut args =
            vec!["--headless", "--disable-gpu", "--disable-background-networking", "--disable-component-update"];
        // Chromium will not start as root with its sandbox on.
        args.extend(
            Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n").then_some("--no-sandbox"),
        );
        let options = json!({"args": args, "mobileEmulation": {"deviceMetrics": {"width": WIDTH, "height": 740, "touch": false}}});
        let url = format!("http://127.0.0.1:{port}/session");
        let started = post(&url, &json!({"capabilities": {"alwaysMatch": {"goog:chromeOptions": options}}})).1;
        Self { session: format!("{url}/{}", started["value"]["sessionId"].as_str().unwrap()), _driver: driver }
    }

    fn command(&self, path: &str, body: Value) -> Value {
        let (status, mut answer) = post(&format!("{}/{path}", self.session), &body);
        assert_eq!(status, 200, "{path}: {answer}");
        answer["value"].take()
    }

    fn value(&self, expression: &str) -> Value {
        self.command("execute/sync", json!({"script": format!("return {expression}"), "args": []}))
    }

    fn text(&self, selector: &str) -> String {
        self.value(&format!("document.querySelector({})?.innerText ?? ''", json!(selector)))
            .as_str()
            .unwrap()
            .to_owned()
    }

    /// Waits until the page has finished what it was doing, by when nothing may stick out at the side.
    fn settle(&self) {
        let is_idle = |_: &u32| {
            std::thread::sleep(Duration::from_millis(20));
            self.value("document.body.classList.contains('busy')") == false
        };
        (0..3000).find(is_idle).expect("the page is still busy");
        assert_eq!(self.value("document.documentElement.scrollWidth"), WIDTH);
    }

    /// Taps the first thing that fits a selector. False if there is none.
    fn tap(&self, selector: &str) -> bool {
        let found = self.command("elements", json!({"using": "css selector", "value": selector}));
        let Some(id) = found[0].as_object().and_then(|element| element.values().next()?.as_str()) else { return false };
        self.command(&format!("element/{id}/click"), json!({}));
        self.settle();
        true
    }

    fn open(&self, url: &str) {
        self.command("url", json!({"url": "about:blank"}));
        self.command("url", json!({"url": url}));
        self.settle();
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        _ = agent().delete(&self.session).call();
    }
}

#[test]
#[ignore = "needs chromedriver"]
fn the_page_finds_a_game_plays_a_deal_of_each_family_and_keeps_score() {
    let (server, browser) = (Server::start(), Browser::start());
    browser.open(&server.url);
    browser.tap("#pick button");
    assert!(browser.text("#entry").contains("Object."));

    let names =
        one_of_each().into_iter().map(|(name, _)| name).chain(["spades", "euchre", "briscola"].map(String::from));
    let known_games = names.map(|name| (name.clone(), known(&name).code()));
    for (name, code) in known_games.chain(WITH_SPOILS.map(|(name, code)| (name.to_owned(), code.to_owned()))) {
        let url = format!("{}#code={code}&pane=play", server.url);
        browser.open(&url);
        browser.tap("#sit button");
        let next = [
            "#moves button",
            "#rows .usable[aria-pressed=false]",
            "#board button.usable[aria-pressed=false]",
            "#hand .usable[aria-pressed=false]",
        ];
        let scored = (0..2000)
            .any(|_| next.iter().any(|it| browser.tap(it)) && browser.text("#sheets").contains("Total so far"));
        assert!(scored && browser.text("#notice").is_empty(), "{name}: {}", browser.text("main"));
        let table = browser.text("#felt");
        browser.open(&url);
        assert_eq!(browser.text("#felt"), table, "a reload loses nothing");
    }

    browser.open(&format!("{}#code={}&pane=score", server.url, known("whist").code()));
    browser.value("document.querySelector('[name=score]').value = 5");
    browser.tap("#tally .chief");
    assert_eq!(browser.text("#verdict"), "Side 1 wins the game.");
}
