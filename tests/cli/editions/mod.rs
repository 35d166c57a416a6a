//! E-books and PDFs. `.ci/printing` also has epubcheck look at some, and `.ci/pdf` runs the tests that need that feature.

mod epub;
#[cfg(feature = "pdf")]
mod pdf;

use serde_json::Value;
use tempfile::tempdir;

use super::{HEARTS, file, json, refused, run};

const FIRST_BOOK: &str = "tests/data/format-1/book.json";
/// What means something to XML or to Typst.
const MARKUP: &str = r#"#panic() $x$ @y <b> ]]> "\ &amp; */"#;

fn first_book() -> Value {
    json(&std::fs::read_to_string(FIRST_BOOK).unwrap())
}

fn codes(book: &Value) -> Vec<&str> {
    Vec::from_iter(book["games"].as_array().unwrap().iter().map(|game| game["code"].as_str().unwrap()))
}

fn bytes(args: &[&str]) -> Vec<u8> {
    let output = run(args);
    assert!(output.status.success(), "{args:?}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

/// A short book with a title and notes of one's own, whose first game has that title for its name.
fn own_book(title: &str, notes: &str, format: &str) -> std::process::Output {
    let (folder, mut book) = (tempdir().unwrap(), first_book());
    book["games"].as_array_mut().unwrap().truncate(2);
    (book["title"], book["games"][0]["name"]) = (title.into(), title.into());
    book["games"][0]["text"]["notes"] = notes.into();
    run(&["render", &file(&folder, "book.json", book.to_string()), "--format", format])
}

#[test]
fn paper_is_one_of_four_and_only_for_a_pdf() {
    refused(&["game", HEARTS, "--format", "pdf", "--paper", "b5"], "write a4, a5, letter or 6x9");
    refused(&["game", HEARTS, "--format", "epub", "--paper", "a4"], "--paper is for a PDF");
}

#[test]
#[cfg(not(feature = "pdf"))]
fn a_build_without_pdf_says_how_to_get_it_and_writes_nothing() {
    let folder = tempdir().unwrap();
    refused(&["generate", "--format", "pdf"], "--features pdf");
    refused(&["game", HEARTS, "-o", folder.path().join("sheet.PDF").to_str().unwrap()], "--features pdf");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}
