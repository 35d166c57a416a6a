//! What is said of the rules, in the sentences of `templates/matching/`.

use super::MatchingRules;
use super::rules::{Bluff, By, Key, Several, Spoils, Stuck};
use crate::rules::{Class, Effect, Keyed, Rules};
use crate::tell::{Deed, Finish, Manner, NOTHING, Statement, Telling, Told, Twist, sentences, series};

sentences!(say = "matching/rules");

impl By {
    /// What a card must be if it is not of the same rank, and the hook of that.
    fn told(self) -> (Statement, Statement) {
        match self {
            Self::Suit => (say::by_suit(), NOTHING),
            Self::Colour => (say::by_colour(), say::by_colour_hook()),
            Self::Neighbour => (say::by_neighbour(), say::by_neighbour_hook()),
            Self::Higher => (say::by_higher(), say::by_higher_hook()),
            Self::HigherInSuit => (say::by_higher_in_suit(), say::by_higher_in_suit_hook()),
            Self::NearOtherColour => (say::by_near_other_colour(), say::by_near_other_colour_hook()),
        }
    }
}

impl Spoils {
    /// The rule, and its hook.
    fn told(self) -> (Statement, Statement) {
        match self {
            Self::Covered => (say::covered(), say::covered_hook()),
            Self::Change => (say::change(), say::change_hook()),
            Self::Fallen => (say::fallen(), say::fallen_hook()),
            Self::Fourth => (say::fourth(), say::fourth_hook()),
            Self::Bank => (say::bank(), say::bank_hook()),
            Self::OwnPiles => (say::own_piles(), say::own_piles_hook()),
        }
    }
}

impl Stuck {
    /// What a player does instead of playing, in a word or two.
    fn in_brief(self) -> Statement {
        match self {
            Self::Draw | Self::DrawOn => say::to_draw(),
            Self::TakePile => say::to_take_pile(),
            Self::CapturePile => say::to_capture_pile(),
            Self::Bank => say::to_bank(),
        }
    }
}

impl MatchingRules {
    fn wild_cards(&self, game: &Telling<'_>) -> Statement {
        let (rules, wild) = (game.rules, &game.rules.wild);
        let (has_jokers, ends_at_once) = (rules.pack.jokers > 0, game.ends_when_one_is_out());
        // A wild card that was played has already said what follows it, unless its player went out by it.
        let only_turned_up = game.wild_cards_call_the_next() && ends_at_once;
        let may_govern = rules.any_effect(Effect::governs_next) && !ends_at_once;
        let told = series![
            say::wild(wild),
            say::on_a_joker().when(has_jokers),
            say::on_a_wild_card(has_jokers, only_turned_up, may_govern).when(**wild != [Class::Jokers]),
        ];
        if self.total.is_some() { say::wild_adds_nothing(wild) } else { told }.when(!wild.is_empty())
    }
}

impl Told for MatchingRules {
    fn play(&self, game: &Telling<'_>) -> Statement {
        let Self {
            by,
            total,
            bluff,
            piles,
            several,
            stuck,
            optional,
            play_drawn,
            not_last,
            knock,
            restock: _,
            until: _,
            spoils,
        } = *self;
        let (rules, first, takes_pile) = (game.rules, game.first(say::starts()), !self.has_stock());
        if let Some(bluff) = bluff {
            let claim = match bluff {
                Bluff::Next => say::claim_next(),
                Bluff::Near => say::claim_near(),
            };
            return say::play(first, say::bluff(claim, &rules.wild), NOTHING);
        }
        let fitting = series![
            say::fit(!self.has_one_pile(), by.told().0.then(say::round_the_corner().when(by == By::Neighbour))),
            say::count_ranks().when(game.has_gaps() && matches!(by, By::Neighbour | By::NearOtherColour)),
            say::no_pile().when(takes_pile),
            say::empty_piles().when(self.has_own_piles()),
        ];
        let follows = rules.duties.iter().any(|duty| duty.must.cards().is_none());
        let go_on = |several| {
            let cards = match several {
                Several::Rank => say::several_of_rank(),
                Several::Suit => say::several_of_suit(),
                Several::Run => say::several_in_run(),
            };
            say::several(
                piles.is_some(),
                cards,
                !rules.wild.is_empty(),
                rules.deal.reserve > 0,
                !rules.powers.is_empty(),
            )
        };
        let playing = series![
            total.map_or(fitting, say::total),
            self.wild_cards(game),
            not_last.map(say::not_last),
            match follows && rules.any_effect(Effect::governs_next) {
                true => game.duties_after(say::unless_governed()),
                false => game.duties_among_playable(),
            },
            several.map(go_on),
        ];
        let paying = series![
            if optional { say::optional(takes_pile) } else { say::must_play() },
            match stuck {
                Stuck::Draw if play_drawn => say::play_drawn(),
                Stuck::Draw => say::draw(total.is_some()),
                Stuck::DrawOn => say::draw_on(),
                Stuck::TakePile => say::take_pile(),
                Stuck::CapturePile => say::capture_pile(total.is_some()),
                Stuck::Bank => say::stuck_bank(),
            },
            knock.map(|most| say::knock(most, game.unless_owing())),
            spoils.map(|spoils| say::captures(spoils.told().0)),
            game.unless_usual(!self.has_own_piles(), say::keep_captures(self.has_own_piles())).when(self.captures()),
        ];
        say::play(first, playing, paying)
    }

    fn common(&self) -> Statement {
        series![Telling::usual_first(say::starts()), say::keep_captures(false), Telling::usual_ending(true)]
    }

    fn turn(&self, _: &Telling<'_>) -> Statement {
        let fits = self.total.map_or_else(say::fits_the_top, say::keeps_the_total);
        if self.bluff.is_some() { say::bluffing_turn() } else { say::turn(fits, self.stuck.in_brief()) }
    }

    fn twist(&self, key: &str) -> Twist {
        let Some((key, _)) = Self::key(key) else { return Twist::NONE };
        Twist::hook(match key {
            Key::By => self.by.told().1,
            Key::Total => self.total.map(say::total_hook).into(),
            Key::Bluff => say::bluff_hook(),
            Key::Piles => say::piles_hook(self.pile_count(0)),
            Key::Several => match self.several {
                Some(Several::Rank) => say::several_of_rank_hook(),
                Some(Several::Suit) => say::several_of_suit_hook(),
                Some(Several::Run) => say::several_in_run_hook(),
                None => NOTHING,
            },
            Key::Stuck => match self.stuck {
                Stuck::Draw => NOTHING,
                Stuck::DrawOn => say::draw_on_hook(),
                Stuck::TakePile => say::take_pile_hook(),
                Stuck::CapturePile => say::capture_pile_hook(self.optional),
                Stuck::Bank => say::stuck_bank_hook(),
            },
            Key::Knock => say::knock_hook(),
            Key::Spoils => self.spoils.map(|spoils| spoils.told().1).into(),
            Key::Until => return Twist::of_until(self.until),
            Key::Optional | Key::PlayDrawn | Key::NotLast | Key::Restock => NOTHING,
        })
    }

    fn manner(&self, _: &Rules) -> Manner {
        Manner { has_stock: self.has_stock(), may_decline: self.optional, until: self.until, ..Manner::default() }
    }

    fn layout(&self, game: &Telling<'_>) -> Statement {
        let piles = self.piles.map_or_else(say::one_pile, say::piles);
        let piles = piles.then(say::turned_up_is_plain().when(!game.rules.powers.is_empty()));
        game.turned_rank().then(piles.when(self.starters() > 0))
    }

    fn ending(&self, game: &Telling<'_>) -> Statement {
        let going_out = if self.bluff.is_some() {
            game.going_out_by(say::bluff_out())
        } else {
            game.going_out(self.knock.is_some())
        };
        let reshuffled = self.restock.then(|| say::restock(self.piles.is_some()));
        going_out.then(game.empty_stock(reshuffled, false, NOTHING).when(self.has_stock()))
    }

    fn finish(&self) -> Finish {
        match self.bluff {
            Some(_) => Finish { it: say::last_claim(), each: say::in_last_claim(), is_single: false },
            None => Finish { it: say::last_card(), each: say::as_last_card(), is_single: true },
        }
    }

    fn deed(&self, game: &Telling<'_>, deed: &Deed<'_>) -> Statement {
        match (deed.verb, deed.number_after("on")) {
            ("pass", _) => say::stops().when(deed.follows.is_some()),
            ("challenge", _) => say::challenges(),
            ("play", Some(pile)) if self.has_own_piles() => say::on_own_pile(game.deed_with_cards(deed), pile - 1),
            ("take", _) if self.stuck == Stuck::CapturePile => say::takes_the_pile(),
            ("play", Some(pile)) => say::on_pile(game.deed_with_cards(deed), pile),
            _ => NOTHING,
        }
    }

    fn objection(&self, rule: &str) -> Statement {
        match rule {
            "no-match" => say::fit_objection(if self.by == By::Higher { say::by_a_higher() } else { self.by.told().0 }),
            "total" => self.total.map(say::total_objection).into(),
            "not-last" => say::not_last(self.not_last),
            "play-or-pay" => say::must_play_objection(self.stuck.in_brief()),
            "knock" => self.knock.map(say::knock_objection).into(),
            _ => NOTHING,
        }
    }
}
