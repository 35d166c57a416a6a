//! The program as its users meet it.

mod bad_input;
mod book;
mod output;
mod simulate;

use std::path::Path;
use std::process::Output;
use std::sync::LazyLock;

use assert_cmd::Command;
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
