//! Reading the files and the games that users name.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, WINDOWS_1252};
use hyloe::{Error, Game};

const LARGEST_RULE_FILE: u64 = 1 << 20;
pub(super) const LARGEST_BOOK: u64 = 1 << 28;

/// Reads a file and parses it, putting the file's name on any complaint.
pub(super) fn load<T>(path: &Path, largest: u64, parse: impl Fn(&str) -> Result<T, Error>) -> Result<T, Error> {
    let refuse = |why: String| Error::Input(format!("{}: {why}", path.display()));
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(largest + 1).read_to_end(&mut bytes))
        .map_err(|error| refuse(error.to_string()))?;
    if bytes.len() as u64 > largest {
        return Err(refuse(format!("the file is larger than the limit of {} MB", largest >> 20)));
    }
    parse(&decode(&bytes)).map_err(|error| refuse(error.to_string()))
}

/// Text as people really save it: UTF-8, UTF-16 with a byte-order mark, or failing those Windows-1252.
fn decode(bytes: &[u8]) -> String {
    match (Encoding::for_bom(bytes), str::from_utf8(bytes)) {
        (None, Ok(text)) => text.to_owned(),
        _ => WINDOWS_1252.decode(bytes).0.into_owned(),
    }
}

/// The game that a rule file, a code, or a village and a seed names.
pub(super) fn game(named: &str, seed: Option<u64>) -> Result<Game, Error> {
    let path = Path::new(named);
    if path.is_file() || named.contains(['/', '\\']) || named.to_lowercase().ends_with(".json") {
        load(path, LARGEST_RULE_FILE, Game::from_json)
    } else {
        Game::find(named, seed)
    }
}
