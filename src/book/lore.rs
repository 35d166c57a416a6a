//! The fiction that goes with a game: its anecdote, its other names and its jargon.

use std::sync::LazyLock;

use serde::Serialize;

use crate::cards::{Chance, fingerprint};
use crate::game::Game;

macro_rules! corpus {
    ($($file:literal),+) => {
        [$(include_str!(concat!("../../corpora/", $file, ".txt"))),+].into_iter().flat_map(str::lines).collect::<Vec<_>>()
    };
}

static ANECDOTES: LazyLock<Vec<&str>> =
    LazyLock::new(|| corpus!("lore/origins", "lore/customs", "lore/quarrels", "lore/sayings"));

/// A village's anecdote. It depends on the name alone, so that a book can avoid repeats before simulating.
pub(crate) fn anecdote(name: &str) -> &'static str {
    ANECDOTES[anecdote_number(name)]
}

fn anecdote_number(name: &str) -> usize {
    (fingerprint(name) % ANECDOTES.len() as u64) as usize
}

#[derive(Debug, Serialize)]
pub(crate) struct Lore {
    /// Everything down to the aliases is empty for a game that has no village.
    anecdote: String,
    country: &'static str,
    region: &'static str,
    /// Real neighbours: one for the anecdote, one for an alias, one for a variant.
    neighbours: Vec<&'static str>,
    pub(crate) aliases: Vec<&'static str>,
    /// What this game calls its widow, soloist, shown card, first player out and last.
    widow: &'static str,
    soloist: &'static str,
    card: &'static str,
    first: &'static str,
    last: &'static str,
    /// Numbers from 0 to 839 with which templates choose among things to say.
    dice: [usize; 6],
}

impl Lore {
    pub(crate) fn of(game: &Game) -> Self {
        let mut chance = Chance::new(fingerprint(game.name()), "lore");
        let mut pick = |words: Vec<&'static str>| chance.pick(&words).copied().unwrap_or_default();
        let mut lore = Self {
            anecdote: String::new(),
            country: "",
            region: "",
            neighbours: Vec::new(),
            aliases: Vec::new(),
            widow: pick(corpus!("jargon/widow")),
            soloist: pick(corpus!("jargon/soloist")),
            card: pick(corpus!("jargon/card")),
            first: pick(corpus!("jargon/first")),
            last: pick(corpus!("jargon/last")),
            dice: std::array::from_fn(|_| chance.below(840)),
        };
        if let Some(village) = game.village {
            let mut others = village.neighbours().into_iter().map(|other| other.name);
            lore.neighbours = others.by_ref().take(3).collect();
            let far = others.nth(200 + chance.below(600)).unwrap_or_default();
            let names = [("{game}", village.name), ("{near}", lore.neighbours[0]), ("{far}", far)];
            lore.anecdote =
                names.iter().fold(anecdote(village.name).to_owned(), |text, (blank, name)| text.replace(blank, name));
            // Each anecdote has aliases of its own, or none, so that they too are not repeated within a book.
            let (aliases, number) = (corpus!("jargon/aliases"), anecdote_number(village.name));
            let share = [0..0, 0..1, 1..3, 3..3, 3..4].into_iter().nth(number % 5).unwrap_or_default();
            lore.aliases = share.filter_map(|place| aliases.get(number / 5 * 4 + place).copied()).collect();
            (lore.country, lore.region) = (village.country, village.region);
        }
        lore
    }
}
