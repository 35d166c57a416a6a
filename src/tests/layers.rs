//! Imports point one way, as `docs/architecture.md` says.

use std::path::{Path, PathBuf};

use regex::Regex;

/// Each may use only those after it.
const LAYERS: &str = "serve terminal sitting press render book playtest game families table rules cards";

fn sources(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => [path.with_extension("rs")].into_iter().filter(|file| file.exists()).collect(),
    }
}

#[test]
fn no_layer_uses_one_above_it() {
    let (layers, path): (Vec<&str>, _) = (LAYERS.split(' ').collect(), Regex::new(r"crate::(\w+|\{[^}]*)").unwrap());
    for (depth, layer) in layers.iter().enumerate() {
        let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer));
        assert!(!files.is_empty(), "{layer}");
        for file in files {
            let source = std::fs::read_to_string(&file).unwrap();
            let source = source.split("#[cfg(test)]\nmod tests").next().unwrap();
            let used = path.find_iter(source).flat_map(|path| path.as_str().split(|c: char| !c.is_alphabetic()));
            let upward: Vec<&str> = used.filter(|name| layers[..depth].contains(name)).collect();
            assert!(upward.is_empty(), "{} uses {upward:?}", file.display());
        }
    }
}
