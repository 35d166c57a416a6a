//! The pack: which cards, and how they rank.

use super::{Statement, Telling, phrase, sentences, series};
use crate::cards::{Face, Pack, PackKind};

sentences!(say = "tell/pack");

/// What a chapter's head says of the pack.
pub(super) fn common() -> Statement {
    let ranks = Pack::default().ranks().into_iter().rev().map(|rank| phrase::verbatim(&rank.to_string()));
    series![say::standard(), say::ranking(52, ranks.collect::<Statement>()), say::paper()]
}

impl Telling<'_> {
    pub(super) fn pack(&self) -> Statement {
        // The ranking is told by listing the ranks.
        let Pack { kind, without, without_cards, double, jokers, ranking: _, tiles } = &self.rules.pack;
        let deck = self.deck();
        if !tiles.is_empty() {
            return say::tiles(tiles.len(), &self.tiles());
        }
        let (which, has_letters) = match kind {
            PackKind::Standard => (
                self.unless_usual(
                    without.is_empty() && without_cards.is_empty() && !double && *jokers == 0,
                    say::standard(),
                ),
                true,
            ),
            PackKind::Piquet => (say::piquet(), true),
            PackKind::German => (say::german(), false),
            PackKind::Latin => (say::latin(), false),
            PackKind::Tarot => (say::tarot(), false),
        };
        let removed = without.iter().map(|&rank| phrase::many(rank));
        let removed: Vec<Statement> = removed.chain(without_cards.iter().map(|&face| phrase::one(face))).collect();
        let ranks = deck.ranks.iter().rev();
        let ranks = if has_letters {
            ranks.map(|rank| phrase::verbatim(&rank.to_string())).collect()
        } else {
            say::named_ranks(ranks.map(|&rank| phrase::bare(rank)).collect())
        };
        let pack = series![
            which,
            (!removed.is_empty()).then(|| say::without(!without.is_empty(), removed)),
            say::double().when(*double),
            say::one_joker().when(*jokers == 1),
            say::two_jokers().when(*jokers == 2),
            self.unless_usual(self.rules.pack == Pack::default(), say::ranking(deck.all.len(), ranks)),
            self.definitions(None),
            self.unless_common(say::paper()),
        ];
        say::cards(pack.clone()).when(!pack.is_nothing())
    }

    /// The tiles, if the pack is of tiles.
    pub(crate) fn tiles(&self) -> Vec<Face> {
        if self.rules.pack.tiles.is_empty() { Vec::new() } else { self.deck().faces(self.deck().all) }
    }

    /// Whether ranks that stand together in this game are not always neighbours in an ordinary pack.
    pub(crate) fn has_gaps(&self) -> bool {
        let ranks = &self.deck().ranks;
        !Pack::default().ranks().windows(ranks.len().max(1)).any(|stretch| stretch == ranks)
    }
}
