//! The worked example: a choice, what each way would come to, and the score of the deal.

use super::Subject;
use crate::book::lore::Choice;
use crate::playtest::{Example, Tallies, Way};
use crate::rules::Reward;
use crate::table::Seat;
use crate::tell::{NOTHING, Statement, phrase, sentences, series};

sentences!(say = "entry/worked_example");

impl Subject<'_> {
    pub(super) fn example(&self) -> Statement {
        let Some(example) = self.report.example.as_ref().filter(|it| !it.end.scores.is_empty()) else { return NOTHING };
        let Example { moment, ways, .. } = example;
        let way = |way: &Way| self.moves(&way.moves, moment.lead_in.is_empty()).then(self.changes(example, way));
        let [first, second] = if self.has_the_better_first() { [1, 0] } else { [0, 1] }.map(|place| way(&ways[place]));
        let choice = say::choice(moment.seat, first, second, self.lore.die(Choice::Example));
        say::example(self.moment(moment), choice, self.result(example))
    }

    /// So that a reader cannot tell the better way by its place.
    fn has_the_better_first(&self) -> bool {
        self.dice(Choice::Example).one_in(2)
    }

    /// The seats that stand for sides.
    fn sides(&self, seats: usize) -> impl Iterator<Item = Seat> + use<> {
        0..if self.telling.has_partners() && seats > 2 { seats / 2 } else { seats }
    }

    fn side(&self, seat: Seat, seats: usize) -> Statement {
        let members = (seat % self.sides(seats).count()..seats).step_by(self.sides(seats).count());
        say::side(members.map(phrase::player).collect())
    }

    /// How the scores that matter stand after one way: the chooser's, and any that it changes.
    fn changes(&self, example: &Example, way: &Way) -> Statement {
        let (before, after, seats) = (&example.before, &way.after, example.end.scores.len());
        let own = example.moment.seat % self.sides(seats).count();
        let is_other = |&seat: &Seat| example.ways[0].after.scores[seat] != example.ways[1].after.scores[seat];
        let is_told = |seat: &Seat| {
            *seat != own && is_other(seat) && (way.ends_the_deal || after.scores[*seat] != before.scores[*seat])
        };
        let change = |seat: Seat| {
            let (who, [from, to]) = (self.side(seat, seats), [before, after].map(|it| self.score(it, seat)));
            match after.scores[seat] == before.scores[seat] {
                _ if way.ends_the_deal => say::finishes(who, to),
                true => say::stays(who, to),
                false => say::goes(who, from, to),
            }
        };
        say::changes(
            way.ends_the_deal,
            [own].into_iter().chain(self.sides(seats).filter(is_told)).map(change).collect(),
        )
    }

    /// A score, with its working if it is one line's product.
    fn score(&self, tallies: &Tallies, seat: Seat) -> Statement {
        let is_product = matches!(&self.game.rules.score[..], [line] if line.multiplies_tricks());
        match tallies.points.first().filter(|points| is_product && points[seat] == tallies.scores[seat]) {
            Some(_) => self.cell(tallies, 0, seat),
            None => say::points(self.telling.sign() * tallies.scores[seat]),
        }
    }

    /// What a line paid, with what it counted if that is not the same.
    fn cell(&self, tallies: &Tallies, line: usize, seat: Seat) -> Statement {
        let (rule, count, tricks) = (&self.game.rules.score[line], tallies.counts[line][seat], tallies.tricks[seat]);
        let points = self.telling.sign() * tallies.points[line][seat];
        say::points(points).then(match *rule.then {
            [Reward::PerTrick] => say::times_tricks(count, tricks),
            [Reward::DividesTricks(each)] => say::divided(each, tricks, count + 1),
            _ => say::counted(count).when(rule.count.is_some() && count != points),
        })
    }

    /// A row for each line of the score, and one for any points scored in play, which add up to the last.
    fn result(&self, example: &Example) -> Statement {
        let (end, sign, seats) = (&example.end, self.telling.sign(), example.end.scores.len());
        let row =
            |label: Statement, cell: &dyn Fn(Seat) -> Statement| say::row(label, self.sides(seats).map(cell).collect());
        let in_play = |seat: Seat| end.scores[seat] - end.points.iter().map(|line| line[seat]).sum::<i32>();
        let has_play = self.sides(seats).any(|seat| in_play(seat) != 0);
        let lines = self.game.rules.score.iter().enumerate().take(end.points.len());
        let lines = lines.map(|(line, rule)| row(self.telling.label(rule, line), &|seat| self.cell(end, line, seat)));
        let forecasts: Option<Vec<i32>> = example.forecasts.iter().map(|it| it.map(i32::from)).collect();
        series![
            example.soloist.map(|seat| say::soloist(seat, example.stake, self.game.rules.pays_stake())),
            forecasts.map(|forecasts| say::forecasts(&forecasts)),
            say::finish(
                example.moment.seat,
                self.has_the_better_first(),
                example.first_out.map(phrase::player),
                self.lore.die(Choice::Example)
            ),
            phrase::columns(self.sides(seats).map(|seat| self.side(seat, seats)).collect()),
            row(say::in_play(), &|seat| say::points(sign * in_play(seat))).when(has_play),
            lines.collect::<Statement>(),
            row(say::total(sign < 0), &|seat| say::points(sign * end.scores[seat]))
                .when(has_play || end.points.len() != 1),
        ]
    }
}
