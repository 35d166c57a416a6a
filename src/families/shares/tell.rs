//! What is said of the rules, in the sentences of `templates/shares/`.

use super::SharesRules;
use super::counts::Own;
use super::rules::{Bankruptcy, DEBT, Earns, FAR, Holding, Key, LOW_FARE, Rust, Selling, highest_low};
use crate::rules::{Class, Keyed, OwnCount, Rules};
use crate::tell::{Counted, Deed, Goal, Manner, NOTHING, Statement, Telling, Told, Twist, sentences, series};

sentences!(say = "shares/rules");

fn company_sold(deed: &Deed<'_>) -> Option<Class> {
    deed.after("sell")?.parse().ok()
}

impl Told for SharesRules {
    fn play(&self, game: &Telling<'_>) -> Statement {
        // The two numbers are asked for by name, since each has a default.
        let Self { issue: _, shares, selling, rust, earns, bankruptcy, fine: _ } = *self;
        let mut uses = vec![say::as_a_share(self.issue()), say::as_a_train()];
        uses.extend(match shares {
            Holding::Open => None,
            Holding::Secret => Some(say::secret(selling != Selling::None)),
            Holding::Foisted => Some(say::foisted()),
        });
        let sale = match selling {
            Selling::One => say::sell_one(),
            Selling::All => say::sell_all(),
            Selling::None => NOTHING,
        };
        let rusts = match rust {
            Rust::Half => say::half(),
            Rust::Gap => say::gap(FAR),
            Rust::Near => say::near(FAR - 1),
            Rust::Lowest => say::lowest(),
        };
        let price = match bankruptcy {
            Bankruptcy::Fine => say::fine(self.fine()),
            Bankruptcy::Wrecker => say::wrecker(self.fine()),
            Bankruptcy::Creditors => say::creditors(DEBT),
            Bankruptcy::Worth => say::make_good(),
            Bankruptcy::Forfeit => say::forfeit(),
        };
        let earnings = match earns {
            Earns::Trains => say::by_trains(),
            Earns::Holders => say::by_holders(),
            Earns::Scrap => say::by_scrap(),
            Earns::Low => say::by_low(LOW_FARE, highest_low(game.deck())),
        };

        let (share, other_use) = (say::as_a_share(self.issue()), uses.get(2).cloned());
        let usual = Self::default();
        let in_full = series![
            say::play(game.first(say::starts()), uses, sale.clone()),
            say::president(self.issue() > usual.issue()),
            say::new_train(game.numbers(), rusts.clone(), price.clone(), earnings.clone(), say::dividend()),
        ];
        // Nearly all of that is common to the chapter, so there it gives way to a list of what differs.
        let changes = series![
            game.first(say::starts()),
            say::other_issue(share).when(self.issue() != usual.issue()),
            say::president(true).when(self.issue() > usual.issue()),
            other_use.map(say::other_use),
            sale.or(say::no_selling()).when(selling != usual.selling),
            say::other_rust(rusts).when(rust != usual.rust),
            say::other_price(price).when((bankruptcy, self.fine()) != (usual.bankruptcy, usual.fine())),
            say::other_earnings(earnings).when(earns != usual.earns),
            game.numbers(),
        ];
        game.unless_common(in_full).or(say::changes(changes))
    }

    fn common(&self) -> Statement {
        let usual = Self::default();
        let uses = vec![say::as_a_share(usual.issue()), say::as_a_train()];
        series![
            say::play(Telling::usual_first(say::starts()), uses, say::sell_one()),
            say::president(false),
            say::new_train(NOTHING, say::half(), say::fine(usual.fine()), say::by_trains(), say::dividend()),
        ]
    }

    fn turn(&self, _: &Telling<'_>) -> Statement {
        say::turn(self.selling != Selling::None)
    }

    fn twist(&self, key: &str) -> Twist {
        let Some((key, _)) = Self::key(key) else { return Twist::NONE };
        Twist::hook(match key {
            Key::Shares => match self.shares {
                Holding::Open => NOTHING,
                Holding::Secret => say::secret_hook(),
                Holding::Foisted => say::foisted_hook(),
            },
            Key::Selling => match self.selling {
                Selling::One => NOTHING,
                Selling::All => say::sell_all_hook(),
                Selling::None => say::no_selling_hook(),
            },
            Key::Rust => match self.rust {
                Rust::Half => NOTHING,
                Rust::Gap => say::gap_hook(),
                Rust::Near => say::near_hook(),
                Rust::Lowest => say::lowest_hook(),
            },
            Key::Earns => match self.earns {
                Earns::Trains => NOTHING,
                Earns::Holders => say::by_holders_hook(),
                Earns::Scrap => say::by_scrap_hook(),
                Earns::Low => say::by_low_hook(),
            },
            Key::Bankruptcy => match self.bankruptcy {
                Bankruptcy::Fine => NOTHING,
                Bankruptcy::Wrecker => say::wrecker_hook(),
                Bankruptcy::Creditors => say::creditors_hook(),
                Bankruptcy::Worth => say::make_good_hook(),
                Bankruptcy::Forfeit => say::forfeit_hook(),
            },
            Key::Issue | Key::Fine => NOTHING,
        })
    }

    fn manner(&self, _: &Rules) -> Manner {
        Manner { scores_in_play: true, ..Manner::default() }
    }

    fn count(&self, count: &OwnCount, goal: &Goal) -> Counted {
        let worth = |which, aim, stakes| Counted::amount(say::worth(which), say::worth_label(), aim).staking(stakes);
        match Own::of(count) {
            Own::Worth => worth(NOTHING, say::worth_aim(), say::worth_stakes()),
            Own::Controlled => worth(say::controlled(), say::controlled_aim(), say::controlled_stakes()),
            Own::Minority => worth(say::minority(), say::minority_aim(), say::minority_stakes()),
            Own::Favourite => worth(say::favourite(), say::favourite_aim(), say::favourite_stakes()),
            Own::Offices => Counted::each(say::offices(), say::offices_label(), say::offices_aim(goal.is_bad))
                .staking(say::offices_stakes(goal.is_bad)),
            Own::Shares => {
                let cards = &count.cards.clone().unwrap_or_default();
                let words = [say::ended_with_shares(), say::among_your_shares()];
                Counted::cards(cards, words, say::shares_label(), say::shares_aim(goal.is_bad, cards))
            }
        }
    }

    fn deed(&self, _: &Telling<'_>, deed: &Deed<'_>) -> Statement {
        match deed.verb {
            "share" => say::lays_share(&deed.cards),
            "train" => say::lays_train(&deed.cards),
            "foist" => say::foists(&deed.cards),
            _ => company_sold(deed).map(|company| say::sells(self.selling == Selling::All, company)).into(),
        }
    }

    fn offer(&self, _: &Telling<'_>, deed: &Deed<'_>) -> Statement {
        company_sold(deed).map(say::sell).into()
    }
}
