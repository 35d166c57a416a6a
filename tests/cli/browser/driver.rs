//! Driving Chromium as a person would, through WebDriver.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::server::{Running, agent, post};

const WIDTH: u32 = 360;
/// After so long, a tap is no longer taken for the bounce of the one before.
const BOUNCE: Duration = Duration::from_millis(470);
/// The controls in view that are too small for a finger.
const SMALL_TARGETS: &str = "[...document.querySelectorAll('button, select, input, .games a, .links a')]
    .filter((it) => it.offsetWidth > 0 && Math.min(it.offsetWidth, it.offsetHeight) < 44).map((it) => it.outerHTML)";
/// The controls in view that a screen reader has no name for.
const NAMELESS: &str = "[...document.querySelectorAll('button, select, input')]
    .filter((it) => it.offsetWidth > 0 && !it.ariaLabel && !it.labels.length && !it.innerText).map((it) => it.outerHTML)";

pub(super) const ENTER: &str = "\u{e007}";
pub(super) const TAB: &str = "\u{e004}";

pub(super) struct Browser {
    session: String,
    _driver: Running,
}

impl Browser {
    pub(super) fn start() -> Self {
        let mut driver = Running(Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn().unwrap());
        let mut lines = BufReader::new(driver.0.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let port = lines.find_map(|line| Some(line.split_once("successfully on port ")?.1.replace('.', ""))).unwrap();
        let mut args =
            vec!["--headless", "--disable-gpu", "--disable-background-networking", "--disable-component-update"];
        // Chromium will not start as root with its sandbox on.
        args.extend(
            Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n").then_some("--no-sandbox"),
        );
        let options = json!({"args": args, "mobileEmulation": {"deviceMetrics": {"width": WIDTH, "height": 720, "touch": false}}});
        let url = format!("http://127.0.0.1:{port}/session");
        let started = post(
            &url,
            &json!({"capabilities": {"alwaysMatch": {"goog:chromeOptions": options, "timeouts": {"script": 300_000}}}}),
        )
        .1;
        Self { session: format!("{url}/{}", started["value"]["sessionId"].as_str().unwrap()), _driver: driver }
    }

    fn command(&self, path: &str, body: Value) -> Value {
        let (status, mut answer) = post(&format!("{}/{path}", self.session), &body);
        assert_eq!(status, 200, "{path}: {answer}");
        answer["value"].take()
    }

    pub(super) fn value(&self, expression: &str) -> Value {
        self.command("execute/sync", json!({"script": format!("return {expression}"), "args": []}))
    }

    pub(super) fn text(&self, selector: &str) -> String {
        self.value(&format!("document.querySelector({})?.innerText ?? ''", json!(selector)))
            .as_str()
            .unwrap()
            .to_owned()
    }

    pub(super) fn count(&self, selector: &str) -> u64 {
        self.value(&format!("document.querySelectorAll({}).length", json!(selector))).as_u64().unwrap()
    }

    /// Waits until the page has finished what it was doing. By then nothing may stick out at the side, and each
    /// control must have a name and be big enough to tap.
    pub(super) fn settle(&self) {
        let overhang = "document.documentElement.scrollWidth - document.documentElement.clientWidth";
        let script = format!(
            "do await new Promise((go) => setTimeout(go, 5)); while (document.body.classList.contains('busy'));
            return [{overhang}, {SMALL_TARGETS}, {NAMELESS}]"
        );
        assert_eq!(self.command("execute/sync", json!({"script": script, "args": []})), json!([0, [], []]));
    }

    fn find(&self, selector: &str) -> Option<String> {
        let found = self.command("elements", json!({"using": "css selector", "value": selector}));
        Some(found[0].as_object()?.values().next()?.as_str()?.to_owned())
    }

    fn element(&self, selector: &str) -> String {
        self.find(selector).unwrap_or_else(|| panic!("there is no {selector} in {}", self.text("body")))
    }

    /// Taps the first thing that fits a selector, and does not wait.
    pub(super) fn touch(&self, selector: &str) {
        self.command(&format!("element/{}/click", self.element(selector)), json!({}));
    }

    pub(super) fn tap(&self, selector: &str) {
        self.touch(selector);
        self.settle();
    }

    /// Two taps on one spot, 200 ms apart, whatever has come to be under the second.
    pub(super) fn tap_twice(&self, selector: &str) {
        let origin = json!({"element-6066-11e4-a52e-4f735466cecf": self.element(selector)});
        let [down, up] = ["pointerDown", "pointerUp"].map(|kind| json!({"type": kind, "button": 0}));
        let aim = json!({"type": "pointerMove", "origin": origin, "x": 0, "y": 0});
        let wait = json!({"type": "pause", "duration": 200});
        let finger = json!({"type": "pointer", "id": "finger", "actions": [aim, down, up, wait, down, up]});
        self.command("actions", json!({"actions": [finger]}));
        self.settle();
    }

    pub(super) fn pause(&self) {
        std::thread::sleep(BOUNCE);
    }

    /// Types over whatever is in a box.
    pub(super) fn type_in(&self, selector: &str, text: &str) {
        let select_all = "\u{e009}a\u{e000}";
        self.command(
            &format!("element/{}/value", self.element(selector)),
            json!({"text": format!("{select_all}{text}")}),
        );
        self.settle();
    }

    pub(super) fn press(&self, key: &str) {
        let strokes = ["keyDown", "keyUp"].map(|kind| json!({"type": kind, "value": key}));
        self.command("actions", json!({"actions": [{"type": "key", "id": "keys", "actions": strokes}]}));
        self.settle();
    }

    pub(super) fn open(&self, url: &str) {
        self.command("url", json!({"url": "about:blank"}));
        self.command("url", json!({"url": url}));
        self.settle();
    }

    pub(super) fn back(&self) {
        self.command("back", json!({}));
        self.settle();
    }

    /// Does something in a second tab, and comes back to this one.
    pub(super) fn in_another_tab(&self, act: impl FnOnce()) {
        let mut response = agent().get(format!("{}/window", self.session)).call().unwrap();
        let this = response.body_mut().read_json::<Value>().unwrap()["value"].take();
        self.command("window", json!({"handle": self.command("window/new", json!({}))["handle"]}));
        act();
        self.command("window", json!({"handle": this}));
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        _ = agent().delete(&self.session).call();
    }
}
