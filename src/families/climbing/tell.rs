//! What is said of the rules, in the sentences of `templates/climbing/`.

use super::ClimbingRules;
use super::rules::{Bigger, Equal, Key, Passing, Runs, Spoils};
use crate::rules::{Class, Keyed, Power, Rules};
use crate::tell::{Manner, NOTHING, Statement, Telling, Told, Twist, phrase, sentences, series};

sentences!(say = "climbing/rules");

impl Spoils {
    /// The rule, and its hook.
    fn told(self, captures_count: bool) -> (Statement, Statement) {
        match self {
            Self::Own => (say::own_spoils(), say::own_spoils_hook()),
            Self::Beaten => (say::beaten(), say::beaten_hook()),
            Self::Fallen => (say::fallen(), say::fallen_hook()),
            Self::FirstPass => (say::first_pass(), say::first_pass_hook()),
            Self::PassersPick => (say::passers_pick(), say::passers_pick_hook()),
            Self::PassersBank => (say::passers_bank(), say::passers_bank_hook()),
            Self::Recruit => (say::recruit(captures_count), say::recruit_hook()),
        }
    }
}

impl ClimbingRules {
    /// Whether some plays are compared by their top cards.
    fn has_sequences(&self) -> bool {
        self.runs.is_some() || self.pair_runs || self.poker
    }

    /// What may be led, and what beats it.
    fn plays(&self, has_wild: bool) -> (Statement, Statement) {
        let run = |runs| match runs {
            Runs::Suited => say::suited_run(has_wild),
            Runs::Mixed => say::mixed_run(),
        };
        let mut plays = vec![
            self.sets.map(say::set).into(),
            self.runs.map(run).into(),
            say::pair_run().when(self.pair_runs),
            say::full_house().when(self.full_houses),
            say::poker().when(self.poker),
        ];
        plays.retain(|play| !play.is_nothing());
        if plays.is_empty() {
            return (say::singles(), say::beat_single());
        }
        let mut going_by = vec![
            say::by_poker().when(self.poker).or(say::by_full_house().when(self.full_houses)),
            say::by_top().when(self.has_sequences()),
        ];
        going_by.retain(|card| !card.is_nothing());
        let has_other_ways = self.equal.is_some() || self.bigger.is_some();
        (
            say::plays(plays).then(phrase::consecutive().when(self.has_sequences())),
            say::beat(has_other_ways, going_by, say::better_hand().when(self.poker)),
        )
    }
}

impl Told for ClimbingRules {
    fn play(&self, game: &Telling<'_>) -> Statement {
        let Self {
            sets,
            runs,
            pair_runs: _,
            full_houses: _,
            poker: _,
            suits_rank,
            bigger,
            equal,
            step,
            suit_lock,
            supreme,
            mirror,
            bombs,
            rocket,
            forced,
            passing,
            pass_draws,
            until: _,
            spoils,
        } = *self;
        let (rules, jokers) = (game.rules, game.rules.pack.jokers);
        let (has_wild, keeps_tricks) = (!rules.wild.is_empty(), rules.counts_captures());
        let names_cards = !(rules.powers.is_empty() && rules.duties.is_empty() && rules.values.is_empty());
        let joker_matters = names_cards || keeps_tricks || !game.finishes().is_empty();
        let (plays, beating) = self.plays(has_wild);
        let has_big_sets = sets.is_some_and(|most| most > 2);
        let climbing = series![
            say::lead(game.first(say::leads_first()), plays),
            say::wild(sets.is_some(), runs.is_some(), joker_matters).when(has_wild),
            say::lone_joker(has_wild, jokers == 2, suits_rank).when(jokers > 0 && supreme != Some(Class::Jokers)),
            game.duties(),
            game.unless_usual(!forced, say::in_turn(forced)),
            beating,
            say::suits_rank().when(suits_rank),
            equal.map(|equal| match equal {
                Equal::Always => say::equal(),
                Equal::OtherColour => say::other_colour(),
                Equal::Natural => say::natural(),
            }),
            bigger.map(|bigger| match bigger {
                Bigger::Always => say::bigger(runs.is_some(), has_big_sets, say::any_rank()),
                Bigger::IfHigher => say::bigger(runs.is_some(), has_big_sets, say::higher_rank()),
            }),
            step.map(say::step),
            say::suit_lock().when(suit_lock),
        ];
        let specials = series![
            supreme.map(|card| say::supreme(card, bombs, !game.is_one_card(&[card]))),
            say::always_alone(rocket).when(supreme == Some(Class::Jokers) && !has_wild),
            say::bombs(has_wild).then(say::rocket().when(rocket)).when(bombs),
            mirror.map(say::mirror),
        ];
        let passes = series![
            say::pass_draws().when(pass_draws),
            match passing {
                Passing::Free => game.unless_common(say::free_passing()),
                Passing::LocksOut => say::locks_out(),
                Passing::EndsTrick => say::ends_trick(),
                Passing::OnceRound => say::once_round(),
            },
            match spoils {
                None => say::takes_trick(keeps_tricks, rules.shows_captures(), !game.ends_when_one_is_out()),
                Some(spoils) => series![
                    game.unless_usual(
                        game.ends_when_one_is_out(),
                        say::wins_trick(rules.counts_tricks(), !game.ends_when_one_is_out())
                    ),
                    say::captures(),
                    spoils.told(rules.counts_captured_cards()).0,
                    game.unless_common(say::keep_captures()).when(rules.counts_captured_cards()),
                ],
            },
        ];
        say::play(climbing, specials, passes)
    }

    fn common(&self) -> Statement {
        let trick =
            series![say::in_turn(false), say::free_passing(), say::wins_trick(true, false), say::keep_captures()];
        series![Telling::usual_first(say::leads_first()), trick, Telling::usual_ending(false)]
    }

    fn turn(&self, _: &Telling<'_>) -> Statement {
        say::turn(self.forced)
    }

    fn twist(&self, key: &str) -> Twist {
        let Some((key, _)) = Self::key(key) else { return Twist::NONE };
        match key {
            Key::Runs => Twist::hook(say::mixed_run_hook().when(self.runs == Some(Runs::Mixed))),
            Key::PairRuns => Twist::hook(say::pair_run_hook()),
            Key::Poker => Twist::hook(say::poker_hook()),
            Key::Bigger => Twist::new(say::bigger_hook(), say::bigger_moral()),
            Key::Equal => match self.equal {
                Some(Equal::OtherColour) => Twist::new(say::other_colour_hook(), say::other_colour_moral()),
                Some(Equal::Natural) => Twist::new(say::natural_hook(), say::natural_moral()),
                Some(Equal::Always) | None => Twist::NONE,
            },
            Key::Step => Twist::new(self.step.map(say::step_hook).into(), say::step_moral()),
            Key::SuitLock => Twist::new(say::suit_lock_hook(), say::suit_lock_moral()),
            Key::Supreme => Twist::new(say::supreme_hook(self.supreme), say::supreme_moral()),
            Key::Mirror => Twist::new(self.mirror.map(say::mirror_hook).into(), say::mirror_moral()),
            Key::Bombs => Twist::new(say::bombs_hook(), say::bombs_moral()),
            Key::Forced => Twist::hook(say::forced_hook()),
            Key::Passing => match self.passing {
                Passing::EndsTrick => Twist::new(say::ends_trick_hook(), say::ends_trick_moral()),
                Passing::OnceRound => Twist::new(say::once_round_hook(), say::once_round_moral()),
                Passing::Free | Passing::LocksOut => Twist::NONE,
            },
            Key::PassDraws => Twist::hook(say::pass_draws_hook()),
            Key::Until => Twist::of_until(self.until),
            Key::Spoils => Twist::hook(self.spoils.map(|spoils| spoils.told(true).1).into()),
            Key::Sets | Key::FullHouses | Key::SuitsRank | Key::Rocket => Twist::NONE,
        }
    }

    fn manner(&self, _: &Rules) -> Manner {
        Manner {
            has_stock: self.pass_draws,
            until: self.until,
            tells_captures: self.spoils.is_some(),
            ..Manner::default()
        }
    }

    fn around_powers(&self, game: &Telling<'_>, powers: &[&Power], listed: bool) -> (Statement, Statement) {
        let draws = powers.iter().any(|power| power.then.draws().is_some());
        (game.powers_in_order().when(listed), say::powers_draw().when(draws))
    }

    fn objection(&self, rule: &str) -> Statement {
        if rule == "step" { self.step.map(say::step_objection).into() } else { NOTHING }
    }
}
