//! What the templates know of a game: its rule file, and what follows from it by arithmetic.

use serde_json::{Value, json};

use super::Templates;
use super::markdown::escape;
use super::nouns::Nouns;
use crate::book::lore::Lore;
use crate::book::topics;
use crate::cards::{Deck, Pack};
use crate::game::Game;
use crate::rules::word;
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
        let place = |place: usize| {
            lore.neighbours
                .get(place)
                .map_or_else(|| self.words["elsewhere"][place].clone(), |name| json!(escape(name)))
        };
        let natural = Pack::default().ranks();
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
            "credit": game.credit,
            "family": game.family(),
            "game": file,
            "play": game.play.in_full(),
            "first": rules.first,
            "partners": rules.sides == crate::rules::Sides::Partners,
            "twists": twists,
        "topics": topics::of_play(game),
        "nouns": self.nouns(game),
        "village": game.village.as_ref().map(|it| json!({"real": it.id.is_some(), "country": it.site.country, "region": it.site.region})),
        "places": {"game": escape(game.name()), "near": place(0), "next": place(1), "beyond": place(2), "far": place(3)},
        "lore": lore,
            "pack": {
                "kind": pack.kind,
                "size": deck.all.len(),
                "ranks": deck.ranks.iter().rev().collect::<Vec<_>>(),
                "has_gaps": !natural.windows(deck.ranks.len().max(1)).any(|stretch| stretch == deck.ranks),
                "tiles": deck.faces(deck.all).into_iter().filter(|_| !pack.tiles.is_empty()).collect::<Vec<_>>(),
                "without": pack.without,
                "without_cards": pack.without_cards,
                "double": pack.double,
                "jokers": pack.jokers,
            },
            "tables": setups.iter().map(|setup| json!({"players": setup.seats, "hand": setup.full_hand()})).collect::<Vec<_>>(),
            "spare": setups.iter().map(Setup::spare).max(),
            "may_lose": rules.can_lose_points(),
            "overlapping_powers": rules.powers_overlap(&deck),
            "overlapping_values": rules.values_overlap(&deck),
            "deal_limit": setups[0].deal_limit(),
                "most_deals": setups.iter().map(|setup| setup.deal_limit().unwrap_or(12)).max(),
            "has": {
                "steps": rules.before.iter().map(word).collect::<Vec<_>>(),
                "effects": rules.powers.iter().map(|power| word(&power.then)).collect::<Vec<_>>(),
                "counts": rules.counts().map(word).collect::<Vec<_>>(),
                "tests": rules.tests().map(word).collect::<Vec<_>>(),
                "rewards": rules.rewards().map(word).collect::<Vec<_>>(),
                "classes": rules.classes(),
                "governed": rules.powers.iter().any(|power| power.then.governs_next()),
        "draws": rules.powers.iter().any(|power| power.then.draws().is_some()),
            },
        })
    }
}
