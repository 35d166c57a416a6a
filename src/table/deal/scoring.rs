//! Testing the counts and paying for them, line by line.

use crate::cards::quickly;
use crate::rules::{Count, Fired, Line, Reward, Role, Section, Test};
use crate::table::{BySeat, Outcome, OwnTallies, Seat, Seats, Table};

/// No score grows beyond this, however a rule file multiplies it.
pub(crate) const LARGEST_SCORE: i32 = 1_000_000;
/// Nor is a stake doubled once it is this.
pub(super) const LARGEST_STAKE: i32 = 1 << 17;

/// What one line of the score did.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Item {
    pub(crate) line: usize,
    pub(crate) counts: BySeat<i32>,
    /// What it added to each score.
    pub(crate) points: BySeat<i32>,
    /// Whether it changed anybody's score.
    pub(crate) paid: bool,
}

/// The score of a deal while it is being worked out. Sides are known by their captains' seats.
struct Reckoning<'t, 'a> {
    table: &'t Table<'a>,
    captains: BySeat<Seat>,
    sides: Seats,
    counts: BySeat<i32>,
    scores: BySeat<i32>,
    /// What the line in hand has added to them, and those to which that is anything.
    added: BySeat<i32>,
    changed: Seats,
    outright: Seats,
    carried: BySeat<u8>,
    capped: bool,
}

impl<'a> Table<'a> {
    /// Each seat's score for the deal as it stands, with a note of what each line did.
    pub(crate) fn score(&self, own: OwnTallies<'_>, note: &mut dyn FnMut(Item)) -> BySeat<i32> {
        self.reckon(own, note).scores
    }

    /// Completes the outcome of a deal, of which only the moves have been counted.
    pub(in crate::table) fn conclude(&self, counted: &Outcome, own: OwnTallies<'_>) -> Outcome {
        quickly(
            #[inline(always)]
            || {
                let mut outcome = Outcome {
                    fired: self.fired,
                    starter: self.open.starter,
                    blocked: self.open.blocked & self.setup.can_be_blocked,
                    ..*counted
                };
                if outcome.fault.is_none() {
                    let fired = &mut outcome.fired;
                    let Reckoning { scores, outright, carried, capped, .. } =
                        self.reckon(own, |item| fired.note_if(item.paid, Fired::rule(Section::Score, item.line)));
                    outcome = Outcome { scores, outright, carried, capped, ..outcome };
                }
                if self.open.blocked || self.first_out().is_some() {
                    [outcome.winner, outcome.loser] = self.first_and_last();
                }
                outcome
            },
        )
    }

    /// Works through the score as the deal stands. In the end each seat has its side's.
    #[inline(always)]
    fn reckon(&self, own: OwnTallies<'_>, mut note: impl FnMut(Item)) -> Reckoning<'_, 'a> {
        let (captains, carried, (counts, scores, added, changed, outright)) =
            (self.captains(), self.open.carried, Default::default());
        let sides = captains[..self.seats()].iter().copied().collect();
        let mut reckoning = Reckoning {
            table: self,
            captains,
            sides,
            counts,
            scores,
            added,
            changed,
            outright,
            carried,
            capped: false,
        };
        if self.open.thrown_in {
            return reckoning;
        }
        for (seat, &captain) in captains[..self.seats()].iter().enumerate() {
            reckoning.scores[captain] += self.open.points[seat];
        }
        let by_seat = |by_side: BySeat<i32>| {
            std::array::from_fn(|seat| if seat < self.seats() { by_side[captains[seat]] } else { 0 })
        };
        for (index, (line, masks)) in self.setup.rules.score.iter().zip(&self.setup.lines).enumerate() {
            (reckoning.counts, reckoning.added, reckoning.changed) = Default::default();
            match line.count {
                Some(Count::Score) => reckoning.counts = reckoning.scores.map(|score| score.max(0)),
                _ => self.count_line(line, masks, &captains, own, &mut reckoning.counts),
            }
            let before = (reckoning.outright, reckoning.carried);
            reckoning.apply(line);
            note(Item {
                line: index,
                counts: by_seat(reckoning.counts),
                points: by_seat(reckoning.added),
                paid: (reckoning.changed != Seats::default()) | (before != (reckoning.outright, reckoning.carried)),
            });
        }
        let is_full = self.open.contract.stake >= LARGEST_STAKE || self.open.tricks.contains(&u8::MAX);
        Reckoning { scores: by_seat(reckoning.scores), capped: reckoning.capped || is_full, ..reckoning }
    }
}

impl Reckoning<'_, '_> {
    fn members(&self, side: Seat) -> impl Iterator<Item = Seat> + use<> {
        let captains = self.captains;
        (0..self.table.seats()).filter(move |&seat| captains[seat] == side)
    }

    fn tricks(&self, side: Seat) -> i32 {
        self.members(side).map(|seat| i32::from(self.table.open.tricks[seat])).sum()
    }

    fn other_counts(&self, side: Seat) -> impl Iterator<Item = i32> + '_ {
        self.sides.without(side).iter().map(|other| self.counts[other])
    }

    #[inline(always)]
    fn apply(&mut self, line: &Line) {
        if matches!(*line.then, [Reward::Stake]) {
            return self.settle_stake(line);
        }
        let mut paid = self.sides;
        for &test in line.tests.iter() {
            paid = self.passing(test, paid);
        }
        for &reward in line.then.iter() {
            for side in paid.iter() {
                match reward {
                    // The commonest needs no call.
                    Reward::Each(points) => self.pay(side, self.counts[side].saturating_mul(points.into())),
                    _ => self.reward(reward, side),
                }
            }
        }
    }

    /// Those of some sides that pass a test. It is written so that the commonest need no jump that a processor must guess.
    #[inline]
    fn passing(&self, test: Test, among: Seats) -> Seats {
        let with_some = self.sides.filter(|side| self.counts[side] > 0);
        match test {
            Test::All => among.filter(|side| with_some.has(side) & (with_some.len() == 1)),
            Test::AllOrNone => among.filter(|side| !with_some.has(side) | (with_some.len() == 1)),
            _ => among.filter(|side| self.passes(test, side)),
        }
    }

    fn passes(&self, test: Test, side: Seat) -> bool {
        let (table, count, others) = (self.table, self.counts[side], || self.other_counts(side));
        let (forecast, bid) = (|| table.forecast_of(side, &self.captains), || table.bid_of(side, &self.captains));
        match test {
            Test::Most => count > 0 && others().all(|other| other <= count),
            Test::SoleMost => others().all(|other| other < count),
            Test::Fewest => others().all(|other| other >= count),
            Test::Second => {
                let most = others().max().unwrap_or(0);
                count > 0 && count < most && others().all(|other| other == most || other <= count)
            }
            Test::All | Test::AllOrNone => self.passing(test, self.sides).has(side),
            Test::Exactly(number) => count == i32::from(number),
            Test::AtLeast(number) => count >= i32::from(number),
            Test::AtMost(number) => count <= i32::from(number),
            Test::Odd => count % 2 == 1,
            Test::Even => count > 0 && count % 2 == 0,
            Test::Matched => others().any(|other| other == count),
            Test::Unmatched => others().all(|other| other != count),
            Test::AsForecast => forecast() == Some(count),
            Test::OverForecast => forecast().is_some_and(|forecast| count > forecast),
            Test::UnderForecast => forecast().is_some_and(|forecast| count < forecast),
            Test::Made => bid().is_some_and(|bid| count >= bid),
            Test::Failed => bid().is_some_and(|bid| count < bid),
            Test::Maker => table.is_maker(side, &self.captains),
            Test::Defender => !table.is_maker(side, &self.captains),
            Test::Alone => table.is_maker(side, &self.captains) && table.open.contract.absent.is_some(),
            Test::Blind => self.members(side).any(|seat| table.open.blind.has(seat)),
            Test::Started => self.captains[table.open.starter] == side,
            Test::LowDeal => table.open.low_deal,
            Test::Out => table.first_out() == Some(side),
            Test::Place(place) => table.ahead_and_behind(side).0 + 1 == usize::from(place),
            Test::Last => table.ahead_and_behind(side).0 + 1 == table.seats(),
            Test::Undercut => {
                table.first_out().is_some_and(|knocker| knocker != side && self.counts[knocker] >= count.max(1))
            }
            Test::CardShown => table.open.shown_by.is_some(),
        }
    }

    #[inline(never)]
    fn reward(&mut self, reward: Reward, side: Seat) {
        let count = self.counts[side];
        match reward {
            Reward::Each(_) | Reward::Over(_) | Reward::Points(_) | Reward::Rising => {
                self.pay(side, reward.pays(count, 0).unwrap_or(0))
            }
            Reward::PerTrick | Reward::DividesTricks(_) => {
                self.pay(side, reward.pays(count, self.tricks(side)).unwrap_or(0))
            }
            Reward::EachOff(points) => {
                let forecast = self.table.forecast_of(side, &self.captains).unwrap_or(count);
                self.pay(side, (count - forecast).abs() * i32::from(points));
            }

            Reward::EachBid(points) => {
                self.pay(side, self.table.bid_of(side, &self.captains).unwrap_or(0) * i32::from(points))
            }
            Reward::Carry { every, points } => {
                let (all, every) = (count + i32::from(self.carried[side]), i32::from(every));
                self.carried[side] = (all % every) as u8;
                self.pay(side, all / every * i32::from(points));
            }
            Reward::Collect => self.pay(side, self.other_counts(side).sum()),
            Reward::Margin => self.pay(side, self.other_counts(side).map(|other| (other - count).max(0)).sum()),
            Reward::Times(factor) => self.pay(side, self.scores[side] * (i32::from(factor) - 1)),
            Reward::Nothing => self.pay(side, -self.scores[side]),
            Reward::Others(points) => {
                self.sides.without(side).iter().for_each(|other| self.pay(other, points.into()));
            }
            Reward::EachToRight(points) => self.pay(self.table.right_of(side), count.saturating_mul(points.into())),
            Reward::Game => self.members(side).for_each(|seat| self.outright.add(seat)),
            Reward::Stake => {}
            Reward::Wager(points) if self.table.open.knocker == Some(side) => {
                let is_ahead = self.sides.without(side).iter().all(|other| self.scores[other] < self.scores[side]);
                self.pay(side, if is_ahead { points.into() } else { -i32::from(points) });
            }
            Reward::Wager(_) => {}
        }
    }

    #[inline]
    fn pay(&mut self, side: Seat, points: i32) {
        let score = self.scores[side].saturating_add(points);
        let capped = score.clamp(-LARGEST_SCORE, LARGEST_SCORE);
        self.added[side] += capped - std::mem::replace(&mut self.scores[side], capped);
        self.changed.set(side, self.added[side] != 0);
        self.capped |= capped != score;
    }

    /// Each of the soloist's side collects the stake from each opponent, or pays it to each.
    fn settle_stake(&mut self, line: &Line) {
        let (table, captains) = (self.table, self.captains);
        let side = captains[table.seat_of(Role::Soloist)];
        let stake = if line.tests.iter().all(|&test| self.passes(test, side)) {
            table.open.contract.stake
        } else {
            -table.open.contract.stake
        };
        let friends = self.members(side).count() as i32;
        self.pay(side, stake * (table.seats() as i32 - friends));
        self.sides.without(side).iter().for_each(|other| self.pay(other, -stake * friends));
    }
}
