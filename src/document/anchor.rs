//! The names by which one part of a document refers to another.

/// The anchor that GitHub gives a heading.
pub(crate) fn slug(heading: &str) -> String {
    heading
        .trim()
        .to_lowercase()
        .replace(' ', "-")
        .replace(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter), "")
}

/// A heading or its slug, as an anchor that needs no escaping in any format.
pub(super) fn anchor(heading: &str) -> String {
    slug(&deunicode::deunicode(&slug(heading)))
}
