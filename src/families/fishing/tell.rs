//! What is said of the rules, in the sentences of `templates/fishing/`.

use super::FishingRules;
use super::check::counts_sweeps;
use super::counts::Own;
use super::rules::{Catch, Haul, Key};
use crate::rules::{Keyed, OwnCount, Power, Rules};
use crate::tell::{Counted, Deed, Goal, Manner, NOTHING, Statement, Telling, Told, Twist, phrase, sentences, series};

sentences!(say = "fishing/rules");

impl Told for FishingRules {
    fn play(&self, game: &Telling<'_>) -> Statement {
        let Self { by, spoils, limit, sweeper, optional, draw, leftovers, last_sweep } = *self;
        let catches = series![
            game.numbers().when(by.adds()),
            match by {
                Catch::Rank => say::by_rank(),
                Catch::Sum => say::by_sum(),
                Catch::Total(total) => say::by_total(total),
                Catch::Suit => say::by_suit(),
                Catch::Neighbour => say::by_neighbour().then(phrase::consecutive()),
                Catch::Sequence => say::by_sequence().then(phrase::consecutive()),
            },
            sweeper.map(say::sweeper),
            if optional {
                say::optional()
            } else {
                game.unless_usual(game.rules.duties.is_empty(), say::compulsory(!game.rules.duties.is_empty()))
            },
        ];
        let spoils = match spoils {
            Haul::Both => game.unless_common(say::both()),
            Haul::Stays => say::stays(),
            Haul::Left => say::left(),
            Haul::CatchLeft => say::catch_left(),
            Haul::Owner => say::owner(game.rules.deal.table > 0),
        };
        let sweeps = say::sweep(last_sweep, sweeper.map(phrase::one)).when(counts_sweeps(game.rules));
        let misses = series![game.unless_usual(limit.is_none(), say::miss()), limit.map(say::limit), sweeps];
        let may_fall_short = |seats: usize, spare: usize, hand: usize| !spare.is_multiple_of(seats * hand);
        let is_uneven = game.rules.has_step(|step| step.draws())
            || game.setups.iter().any(|setup| may_fall_short(setup.seats, setup.spare(), setup.full_hand().max(1)));
        let refill = if draw { game.unless_common(say::draw()) } else { say::redeal(is_uneven) };
        let opening = series![game.first(say::starts()), say::cast(), game.duties()];
        say::play(
            opening,
            catches,
            spoils.then(misses),
            refill.then(game.unless_usual(!leftovers, say::ends(leftovers))),
        )
    }

    fn common(&self) -> Statement {
        let turn =
            series![say::cast(), say::usual_catch(), say::compulsory(false), say::both(), say::miss(), say::draw()];
        series![Telling::usual_first(say::starts()), turn, say::ends(false)]
    }

    fn turn(&self, _: &Telling<'_>) -> Statement {
        say::turn()
    }

    fn twist(&self, key: &str) -> Twist {
        let Some((key, _)) = Self::key(key) else { return Twist::NONE };
        match key {
            Key::By => Twist::hook(match self.by {
                Catch::Rank => NOTHING,
                Catch::Sum => say::by_sum_hook(),
                Catch::Total(total) => say::by_total_hook(total),
                Catch::Suit => say::by_suit_hook(),
                Catch::Neighbour => say::by_neighbour_hook(),
                Catch::Sequence => say::by_sequence_hook(),
            }),
            Key::Spoils => Twist::hook(match self.spoils {
                Haul::Both => NOTHING,
                Haul::Stays => say::stays_hook(),
                Haul::Left => say::left_hook(),
                Haul::CatchLeft => say::catch_left_hook(),
                Haul::Owner => say::owner_hook(),
            }),
            Key::Limit => Twist::new(say::limit_hook(), say::limit_moral()),
            Key::Sweeper => Twist::hook(self.sweeper.map(say::sweeper_hook).into()),
            Key::Optional => Twist::new(say::optional_hook(), say::optional_moral()),
            Key::Draw | Key::Leftovers | Key::LastSweep => Twist::NONE,
        }
    }

    fn manner(&self, _: &Rules) -> Manner {
        Manner { has_stock: true, refills: true, tells_captures: true, ..Manner::default() }
    }

    fn around_powers(&self, game: &Telling<'_>, _: &[&Power], listed: bool) -> (Statement, Statement) {
        (game.powers_in_order().when(listed && game.powers_overlap()), say::powers_act().when(!listed))
    }

    fn count(&self, count: &OwnCount, goal: &Goal) -> Counted {
        match Own::of(count) {
            Own::Sweeps => {
                let words = [say::made(), say::sweeps(false), say::sweeps(true), say::that_you_made()];
                Counted::things(words, say::sweeps(true), say::sweeps_aim(goal.is_bad))
                    .staking(say::sweeps_stakes(goal.is_bad))
                    .kept_by(say::sweep(self.last_sweep, self.sweeper.map(phrase::one)))
            }
        }
    }

    fn deed(&self, _: &Telling<'_>, deed: &Deed<'_>) -> Statement {
        say::catches(&deed.cards).when(deed.verb == "take")
    }
}
