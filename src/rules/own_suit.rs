//! A suit that is one player's own: the rules that can fix it, and which of them go together.

use super::{Checked, Effect, Rules, Step, ensure};
use crate::cards::PackKind;

impl Effect {
    /// Whether it gives somebody a suit of their own.
    pub(crate) fn gives_a_suit(&self) -> bool {
        self.takes_suit_from_card() || *self == Self::NameOwn
    }

    pub(crate) fn takes_suit_from_card(&self) -> bool {
        matches!(self, Self::Adopt | Self::AdoptOnce | Self::Impose)
    }
}

impl Rules {
    /// How many rules give players suits that all can see.
    fn open_suits(&self) -> usize {
        let pledges = self.before.iter().filter(|step| matches!(step, Step::Pledge { .. })).count();
        pledges + self.powers.iter().filter(|power| power.then.gives_a_suit()).count()
    }

    pub(crate) fn has_open_suits(&self) -> bool {
        self.open_suits() > 0
    }

    pub(super) fn has_own_suits(&self) -> bool {
        self.scores_alone() && (self.has_open_suits() || self.buried_cards() == 1)
    }

    pub(super) fn check_own_suits(&self) -> Checked {
        let is_suited = self.pack.kind != PackKind::Tarot && self.pack.jokers == 0 && self.pack.tiles.is_empty();
        let is_personal = self.has_open_suits() || self.has_effect(&Effect::Forswear);
        ensure(
            !is_personal || is_suited && self.scores_alone(),
            "a player's own suit needs plain cards, and no partners",
        )?;
        let ways = self.open_suits() + usize::from(self.buried_cards() > 0);
        ensure(!self.has_open_suits() || ways == 1, "only one rule may give a player a suit of their own")?;
        let is_exclusive = self.has_effect(&Effect::NameOwn);
        ensure(!is_exclusive || self.players.iter().all(|&count| count <= 4), "`name-own` has suits for four players")
    }
}
