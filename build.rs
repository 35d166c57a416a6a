//! Rebuilds when an embedded file changes, which `include_dir` cannot ask for by itself.

fn main() {
    println!("cargo::rerun-if-changed=templates");
    println!("cargo::rerun-if-changed=examples/games");
}
