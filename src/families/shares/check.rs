//! What the family offers to the shared rules, and which rules go together in it.

use super::rules::{Bankruptcy, Holding};
use super::{Shares, SharesRules};
use crate::families::PlayRules;
use crate::families::checks::check_plain_pack;
use crate::rules::{Checked, CountWord, Features, Rules, ensure};

impl PlayRules for SharesRules {
    type Gameplay = Shares;
    const NAME: &'static str = "shares";
    const OFFERS: Features = &[];
    const COUNTS: &'static [CountWord] = super::counts::COUNTS;

    fn check(&self, rules: &Rules) -> Checked {
        check_plain_pack(rules)?;
        ensure(rules.players.iter().all(|count| (3..=5).contains(count)), "players: a game of shares is for 3 to 5")?;
        ensure(!rules.reads_hands(), "score: no card is left in hand")?;
        let buries = self.shares == Holding::Secret;
        ensure(!buries || rules.buried_cards() == 0, "before: a buried card would be taken for a secret share")?;
        ensure((3..=13).contains(&self.issue()), "play: an `issue` is of 3 to 13 shares")?;
        let is_fined = matches!(self.bankruptcy, Bankruptcy::Fine | Bankruptcy::Wrecker);
        ensure(is_fined || self.fine.is_none(), "play: this `bankruptcy` has no `fine`")?;
        ensure(self.fine != Some(0), "play: a `fine` is at least 1")
    }
}
