//! Reading a file of sentences. The build script does so too, so this uses nothing but `std`.
//!
//! A sentence begins on a line of its own with `@name` or `@name(slot: kind, ...)`, and runs to the next.

/// A sentence, as it is written.
#[derive(Debug, PartialEq)]
pub(crate) struct Sentence {
    pub(crate) name: String,
    /// What it is known by among all sentences. One that is named after its file goes by the file's path.
    pub(crate) key: String,
    /// The name and kind of each.
    pub(crate) slots: Vec<(String, String)>,
    pub(crate) body: String,
}

impl Sentence {
    /// Whether it is `@table.key`: no sentence, but an entry of the tables of words that is kept beside its rule.
    pub(crate) fn is_entry(&self) -> bool {
        self.name.contains('.')
    }
}

fn lines_that_count(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !(line.starts_with("{#") && line.ends_with("#}")))
}

/// Whether a template is made of sentences, and is not a page that is printed whole.
pub(crate) fn is_sentence_file(file: &str, text: &str) -> bool {
    !file.ends_with(".css.tera") && lines_that_count(text).find(|line| !line.is_empty()).is_some_and(is_heading)
}

fn is_heading(line: &str) -> bool {
    line.starts_with('@')
}

/// The sentences of a file. Anything before the first heading is the sentence that is named after the file.
pub(crate) fn read(file: &str, text: &str) -> Vec<Sentence> {
    let stem = file.rsplit('/').next().unwrap_or(file).trim_end_matches(".tera");
    let mut parts = vec![format!("@{stem} ")];
    for line in lines_that_count(text) {
        match parts.last_mut() {
            Some(part) if !is_heading(line) => *part += &format!("\n{line}"),
            _ => parts.push(line.to_owned()),
        }
    }
    let sentence = |part: &String| {
        let (name, rest) = part[1..].split_at(part[1..].find([' ', '\n', '(']).unwrap_or(part.len() - 1));
        let (slots, body) = rest.strip_prefix('(').and_then(|rest| rest.split_once(')')).unwrap_or(("", rest));
        let slot = |slot: &str| {
            let (name, kind) = slot.split_once(':').unwrap_or((slot, ""));
            (name.trim().to_owned(), kind.trim().to_owned())
        };
        Sentence {
            name: name.to_owned(),
            key: if name == stem { file.to_owned() } else { format!("{file} @{name}") },
            slots: slots.split_terminator(',').map(slot).collect(),
            body: body.trim().to_owned(),
        }
    };
    let mut sentences: Vec<Sentence> = parts.iter().map(sentence).collect();
    if sentences[0].body.is_empty() && sentences.len() > 1 {
        sentences.remove(0);
    }
    sentences
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sentence_runs_from_its_heading_to_the_next() {
        let text =
            "{# Draws. #}\n\n@draw(n: number, wild: flag) you draw\n  {{ n }}\n\n{# Its hook. #}\n@hook (it) costs\n";
        let slots = [("n", "number"), ("wild", "flag")].map(|(name, kind)| (name.into(), kind.into())).into();
        let draw =
            Sentence { name: "draw".into(), key: "a/b.tera @draw".into(), slots, body: "you draw\n  {{ n }}".into() };
        let hook =
            Sentence { name: "hook".into(), key: "a/b.tera @hook".into(), slots: vec![], body: "(it) costs".into() };
        assert!(is_sentence_file("a/b.tera", text) && !is_sentence_file("a/b.css.tera", "@page { margin: 0 }"));
        assert_eq!(read("a/b.tera", text), [draw, hook]);
    }
}
