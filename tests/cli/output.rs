//! Where the product goes, and what users' text becomes on the way.

use std::process::{Command, Stdio};

use tempfile::tempdir;

use super::{HEARTS, file, json, run, saved_book, stdout};

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hyloe"));
    let mut child = command.args(["game", HEARTS]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && !String::from_utf8_lossy(&output.stderr).contains("error"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error_with_a_message() {
    let output = run(&["game", HEARTS, "-o", "/dev/full"]);
    assert!(
        output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("cannot write /dev/full")
    );
}

#[test]
fn a_file_is_replaced_only_by_a_complete_one_and_its_extension_picks_the_format() {
    let folder = tempdir().unwrap();
    let path = file(&folder, "game.md", "precious");
    assert!(!run(&["game", "absent.json", "-o", &path]).status.success());
    assert_eq!(
        (std::fs::read_to_string(&path).unwrap().as_str(), folder.path().read_dir().unwrap().count()),
        ("precious", 1)
    );
    stdout(&["game", HEARTS, "-o", &path]);
    assert!(std::fs::read_to_string(&path).unwrap().starts_with("# Hearts\n"));
}

#[test]
fn a_dash_is_standard_output() {
    assert!(stdout(&["game", HEARTS, "-o", "-"]).starts_with("Hearts"));
}

#[test]
fn an_extension_that_is_not_ours_gets_a_warning_that_names_the_formats() {
    let folder = tempdir().unwrap();
    let warning = |name: &str| {
        let path = file(&folder, name, "");
        let said = String::from_utf8(run(&["render", "tests/data/format-1/book.json", "-o", &path]).stderr).unwrap();
        assert!(std::fs::read_to_string(path).unwrap().contains("</html>"));
        said.lines().find(|line| line.starts_with("warning")).map(str::to_owned)
    };
    let said = warning("book.docx").unwrap();
    assert!(
        said.ends_with(
            "will hold html, since .docx is not one of the formats: .html, .md, .txt, .json, .epub and .pdf"
        )
    );
    assert_eq!([warning("book.HTM"), warning("book")], [None, None]);
}

#[test]
fn habits_that_no_bot_would_have_are_refused() {
    let output = run(&["simulate", HEARTS, "--habits", "duck"]);
    assert!(output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains("practised"));
}

#[test]
fn names_and_titles_stay_text() {
    let (folder, name) = (tempdir().unwrap(), "<script>*a* | {{b}} [c](d) &amp; --");
    let path = file(&folder, "game.json", std::fs::read_to_string(HEARTS).unwrap().replace("Hearts", name));
    let escaped = "&lt;script&gt;*a* | {{b}} [c](d) &amp;amp; --";
    for command in [&["game", &path][..], &["generate", "--seed", "1", "--words", "10", "--title", name]] {
        assert!(stdout(&[command, &["--format", "text"]].concat()).starts_with(name));
        let html = stdout(&[command, &["--format", "html"]].concat());
        assert!(html.contains(&format!("<h1>{escaped}</h1>")) && !html.contains("<script"));
    }
}

#[test]
fn an_edited_saved_book_cannot_smuggle_in_markup() {
    let (folder, mut book) = (tempdir().unwrap(), json(saved_book()));
    book["games"][0]["text"]["notes"] =
        "<script>x</script>\n\n[a](javascript:x) ![b](https://example.org/b) <kbd><img src=x></kbd>".into();
    let html = stdout(&["render", &file(&folder, "book.json", book.to_string())]);
    assert!(["<script", "javascript:", "<img"].iter().all(|markup| !html.contains(markup)));
}
