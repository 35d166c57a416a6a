//! Imports point one way, as `docs/architecture.md` says.

use std::path::{Path, PathBuf};

use regex::Regex;

use crate::Family;

/// Each may use only those after it.
const LAYERS: &str =
    "serve terminal sitting press render book playtest game families tell table rules document cards reading";

fn sources(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => [path.with_extension("rs")].into_iter().filter(|file| file.exists()).collect(),
    }
}

/// The words of every path from the crate's root in a file, leaving out its tests.
fn used_by(file: &Path) -> Vec<String> {
    let source = std::fs::read_to_string(file).unwrap();
    let source = source.split("#[cfg(test)]\nmod tests").next().unwrap();
    let paths = Regex::new(r"crate::(families::)?(\w+|\{[^}]*)").unwrap();
    paths
        .find_iter(source)
        .flat_map(|path| path.as_str().split(|c: char| !c.is_alphabetic() && c != '_'))
        .map(String::from)
        .collect()
}

fn layer(name: &str) -> Vec<PathBuf> {
    let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(name));
    assert!(!files.is_empty(), "{name}");
    files
}

#[test]
fn no_family_uses_another() {
    for family in Family::ALL {
        for file in layer(&format!("families/{family}")) {
            let others = used_by(&file).into_iter().filter(|name| name.parse().is_ok_and(|it: Family| it != *family));
            assert_eq!(Vec::from_iter(others), [""; 0], "{}", file.display());
        }
    }
}

#[test]
fn no_layer_uses_one_above_it() {
    let layers: Vec<&str> = LAYERS.split(' ').collect();
    let exports = Regex::new(r"pub use (\w+)::([^;]+);").unwrap();
    for (depth, name) in layers.iter().enumerate() {
        // What the root exports from a layer is as much that layer's.
        let exported = exports.captures_iter(include_str!("../lib.rs")).filter(|it| layers[..depth].contains(&&it[1]));
        let exported = exported.flat_map(|it| it.get(2).unwrap().as_str().split(|c: char| !c.is_alphabetic()));
        let above: Vec<&str> =
            exported.filter(|name| !name.is_empty()).chain(layers[..depth].iter().copied()).collect();
        for file in layer(name) {
            let upward = used_by(&file).into_iter().filter(|name| above.contains(&name.as_str()));
            assert_eq!(Vec::from_iter(upward), [""; 0], "{}", file.display());
        }
    }
}
