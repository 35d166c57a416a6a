//! What is said of the rules, in the sentences of `templates/voting/`.

use super::VotingRules;
use super::counts::Own;
use super::rules::{Aim, Key, Second, Third, TurnOrder, Wins};
use crate::rules::{Class, Keyed, OwnCount, Rules, Which};
use crate::tell::{Counted, Deed, Goal, Manner, NOTHING, Statement, Telling, Told, Twist};
use crate::tell::{is_any, phrase, sentences, series};

sentences!(say = "voting/rules");

impl VotingRules {
    fn aim(&self, (&class, &aim): (&Class, &Aim)) -> Statement {
        let kind = match aim {
            Aim::Line(_) => say::in_line(),
            Aim::Touching(_) => say::touching(),
            Aim::Colour(_) => say::of_colour(),
            Aim::Suit(_) => say::of_suit(),
            Aim::Suits(_) => say::of_suits(),
            Aim::Rank(_) => say::of_rank(),
        };
        let card = if class == Class::Any { say::any_card(self.aims.len() > 1) } else { phrase::one(class) };
        say::aim(card, aim.cards(), kind)
    }
}

impl Told for VotingRules {
    fn play(&self, game: &Telling<'_>) -> Statement {
        let Self {
            size: _,
            ref aims,
            second,
            third,
            rising,
            open,
            wins,
            spread,
            toggles,
            order,
            lots,
            lasting,
            replace,
            exchange,
            goal,
            elections,
        } = *self;
        let mut ballots = vec![
            say::first_ballot(),
            say::second_ballot(match second {
                Second::Other => say::second_other(),
                Second::Trailing => say::second_trailing(),
                Second::Beside => say::second_beside(),
            }),
        ];
        ballots.extend(match third {
            Third::Leading => Some(say::third_leading()),
            Third::Voted => Some(say::third_voted()),
            Third::Against => Some(say::third_against()),
            Third::None => None,
        });
        let how = if open { say::open() } else { say::secret() };
        let election = say::election(toggles, how, say::rising(ballots.len()).when(rising), ballots);
        let counts_losses = game.rules.own_counts().any(|count| Own::of(count) == Own::LostVotes);
        let result = series![
            say::elected(match wins {
                Wins::Most => say::most(),
                Wins::Second => say::runners_up(),
                Wins::Sole => say::sole(),
                Wins::Fewest => say::fewest(),
            }),
            say::mark(toggles, spread),
            say::losing(third == Third::Against, counts_losses),
        ];
        let turns = series![
            match order {
                TurnOrder::Losing => say::turns(true, lots),
                TurnOrder::Winning => say::turns(false, lots),
            },
            say::lasting().when(lasting).or(say::replace().when(replace)).or(say::unmark()),
            say::new_aim(),
            say::exchange().when(exchange),
            say::all_marked(),
        ];
        let mut sooner = Vec::from_iter(goal.map(say::goal));
        sooner.extend(replace.then(say::unfilled));
        say::aims(aims.iter().map(|aim| self.aim(aim)).collect())
            .then(say::play(election, result, turns, elections, sooner))
    }

    fn turn(&self, _: &Telling<'_>) -> Statement {
        say::turn()
    }

    fn twist(&self, key: &str) -> Twist {
        let Some((key, _)) = Self::key(key) else { return Twist::NONE };
        match key {
            Key::Second => Twist::hook(match self.second {
                Second::Other => NOTHING,
                Second::Trailing => say::second_trailing_hook(),
                Second::Beside => say::second_beside_hook(),
            }),
            Key::Third => match self.third {
                Third::Against => Twist::new(say::third_against_hook(), say::third_against_moral()),
                Third::Leading | Third::Voted | Third::None => Twist::NONE,
            },
            Key::Rising => Twist::hook(say::rising_hook()),
            Key::Open => Twist::hook(say::open_hook()),
            Key::Wins => match self.wins {
                Wins::Most => Twist::NONE,
                Wins::Second => Twist::new(say::runners_up_hook(), say::runners_up_moral()),
                Wins::Sole => Twist::new(say::sole_hook(), say::sole_moral()),
                Wins::Fewest => Twist::new(say::fewest_hook(), say::fewest_moral()),
            },
            Key::Spread => Twist::new(say::spread_hook(), say::spread_moral()),
            Key::Toggles => Twist::hook(say::toggles_hook()),
            Key::Order => Twist::hook(say::winners_first_hook().when(self.order == TurnOrder::Winning)),
            Key::Lasting => Twist::new(say::lasting_hook(), say::lasting_moral()),
            Key::Replace => Twist::new(say::replace_hook(), say::replace_moral()),
            Key::Exchange => Twist::hook(say::exchange_hook()),
            Key::Size | Key::Aims | Key::Lots | Key::Goal | Key::Elections => Twist::NONE,
        }
    }

    fn manner(&self, _: &Rules) -> Manner {
        let names_courts = self.aims.contains_key(&Class::Courts);
        Manner { has_stock: true, refills: true, names_courts, chooses_unseen: true, ..Manner::default() }
    }

    fn layout(&self, _: &Telling<'_>) -> Statement {
        say::grid(self.grid().size)
    }

    fn count(&self, count: &OwnCount, goal: &Goal) -> Counted {
        let cards = &count.cards.clone().unwrap_or_default();
        match Own::of(count) {
            Own::Met => {
                let aim = say::met_aim(goal.by_value, is_any(cards), cards);
                Counted::cards(cards, [say::met(), say::that_you_met()], say::met_label(), aim)
            }
            Own::LostVotes => {
                let words = [say::had(), say::lost_votes(false), say::lost_votes(true), say::that_you_had()];
                let aim = say::lost_votes_aim(goal.is_bad || goal.wants_fewest);
                Counted::things(words, say::lost_votes(true), aim).kept_by(say::lost_votes_tally())
            }
        }
    }

    fn aim_in_hand(&self, cards: &Which, goal: &Goal) -> Statement {
        say::hand_aim(goal.is_bad, cards)
    }

    fn deed(&self, _: &Telling<'_>, deed: &Deed<'_>) -> Statement {
        say::votes(self.third == Third::Against, &deed.cards).when(["vote", "back"].contains(&deed.verb))
    }

    /// Votes that were named as they were cast need not be read out again.
    fn is_news(&self, name: &str, in_example: bool) -> bool {
        name != "ballot" || !(in_example || self.open)
    }

    fn legend(&self) -> Statement {
        say::legend()
    }
}
