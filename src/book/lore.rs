//! The fiction that goes with a game: its tales, its other names and its jargon.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Serialize;

use super::topics;
use crate::cards::{Chance, fingerprint};
use crate::game::Game;
use crate::game::village::plain_name;

macro_rules! corpus {
    ($($file:literal),+) => {
        [$(include_str!(concat!("../../corpora/", $file))),+].into_iter().flat_map(str::lines).collect::<Vec<_>>()
    };
}

/// Lines of a heading, a tab and some words, gathered by heading.
type Filed = LazyLock<BTreeMap<&'static str, Vec<&'static str>>>;

static ANECDOTES: LazyLock<Vec<&str>> =
    LazyLock::new(|| corpus!("lore/origins.txt", "lore/customs.txt", "lore/quarrels.txt", "lore/sayings.txt"));
static PLAYS: Filed = LazyLock::new(|| filed(corpus!("twists/play.tsv")));
static OBJECTS: Filed = LazyLock::new(|| filed(corpus!("twists/object.tsv")));
static PROVERBS: Filed = LazyLock::new(|| filed(corpus!("lore/proverbs.tsv")));

/// Each five anecdotes share out four aliases, so that aliases too are not repeated within a book.
const ALIAS_SHARES: [std::ops::Range<usize>; 5] = [0..0, 0..1, 1..3, 3..3, 3..4];

fn filed(lines: Vec<&'static str>) -> BTreeMap<&'static str, Vec<&'static str>> {
    let mut filed: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (heading, words) in lines.into_iter().filter_map(|line| line.split_once('\t')) {
        filed.entry(heading).or_default().push(words);
    }
    filed
}

/// One of so many things, settled by a name.
fn by_name(name: &str, purpose: &str, among: usize) -> usize {
    (fingerprint(&format!("{purpose} {}", plain_name(name))) % among as u64) as usize
}

fn filed_for(name: &str, filed: &Filed, headings: &[String]) -> Option<&'static str> {
    let (heading, lines) = headings.iter().find_map(|heading| filed.get_key_value(heading.as_str()))?;
    Some(lines[by_name(name, heading, lines.len())])
}

/// What a village says of a maxim.
pub(crate) fn proverb(name: &str, maxim: &str) -> Option<&'static str> {
    filed_for(name, &PROVERBS, &[maxim.to_owned()])
}

/// The footnotes that run through a book, in order.
pub(crate) fn footnotes() -> Vec<&'static str> {
    corpus!("lore/footnotes.txt")
}

/// The names that no village uses as an alias.
pub(super) fn spare_names() -> Vec<&'static str> {
    corpus!("jargon/aliases.txt").split_off(ANECDOTES.len().div_ceil(5) * 4)
}

/// The parts of an introduction. They need no simulation, so that a book can avoid repeats cheaply.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Tales {
    pub(crate) anecdote: &'static str,
    pub(crate) of_play: Option<&'static str>,
    pub(crate) of_object: Option<&'static str>,
}

impl Tales {
    pub(crate) fn of(game: &Game) -> Self {
        Self {
            anecdote: ANECDOTES[by_name(game.name(), "anecdote", ANECDOTES.len())],
            of_play: filed_for(game.name(), &PLAYS, &topics::of_play(game)),
            of_object: filed_for(game.name(), &OBJECTS, &topics::of_object(game)),
        }
    }
}

#[derive(Debug, Serialize)]
pub(crate) struct Lore {
    /// A game that has no village has no tales, neighbours or aliases.
    tales: Option<Tales>,
    /// Real villages: three near and one far.
    pub(crate) neighbours: Vec<&'static str>,
    pub(crate) aliases: Vec<&'static str>,
    /// What this game calls its widow, soloist, shown card, first player out and last.
    widow: &'static str,
    soloist: &'static str,
    pub(crate) card: &'static str,
    first: &'static str,
    last: &'static str,
    /// Numbers with which templates choose among things to say.
    dice: [usize; 12],
}

impl Lore {
    pub(crate) fn of(game: &Game) -> Self {
        let mut chance = Chance::new(fingerprint(&plain_name(game.name())), "lore");
        let mut pick = |words: Vec<&'static str>| chance.pick(&words).copied().unwrap_or_default();
        let mut lore = Self {
            tales: None,
            neighbours: Vec::new(),
            aliases: Vec::new(),
            widow: pick(corpus!("jargon/widow.txt")),
            soloist: pick(corpus!("jargon/soloist.txt")),
            card: pick(corpus!("jargon/card.txt")),
            first: pick(corpus!("jargon/first.txt")),
            last: pick(corpus!("jargon/last.txt")),
            dice: std::array::from_fn(|_| chance.below(1 << 20)),
        };
        if let Some(village) = &game.village {
            let (others, far) = (village.neighbours(), 200 + chance.below(600));
            lore.neighbours = [0, 1, 2, far].into_iter().filter_map(|place| others.get(place).copied()).collect();
            let (aliases, number) = (corpus!("jargon/aliases.txt"), by_name(game.name(), "anecdote", ANECDOTES.len()));
            lore.aliases = ALIAS_SHARES[number % 5].clone().map(|place| aliases[number / 5 * 4 + place]).collect();
            lore.tales = Some(Tales::of(game));
        }
        lore
    }
}
