//! Precepts: advice that a person could follow, made of a leaning and the part of the deal in which to have it.
//!
//! Maxims are a few dozen fixed habits. Precepts are hundreds, from which the notes on a game pick those that its expert
//! has. `templates/words/notes.json` has the words for each part of one.

use super::heeder::Heeder;
use super::marks::Mark;
use crate::cards::Chance;
use crate::plain::sort_by_key;
use crate::table::{Bot, Gameplay, Move, Moves, Setup, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Leaning {
    /// Among the moves that have one verb, towards the most or the least of a mark. With no kind of decision, in any turn.
    Cards { decision: Option<usize>, verb: &'static str, mark: Mark, most: bool },
    /// Towards the moves that have one verb, or away from them.
    Verb { verb: &'static str, most: bool },
    /// By its place in [`maxims::with_tips`].
    Maxim(usize),
}

/// A half of the deal, as told by the player's hand or by the stock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Half {
    pub(crate) by_stock: bool,
    pub(crate) is_late: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Precept {
    pub(crate) leaning: Leaning,
    pub(crate) half: Option<Half>,
    /// Whether it comes before counting. Otherwise it only settles what counting leaves open.
    pub(crate) overrides: bool,
}

/// A player who has some precepts, and plays what they leave open as a novice would.
#[derive(Clone, Debug)]
pub(crate) struct Counsel {
    /// Of two that are on the same side of counting, the earlier prevails.
    pub(crate) precepts: Vec<Precept>,
}

/// The verbs of which "whenever you may" and "only when you must" can be said.
const VERBS: [&str; 13] =
    ["pass", "take", "draw", "meld", "add", "bank", "knock", "share", "train", "foist", "sell", "pay", "withhold"];

/// Keeps the moves that have the most or the least of some marks, with those that have none.
fn keep_extremes(moves: &mut Moves, marks: &[Option<i32>], most: bool) {
    let extreme = if most { marks.iter().flatten().max() } else { marks.iter().flatten().min() }.copied();
    let mut marks = marks.iter();
    moves.prefer(|_| marks.next().copied().flatten().is_none_or(|mark| Some(mark) == extreme));
}

impl Leaning {
    fn follow(self, player: &dyn Heeder, moves: &mut Moves) {
        let view = player.sight();
        match self {
            Self::Cards { decision, verb, mark, most } => {
                if decision.map_or(view.is_playing(), |kind| kind == player.decision()) {
                    keep_extremes(moves, &mark.of(player, moves, verb), most);
                }
            }
            Self::Verb { verb, most } if view.step().is_none() => moves.prefer(|it| (it.word() == verb) == most),
            Self::Verb { .. } => {}
            Self::Maxim(maxim) => player.follow(maxim, moves),
        }
    }

    /// Each leaning that bears on some moves, with those of them that it is about and those that it would leave.
    pub(in crate::table) fn all(player: &dyn Heeder, moves: &Moves) -> Vec<Bent> {
        let (mut found, all, mut kept) = (Vec::new(), Vec::from_iter(moves.iter()), Moves::default());
        let mut verbs = Vec::from_iter(all.iter().map(|offered| offered.word()));
        sort_by_key(&mut verbs, |&verb| verb);
        verbs.dedup();
        for &verb in &verbs {
            let is_marked = |offered: &Move| offered.word() == verb && !offered.cards().is_empty();
            let among = Vec::from_iter(all.iter().copied().filter(is_marked));
            let in_any_turn = (player.sight().is_playing() && verb == "play").then_some(None);
            for mark in Mark::ALL.into_iter().filter(|_| among.len() > 1) {
                let marks = mark.of(player, moves, verb);
                for most in [false, true] {
                    kept.copy(moves);
                    keep_extremes(&mut kept, &marks, most);
                    let kinds = [Some(Some(player.decision())), in_any_turn].into_iter().flatten();
                    for decision in kinds.filter(|_| kept.len() < all.len()) {
                        let (leaning, kept) =
                            (Self::Cards { decision, verb, mark, most }, kept.iter().filter(is_marked));
                        found.push(Bent { leaning, among: among.clone(), kept: kept.collect() });
                    }
                }
            }
        }
        let of_verbs = verbs.iter().filter(|verb| VERBS.contains(verb));
        let of_verbs = of_verbs.flat_map(|&verb| [false, true].map(|most| Self::Verb { verb, most }));
        for leaning in of_verbs.chain(player.own_maxims().map(Self::Maxim)) {
            kept.copy(moves);
            leaning.follow(player, &mut kept);
            if kept.len() < all.len() {
                found.push(Bent { leaning, among: all.clone(), kept: kept.iter().collect() });
            }
        }
        found
    }
}

/// What a leaning makes of one decision.
pub(crate) struct Bent {
    pub(crate) leaning: Leaning,
    pub(crate) among: Vec<Move>,
    pub(crate) kept: Vec<Move>,
}

impl Half {
    /// The half in which a player is, who holds so many cards while the stock has so many.
    pub(crate) fn now(by_stock: bool, hand: usize, stock: usize, setup: &Setup) -> Self {
        Self { by_stock, is_late: if by_stock { 2 * stock <= setup.spare() } else { 2 * hand <= setup.full_hand() } }
    }
}

impl Counsel {
    /// The general advice, of two lists of names from among those of a family's maxims and tips.
    pub(in crate::table) fn general(names: &[&str], reckoning: &[&str], sense: &[&str]) -> Self {
        let precept = |name: &&str, overrides| {
            let place = names.iter().position(|it| it == name).expect("general advice names a maxim");
            Precept { leaning: Leaning::Maxim(place), half: None, overrides }
        };
        let reckoning = reckoning.iter().map(|it| precept(it, true));
        Self { precepts: reckoning.chain(sense.iter().map(|it| precept(it, false))).collect() }
    }

    /// The same player with some more precepts, which prevail over those that they had.
    pub(crate) fn taught(mut self, precepts: impl IntoIterator<Item = Precept>) -> Self {
        self.precepts.splice(..0, precepts);
        self
    }

    #[inline(never)]
    pub(super) fn narrow<F: Gameplay>(&self, view: &View<'_, F>, moves: &mut Moves, chance: &mut Chance) {
        F::take_care(view, moves);
        self.heed(view, moves);
        Bot::NOVICE.think(view, moves, chance);
    }

    #[inline(never)]
    fn heed(&self, player: &dyn Heeder, moves: &mut Moves) {
        let view = player.sight();
        let is_now = |half: Half| half == Half::now(half.by_stock, view.hand().len(), view.stock_size(), view.setup);
        for overrides in [true, false] {
            for precept in self.precepts.iter().filter(|it| it.overrides == overrides && it.half.is_none_or(is_now)) {
                if moves.len() > 1 {
                    precept.leaning.follow(player, moves);
                }
            }
        }
    }
}
