//! What the family offers to the shared rules, and which rules go together in it.

use super::rules::{Mixed, Returns, Runners, Ties};
use super::{Duel, DuelRules};

use crate::families::PlayRules;
use crate::families::checks::check_plain_pack;
use crate::rules::{Checked, Class, Feature, Features, Rules, ensure};

impl PlayRules for DuelRules {
    type Gameplay = Duel;

    const NAME: &'static str = "duel";

    const OFFERS: Features = &[Feature::Playing, Feature::Ranking, Feature::Captures, Feature::Tricks];

    fn is_only_hands(&self) -> bool {
        self.tricks.is_none() && !self.draw && !self.prize && self.returns == Returns::Winner && self.trumps.is_none()
    }

    fn check(&self, rules: &Rules) -> Checked {
        check_plain_pack(rules)?;
        ensure(rules.players == [2], "players: a duel is for 2")?;
        ensure(self.tricks != Some(0), "play: a deal needs at least one trick")?;
        let parts_the_pack = |class: Class| matches!(class, Class::Suit(_) | Class::Red | Class::Black | Class::Courts);
        ensure(self.keepers.is_none_or(parts_the_pack), "play: `keepers` are a suit, a colour or the `courts`")?;
        let plain = self.runners == Runners::Higher && self.trumps.is_none() && self.ties == Ties::Void && !self.prize;
        ensure(
            plain || self.mixed != Mixed::GoOn,
            "play: a trick that goes on is settled by plain rank, with nothing else at stake",
        )?;
        let named = self.keepers.into_iter().chain(self.trumps.map(Class::Suit));
        named.into_iter().try_for_each(|class| rules.check_class(class))
    }
}
