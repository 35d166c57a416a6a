//! What a terminal shows before a person's turn: what has happened, any scores, the table and the moves.

use super::Sitting;
use super::offers::Offer;
use super::sheet::DealScore;
use super::view::Sight;
use crate::Error;
use crate::table::{Move, Seat, cell_name};
use crate::tell::{NOTHING, Statement, phrase, sentences, series};

sentences!(say = "play/screen_parts");

/// The name of the rows that are each one card of the trick being played. They share a line.
const IN_TRICK: &str = "trick";

impl Sight {
    fn face_up(&self) -> Statement {
        let rows = &self.scene.rows;
        let row = |(place, text): (usize, &String)| match rows[place].name {
            IN_TRICK => {
                let is_first = rows[..place].last().is_none_or(|last| last.name != IN_TRICK);
                say::trick_so_far().when(is_first).then(say::in_trick(text, &rows[place].cards))
            }
            _ => say::row(text, &rows[place].cards),
        };
        self.rows.iter().enumerate().map(row).collect()
    }
}

impl Sitting<'_> {
    /// The screen in Markdown, with the events from some move on and the scores from some deal on.
    pub(crate) fn screen(&mut self, seat: Seat, from_move: usize, from_deal: usize) -> Result<String, Error> {
        let (offers, sight) = (self.offers()?, self.sight(self.deal.as_ref(), seat)?);
        let (events, status, rules) =
            (self.events(seat, from_move)?, self.status(&sight.scene)?, self.lines(self.telling.lines())?);
        let events_of = |deal: usize| -> Statement {
            events.iter().filter(|event| event.deal == deal).map(|event| say::event(&event.text)).collect()
        };
        let partners = self.deal.table().partners_known_to(seat);
        let scores = self.sheets.iter().enumerate().skip(from_deal);
        let scores: Statement =
            scores.map(|(deal, score)| events_of(deal).then(self.score(deal, score, &rules))).collect();
        if self.turn().is_none() {
            return self.tell(&scores.then(say::status(&status)));
        }
        let player = |(other, text): (Seat, &String)| {
            say::seat(other, other == seat, self.telling.sign() * self.standing.totals[other], text)
        };
        self.tell(&series![
            scores,
            events_of(self.standing.deal),
            say::status(&status),
            sight.seats.iter().enumerate().map(player).collect::<Statement>(),
            say::partners(partners.iter().map(|&other| phrase::player(other)).collect()).when(!partners.is_empty()),
            sight.face_up(),
            phrase::paragraph(),
            sight.scene.board.as_ref().map(say::board),
            self.step().map(|step| self.telling.step_alone(step)),
            say::hand(&sight.scene.hand),
            say::edges().when(!self.game.rules.pack.tiles.is_empty()),
            self.choices(&offers),
        ])
    }

    fn score(&self, deal: usize, score: &DealScore, rules: &[String]) -> Statement {
        let lines = (1..).zip(rules).map(|(number, text): (usize, _)| say::line(number, text));
        let points = |label, points: &[i32]| {
            phrase::row(label, &Vec::from_iter(points.iter().map(|it| self.telling.sign() * it)))
        };
        let mut table = series![
            phrase::columns((0..score.scores.len()).map(phrase::player).collect()),
            points(say::in_play(), &score.in_play).when(score.in_play.iter().any(|&points| points != 0)),
        ];
        for (place, (rule, line)) in self.game.rules.score.iter().zip(&score.lines).enumerate() {
            let counts = phrase::row(say::count(place + 1), &line.counts).when(rule.count.is_some());
            table = series![table, counts, points(say::points(place + 1), &line.points)];
        }
        let table = series![table, points(say::this_deal(), &score.scores), points(say::total(), &score.totals)];
        say::score(deal + 1, lines.collect::<Statement>(), table)
    }

    /// A move as the screen offers it: by its key, unless it is one of those that are too many to list.
    pub(crate) fn as_offered(&mut self, made: Move) -> Result<(String, String), Error> {
        let key = match made {
            Move::Place(card, cell, turned) => {
                let card = self.telling.deck().face(card).to_string().to_lowercase();
                let turn = if turned > 0 { format!(" {turned}") } else { String::new() };
                format!("{card} {}{turn}", cell_name(cell))
            }
            _ => self.offers()?.into_iter().find(|offer| offer.made == made).map(|offer| offer.key).unwrap_or_default(),
        };
        Ok((key, self.offer_text(made)?))
    }

    /// The moves on offer or, where those are too many to list, how to type one.
    fn choices(&self, offers: &[Offer]) -> Statement {
        let Some(&Offer { made: Move::Place(card, cell, _), .. }) = offers.first() else {
            return offers.iter().map(|offer| say::offer(&offer.key, &offer.text)).collect();
        };
        let place = |offer: &Offer| match offer.made {
            Move::Place(_, cell, _) => phrase::verbatim(&cell_name(cell)),
            _ => NOTHING,
        };
        let (card, more) = (self.telling.deck().face(card).to_string(), self.telling.family.typing(&self.telling));
        say::places(&card, &cell_name(cell), more, offers.iter().map(place).collect())
    }
}
