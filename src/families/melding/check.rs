//! What the family offers to the shared rules, and which rules go together in it.

use super::rules::{Draw, LayOff, Opening, Runs, Spoils, Take};
use super::{MeldingRules, Rummy};
use crate::cards::PackKind;
use crate::families::PlayRules;
use crate::families::checks::{check_drawing_game, check_shedding, check_stock_left};
use crate::rules::{Checked, Class, CountWord, Effect, Event, Feature, Features, Hand, Rules, Step, Until, ensure};

impl PlayRules for MeldingRules {
    type Gameplay = Rummy;

    const NAME: &'static str = "melding";

    const OFFERS: Features = &[
        Feature::Playing,
        Feature::Circle,
        Feature::Contract,
        Feature::Widow,
        Feature::Forecasts,
        Feature::TurnUp,
        Feature::WildCards,
        Feature::Captures,
        Feature::GoingOut,
        Feature::Turns,
        Feature::Discards,
    ];

    const COUNTS: &'static [CountWord] = super::counts::COUNTS;

    fn minds_the_match(&self) -> bool {
        self.opening == Some(Opening::Alternate)
    }

    fn check(&self, rules: &Rules) -> Checked {
        check_shedding(self.until, rules)?;
        let pack = &rules.pack;
        ensure(pack.kind != PackKind::Tarot && pack.without_cards.is_empty(), "pack: every card needs its fellows")?;
        check_drawing_game(self.knock.is_some(), rules)?;
        let few = |class: &Class| {
            matches!(class, Class::Jokers | Class::Rank(_) | Class::Card(_) | Class::TurnedRank | Class::DealRank)
        };
        ensure(
            rules.wild.len() <= 2 && rules.wild.iter().all(few),
            "wild: at most two of jokers, ranks or single cards",
        )?;
        check_stock_left(true, rules)?;
        let on_discard = rules.powers.iter().all(|power| matches!(power.when, Event::Discarded(_)));
        ensure(on_discard, "powers: in melding, only a card that is `discarded` has any")?;

        ensure(self.spoils.is_some() || !rules.counts_captures(), "score: nothing is captured without `spoils`")?;
        self.check_spoils(rules).map_err(|flaw| flaw.under("play"))?;
        let knocks = rules.has_effect(&Effect::MayKnock);
        ensure(!knocks || self.knock.is_none(), "powers: there is another way to knock")?;
        self.check_melds(rules).and_then(|()| self.check_knock(rules)).map_err(|flaw| flaw.under("play"))
    }
}

impl MeldingRules {
    fn check_melds(&self, rules: &Rules) -> Checked {
        let (wild, runs) = (!rules.wild.is_empty(), self.runs != Runs::None);
        ensure(runs || !self.no_sets, "there must be sets or runs")?;
        ensure(runs || !self.either_end, "there are no runs")?;
        ensure(self.opening.is_none() || runs && !self.no_sets, "an opening needs both sets and runs")?;
        ensure(wild || !self.one_wild, "no card is wild")?;
        ensure(self.one_wild || !self.reclaim, "`reclaim` needs `one-wild`")?;
        ensure(!rules.pack.double || self.one_wild || !wild, "two packs need `one-wild`")?;
        ensure(
            self.total.is_none_or(|total| (6..=27).contains(&total) && !wild),
            "a total is from 6 to 27, with no wild cards",
        )?;
        ensure(
            self.market <= 5 && (self.market == 0 || self.take == Take::Top),
            "a market is of 1 to 5 cards, with a plain `take`",
        )?;
        ensure(!self.forced || self.take != Take::ToUse, "`forced` does not go with `to-use`")?;
        ensure(
            self.lay_off != LayOff::Steal || rules.own_counts().next().is_some(),
            "a stolen meld must count for something",
        )?;
        let is_counted = rules.own_counts().next().is_some();
        ensure(
            self.lay_off != LayOff::ForOwner || is_counted && !self.reclaim,
            "`for-owner` needs melds that count, and no `reclaim`",
        )?;
        ensure(
            !self.rising || self.total.is_none() && !self.either_end,
            "`rising` needs each meld to have a top card",
        )?;
        let Some(rank) = self.single else { return Ok(()) };
        ensure(rules.wild.iter().all(|&class| class == Class::Jokers), "beside a `single` rank only jokers are wild")?;
        rules.check_class(Class::Rank(rank))
    }

    fn check_spoils(&self, rules: &Rules) -> Checked {
        let Some(spoils) = self.spoils else { return Ok(()) };
        ensure(!self.restock && self.knock.is_none(), "discards that are captured allow no `restock` or `knock`")?;
        let in_order = self.until != Until::OneLeft && !rules.any_effect(Effect::changes_turn);
        ensure(spoils != Spoils::Discarder || in_order, "the discarder must be the player on the right")?;
        ensure(spoils == Spoils::Melder || self.take != Take::Deep, "there is never more than one discard")
    }

    fn check_knock(&self, rules: &Rules) -> Checked {
        let Some(_) = self.knock else { return Ok(()) };
        let laid =
            self.reclaim || self.opening.is_some() || self.one_meld || self.forced || self.keep_discard || self.rising;
        let plain = self.take == Take::Top
            && self.draw == Draw::One
            && self.lay_off == LayOff::Any
            && self.until == Until::FirstOut;
        ensure(!laid && plain, "where melds stay in hand, drawing and laying off follow the plain rules")?;
        let steady = rules.powers.iter().all(|power| power.then.draws().is_none() && !power.then.sheds())
            && !rules.has_widow()
            && !rules.has_step(|step| matches!(step, Step::Tribute { cards, back } if cards.abs_diff(*back) > 1));
        let small = matches!(rules.deal.hand, Hand::Cards(4..=10)) && rules.deal.crowded.is_none_or(|it| it.hand <= 10);
        ensure(steady && small && !rules.pack.double, "knocking needs one pack, and hands that stay at 4 to 10 cards")?;
        ensure(!rules.values.is_empty(), "knocking needs `values`")
    }
}
