//! The steps before play.

use super::deal::role;
use super::{NOTHING, Statement, Telling, Twist, phrase, sentences, series};
use crate::cards::PackKind;
use crate::rules::{AllPass, Blind, Buried, Direction, Feature, Needs, Rob, Role, Step, Whose};

sentences!(say = "tell/steps");

fn direction(to: &Direction) -> Statement {
    match to {
        Direction::Left => say::left(),
        Direction::Right => say::right(),
        Direction::Across => say::across(),
        Direction::Nobody => say::nobody(),
    }
}

fn names_trumps(steps: &[Step]) -> bool {
    steps.iter().any(|step| matches!(step, Step::NameTrumps { .. }))
}

impl Telling<'_> {
    /// Each begins in lower case, since it may follow "Then".
    pub(crate) fn steps(&self) -> Vec<Statement> {
        (0..self.rules.before.len()).map(|index| self.step(index).0).collect()
    }

    pub(crate) fn step_alone(&self, index: usize) -> Statement {
        say::alone(self.step(index).0)
    }

    pub(super) fn twist_of_step(&self, index: usize) -> Twist {
        Twist::hook(self.step(index).1)
    }

    /// A step's sentence, and its hook.
    fn step(&self, index: usize) -> (Statement, Statement) {
        let (rules, earlier) = (self.rules, &self.rules.before[..index]);
        let (has_jokers, is_tarot) = (rules.pack.jokers > 0, rules.pack.kind == PackKind::Tarot);
        match rules.before[index] {
            Step::Pass { cards, ref to } => (say::pass(cards, to.iter().map(direction).collect()), say::pass_hook()),
            Step::Draft => (say::draft(), say::draft_hook()),
            Step::Contribute => (say::contribute(rules.deal.widow.is_some()), say::contribute_hook()),
            Step::Exchange(cards) => (say::exchange(cards), say::exchange_hook()),
            Step::Auction { top, least, once, all_pass } => {
                let (least, staked) = (least.unwrap_or(1), rules.pays_stake());
                let all_pass = match all_pass {
                    AllPass::ThrowIn => say::thrown_in(),
                    AllPass::Dealer => say::dealer_must(staked, least),
                };
                (say::auction(least, top, once, staked, all_pass), NOTHING)
            }
            Step::OrderUp { all_pass } => {
                let all_pass = match all_pass {
                    AllPass::ThrowIn => say::all_pass_twice(say::thrown_in()),
                    AllPass::Dealer => say::dealer_is_stuck(),
                };
                (say::order_up(!self.manner.keeps_turned_card, all_pass), say::order_up_hook())
            }
            Step::GoAlone => (say::go_alone(), say::go_alone_hook()),
            Step::CaptureWidow => (say::exchange_widow().then(say::discards_count()), NOTHING),
            Step::ExchangeWidow => (say::exchange_widow(), NOTHING),
            Step::TakeWidow => (say::take_widow(), NOTHING),
            Step::Tribute { cards, back } => (say::tribute(cards, back, has_jokers, is_tarot), say::tribute_hook()),
            Step::CallPartner(rank) => (say::call_partner(rank), NOTHING),
            Step::NameTrumps { by, blind } => {
                let is_second = earlier.iter().any(|step| matches!(step, Step::NameSuit { .. }));
                (
                    say::unseen().when(blind).then(say::name_trumps(role(by), is_second)),
                    say::behind_hook().when(by == Role::Behind),
                )
            }
            Step::NameSuit { by, blind } => {
                let has_trumps = self.manner.fixes_trumps || names_trumps(earlier);
                (say::unseen().when(blind).then(say::name_suit(role(by), has_trumps)), NOTHING)
            }
            Step::Rob(Rob::Swap) => (say::rob_by_swap(self.lowest_trump()), NOTHING),
            Step::Rob(Rob::Discard) => (say::rob_by_discard(self.lowest_trump()), NOTHING),
            Step::Vote { ref low, needs } => {
                let needs = match needs {
                    Needs::All => say::all_votes(),
                    Needs::Most => say::most_votes(),
                };
                (say::vote(needs, low.iter().map(|&class| phrase::many(class)).collect()), NOTHING)
            }
            Step::BlindForecast(Blind::Any) => (say::blind_forecast(say::any_tricks()), NOTHING),
            Step::BlindForecast(Blind::Nil) => (say::blind_forecast(say::no_tricks()), NOTHING),
            Step::Forecast { secret, hook } => {
                let what = if self.offers(Feature::EvenTricks) { say::of_tricks() } else { say::of_places() };
                let forecast = if secret { say::secret_forecast(what) } else { say::forecast(what) };
                (
                    series![
                        forecast,
                        say::hooked_forecast().when(hook),
                        say::partners_forecast().when(self.has_partners())
                    ],
                    NOTHING,
                )
            }
            Step::Bury { cards, sets: Some(Buried::Forecast) } => {
                (say::bury(cards).then(say::buried_forecast(cards > 1)), NOTHING)
            }
            Step::Bury { cards, sets: None } => {
                (say::bury(cards).then(self.own_suit()), say::bury_hook().when(!self.own_suit().is_nothing()))
            }
            Step::Pledge { whose } => (say::pledge(whose == Whose::Left), say::pledge_hook(whose == Whose::Left)),
            Step::Show(ref card) => (say::show(card), NOTHING),
            Step::Open(cards) => (say::open(cards), say::open_hook()),
        }
    }

    fn lowest_trump(&self) -> Statement {
        let pack = &self.rules.pack;
        let is_plain = pack.kind != PackKind::Tarot && pack.without_cards.is_empty();
        if is_plain { say::lowest_trump(self.deck().ranks[0]) } else { say::lowest_trump_left() }
    }

    /// Whether somebody names trumps before play.
    pub(crate) fn trumps_are_named(&self) -> bool {
        names_trumps(&self.rules.before)
    }

    /// Whether a card that was dealt may be in nobody's hand when play begins.
    pub(super) fn steps_hide_cards(&self) -> bool {
        self.rules.has_step(|step| matches!(step, Step::Bury { .. } | Step::Pledge { .. } | Step::Contribute))
    }

    /// Whether a step depends on how players finished in the deal before.
    pub(super) fn steps_need_places(&self) -> bool {
        self.rules.has_step(|step| matches!(step, Step::Tribute { .. }))
    }
}
