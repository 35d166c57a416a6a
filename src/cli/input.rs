//! Reading the files and the games that users name.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use hyloe::{Book, Error, Game, Templates, Villages};

use super::encoding::Decoder;
use super::output::{remark, spinner};

const LARGEST_RULE_FILE: u64 = 1 << 20;
const LARGEST_LIST: u64 = 1 << 22;
const LARGEST_TEMPLATE: u64 = 1 << 20;
const LARGEST_BOOK: u64 = 1 << 28;

fn refusal(path: &Path, why: impl Display) -> Error {
    Error::input(format!("{}: {why}", path.display()))
}

fn text(path: &Path, largest: u64, decoder: Decoder) -> Result<String, Error> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(largest + 1).read_to_end(&mut bytes))
        .map_err(|why| refusal(path, why))?;
    if bytes.len() as u64 > largest {
        return Err(refusal(path, format!("the file is larger than the limit of {} MB", largest >> 20)));
    }
    Ok(decoder.text(path, &bytes))
}

pub(super) fn book(path: &Path, decoder: Decoder) -> Result<Book, Error> {
    Book::from_json(&text(path, LARGEST_BOOK, decoder)?).map_err(|why| refusal(path, why))
}

/// A list of villages. What was read and what was passed over is said on standard error.
pub(super) fn villages(path: &Path, decoder: Decoder) -> Result<Villages, Error> {
    let villages = Villages::from_text(&text(path, LARGEST_LIST, decoder)?).map_err(|why| refusal(path, why))?;
    villages.summary().iter().for_each(|line| remark(&format!("{}: {line}", path.display())));
    Ok(villages)
}

/// The templates in a folder and the folders in it. Other files, such as an editor's backups, are passed over.
pub(super) fn template_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let list = |folder: &Path| -> io::Result<Vec<_>> {
        let shown = folder.read_dir()?.flatten().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        Ok(shown.map(|entry| entry.path()).collect())
    };
    let mut paths = list(folder)?;
    for inner in paths.clone().iter().filter(|path| path.is_dir()) {
        paths.extend(list(inner)?);
    }
    let is_template = |kind: &std::ffi::OsStr| kind.eq_ignore_ascii_case("tera") || kind.eq_ignore_ascii_case("json");
    paths.retain(|path| path.is_file() && path.extension().is_some_and(is_template));
    paths.sort();
    Ok(paths)
}

pub(super) fn templates(folder: &Path, decoder: Decoder) -> Result<Templates, Error> {
    let mut files = Vec::new();
    for path in template_files(folder).map_err(|why| refusal(folder, why))? {
        let name = path.strip_prefix(folder).unwrap_or(&path).to_string_lossy().replace('\\', "/").to_lowercase();
        files.push((name, text(&path, LARGEST_TEMPLATE, decoder)?));
    }
    if files.is_empty() {
        return Err(refusal(folder, "there is no .tera or .json file in it"));
    }
    let templates = Templates::overriding(files).map_err(|why| refusal(folder, why))?;
    templates.warnings().iter().for_each(|warning| remark(&format!("warning: {}: {warning}", folder.display())));
    Ok(templates)
}

/// The game that a rule file, a code or a name stands for.
pub(super) fn game(named: &str, seed: Option<u64>, villages: &Villages, decoder: Decoder) -> Result<Game, Error> {
    let path = Path::new(named);
    let is_link = named.contains("://") || named.contains('=');
    if path.is_file() || named.to_lowercase().ends_with(".json") && !is_link {
        return rule_file(path, decoder);
    }
    let _working = spinner("finding the game");
    let found = Game::find(named, seed, villages);
    // Whatever has a slash in it, and is neither a link nor a name, was meant as a path.
    if found.is_err() && named.contains(['/', '\\']) && !is_link { rule_file(path, decoder) } else { found }
}

fn rule_file(path: &Path, decoder: Decoder) -> Result<Game, Error> {
    Game::from_json(&text(path, LARGEST_RULE_FILE, decoder)?).map_err(|why| refusal(path, why))
}
