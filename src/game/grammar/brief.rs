//! The brief: what is settled about a village's game before anything is simulated.

use super::Grammar;
use crate::cards::{Chance, Pack, PackKind};
use crate::game::village::plain_name;
use crate::game::{Family, Village};

#[derive(Clone, Debug)]
pub(crate) struct Brief {
    pub(super) name: String,
    pub(super) village: Option<&'static Village>,
    pub(crate) family: Family,
    pub(crate) pack: Pack,
    pub(crate) players: Vec<u8>,
    /// The twists, by their names in the grammar.
    pub(crate) play: &'static str,
    pub(crate) object: &'static str,
}

impl Brief {
    /// A village's briefs, in the order in which they are tried. All have the same family and kind of pack.
    pub(crate) fn all(seed: u64, name: &str, village: Option<&'static Village>) -> impl Iterator<Item = Self> + use<> {
        let mut chance = Chance::new(seed, &format!("briefs of {}", plain_name(name)));
        let family =
            chance.weighted(Family::ALL, |&family| Grammar::of(family).share).copied().unwrap_or(Family::Trick);
        let kind = pack_kind(village.map_or("", |village| village.country), family, &mut chance);
        let (name, grammar) = (name.to_owned(), Grammar::of(family));
        let drawn = std::iter::from_fn(move || {
            let brief = Self {
                name: name.clone(),
                village,
                family,
                pack: Pack { kind, ..Pack::default() },
                players: chance.pick(&grammar.players)?.clone(),
                play: grammar.plays.get_index(chance.below(grammar.plays.len()))?.0,
                object: grammar.objects.get_index(chance.below(grammar.objects.len()))?.0,
            };
            // Some pairs of twists contradict each other, whatever else is chosen.
            Some((0..6).any(|_| brief.candidate(&mut chance).is_some()).then_some(brief))
        });
        drawn.take(1000).flatten()
    }
}

/// Half the villages of a country with a pack of its own use it.
fn pack_kind(country: &str, family: Family, chance: &mut Chance) -> PackKind {
    let tarot_suits = matches!(family, Family::Trick | Family::Matching);
    match (country, chance.below(12)) {
        ("France" | "Italy" | "Austria" | "Switzerland" | "Hungary", 0 | 1) if tarot_suits => PackKind::Tarot,
        ("Germany" | "Austria" | "Czechia" | "Hungary" | "Switzerland", ..6) => PackKind::German,
        ("Italy" | "Spain" | "Portugal", ..6) => PackKind::Latin,
        ("France" | "Belgium" | "Netherlands" | "Luxembourg", ..6) => PackKind::Piquet,
        _ => PackKind::Standard,
    }
}
