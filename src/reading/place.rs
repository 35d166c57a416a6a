//! Where something is in a file.

use std::fmt;

use serde_json::Value;

use super::excerpt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Key(String),
    /// An item of a list, by its index.
    Item(usize),
}

/// The way in from the outermost braces. It is written `score 2, then.points`, with items counted from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place(pub(crate) Vec<Step>);

impl From<&str> for Step {
    fn from(key: &str) -> Self {
        Self::Key(key.to_owned())
    }
}

impl Place {
    /// The same place, as seen from one step further out.
    pub(crate) fn under(mut self, step: Step) -> Self {
        self.0.insert(0, step);
        self
    }

    pub(crate) fn find<'v>(&self, file: &'v mut Value) -> Option<&'v mut Value> {
        self.0.iter().try_fold(file, |value, step| match step {
            Step::Key(key) => value.get_mut(key),
            Step::Item(index) => value.get_mut(index),
        })
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut before = None;
        for step in &self.0 {
            match (before.replace(step), step) {
                (None, Step::Key(key)) => write!(f, "{}", excerpt(key)),
                (None, Step::Item(index)) => write!(f, "item {}", index + 1),
                (Some(Step::Key(_)), Step::Key(key)) => write!(f, ".{}", excerpt(key)),
                (Some(Step::Key(_)), Step::Item(index)) => write!(f, " {}", index + 1),
                (Some(Step::Item(_)), Step::Key(key)) => write!(f, ", {}", excerpt(key)),
                (Some(Step::Item(_)), Step::Item(index)) => write!(f, ", item {}", index + 1),
            }?;
        }
        Ok(())
    }
}
