//! The briefs of a village's old game, which serves the packs and sizes of table that no dilemma does.
//!
//! They are all for one family, pack and number of players, so a search knows beforehand which villages to try.

use std::sync::{Arc, LazyLock};

use super::{Brief, Dilemma, Grammar};
use crate::cards::{Chance, Pack, PackKind};
use crate::game::village::plain_name;
use crate::game::{Family, Game, Village};
use crate::plain::sort_few;

/// So many briefs are drawn before a village is found to have no old game.
const MOST_DRAWN: usize = 120;
/// The least share of the villages that a family has.
const LEAST_VILLAGES: usize = 10;

pub(super) fn family(chance: &mut Chance) -> Option<&'static Family> {
    chance.weighted(Family::ALL, |&family| Grammar::mixed(family).share.max(LEAST_VILLAGES))
}

pub(super) fn briefs(family: Family, village: Arc<Village>, mut chance: Chance) -> impl Iterator<Item = (Brief, Game)> {
    static DILEMMAS: LazyLock<Vec<Vec<Dilemma>>> =
        LazyLock::new(|| Family::ALL.iter().map(|&family| Dilemma::all(&Grammar::mixed(family).subjects)).collect());
    let grammar = Grammar::mixed(family);
    let mut counts = grammar.players.concat();
    sort_few(&mut counts, |&count| count);
    counts.dedup();
    let players = Vec::from_iter(chance.pick(&counts).copied());
    let pack = Pack { kind: pack_kind(&plain_name(&village.site.country), grammar, &mut chance), ..Pack::default() };
    (0..MOST_DRAWN).filter_map(move |_| {
        let (dilemma, village) = (*chance.pick(&DILEMMAS[family as usize])?, Arc::clone(&village));
        let brief = Brief { village, family, grammar, pack: pack.clone(), players: players.clone(), dilemma };
        let game = brief.candidate(&mut chance)?;
        let keeps_to_it = game.rules.pack.kind == pack.kind && !game.rules.pack.double && game.players() == players;
        // A major has no rank, so whenever one was turned the game would lose its idea.
        let may_turn_no_rank = pack.kind == PackKind::Tarot && game.rules.needs_turned_rank();
        (keeps_to_it && !may_turn_no_rank).then_some((brief, game))
    })
}

/// A country that knows the tarot uses it for half of its old games, in the families that can.
fn pack_kind(country: &str, grammar: &Grammar, chance: &mut Chance) -> PackKind {
    match country {
        "france" | "italy" | "austria" | "switzerland" | "hungary" if grammar.tarot && chance.one_in(2) => {
            PackKind::Tarot
        }
        _ => super::brief::pack_kind(country, grammar, chance),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turned_rank_is_never_sought_in_a_tarot_pack() {
        let villages = Village::built_in().iter().filter(|village| village.site.country == "France").take(40);
        let games = villages.flat_map(|village| briefs(Family::Trick, village.old(), Chance::new(1, &village.name)));
        let packs =
            Vec::from_iter(games.filter(|(_, game)| game.rules.needs_turned_rank()).map(|(it, _)| it.pack.kind));
        assert!(!packs.is_empty() && !packs.contains(&PackKind::Tarot), "{packs:?}");
    }
}
