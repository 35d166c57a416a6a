//! What a designer would ask of a sound game. `docs/playtest.md` says why each limit stands where it does.

mod depth;
mod effect;
mod floors;
mod lazy;
mod manners;
mod object;
mod stranger;

pub(super) use depth::{Ladder, ladder};
pub(super) use effect::of_rule;

use super::Rejection;
use super::circle::Circle;
use super::habits::Findings;
use super::rigour::Rigour;
use super::training::{Natives, Pupil};
use crate::game::Game;
use crate::table::{Bot, Engine, Expert, Habits};

/// What is wrong with a game.
#[derive(Clone, Debug, Default)]
pub(crate) struct Verdict {
    /// Why it is broken.
    pub(crate) reasons: Vec<Rejection>,
    /// Why it would be dull.
    pub(crate) remarks: Vec<Rejection>,
}

impl Verdict {
    pub(super) fn first(&self) -> Option<&Rejection> {
        self.reasons.first().or(self.remarks.first())
    }

    pub(super) fn extend(&mut self, other: &Self) {
        self.reasons.extend_from_slice(&other.reasons);
        self.remarks.extend_from_slice(&other.remarks);
    }
}

/// The trials of one game, at one size of table.
pub(super) struct Hearing<'h> {
    game: &'h Game,
    engine: &'h dyn Engine,
    seed: u64,
    rigour: Rigour,
    progress: &'h mut dyn FnMut(&str),
    verdict: Verdict,
}

/// None if there is no point in going on.
type Going = Option<()>;

impl<'h> Hearing<'h> {
    pub(super) fn new(
        game: &'h Game,
        engine: &'h dyn Engine,
        seed: u64,
        rigour: Rigour,
        progress: &'h mut dyn FnMut(&str),
    ) -> Self {
        Self { game, engine, seed, rigour, progress, verdict: Verdict::default() }
    }

    /// Whether each lesser rule earns its words. An untaught expert can tell, so a rule goes before any training is spent.
    ///
    /// But one who bids wildly fails whatever the rules, so a game that has a maker must give one who is `trained`.
    pub(super) fn of_words(mut self, trained: Option<Expert>) -> Verdict {
        let pupil = trained.unwrap_or_else(|| Pupil::new(self.engine, Habits::default(), self.seed).expert);
        self.announce("does every rule earn its words?");
        let circle = &mut self.circle(Bot::Expert(&pupil), "words");
        // These two are asked again of experts, but most candidates that would fail then can be given up now.
        if !self.rigour.is_candidate || self.as_played(circle).is_some() {
            effect::of_lesser_rules(circle, &mut self, &pupil);
        }
        self.verdict
    }

    /// The floors among practised players, who cost a tenth of what experts do. A candidate must clear them there too.
    pub(super) fn screen(mut self, habits: Habits) -> Verdict {
        let mut circle = self.circle(Bot::Practised(habits), "practised");
        _ = self.note(floors::test(&mut circle, &self, floors::SCREEN));
        self.verdict
    }

    /// The trials among experts. At the usual size of table, which has the natives, there are more.
    pub(super) fn among(mut self, expert: &Expert, usual: Option<(&Natives, &Findings)>) -> Verdict {
        _ = self.try_all(expert, usual);
        self.verdict
    }

    fn try_all(&mut self, expert: &Expert, usual: Option<(&Natives, &Findings)>) -> Going {
        let circle = &mut self.circle(Bot::Expert(expert), "experts");
        self.announce("is the object the object, and are its manners good?");
        self.as_played(circle)?;
        self.announce("does a fixed bid do as well as choosing?");
        lazy::bids(circle, self, expert)?;
        self.note(floors::bidders(self, expert.habits))?;
        if let Some((natives, findings)) = usual {
            self.announce("do the twists matter, and ask for new thought?");
            effect::of_twists(circle, self, expert)?;
            stranger::test(circle, self, natives)?;
            self.announce("does any lazy line do as well as choosing?");
            lazy::others(circle, self, expert)?;
            self.announce("is there more to learn than a habit?");
            self.note(depth::test(self, expert, findings))?;
        }
        self.announce("is it fair, and does skill tell?");
        self.note(floors::test(circle, self, floors::AMONG_EXPERTS))?;
        self.note(floors::skill(self, expert))
    }

    fn as_played(&mut self, circle: &mut Circle<'_>) -> Going {
        self.note(object::test(circle, self))?;
        manners::test(circle, self)
    }

    fn circle<'c>(&self, bot: Bot<'c>, purpose: &str) -> Circle<'c>
    where
        'h: 'c,
    {
        Circle::new(self.engine, bot, self.seed, purpose)
    }

    fn seats(&self) -> usize {
        self.engine.setup().seats
    }

    /// Another game, at a table like this one. None if its cards do not go round.
    fn table_for(&self, game: &Game) -> Option<Box<dyn Engine>> {
        Some(game.engine_within(self.seats() as u8, &self.engine.setup().allowance))
            .filter(|it| it.shortfall().is_none())
    }

    fn announce(&mut self, question: &str) {
        (self.progress)(&format!("{} players: {question}", self.engine.setup().seats));
    }

    fn note(&mut self, result: Result<(), Rejection>) -> Going {
        let is_dull = result.as_ref().is_err_and(|it| it.reason.is_only_dull());
        self.note_as(result, is_dull)
    }

    /// Notes a fault of which the reason alone does not say how grave it is.
    fn note_as(&mut self, result: Result<(), Rejection>, is_dull: bool) -> Going {
        let Err(rejection) = result else { return Some(()) };
        let stops = rejection.reason.stops_play();
        if is_dull && !stops { &mut self.verdict.remarks } else { &mut self.verdict.reasons }.push(rejection);
        (!stops && !self.rigour.is_candidate).then_some(())
    }
}

/// A share of a deal's usual result, as a person would hear it.
fn amount(share: f64) -> String {
    format!("{:.0}% of a deal's usual margin", 100.0 * share.abs())
}
