//! What the templates know of a game: its rule file, and what follows from it by arithmetic.

use serde_json::{Value, json};

use super::Templates;
use super::filters::listed;
use super::markdown::escape;
use super::nouns::Nouns;
use crate::book::lore::Lore;
use crate::book::topics;
use crate::cards::{Deck, Pack};
use crate::game::{Game, Village};
use crate::rules::{Clause, Rules, Sides, word};
use crate::table::Setup;

impl Templates {
    pub(crate) fn nouns(&self, game: &Game) -> Nouns {
        let (pack, shown) = (&game.rules.pack, Lore::of(game).card.to_owned());
        Nouns {
            pack: pack.kind,
            double: pack.double,
            jokers: pack.jokers,
            tiles: pack.tiles.clone(),
            shown,
            words: self.words.clone(),
        }
    }

    pub(crate) fn facts(&self, game: &Game) -> Value {
        let (rules, lore, mut file) = (&game.rules, Lore::of(game), game.to_value());
        let setups: Vec<Setup> = rules.players.iter().map(|&seats| Setup::new(rules, seats.into())).collect();
        let tables = setups.iter().map(|setup| json!({"players": setup.seats, "hand": setup.full_hand()}));
        let twist = |twist: &Option<Clause>| twist.as_ref().map(|twist| twist_facts(twist, &file));
        let twists = json!({"play": twist(&game.twists.play), "object": twist(&game.twists.object)});
        for list in ["before", "duties", "powers", "wild"] {
            file[list] = json!(listed(&file[list]));
        }
        json!({
            "name": game.name(),
            "credit": game.credit,
            "family": game.family(),
            "game": file,
            "play": game.play.in_full(),
            "first": rules.first,
            "partners": rules.sides == Sides::Partners,
            "twists": twists,
            "topics": topics::of_play(game),
            "nouns": self.nouns(game),
            "village": game.village.as_deref().map(village_facts),
            "places": self.places(game, &lore),
            "lore": lore,
            "pack": pack_facts(&rules.pack, &setups[0].deck),
            "tables": Vec::from_iter(tables),
            "spare": setups.iter().map(Setup::spare).max(),
            "may_lose": rules.can_lose_points(),
            "overlapping_powers": rules.powers_overlap(&setups[0].deck),
            "overlapping_values": rules.values_overlap(&setups[0].deck),
            "deal_limit": setups[0].deal_limit(),
            "most_deals": setups.iter().map(|setup| setup.deal_limit().unwrap_or(12)).max(),
            "has": words_used(rules),
        })
    }

    /// The villages that a tale may name. A game with no neighbours has words for them instead.
    fn places(&self, game: &Game, lore: &Lore) -> Value {
        let [near, next, beyond, far] = [0, 1, 2, 3].map(|place| match lore.neighbours.get(place) {
            Some(name) => json!(escape(name)),
            None => self.words["elsewhere"][place].clone(),
        });
        json!({"game": escape(game.name()), "near": near, "next": next, "beyond": beyond, "far": far})
    }
}

fn twist_facts(twist: &Clause, file: &Value) -> Value {
    json!({"place": Vec::from_iter(twist.to_string().split(' ')), "rule": file.pointer(&twist.pointer())})
}

fn village_facts(village: &Village) -> Value {
    json!({"real": village.id.is_some(), "country": village.site.country, "region": village.site.region})
}

fn pack_facts(pack: &Pack, deck: &Deck) -> Value {
    let is_unbroken = Pack::default().ranks().windows(deck.ranks.len().max(1)).any(|stretch| stretch == deck.ranks);
    json!({
        "kind": pack.kind,
        "size": deck.all.len(),
        "ranks": Vec::from_iter(deck.ranks.iter().rev()),
        "has_gaps": !is_unbroken,
        "tiles": if pack.tiles.is_empty() { Vec::new() } else { deck.faces(deck.all) },
        "without": pack.without,
        "without_cards": pack.without_cards,
        "double": pack.double,
        "jokers": pack.jokers,
    })
}

/// Which parts of the vocabulary the rules use.
fn words_used(rules: &Rules) -> Value {
    json!({
        "steps": Vec::from_iter(rules.before.iter().map(word)),
        "effects": Vec::from_iter(rules.powers.iter().map(|power| word(&power.then))),
        "counts": Vec::from_iter(rules.counts().map(word)),
        "tests": Vec::from_iter(rules.tests().map(word)),
        "rewards": Vec::from_iter(rules.rewards().map(word)),
        "classes": rules.classes(),
        "governed": rules.powers.iter().any(|power| power.then.governs_next()),
        "draws": rules.powers.iter().any(|power| power.then.draws().is_some()),
    })
}
