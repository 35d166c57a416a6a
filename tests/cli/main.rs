//! The program as its users meet it.

mod bad_input;
mod book;
mod booklets;
mod browser;
mod compare;
mod editions;
mod encodings;
mod expert;
mod finding;
#[cfg(unix)]
mod harm;
mod limits;
mod old_games;
mod output;
mod own;
mod play;
mod routes;
mod sample;
mod server;
mod simulate;
mod villages;

use std::path::Path;
use std::process::Output;
use std::sync::LazyLock;

use assert_cmd::Command;
use proptest::prelude::*;
use serde_json::Value;

const HEARTS: &str = "examples/games/hearts.json";
const SMALL_BOOK: [&str; 5] = ["generate", "--seed", "5", "--words", "4000"];

fn run(args: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_hyloe")).args(args).output().unwrap()
}

/// What a command that must succeed prints.
fn stdout(args: &[&str]) -> String {
    let output = run(args);
    assert!(output.status.success(), "{args:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn refused(args: &[&str], cause: &str) {
    let output = run(args);
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(2) && message.contains(cause) && output.stdout.is_empty(),
        "{args:?}: {message}"
    );
}

fn known(name: &str) -> hyloe::Game {
    hyloe::Game::from_json(&std::fs::read_to_string(format!("examples/games/{name}.json")).unwrap()).unwrap()
}

/// The name of a known game of each family, and the fewest players that it is for.
fn one_of_each() -> Vec<(String, u8)> {
    let files = std::fs::read_dir("examples/games").unwrap().map(|entry| entry.unwrap().path());
    let mut names = Vec::from_iter(files.map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned()));
    // Gamenian need never end.
    names.retain(|name| name != "gamenian");
    names.sort();
    let first = |family: &hyloe::Family| names.iter().find(|name| known(name).family() == *family).unwrap();
    hyloe::Family::ALL.iter().map(first).map(|name| (name.clone(), known(name).players()[0])).collect()
}

/// Puts a new value at one of the places in some JSON, counting them off from `place`.
fn mangle(value: &mut Value, place: &mut usize, new: &Value) {
    *place = place.wrapping_sub(1);
    match value {
        _ if *place == 0 => *value = new.clone(),
        Value::Array(items) => items.iter_mut().for_each(|item| mangle(item, place, new)),
        Value::Object(map) => map.values_mut().for_each(|item| mangle(item, place, new)),
        _ => {}
    }
}

fn odd_values() -> impl Strategy<Value = Value> {
    let odd = serde_json::json!([null, [], {}, true, "any", "all", "K", "", "pass", "play QS", 1e30, "\u{e9}"]);
    let numbers = vec![-128, -1, 0, 1, 2, 3, 6, 26, 127, 255, 32767, i64::MAX];
    prop_oneof![
        prop::sample::select(odd.as_array().unwrap().clone()),
        prop::sample::select(numbers).prop_map(Value::from)
    ]
}

fn cases(cases: u32) -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(2019);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn saved_book() -> &'static str {
    static BOOK: LazyLock<String> =
        LazyLock::new(|| stdout(&[&SMALL_BOOK[..], &["--format", "json", "--threads", "2"]].concat()));
    &BOOK
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// Writes a file in a folder, and gives its path.
fn file(folder: &impl AsRef<Path>, name: &str, contents: impl AsRef<[u8]>) -> String {
    let path = folder.as_ref().join(name);
    std::fs::write(&path, contents).unwrap();
    path.to_str().unwrap().to_owned()
}
