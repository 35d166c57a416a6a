//! Playing matches among equals, and keeping the tallies that the floors read.

use super::length::minutes;
use super::measure::{Figure, Mean};
use super::{Reason, Rejection};
use crate::cards::{Card, CardSet, fingerprint};
use crate::rules::Fired;
use crate::table::{Bot, BySeat, Ending, Engine, Fault, Outcome, Seats, Setup, Standing, Streams, play_match};

/// The most work that a game may take on average: several hours' play.
const MOST_WORK: u64 = 200_000;
/// And a deal: hours again, at a quarter of a second for each move on offer.
pub(super) const MOST_WORK_IN_A_DEAL: u64 = 50_000;

pub(super) const TOO_LARGE: &str = "a deal reached the limit of a million points either way (or of 131,072 for a stake, or 255 tricks), beyond which nothing is counted";

/// A seed for one purpose at one size of table, so that no two measurements share their deals.
pub(super) fn seed_for(seed: u64, purpose: &str, seats: usize) -> u64 {
    fingerprint(&format!("{seed} {purpose} {seats}"))
}

/// A seat's share of a win. Partners each have the whole of their side's.
pub(super) fn share_of_win(winners: Seats, seat: usize, setup: &Setup) -> f64 {
    if winners.has(seat) { (setup.seats / setup.sides()) as f64 / winners.len() as f64 } else { 0.0 }
}

pub(super) fn too_much_work(seats: usize) -> Rejection {
    Reason::Unwieldy.at(seats, "the playtest reached its limit of work before it could finish")
}

/// The winners of a match that ended as it should.
pub(super) fn winners(ending: Ending, seats: usize) -> Result<Seats, Rejection> {
    match ending {
        Ending::Won(winners) => Ok(winners),
        Ending::Broken(Fault::NoLegalMove) => {
            Err(Reason::NoLegalMove.at(seats, "a player was left with no legal move"))
        }
        Ending::Broken(Fault::Endless) => {
            Err(Reason::DealDoesNotEnd.at(seats, "a deal was still going after thousands of moves"))
        }
        Ending::Broken(Fault::Abandoned) => Err(too_much_work(seats)),
        Ending::Endless => Err(Reason::MatchDoesNotEnd
            .at(seats, "a game was still going after hundreds of deals; give its `end` a `floor` or some `deals`")),
    }
}

/// Matches among players who are all alike.
pub(super) struct Run {
    pub(super) matches: u32,
    pub(super) deals: u32,
    pub(super) work: u64,
    is_capped: bool,
    pub(super) wins: BySeat<Mean>,
    /// Matches in which everybody shared the win.
    pub(super) all_level: u32,
    /// Matches that were won with a total of 0 or less.
    pub(super) won_on_nothing: u32,
    /// Deals in which everybody scored the same.
    pub(super) standstills: u32,
    pub(super) blocked: u32,
    /// Rules to watch, and the deals in which each came into play.
    pub(super) fired: Vec<(Fired, u32)>,
    pub(super) choices: Mean,
    pub(super) minutes: Mean,
    /// How often the sole leader after the first deal went on to win.
    pub(super) runaway: Mean,
    pub(super) winning_total: Mean,
    /// For each card, the deals in which it was in a hand, and in which that hand's side alone scored best.
    dealt: [(u32, u32); 128],
}

impl Run {
    pub(super) fn new() -> Self {
        Self {
            matches: 0,
            deals: 0,
            work: 0,
            is_capped: false,
            wins: BySeat::default(),
            all_level: 0,
            won_on_nothing: 0,
            standstills: 0,
            blocked: 0,
            fired: Vec::new(),
            choices: Mean::default(),
            minutes: Mean::default(),
            runaway: Mean::default(),
            winning_total: Mean::default(),
            dealt: [(0, 0); 128],
        }
    }

    /// Plays some more matches at full speed.
    pub(super) fn play(&mut self, engine: &dyn Engine, bot: Bot, seed: u64, matches: u32) -> Result<(), Rejection> {
        let bots = bot.everywhere();
        (0..matches).try_for_each(|_| {
            let mut streams = Streams::new(seed, self.matches.into());
            self.play_one(engine.setup(), &mut |standing| engine.play_deal(standing, &bots, &mut streams))
        })
    }

    /// Plays one more, each deal by a call to `deal`.
    pub(super) fn play_one(
        &mut self,
        setup: &Setup,
        deal: &mut dyn FnMut(&Standing) -> Outcome,
    ) -> Result<(), Rejection> {
        let (mut length, mut first) = (0.0, None);
        let (ending, standing) = play_match(setup, |standing| {
            let outcome = deal(standing);
            first.get_or_insert(outcome.best(setup));
            length += minutes(&outcome);
            self.note(setup, &outcome);
            outcome
        });
        let winners = winners(ending, setup.seats)?;
        self.matches += 1;
        self.work += standing.work;
        if self.work > (MOST_WORK * u64::from(self.matches + 2)).min(MOST_WORK_IN_A_DEAL * u64::from(self.deals + 2)) {
            return Err(Reason::Unwieldy
                .at(setup.seats, "a game has far too many moves, or choices of move, for people to play"));
        }
        if self.is_capped {
            return Err(Reason::ScoreTooLarge.at(setup.seats, TOO_LARGE));
        }
        self.minutes.add(length);
        let best = winners.iter().next().map_or(0, |seat| standing.totals[seat]);
        self.winning_total.add(best);
        self.won_on_nothing += u32::from(best <= 0);
        self.all_level += u32::from(winners.len() == setup.seats);
        (0..setup.seats).for_each(|seat| self.wins[seat].add(share_of_win(winners, seat, setup)));
        if let Some(leader) = first.filter(|&best| setup.is_one_side(best)).and_then(|best| best.iter().next()) {
            self.runaway.add(share_of_win(winners, leader, setup));
        }
        Ok(())
    }

    fn note(&mut self, setup: &Setup, outcome: &Outcome) {
        let best = outcome.best(setup);
        self.deals += 1;
        self.is_capped |= outcome.capped;
        self.standstills += u32::from(best.len() == setup.seats);
        self.blocked += u32::from(outcome.blocked);
        self.choices.add(f64::from(outcome.choices) / f64::from(outcome.moves.max(1)));
        self.fired.iter_mut().for_each(|(rule, deals)| *deals += u32::from(outcome.fired.has(*rule)));
        for seat in 0..setup.seats {
            let won = u32::from(best.has(seat) && setup.is_one_side(best));
            for card in outcome.dealt[seat] {
                let (deals, wins) = &mut self.dealt[card.index()];
                (*deals, *wins) = (*deals + 1, *wins + won);
            }
        }
    }

    /// The card whose holder most often has the best score in a deal, and how often.
    pub(super) fn best_card(&self, setup: &Setup) -> Option<(Card, Figure)> {
        let cards: CardSet = setup.deck.all.filter(|card| self.dealt[card.index()].0 >= 30);
        let shares = cards
            .into_iter()
            .map(|card| (card, Mean::share(self.dealt[card.index()].1, self.dealt[card.index()].0).figure()));
        shares.max_by(|one, other| one.1.value.total_cmp(&other.1.value))
    }
}

/// The share of games that each side would win if all were equal.
pub(super) fn par(setup: &Setup) -> f64 {
    1.0 / setup.sides() as f64
}

pub(super) fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}
