//! Reading the files and the games that users name.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use hyloe::{Error, Game, Templates, Villages};

const LARGEST_RULE_FILE: u64 = 1 << 20;
const LARGEST_LIST: u64 = 1 << 22;
const LARGEST_TEMPLATE: u64 = 1 << 20;
pub(super) const LARGEST_BOOK: u64 = 1 << 28;

/// Reads a file and parses it, putting the file's name on any complaint.
pub(super) fn load<T>(path: &Path, largest: u64, parse: impl Fn(&str) -> Result<T, Error>) -> Result<T, Error> {
    let refuse = |why: String| Error::input(format!("{}: {why}", path.display()));
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(largest + 1).read_to_end(&mut bytes))
        .map_err(|error| refuse(error.to_string()))?;
    if bytes.len() as u64 > largest {
        return Err(refuse(format!("the file is larger than the limit of {} MB", largest >> 20)));
    }
    parse(&decode(&bytes)).map_err(|error| refuse(error.to_string()))
}

/// Text as people really save it: UTF-8, UTF-16, or failing those Windows-1252. A byte-order mark has the last word.
fn decode(bytes: &[u8]) -> String {
    let zeros = |from: usize| bytes.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    let encoding = match str::from_utf8(bytes) {
        _ if 4 * zeros(1) > bytes.len() => UTF_16LE,
        _ if 4 * zeros(0) > bytes.len() => UTF_16BE,
        Ok(text) if Encoding::for_bom(bytes).is_none() => return text.to_owned(),
        _ => WINDOWS_1252,
    };
    encoding.decode(bytes).0.into_owned()
}

pub(super) fn villages(path: &Path) -> Result<Villages, Error> {
    load(path, LARGEST_LIST, Villages::from_text)
}

/// The templates in a folder and the folders in it. Other files, such as an editor's backups, are passed over.
pub(super) fn templates(folder: &Path) -> Result<Templates, Error> {
    let refuse = |why: String| Error::input(format!("{}: {why}", folder.display()));
    let list = |folder: &Path| -> Result<Vec<_>, Error> {
        let entries = folder.read_dir().map_err(|error| refuse(error.to_string()))?;
        let shown = entries.flatten().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
        Ok(shown.map(|entry| entry.path()).collect())
    };
    let mut paths = list(folder)?;
    for inner in paths.clone().iter().filter(|path| path.is_dir()) {
        paths.extend(list(inner)?);
    }
    paths.sort();
    let mut files = Vec::new();
    for path in paths.iter().filter(|path| path.is_file()) {
        let name = path.strip_prefix(folder).unwrap_or(path).to_string_lossy().replace('\\', "/").to_lowercase();
        if name.ends_with(".tera") || name.ends_with(".json") {
            files.push((name, load(path, LARGEST_TEMPLATE, |text| Ok(text.to_owned()))?));
        }
    }
    if files.is_empty() {
        return Err(refuse("there is no .tera or .json file in it".into()));
    }
    Templates::overriding(files).map_err(|error| refuse(error.to_string()))
}

/// The game that a rule file, a code, or a village and a seed names.
pub(super) fn game(named: &str, seed: Option<u64>, villages: &Villages) -> Result<Game, Error> {
    let path = Path::new(named);
    if path.is_file() || named.contains(['/', '\\']) || named.to_lowercase().ends_with(".json") {
        load(path, LARGEST_RULE_FILE, Game::from_json)
    } else {
        Game::find(named, seed, villages)
    }
}
