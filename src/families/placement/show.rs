//! What a person at the table is shown, and told about a move that is not allowed.

use super::rules::Place;
use super::{Placement, PlacementRules};
use crate::cards::Face;
use crate::table::{Attempt, Cells, Handling, News, Presentation, Scene, Seat, Spot, Table, cell_name, each_cell};

impl Presentation for Placement {
    fn handling(_: &PlacementRules) -> Handling {
        Handling { by_rank: true, ..Handling::default() }
    }

    fn scene(&self, rules: &PlacementRules, table: &Table<'_>, scene: &mut Scene) {
        scene.board = Some(rules.grid().board(|cell, spot| Spot {
            card: (self.filled >> cell & 1 == 1).then(|| table.deck().face(self.pieces[cell].card)),
            turned: self.pieces[cell].turned,
            counters: (0..table.seats()).filter(|&seat| self.counters[seat] >> cell & 1 == 1).collect(),
            ..spot
        }));
        for seat in 0..table.seats() {
            scene.fact_about(seat, "counters", self.counters[seat].count_ones());
            scene.fact_about(seat, "captured", Some(self.captured[seat]).filter(|&counters| counters > 0));
        }
        scene.fact("stock", rules.draw.then(|| table.hidden.stock.len()));
    }

    fn objection(&self, rules: &PlacementRules, _: &Table<'_>, attempt: Attempt<'_>) -> &'static str {
        match rules.place {
            _ if attempt.cards.len() != 1 => "place-one",
            Place::Anywhere => "place-anywhere",
            _ if self.filled == 0 => {
                if self.open_places(rules).count_ones() == 1 {
                    "place-centre"
                } else {
                    "place-anywhere"
                }
            }
            Place::Beside => "place-beside",
            Place::BesideLast => "place-beside-last",
        }
    }

    fn news(&self, before: &Self, table: &Table<'_>) -> Vec<News> {
        let (mut news, laid) = (Vec::new(), self.filled & !before.filled);
        let about = |name: &str, seat: Seat, cells: Cells| {
            let news = News::about(name, Some(seat), table.deck().faces(self.cards_at(cells)))?;
            let tiles = each_cell(cells).filter(|_| matches!(news.cards[0], Face::Tile(_)));
            Some(News { places: tiles.map(|cell| cell_name(cell as u8)).collect(), ..news })
        };
        let mover = table.right_of(table.open.turn);
        for seat in (0..table.seats()).map(|step| (mover + step) % table.seats()) {
            let gained = self.counters[seat] & !before.counters[seat] & if seat == mover { !laid } else { laid };
            let lost =
                (0..table.seats()).fold(0, |cells, other| cells | before.counters[other] & !self.counters[other]);
            news.extend(about("claims", seat, gained));
            let robbed = if self.captured[seat] > before.captured[seat] { lost } else { 0 };
            news.extend(about("captures-from", seat, robbed));
        }
        news
    }
}
