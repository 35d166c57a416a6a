//! What the family offers to the shared rules, and which rules go together in it.

use super::counts::Own;
use super::rules::{Catch, Haul};
use super::{Fishing, FishingRules};
use crate::families::PlayRules;
use crate::families::checks::check_plain_pack;
use crate::rules::{Checked, Class, CountWord, Feature, Features, Rules, ensure};

impl PlayRules for FishingRules {
    type Gameplay = Fishing;
    const NAME: &'static str = "fishing";
    const OFFERS: Features = &[Feature::Playing, Feature::Captures, Feature::Table, Feature::Partnerships];
    const COUNTS: &'static [CountWord] = super::counts::COUNTS;

    fn check(&self, rules: &Rules) -> Checked {
        check_plain_pack(rules)?;
        ensure(!rules.reads_hands(), "score: no card is left in hand")?;
        let can_sweep = self.spoils != Haul::Stays;
        ensure(can_sweep || !counts_sweeps(rules), "score: a card that `stays` leaves no table bare")?;
        self.check_play(rules).map_err(|flaw| flaw.under("play"))
    }
}

pub(super) fn counts_sweeps(rules: &Rules) -> bool {
    rules.own_counts().any(|count| Own::of(count) == Own::Sweeps)
}

impl FishingRules {
    fn check_play(&self, rules: &Rules) -> Checked {
        if let Catch::Total(total) = self.by {
            ensure((5..=21).contains(&total), "a `total` is from 5 to 21")?;
        }
        let holds_the_deal = |limit: u8| (rules.deal.table.max(2)..=12).contains(&limit);
        ensure(self.limit.is_none_or(holds_the_deal), "`limit` is from 2 to 12, and no less than the `table`")?;
        ensure(
            !(self.optional && self.by.adds()) || self.limit.is_some(),
            "where sums are `optional` the table needs a `limit`, or they would be too many to choose from",
        )?;
        ensure(!self.last_sweep || counts_sweeps(rules), "`last-sweep` needs a score that counts `sweeps`")?;
        self.sweeper.map_or(Ok(()), |rank| rules.check_class(Class::Rank(rank)))
    }
}
