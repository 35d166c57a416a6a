//! The families. Each folder holds its rules, their play, its maxims and the grammar that samples it.

pub(crate) mod climbing;
pub(crate) mod duel;
pub(crate) mod matching;
pub(crate) mod melding;
pub(crate) mod placement;
pub(crate) mod trick;
pub(crate) mod voting;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::cards::PackKind;
use crate::ensure;
use crate::rules::{Class, Count, Effect, Hand, Rules, Step, Test, Until, Vocabulary, Widow};
use crate::table::Shown;

type Checked = Result<(), String>;

/// The `play` section of a rule file, and all else that the rest of the program needs of a family.
pub(crate) trait PlayRules: Clone + Default + Serialize + DeserializeOwned + Send + Sync + 'static {
    type Gameplay: Shown<Rules = Self>;

    const VOCABULARY: Vocabulary;
    /// The keys whose rules might never come into play, in the order of their bits in `Fired`. There is room for 24.
    const WATCHED: &'static [&'static str];
    const GRAMMAR: &'static str;

    /// Refuses rules that lean on absent ones, or that leave a case unsettled when they meet.
    fn check(&self, rules: &Rules) -> Checked;
}

/// Refuses cards that have no plain suit and rank of their own, and a forecast of tricks.
fn check_plain_pack(rules: &Rules) -> Checked {
    let pack = &rules.pack;
    ensure(
        pack.kind != PackKind::Tarot && !pack.double && pack.jokers == 0,
        "pack: use one pack, with no jokers or majors",
    )?;
    ensure(!rules.has_step(Step::makes_forecast), "before: there is nothing to forecast")
}

/// Refuses a rule that goes by colour, if there is one, with a pack that has none.
fn check_colours(by_colour: bool, rules: &Rules) -> Checked {
    ensure(!by_colour || rules.pack.kind.has_colours(), "this pack's suits have no colours")
}

/// Refuses a widow of all the rest, if the game needs a stock.
fn check_stock_left(needs_stock: bool, rules: &Rules) -> Checked {
    ensure(!needs_stock || rules.deal.widow != Some(Widow::Rest), "deal: the widow leaves no stock")
}

/// The checks that melding and matching have in common, in both of which players may be able to knock.
fn check_drawing_game(knocks: bool, rules: &Rules) -> Checked {
    ensure(rules.pack.jokers == 0 || rules.wild.contains(&Class::Jokers), "wild: jokers must be wild")?;
    ensure(knocks || rules.tests().all(|test| *test != Test::Undercut), "score: nobody knocks")
}

/// The checks that the three families of getting rid of cards have in common.
fn check_shedding(until: Until, rules: &Rules) -> Checked {
    let moves_hands = rules.has_effect(&Effect::SwapHands) || rules.has_effect(&Effect::RotateHands);
    ensure(
        !moves_hands || until == Until::FirstOut,
        "powers: hands move only where the first player out ends the deal",
    )?;
    let changes_turn = [Effect::Skip, Effect::Again, Effect::Reverse].iter().any(|effect| rules.has_effect(effect));
    ensure(!changes_turn || until != Until::LastTurns, "powers: last turns go once round, in order")?;
    let hooked = rules.has_step(|step| matches!(step, Step::Forecast { hook: true, .. }));
    ensure(!hooked, "before: only a forecast of tricks can be hooked")?;
    let of_tricks = rules.has_step(Step::makes_forecast) && rules.counts().any(|count| *count == Count::Tricks);
    ensure(!of_tricks, "score: a forecast here is of players `beaten`")?;
    let buried = rules.has_step(|step| matches!(step, Step::Bury { sets: Some(_), .. }));
    ensure(!buried, "before: only a forecast of tricks can be buried")?;
    let deal = &rules.deal;
    let unequal = matches!(deal.hand, Hand::All | Hand::Needed) || deal.one_more.or(deal.one_fewer).is_some();
    let equal_at = |step: &Step| *step == Step::Draft;
    let evened = rules.before.iter().position(equal_at).is_none_or(|place| place == 0 && !unequal);
    ensure(evened, "before: a draft comes first, and needs equal hands")
}
