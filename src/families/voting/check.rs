//! What the family offers to the shared rules, and which rules go together in it.

use super::rules::{Aim, Third, Wins};
use super::{Voting, VotingRules};

use crate::families::PlayRules;
use crate::families::checks::{check_colours, check_plain_pack};
use crate::rules::{Checked, Class, CountWord, Feature, Features, First, Rules, Test, ensure};

impl PlayRules for VotingRules {
    type Gameplay = Voting;

    const NAME: &'static str = "voting";

    const OFFERS: Features = &[Feature::Captures];

    const COUNTS: &'static [CountWord] = super::counts::COUNTS;

    fn check(&self, rules: &Rules) -> Checked {
        check_plain_pack(rules)?;
        ensure(rules.players[0] >= 3, "players: an election needs 3 or more")?;
        ensure(
            rules.first == First::Eldest && rules.tests().all(|test| *test != Test::Started),
            "nobody is first in an election",
        )?;
        ensure(self.replace || !rules.counts_captures(), "score: cards are captured only under `replace`")?;
        self.check_aims(rules).and_then(|()| self.check_play(rules)).map_err(|flaw| flaw.under("play"))
    }
}

impl VotingRules {
    fn check_aims(&self, rules: &Rules) -> Checked {
        ensure(self.size.is_none_or(|size| [3, 5].contains(&size)), "`size` is 3 or 5")?;
        ensure(
            self.aims.len() <= 8 && self.aims.keys().next_back() == Some(&Class::Any),
            "give up to 8 `aims`, the last for `any`",
        )?;

        self.aims.iter().try_for_each(|(&class, &aim)| {
            ensure(!class.varies(), "aims go by fixed cards")?;
            ensure(
                (2..=4).contains(&aim.cards()) && aim.cards() <= self.grid().size.into(),
                "an aim is of 2 to 4 cards, and no more than a row",
            )?;
            check_colours(matches!(aim, Aim::Colour(_)), rules)?;
            rules.check_class(class)
        })
    }

    fn check_play(&self, rules: &Rules) -> Checked {
        ensure((1..=60).contains(&self.elections), "give the most `elections` in a deal, from 1 to 60")?;
        ensure(self.goal != Some(0), "a goal is of at least one aim")?;
        ensure(
            !self.spread || rules.pack.kind.has_colours() && !self.toggles,
            "`spread` needs colours, and does not go with `toggles`",
        )?;
        ensure(!self.lasting || !self.replace, "`lasting` does not go with `replace`")?;
        let plain = !self.rising && matches!(self.wins, Wins::Most | Wins::Sole);
        ensure(self.third != Third::Against || plain, "votes against count 1, and the highest total wins")
    }
}
