//! Each way in which a command could harm a file, after which the file is whole.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::path::PathBuf;
use std::process::{Command, Output};

use tempfile::{TempDir, tempdir};

use super::{HEARTS, file, json, known};

const BOOK: &str = "tests/data/format-1/book.json";
const LOG: &str = "hyloe simulate own.json --deals 1 --seed 1 --log";

/// A folder with a file of each kind that a command reads, and one that it does not.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let folder = tempdir().unwrap();
        fs::create_dir_all(folder.path().join("mine/words")).unwrap();
        file(&folder, "own.json", fs::read(HEARTS).unwrap());
        file(&folder, "book.json", fs::read(BOOK).unwrap());
        file(&folder, "ours.txt", "Oakhurst\nUpper Wyke\n");
        file(&folder, "mine/words/entry.json", r#"{"players": ["Ada", "Bo", "Cy", "Di", "Ed", "Flo"]}"#);
        file(&folder, "kept.txt", "precious\n");
        Self(folder)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn names(&self) -> Vec<PathBuf> {
        let mut names = Vec::from_iter(self.0.path().read_dir().unwrap().map(|entry| entry.unwrap().path()));
        names.sort();
        names
    }

    /// A line for the shell that begins with `hyloe`, and may redirect it.
    fn command(&self, line: &str) -> Command {
        let mut command = Command::new("sh");
        let line = line.replacen("hyloe", "exec \"$0\"", 1);
        command.args(["-c", &line, env!("CARGO_BIN_EXE_hyloe")]).current_dir(self.0.path());
        command
    }

    fn run(&self, line: &str) -> Output {
        self.command(line).output().unwrap()
    }

    #[track_caller]
    fn does(&self, line: &str) {
        let output = self.run(line);
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    }

    /// The line is refused for a cause, before anything else is said, and leaves a file and its folder as they were.
    #[track_caller]
    fn spares(&self, name: &str, line: &str, cause: &str) {
        let before = (self.read(name), self.names());
        let output = self.run(line);
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.starts_with("error") && said.contains(cause), "{line}: {said}");
        assert!((self.read(name), self.names()) == before, "{line}");
    }
}

#[test]
fn a_rule_file_is_not_replaced_by_a_log_or_by_prose() {
    let desk = Desk::new();
    for line in [&format!("{LOG} own.json"), "hyloe game own.json --format text -o own.json"] {
        desk.spares("own.json", line, "destroy the rule file own.json");
    }
}

#[test]
fn a_list_of_villages_is_not_replaced() {
    let desk = Desk::new();
    for line in [
        "hyloe generate --villages ours.txt -o ours.txt",
        "hyloe game --villages ours.txt --format json -o ours.txt",
        "hyloe simulate Oakhurst --seed 1 --villages ours.txt --log ours.txt",
        "hyloe game --villages /dev/stdin -o ours.txt < ours.txt",
    ] {
        desk.spares("ours.txt", line, "destroy the list of villages");
    }
}

#[test]
fn a_saved_book_is_not_replaced_by_its_printing() {
    Desk::new().spares("book.json", "hyloe render book.json --format markdown -o book.json", "the saved book");
}

#[test]
fn a_template_is_not_replaced() {
    let desk = Desk::new();
    for command in ["generate", "game own.json", "render book.json"] {
        let line = format!("hyloe {command} --templates mine -o mine/words/entry.json");
        desk.spares("mine/words/entry.json", &line, "destroy the template");
    }
}

#[test]
fn an_input_is_known_under_any_name() {
    let desk = Desk::new();
    fs::hard_link(desk.path("own.json"), desk.path("hard.md")).unwrap();
    for (link, target) in [("soft.md", "own.json"), ("twice.md", "soft.md"), ("here", ".")] {
        symlink(target, desk.path(link)).unwrap();
    }
    let whole = desk.path("own.json").display().to_string();
    for name in ["hard.md", "soft.md", "twice.md", "here/own.json", "mine/../own.json", &whole] {
        desk.spares("own.json", &format!("{LOG} '{name}'"), "the rule file");
        desk.spares("own.json", &format!("hyloe game '{name}' --format html -o own.json"), "the rule file");
    }
}

#[test]
fn an_input_is_not_added_to() {
    let desk = Desk::new();
    for line in [
        "hyloe check own.json >> own.json",
        "hyloe game own.json --format json >> own.json",
        "hyloe game own.json --format json -o /dev/stdout >> own.json",
        "hyloe game own.json --format json -o /dev/fd/3 3>> own.json",
    ] {
        desk.spares("own.json", line, "the rule file");
    }
}

#[test]
fn a_rule_file_and_a_saved_book_may_be_rewritten_as_themselves() {
    let desk = Desk::new();
    for (command, name) in [("game", "own.json"), ("render", "book.json")] {
        file(&desk.0, name, json(&desk.read(name)).to_string());
        desk.does(&format!("hyloe {command} {name} -o {name}"));
        assert!(desk.read(name).lines().count() > 1);
    }
    assert_eq!(hyloe::Game::from_json(&desk.read("own.json")).unwrap(), known("hearts"));
    let book = |text: &str| hyloe::Book::from_json(text).unwrap();
    assert!(book(&desk.read("book.json")) == book(&fs::read_to_string(BOOK).unwrap()));
}

#[test]
fn a_file_that_the_shell_opened_is_added_to() {
    let desk = Desk::new();
    desk.does(&format!("{LOG} log"));
    symlink("/dev/fd/7", desk.path("link")).unwrap();
    for tail in ["/dev/stdout >>", "/dev/stderr 2>>", "/dev/fd/1 >>", "/dev/fd/3 3>>", "link 7>>", "kept.txt >>"] {
        let before = desk.read("kept.txt");
        desk.does(&format!("{LOG} {tail} kept.txt"));
        assert!(desk.read("kept.txt").starts_with(&(before + &desk.read("log"))), "{tail}");
    }
    let before = desk.read("kept.txt");
    desk.does("hyloe render book.json --format json -o /dev/stdout >> kept.txt");
    assert_eq!(json(desk.read("kept.txt").strip_prefix(&before).unwrap())["format"], 1);
}

#[test]
fn a_log_and_its_summary_can_share_a_file() {
    let desk = Desk::new();
    let summary = String::from_utf8(desk.run(&format!("{LOG} log")).stdout).unwrap();
    desk.does(&format!("{LOG} /dev/stdout > both"));
    assert_eq!(desk.read("both"), desk.read("log") + &summary);
}

#[test]
fn a_link_stays_a_link_whether_or_not_its_file_exists() {
    let desk = Desk::new();
    for (link, target) in [("first", "mine/second"), ("mine/second", "words/new"), ("old", "kept.txt")] {
        symlink(target, desk.path(link)).unwrap();
    }
    for (link, target) in [("first", "mine/words/new"), ("old", "kept.txt")] {
        desk.does(&format!("{LOG} {link}"));
        assert!(desk.path(link).is_symlink() && json(&desk.read(target)).is_object());
    }
    assert!(desk.path("mine/second").is_symlink());
}

#[test]
fn a_link_that_leads_nowhere_is_refused_and_kept() {
    let desk = Desk::new();
    for (link, target) in [("round", "round"), ("astray", "absent/log")] {
        symlink(target, desk.path(link)).unwrap();
        desk.spares("own.json", &format!("{LOG} {link}"), "cannot write");
        assert_eq!(desk.path(link).read_link().unwrap().to_str(), Some(target));
    }
    desk.spares("own.json", &format!("{LOG} absent/"), "no such folder");
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let desk = Desk::new();
    symlink("kept.txt", desk.path("link")).unwrap();
    for name in ["kept.txt", "own.json"] {
        fs::set_permissions(desk.path(name), Permissions::from_mode(0o444)).unwrap();
    }
    desk.spares("kept.txt", "hyloe generate -o kept.txt", "kept.txt: it is read-only");
    desk.spares("kept.txt", &format!("{LOG} link"), "read-only");
    desk.spares("own.json", "hyloe game own.json -o own.json", "read-only");
}

#[test]
fn a_private_file_stays_private() {
    let desk = Desk::new();
    fs::set_permissions(desk.path("kept.txt"), Permissions::from_mode(0o600)).unwrap();
    desk.does(&format!("{LOG} kept.txt"));
    assert_eq!(desk.path("kept.txt").metadata().unwrap().mode() & 0o777, 0o600);
}

#[test]
fn a_run_that_is_interrupted_or_killed_leaves_nothing_behind() {
    use std::io::{BufRead, BufReader};
    use std::os::unix::process::ExitStatusExt;
    use std::process::Stdio;

    let desk = Desk::new();
    let before = desk.names();
    let log = "hyloe simulate own.json --deals 1000000000 --threads 1 --villages ours.txt --log kept.txt";
    file(&desk.0, "ours.txt", String::from_iter((0..3000).map(|number| format!("V{number}\n"))));
    for line in [log, "hyloe generate --words 1500000 --threads 1 --villages ours.txt -o new.html"] {
        for (signal, number) in [("INT", 2), ("TERM", 15), ("KILL", 9)] {
            let mut child = desk.command(line).stderr(Stdio::piped()).spawn().unwrap();
            // The list is read only once the output is open.
            let said = BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
            // A test that is run in the background may have been told to ignore an interrupt, so a kill follows.
            desk.does(&format!("kill -{signal} {0}; kill -KILL {0}", child.id()));
            let ended_by = child.wait().unwrap().signal();
            assert!(said.contains("read 3000 villages") && [Some(number), Some(9)].contains(&ended_by), "{said}");
            assert_eq!((desk.names(), desk.read("kept.txt")), (before.clone(), "precious\n".into()));
        }
    }
}
