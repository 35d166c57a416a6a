//! What is said of the rules, in the sentences of `templates/melding/`.

use super::MeldingRules;
use super::counts::Own;
use super::rules::{Draw, Key, LayOff, Opening, Runs, Spoils, Take};
use crate::rules::{Class, Keyed, OwnCount, Rules};
use crate::tell::{Counted, Deed, Finish, Goal, Manner, NOTHING, Statement, Telling, Told, Twist};
use crate::tell::{is_any, phrase, sentences, series};

sentences!(say = "melding/rules");

impl Spoils {
    /// The rule, and its hook.
    fn told(self) -> (Statement, Statement) {
        match self {
            Self::Discarder => (say::discarder(), say::discarder_hook()),
            Self::Refuser => (say::refuser(), say::refuser_hook()),
            Self::Melder => (say::melder(), say::melder_hook()),
        }
    }
}

impl MeldingRules {
    /// Whether a card counts for the owner of its meld, rather than for whoever laid it.
    fn melds_have_owners(&self) -> bool {
        matches!(self.lay_off, LayOff::Steal | LayOff::ForOwner)
    }

    /// The paragraph on what makes a meld.
    fn kinds_of_meld(&self, game: &Telling<'_>) -> Statement {
        let (rules, ranks) = (game.rules, &game.deck().ranks);
        let has_wild = !rules.wild.is_empty();
        let order = match (self.either_end, ranks.first(), ranks.last()) {
            (true, Some(&low), Some(&high)) => say::either_end(low, high, game.has_gaps()),
            _ => phrase::consecutive(),
        };
        let runs = match self.runs {
            Runs::Suited => say::run(true, has_wild).then(order),
            Runs::Mixed => say::run(false, true).then(order),
            Runs::None => NOTHING,
        };
        let has_both = !self.no_sets && !runs.is_nothing();
        let mut counted = rules.own_counts().filter_map(|count| count.cards.as_ref()).chain(game.finishes());
        let wild = series![
            say::wild(&rules.wild, game.is_one_card(&rules.wild), *rules.wild != [Class::Jokers], self.one_wild),
            say::wild_counts().when(!rules.values.is_empty() || counted.any(|cards| !is_any(cards))),
        ];
        series![
            say::set(rules.pack.double).when(!self.no_sets),
            runs,
            if has_both { say::both() } else { say::only_kind(self.single.is_some() || self.total.is_some()) },
            self.single.map(say::single),
            self.total.map(say::total),
            wild.when(has_wild),
        ]
    }
}

impl Told for MeldingRules {
    fn play(&self, game: &Telling<'_>) -> Statement {
        let Self {
            no_sets: _,
            runs: _,
            either_end: _,
            single: _,
            total: _,
            one_wild: _,
            reclaim,
            draw,
            take,
            market,
            opening,
            one_meld,
            forced,
            keep_discard,
            lay_off,
            knock,
            restock: _,
            until: _,
            spoils,
            rising,
        } = *self;
        let drawn = match draw {
            Draw::One => say::draw_one(),
            Draw::Two => say::draw_two(),
            Draw::OneOrTwo => say::draw_one_or_two(),
        };
        let taken = match take {
            Take::Top => say::take(say::top(market > 0)),
            Take::Deep => say::take(say::deep()),
            Take::AfterMelding => say::take_after_melding(say::top(market > 0)),
            Take::ToUse => say::take(say::to_use()),
        };
        let counts_melds = game.rules.own_counts().any(|count| Own::of(count) == Own::Melded);
        let lays_as_usual = !(one_meld || rising || forced || reclaim || keep_discard)
            && opening.is_none()
            && lay_off == LayOff::Any
            && knock.is_none()
            && !counts_melds;
        let laying = series![
            game.unless_usual(lays_as_usual, say::lay_down(one_meld)),
            opening.map(|opening| match opening {
                Opening::Run => say::open_with_run(),
                Opening::Set => say::open_with_set(),
                Opening::Alternate => say::open_by_turns(),
            }),
            say::rising().when(rising),
            say::forced().when(forced),
            game.unless_usual(
                lays_as_usual,
                say::add(match lay_off {
                    LayOff::Any => say::to_any(counts_melds),
                    LayOff::Own => say::to_own(),
                    LayOff::Steal => say::to_steal(),
                    LayOff::ForOwner => say::for_owner(),
                })
            ),
            say::owning().when(counts_melds && self.melds_have_owners()),
            say::reclaim().when(reclaim),
            game.unless_common(say::any_order()),
            say::keep_discard().when(keep_discard),
        ];
        let barred = if take == Take::Deep { say::deep_barred() } else { say::barred(market > 0) };
        let takes_the_top = take == Take::Top && market == 0;
        let draws_as_usual = draw == Draw::One && takes_the_top && game.ends_when_one_is_out();
        let discards_as_usual =
            takes_the_top && !game.rules.pack.double && knock.is_none() && game.rules.duties.is_empty();
        let drawing = game.unless_usual(draws_as_usual, say::draw(drawn, taken, !game.ends_when_one_is_out()));
        let discarding = say::discard(barred, game.rules.pack.double, knock.is_none());
        let mut steps = vec![(drawing, say::usual_draw())];
        steps.extend(knock.is_none().then(|| (laying, say::usual_laying())));
        steps.push((game.unless_usual(discards_as_usual, discarding).then(game.duties()), say::usual_discard()));
        // If one step differs from the chapter's, the others are named too, lest it be taken for the whole turn.
        if steps.iter().all(|(own, _)| own.is_nothing()) {
            steps.clear();
        }
        let turn = Vec::from_iter(steps.into_iter().map(|(own, usual)| if own.is_nothing() { usual } else { own }));
        let has_usual_melds = self.runs == Runs::Suited
            && !(self.no_sets || self.either_end || game.rules.pack.double)
            && self.single.is_none()
            && self.total.is_none()
            && game.rules.wild.is_empty();
        say::play(
            game.unless_usual(has_usual_melds, self.kinds_of_meld(game)),
            game.first(say::starts()),
            turn,
            knock.map(say::knock).or(spoils.map(|spoils| say::captures(spoils.told().0))),
        )
    }

    fn common(&self) -> Statement {
        let melds = series![say::set(false), say::run(true, false), phrase::consecutive(), say::both()];
        let turn = vec![
            say::draw(say::draw_one(), say::take(say::top(false)), false),
            series![say::lay_down(false), say::add(say::to_any(false)), say::any_order()],
            say::discard(say::barred(false), false, true),
        ];
        say::play(melds, Telling::usual_first(say::starts()), turn, Telling::usual_ending(true))
    }

    fn turn(&self, _: &Telling<'_>) -> Statement {
        if self.knock.is_some() { say::knocking_turn() } else { say::turn() }
    }

    fn twist(&self, key: &str) -> Twist {
        let Some((key, _)) = Self::key(key) else { return Twist::NONE };
        match key {
            Key::NoSets => Twist::hook(say::no_sets_hook()),
            Key::Runs => match self.runs {
                Runs::Suited => Twist::NONE,
                Runs::Mixed => Twist::hook(say::mixed_runs_hook()),
                Runs::None => Twist::hook(say::no_runs_hook()),
            },
            Key::Single => Twist::new(self.single.map(say::single_hook).into(), say::single_moral()),
            Key::Total => Twist::new(self.total.map(say::total_hook).into(), say::total_moral()),
            Key::Reclaim => Twist::hook(say::reclaim_hook()),
            Key::Draw => match self.draw {
                Draw::One => Twist::NONE,
                Draw::Two => Twist::hook(say::draw_two_hook()),
                Draw::OneOrTwo => Twist::hook(say::draw_one_or_two_hook()),
            },
            Key::Take => match self.take {
                Take::Top => Twist::NONE,
                Take::Deep => Twist::hook(say::deep_hook()),
                Take::AfterMelding => Twist::new(say::after_melding_hook(), say::after_melding_moral()),
                Take::ToUse => Twist::new(say::to_use_hook(), say::to_use_moral()),
            },
            Key::Market => Twist::hook(say::market_hook()),
            Key::Opening => Twist::new(say::opening_hook(), say::opening_moral()),
            Key::Forced => Twist::new(say::forced_hook(), say::forced_moral()),
            Key::LayOff => match self.lay_off {
                LayOff::Any => Twist::NONE,
                LayOff::Own => Twist::new(say::to_own_hook(), say::to_own_moral()),
                LayOff::Steal => Twist::new(say::to_steal_hook(), say::to_steal_moral()),
                LayOff::ForOwner => Twist::hook(say::for_owner_hook()),
            },
            Key::Knock => Twist::hook(say::knock_hook()),
            Key::Until => Twist::of_until(self.until),
            Key::Spoils => Twist::hook(self.spoils.map(|spoils| spoils.told().1).into()),
            Key::Rising => Twist::hook(say::rising_hook()),
            Key::EitherEnd | Key::OneWild | Key::OneMeld | Key::KeepDiscard | Key::Restock => Twist::NONE,
        }
    }

    fn manner(&self, _: &Rules) -> Manner {
        Manner { has_stock: true, until: self.until, verb: say::verb(), collect: say::collect(), ..Manner::default() }
    }

    fn layout(&self, game: &Telling<'_>) -> Statement {
        series![game.turned_rank(), say::market(self.market).when(self.market > 0), say::first_discard()]
    }

    fn ending(&self, game: &Telling<'_>) -> Statement {
        let (knocks, reshuffled) = (self.knock.is_some(), self.restock.then(say::restock));
        let going_out = if knocks { say::knock_goes_out() } else { game.going_out(false) };
        let stock = game.empty_stock(reshuffled, self.draw != Draw::One, say::all_lay_down().when(knocks));
        series![going_out, stock, say::market_ends().when(self.market > 0)]
    }

    fn finish(&self) -> Finish {
        Finish { it: say::last_deed(), each: say::in_last_deed(), is_single: false }
    }

    fn count(&self, count: &OwnCount, goal: &Goal) -> Counted {
        let cards = &count.cards.clone().unwrap_or_default();
        let is_owned = self.melds_have_owners();
        match Own::of(count) {
            Own::Squares => {
                Counted::amount(say::squares(), say::squares_label(), say::squares_aim()).staking(say::squares_stakes())
            }
            Own::Melded => {
                let each = if is_owned { say::in_your_melds() } else { say::that_you_melded() };
                let aim = if is_any(cards) { say::meld_any_aim(goal.by_value) } else { say::meld_aim(cards) };
                Counted::cards(
                    cards,
                    [if is_owned { say::own_in_melds() } else { say::melded() }, each],
                    say::melded(),
                    aim,
                )
            }
        }
    }

    fn deed(&self, game: &Telling<'_>, deed: &Deed<'_>) -> Statement {
        match deed.verb {
            "add" => say::adds(game.deed_with_cards(deed), deed.number_after("on").unwrap_or_default()),
            "swap" => say::reclaims(game.deed_with_cards(deed)),
            _ => NOTHING,
        }
    }

    fn objection(&self, rule: &str) -> Statement {
        self.knock.filter(|_| rule == "knock").map(say::knock_objection).into()
    }
}
