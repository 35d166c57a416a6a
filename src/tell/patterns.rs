//! The patterns that a line of the score looks for, in whichever cards.

use super::counts::Measure;
use super::{Counted, Goal, NOTHING, Statement, Telling, sentences};
use crate::rules::{Among, Count};
use crate::table::POISON;

sentences!(say = "tell/patterns");

impl Telling<'_> {
    /// What a player did to the cards among which a line looks, as in "that you captured".
    fn did(&self, among: Option<&Among>) -> Statement {
        match among {
            None => say::captured(),
            Some(Among::Held) => say::held(),
            Some(Among::Own(own)) => match self.family.count(own, &Goal::default()).measure {
                Measure::Things(things) => things.did,
                Measure::Once { .. } | Measure::Each(_) | Measure::Amount(_) | Measure::Net(..) => NOTHING,
            },
        }
    }

    pub(super) fn pattern(&self, count: &Count, among: Option<&Among>, goal: &Goal) -> Counted {
        let did = self.did(among);
        let (each, amount) = (Measure::Each, Measure::Amount);
        let (measure, label, aim, stakes) = match count {
            Count::Product(pair) => {
                let [one, other] = &**pair;
                (
                    amount(say::product(did, one, other)),
                    say::product_label(),
                    say::product_aim(one, other),
                    say::product_stakes(one, other),
                )
            }
            Count::Difference(pair) => {
                let [one, other] = &**pair;
                (
                    amount(say::difference(did, one, other)),
                    say::difference_label(),
                    say::difference_aim(one, other),
                    say::difference_stakes(one, other),
                )
            }
            Count::Balance(pair) => {
                let [one, other] = &**pair;
                (
                    Measure::Net(say::paired(did, one, other), say::unpaired(), 1),
                    say::balance_label(),
                    say::balance_aim(one, other),
                    say::balance_stakes(one, other),
                )
            }
            Count::Majorities => {
                (each(say::majorities(did)), say::majorities_label(), say::majorities_aim(), say::majorities_stakes())
            }
            Count::Sets(size) => {
                (each(say::sets(did, *size)), say::sets_label(), say::sets_aim(), say::sets_stakes(*size))
            }
            Count::LongestRun => (
                each(say::longest_run(did)),
                say::longest_run_label(),
                say::longest_run_aim(),
                say::longest_run_stakes(),
            ),
            Count::Straight => {
                (each(say::straight(did)), say::longest_run_label(), say::straight_aim(), say::straight_stakes())
            }
            Count::ShortestSuit => (
                each(say::shortest_suit(did)),
                say::shortest_suit_label(),
                say::shortest_suit_aim(),
                say::shortest_suit_stakes(),
            ),
            Count::SecondSuit => (
                each(say::second_suit(did)),
                say::second_suit_label(),
                say::second_suit_aim(),
                say::second_suit_stakes(),
            ),
            Count::BestSuits(suits) => (
                Measure::Net(say::best_suits(did.clone(), *suits), say::other_card(did), 1),
                say::net_label(),
                say::best_suits_aim(*suits),
                say::best_suits_stakes(*suits),
            ),
            Count::EvenSuits => (
                Measure::Net(say::even_suits(did.clone()), say::other_card(did), 1),
                say::net_label(),
                say::even_suits_aim(),
                say::even_suits_stakes(),
            ),
            Count::LoneRanks => (
                Measure::Net(say::lone_ranks(did.clone()), say::other_ranks(did), 1),
                say::lone_ranks_label(),
                say::lone_ranks_aim(),
                say::lone_ranks_stakes(),
            ),
            Count::ExactPairs => (
                Measure::Net(say::exact_pairs(did.clone()), say::other_ranks(did), 1),
                say::exact_pairs_label(),
                say::exact_pairs_aim(),
                say::exact_pairs_stakes(),
            ),
            Count::SoleRanks => {
                (each(say::sole_ranks(did)), say::counting_label(), say::sole_ranks_aim(), say::sole_ranks_stakes())
            }
            Count::Spaced => (
                Measure::Net(say::spaced(did), say::crowded(), 1),
                say::net_label(),
                say::spaced_aim(),
                say::spaced_stakes(),
            ),
            Count::Keyed => (each(say::keyed(did)), say::counting_label(), say::keyed_aim(), say::keyed_stakes()),
            Count::SuitsUpTo(most) => (
                each(say::suits_up_to(did, *most)),
                say::counting_label(),
                say::suits_up_to_aim(*most),
                say::suits_up_to_stakes(most + 1),
            ),
            Count::Outnumbered => {
                (each(say::outnumbered(did)), say::counting_label(), say::outnumbered_aim(), say::outnumbered_stakes())
            }
            Count::BeyondLeft => {
                (each(say::beyond_left(did)), say::counting_label(), say::beyond_left_aim(), say::beyond_left_stakes())
            }
            Count::Ventures(cost) => (
                Measure::Net(say::card(did.clone()), say::suit_begun(did), (*cost).into()),
                say::net_label(),
                say::ventures_aim(),
                say::ventures_stakes(),
            ),
            Count::Poison(cards) => (
                Measure::Net(say::card_but(did.clone(), cards), say::poison(did, cards), POISON),
                say::net_label(),
                say::poison_aim(cards),
                say::poison_stakes(cards),
            ),
            Count::LowestCards => (
                amount(say::lowest_cards(did, self.has_courts())),
                say::lowest_cards_label(),
                say::lowest_cards_aim(),
                say::lowest_cards_stakes(),
            ),
            Count::BestCards => {
                (amount(say::best_cards(did)), say::best_cards_label(), say::best_cards_aim(), say::best_cards_stakes())
            }
            Count::Backed => (amount(say::backed(did)), say::backed_label(), say::backed_aim(), say::backed_stakes()),
            _ => unreachable!("{count:?} is no pattern"),
        };
        let aim = say::aim(self.collecting(among), aim).when(!goal.is_bad);
        Counted::new(measure, label, aim).staking(stakes.when(!goal.is_bad))
    }

    fn collecting(&self, among: Option<&Among>) -> Statement {
        match among {
            None => say::capture(),
            Some(Among::Held) => say::hold(),
            Some(Among::Own(_)) => self.manner.collect.clone().or(say::collect()),
        }
    }

    fn has_courts(&self) -> bool {
        self.deck().ranks.iter().any(|rank| rank.pips().is_none())
    }
}
