//! Looking one move ahead: what each move would do to the score as it stands, as far as its player can see.

use super::expert::{lead, reckon};
use crate::table::{BySeat, Deal, Gameplay, Move, Moves, Seat, Verb, View};

/// A deal with the secrets wiped off, in which moves can be tried.
struct Foresight<'v, F: Gameplay> {
    deal: &'v Deal<'v, F>,
    now: i32,
}

/// How much further ahead of the table a move puts the player, times the number of players.
pub(super) type Gain<'g> = &'g dyn Fn(Move) -> i32;

/// Calls `with` with a way to ask what a move gains.
///
/// It is not called where the score is a mere sum, or where trying a move could bring a secret to light.
#[inline(never)]
pub(super) fn foresee<F: Gameplay>(view: &View<'_, F>, with: &mut dyn FnMut(Gain<'_>)) {
    let is_open = view.open.picking || view.question().map_or(F::is_foreseeable(view.rules), |it| it.gives_a_suit());
    if !(view.setup.collects && is_open) || view.step().is_some() {
        return;
    }
    let deal = &mut view.wiped();
    view.resume(deal);
    deal.table.open.restocks = None;
    let foresight = Foresight { deal, now: deal.lead(view.seat, &mut BySeat::default()) };
    // A guest may be asked about a power that its own game lacks.
    if foresight.deal.table.question() == view.question() {
        with(&|made| foresight.gain(made));
    }
}

impl<F: Gameplay> Deal<'_, F> {
    /// The table and the play are copied apart. Some processors take several times as long over one block of both.
    #[inline(never)]
    fn copy(&self) -> Self {
        self.on(self.table)
    }

    fn lead(&self, seat: Seat, scores: &mut BySeat<i32>) -> i32 {
        reckon((self.rules, &self.table, &self.play), seat, scores)
    }
}

impl<F: Gameplay> Foresight<'_, F> {
    /// Where a move is only the first half of a pick, whoever has the second is taken to do their best.
    fn gain(&self, made: Move) -> i32 {
        let (setup, seat) = (self.deal.table.setup, self.deal.table.open.turn);
        if made.verb() == Some(Verb::Discard)
            && !setup.reads_hands
            && setup.powers.is_empty()
            && self.deal.table.hand().len() > 1
        {
            return 0;
        }
        let mut after = self.deal.copy();
        after.make_move(made, 1);
        let (picker, mut picks) = (after.table.open.turn, Moves::default());
        let is_half = after.table.open.picking && (picker == seat || made.verb() == Some(Verb::Show));
        if !(is_half && after.list_moves(&mut picks)) {
            return after.lead(seat, &mut BySeat::default()) - self.now;
        }
        let leads = picks.iter().map(|pick| {
            let mut picked = after.copy();
            picked.make_move(pick, 1);
            let scores = &mut BySeat::default();
            [picked.lead(picker, scores), lead(scores, seat, setup.seats)]
        });
        leads.max().map_or(0, |[_, lead]| lead - self.now)
    }
}

/// Keeps the moves that do most for the score at once.
pub(super) fn be_greedy<F: Gameplay>(view: &View<'_, F>, moves: &mut Moves) {
    match view.foreseen {
        [] => foresee(view, &mut |gain| keep_best(moves, &mut |made| gain(made))),
        foreseen => {
            let (is_whole, mut foreseen) = (foreseen.len() == moves.len(), foreseen.iter());
            keep_best(moves, &mut |made| foreseen.find(|(it, _)| is_whole || *it == made).map_or(0, |&(_, gain)| gain));
        }
    }
}

#[inline(never)]
fn keep_best(moves: &mut Moves, gain: &mut dyn FnMut(Move) -> i32) {
    moves.best_by(gain);
}
