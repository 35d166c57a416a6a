//! What is said of the rules, in the sentences of `templates/duel/`.

use super::DuelRules;
use super::rules::{Announce, Key, Mixed, NextFirst, Returns, Runners, Spoils, Ties};
use crate::cards::Rank;
use crate::rules::{Class, Keyed, Power, Rules, Which};
use crate::tell::{Deed, Goal, Manner, NOTHING, Statement, Telling, Told, Twist, phrase, sentences, series};

sentences!(say = "duel/rules");

impl Told for DuelRules {
    fn play(&self, game: &Telling<'_>) -> Statement {
        let Self { keepers, announce, runners, spoils, returns, mixed, trumps, ties, prize, order, draw, tricks } =
            *self;
        let carries = match ties {
            Ties::Void => false,
            Ties::Carry => true,
        };
        let playing = series![
            say::keepers(
                keepers.map_or_else(|| say::usual_keepers(game.deck().ranks.contains(&Rank::ACE)), phrase::many)
            ),
            game.first(say::plays_first()),
            say::prize().when(prize),
            match announce {
                Announce::Class => say::announce_class(),
                Announce::Suit => say::announce_suit(),
                Announce::Card => say::announce_card(),
                Announce::Nothing => say::announce_nothing(),
            },
            game.duties_among_playable(),
        ];
        let winner = match runners {
            Runners::Higher => say::higher_runner(),
            Runners::Lower => say::lower_runner(),
            Runners::Close => say::close_runner(),
        };
        let spoils = match spoils {
            Spoils::Loser => say::losing_spoils(),
            Spoils::Both => say::both_spoils(),
            Spoils::Own => say::own_spoils(),
        };
        let returns = match returns {
            Returns::Winner => say::winner_returns(),
            Returns::Swap => say::swap_returns(),
            Returns::Captured => say::captured_returns(),
        };
        let mut meetings = vec![say::two_runners(winner, spoils), say::two_keepers(returns)];
        meetings.extend(trumps.map(say::trumps));
        meetings.push(say::tie(trumps.is_some(), carries, prize));
        meetings.push(say::one_of_each(match mixed {
            Mixed::GoOn => say::go_on(),
            Mixed::Keeper => say::keeper_wins(),
            Mixed::Runner => say::runner_wins(),
        }));
        let afterwards = series![
            say::also_captures(prize, carries).when(prize || carries),
            say::draw().when(draw),
            match order {
                NextFirst::Loser => say::next_first(false),
                NextFirst::Winner => say::next_first(true),
                NextFirst::Alternate => say::alternate_first(),
                NextFirst::Same => say::same_first(),
            },
            say::tally(game.counts_tricks()).when(tricks.is_some() || game.counts_tricks()),
            say::ends(tricks.map(say::tricks), mixed == Mixed::GoOn),
        ];
        say::play(playing, meetings, afterwards)
    }

    fn turn(&self, _: &Telling<'_>) -> Statement {
        say::turn(matches!(self.announce, Announce::Class | Announce::Suit))
    }

    fn twist(&self, key: &str) -> Twist {
        let Some((key, _)) = Self::key(key) else { return Twist::NONE };
        match key {
            Key::Keepers => Twist::hook(say::keepers_hook(self.keepers)),
            Key::Announce => Twist::hook(match self.announce {
                Announce::Class => NOTHING,
                Announce::Suit => say::announce_suit_hook(),
                Announce::Card => say::announce_card_hook(),
                Announce::Nothing => say::announce_nothing_hook(),
            }),
            Key::Runners => match self.runners {
                Runners::Higher => Twist::NONE,
                Runners::Lower => Twist::new(say::lower_runner_hook(), say::lower_runner_moral()),
                Runners::Close => Twist::new(say::close_runner_hook(), say::close_runner_moral()),
            },
            Key::Spoils => match self.spoils {
                Spoils::Loser => Twist::NONE,
                Spoils::Both => Twist::new(say::both_spoils_hook(), say::both_spoils_moral()),
                Spoils::Own => Twist::new(say::own_spoils_hook(), say::own_spoils_moral()),
            },
            Key::Returns => match self.returns {
                Returns::Winner => Twist::NONE,
                Returns::Swap => Twist::new(say::swap_returns_hook(), say::swap_returns_moral()),
                Returns::Captured => Twist::new(say::captured_returns_hook(), say::captured_returns_moral()),
            },
            Key::Mixed => match self.mixed {
                Mixed::GoOn => Twist::NONE,
                Mixed::Keeper => Twist::new(say::keeper_wins_hook(), say::keeper_wins_moral()),
                Mixed::Runner => Twist::new(say::runner_wins_hook(), say::runner_wins_moral()),
            },
            Key::Trumps => Twist::new(self.trumps.map(say::trumps_hook).into(), say::trumps_moral()),
            Key::Ties => Twist::new(say::carry_hook(), say::carry_moral()),
            Key::Prize => Twist::hook(say::prize_hook()),
            Key::Order | Key::Draw | Key::Tricks => Twist::NONE,
        }
    }

    fn manner(&self, _: &Rules) -> Manner {
        Manner {
            has_stock: self.draw || self.prize,
            refills: self.draw,
            names_courts: matches!(self.keepers, None | Some(Class::Courts)),
            chooses_unseen: true,
            ..Manner::default()
        }
    }

    fn around_powers(&self, _: &Telling<'_>, _: &[&Power], listed: bool) -> (Statement, Statement) {
        let when = say::powers_wait(listed, self.mixed == Mixed::GoOn);
        if listed { (when, NOTHING) } else { (NOTHING, when) }
    }

    fn aim_in_hand(&self, cards: &Which, goal: &Goal) -> Statement {
        say::hand_aim(phrase::finish_with(goal.is_bad, goal.by_value, cards))
    }

    fn deed(&self, _: &Telling<'_>, deed: &Deed<'_>) -> Statement {
        deed.after("announce").map(|class| say::announces(class == "keeper")).into()
    }
}
