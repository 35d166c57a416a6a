//! Which rules a duel may have, and which of them go together.

use super::rules::{Mixed, Runners, Ties, WATCHED};
use super::{Duel, DuelRules};

use crate::ensure;
use crate::families::{Checked, PlayRules, check_plain_pack};
use crate::rules::{Class, Rules, Vocabulary};

impl PlayRules for DuelRules {
    type Gameplay = Duel;

    const VOCABULARY: Vocabulary = Vocabulary {
        family: "duel",
        musts: "play avoid",
        events: "played",
        effects: "invert score",
        counts: "tricks captured product majorities sets longest-run shortest-suit",
        ..Vocabulary::NONE
    };
    const WATCHED: &'static [&'static str] = WATCHED;
    const GRAMMAR: &'static str = include_str!("grammar.json");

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
