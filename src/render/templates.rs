//! The templates, loaded: sentences, whole pages, and tables of words.

mod former;
mod load;
mod sources;

use std::collections::HashMap;
use std::fmt;
use std::sync::{Arc, LazyLock};

use serde_json::Value;
use tera::{Context, Tera};

use self::sources::Sources;
use super::wording::Given;
use crate::Error;

/// The templates that tell games, and the tables of words that they look things up in.
///
/// The default is the built-in set. A clone is cheap.
#[derive(Clone)]
pub struct Templates {
    tera: Arc<Tera>,
    pub(super) sentences: Arc<HashMap<String, Worded>>,
    /// The variables that each page must be given.
    pages: Arc<HashMap<String, Vec<String>>>,
    pub(crate) words: Arc<Value>,
    warnings: Arc<[String]>,
    /// Whether some are the user's, whose fault a failure then is.
    overridden: bool,
}

/// How a sentence is put into words.
pub(super) struct Worded {
    /// The words themselves, if they are always the same.
    pub(super) fixed: Option<String>,
    pub(super) slots: Vec<String>,
    /// What else it uses.
    pub(super) given: Vec<(&'static str, Given)>,
}

/// What is wrong with some templates.
#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("{name} is not the name of a template{hint}")]
    UnknownFile { name: String, hint: String },
    #[error("{file} has no sentence `@{name}`{hint}")]
    UnknownSentence { file: String, name: String, hint: String },
    #[error("{0} is a file of sentences, each of which must begin with its `@name`")]
    Unheaded(String),
    #[error("the template {template} uses `{variable}`, which is not defined{hint}")]
    Undefined { template: String, variable: String, hint: String },
    #[error("{0}: {1}")]
    Words(String, serde_json::Error),
    #[error("{0}")]
    Syntax(tera::Error),
    #[error("the template {0} failed: {1}")]
    Failed(String, tera::Error),
}

impl Fault {
    fn undefined(template: &str, variable: &str, defined: &[&str]) -> Self {
        let hint = crate::error::suggestion(variable, defined.iter().copied());
        Self::Undefined { template: template.into(), variable: variable.into(), hint }
    }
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

impl Templates {
    pub(crate) fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Templates> = LazyLock::new(|| {
            let loaded = Sources::built_in().and_then(|sources| Templates::load(sources, false));
            loaded.unwrap_or_else(|fault| panic!("the embedded templates are tested, but {fault}"))
        });
        &BUILT_IN
    }

    /// The built-in templates, with some replaced.
    ///
    /// Each is a path as it is under `templates/` in the source, such as `entry/hook.tera`, and the text to use. A
    /// file of sentences or of words need give only those that it changes. What was written for a template that has
    /// since gone is passed over, with one of the [`warnings`](Self::warnings).
    pub fn overriding(files: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>) -> Result<Self, Error> {
        Self::with(&Vec::from_iter(files.into_iter().map(|(name, text)| (name.into(), text.into()))))
            .map_err(|fault| Error::input(fault.to_string()))
    }

    fn with(files: &[(String, String)]) -> Result<Self, Fault> {
        let mut sources = Sources::built_in()?;
        files.iter().try_for_each(|(name, text)| sources.replace(name, text))?;
        Self::load(sources, !files.is_empty())
    }

    /// A line for each override that was passed over, which says where its words are now.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// A page's output, exactly as it comes. Every variable that it names must be among the `values`.
    pub(crate) fn verbatim(&self, name: &str, values: &Value) -> Result<String, Error> {
        if let Some(missing) = self.pages.get(name).into_iter().flatten().find(|it| values.get(it).is_none()) {
            let defined = values.as_object().into_iter().flatten().map(|(variable, _)| variable.as_str());
            return Err(self.blame(&Fault::undefined(name, missing, &Vec::from_iter(defined))));
        }
        let context =
            Context::from_serialize(values).map_err(|error| self.blame(&Fault::Failed(name.into(), error)))?;
        self.run(name, &context)
    }

    pub(super) fn run(&self, name: &str, context: &Context) -> Result<String, Error> {
        self.tera.render(name, context).map_err(|error| self.blame(&Fault::Failed(name.into(), error)))
    }

    fn blame(&self, fault: &Fault) -> Error {
        if self.overridden { Error::input(fault.to_string()) } else { Error::failed(fault.to_string()) }
    }
}
