//! Turning a file's bytes into text.

use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use clap::Args;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::output::remark;

#[derive(Args, Clone, Copy)]
pub(super) struct Decoder {
    /// The encoding of your files that are not in UTF-8, such as windows-1250 [default: a guess]
    #[arg(long, value_name = "NAME", value_parser = named)]
    encoding: Option<&'static Encoding>,
}

fn named(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or(
        "write a name such as windows-1252 (Western), windows-1250 (Central European), windows-1257 (Baltic) or \
         windows-1254 (Turkish)",
    )
}

impl Decoder {
    /// A file's text. A byte-order mark has the last word, and a guess is named on standard error.
    pub(super) fn text(self, path: &Path, bytes: &[u8]) -> String {
        let guess = Encoding::for_bom(bytes).is_none().then(|| guess(bytes)).filter(|&guess| guess != UTF_8);
        let (text, encoding, is_damaged) = guess.map_or(UTF_8, |guess| self.encoding.unwrap_or(guess)).decode(bytes);
        let (path, encoding) = (path.display(), encoding.name());
        if guess.is_some() && self.encoding.is_none() {
            remark(&format!(
                "{path}: guessed the encoding {encoding}{}; if that is wrong, give --encoding or save it as UTF-8",
                sample(&text)
            ));
        }
        if is_damaged {
            remark(&format!("warning: {path}: some bytes are not {encoding}, and were read as \u{fffd}"));
        }
        text.into_owned()
    }
}

/// The detector leaves out UTF-16, in which every other byte of Latin text is zero.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let zeros = |from: usize| bytes.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    let wide = [(UTF_16LE, 1), (UTF_16BE, 0)].into_iter().find(|&(_, from)| 4 * zeros(from) > bytes.len());
    wide.map_or_else(|| detect(bytes), |(encoding, _)| encoding)
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}

/// A few words, each with an accent that those before it lack, by which the user can judge a guess.
fn sample(text: &str) -> String {
    let mut shown = String::new();
    let words = text.split(|letter: char| letter.is_ascii() && !letter.is_ascii_alphabetic());
    let telling =
        words.map(|word| &word[..word.char_indices().nth(30).map_or(word.len(), |(end, _)| end)]).filter(|word| {
            let is_new = word.chars().any(|letter| !letter.is_ascii() && !shown.contains(letter));
            shown.extend(is_new.then_some(*word));
            is_new
        });
    let words: Vec<&str> = telling.take(12).collect();
    if words.is_empty() { String::new() } else { format!(", which gives {}", words.join(", ")) }
}
