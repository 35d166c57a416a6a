//! What is said of the rules, in the sentences of `templates/trick/`.

use super::TrickRules;
use super::counts::Own;
use super::rules::{Jokers, Key, NextLead, Spoils, Trumps, Winner};
use crate::rules::{Class, Duty, Keyed, Moment, Must, OwnCount, Power, Rules, Which};
use crate::tell::{
    Counted, Deed, Goal, Manner, NOTHING, Statement, Telling, Told, Twist, is_any, phrase, sentences, series,
};

sentences!(say = "trick/rules");

impl NextLead {
    fn told(self) -> Statement {
        match self {
            Self::Winner => say::winner_leads(),
            Self::Left => say::left_leads(),
            Self::Lowest => say::lowest_leads(),
        }
    }
}

impl Spoils {
    /// Whether the cards that lose a trick must be put in order.
    fn needs_an_order(self) -> bool {
        matches!(self, Self::Weakest | Self::Pick | Self::Offer | Self::InOrder | Self::Prizes | Self::Divide)
    }

    /// The rule, and its hook.
    fn told(self) -> (Statement, Statement) {
        match self {
            Self::Own => (say::own_spoils(), say::own_spoils_hook()),
            Self::Losers => (say::losers(), say::losers_hook()),
            Self::Left => (say::left_spoils(), say::left_spoils_hook()),
            Self::OffSuit => (say::off_suit_spoils(), say::off_suit_spoils_hook()),
            Self::Weakest => (say::weakest(), say::weakest_hook()),
            Self::Pick => (say::pick(), say::pick_hook()),
            Self::Offer => (say::offer(), say::offer_hook()),
            Self::Pool => (say::pool(), say::pool_hook()),
            Self::InOrder => (say::in_order(), say::in_order_hook()),
            Self::Prizes => (say::prizes(), say::prizes_hook()),
            Self::Divide => (say::divide(), say::divide_hook()),
            Self::Exchange => (say::exchange(), say::exchange_hook()),
        }
    }
}

impl TrickRules {
    /// Whether trumps are the suit of a card, which might be a joker.
    fn trumps_go_by_a_card(&self) -> bool {
        matches!(self.trumps, Some(Trumps::Turned | Trumps::LastDealt | Trumps::UnderStock))
    }

    /// What is said of the jokers among the trumps, and after the duties.
    fn jokers(&self, in_pack: u8) -> (Statement, Statement) {
        let calls = say::joker_calls(in_pack == 2, self.promoted.map(Class::Rank)).when(self.joker_calls);
        match self.jokers {
            _ if in_pack == 0 => (NOTHING, calls),
            Jokers::Excuse => (NOTHING, say::excuse()),
            Jokers::Wild => (NOTHING, say::wild_joker()),
            Jokers::Top => (say::joker_trumps(in_pack, true), calls),
            Jokers::Bottom => (say::joker_trumps(in_pack, false), calls),
            Jokers::Split => (say::split_jokers(), calls),
        }
    }
}

impl Told for TrickRules {
    fn play(&self, game: &Telling<'_>) -> Statement {
        let Self {
            trumps,
            promoted,
            jokers,
            joker_calls: _,
            winner,
            cancel,
            later_wins,
            spoiler,
            next_lead,
            draw,
            keep,
            spoils,
        } = *self;
        let (rules, pack) = (game.rules, &game.rules.pack);
        let starts_with_trumps = trumps.is_some() || game.trumps_are_named() || !rules.top_trumps.is_empty();
        let has_trumps = starts_with_trumps || rules.changes_trumps();
        let (joker_ranks, joker_plays) = self.jokers(pack.jokers);
        let all_are_excuses = pack.jokers == 2 && jokers == Jokers::Excuse && rules.players[0] == 2;
        let has_equals = matches!(winner, Winner::AnySuit | Winner::OffSuit)
            || pack.double
            || promoted.is_some()
            || jokers == Jokers::Wild
            || trumps == Some(Trumps::Own);
        let is_ranked = spoils.is_some_and(Spoils::needs_an_order);
        let only_follows = matches!(rules.duties[..], [Duty { must: Must::FollowSuit, on: Moment::Always }]);
        let replaces_following =
            !rules.duties.is_empty() && rules.duties.iter().all(|duty| duty.must != Must::FollowSuit);
        let leads_on = next_lead == NextLead::Winner;
        let playing = series![
            game.unless_common(say::trick_is()),
            game.first(say::leads()),
            say::first_lead_trumps().when(trumps == Some(Trumps::FirstLead)),
            game.unless_usual(!has_trumps, say::no_trumps(has_trumps)).when(!starts_with_trumps),
            say::own_trumps().when(trumps == Some(Trumps::Own)),
            promoted.map(say::promoted),
            game.top_trumps(trumps.is_some() || game.trumps_are_named()),
            joker_ranks,
            say::even_without_trumps().when(pack.jokers > 0 && self.has_extra_trumps() && self.trumps_go_by_a_card()),
            say::need_not_follow().when(game.is_in_chapter() && replaces_following),
            game.unless_usual(only_follows, game.duties().then(say::any_card(rules.duties.len()))),
            joker_plays,
            game.powers_in_play(),
        ];
        let winning = series![
            say::hidden_trumps_shown().when(trumps == Some(Trumps::Hidden)),
            say::cancel().when(cancel),
            match winner {
                _ if is_ranked =>
                    game.unless_usual(winner == Winner::Highest, say::ranked(has_trumps, winner == Winner::Highest)),
                Winner::Highest => game.unless_usual(!has_equals, say::winner(has_trumps, false, say::of_suit_led())),
                Winner::Lowest => say::winner(has_trumps, true, say::of_suit_led()),
                Winner::Second => say::second(has_trumps),
                Winner::AnySuit => say::winner(has_trumps, false, say::any_suit()),
                Winner::OffSuit => say::winner(has_trumps, false, say::off_suit()),
            },
            say::spoiler().when(spoiler),
            say::no_winner().when(cancel || all_are_excuses),
            say::equal_cards(later_wins).when(has_equals && !cancel && !is_ranked),
            match spoils {
                None => say::keeps_trick(rules.shows_captures(), next_lead.told()),
                Some(spoils) => {
                    let after = say::after_spoils(
                        rules.counts_captured_cards(),
                        rules.counts_tricks(),
                        next_lead.told(),
                        leads_on,
                    );
                    spoils.told().0.then(game.unless_usual(leads_on, after))
                }
            },
            say::draw().when(draw),
            if keep > 0 { say::keep(draw, keep) } else { game.unless_common(say::to_the_end()) },
            game.unless_common(say::last_is_shared()).when(self.spoils.is_some()),
        ];
        say::play(playing, winning)
    }

    fn common(&self) -> Statement {
        series![
            say::trick_is(),
            Telling::usual_first(say::leads()),
            Telling::usual_duty(),
            say::any_card(1),
            say::no_trumps(false),
            phrase::paragraph(),
            say::ranked(true, true),
            say::usual_winner(),
            say::to_the_end(),
            say::last_is_shared(),
        ]
    }

    fn turn(&self, game: &Telling<'_>) -> Statement {
        say::turn(game.duties())
    }

    fn twist(&self, key: &str) -> Twist {
        let Some((key, _)) = Self::key(key) else { return Twist::NONE };
        match key {
            Key::Trumps => match self.trumps {
                Some(Trumps::FirstLead) => Twist::hook(say::first_lead_trumps_hook()),
                Some(Trumps::Hidden) => Twist::hook(say::hidden_trumps_hook()),
                Some(Trumps::Own) => Twist::hook(say::own_trumps_hook()),
                Some(Trumps::Turned | Trumps::LastDealt | Trumps::UnderStock | Trumps::Rotating | Trumps::Suit(_))
                | None => Twist::NONE,
            },
            Key::Promoted => Twist::new(self.promoted.map(say::promoted_hook).into(), say::promoted_moral()),
            Key::Jokers => Twist::hook(say::wild_joker_hook().when(self.jokers == Jokers::Wild)),
            Key::JokerCalls => Twist::hook(say::joker_calls_hook()),
            Key::Winner => match self.winner {
                Winner::Highest => Twist::NONE,
                Winner::Lowest => Twist::new(say::lowest_hook(), say::lowest_moral()),
                Winner::Second => Twist::new(say::second_hook(), say::second_moral()),
                Winner::AnySuit => Twist::new(say::any_suit_hook(), say::any_suit_moral()),
                Winner::OffSuit => Twist::new(say::off_suit_hook(), say::off_suit_moral()),
            },
            Key::Cancel => Twist::new(say::cancel_hook(), say::cancel_moral()),
            Key::Spoiler => Twist::new(say::spoiler_hook(), say::spoiler_moral()),
            Key::NextLead => match self.next_lead {
                NextLead::Winner => Twist::NONE,
                NextLead::Left => Twist::hook(say::left_leads_hook()),
                NextLead::Lowest => Twist::hook(say::lowest_leads_hook()),
            },
            Key::Draw => Twist::hook(say::draw_hook()),
            Key::Spoils => Twist::hook(self.spoils.map(|spoils| spoils.told().1).into()),
            Key::Keep => Twist::hook(say::keep_hook(self.keep)),
            Key::LaterWins => Twist::NONE,
        }
    }

    fn manner(&self, _: &Rules) -> Manner {
        Manner {
            has_stock: self.draw,
            refills: self.draw,
            turns_a_card: matches!(self.trumps, Some(Trumps::Turned | Trumps::Hidden)),
            keeps_turned_card: self.trumps == Some(Trumps::LastDealt),
            fixes_trumps: !matches!(self.trumps, None | Some(Trumps::Hidden | Trumps::FirstLead | Trumps::Own)),
            tells_captures: self.spoils.is_some(),
            ..Manner::default()
        }
    }

    fn layout(&self, game: &Telling<'_>) -> Statement {
        let trumps = match self.trumps {
            Some(Trumps::Turned) if game.rules.orders_up() => say::turned_for_orders(),
            Some(Trumps::LastDealt) if game.rules.orders_up() => say::last_dealt_for_orders(),
            Some(Trumps::UnderStock) => say::under_stock(),
            Some(Trumps::Turned) => say::turned_trumps(game.turned_rank_too()),
            Some(Trumps::LastDealt) => say::last_dealt_trumps(),
            Some(Trumps::Rotating) => say::rotating_trumps(),
            Some(Trumps::Hidden) => say::hidden_trumps(),
            Some(Trumps::Suit(suit)) => say::fixed_trumps(suit, game.rules.changes_trumps()),
            Some(Trumps::FirstLead | Trumps::Own) | None => NOTHING,
        };
        series![
            trumps,
            say::joker_turned().when(game.rules.pack.jokers > 0 && self.trumps_go_by_a_card()),
            game.rankless_turn(),
            say::table_is_pool().when(game.rules.deal.table > 0),
            say::first_prizes().when(self.spoils == Some(Spoils::Prizes))
        ]
    }

    fn around_powers(&self, game: &Telling<'_>, powers: &[&Power], listed: bool) -> (Statement, Statement) {
        (say::powers_wait(listed, powers.iter().any(|power| game.is_set_off_by_each(power))), NOTHING)
    }

    fn count(&self, count: &OwnCount, goal: &Goal) -> Counted {
        let trick =
            |it: Statement, label| Counted::once(say::took(), it.clone(), label, say::trick_aim(goal.is_bad, it));
        match Own::of(count) {
            Own::FirstTrick => trick(say::first_trick(), say::first_trick_label()),
            Own::LastTrick => trick(say::last_trick(), say::last_trick_label()),
            Own::Streak => Counted::each(say::streak(), say::streak_label(), say::streak_aim()),
        }
    }

    fn deed(&self, _: &Telling<'_>, deed: &Deed<'_>) -> Statement {
        match (self.spoils, deed.verb) {
            (Some(Spoils::Offer), "take") => say::keeps_the_cards(),
            (Some(Spoils::Offer), "pass") => say::refuses_the_cards(),
            (Some(Spoils::Divide), "show") => say::sets_apart(&deed.cards),
            (Some(Spoils::Divide), "take") if deed.cards.is_empty() => say::takes_the_rest(),
            _ => NOTHING,
        }
    }

    fn offer(&self, _: &Telling<'_>, deed: &Deed<'_>) -> Statement {
        match (self.spoils, deed.verb) {
            (Some(Spoils::Divide), "show") => say::set_apart(&deed.cards),
            (Some(Spoils::Divide), "take") if deed.cards.is_empty() => say::take_the_rest(),
            _ => NOTHING,
        }
    }

    fn aim_in_hand(&self, cards: &Which, goal: &Goal) -> Statement {
        say::keep_aim(goal.is_bad).when(is_any(cards)).or(say::keep_these_aim(goal.is_bad, cards))
    }
}
