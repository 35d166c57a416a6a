//! The fiction that goes with a game: its tales, its other names and its jargon.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::topics;
use crate::cards::{Chance, fingerprint};
use crate::game::village::plain_name;
use crate::game::{Game, known};
use crate::playtest::{Report, Worded};
use crate::rules::Sides;

macro_rules! corpus {
    ($($file:literal),+) => {
        [$(include_str!(concat!("../../corpora/", $file))),+].into_iter().flat_map(str::lines).collect::<Vec<_>>()
    };
}

static ANECDOTES: LazyLock<Vec<&str>> =
    LazyLock::new(|| corpus!("lore/origins.txt", "lore/customs.txt", "lore/quarrels.txt", "lore/sayings.txt"));

static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| corpus!("jargon/aliases.txt"));

/// Each `folder/file.tsv` of `corpora/`, as the build script lists them.
const TABLES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/corpora.rs"));

/// Their lines, which are a heading, a tab and some words, gathered by file and heading.
static FILED: LazyLock<BTreeMap<(&str, &str), Vec<&str>>> = LazyLock::new(|| {
    let mut filed: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for &(file, text) in TABLES {
        for (heading, words) in text.lines().filter_map(|line| line.split_once('\t')) {
            filed.entry((file, heading)).or_default().push(words);
        }
    }
    filed
});

/// Each five anecdotes share out four aliases, so that aliases too are not repeated within a book.
const ALIAS_SHARES: [std::ops::Range<usize>; 5] = [0..0, 0..1, 1..3, 3..3, 3..4];

/// One of so many things, settled by a name.
fn by_name(name: &str, purpose: &str, among: usize) -> usize {
    (fingerprint(&format!("{purpose} {}", plain_name(name))) % among as u64) as usize
}

/// A game's line under the first of some headings that has any, in its family's own file or else the `shared` one.
fn filed_for(game: &Game, shared: &str, file: &str, headings: &[String]) -> Option<&'static str> {
    let files = [format!("{}/{file}", game.family()), format!("{shared}/{file}")];
    let filed: &BTreeMap<(&str, &str), Vec<&'static str>> = &FILED;
    headings.iter().find_map(|heading| {
        let lines = files.iter().find_map(|file| filed.get(&(file.as_str(), heading.as_str())))?;
        Some(lines[by_name(game.name(), heading, lines.len())])
    })
}

/// What a game's village says of a maxim.
pub(crate) fn proverb(game: &Game, maxim: &str) -> Option<&'static str> {
    filed_for(game, "lore", "proverbs.tsv", &[maxim.to_owned()])
}

/// What it says of the first lesson in a report on its game.
pub(crate) fn proverb_for(game: &Game, report: &Report) -> Option<&'static str> {
    let Worded { table, key, .. } =
        &report.advice.as_ref().filter(|_| game.village.is_some())?.lessons.first()?.precept;
    proverb(game, &format!("{table} {key}")).or_else(|| proverb(game, key))
}

/// Whose a game's main ideas are, where they are a known designer's. This much of the lore is true.
pub(crate) fn credits(game: &Game) -> Vec<&'static str> {
    let ideas = [topics::of_bid(game), topics::of_play(game), topics::of_object(game)];
    ideas.iter().filter_map(|headings| filed_for(game, "twists", "credits.tsv", headings)).collect()
}

/// How a known game, as it is shipped, differs from the standard one. This is true too.
pub(crate) fn differences(game: &Game) -> Option<&'static str> {
    let known = known::games().iter().find(|known| known.name() == game.name() && known.seed() == game.seed())?;
    FILED.get(&("known/differences.tsv", known.name()))?.first().copied()
}

/// The footnotes that run through a book, in order.
pub(crate) fn footnotes() -> Vec<&'static str> {
    corpus!("lore/footnotes.txt")
}

/// The other names that villages have for their games.
pub(crate) fn all_aliases() -> Vec<&'static str> {
    NAMES[..ANECDOTES.len().div_ceil(5) * 4].to_vec()
}

/// Those of one game. They go with its anecdote, and so depend only on its name.
pub(crate) fn aliases_of(name: &str) -> Vec<&'static str> {
    let number = by_name(name, "anecdote", ANECDOTES.len());
    ALIAS_SHARES[number % 5].clone().map(|place| NAMES[number / 5 * 4 + place]).collect()
}

/// The alias that some text is, whatever its case and punctuation, and with or without its article.
pub(crate) fn alias_like(text: &str) -> Option<&'static str> {
    let name = plain_name(text);
    all_aliases().into_iter().find(|alias| [alias, without_article(alias)].map(plain_name).contains(&name))
}

pub(crate) fn without_article(name: &str) -> &str {
    ["The ", "A ", "An "].iter().find_map(|article| name.strip_prefix(article)).unwrap_or(name)
}

/// The names that no village uses as an alias.
pub(super) fn spare_names() -> Vec<&'static str> {
    NAMES[all_aliases().len()..].to_vec()
}

/// The parts of an introduction. They need no simulation, so that a book can avoid repeats cheaply.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tales {
    pub(crate) anecdote: &'static str,
    pub(crate) of_play: Option<&'static str>,
    pub(crate) of_object: Option<&'static str>,
}

impl Tales {
    pub(crate) fn of(game: &Game) -> Self {
        Self {
            anecdote: ANECDOTES[by_name(game.name(), "anecdote", ANECDOTES.len())],
            of_play: filed_for(game, "twists", "play.tsv", &topics::of_play(game)),
            of_object: filed_for(game, "twists", "object.tsv", &topics::of_object(game)),
        }
    }
}

/// What a game calls its widow, its soloist, its shown card, and the players who finish first and last.
#[derive(Debug)]
pub(crate) struct Jargon {
    pub(crate) widow: &'static str,
    pub(crate) soloist: &'static str,
    pub(crate) shown: &'static str,
    pub(crate) foremost: &'static str,
    pub(crate) hindmost: &'static str,
}

impl Jargon {
    pub(crate) fn of(game: &Game) -> Self {
        let jargon = Self::drawn(game).0;
        // Nobody is a soloist who has a partner, or has only chosen trumps.
        let is_maker = game.rules.orders_up() || game.rules.sides == Sides::Partners;
        Self { soloist: if is_maker { "maker" } else { jargon.soloist }, ..jargon }
    }

    /// The jargon, and the chance that goes on to settle the rest of the lore.
    fn drawn(game: &Game) -> (Self, Chance) {
        let mut chance = Chance::new(fingerprint(&plain_name(game.name())), "lore");
        let mut pick = |words: Vec<&'static str>| chance.pick(&words).copied().unwrap_or_default();
        let jargon = Self {
            widow: pick(corpus!("jargon/widow.txt")),
            soloist: pick(corpus!("jargon/soloist.txt")),
            shown: pick(corpus!("jargon/card.txt")),
            foremost: pick(corpus!("jargon/first.txt")),
            hindmost: pick(corpus!("jargon/last.txt")),
        };
        (jargon, chance)
    }
}

/// The places at which an entry chooses among things to say. Each has its own die, so a new one goes last.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Choice {
    Hook,
    Opening,
    Aliases,
    Note,
    AllHabits,
    Variant,
    Fact,
    Telling,
    Example,
    Problem,
}

#[derive(Debug)]
pub(crate) struct Lore {
    /// A game that has no village has no tales, neighbours or aliases.
    pub(crate) tales: Option<Tales>,
    /// Real villages: three near and one far.
    pub(crate) neighbours: Vec<&'static str>,
    pub(crate) aliases: Vec<&'static str>,
    dice: [usize; 12],
}

impl Lore {
    pub(crate) fn of(game: &Game) -> Self {
        let (_, mut chance) = Jargon::drawn(game);
        let dice = std::array::from_fn(|_| chance.below(1 << 20));
        let mut lore = Self { tales: None, neighbours: Vec::new(), aliases: Vec::new(), dice };
        if let Some(village) = &game.village {
            let (others, far) = (village.neighbours(), 200 + chance.below(600));
            lore.neighbours = [0, 1, 2, far].into_iter().filter_map(|place| others.get(place).copied()).collect();
            lore.aliases = aliases_of(game.name());
            lore.tales = Some(Tales::of(game));
        }
        lore
    }

    /// A number with which to count round some tellings.
    pub(crate) fn die(&self, choice: Choice) -> usize {
        self.dice[choice as usize]
    }
}
