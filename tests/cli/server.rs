//! A `hyloe serve` of a test's own, and a way to talk to it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::Value;

/// A process that ends with its test.
pub(super) struct Running(pub(super) Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub(super) struct Server {
    pub(super) url: String,
    _process: Running,
}

impl Server {
    pub(super) fn start() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hyloe"));
        let mut process = Running(command.args(["serve", "--port", "0"]).stderr(Stdio::piped()).spawn().unwrap());
        let line = BufReader::new(process.0.stderr.take().unwrap()).lines().next().unwrap().unwrap();
        let url = line.split(' ').find(|word| word.starts_with("http://127.0.0.1:")).expect("it binds to loopback");
        Self { url: url.to_owned(), _process: process }
    }

    pub(super) fn get(&self, path: &str) -> (u16, String) {
        let mut response = agent().get(format!("{}{path}", self.url)).call().unwrap();
        (response.status().as_u16(), response.body_mut().read_to_string().unwrap())
    }

    pub(super) fn post(&self, route: &str, body: &Value) -> (u16, Value) {
        post(&format!("{}api/{route}", self.url), body)
    }

    /// The answer to a request that must succeed.
    pub(super) fn ask(&self, route: &str, body: &Value) -> Value {
        let (status, answer) = self.post(route, body);
        assert_eq!(status, 200, "{route}: {answer}");
        answer
    }
}

pub(super) fn agent() -> ureq::Agent {
    ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into()
}

pub(super) fn post(url: &str, body: &Value) -> (u16, Value) {
    let mut response = agent().post(url).send_json(body).unwrap();
    (response.status().as_u16(), response.body_mut().read_json().unwrap())
}
