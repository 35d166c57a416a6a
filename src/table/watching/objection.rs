//! Which rule forbids a move.

use crate::cards::{CardSet, Face};
use crate::rules::Duty;
use crate::table::{Deal, Moves, Presentation, Setup};

/// What somebody tried to do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Attempt<'t> {
    /// The first word of the move, if they gave one.
    pub(crate) verb: &'t str,
    pub(crate) cards: CardSet,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Objection {
    NotHeld(Face),
    /// These three are places in the lists of the rule file.
    Before(usize),
    Duties(usize),
    Powers(usize),
    /// A rule of the family's own, by its key in the table `objections` of the templates.
    Play(&'static str),
}

impl<F: Presentation> Deal<'_, F> {
    /// Why the player whose turn it is may not do something that is not on offer.
    pub(in crate::table) fn objection(&self, verb: &str, faces: &[Face]) -> Objection {
        let (table, mut cards) = (&self.table, CardSet::EMPTY);
        let within_reach = match verb {
            "call" => table.deck().all,
            _ => table.hand_in_view(table.open.turn) | table.open.face_up | self.play.on_offer(),
        };
        for &face in faces {
            match (within_reach - cards).filter(|card| table.deck().face(card) == face).first() {
                Some(card) => cards |= card,
                None if table.step().is_some_and(|step| step.is_blind()) => {}
                None => return Objection::NotHeld(face),
            }
        }
        let fits_verb = ["", "play", "discard", "lay", "place"].contains(&verb) && !cards.is_empty();
        let forbids = |&duty: &usize| self.allows(cards, duty) && !self.allows(cards, duty + 1);
        if let Some(step) = table.step_index() {
            Objection::Before(step)
        } else if let Some(power) = table.asking() {
            Objection::Powers(power)
        } else if table.open.played.is_empty()
            && table.hand().meets(table.setup.opener)
            && !cards.meets(table.setup.opener)
        {
            Objection::Play("opener")
        } else if let Some(duty) = (0..table.setup.duties.len()).filter(|_| fits_verb).find(forbids) {
            Objection::Duties(duty)
        } else {
            Objection::Play(self.play.objection(self.rules, table, Attempt { verb, cards }))
        }
    }

    /// Whether some cards could be used if the game had only its first so many duties.
    fn allows(&self, cards: CardSet, duties: usize) -> bool {
        let mut rules = self.table.setup.rules.clone();
        // The rest become idle, since a family may have noted their places.
        rules.duties[duties..].fill(Duty::idle());
        let (setup, mut moves) = (Setup::new(&rules, self.table.seats()), Moves::default());
        let mut laxer: Deal<'_, F> = *self;
        laxer.table.setup = &setup;
        laxer.list_moves(&mut moves) && moves.iter().any(|offered| offered.cards() == cards)
    }
}
