//! The one error type.

/// Why something could not be done.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A flag, code, name or file is at fault, and the message says how.
    #[error("{0}")]
    Input(String),
    /// The input was sound, and the work failed.
    #[error("{0}")]
    Failed(String),
}

/// The one of some words that is nearest to a misspelt one, if any is near.
pub(crate) fn nearest<'a>(misspelt: &str, words: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let scored = words.into_iter().map(|word| (strsim::jaro_winkler(misspelt, word), word));
    scored.filter(|&(likeness, _)| likeness > 0.8).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, word)| word)
}
