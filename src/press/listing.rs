//! A book's games, a line each.

use std::fmt;

use serde::Serialize;

use super::fits;
use crate::book::{Book, Entry, Filter};
use crate::cards::PackKind;
use crate::game::Family;
use crate::render::plain_line;
use crate::rules::word;

/// One game of a book. It displays as a line of `hyloe list`, and serialises as an item of `hyloe list --json`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Listing {
    /// The number of its entry, from 1.
    pub number: usize,
    /// Its name.
    pub name: String,
    /// The other names that the book's index has for it.
    pub aliases: Vec<String>,
    /// Its family.
    pub family: Family,
    /// The numbers of players that it suits.
    pub players: Vec<u8>,
    /// The kind of pack that it uses.
    pub pack: PackKind,
    /// How many such packs.
    pub packs: u8,
    /// The longest time that its entry states, or the time for the number of players that was asked for.
    pub minutes: u32,
    /// Whether [`Filter::easy`] would let it through.
    pub easy: bool,
    /// Its idea, in plain text.
    pub hook: String,
    /// Its code.
    pub code: String,
    #[serde(skip)]
    least_minutes: u32,
}

impl Book {
    /// The games that fit, in the book's order and with its numbers.
    pub fn list(&self, filter: &Filter) -> Vec<Listing> {
        let listing = |(number, entry): (usize, &Entry)| {
            let (pack, minutes) =
                (&entry.rules.rules.pack, entry.report.stated_minutes(filter.players).unwrap_or(0..=0));
            Listing {
                number,
                name: entry.name.clone(),
                aliases: entry.aliases.clone(),
                family: entry.family,
                players: entry.players.clone(),
                pack: pack.kind,
                packs: 1 + u8::from(pack.double),
                minutes: *minutes.end(),
                easy: fits(entry, &Filter { easy: true, ..Filter::default() }),
                hook: plain_line(&entry.text.hook),
                code: entry.code.clone(),
                least_minutes: *minutes.start(),
            }
        };
        (1..).zip(&self.games).filter(|(_, entry)| fits(entry, filter)).map(listing).collect()
    }
}

impl fmt::Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { number, name, minutes, least_minutes, hook, code, .. } = self;
        let players = Vec::from_iter(self.players.iter().map(u8::to_string)).join(",") + " players";
        let pack = word(&self.pack) + if self.packs > 1 { " x2" } else { "" };
        let minutes = if least_minutes < minutes { format!("{least_minutes}-{minutes}") } else { minutes.to_string() };
        let line = format!("{number:>3}  {name:<20}  {players:<13}  {pack:<8}  {minutes:>5} min  {hook}  {code}");
        f.write_str(&line.replace(char::is_control, "?"))
    }
}
