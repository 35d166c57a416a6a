//! The table card: what somebody who has read the rules needs in front of them.

use super::Subject;
use crate::tell::{Statement, sentences};

sentences!(say = "entry/table_card");

impl Subject<'_> {
    pub(super) fn table_card(&self, code: &str) -> Statement {
        let telling = &self.telling;
        let play = say::play(telling.deal(), telling.steps(), telling.family.turn(telling), telling.special_rules());
        say::table_card(self.hook(), self.strip(), play, telling.score(), telling.end(), code)
    }
}
