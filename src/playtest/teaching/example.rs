//! The worked example: the choice, in some deals among experts, at which the game's dilemma is plainest.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::cause::Cause;
use super::moment::{Turn, Watched};
use super::{Moment, School, Told};
use crate::cards::CardSet;
use crate::rules::{Clause, Feature, Section};
use crate::table::{BySeat, Move, Seat, Stepwise, Streams};

const DEALS_SEARCHED: u64 = 16;
/// The most other moves that are set beside the expert's, and the most moves for which each is followed.
const MOST_RIVALS: usize = 5;
const MOST_MOVES: usize = 8;
/// So many of the likeliest choices are looked at closely.
const SHORT_LIST: usize = 24;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Example {
    pub(crate) moment: Moment,
    pub(crate) before: Tallies,
    /// What would come of another move, and what comes of the expert's.
    pub(crate) ways: [Way; 2],
    /// The rest of the deal, and how it ends.
    pub(crate) ending: Vec<String>,
    pub(crate) end: Tallies,
    pub(crate) forecasts: Vec<Option<u8>>,
    pub(crate) soloist: Option<Seat>,
    pub(crate) stake: i32,
    pub(crate) first_out: Option<Seat>,
    /// What an earlier version kept here, so that its saved books lose nothing.
    #[serde(flatten)]
    former: Map<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Way {
    pub(crate) moves: Vec<Told>,
    pub(crate) after: Tallies,
    pub(crate) ends_the_deal: bool,
}

/// The score as it stands, by seat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Tallies {
    /// For each line, what was counted and what that paid.
    pub(crate) counts: Vec<Vec<i32>>,
    pub(crate) points: Vec<Vec<i32>>,
    pub(crate) tricks: Vec<i32>,
    pub(crate) scores: Vec<i32>,
}

impl Tallies {
    pub(crate) fn of(deal: &dyn Stepwise<'_>) -> Self {
        let (table, mut tallies) = (deal.table(), Self::default());
        let (seats, side) = (table.seats(), |seat| table.setup.side(seat));
        let scores = deal.score(&mut |item| {
            tallies.counts.push(item.counts[..seats].to_vec());
            tallies.points.push(item.points[..seats].to_vec());
        });
        let tricks =
            |seat| (0..seats).filter(|&it| side(it) == side(seat)).map(|it| i32::from(table.open.tricks[it])).sum();
        Self { scores: scores[..seats].to_vec(), tricks: (0..seats).map(tricks).collect(), ..tallies }
    }
}

/// A move and what follows it, until something has been settled.
struct Branch<'e> {
    moves: Vec<Move>,
    deal: Watched<'e>,
    scores: BySeat<i32>,
    counts: BySeat<i32>,
    /// The scores at the first pause.
    at_first: BySeat<i32>,
}

/// A choice, the two ways from it, and how well it would serve.
struct Fork<'t, 'e> {
    turn: &'t Turn<'e>,
    ways: [Branch<'e>; 2],
    appeal: f64,
}

impl<'e> School<'e> {
    /// The scores as they stand, and the counts for the line that is the object.
    fn standing(self, deal: &dyn Stepwise<'_>) -> (BySeat<i32>, BySeat<i32>) {
        let object = if let Some(Clause::Listed(Section::Score, line)) = self.game.twists.object { line } else { 0 };
        let mut counts = BySeat::default();
        (deal.score(&mut |item| counts = if item.line == object { item.counts } else { counts }), counts)
    }

    /// Where the cards kept in hand are what scores, nothing is settled until the deal is over.
    fn waits_for_the_end(self) -> bool {
        self.game.rules.reads_hands() && self.game.family().offers().contains(&Feature::EvenTricks)
    }

    /// If it `goes_round`, it is followed until the same player's next turn, so that a move's price has time to show.
    fn branch(self, turn: &Turn<'e>, first: Move, goes_round: bool) -> Option<Branch<'e>> {
        let (mut deal, mut moves, mut streams) = (turn.deal.fork(), vec![first], Streams::new(self.seed, 1));
        let before = self.standing(deal.as_ref());
        let mut at_first = None;
        deal.forget();
        loop {
            deal.make(*moves.last()?);
            let (scores, counts) = self.standing(deal.as_ref());
            let (is_at_rest, is_round) = (deal.is_at_rest(), deal.table().open.turn == turn.seat());
            at_first = at_first.or(is_at_rest.then_some(scores));
            let is_settled = is_round || !goes_round && (scores, counts) != before;
            if deal.legal().is_empty() || is_at_rest && is_settled && !self.waits_for_the_end() {
                return Some(Branch { moves, deal, scores, counts, at_first: at_first.unwrap_or(scores) });
            } else if moves.len() == MOST_MOVES {
                return None;
            }
            moves.push(deal.suggest(self.native, &mut streams));
        }
    }

    /// A good example is short, and in it the other move is tempting, and plainly goes wrong by the twist and the object.
    fn appeal(self, turn: &Turn<'_>, [other, chosen]: [&Branch<'_>; 2]) -> f64 {
        let (seat, seats) = (turn.seat(), self.engine.setup().seats);
        let (scores, counts) = self.standing(turn.deal.as_ref());
        let lead = |scores: &BySeat<i32>| scores[seat] * seats as i32 - scores.iter().sum::<i32>();
        let is_twisted = |way: &Branch<'_>| self.twist().is_some_and(|twist| way.deal.table().fired.has(twist));
        let falls = |way: &Branch<'_>, who: Seat| way.counts[who] < counts[who] && way.scores[who] < scores[who];
        let gathers = |way: &Branch<'_>| !(way.deal.collected(seat) - turn.deal.collected(seat)).is_empty();
        let tricks = |way: &Branch<'_>| way.deal.table().open.tricks[seat];
        let merits = [
            (lead(&chosen.scores) > lead(&other.scores), 20.0),
            (chosen.scores[seat] > other.scores[seat], 3.0),
            // The other move is the better until the others have answered it.
            (other.at_first[seat] > chosen.at_first[seat], 9.0),
            // The better move has a price.
            (
                tricks(other) > tricks(chosen)
                    || (0..seats).any(|who| who != seat && chosen.scores[who] > other.scores[who]),
                3.0,
            ),
            (chosen.scores[seat] != scores[seat] && other.scores[seat] != scores[seat], 1.5),
            (turn.deal.table().hand().len() < 2, -4.0),
            (chosen.counts != other.counts, 6.0),
            (is_twisted(other) || is_twisted(chosen), 6.0),
            (falls(other, seat), 4.0),
            (falls(other, seat) && (gathers(other) || tricks(other) > tricks(chosen)), 2.0),
            ((0..seats).any(|who| who != seat && falls(chosen, who)), 2.5),
            (chosen.scores[seat] > scores[seat], 1.0),
            (tricks(other) != tricks(chosen), 2.0),
            (other.moves[0].word() != chosen.moves[0].word(), 1.0),
            (other.moves[0] == turn.strangers, 1.5),
            (turn.deal.table().is_playing(), 1.5),
        ];
        let changed =
            (0..seats).filter(|&who| [other, chosen].iter().any(|way| way.scores[who] != scores[who])).count();
        let length = turn.lead_in()
            + 2 * (other.moves.len() + chosen.moves.len())
            + changed
            + turn.deal.table().hand().len() / 2;
        merits.iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum::<f64>() - 0.3 * length as f64
    }

    fn fork<'t>(self, turn: &'t Turn<'e>, goes_round: bool) -> Option<Fork<'t, 'e>> {
        let chosen = self.branch(turn, turn.chosen, goes_round)?;
        let spread = turn.legal.iter().step_by(turn.legal.len().div_ceil(MOST_RIVALS));
        let rivals =
            spread.filter(|&&it| it != turn.strangers).chain([&turn.strangers]).filter(|&&it| it != turn.chosen);
        let rivals = rivals
            .filter_map(|&first| self.branch(turn, first, goes_round))
            .map(|other| (self.appeal(turn, [&other, &chosen]), other));
        let (appeal, other) = rivals.max_by(|one, other| one.0.total_cmp(&other.0))?;
        Some(Fork { turn, ways: [other, chosen], appeal })
    }
}

impl Fork<'_, '_> {
    /// The cards already captured without which either way would change the score differently.
    fn bearing(&self) -> CardSet {
        let before = self.turn.deal.as_ref();
        let changes = |without: CardSet| {
            let was = before.score_without(without);
            self.ways.each_ref().map(|way| {
                let now = way.deal.score_without(without);
                let change: BySeat<i32> = std::array::from_fn(|seat| now[seat] - was[seat]);
                change
            })
        };
        let (usual, captured) =
            (changes(CardSet::EMPTY), before.table().open.captured.into_iter().collect::<CardSet>());
        let bearing = captured.filter(|card| changes(card.into()) != usual);
        // If no one card matters, though some together do, the suits and ranks in question are shown whole.
        let (deck, after) = (before.table().deck(), self.ways.iter().flat_map(|way| way.deal.table().open.captured));
        let new = after.collect::<CardSet>() - captured;
        let kinds = [
            new.into_iter().map(|card| deck.suit_of(card)).collect(),
            new.into_iter().map(|card| deck.rank_of(card)).collect(),
        ];
        let shown = [CardSet::EMPTY, kinds[1], kinds[0], captured].map(|more| bearing | (captured & more));
        shown.into_iter().find(|&shown| changes(captured - shown) == usual).unwrap_or(captured)
    }
}

pub(super) fn find(school: School<'_>) -> Option<Example> {
    let allowance = &school.engine.setup().allowance;
    let turns =
        Vec::from_iter((0..DEALS_SEARCHED).take_while(|_| !allowance.is_spent()).flat_map(|it| school.turns(it)));
    // The list is kept short as it grows, since each choice on it holds two deals.
    let mut forks: Vec<Fork<'_, '_>> = Vec::new();
    let sampled = turns.iter().step_by(turns.len().div_ceil(800).max(1));
    for fork in sampled.flat_map(|turn| [false, true].map(|goes_round| school.fork(turn, goes_round))).flatten() {
        forks.insert(forks.partition_point(|other| other.appeal >= fork.appeal), fork);
        forks.truncate(SHORT_LIST);
    }
    let shown = forks.into_iter().map(|fork| {
        let moment = school.moment(fork.turn, Some(fork.bearing()));
        (fork.appeal - 0.25 * moment.position.faces().count() as f64, fork, moment)
    });
    let (_, Fork { turn, ways, .. }, moment) = shown.max_by(|one, other| one.0.total_cmp(&other.0))?;

    let causes = ways.each_ref().map(|way| Cause::between(turn.deal.as_ref(), way.deal.as_ref(), turn.seat()));
    let told = std::array::from_fn(|place| {
        let mut deal = turn.deal.fork();
        let mut moves = school.tell(deal.as_mut(), &ways[place].moves, turn.seat());
        if let Some(last) = moves.last_mut().filter(|_| causes[0] != causes[1]) {
            last.cause.clone_from(&causes[place]);
        }
        Way { moves, after: Tallies::of(deal.as_ref()), ends_the_deal: deal.legal().is_empty() }
    });
    let ([_, Branch { mut deal, .. }], mut streams, mut ending) = (ways, Streams::new(school.seed, 2), Vec::new());
    while !deal.legal().is_empty() {
        let made = deal.suggest(school.native, &mut streams);
        ending.push(made.text(deal.table().deck()));
        deal.make(made);
    }
    let table = deal.table();
    Some(Example {
        moment,
        before: Tallies::of(turn.deal.as_ref()),
        ways: told,
        ending,
        end: Tallies::of(deal.as_ref()),
        forecasts: table.hidden.forecasts[..table.seats()].to_vec(),
        soloist: table.open.contract.soloist,
        stake: table.open.contract.stake,
        first_out: table.first_out(),
        former: Map::new(),
    })
}
