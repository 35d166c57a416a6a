//! What powers do.

use super::{Deed, NOTHING, Statement, Telling, sentences, series};
use crate::cards::PackKind;
use crate::rules::{Effect, Feature, Power};
use crate::table::Happening;

sentences!(say = "tell/effects");

/// Whether an effect would come to something else if it happened twice at once.
pub(super) fn would_add_up(effect: &Effect) -> bool {
    matches!(effect, Effect::Score(_) | Effect::TrickCounts(_) | Effect::Reverse | Effect::Invert)
}

fn takes_widow(power: &&Power) -> bool {
    matches!(power.then, Effect::WinWidow | Effect::TakeWidow | Effect::GiveWidow)
}

impl Telling<'_> {
    /// An effect's clause, its hook and its moral.
    pub(super) fn effect(&self, power: &Power) -> (Statement, Statement, Statement) {
        let (once, wild, in_tricks) =
            (self.happens_once(&power.when), !self.rules.wild.is_empty(), self.offers(Feature::Leads));
        let lasting = || if once { say::for_good() } else { say::for_now() };
        let if_there = || say::if_there().when(!once || self.rules.powers.iter().filter(takes_widow).count() > 1);
        let next_card = |must_be| say::next_card(must_be, wild);
        match power.then {
            Effect::Invert => {
                (say::invert(self.rules.pack.kind == PackKind::Tarot, lasting()), say::invert_hook(), NOTHING)
            }
            Effect::Reverse => (say::reverse(lasting()), say::reverse_hook(), NOTHING),
            Effect::Score(points) => (say::score(points), say::score_hook(points), NOTHING),
            Effect::RotateHands => (say::rotate_hands(), say::rotate_hands_hook(), NOTHING),
            Effect::SwapHands => (say::swap_hands(), say::swap_hands_hook(), NOTHING),
            Effect::SetTrumps => (say::set_trumps(), say::set_trumps_hook(), NOTHING),
            Effect::NameTrumps => (say::name_trumps(), say::name_trumps_hook(), NOTHING),
            Effect::TakeLead => (say::take_lead(), say::take_lead_hook(), say::take_lead_moral()),
            Effect::TrickCounts(tricks) => (say::trick_counts(tricks), say::trick_counts_hook(), NOTHING),
            Effect::DoubleTrick => (say::double_trick(), say::double_trick_hook(), say::double_trick_moral()),
            Effect::WinWidow => (say::win_widow(if_there()), say::win_widow_hook(), NOTHING),
            Effect::TakeWidow => (say::take_widow(if_there()), say::take_widow_hook(), NOTHING),
            Effect::GiveWidow => (say::give_widow(if_there()), say::give_widow_hook(), NOTHING),
            Effect::Skip => (say::skip(in_tricks), say::skip_hook(), say::skip_moral()),
            Effect::Again => (say::again(), say::again_hook(), say::again_moral()),
            Effect::Draw(cards) => (say::draw(cards), say::draw_hook(), NOTHING),
            Effect::NextDraws(cards) => (say::next_draws(cards), say::next_draws_hook(), NOTHING),
            Effect::OthersDraw(cards) => (say::others_draw(cards), say::others_draw_hook(), NOTHING),
            Effect::Debt(cards) => {
                (say::debt(cards, wild, self.manner.may_decline), say::debt_hook(), say::debt_moral())
            }
            Effect::Gift => (say::gift(), say::gift_hook(), NOTHING),
            Effect::Tuck => (say::tuck(), say::tuck_hook(), NOTHING),
            Effect::Clear if in_tricks => (say::clear_trick(), say::clear_hook(), NOTHING),
            Effect::Clear => (say::clear_pile(), say::clear_hook(), NOTHING),
            Effect::NameSuit => (say::name_suit(next_card(say::that_suit())), say::name_suit_hook(), NOTHING),
            Effect::NameRank => (say::name_rank(next_card(say::that_rank())), say::name_rank_hook(), NOTHING),
            Effect::Require(ref cards) => {
                let clause = if super::is_any(cards) { say::require_nothing() } else { next_card(say::require(cards)) };
                (clause, say::require_hook(), say::require_moral())
            }
            Effect::NoHigher => (next_card(say::no_higher()), say::no_higher_hook(), say::no_higher_moral()),
            Effect::NoLower => (next_card(say::no_lower()), say::no_lower_hook(), say::no_lower_moral()),
            Effect::Cover => (say::cover(wild), say::cover_hook(), say::cover_moral()),
            Effect::SeeThrough => (say::see_through(), say::see_through_hook(), say::see_through_moral()),
            Effect::Adopt => (say::adopt(), say::adopt_hook(), NOTHING),
            Effect::AdoptOnce => (say::adopt_once(), say::adopt_once_hook(), NOTHING),
            Effect::Impose => (say::impose(), say::impose_hook(), NOTHING),
            Effect::NameOwn => (say::name_own(), say::name_own_hook(), NOTHING),
            Effect::Forswear => (say::forswear(), say::forswear_hook(), NOTHING),
            Effect::MayKnock => (say::may_knock(), say::may_knock_hook(), NOTHING),
            Effect::DoubleStake => (say::double_stake(), say::double_stake_hook(), NOTHING),
        }
    }

    /// The whole sentence for a power that acts while a trick is played, and so is no special rule of its end.
    pub(super) fn as_part_of_play(&self, power: &Power) -> Statement {
        let cards = power.when.cards().filter(|_| power.then == Effect::DoubleTrick);
        cards.map(|cards| say::while_playing(cards, self.effect(power).0)).into()
    }

    /// Whether a power makes somebody draw.
    pub(super) fn powers_draw(&self) -> bool {
        self.rules.any_effect(|effect| effect.draws().is_some())
    }

    /// A condition on doing something else with one's turn, if a player can be in debt.
    pub(crate) fn unless_owing(&self) -> Statement {
        say::owing_nothing().when(self.rules.any_effect(|effect| matches!(effect, Effect::Debt(_))))
    }

    /// Whether any wild card, once played, says what must follow it.
    pub(crate) fn wild_cards_call_the_next(&self) -> bool {
        let calls = |power: &&Power| matches!(power.then, Effect::NameSuit | Effect::Require(_));
        self.rules.powers.iter().filter(calls).any(|power| power.when.cards() == Some(&self.rules.wild))
    }

    /// What the powers that a move set off did to the table.
    pub(super) fn upheavals(&self, event: &Happening, deed: &Deed<'_>) -> Statement {
        series![
            event.new_trumps.filter(|_| deed.verb != "name").map(say::trumps_changed),
            event.suits.iter().map(|news| say::suit_news(news.seat, news.suit, news.forsworn)).collect::<Statement>(),
            say::inverted().when(event.inverts),
            say::reversed().when(event.reverses),
            say::hands_rotated().when(event.moves_hands && deed.verb != "choose"),
        ]
    }
}
