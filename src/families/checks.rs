//! The checks that several families have in common.

use crate::cards::PackKind;
use crate::rules::{Checked, Class, Effect, Hand, Rules, Step, Test, Until, Widow, ensure};

/// Refuses cards that have no plain suit and rank of their own, and a forecast of tricks.
pub(super) fn check_plain_pack(rules: &Rules) -> Checked {
    let pack = &rules.pack;
    ensure(
        pack.kind != PackKind::Tarot && !pack.double && pack.jokers == 0,
        "pack: use one pack, with no jokers or majors",
    )?;
    ensure(!rules.has_step(Step::makes_forecast), "before: there is nothing to forecast")
}

/// Refuses a rule that goes by colour, if there is one, with a pack that has none.
pub(super) fn check_colours(by_colour: bool, rules: &Rules) -> Checked {
    ensure(!by_colour || rules.pack.kind.has_colours(), "this pack's suits have no colours")
}

/// Refuses a widow of all the rest, if the game needs a stock.
pub(super) fn check_stock_left(needs_stock: bool, rules: &Rules) -> Checked {
    ensure(!needs_stock || rules.deal.widow != Some(Widow::Rest), "deal: the widow leaves no stock")
}

/// The checks of a family in which players draw, and may be able to knock.
pub(super) fn check_drawing_game(knocks: bool, rules: &Rules) -> Checked {
    ensure(rules.pack.jokers == 0 || rules.wild.contains(&Class::Jokers), "wild: jokers must be wild")?;
    ensure(knocks || rules.tests().all(|test| *test != Test::Undercut), "score: nobody knocks")
}

/// The checks of a family in which players get rid of cards.
pub(super) fn check_shedding(until: Until, rules: &Rules) -> Checked {
    let moves_hands = rules.any_effect(Effect::moves_hands);
    ensure(
        !moves_hands || until == Until::FirstOut,
        "powers: hands move only where the first player out ends the deal",
    )?;
    let changes_turn = rules.any_effect(Effect::changes_turn);
    ensure(!changes_turn || until != Until::LastTurns, "powers: last turns go once round, in order")?;
    let hooked = rules.has_step(Step::is_hooked);
    ensure(!hooked, "before: only a forecast of tricks can be hooked")?;
    let of_tricks = rules.has_step(Step::makes_forecast) && rules.counts_tricks();
    ensure(!of_tricks, "score: a forecast here is of players `beaten`")?;
    let buried = rules.buries_forecast();
    ensure(!buried, "before: only a forecast of tricks can be buried")?;
    let deal = &rules.deal;
    let unequal = matches!(deal.hand, Hand::All | Hand::Needed) || deal.one_more.or(deal.one_fewer).is_some();
    let equal_at = |step: &Step| *step == Step::Draft;
    let evened = rules.before.iter().position(equal_at).is_none_or(|place| place == 0 && !unequal);
    ensure(evened, "before: a draft comes first, and needs equal hands")
}
