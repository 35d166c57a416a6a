//! Loading and running the templates.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};
use serde_json::{Value, json};
use tera::{Context, Tera};

use crate::Error;
use crate::error::suggestion;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// The templates that tell games, and the tables of words that they look things up in.
///
/// The default is the built-in set. A clone is cheap.
#[derive(Clone)]
pub struct Templates {
    tera: Arc<Tera>,
    pub(crate) words: Arc<Value>,
    /// Whether some are the user's, whose fault a failure then is.
    overridden: bool,
}

impl Default for Templates {
    fn default() -> Self {
        Self::built_in().clone()
    }
}

impl fmt::Debug for Templates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Templates").field("overridden", &self.overridden).finish_non_exhaustive()
    }
}

fn built_in_files() -> BTreeMap<String, &'static str> {
    let files = FILES.files().chain(FILES.dirs().flat_map(Dir::files));
    files.filter_map(|file| Some((file.path().to_str()?.replace('\\', "/"), file.contents_utf8()?))).collect()
}

/// Lays some words over others. Tables are merged key by key, and anything else is replaced.
fn overlay(words: &mut Value, over: Value) {
    match (words, over) {
        (Value::Object(words), Value::Object(over)) => {
            over.into_iter().for_each(|(key, value)| overlay(words.entry(key).or_insert(Value::Null), value));
        }
        (words, over) => *words = over,
    }
}

impl Templates {
    pub(crate) fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Templates> =
            LazyLock::new(|| Templates::load(&[]).expect("the embedded templates are tested"));
        &BUILT_IN
    }

    /// The built-in templates, with some replaced.
    ///
    /// Each is a path as it is under `templates/` in the source, such as `entry/hook.tera`, and the text to use. A
    /// file of `words/` need give only the entries that it changes.
    pub fn overriding(files: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>) -> Result<Self, Error> {
        let files: Vec<(String, String)> = files.into_iter().map(|(name, text)| (name.into(), text.into())).collect();
        let known = built_in_files();
        if let Some((name, _)) = files.iter().find(|(name, _)| !known.contains_key(name)) {
            let hint = suggestion(name, known.keys().map(String::as_str));
            return Err(Error::input(format!("{name} is not the name of a template{hint}")));
        }
        Self::load(&files).map_err(Error::input)
    }

    fn load(overrides: &[(String, String)]) -> Result<Self, String> {
        let files = built_in_files().into_iter().chain(overrides.iter().map(|(name, text)| (name.clone(), &**text)));
        let (mut words, mut sources) = (json!({}), BTreeMap::new());
        for (name, text) in files {
            if name.ends_with(".json") {
                let table: serde_json::Map<_, _> =
                    serde_json::from_str(text).map_err(|why| format!("{name}: {why}"))?;
                overlay(&mut words, table.into());
            } else {
                sources.insert(name, text.replace("\r\n", "\n"));
            }
        }
        let (mut tera, words) = (Tera::new(), Arc::new(words));
        tera.autoescape_on(Vec::<&str>::new());
        super::filters::register(&mut tera, &words);
        tera.global_context().insert("words", &*words);
        tera.add_raw_templates(sources).map_err(|error| error.to_string())?;
        Ok(Self { tera: Arc::new(tera), words, overridden: !overrides.is_empty() })
    }

    /// A template's output, exactly as it comes.
    pub(crate) fn verbatim(&self, name: &str, values: &Value) -> Result<String, Error> {
        let blame: fn(String) -> Error = if self.overridden { Error::input } else { Error::failed };
        let text = Context::from_serialize(values).and_then(|context| self.tera.render(name, &context));
        text.map_err(|error| blame(format!("the template {name} failed: {error}")))
    }

    /// A template's output as prose. Its own layout means nothing: `¶` ends a paragraph, `↵` ends a line, and `^`
    /// makes the next letter a capital.
    pub(crate) fn prose(&self, name: &str, values: &Value) -> Result<String, Error> {
        let raw = self.verbatim(name, values)?;
        let paragraphs = raw.split('¶').map(|paragraph| {
            let lines: Vec<String> = paragraph.split('↵').map(tidy).filter(|line| !line.is_empty()).collect();
            lines.join("\n")
        });
        Ok(paragraphs.filter(|paragraph| !paragraph.is_empty()).collect::<Vec<_>>().join("\n\n"))
    }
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
