//! The move that the strongest player would make, and its reason.

use super::Sitting;
use crate::Error;
use crate::cards::Chance;
use crate::playtest::{DEALS_IMAGINED, Grounds, Player, Skills, Source};
use crate::table::Move;
use crate::tell::{Deed, NOTHING, Statement, sentences, series};

sentences!(say = "play/hint");

/// What comes of a move at once is told only if it is the same in so many imagined deals.
const WITNESSES: usize = 24;

impl Sitting<'_> {
    /// None, once the match is over. The reason uses nothing that the player cannot see.
    pub(crate) fn hint(&mut self, skills: &Skills) -> Result<Option<(Move, String)>, Error> {
        let Some(made) = self.suggest(skills.bot(Player::Search)) else { return Ok(None) };
        let others = Vec::from_iter(self.legal().into_iter().filter(|&other| other != made));
        let grounds = Grounds::of(self.deal.as_ref(), made, &others, skills.bot(Player::Expert), self.seed);
        let reason = match grounds {
            _ if others.is_empty() => say::only_move(),
            None => series![self.certainty(made), say::little_in_it(DEALS_IMAGINED)],
            Some(Grounds { gain, source }) => {
                series![self.certainty(made), say::gains(DEALS_IMAGINED, gain), self.source(&source)]
            }
        };
        Ok(Some((made, self.line(&reason)?)))
    }

    fn source(&self, source: &Source) -> Statement {
        let &Source::Line { place, is_of_rivals, counts } = source else { return say::in_play() };
        let (line, [with, without]) = (&self.game.rules.score[place], counts.map(|count| format!("{count:.1}")));
        match line.count.is_some() && with != without {
            true => say::count(self.telling.label(line, place), is_of_rivals, &with, &without),
            false => say::line(self.telling.lines().swap_remove(place)),
        }
    }

    /// What is sure to come of a move at once, if anything is.
    fn certainty(&self, made: Move) -> Statement {
        let mut chance = Chance::new(self.seed, "certainty");
        let events = Vec::from_iter((0..WITNESSES).map(|_| {
            let mut imagined = self.deal.fork();
            imagined.imagine(&mut chance);
            imagined.make_and_tell(made)
        }));
        match events[0].eventful && events.iter().all(|event| *event == events[0]) {
            true => say::at_once(self.telling.outcome(&events[0], &Deed::new(&events[0].made), false)),
            false => NOTHING,
        }
    }
}
