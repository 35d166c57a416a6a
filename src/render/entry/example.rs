//! The worked example: how things stand, a few moves, and the score of the deal.

use serde_json::Value;

use super::Subject;
use crate::playtest::Example;
use crate::rules::Feature;
use crate::tell::{Deed, NOTHING, Statement, phrase, sentences, series};

sentences!(say = "entry/worked_example");

impl Subject<'_> {
    pub(super) fn example(&self) -> Statement {
        let (Some(example), Some(seats)) = (&self.report.example, self.report.usual_players) else { return NOTHING };
        let players: Vec<Statement> = (0..seats.into()).map(phrase::player).collect();
        let result = series![
            example.soloist.map(|seat| say::soloist(seat, example.stake, self.game.rules.pays_stake())),
            example.first_out.map_or_else(say::finish, say::finish_with),
            phrase::columns(players.clone()),
            self.telling.row_of_bids(&example.forecasts),
            self.game.rules.score.get(example.line).map(|line| self.telling.row_of_counts(line, &example.counts)),
            phrase::row(say::score_label(), &example.scores),
        ];
        say::example(players, example.from > 0, self.setting(example), self.moves(example), result)
    }

    fn setting(&self, example: &Example) -> Statement {
        let game = &self.telling;
        let suit = |fact, suit: Option<_>| suit.map(|suit| game.table_fact(fact, &Value::String(format!("{suit}"))));
        series![
            suit("trumps", example.trumps),
            example.turned.filter(|_| game.uses_turned_rank()).map(|card| say::turned(&[card])),
            suit("named_suit", example.named_suit),
            game.table_fact("inverted", &example.inverted.into()),
            game.family.showing(&example.showing).when(!example.showing.is_empty()),
            example.facts.iter().map(|(fact, value)| game.table_fact(fact, value)).collect::<Statement>(),
            example.board.as_ref().map(|board| say::board(game.family.legend(), board)),
        ]
    }

    /// One player's moves share a sentence, until something comes of one or their hand must be shown.
    fn moves(&self, example: &Example) -> Statement {
        let (game, moves) = (&self.telling, &example.moves);
        let is_joined = |place: usize| {
            let pair = moves[..place].last().zip(moves.get(place));
            pair.is_some_and(|(last, next)| {
                last.event.seat == next.event.seat && !last.event.eventful && next.hand.is_empty()
            })
        };
        let leads_on = moves.last().is_some_and(|last| {
            let is_leader = example.next.is_some() && example.next == last.event.took_trick;
            game.offers(Feature::Leads) && is_leader && !game.is_upheaval(&last.event)
        });
        let (mut told, mut is_moral_due) = (NOTHING, false);
        for (place, step) in moves.iter().enumerate() {
            let (event, last) = (&step.event, moves[..place].last());
            let joined_to = last.filter(|_| is_joined(place));
            let deed = Deed {
                opens: last.is_none_or(|last| last.event.took_trick.is_some()),
                follows: joined_to.map(|last| Deed::new(&last.event.made).verb),
                stops: !is_joined(place + 1),
                ..Deed::new(&event.made)
            };
            let is_narrowed = game.offers(Feature::EvenTricks) && !step.allowed.is_empty() && step.allowed != step.hand;
            let opening = match joined_to {
                Some(_) if !deed.stops => say::comma(),
                Some(last) if last.hand.is_empty() => say::and(),
                Some(_) => say::then(),
                None if step.hand.is_empty() => phrase::player(event.seat),
                None if is_narrowed => say::choosing(event.seat, &step.hand, step.allowed.len(), &step.allowed),
                None => say::holding(event.seat, &step.hand),
            };
            told = series![told, opening, game.deed(&deed), say::stop().when(deed.stops)];
            is_moral_due |= step.twisted;
            if deed.stops && std::mem::take(&mut is_moral_due) {
                told = told.then(game.twist(self.game.twists.play.as_ref()).moral);
            }
            told = told.then(game.outcome(event, &deed, true, leads_on && place + 1 == moves.len()));
        }
        let next = example.next.filter(|_| game.offers(Feature::Circle) && !leads_on);
        series![told, next.map(|seat| say::next(seat, game.offers(Feature::Leads)))]
    }
}
