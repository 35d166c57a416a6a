//! What the family offers to the shared rules, and which rules go together in it.

use super::rules::{By, Spoils, Stuck};
use super::{Matching, MatchingRules};
use crate::cards::{CardSet, Deck, PackKind};
use crate::families::PlayRules;
use crate::families::checks::{check_colours, check_drawing_game, check_shedding, check_stock_left};
use crate::rules::{Checked, Effect, Feature, Features, Needy, Power, Rules, Step, Until, ensure};
use crate::table::Mask;

impl PlayRules for MatchingRules {
    type Gameplay = Matching;

    const NAME: &'static str = "matching";

    const OFFERS: Features = &[
        Feature::Playing,
        Feature::Ranking,
        Feature::Circle,
        Feature::Contract,
        Feature::Widow,
        Feature::Forecasts,
        Feature::NoStock,
        Feature::TurnUp,
        Feature::WildCards,
        Feature::Captures,
        Feature::Following,
        Feature::GoingOut,
        Feature::Pile,
        Feature::TopCard,
        Feature::Turns,
    ];

    fn check(&self, rules: &Rules) -> Checked {
        check_shedding(self.until, rules)?;
        check_drawing_game(self.knock.is_some(), rules)?;
        check_stock_left(self.has_stock(), rules)?;
        let follows = rules.duties.iter().any(|duty| duty.must.needs().contains(&Feature::Following));
        ensure(!follows || self.has_one_pile() && self.total.is_none(), "duties: there is no one card to follow")?;
        ensure(
            self.captures() || !rules.counts_captures(),
            "score: nothing is captured without `spoils`, or a `stuck` that captures",
        )?;
        self.check_play(rules).and_then(|()| self.check_spoils(rules)).map_err(|flaw| flaw.under("play"))?;
        rules.powers.iter().try_for_each(|power| self.check_power(power, rules).map_err(|flaw| flaw.under("powers")))
    }
}

impl MatchingRules {
    fn check_play(&self, rules: &Rules) -> Checked {
        let plain = self.by == By::Suit && self.total.is_none() && self.bluff.is_none();
        ensure(plain || rules.pack.kind != PackKind::Tarot, "a tarot pack is matched by suit")?;
        let coloured = matches!(self.by, By::Colour | By::NearOtherColour);
        check_colours(coloured, rules)?;
        ensure(self.piles.is_none_or(|piles| (2..=3).contains(&piles)), "there may be 2 or 3 piles")?;
        let one_pile = self.has_one_pile();
        ensure(self.total.is_none_or(|total| (15..=99).contains(&total)), "a total is from 15 to 99")?;
        ensure(
            self.total.is_none()
                || one_pile
                    && self.by == By::Suit
                    && self.several.is_none()
                    && matches!(self.stuck, Stuck::Draw | Stuck::CapturePile)
                    && !self.play_drawn,
            "a total is kept on one pile, a card or a draw at a time",
        )?;
        ensure(!self.play_drawn || self.stuck == Stuck::Draw, "`play-drawn` goes with a single draw")?;
        let dry = one_pile && !self.restock && self.not_last.is_none() && !rules.has_step(Step::draws);
        ensure(
            self.has_stock() || dry,
            "without a stock there is one pile, and no restocking, exchange or `not-last`",
        )?;
        ensure(
            self.knock.is_none()
                || !rules.values.is_empty() && self.until == Until::FirstOut && rules.deal.reserve == 0,
            "knocking needs `values`, no reserve, and ends the deal",
        )?;
        ensure(
            self.not_last.is_none_or(|class| !class.varies()) && (self.not_last.is_none() || rules.deal.reserve == 0),
            "`not-last` cards are fixed, with no reserve",
        )?;
        self.not_last.into_iter().try_for_each(|class| rules.check_class(class))?;
        let bare = Self { bluff: self.bluff, until: self.until, ..Self::default() };
        let simple = rules.powers.is_empty()
            && rules.duties.is_empty()
            && rules.deal.reserve == 0
            && self.until != Until::LastTurns;
        ensure(
            self.bluff.is_none() || *self == bare && simple,
            "bluffing takes no other rule of play, power, duty or reserve",
        )
    }

    fn check_spoils(&self, rules: &Rules) -> Checked {
        if !self.captures() {
            return Ok(());
        }
        let is_plain = rules.pack.kind != PackKind::Tarot && rules.pack.jokers == 0 && !rules.pack.double;
        ensure(is_plain && rules.deal.reserve == 0, "captures need one plain pack, and no reserve")?;
        let is_single = self.several.is_none() && !self.play_drawn && !self.restock && self.not_last.is_none();
        ensure(is_single, "captures go with no `several`, `play-drawn`, `restock` or `not-last`")?;
        let moves_cards = |effect: &Effect| effect.governs_next() || effect.sheds();
        ensure(!rules.any_effect(moves_cards), "where cards are captured, no power governs or adds to the pile")?;
        ensure(
            self.spoils.is_none() || self.has_stock() && self.total.is_none(),
            "`spoils` need a stock, and no total",
        )?;
        let has_room =
            self.piles.is_none() || matches!(self.spoils, Some(Spoils::Covered | Spoils::Fallen | Spoils::Fourth));
        ensure(has_room, "these captures do not go with `piles`")?;
        ensure(self.stuck != Stuck::Bank || !self.optional, "a card is banked only by a player who cannot play")
    }

    fn check_power(&self, power: &Power, rules: &Rules) -> Checked {
        ensure(power.then != Effect::MayKnock || self.knock.is_none(), "there is another way to knock")?;
        let (deck, effect) = (Deck::new(&rules.pack), &power.then);
        let fixed = |power: &Power| Mask::of(power.when.cards(), &deck).fixed;
        let own = fixed(power);
        let overlaps = |other: &&Power| other.when == power.when || fixed(other).meets(own);
        let varies = |other: &&Power| other.when.cards().is_some_and(|it| it.iter().any(|class| class.varies()));
        let alone = rules.powers.iter().filter(overlaps).count() == 1;
        let unsure = rules.powers.len() > 1 && rules.powers.iter().any(|other| varies(&other));
        ensure(!effect.governs_next() || alone && !unsure, "a card that governs the next can have no other power")?;
        ensure(
            !effect.governs_next() || self.piles.is_none() && self.total.is_none(),
            "only one matched pile can govern the next card",
        )?;
        ensure(
            self.has_stock() || effect.draws().is_none() && *effect != Effect::Cover,
            "there is no stock to draw from",
        )?;
        ensure(self.has_stock() || !effect.sheds(), "a pile that is picked up takes no extra cards")?;
        let ranked = rules.pack.kind != PackKind::Tarot && !own.meets(deck.jokers);
        let needs_rank = matches!(effect, Effect::NoHigher | Effect::NoLower | Effect::Cover | Effect::NameRank);
        ensure(!needs_rank || ranked, "that needs cards with a suit and a rank")?;
        let open_end = match effect {
            Effect::NoHigher => deck.at_level(deck.ranks.len().saturating_sub(1) as u8),
            Effect::NoLower => deck.at_level(0),
            _ => CardSet::EMPTY,
        };
        ensure(
            own.is_empty() || !(own - open_end).is_empty(),
            "no rank lies beyond that one, so it would bar nothing",
        )?;
        ensure(*effect != Effect::SeeThrough || self.several.is_none(), "a card that is seen through is played alone")?;
        let moves_turn = effect.prolongs_turn();
        ensure(!moves_turn || self.until != Until::LastTurns, "last turns go once round, in order")?;
        let ordered = matches!(self.by, By::Higher | By::HigherInSuit);
        let gated = rules.has_effect(&Effect::NoHigher) || rules.has_effect(&Effect::NoLower);
        ensure(!rules.inverts() || ordered && !gated, "only a plain match by height can be inverted")
    }
}
