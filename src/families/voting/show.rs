//! What a person at the table is shown, and told about a move that is not allowed.

use super::play::Stage;
use super::rules::{Second, Third};
use super::{Voting, VotingRules};
use crate::cards::CardSet;
use crate::table::{Attempt, News, Presentation, Scene, Spot, Table};

impl Presentation for Voting {
    fn scene(&self, rules: &VotingRules, table: &Table<'_>, scene: &mut Scene) {
        scene.board = Some(rules.grid().board(|cell, spot| Spot {
            card: self.cards[cell].map(|card| table.deck().face(card)),
            marked: self.marked >> cell & 1 == 1,
            votes: (self.election.voted >> cell & 1 == 1).then(|| self.election.totals[cell].into()),
            ..spot
        }));
        (0..table.seats()).for_each(|seat| scene.fact_about(seat, "met", self.met[seat].len()));
        scene.fact("stock", table.hidden.stock.len());
        scene.fact("election", self.held + 1);
        scene.fact("ballot", (self.stage == Stage::Voting).then_some(self.election.counted + 1));
    }

    fn objection(&self, rules: &VotingRules, _: &Table<'_>, Attempt { verb, cards }: Attempt<'_>) -> &'static str {
        match (self.stage, self.election.counted) {
            (Stage::Meeting(_), _) => "use-marked",
            (Stage::Showing, _) if verb == "discard" => "no-exchange",
            (Stage::Showing, _) => "aim-not-met",
            _ if cards.len() != 1 || !self.on_offer().meets(cards) || !["", "vote", "back"].contains(&verb) => {
                "vote-now"
            }
            _ if !self.cards_at(self.standing(rules)).meets(cards) => "already-marked",
            (_, 0) => "vote-now",
            (_, 1) if rules.second == Second::Other => "second-other",
            (_, 1) if rules.second == Second::Trailing => "second-trailing",
            (_, 1) => "second-beside",
            _ if rules.third == Third::Leading => "third-leading",
            _ => "third-voted",
        }
    }

    fn on_offer(&self) -> CardSet {
        self.cards.into_iter().collect()
    }

    fn news(&self, before: &Self, table: &Table<'_>) -> Vec<News> {
        let faces = |cells| table.deck().faces(self.cards_at(cells));
        let mut news = Vec::new();
        if self.election.counted > before.election.counted {
            let votes = self.election.votes[before.election.counted].into_iter().flatten();
            news.extend(News::about("ballot", None, votes.flat_map(|cell| faces(1 << cell)).collect()));
            news.extend(News::about("marked", None, faces(self.marked & !before.marked)));
            news.extend(News::about("unmarked", None, faces(before.marked & !self.marked)));
        }
        news
    }
}
