//! The game that somebody means by a code or a name, or what to tell them if that is not enough.

use std::sync::Arc;

use super::aliases::aliased_game;
use super::invent;
use crate::book::{Visit, lore};
use crate::game::village::plain_name;
use crate::game::{Game, Pasted, Village, Villages, known};
use crate::plain::sort_by_key;
use crate::reading::excerpt;
use crate::{Error, Stop};

/// A message lists no more names than this.
const MOST_LISTED: usize = 40;

impl Game {
    /// A built-in village's game under a seed. Case, accents, spaces and hyphens in the name do not matter.
    pub fn of_village(name: &str, seed: u64) -> Result<Self, Error> {
        Self::find(name, Some(seed), &Villages::default())
    }

    /// The game of a code, of a known game's name, or of a village's name and a seed.
    ///
    /// A code may come with whatever was pasted round it, such as quotation marks or a link. For part of a name, the
    /// error lists the names that have it. Another name from a book's index does for its village's, but the book's
    /// games must then be chosen again as far as that one, which is done on every core and may take a minute or two.
    ///
    /// ```
    /// use hyloe::{Game, Villages};
    ///
    /// let game = Game::find("oh hell", None, &Villages::default())?;
    /// assert_eq!(Game::find(&format!("Try ({}).", game.code()), None, &Villages::default())?, game);
    /// # Ok::<(), hyloe::Error>(())
    /// ```
    pub fn find(code_or_name: &str, seed: Option<u64>, villages: &Villages) -> Result<Self, Error> {
        Self::find_until(code_or_name, seed, villages, &Stop::new())
    }

    /// The same, unless it is stopped first.
    pub fn find_until(code_or_name: &str, seed: Option<u64>, villages: &Villages, stop: &Stop) -> Result<Self, Error> {
        let pasted = Pasted::new(code_or_name);
        let seed = pasted.seed.or(seed);
        let village = villages.place(code_or_name).or_else(|| villages.place(&pasted.text));
        if let (Some(village), Some(seed)) = (&village, seed) {
            return stop.unless_stopped(village_game(village, seed, stop));
        }
        if let Some(game) = known::named(&pasted.text).cloned().or_else(|| pasted.game()) {
            return Ok(game);
        }
        let unseeded = |name: &str, is: &str| {
            Error::input(format!("{name} {is} in every book: give the book's seed, or the code under the game's title"))
        };
        match (village, lore::alias_like(&pasted.text), seed) {
            (Some(village), ..) => Err(unseeded(&village.name, "has a different game")),
            (None, Some(alias), Some(seed)) => stop.unless_stopped(aliased_game(alias, seed, villages, stop)),
            (None, Some(alias), None) => Err(unseeded(&format!("\"{alias}\""), "is another name for a different game")),
            (None, None, _) => Err(why_not(&pasted, villages)),
        }
    }
}

pub(super) fn village_game(village: &Arc<Village>, seed: u64, stop: &Stop) -> Result<Game, Error> {
    let mut visits = Visit::all(seed, village).take_while(|_| !stop.is_stopped());
    let game = visits.find_map(|visit| invent(&visit, stop).ok()).map(|invention| invention.game);
    game.ok_or_else(|| Error::failed(format!("no game of {} passed", village.name)))
}

fn why_not(pasted: &Pasted, villages: &Villages) -> Error {
    let (shown, wanted) = (excerpt(pasted.text.trim()), plain_name(pasted.text.trim()));
    if wanted.is_empty() {
        return Error::input("give a game's code or its name");
    }
    let known = Vec::from_iter(known::games().iter().map(Game::name));
    let places = Vec::from_iter(villages.all().iter().map(|village| village.name.as_str()));
    let aliases = lore::all_aliases();
    let kinds = [("known games", &known), ("villages", &places), ("other names in books", &aliases)];
    let having = Vec::from_iter(kinds.into_iter().filter_map(|(kind, names)| {
        let names = names_with(&wanted, names);
        (!names.is_empty()).then(|| format!("\n  {kind}: {}", listed(&names)))
    }));
    if !having.is_empty() {
        return Error::input(format!("\"{shown}\" is only part of a name. These have it:{}", having.concat()));
    }
    let is_close = |name: &&str| strsim::damerau_levenshtein(&start(&wanted), &plain_name(name)) <= name.len() / 3;
    let known = Vec::from_iter(known.into_iter().filter(is_close));
    pasted.fault().unwrap_or_else(|| match pasted.text.contains("://") {
        true => Error::input("that link has no game's code in it"),
        false => Error::input(format!(
            "no village is called \"{shown}\", and no known game; the nearest are {}",
            nearest(&wanted, [known, places].concat()).join(", ")
        )),
    })
}

/// The names that have some letters in them, beginning with those that begin so.
fn names_with<'n>(part: &str, names: &[&'n str]) -> Vec<&'n str> {
    let mut names = Vec::from_iter(names.iter().copied().filter(|name| plain_name(name).contains(part)));
    sort_by_key(&mut names, |name| (!plain_name(name).starts_with(part), plain_name(name)));
    names
}

/// As much of a name as is worth comparing.
fn start(name: &str) -> String {
    name.chars().take(80).collect()
}

fn nearest<'n>(misspelt: &str, mut names: Vec<&'n str>) -> Vec<&'n str> {
    let misspelt = start(misspelt);
    sort_by_key(&mut names, |name| strsim::damerau_levenshtein(&misspelt, &plain_name(name)));
    names.truncate(3);
    names
}

pub(super) fn listed(names: &[&str]) -> String {
    match names.split_at_checked(MOST_LISTED) {
        Some((first, rest @ [_, ..])) => format!("{}, and {} more", first.join(", "), rest.len()),
        _ => names.join(", "),
    }
}
