//! The grammar: each family's `grammar.json` holds scraps of rule file, and a candidate is some of them merged.

mod blanks;
mod brief;
mod dilemma;
mod odds;
mod old;

use std::sync::LazyLock;

pub(crate) use brief::Brief;
pub(crate) use dilemma::Dilemma;
use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use self::blanks::Blanks;
use self::dilemma::Subject;

use super::{Family, Game, Twists};
use crate::cards::{Chance, Deck, Pack};
use crate::plain::sort_by_key;
use crate::reading::{parse, read};
use crate::rules::{Clause, Line, Rule, Section, Step};

/// Sharing out the pack gives way to a fixed hand where it would give anybody more cards than can be held.
const LARGEST_HAND: u64 = 18;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Grammar {
    /// The family's share of the book. With none, it comes only when it is asked for, or when the others have run out.
    pub(crate) share: usize,
    /// Whether its games cost several times as much to find as others. A long book turns to such old games last.
    #[serde(default)]
    pub(crate) dear: bool,
    players: Vec<Vec<u8>>,
    /// Whether the old games of tarot countries may use that pack.
    #[serde(default)]
    tarot: bool,
    /// The family's plainest forms: choices that every game makes, unless its dilemma says to `skip` them. A scrap may have
    /// a `weight`, and may ask that hands be small enough to leave a `stock` of so many cards.
    frame: IndexMap<String, Vec<Value>>,
    subjects: IndexMap<String, Subject>,
    /// Objects that look possible and may not be, for the Apocrypha.
    #[serde(default)]
    snares: IndexMap<String, Subject>,
    /// A scrap to add to a candidate that fails the playtest for some reason, by that reason's word.
    #[serde(default)]
    mends: IndexMap<String, Value>,
    /// Single listed rules that a neighbouring village might add.
    #[serde(default)]
    variants: Vec<Value>,
    /// What a game scores when its object is taken away.
    #[serde(default)]
    pub(crate) plain_score: Vec<Line>,
}

/// A grammar, or any other part of one that is embedded.
fn embedded<T: DeserializeOwned>(text: &str) -> T {
    let file = parse(text).map_err(|why| why.to_string());
    file.and_then(|file| read(&file).map_err(|why| why.to_string()))
        .unwrap_or_else(|why| panic!("an embedded grammar is faulty: {why}"))
}

impl Grammar {
    pub(crate) fn of(family: Family) -> &'static Self {
        static ALL: LazyLock<Vec<Grammar>> =
            LazyLock::new(|| Family::ALL.iter().map(|it| embedded(it.grammar_text())).collect());
        &ALL[family as usize]
    }

    /// A grammar that mixes all of a family's rules freely. Old games come from it, and so do the tests' samples.
    pub(crate) fn mixed(family: Family) -> &'static Self {
        static ALL: LazyLock<Vec<Grammar>> =
            LazyLock::new(|| Family::ALL.iter().map(|it| embedded(it.mixed_text())).collect());
        &ALL[family as usize]
    }
}

impl Brief {
    /// Fills in the rest of a game, with a provisional end. None if the rules that came up contradict each other.
    pub(crate) fn candidate(&self, chance: &mut Chance) -> Option<Game> {
        let parts = self.dilemma.scraps();
        let skips = |slot: &str| {
            parts.iter().any(|part| part["skip"].as_array().is_some_and(|skip| skip.contains(&json!(slot))))
        };
        let mut file = json!({"pack": if skips("local-pack") { Pack::default() } else { self.pack.clone() }});
        if let Some(packs) = self.grammar.frame.get("pack").filter(|_| !skips("pack")) {
            merge(&mut file, Blanks::new(&self.pack, chance).fill(pick(packs, chance)?, chance));
        }
        let mut blanks = Blanks::new(&read(&file["pack"]).ok()?, chance);
        let [object, play, picker, setting] = parts.each_ref().map(|part| blanks.fill(part, chance));
        [&object, &play, &picker, &setting].into_iter().for_each(|part| merge(&mut file, part.clone()));
        for (slot, choices) in self.grammar.frame.iter().filter(|(slot, _)| *slot != "pack" && !skips(slot)) {
            let mut scrap = blanks.fill(pick(choices, chance)?, chance);
            if slot == "follow" {
                // Duties of following come before any that a twist adds to them.
                std::mem::swap(&mut scrap["duties"], &mut file["duties"]);
            }
            merge(&mut file, scrap);
        }
        let sharpeners = &self.dilemma.subject.sharpeners;
        for _ in 0..chance.below(3).min(sharpeners.len()) {
            merge(&mut file, blanks.fill(chance.pick(sharpeners)?, chance));
        }
        merge(&mut file, json!({"format": 1, "name": self.village.name, "family": self.family}));
        self.tidy(&mut file)?;
        let mark = |twist: &Value| {
            let mut parts = twist.as_object()?.iter().map(|(key, rules)| json!({key: rules}));
            find(&parts.find_map(|part| clauses_of(&part).into_iter().next())?, twist, &file)
        };
        let twists = Twists { play: Some(mark(&play).or_else(|| mark(&picker))?), object: Some(mark(&object)?) };
        file["twists"] = json!(twists);
        let game = Game::from_value(file).ok().filter(|game| game.twists.play != game.twists.object)?;
        Some(Game { village: Some(self.village.as_stored()), ..game })
    }

    /// Puts merged scraps in order: the steps, the counts at which a hand need shrink by no more than a quarter, and an end.
    fn tidy(&self, file: &mut Value) -> Option<()> {
        let keys = file.as_object_mut()?;
        keys.retain(|key, _| key != "skip" && key != "weight");
        let stock = keys.shift_remove("stock").and_then(|stock| stock.as_u64()).unwrap_or(0);
        keys.retain(|_, value| !value.is_null());
        keys.entry("players").or_insert(json!(self.players));
        if let Some(steps) = file.get_mut("before").and_then(Value::as_array_mut) {
            sort_by_key(steps, |step| read(step).ok().as_ref().map(Step::usual_place));
        }
        let pack: Pack = read(&file["pack"]).ok()?;
        pack.check().ok()?;
        let size = Deck::new(&pack).all.len() as u64;
        let number = |key: &str| file["deal"][key].as_u64();
        let (hand, widow, reserve) =
            (number("hand").filter(|_| file["deal"]["crowded"].is_null()), number("widow"), number("reserve"));
        let fitting =
            |seats: u64| size.saturating_sub(stock + widow.unwrap_or(0) + 2 * seats * reserve.unwrap_or(0)) / seats;
        let mut players: Vec<u64> = read(&file["players"]).ok()?;
        players.retain(|&seats| hand.is_none_or(|hand| 4 * fitting(seats) >= 3 * hand));
        let fitting = fitting(*players.last()?);
        file["players"] = json!(players);
        if let Some(hand) = hand {
            file["deal"]["hand"] = json!(hand.min(fitting));
        }

        if file["deal"]["hand"].is_string() && file["deal"]["hand"] != "needed" && size / players[0] > LARGEST_HAND {
            file["deal"]["hand"] = json!(fitting.min(13));
        }
        if file["deal"]["changes"].is_null() && file["end"]["deals"].is_null() {
            file["end"]["deals"] = json!(12);
        }
        file.as_object_mut()?.entry("end").or_insert(json!({}));
        Some(())
    }
}

fn pick<'a>(scraps: &'a [Value], chance: &mut Chance) -> Option<&'a Value> {
    chance.weighted(scraps, |scrap| scrap["weight"].as_u64().unwrap_or(1) as usize)
}

/// Adds a scrap to a file. Lists of rules are joined; otherwise what the file already says stands.
fn merge(file: &mut Value, scrap: Value) {
    let Value::Object(scrap) = scrap else { return };
    for (key, value) in scrap {
        match (&mut file[&key], value) {
            (slot @ Value::Null, value) => *slot = value,
            (Value::Array(items), Value::Array(more)) if key != "players" => {
                let new: Vec<Value> = more.into_iter().filter(|item| !items.contains(item)).collect();
                items.extend(new);
            }
            (slot @ Value::Object(_), value) => merge(slot, value),
            _ => {}
        }
    }
}

/// The rules that a scrap names.
fn clauses_of(file: &Value) -> Vec<Clause> {
    let length = |section: Section| file[section.key()].as_array().map_or(0, Vec::len);
    let listed = Section::LISTS
        .into_iter()
        .flat_map(|section| (0..length(section)).map(move |index| Clause::Listed(section, index)));
    let keys = file["play"].as_object().into_iter().flat_map(|play| play.keys().cloned().map(Clause::Play));
    listed.chain(keys).collect()
}

/// The name in one file of a rule from another.
fn find(clause: &Clause, from: &Value, file: &Value) -> Option<Clause> {
    let rule = from.pointer(&clause.pointer())?;
    match clause {
        Clause::Listed(section, _) => {
            Some(Clause::Listed(*section, file[section.key()].as_array()?.iter().position(|other| other == rule)?))
        }
        Clause::Play(key) => (file["play"][key] == *rule).then(|| clause.clone()),
    }
}

impl Game {
    /// The game with its family's mend for a fault, by the fault's word. None if there is none, or it changes nothing.
    pub(crate) fn mended(&self, fault: &str, chance: &mut Chance) -> Option<Self> {
        let mut file = self.to_value();
        merge(
            &mut file,
            Blanks::new(&self.rules.pack, chance).fill(Grammar::of(self.family()).mends.get(fault)?, chance),
        );
        let mended = Self { village: self.village.clone(), ..Self::from_value(file).ok()? };
        Some(mended).filter(|mended| mended.outline() != self.outline())
    }

    /// Single rules that a neighbouring village might add, in a seeded order.
    pub(crate) fn possible_additions(&self, chance: &mut Chance) -> Vec<Rule> {
        let mut additions = Vec::new();
        for extra in Grammar::of(self.family()).variants.iter().filter(|_| self.rules.pack.tiles.is_empty()) {
            let scrap = Blanks::new(&self.rules.pack, chance).fill(extra, chance);
            let sections = [Section::Duties, Section::Powers, Section::Score];
            let single = |section: &Section| scrap == json!({section.key(): [scrap[section.key()][0]]});
            additions
                .extend(sections.into_iter().find(single).map(|section| (section, scrap[section.key()][0].clone())));
        }
        chance.shuffle(&mut additions);
        additions.iter().filter_map(|(section, rule)| Rule::read(*section, rule)).collect()
    }
}
