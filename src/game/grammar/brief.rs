//! The brief: what is settled about a village's game before anything is simulated.

use std::sync::Arc;

use indexmap::IndexMap;
use serde_json::Value;

use super::{Grammar, odds};
use crate::cards::{Chance, Pack, PackKind};
use crate::game::village::plain_name;
use crate::game::{Family, Game, Village};

#[derive(Clone, Debug)]
pub(crate) struct Brief {
    pub(crate) village: Arc<Village>,
    pub(crate) family: Family,
    pub(crate) pack: Pack,
    pub(crate) players: Vec<u8>,
    /// The twists, by their names in the grammar.
    pub(crate) play: &'static str,
    pub(crate) object: &'static str,
}

impl Brief {
    /// The family of every brief that a village has.
    pub(crate) fn family(seed: u64, village: &Village) -> Family {
        let mut chance = Chance::new(seed, &format!("family of {}", village.key()));
        chance.weighted(Family::ALL, |&family| Grammar::of(family).share).copied().unwrap_or(Family::ALL[0])
    }

    /// A village's briefs in the order in which they are tried, each with a game that meets it.
    pub(crate) fn all(seed: u64, village: &Arc<Village>) -> impl Iterator<Item = (Self, Game)> + use<> {
        Self::drawn(seed, village, odds::of)
    }

    /// The same, with no favour to the twists that tend to pass.
    pub(crate) fn evenly(seed: u64, village: &Arc<Village>) -> impl Iterator<Item = (Self, Game)> + use<> {
        Self::drawn(seed, village, |_, _, _| 1)
    }

    fn drawn(
        seed: u64,
        village: &Arc<Village>,
        odds: fn(Family, &str, &str) -> usize,
    ) -> impl Iterator<Item = (Self, Game)> + use<> {
        let mut chance = Chance::new(seed, &format!("briefs of {}", village.key()));
        let (village, family) = (Arc::clone(village), Self::family(seed, village));
        let (kind, grammar) = (pack_kind(&plain_name(&village.site.country), family, &mut chance), Grammar::of(family));
        let twist = move |slot: &str, twists: &'static IndexMap<String, Value>, chance: &mut Chance| {
            chance.weighted(&Vec::from_iter(twists.keys()), |name| odds(family, slot, name)).map(|name| name.as_str())
        };
        let drawn = std::iter::from_fn(move || {
            let brief = Self {
                village: Arc::clone(&village),
                family,
                pack: Pack { kind, ..Pack::default() },
                players: chance.pick(&grammar.players)?.clone(),
                play: twist("play", &grammar.plays, &mut chance)?,
                object: twist("object", &grammar.objects, &mut chance)?,
            };
            // Some pairs of twists contradict each other, whatever else is chosen.
            Some((0..6).find_map(|_| brief.candidate(&mut chance)).map(|sketch| (brief, sketch)))
        });
        drawn.take(1000).flatten()
    }

    /// The brief with one of its family's snares for an object.
    pub(crate) fn ensnared(self, chance: &mut Chance) -> Option<Self> {
        let snares = &Grammar::of(self.family).snares;
        Some(Self { object: snares.get_index(chance.below(snares.len()))?.0, ..self })
    }
}

/// Half the villages of a country with a pack of its own use it.
fn pack_kind(country: &str, family: Family, chance: &mut Chance) -> PackKind {
    match (country, chance.below(12)) {
        ("france" | "italy" | "austria" | "switzerland" | "hungary", 0 | 1) if Grammar::of(family).tarot => {
            PackKind::Tarot
        }
        ("germany" | "austria" | "czechia" | "hungary" | "switzerland", ..6) => PackKind::German,
        ("italy" | "spain" | "portugal", ..6) => PackKind::Latin,
        ("france" | "belgium" | "netherlands" | "luxembourg", ..6) => PackKind::Piquet,
        _ => PackKind::Standard,
    }
}
