//! Loading and running the templates.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde_json::Value;
use tera::{Context, Tera};

use crate::Error;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// The tables of words that templates and filters look things up in.
pub(crate) static WORDS: LazyLock<Value> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../templates/words.json")).expect("the embedded words are tested")
});

static TERA: LazyLock<Result<Tera, String>> = LazyLock::new(|| {
    let mut tera = Tera::new();
    tera.autoescape_on(Vec::<&str>::new());
    super::filters::register(&mut tera);
    tera.global_context().insert("words", &*WORDS);
    let files = FILES.files().chain(FILES.dirs().flat_map(Dir::files));
    let templates = files.filter_map(|file| Some((file.path().to_str()?.replace('\\', "/"), file.contents_utf8()?)));
    tera.add_raw_templates(templates.filter(|(name, _)| name.ends_with(".tera"))).map_err(|error| error.to_string())?;
    Ok(tera)
});

pub(super) fn context(values: &Value) -> Result<Context, Error> {
    Context::from_serialize(values).map_err(|error| Error::Failed(error.to_string()))
}

/// A template's output, exactly as it comes.
pub(super) fn verbatim(name: &str, context: &Context) -> Result<String, Error> {
    let tera = TERA.as_ref().map_err(|why| Error::Failed(format!("the templates do not load: {why}")))?;
    tera.render(name, context).map_err(|error| Error::Failed(format!("the template {name} failed: {error}")))
}

/// A template's output as prose. Its own layout means nothing: `¶` ends a paragraph, `↵` ends a line, and `^`
/// makes the next letter a capital.
pub(super) fn prose(name: &str, context: &Context) -> Result<String, Error> {
    let raw = verbatim(name, context)?;
    let paragraphs = raw.split('¶').map(|paragraph| {
        let lines: Vec<String> = paragraph.split('↵').map(tidy).filter(|line| !line.is_empty()).collect();
        lines.join("\n")
    });
    Ok(paragraphs.filter(|paragraph| !paragraph.is_empty()).collect::<Vec<_>>().join("\n\n"))
}

fn tidy(line: &str) -> String {
    let (mut text, mut gap, mut capital) = (String::new(), false, false);
    for letter in line.chars() {
        match letter {
            '^' => capital = true,
            ' ' | '\n' | '\r' | '\t' => gap = true,
            _ => {
                if std::mem::take(&mut gap) && !text.is_empty() && !text.ends_with('(') && !",.;:)".contains(letter) {
                    text.push(' ');
                }
                if capital && letter.is_alphanumeric() {
                    capital = false;
                    text.extend(letter.to_uppercase());
                } else {
                    text.push(letter);
                }
            }
        }
    }
    text
}
