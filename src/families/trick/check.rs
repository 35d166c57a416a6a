//! What the family offers to the shared rules, and which rules go together in it.

use super::counts::Own;
use super::rules::{Jokers, NextLead, Spoils, Trumps, Winner};
use super::{Trick, TrickRules};
use crate::cards::{PackKind, Suit};
use crate::families::PlayRules;
use crate::families::checks::check_stock_left;
use crate::rules::{
    Checked, Class, Count, CountWord, Effect, Event, Feature, Features, Moment, Must, Power, Rules, Step, ensure,
};

impl PlayRules for TrickRules {
    type Gameplay = Trick;

    const NAME: &'static str = "trick";

    const OFFERS: Features = &[
        Feature::Playing,
        Feature::Ranking,
        Feature::Circle,
        Feature::Contract,
        Feature::Widow,
        Feature::Forecasts,
        Feature::NoStock,
        Feature::TurnUp,
        Feature::Captures,
        Feature::Tricks,
        Feature::Leads,
        Feature::Following,
        Feature::EvenTricks,
        Feature::Partnerships,
        Feature::Trumps,
        Feature::Table,
    ];

    const COUNTS: &'static [CountWord] = super::counts::COUNTS;

    fn minds_the_match(&self) -> bool {
        self.trumps == Some(Trumps::Rotating)
    }

    fn has_fixed_tricks(&self) -> bool {
        !self.draw
    }

    fn check(&self, rules: &Rules) -> Checked {
        let pools_streak = rules.own_counts().any(|count| Own::of(count) == Own::Streak) && !rules.scores_alone();
        ensure(!pools_streak, "score: partners cannot pool this count")?;
        self.check_trumps(rules)?;
        self.check_top_trumps(rules).map_err(|flaw| flaw.under("top-trumps"))?;
        self.check_contract(rules).map_err(|flaw| flaw.under("before"))?;
        self.check_jokers(rules)?;
        self.check_ranks(rules)?;
        self.check_duties(rules).map_err(|flaw| flaw.under("duties"))?;
        self.check_stock(rules)?;
        self.check_spoils(rules).map_err(|flaw| flaw.under("play"))?;
        rules.powers.iter().try_for_each(|power| self.check_power(power, rules).map_err(|flaw| flaw.under("powers")))
    }
}

fn has_duty(rules: &Rules, wanted: &[Must]) -> bool {
    rules.duties.iter().any(|duty| wanted.contains(&duty.must))
}

impl TrickRules {
    fn check_trumps(&self, rules: &Rules) -> Checked {
        let names_trumps = |step: &Step| matches!(step, Step::NameTrumps { .. });
        let named = rules.has_step(names_trumps);
        let changed = rules.changes_trumps();
        let (late, own) =
            (matches!(self.trumps, Some(Trumps::FirstLead | Trumps::Hidden)), self.trumps == Some(Trumps::Own));
        let early = named || self.trumps.is_some() && !late && !own;
        ensure(!own || rules.has_open_suits(), "play: `own` trumps need suits that all can see, as from a `pledge`")?;
        let is_plain = !changed && !self.cancel && !self.later_wins && self.winner == Winner::Highest;
        ensure(!own || is_plain && !rules.inverts(), "play: with `own` trumps, no other rule says which card wins")?;
        ensure(!named || self.trumps.is_none(), "play: trumps are named, and so cannot be fixed another way")?;
        if let Some(Trumps::Suit(suit)) = self.trumps {
            rules.check_class(Class::Suit(suit))?;
        }
        let classes = rules.classes();
        let spoken_of = classes.contains(&Class::Trumps)
            || has_duty(rules, &[Must::FollowOrTrump])
            || rules.has_event(&Event::Trumped);
        let counted_classes = rules.counts().flat_map(Count::cards).flat_map(|cards| cards.iter().copied());
        let counted_classes = Vec::from_iter(counted_classes);
        let is_only_counted = |kind: fn(Class) -> bool| {
            let times = |among: &[Class]| among.iter().filter(|&&class| kind(class)).count();
            times(&classes) == times(&counted_classes)
        };
        let is_known_in_time = self.trumps == Some(Trumps::FirstLead) && is_only_counted(Class::goes_by_trumps);
        ensure(
            early || is_known_in_time || !classes.iter().any(|class| class.goes_by_trumps()),
            "a card such as `trump-J` needs trumps that are fixed before play or, if only the score counts it, by the `first-lead`",
        )?;
        let has_one_suit = (early || self.trumps == Some(Trumps::FirstLead)) && !changed && !rules.pack.double;
        let is_plain_suit = has_one_suit && !self.has_extra_trumps() && rules.top_trumps.is_empty() && !rules.inverts();
        ensure(
            !classes.iter().any(|class| class.waits_for_the_end())
                || is_plain_suit && is_only_counted(Class::waits_for_the_end),
            "`high-trump` and `low-trump` are only for the score to count, and need one plain trump suit",
        )?;
        ensure(
            !spoken_of || early || late || changed || !rules.top_trumps.is_empty(),
            "a rule speaks of trumps, but the game has none",
        )?;
        let counted = rules.counts().flat_map(Count::cards).any(|cards| cards.contains(&Class::Trumps));
        ensure(!counted || !changed, "score: trumps that change cannot be counted")?;
        let extra = self.has_extra_trumps();
        ensure(!extra || early && !changed, "play: extra trumps need one trump suit, fixed before play")?;
        ensure(
            !late || !changed && rules.pack.jokers == 0,
            "play: trumps found in play allow no jokers and no change",
        )?;
        let extra = extra || !rules.top_trumps.is_empty();
        let plain = early && !changed && !extra;
        let shown_first = rules.before.iter().skip_while(|step| !step.shows_a_card()).any(names_trumps);
        ensure(
            !classes.contains(&Class::TopTrump) || plain && !shown_first,
            "`top-trump` needs one plain trump suit, fixed first",
        )?;
        let names_suit = rules.names_a_suit();
        ensure(!self.spoiler || plain && names_suit, "play: a spoiler needs one plain trump suit, and a named suit")?;
        let robbed = rules.has_step(|step| matches!(step, Step::Rob(_)));
        let turned_rank = rules.needs_turned_rank();
        ensure(!(robbed || turned_rank) || self.trumps == Some(Trumps::Turned), "no card is turned for trumps")?;
        ensure(!robbed || !turned_rank && !extra && !rules.pack.double, "robbing needs a single plain lowest trump")
    }

    fn check_top_trumps(&self, rules: &Rules) -> Checked {
        let is_late =
            matches!(self.trumps, Some(Trumps::FirstLead | Trumps::Hidden | Trumps::Own)) || rules.changes_trumps();
        let goes_by_printed_suit = self.joker_calls
            || has_duty(rules, &[Must::FollowColour])
            || rules.any_effect(|it| it.gives_a_suit() || *it == Effect::Forswear);
        let is_settled = !is_late && !goes_by_printed_suit && self.promoted.is_none() && !self.cancel;
        ensure(
            rules.top_trumps.is_empty() || is_settled,
            "they need trumps that are fixed before play, and no rule of play that goes by printed suits or equal ranks",
        )
    }

    fn check_contract(&self, rules: &Rules) -> Checked {
        let is_turned = matches!(self.trumps, Some(Trumps::Turned | Trumps::LastDealt));
        let uses_it =
            rules.needs_turned_rank() || rules.has_step(|step| matches!(step, Step::Rob(_) | Step::NameSuit { .. }));
        ensure(
            !rules.orders_up() || is_turned && !uses_it,
            "`order-up` needs trumps that are `turned` or `last-dealt`, with no other use for the card and no named suit",
        )?;
        let needs_all = self.draw || self.next_lead == NextLead::Left || rules.any_effect(Effect::moves_hands);
        ensure(!rules.goes_alone() || !needs_all, "nobody goes alone where all draw, lead in turn or move their hands")
    }

    fn check_jokers(&self, rules: &Rules) -> Checked {
        ensure(rules.pack.jokers > 0 || self.jokers == Jokers::Excuse, "play: the pack has no jokers")?;
        ensure(rules.pack.jokers == 2 || self.jokers != Jokers::Split, "play: split jokers need two")?;
        ensure(!self.joker_calls || self.jokers == Jokers::Top, "play: only a `top` joker calls a suit")?;
        let bound = rules.duties.iter().flat_map(|duty| duty.must.cards()).any(|cards| cards.contains(&Class::Jokers));
        ensure(!bound || self.jokers.are_trumps(), "duties: these jokers may be played at any time")
    }

    fn check_ranks(&self, rules: &Rules) -> Checked {
        let (pack, extra) = (&rules.pack, self.has_extra_trumps() || !rules.top_trumps.is_empty());
        if let Some(rank) = self.promoted {
            rules.check_class(Class::Rank(rank))?;
        }
        let by_rank = rules.duties.iter().any(|duty| duty.must.compares_ranks()) || self.next_lead == NextLead::Lowest;
        let all_ranked = pack.kind != PackKind::Tarot && pack.jokers == 0 && !extra;
        ensure(!by_rank || all_ranked, "a rule compares ranks across suits, so every card needs a plain rank")?;
        let suitless = matches!(self.winner, Winner::AnySuit | Winner::OffSuit);
        let changed = rules.changes_trumps();
        let majors_trump = self.trumps == Some(Trumps::Suit(Suit::Majors)) && !self.spoiler && !changed;
        ensure(!suitless || pack.kind != PackKind::Tarot || majors_trump, "play: the majors must be trumps")?;
        let (inverts, lowest) = (rules.inverts(), self.winner == Winner::Lowest);
        ensure(!(inverts || lowest) || !extra, "extra trumps cannot be turned upside down")?;
        ensure(!inverts || !by_rank && !lowest, "a ranking that is used in two ways cannot be inverted")?;
        let ties = suitless || pack.double || self.promoted.is_some() || self.jokers == Jokers::Wild;
        ensure(!self.later_wins || ties && !self.cancel, "play: no two cards can tie for a trick")?;
        ensure(self.winner != Winner::Second || !self.cancel, "play: cancelling leaves no clear second")
    }

    fn check_duties(&self, rules: &Rules) -> Checked {
        let coloured = rules.pack.kind.has_colours() && rules.pack.jokers == 0 && !self.has_extra_trumps();
        ensure(!has_duty(rules, &[Must::FollowColour]) || coloured, "following colour needs every card to have one")?;
        let unclear =
            self.winner == Winner::Second || self.cancel || self.spoiler || self.trumps == Some(Trumps::Hidden);
        ensure(!has_duty(rules, &[Must::Head]) || !unclear, "heading a trick needs a plain best card")?;
        let shown = rules.shows_a_card();
        for duty in &rules.duties {
            ensure(shown || duty.on != Moment::FirstOfSuit, "no card may be shown")?;
            let leading = duty.on.is_lead();
            let fits = duty.must.cards().is_some() || leading == (duty.must == Must::ChangeSuit);
            ensure(fits, "`change-suit` is a duty on a `lead`, and the duties of following are not")?;
        }
        Ok(())
    }

    fn check_stock(&self, rules: &Rules) -> Checked {
        let after_stock =
            rules.duties.iter().any(|duty| duty.on == Moment::AfterStock) || rules.has_event(&Event::StockOut);
        ensure(!after_stock || self.draw, "a rule waits for the stock to run out, but nobody draws")?;
        ensure(
            self.draw || self.trumps != Some(Trumps::UnderStock),
            "play: trumps are `under-stock`, but nobody draws",
        )?;
        ensure(
            rules.deal.table == 0 || self.spoils == Some(Spoils::Pool),
            "deal: in a trick game, the `table` starts a `pool`",
        )?;
        let exchanged = rules.has_step(Step::draws);
        check_stock_left(self.draw || exchanged, rules)?;
        ensure(!self.draw || !rules.has_step(Step::makes_forecast), "play: no forecast goes with drawing")?;
        ensure(!self.draw || !rules.calls_partner(), "play: no partner is called where cards are drawn")?;
        let counts_kept = rules.reads_hands();
        ensure(!counts_kept || self.keep > 0, "score: no cards are kept")?;
        ensure(self.keep == 1 || !rules.counts().any(|count| *count == Count::KeptSuit), "score: keep exactly one card")
    }

    fn check_spoils(&self, rules: &Rules) -> Checked {
        let Some(spoils) = self.spoils else { return Ok(()) };
        let pack = &rules.pack;
        ensure(pack.kind != PackKind::Tarot && pack.jokers == 0 && !pack.double, "`spoils` need one plain pack")?;
        let is_odd = self.cancel || self.later_wins || self.spoiler || self.promoted.is_some() || rules.inverts();
        let is_ordered = matches!(self.winner, Winner::Highest | Winner::AnySuit) && !is_odd;
        ensure(is_ordered && !self.draw, "`spoils` need the highest card to win, and no drawing")?;
        let is_quiet = |power: &Power| {
            power.then.takes_suit_from_card() || matches!(power.then, Effect::Score(_) | Effect::Forswear)
        };
        let is_quiet = rules
            .powers
            .iter()
            .all(|power| is_quiet(power) && power.when.cards().is_none_or(|_| !power.when.is_capture()));
        ensure(is_quiet, "beside `spoils`, a power may only score or settle a suit, and not for a capture")?;
        ensure(rules.scores_alone(), "partners do not share `spoils`")?;
        ensure(spoils != Spoils::Divide || rules.players[0] > 2, "two cards are too few to divide")?;
        let captures = rules.counts_captured_cards();
        ensure(
            spoils != Spoils::Exchange || self.keep > 0 && !captures,
            "an `exchange` needs `keep`, and captures nothing",
        )?;
        check_stock_left(spoils == Spoils::Prizes, rules)
    }

    fn check_power(&self, power: &Power, rules: &Rules) -> Checked {
        ensure(power.when != Event::AfterTrick(0), "tricks are numbered from 1")?;
        let has_card = power.when.has_own_card();
        match power.then {
            Effect::DoubleTrick => {
                let plain = !self.draw && !rules.has_step(Step::makes_forecast);
                ensure(
                    matches!(power.when, Event::Led(_)) && plain,
                    "a double trick is `led`, with no draw or forecast",
                )
            }
            Effect::Forswear | Effect::Adopt | Effect::AdoptOnce | Effect::Impose => {
                ensure(self.promoted.is_none(), "a promoted card has no one suit")
            }
            Effect::MayKnock => ensure(!rules.reads_hands(), "a knock would leave more cards in hand than are kept"),
            Effect::SetTrumps => ensure(
                has_card && rules.pack.jokers == 0 && !rules.has_effect(&Effect::NameTrumps),
                "`set-trumps` needs a played card with a suit, and no other change of trumps",
            ),
            _ if power.then.moves_hands() => {
                ensure(!self.draw && self.keep == 0, "hands move only where no cards are drawn or kept")
            }
            Effect::TrickCounts(count) => ensure(
                count != 1 && count <= 5 && rules.counts_tricks(),
                "a trick counts as 0, or as 2 to 5, in a score that counts tricks",
            ),
            _ => Ok(()),
        }
    }
}
