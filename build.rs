//! Makes a typed constructor of each sentence in `templates/`, and lists the tables of `corpora/` by their folders.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

#[allow(dead_code, reason = "a sentence's body is read only when it is worded")]
#[path = "src/tell/sentence.rs"]
mod sentence;

use sentence::Sentence;

/// Each kind of slot, the type that fills it, and the `Slot` that is made of a value `_` of that type.
const KINDS: [(&str, &str, &str); 12] = [
    ("flag", "bool", "Flag(_)"),
    ("number", "impl crate::tell::Number", "Number(_.whole())"),
    ("numbers", "&[i32]", "Numbers(_.to_vec())"),
    ("figure", "f64", "Figure(_)"),
    ("text", "&str", "Text(_.to_owned())"),
    ("seat", "crate::table::Seat", "Seat(_)"),
    ("cards", "impl crate::tell::Cards", "Cards(_.classes())"),
    ("faces", "&[crate::cards::Face]", "Faces(_.to_vec())"),
    ("board", "&crate::table::Board", "Board(_.clone())"),
    ("words", "impl Into<Statement>", "Words(_.into())"),
    ("list", "Vec<Statement>", "List(_)"),
    ("blanks", "Vec<(&'static str, Statement)>", "Blanks(_)"),
];

fn main() -> io::Result<()> {
    for watched in ["templates", "corpora", "examples/games", "src/serve/page", "src/tell/sentence.rs"] {
        println!("cargo::rerun-if-changed={watched}");
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo gives a build script a folder"));
    for file in files_in_folders("templates", ".tera")? {
        let text = fs::read_to_string(Path::new("templates").join(&file))?;
        if sentence::is_sentence_file(&file, &text) {
            let sentences = sentence::read(&file, &text);
            let source: String = sentences.iter().filter(|it| !it.is_entry()).map(constructor).collect();
            let path = out.join(&file).with_extension("rs");
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::write(path, source)?;
        }
    }
    let mut tables = String::new();
    for file in files_in_folders("corpora", ".tsv")? {
        _ = writeln!(tables, r#"("{file}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/corpora/{file}"))),"#);
    }
    fs::write(out.join("corpora.rs"), format!("&[{tables}]"))
}

/// The files with some ending that are one folder deep, as `folder/file`, in order.
fn files_in_folders(root: &str, ending: &str) -> io::Result<Vec<String>> {
    let mut files = Vec::new();
    for folder in fs::read_dir(root)? {
        let folder = folder?;
        if folder.path().is_dir() {
            for file in fs::read_dir(folder.path())? {
                files.push(format!("{}/{}", folder.file_name().display(), file?.file_name().display()));
            }
        }
    }
    files.retain(|file| file.ends_with(ending));
    files.sort();
    Ok(files)
}

fn constructor(sentence: &Sentence) -> String {
    let (mut parameters, mut fillings) = (String::new(), String::new());
    for (slot, kind) in &sentence.slots {
        let Some((_, filler, filling)) = KINDS.iter().find(|(known, ..)| known == kind) else {
            let kinds = KINDS.map(|(known, ..)| known).join(", ");
            println!("cargo::error=templates/{}: the kind of `{slot}` must be one of {kinds}", sentence.key);
            continue;
        };
        _ = write!(parameters, "{slot}: {filler}, ");
        _ = write!(fillings, ".with(crate::tell::Slot::{})", filling.replacen('_', slot, 1));
    }
    let Sentence { name, key, .. } = sentence;
    format!("pub(crate) fn {name}({parameters}) -> Statement {{ Statement::of({key:?}){fillings} }}\n")
}
