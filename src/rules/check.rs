//! Refusing rules that make no sense: numbers out of range, and rules that lean on absent ones.
//!
//! Each kind of rule is checked beside its type. Rules that make sense but make a bad game are the playtest's business.

use super::{Checked, Class, First, Flaw, MAX_SEATS, Rules, Section, Sides, ensure};
use crate::cards::Deck;
use crate::error::require;
use crate::plain::has_repeats;

impl Rules {
    pub(crate) fn check(&self) -> Checked {
        let seats = 2..=MAX_SEATS as u8;
        let listed = !self.players.is_empty() && self.players.is_sorted_by(|a, b| a < b);
        ensure(
            listed && self.players.iter().all(|count| seats.contains(count)),
            "players: list counts from 2 to 6, each once, in rising order",
        )?;
        let paired = self.players.iter().all(|count| count % 2 == 0) && self.players != [2];
        ensure(
            self.sides == Sides::Alone || paired,
            "sides: partners need 4 or 6 players; 2 may be listed as well, but not 3 or 5",
        )?;
        let lengths = [self.before.len(), self.duties.len(), self.powers.len(), self.score.len()];
        for (section, length) in Section::LISTS.into_iter().zip(lengths) {
            require(length <= Section::MOST, Flaw::TooManyRules(section))?;
        }
        self.pack.check()?;
        let is_plain =
            self.before.is_empty() && self.values.is_empty() && self.classes().iter().all(|&class| class == Class::Any);
        ensure(
            self.pack.tiles.is_empty() || is_plain,
            "pack: tiles have no suits, ranks or values, and nothing happens before play",
        )?;
        let deck = Deck::new(&self.pack);
        self.classes().into_iter().try_for_each(|class| self.check_class(class))?;
        self.check_top_trumps().map_err(|flaw| flaw.under("top-trumps"))?;
        self.check_deal().map_err(|flaw| flaw.under("deal"))?;
        Section::Before
            .check(self.before.len(), &|index| self.check_step(&self.before[index], &self.before[..index], &deck))?;
        ensure(self.first != First::Soloist || self.has_maker(), "first: a soloist needs an auction")?;
        ensure(!has_repeats(&self.duties), "duties: one is listed twice")?;
        ensure(!has_repeats(&self.powers), "powers: one is listed twice")?;
        Section::Powers.check(self.powers.len(), &|index| self.check_power(&self.powers[index]))?;
        self.check_own_suits()?;
        ensure(!self.score.is_empty(), "score: there must be at least one line")?;
        Section::Score.check(self.score.len(), &|index| self.check_line(&self.score[index]))?;
        let valued = self.score.iter().any(|line| line.by_value);
        ensure(valued != self.values.is_empty(), "values: give them if, and only if, a line counts `by-value`")?;
        self.check_end().map_err(|flaw| flaw.under("end"))
    }
}
