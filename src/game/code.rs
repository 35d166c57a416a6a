//! The game code: a version, the village or name, the rules, and a checksum.

use serde_json::{Value, json};

use super::codebook::{Reader, Writer};
use super::{Game, Village};
use crate::Error;
use crate::cards::fingerprint;

/// Crockford's base 32, which has no I, L, O or U.
pub(super) const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const VERSION: char = '1';
const CHECKSUM: usize = 3;
pub(super) const GROUP: usize = 5;
const VILLAGE_BITS: u32 = 13;
pub(super) const LONGEST: usize = 10_000;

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
pub(super) fn tidy(code: &str) -> String {
    let kept = deunicode::deunicode(code).to_uppercase().replace(|gap: char| gap.is_whitespace() || gap == '-', "");
    kept.replace('O', "0").replace(['I', 'L'], "1")
}

fn bits_of(letters: &str) -> Writer {
    let mut bits = Writer::default();
    letters.chars().filter_map(|letter| ALPHABET.find(letter)).for_each(|value| bits.bits(value as u64, 5));
    bits
}

fn has_its_checksum(code: &str) -> bool {
    let parts = code.split_at_checked(code.len().saturating_sub(CHECKSUM));
    code.len() <= LONGEST && parts.is_some_and(|(body, sum)| checksum(body) == sum)
}

/// The game of a tidy code, if it is sound. Little time is spent on one that is not.
pub(super) fn opens(code: &str) -> Option<Game> {
    has_its_checksum(code).then(|| Game::from_code(code).ok())?
}

/// The likeliest cause of a wrong checksum.
fn why_unsound(code: &str) -> String {
    let Some(body) = code.strip_prefix(VERSION) else {
        return format!("every code begins with {VERSION}, so the beginning of this one is missing or mistyped");
    };
    let bits = bits_of(body);
    let mut rest = Reader(&bits.0);
    unpack(&mut rest);
    if rest.0.len() < 5 * CHECKSUM {
        let last = &code[(code.len() - 1) / GROUP * GROUP..];
        format!("it seems to be cut short, so look for more after `{last}`")
    } else {
        "a character is mistyped, missing or out of place".into()
    }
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
        if !has_its_checksum(&code) {
            return Err(refuse(format!("its checksum is wrong; {}", why_unsound(&code))));
        }
        let newer = || refuse("it was made by a later version of hyloe".into());
        let bits = bits_of(code[..code.len() - CHECKSUM].strip_prefix(VERSION).ok_or_else(newer)?);
        Self::from_value(unpack(&mut Reader(&bits.0)).ok_or_else(newer)?).map_err(|why| refuse(why.to_string()))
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
