//! Files in the repository that the program writes.

use super::stdout;

fn is_current(path: &str, args: &[&str]) {
    let kept = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(kept == stdout(args), "out of date: run `cargo run --release -- {} > {path}`", args.join(" "));
}

#[test]
fn the_sample_book_is_the_2019_book() {
    is_current("examples/book-2019.md", &["generate", "--seed", "2019", "--format", "markdown"]);
}

#[test]
fn the_schema_is_printed_as_the_manual_has_it() {
    assert_eq!(stdout(&["schema"]), std::fs::read_to_string("docs/rules.schema.json").unwrap().replace("\r\n", "\n"));
}
