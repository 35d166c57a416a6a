//! One election: what may be voted for, the count, and the order of the turns that follow.

use super::VotingRules;
use super::rules::{Second, Third, TurnOrder, Wins};
use crate::plain::sort_few;
use crate::table::{BySeat, CELLS, Cells, Seat, each_cell};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Election {
    /// The ballots that have been counted.
    pub(super) counted: usize,
    /// Each ballot's votes by seat, as far as they are known to all.
    pub(super) votes: [BySeat<Option<u8>>; 3],
    pub(super) totals: [i8; CELLS],
    /// The places that have had a vote.
    pub(super) voted: Cells,
}

impl Election {
    /// Those of some places that tie for the greatest total, or with a sign of -1 the least.
    #[inline]
    fn foremost(&self, among: Cells, sign: i8) -> Cells {
        let (mut best, mut cells) = (i8::MIN, 0);
        for cell in each_cell(among) {
            let total = sign * self.totals[cell];
            cells = (Cells::from(total <= best) * cells) | (Cells::from(total >= best) << cell);
            best = best.max(total);
        }
        cells
    }

    /// The place for which a seat may not vote in the present ballot, unless there is no other.
    #[inline]
    pub(super) fn barred(&self, seat: Seat, rules: &VotingRules) -> Option<usize> {
        self.votes[0][seat].filter(|_| self.counted == 1 && rules.second == Second::Other).map(usize::from)
    }

    /// The places that may be voted for, of those that are standing.
    #[inline]
    pub(super) fn candidates(&self, standing: Cells, rules: &VotingRules) -> Cells {
        let allowed = match (self.counted, rules.second, rules.third) {
            (0, ..) => standing,
            (1, Second::Other, _) => self.voted,
            (1, Second::Trailing, _) => self.voted & !self.foremost(self.voted, 1),
            (1, Second::Beside, _) => standing & rules.grid().around(self.voted),
            (.., Third::Leading) => self.foremost(self.voted, 1),
            _ => self.voted,
        };
        if allowed == 0 { self.voted } else { allowed }
    }

    /// Adds up the ballot whose votes are all in.
    pub(super) fn count(&mut self, rules: &VotingRules) {
        let weight = match self.counted {
            2 if rules.third == Third::Against => -1,
            ballot if rules.rising => ballot as i8 + 1,
            _ => 1,
        };
        for cell in self.votes[self.counted].into_iter().flatten() {
            self.totals[usize::from(cell)] += weight;
            self.voted |= 1 << cell;
        }
        self.counted += 1;
    }

    pub(super) fn elected(&self, wins: Wins) -> Cells {
        let leaders = self.foremost(self.voted, 1);
        match wins {
            Wins::Second if leaders != self.voted => self.foremost(self.voted & !leaders, 1),
            Wins::Sole if leaders.count_ones() > 1 => 0,
            Wins::Fewest => self.foremost(self.voted, -1),
            _ => leaders,
        }
    }

    /// How many of a seat's votes went to cards that were not elected. A vote against is not counted.
    pub(super) fn lost_votes(&self, seat: Seat, elected: Cells, rules: &VotingRules) -> u8 {
        let ballots = if rules.third == Third::Against { 2 } else { 3 };
        self.votes[..ballots].iter().filter_map(|votes| votes[seat]).filter(|cell| elected >> cell & 1 == 0).count()
            as u8
    }

    /// Puts seats in the order of their turns. Those that tie stay as they were.
    pub(super) fn sort(seats: &mut [u8], lost: &BySeat<u8>, order: TurnOrder) {
        sort_few(seats, |&seat| i32::from(lost[usize::from(seat)]) * if order == TurnOrder::Losing { -1 } else { 1 });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The three worked elections of the game on which the family is patterned. Tiles are numbered from 1.
    #[test]
    fn the_worked_elections_come_out_as_their_author_meant() {
        for (ballots, totals, marked, lost) in [
            ([[1, 2, 3, 4, 4], [2, 4, 2, 1, 3], [2, 4, 2, 4, 2]], [2, 6, 2, 5, 0], &[2][..], [1, 2, 1, 3, 2]),
            ([[1, 1, 2, 3, 3], [2, 3, 1, 1, 2], [1, 1, 1, 1, 1]], [9, 3, 3, 0, 0], &[1], [1, 1, 1, 1, 2]),
            ([[1, 2, 3, 4, 5], [2, 3, 4, 5, 1], [1, 2, 3, 4, 5]], [3, 3, 3, 3, 3], &[1, 2, 3, 4, 5], [0, 0, 0, 0, 0]),
        ] {
            let (rules, mut election) = (VotingRules { size: Some(5), ..VotingRules::default() }, Election::default());
            for ballot in ballots {
                for (seat, tile) in ballot.into_iter().enumerate() {
                    assert_eq!(election.candidates(rules.grid().all(), &rules) >> tile & 1, 1, "{ballot:?}");
                    assert_ne!(election.barred(seat, &rules), Some(tile.into()));
                    election.votes[election.counted][seat] = Some(tile);
                }
                election.count(&rules);
            }
            assert_eq!(election.totals[1..=5], totals);
            assert_eq!(Vec::from_iter(each_cell(election.elected(Wins::Most))), marked);
            assert_eq!(
                [0, 1, 2, 3, 4].map(|seat| election.lost_votes(seat, election.elected(Wins::Most), &rules)),
                lost
            );
        }
    }
}
