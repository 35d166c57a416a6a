//! The brief: what is settled about a village's game before anything is simulated.

use std::sync::{Arc, LazyLock};

use super::{Dilemma, Grammar, odds, old};
use crate::cards::{Chance, Pack, PackKind};
use crate::game::village::plain_name;
use crate::game::{Family, Game, Village};

#[derive(Clone, Debug)]
pub(crate) struct Brief {
    pub(crate) village: Arc<Village>,
    pub(crate) family: Family,
    pub(super) grammar: &'static Grammar,
    pub(crate) pack: Pack,
    pub(crate) players: Vec<u8>,
    pub(crate) dilemma: Dilemma,
}

/// A family has at least this share of the villages, however few its pages, so that a book can be asked of it alone.
const LEAST_VILLAGES: usize = 6;

/// Some dilemmas, each with how often it is proposed.
type Weighted = Vec<(Dilemma, usize)>;

impl Brief {
    /// The family of every brief that a village has.
    pub(crate) fn family(seed: u64, village: &Village) -> Family {
        let mut chance = Chance::new(seed, &format!("family of {}", village.key()));
        let family = match village.is_old {
            true => old::family(&mut chance),
            false => chance.weighted(Family::ALL, |&family| Grammar::of(family).share.max(LEAST_VILLAGES)),
        };
        family.copied().unwrap_or(Family::ALL[0])
    }

    /// A village's briefs in the order in which they are tried, each with a game that meets it.
    pub(crate) fn all(seed: u64, village: &Arc<Village>) -> Box<dyn Iterator<Item = (Self, Game)>> {
        static WEIGHTED: LazyLock<Vec<Weighted>> = LazyLock::new(|| {
            let of = |&family: &Family| {
                Vec::from_iter(Brief::dilemmas(family).into_iter().map(|it| (it, odds::of(family, &it))))
            };
            Family::ALL.iter().map(of).collect()
        });
        let (village, family) = (Arc::clone(village), Self::family(seed, village));
        let mut chance = Chance::new(seed, &format!("briefs of {}", village.key()));
        if village.is_old {
            return Box::new(old::briefs(family, village, chance));
        }
        let drawn = std::iter::from_fn(move || {
            let &(dilemma, _) = chance.weighted(&WEIGHTED[family as usize], |&(_, weight)| weight)?;
            Some(Self::meeting(dilemma, Grammar::of(family), family, &village, &mut chance))
        });
        Box::new(drawn.take(1000).flatten())
    }

    pub(crate) fn dilemmas(family: Family) -> Vec<Dilemma> {
        Dilemma::all(&Grammar::of(family).subjects)
    }

    /// A brief with a dilemma, and a game that meets it. Some dilemmas have none, or none with this village's pack.
    pub(crate) fn meeting(
        dilemma: Dilemma,
        grammar: &'static Grammar,
        family: Family,
        village: &Arc<Village>,
        chance: &mut Chance,
    ) -> Option<(Self, Game)> {
        let pack = Pack { kind: pack_kind(&plain_name(&village.site.country), grammar, chance), ..Pack::default() };
        let players = chance.pick(&grammar.players)?.clone();
        let brief = Self { village: Arc::clone(village), family, grammar, pack, players, dilemma };
        (0..6).find_map(|_| brief.candidate(chance)).map(|game| (brief, game))
    }

    /// A brief of any family and village, with a snare for an object.
    pub(crate) fn ensnared(chance: &mut Chance) -> Option<(Self, Game)> {
        let &family = chance.weighted(Family::ALL, |&family| Dilemma::all(&Grammar::of(family).snares).len())?;
        let (grammar, village) = (Grammar::of(family), chance.pick(Village::built_in())?);
        Self::meeting(*chance.pick(&Dilemma::all(&grammar.snares))?, grammar, family, village, chance)
    }

    /// A game of any family, with no favour to the dilemmas that tend to pass. Every other one is of its mixed grammar.
    #[cfg(test)]
    pub(crate) fn sample(chance: &mut Chance) -> Option<Game> {
        let of = if chance.one_in(2) { Grammar::of } else { Grammar::mixed };
        let &family = chance.weighted(Family::ALL, |&family| of(family).share.max(LEAST_VILLAGES))?;
        let (dilemma, village) =
            (*chance.pick(&Dilemma::all(&of(family).subjects))?, chance.pick(Village::built_in())?);
        Self::meeting(dilemma, of(family), family, village, chance).map(|(_, game)| game)
    }
}

/// A country that has a pack of its own uses it for half of its games.
pub(super) fn pack_kind(country: &str, grammar: &Grammar, chance: &mut Chance) -> PackKind {
    match (country, chance.below(12)) {
        ("france" | "italy" | "austria" | "switzerland" | "hungary", 0 | 1) if grammar.tarot => PackKind::Tarot,
        ("germany" | "austria" | "czechia" | "hungary" | "switzerland", ..6) => PackKind::German,
        ("italy" | "spain" | "portugal", ..6) => PackKind::Latin,
        ("france" | "belgium" | "netherlands" | "luxembourg", ..6) => PackKind::Piquet,
        _ => PackKind::Standard,
    }
}
