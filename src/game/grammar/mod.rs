//! The grammar: each family's `grammar.json` holds scraps of rule file, and a candidate is some of them merged.

mod blanks;
mod brief;
mod odds;

use std::sync::{Arc, LazyLock};

pub(crate) use brief::Brief;
use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::{Value, json};

use self::blanks::Blanks;

use super::{Family, Game, Twists};
use crate::cards::{Chance, Deck, Pack};
use crate::plain::sort_by_key;
use crate::reading::{parse, read};
use crate::rules::{Clause, Line, Rule, Section, Step};

/// Sharing out the pack gives way to a fixed hand where it would give anybody more cards than can be held.
const LARGEST_HAND: u64 = 18;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Grammar {
    /// The family's share of the book.
    pub(crate) share: usize,
    players: Vec<Vec<u8>>,
    /// Whether the villages of tarot countries may use that pack.
    #[serde(default)]
    tarot: bool,
    /// Choices that every game makes, unless a twist says to `skip` them. There must be a `pack`. A scrap may have a
    /// `weight`, and may ask that hands be small enough to leave a `stock` of so many cards.
    frame: IndexMap<String, Vec<Value>>,
    /// Twists of the play and of the object. The first rule in each is the one that is marked.
    pub(crate) plays: IndexMap<String, Value>,
    pub(crate) objects: IndexMap<String, Value>,
    /// Objects that look possible and may not be, for the Apocrypha.
    #[serde(default)]
    snares: IndexMap<String, Value>,
    /// Lesser rules, of which a game has up to two. Those that are a single listed rule also serve as variants.
    extras: Vec<Value>,
    /// What a game scores when its object is taken away.
    pub(super) plain_score: Vec<Line>,
}

impl Grammar {
    pub(crate) fn of(family: Family) -> &'static Self {
        static ALL: LazyLock<Vec<Grammar>> = LazyLock::new(|| {
            let of = |family: &Family| {
                let file = parse(family.grammar_text()).map_err(|why| why.to_string());
                file.and_then(|file| read(&file).map_err(|why| why.to_string()))
                    .unwrap_or_else(|why| panic!("the embedded grammar of {family} is faulty: {why}"))
            };
            Family::ALL.iter().map(of).collect()
        });
        &ALL[family as usize]
    }
}

impl Brief {
    /// Fills in the rest of a game, with a provisional end. None if the rules that came up contradict each other.
    pub(crate) fn candidate(&self, chance: &mut Chance) -> Option<Game> {
        let grammar = Grammar::of(self.family);
        let mut file = json!({"pack": self.pack});
        let packs = grammar.frame.get("pack")?;
        let (play, object) =
            (&grammar.plays[self.play], grammar.objects.get(self.object).or(grammar.snares.get(self.object))?);
        let skips = |slot: &str| {
            [play, object].iter().any(|twist| twist["skip"].as_array().is_some_and(|skip| skip.contains(&json!(slot))))
        };
        if !skips("pack") {
            merge(&mut file, Blanks::new(&self.pack, chance).fill(pick(packs, chance)?, chance));
        }
        let mut blanks = Blanks::new(&read(&file["pack"]).ok()?, chance);
        let (play, object) = (blanks.fill(play, chance), blanks.fill(object, chance));
        merge(&mut file, object.clone());
        merge(&mut file, play.clone());
        for (slot, choices) in grammar.frame.iter().filter(|(slot, _)| *slot != "pack" && !skips(slot)) {
            let mut scrap = blanks.fill(pick(choices, chance)?, chance);
            if slot == "follow" {
                // Duties of following come before any that a twist adds to them.
                std::mem::swap(&mut scrap["duties"], &mut file["duties"]);
            }
            merge(&mut file, scrap);
        }
        for _ in 0..chance.below(3) {
            merge(&mut file, blanks.fill(chance.pick(&grammar.extras)?, chance));
        }
        merge(&mut file, json!({"format": 1, "name": self.village.name, "family": self.family}));
        self.tidy(&mut file)?;
        let mark = |twist: &Value| {
            let first = twist
                .as_object()?
                .iter()
                .map(|(key, rules)| json!({key: rules}))
                .find_map(|part| clauses_of(&part).into_iter().next());
            find(&first?, twist, &file)
        };
        let twists = Twists { play: Some(mark(&play)?), object: Some(mark(&object)?) };
        file["twists"] = json!(twists);
        let game = Game::from_value(file).ok().filter(|game| game.twists.play != game.twists.object)?;
        Some(Game { village: Some(Arc::clone(&self.village)), ..game })
    }

    /// Puts merged scraps in order: the steps, the players, a hand that leaves enough over, and an end.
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
        let (deal, most_seats) = (&file["deal"], file["players"].as_array()?.last()?.as_u64()?);
        let aside =
            stock + deal["widow"].as_u64().unwrap_or(0) + 2 * most_seats * deal["reserve"].as_u64().unwrap_or(0);
        let size = Deck::new(&pack).all.len() as u64;
        let fitting = size.saturating_sub(aside) / most_seats;
        if let Some(hand) = deal["hand"].as_u64().filter(|_| deal["crowded"].is_null()) {
            file["deal"]["hand"] = json!(hand.min(fitting.max(6)));
        }
        let fewest_seats = file["players"][0].as_u64()?;
        if file["deal"]["hand"].is_string() && file["deal"]["hand"] != "needed" && size / fewest_seats > LARGEST_HAND {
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
    /// Single rules that a neighbouring village might add, in a seeded order.
    pub(crate) fn possible_additions(&self, chance: &mut Chance) -> Vec<Rule> {
        let mut additions = Vec::new();
        for extra in Grammar::of(self.family()).extras.iter().filter(|_| self.rules.pack.tiles.is_empty()) {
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
