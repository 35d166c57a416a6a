//! What the family offers to the shared rules, and which rules go together in it.

use super::counts::Own;
use super::rules::{Counters, Strong, Takes};
use super::{Placement, PlacementRules};

use crate::families::PlayRules;
use crate::families::checks::{check_colours, check_plain_pack};
use crate::rules::{Checked, Class, CountWord, Feature, Features, Rules, ensure};
use crate::table::Layout;

impl PlayRules for PlacementRules {
    type Gameplay = Placement;

    const NAME: &'static str = "placement";

    const OFFERS: Features = &[Feature::Playing, Feature::Tiles];

    const COUNTS: &'static [CountWord] = super::counts::COUNTS;

    fn check(&self, rules: &Rules) -> Checked {
        check_plain_pack(rules)?;
        let captures = rules.own_counts().any(|count| Own::of(count) == Own::Counters);
        ensure(!captures || self.counters == Counters::Share, "score: counters that are replaced are not captured")?;
        self.check_play(rules).map_err(|flaw| flaw.under("play"))
    }
}

impl PlacementRules {
    fn check_play(&self, rules: &Rules) -> Checked {
        let (square, by_rank) = (self.layout == Layout::Square, self.strong.is_none() && self.trumps.is_none());
        ensure(
            self.size.is_none_or(|size| [3, 5].contains(&size) && self.layout != Layout::Hexagon),
            "`size` is 3 or 5, for a square or bricks",
        )?;
        ensure(square || !self.wrap, "only a square wraps")?;
        ensure(
            square || !matches!(self.strong, Some(Strong::Compass | Strong::Ends)),
            "those strong sides need a square",
        )?;
        check_colours(self.strong == Some(Strong::Colour), rules)?;
        ensure(self.strong.is_none() || self.trumps.is_none(), "strong sides do not go with trumps")?;
        ensure(by_rank || self.takes == Takes::Higher, "with strong sides or trumps, the stronger card takes")?;
        ensure(
            self.matches.is_none_or(|sides| (1..=3).contains(&sides) && by_rank && !self.chain),
            "`matches` is 1 to 3, with no chain, strong sides or trumps",
        )?;
        ensure(!self.backfire || rules.players == [2], "`backfire` is for two players")?;
        let plain_tiles = !square && by_rank && self.takes == Takes::Higher;
        ensure(
            rules.pack.tiles.is_empty() || plain_tiles,
            "tiles need a six-sided layout, and go by their numbers alone",
        )?;
        self.trumps.map_or(Ok(()), |suit| rules.check_class(Class::Suit(suit)))
    }
}
