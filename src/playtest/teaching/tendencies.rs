//! Watching two or three players at the same decisions, to see which leanings one has more than another.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::game::Game;
use crate::plain::sort_by;
use crate::playtest::run::seed_for;
use crate::rules::Feature;
use crate::table::{Bent, Bot, Engine, Half, Leaning, Move, Precept, Standing, Streams};

const DEALS: usize = 48;
/// One player has a leaning more than the other if they follow it in this much more of their chances, and beyond the noise.
const LEAST_DIFFERENCE: f64 = 0.08;
/// A leaning belongs to one half of the deal if it is stronger there by this much.
const LEAST_FOR_A_HALF: f64 = 0.12;
/// The general advice wants correcting where the expert follows a leaning in this much more of their chances.
const LEAST_TO_CORRECT: f64 = 0.25;

/// How often a player had the chance to follow a leaning, did so, and would have done by luck.
#[derive(Clone, Copy, Debug, Default)]
struct Record {
    chances: f64,
    followed: f64,
    by_luck: f64,
}

/// For each leaning, by half of the deal and then by player.
pub(in crate::playtest) struct Survey<const PLAYERS: usize> {
    records: BTreeMap<Leaning, [[Record; PLAYERS]; 2]>,
    by_stock: bool,
}

/// A leaning that one player has more than the other.
#[derive(Clone, Copy, Debug)]
pub(in crate::playtest) struct Tendency {
    pub(super) leaning: Leaning,
    pub(super) half: Option<Half>,
    /// The share of their chances in which that player follows it, and the other does.
    pub(super) rates: [f64; 2],
    /// In how many more decisions that is.
    excess: f64,
}

/// A precept by the names of its parts in the tables of words.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Worded {
    /// `cards`, `more`, `less` or `maxims`, and the key there.
    pub(crate) table: String,
    pub(crate) key: String,
    /// For a choice of cards, the kind of decision and the verb.
    pub(crate) decision: Option<String>,
    pub(crate) verb: Option<String>,
    pub(crate) half: Option<String>,
}

impl Record {
    fn note(&mut self, bent: &Bent, made: Move) {
        if bent.among.contains(&made) {
            self.chances += 1.0;
            self.followed += f64::from(bent.kept.contains(&made));
            self.by_luck += bent.kept.len() as f64 / bent.among.len() as f64;
        }
    }

    fn with(self, other: Self) -> Self {
        Self {
            chances: self.chances + other.chances,
            followed: self.followed + other.followed,
            by_luck: self.by_luck + other.by_luck,
        }
    }

    fn rate(self) -> f64 {
        self.followed / self.chances.max(1.0)
    }

    /// How much oftener this player follows it than another does, and than luck would. None if that is not clear.
    fn edge_over(self, other: Self) -> Option<f64> {
        let edge = self.rate() - other.rate().max(self.by_luck / self.chances.max(1.0));
        let noise = (1.0 / self.chances + 1.0 / other.chances).sqrt();
        (edge >= LEAST_DIFFERENCE.max(noise)).then_some(edge)
    }
}

impl<const PLAYERS: usize> Survey<PLAYERS> {
    /// The first player plays some deals in every seat, and the others say what they would have done.
    pub(in crate::playtest) fn of(game: &Game, engine: &dyn Engine, bots: [Bot; PLAYERS], seed: u64) -> Self {
        let (setup, by_stock) = (engine.setup(), game.play.told().manner(&game.rules).has_stock);
        let mut survey = Self { records: BTreeMap::new(), by_stock };
        let (mut streams, mut asides) = (Streams::new(seed_for(seed, "survey", setup.seats), 0), Streams::new(seed, 0));
        for number in (0..DEALS).take_while(|_| !setup.allowance.is_spent()) {
            let mut deal = engine.start(
                &Standing::at(number % setup.seats.min(setup.deal_limit().unwrap_or(usize::MAX))),
                streams.shuffled(setup),
            );
            while let [_, others @ ..] = &deal.legal()[..] {
                let made = deal.suggest(bots[0], &mut streams);
                if !others.is_empty() {
                    let aside = |player| if player == 0 { made } else { deal.suggest(bots[player], &mut asides) };
                    let (moves, table): ([Move; PLAYERS], _) = (std::array::from_fn(aside), *deal.table());
                    let half = Half::now(by_stock, table.hand().len(), table.hidden.stock.len(), setup);
                    for bent in deal.leanings() {
                        let halves = survey.records.entry(bent.leaning).or_insert([[Record::default(); PLAYERS]; 2]);
                        let records = &mut halves[usize::from(half.is_late)];
                        records.iter_mut().zip(moves).for_each(|(record, made)| record.note(&bent, made));
                    }
                }
                deal.make(made);
            }
            setup.allowance.spend(deal.outcome().work());
        }
        // Where everybody plays to every trick, a pass is some other choice, which the entry has its own word for.
        if game.family().offers().contains(&Feature::EvenTricks) {
            survey.records.retain(|leaning, _| !matches!(leaning, Leaning::Verb { verb: "pass", .. }));
        }
        // To count is general advice, which is taken for granted.
        engine.counting().iter().for_each(|maxim| _ = survey.records.remove(&Leaning::Maxim(maxim)));
        for precept in engine.general_advice().precepts.iter().filter(|it| it.overrides) {
            survey.records.remove(&precept.leaning);
        }
        survey
    }

    /// The leanings that one of the first two has more than the other, the most telling first.
    pub(in crate::playtest) fn tendencies(&self, player: usize) -> Vec<Tendency> {
        self.listed(player, &|records| records[player].edge_over(records[1 - player]))
    }

    fn listed(&self, player: usize, edge: &dyn Fn([Record; PLAYERS]) -> Option<f64>) -> Vec<Tendency> {
        let mut found = Vec::new();
        for (&leaning, &[early, late]) in &self.records {
            let whole = std::array::from_fn(|player| early[player].with(late[player]));
            let tendency = |records: [Record; PLAYERS], half: Option<Half>| {
                let (own, other) = (records[player], records[1 - player]);
                let excess = edge(records)? * own.chances;
                Some(Tendency { leaning, half, rates: [own.rate(), other.rate()], excess })
            };
            found.extend(tendency(whole, None));
            for (records, rest, is_late) in [(early, late, false), (late, early, true)] {
                let lean = |record: Record| (record.followed - record.by_luck) / record.chances.max(1.0);
                let is_stronger =
                    rest[player].chances > 0.0 && lean(records[player]) > lean(rest[player]) + LEAST_FOR_A_HALF;
                found
                    .extend(tendency(records, Some(Half { by_stock: self.by_stock, is_late })).filter(|_| is_stronger));
            }
        }
        sort_by(&mut found, |one, other| other.excess.total_cmp(&one.excess));
        found
    }
}

impl Survey<3> {
    /// The candidates for the notes, where the players are the expert, the stranger and one who has the general advice. The
    /// expert follows each more than luck would and about as much as the stranger or more, or else far more than the third.
    pub(super) fn candidates(&self) -> Vec<Tendency> {
        self.listed(0, &|[expert, stranger, advised]| {
            let over_luck = (expert.followed - expert.by_luck) / expert.chances.max(1.0);
            let [over_stranger, over_advice] = [stranger, advised].map(|other| expert.rate() - other.rate());
            let is_native = over_stranger > -LEAST_DIFFERENCE / 4.0 && over_luck > 0.0;
            let edge = over_stranger.max(0.0) + over_luck.max(0.0) + over_advice.max(0.0);
            (is_native || over_advice >= LEAST_TO_CORRECT).then_some(edge)
        })
    }
}

impl Tendency {
    pub(super) fn precept(&self, overrides: bool) -> Precept {
        Precept { leaning: self.leaning, half: self.half, overrides }
    }

    pub(in crate::playtest) fn worded(&self, engine: &dyn Engine) -> Worded {
        let half = self.half.map(|half| {
            format!("{}-{}", if half.is_late { "late" } else { "early" }, if half.by_stock { "stock" } else { "hand" })
        });
        let named = |table: &str, key: &str| Worded { table: table.into(), key: key.into(), half, ..Worded::default() };
        match self.leaning {
            Leaning::Cards { decision, verb, mark, most } => Worded {
                decision: decision.map(|kind| engine.decisions()[kind].into()),
                verb: Some(verb.into()),
                ..named("cards", mark.word(most))
            },
            Leaning::Verb { verb, most } => named(if most { "more" } else { "less" }, verb),
            Leaning::Maxim(maxim) => named("maxims", engine.maxims_and_tips()[maxim]),
        }
    }
}
