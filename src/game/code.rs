//! The game code: a version, the village or name, the rules, and a checksum.

use serde_json::{Value, json};

use super::codebook::{Reader, Writer};
use super::{Game, Village};
use crate::Error;
use crate::cards::fingerprint;

/// Crockford's base 32, which has no I, L, O or U.
const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const VERSION: char = '1';
const CHECKSUM: usize = 3;
const GROUP: usize = 5;
const VILLAGE_BITS: u32 = 13;
const LONGEST: usize = 10_000;

fn letters(bits: &[bool]) -> String {
    let letter = |five: &[bool]| (0..5).fold(0, |value, bit| value << 1 | usize::from(five.get(bit) == Some(&true)));
    bits.chunks(5).map(|five| char::from(ALPHABET.as_bytes()[letter(five)])).collect()
}

fn checksum(body: &str) -> String {
    let mut bits = Writer::default();
    bits.bits(fingerprint(body), 5 * CHECKSUM as u32);
    letters(&bits.0)
}

/// A code as typed, in capitals, without gaps, and with the look-alikes put right.
fn tidy(code: &str) -> String {
    let kept = deunicode::deunicode(code).to_uppercase().replace(|gap: char| gap.is_whitespace() || gap == '-', "");
    kept.replace('O', "0").replace(['I', 'L'], "1")
}

impl Game {
    /// The lasting form of the game: it holds the rules themselves, and opens in every later version.
    pub fn code(&self) -> String {
        let mut bits = Writer::default();
        let spelt = self.village.as_ref().is_none_or(|village| village.id.is_none() || village.name != self.name);
        bits.bits(self.village_id().unwrap_or(0).into(), VILLAGE_BITS);
        bits.bits(spelt.into(), 1);
        if spelt {
            bits.text(&self.name);
        }
        bits.value(&self.coded_part());
        let body = format!("{VERSION}{}", letters(&bits.0));
        let code: Vec<char> = body.chars().chain(checksum(&body).chars()).collect();
        code.chunks(GROUP).map(String::from_iter).collect::<Vec<_>>().join("-")
    }

    /// Opens a code. Case, spaces and hyphens do not matter.
    pub fn from_code(code: &str) -> Result<Self, Error> {
        let refuse = |why: String| Error::input(format!("that game code will not open: {why}"));
        let code = tidy(code);
        if let Some(stray) = code.chars().find(|&letter| !ALPHABET.contains(letter)) {
            return Err(refuse(format!("no code has `{}` in it", stray.escape_default())));
        }
        let (body, sum) = code.split_at(code.len().saturating_sub(CHECKSUM));
        if code.len() > LONGEST || checksum(body) != sum {
            return Err(refuse("its checksum is wrong, so a character is mistyped, missing or out of place".into()));
        }
        let newer = || refuse("it was made by a later version of hyloe".into());
        let mut bits = Writer::default();
        let body = body.strip_prefix(VERSION).ok_or_else(newer)?;
        body.chars().filter_map(|letter| ALPHABET.find(letter)).for_each(|value| bits.bits(value as u64, 5));
        Self::from_value(unpack(&mut Reader(&bits.0)).ok_or_else(newer)?).map_err(|why| refuse(why.to_string()))
    }

    /// Whether some text is meant as a code, sound or not. Codes have digits, and village names seldom do.
    pub(crate) fn looks_like_code(text: &str) -> bool {
        let code = tidy(text);
        code.len() >= 15
            && text.contains(|letter: char| letter.is_ascii_digit())
            && code.chars().all(|letter| letter.is_ascii_alphanumeric())
    }

    pub(super) fn coded_part(&self) -> Value {
        self.json_without(if self.village_id().is_some() {
            &["format", "name", "village"]
        } else {
            &["format", "name"]
        })
    }
}

fn unpack(bits: &mut Reader<'_>) -> Option<Value> {
    let id = Some(bits.bits(VILLAGE_BITS as usize)? as u32).filter(|&id| id > 0);
    let name = if bits.bits(1)? == 1 { bits.text()? } else { Village::with_id(id?)?.name.clone() };
    let mut file = bits.value().filter(Value::is_object)?;
    (file["format"], file["name"]) = (json!(1), json!(name));
    if let Some(id) = id {
        file["village"] = json!(id);
    }
    Some(file)
}
