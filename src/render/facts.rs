//! What the templates know of a game: its rule file, and what follows from it by arithmetic.

use serde_json::{Value, json};

use super::nouns::Nouns;
use crate::book::lore::Lore;
use crate::cards::Deck;
use crate::game::Game;
use crate::rules::word;
use crate::table::Setup;

pub(super) fn of(game: &Game) -> Value {
    let (rules, lore, mut file) = (&game.rules, json!(Lore::of(game)), game.to_value());
    let (pack, deck) = (&rules.pack, Deck::new(&rules.pack));
    let setups: Vec<Setup> = rules.players.iter().map(|&seats| Setup::new(rules, seats.into())).collect();
    let twist = |twist: &Option<crate::rules::Clause>| {
        twist.as_ref().map(|twist| json!({"place": twist.to_string().split(' ').collect::<Vec<_>>(), "rule": file.pointer(&twist.pointer())}))
    };
    let twists = json!({"play": twist(&game.twists.play), "object": twist(&game.twists.object)});
    for list in ["before", "duties", "powers", "wild"] {
        file[list] = json!(super::filters::listed(&file[list]));
    }
    json!({
        "name": game.name(),
        "family": game.family(),
        "game": file,
        "play": game.play.in_full(),
        "first": rules.first,
        "partners": rules.sides == crate::rules::Sides::Partners,
        "twists": twists,
        "nouns": Nouns { pack: pack.kind, double: pack.double, jokers: pack.jokers, shown: super::filters::text(&lore["card"]) },
        "lore": lore,
        "pack": {
            "kind": pack.kind,
            "size": deck.all.len(),
            "ranks": deck.ranks.iter().rev().collect::<Vec<_>>(),
            "without": pack.without,
            "without_cards": pack.without_cards,
            "double": pack.double,
            "jokers": pack.jokers,
        },
        "tables": setups.iter().map(|setup| json!({"players": setup.seats, "hand": setup.full_hand()})).collect::<Vec<_>>(),
        "spare": setups.iter().map(Setup::spare).max(),
        "may_lose": rules.can_lose_points(),
        "overlapping_values": rules.values_overlap(&deck),
        "deal_limit": setups[0].deal_limit(),
        "has": {
            "steps": rules.before.iter().map(word).collect::<Vec<_>>(),
            "effects": rules.powers.iter().map(|power| word(&power.then)).collect::<Vec<_>>(),
            "counts": rules.counts().map(word).collect::<Vec<_>>(),
            "tests": rules.tests().map(word).collect::<Vec<_>>(),
            "rewards": rules.rewards().map(word).collect::<Vec<_>>(),
            "classes": rules.classes(),
            "draws": rules.powers.iter().any(|power| power.then.draws().is_some()),
        },
    })
}
