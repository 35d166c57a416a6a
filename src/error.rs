//! The one error type.

/// Why something could not be done.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    message: String,
    kind: Kind,
}

#[derive(Debug, PartialEq, Eq)]
enum Kind {
    Input,
    Failed,
    Stopped,
}

impl Error {
    /// A flag, code, name or file is at fault, and the message says how.
    pub fn input(message: impl Into<String>) -> Self {
        Self { message: message.into(), kind: Kind::Input }
    }

    /// The input was sound, and the work failed.
    pub fn failed(message: impl Into<String>) -> Self {
        Self { message: message.into(), kind: Kind::Failed }
    }

    /// Whether the input was at fault, and not the work.
    pub fn is_input(&self) -> bool {
        self.kind == Kind::Input
    }

    pub(crate) fn stopped() -> Self {
        Self { message: "the work was stopped".into(), kind: Kind::Stopped }
    }

    /// Whether the work was ended by a [`Stop`](crate::Stop).
    pub fn is_stopped(&self) -> bool {
        self.kind == Kind::Stopped
    }
}

/// " (did you mean `word`?)", for the one of some words that is nearest to a misspelt one; nothing if none is near.
pub(crate) fn suggestion<'a>(misspelt: &str, words: impl IntoIterator<Item = &'a str>) -> String {
    let misspelt: String = misspelt.chars().take(80).collect();
    let scored = words.into_iter().map(|word| (strsim::jaro_winkler(&misspelt, word), word));
    let nearest = scored.filter(|&(likeness, _)| likeness > 0.8).max_by(|a, b| a.0.total_cmp(&b.0));
    nearest.map_or_else(String::new, |(_, word)| format!(" (did you mean `{word}`?)"))
}

/// Fails for some reason, unless something holds.
pub(crate) fn require<E>(holds: bool, otherwise: E) -> Result<(), E> {
    if holds { Ok(()) } else { Err(otherwise) }
}
