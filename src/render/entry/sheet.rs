//! What a game printed for the table adds to its entry: a crib, the terms that it uses and a score sheet.

use serde_json::Value;

use crate::game::Game;
use crate::render::filters::text;
use crate::tell::{Statement, sentences};

sentences!(say = "entry/table_sheet");

/// The most deals that a score sheet has room for.
const COLUMNS: usize = 12;

pub(super) fn tell(game: &Game, terms: &Value) -> Statement {
    let telling = game.telling();
    let terms = terms.as_object().into_iter().flatten().map(|(term, meaning)| say::term(term, &text(meaning)));
    let deals = telling.setups.iter().map(|setup| setup.deal_limit().map_or(COLUMNS, |deals| deals.min(COLUMNS))).max();
    let scores = telling
        .setups
        .last()
        .zip(deals)
        .map(|(most, deals)| say::scores(most.sides() < most.seats, most.sides(), deals));
    let tiles = telling.tiles();
    say::sheet(telling.crib(game.twists.play.as_ref()), terms.collect::<Statement>(), scores)
        .then(say::tiles(&tiles).when(!tiles.is_empty()))
}
